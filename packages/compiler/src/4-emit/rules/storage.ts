/** A sheet's stored fields: how each starts, and what must follow when it changes. */
import { oncePer } from "@houserule/text";
import { isStored } from "../../3-check/applying.ts";
import type { Expression } from "../../3-check/code.ts";
import type { Entry, Field, Kind, Program } from "../../3-check/program.ts";
import { heldKind, isCounted, required } from "../../3-check/types.ts";
import { isConstant } from "../../3-check/walk.ts";
import {
  array,
  atom,
  block,
  type Code,
  guarded,
  invoke,
  type Lines,
  record,
} from "../code/text.ts";
import { emptyOf, holdsEntries, isCollection, itemOf } from "../code/types.ts";
import { type Dependencies, type Edge, workedFieldsOf } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { emitNew } from "../formulas/entries.ts";
import { emitExpression } from "../formulas/expressions.ts";
import { emitAccess } from "../formulas/reads.ts";
import { Scope, TABLE } from "../scope.ts";
import { emitDispatch } from "./dispatch.ts";

export type Stage = 0 | 1 | 2;

/** The stored fields in the order in which they can be started, each with its stage. */
export function startingOrder(
  dependencies: Dependencies,
  fields: readonly Field[],
): Map<Field, Stage> {
  const stages = new Map<Field, Stage>();
  const underWay = new Set<Field>();
  const place = (field: Field): Stage => {
    const known = stages.get(field);
    if (known !== undefined || underWay.has(field)) return known ?? 0;
    underWay.add(field);
    const formulas = field.definitions.map(({ body }) => body).filter((body) => !isConstant(body));
    let stage: Stage = field.pool ? 2 : formulas.length > 0 ? 1 : 0;
    for (const formula of field.pool ? [...formulas, readOf(field.pool.top)] : formulas) {
      for (const needed of dependencies.storedBehind(formula)) {
        if (needed.owner === field.owner && place(needed) === 2) stage = 2;
      }
    }
    stages.set(field, stage);
    return stage;
  };
  for (const field of fields) if (isStored(field)) place(field);
  return stages;
}

function readOf(field: Field): Expression {
  const { span, type, owner } = field;
  return {
    is: "field",
    field,
    arguments: [],
    span,
    type,
    owner: { is: "me", span, type: { is: "sheet", kind: owner } },
  };
}

/** An `own` field takes copies of the sheets that it is started with. */
export function emitStartingValue(scope: Scope, field: Field, value: Expression): Code {
  if (field.owned && value.is === "entry") return emitNew(scope, { of: value, span: value.span });
  if (field.owned && value.is === "list") {
    const items = value.items.map((item) => emitStartingValue(scope, field, item));
    return invoke("listOf", array(items));
  }
  const code = emitExpression(scope, value);
  return field.owned && value.is !== "new" && value.is !== "none"
    ? invoke("copiesOf", "table", code)
    : code;
}

/** Defines the field's functions, and returns the engine's description of them. */
export function defineStorage(
  emitter: Emitter,
  dependencies: Dependencies,
  field: Field,
  stage: Stage,
): string {
  const { naming } = emitter;
  const me = { name: "me", type: naming.kind(field.owner) };
  const value = { name: "value", type: emitter.type(field.type) };
  const stored = `me.${naming.key(field)}`;
  const reach = dependencies.reachOf(field);
  const isLow = (old: string, now: string): string =>
    `Math.min(${old}, ${now}) <= ${reach?.threshold}`;
  const forgetting = (edges: readonly Edge[]): Lines =>
    edges.flatMap(({ node, foreign }) => {
      if (node.is === "outs") return ["me.table.fight?.forgetLineup();"];
      const cache = dependencies.caches.get(node);
      if (foreign && cache?.epoch) return [`nextEpoch(me.table, ${cache.epoch.place});`];
      return cache?.sheet === field.owner ? [`me.${cache.property} = undefined;`] : [];
    });
  const forgetLow = forgetting(reach?.low ?? []);
  const dropLow = emitFallingTops(emitter, field.owner, reach?.low ?? []);
  const put = emitter.define(field.owner, {
    name: naming.of(field, "put"),
    parameters: [me, value],
    returns: "void",
    body: [
      // Exact odds put a value back to have its readers read it again, and must not see this look.
      ...(forgetLow.length > 0
        ? block(`if (me.table.explorer || ${isLow(stored, "value")})`, forgetLow)
        : []),
      `${stored} = value;`,
      ...(holdsEntries(field.type) && isCollection(field.type)
        ? ["if (anyTimed(value)) me.timed = true;"]
        : []),
      ...(reach ? forgetting(reach.always) : ["forgetEverything(me);"]),
    ],
  });
  const set = emitter.define(field.owner, {
    name: naming.of(field, "set"),
    doc: { title: `Sets ${field.owner.name}'s ${field.name}`, span: field.span },
    parameters: [TABLE, me, value],
    returns: "void",
    body: [
      ...(isCollection(field.type) && field.type.is !== "optional"
        ? [`table.step(${emitter.site(field.span)}, value.length);`]
        : []),
      ...(dropLow.length > 0 ? [`const $old = ${stored};`] : []),
      `table.undo.note(${put}, me, ${stored});`,
      `${put}(me, ${emitKept(new Scope(emitter, field.owner), field)});`,
      ...emitFallingTops(emitter, field.owner, reach?.always),
      ...(dropLow.length > 0 ? block(`if (${isLow("$old", stored)})`, dropLow) : []),
    ],
  });
  const origins = field.definitions.flatMap(({ owner, span }) =>
    owner.is === "entry" ? [`${owner.id}: ${emitter.site(span)}`] : [],
  );
  return record({
    put,
    set,
    start: defineStart(emitter, field),
    stage,
    owned: field.owned || undefined,
    social: (field.pool && dependencies.social.has(field.pool.top)) || undefined,
    origins: emitter.explaining ? `{ ${origins.join(", ")} }` : undefined,
  });
}

/** What is stored for `value`: a pool keeps within its bounds, and entries learn their holder. */
function emitKept(scope: Scope, field: Field): string {
  const { pool, type } = field;
  if (pool) {
    const capped = `Math.min(value, ${emitAccess(scope.emitter, atom("me"), pool.top).text})`;
    return pool.floor ? `Math.max(${emitExpression(scope, pool.floor).text}, ${capped})` : capped;
  }
  if (field.owned) return emitOwned(scope.emitter, field);
  // An encounter only keeps entries in mind; they stay their holders'.
  if (!holdsEntries(field.type) || isEncounterState(scope.emitter, field.owner)) return "value";
  const ranks = isCounted(type) ? "holdCounts" : "holdRanks";
  const holder = required(type).is === "ranks" ? ranks : isCollection(type) ? "holdList" : "hold";
  const periodic = periodicEntries(scope.emitter.program);
  const isDated = heldKind(type)?.entries.some((entry) => periodic.has(entry));
  const value = isDated ? `dated(me, me.${scope.emitter.naming.key(field)}, value)` : "value";
  return `${type.is === "optional" ? "value && " : ""}${holder}(me, ${value})`;
}

/** Those with an `every` hook, for which it matters when they came. */
export const periodicEntries = oncePer(
  ({ kinds }: Program): ReadonlySet<Entry> =>
    new Set(
      kinds
        .flatMap(({ effects }) => effects.filter(({ rule }) => rule.is === "every"))
        .flatMap(({ owner }) => (owner.is === "entry" ? [owner] : owner.entries)),
    ),
);

function isOwnList({ owned, type }: Field): boolean {
  return owned && isCollection(type) && itemOf(type).is === "sheet";
}

/** A sheet in an `own` list is nobody else's. */
function emitOwned(emitter: Emitter, field: Field): string {
  const { type, span } = field;
  if (isOwnList(field)) {
    const before = `me.${emitter.naming.key(field)}`;
    const kept = invoke("acquire", "table", "me", before, "value", emitter.site(span));
    return `${type.is === "optional" ? "value && " : ""}${kept.text}`;
  }
  const mayBeAnothers = emitter.program.kinds.some(({ fields }) =>
    fields.some(
      (other) =>
        (isOwnList(other) || (other.owned && other.type.is === "optional")) &&
        heldKind(other.type) === heldKind(type),
    ),
  );
  return mayBeAnothers
    ? invoke("unpacked", "table", "me", "value", emitter.site(span)).text
    : "value";
}

function isEncounterState({ program }: Emitter, sheet: Kind): boolean {
  return program.encounters.some(({ state }) => state === sheet);
}

/** A pool drops with a falling top, whoever's change made it fall. */
export function emitFallingTops(
  emitter: Emitter,
  changed: Kind | undefined,
  dependents: readonly Edge[] | undefined,
): Lines {
  const { naming, program } = emitter;
  const everyTop = (sheet: Kind): Field[] =>
    workedFieldsOf(sheet).filter(({ storage }) => storage === "top");
  const tops =
    dependents ?? program.kinds.flatMap(everyTop).map((node) => ({ node, foreign: true }));
  return tops.flatMap(({ node, foreign }) => {
    const pool = node.is === "field" ? node.topOf : undefined;
    if (pool?.pool === undefined) return [];
    const sheet = foreign || pool.owner !== changed ? "other" : "me";
    const current = `${sheet}.${naming.key(pool)}`;
    const top = emitAccess(emitter, atom(sheet), pool.pool.top).text;
    const above = pool.pool.floor
      ? `${current} > Math.max(${top}, ${floorOf(emitter, pool, sheet)})`
      : `${current} > ${top}`;
    const drop = guarded(`${current} !== UNFILLED && ${above}`, [
      `${naming.of(pool, "set")}(table, ${sheet}, ${current});`,
    ]);
    if (sheet === "me") return drop;
    return [
      'table.explorer?.reads("sheets");',
      ...block(
        "for (const other of table.sheets)",
        block(`if (other instanceof ${naming.kind(pool.owner)})`, drop),
      ),
    ];
  });
}

function floorOf(emitter: Emitter, pool: Field, sheet: string): string {
  const floor = pool.pool?.floor;
  const code = floor ? emitExpression(new Scope(emitter, pool.owner), floor).text : "0";
  return floor && !isConstant(floor) && sheet !== "me" ? `((me) => ${code})(${sheet})` : code;
}

function defineStart(emitter: Emitter, field: Field): string | undefined {
  const natural = field.pool
    ? invoke(emitter.naming.of(field.pool.top), "table", "me").text
    : emptyOf(field.type);
  if (field.definitions.length === 0 && natural === undefined) return undefined;
  const scope = new Scope(emitter, field.owner);
  const returning = ({ body }: { body: Expression }): Lines => [
    `return ${emitStartingValue(scope, field, body).text};`,
  ];
  return emitter.define(field.owner, {
    name: emitter.naming.of(field, "start"),
    parameters: scope.signature(),
    returns: `${emitter.type(field.type)} | undefined`,
    body: emitDispatch(scope, field.owner, field.definitions, returning, () => [
      `return ${natural ?? "undefined"};`,
    ]),
  });
}

/** What a field holds between its sheet's making and its starting: something of the right shape. */
export function placeholderOf(field: Field): string {
  if (field.pool) return "UNFILLED";
  const simple: Partial<Record<Field["type"]["is"], string>> = {
    number: "0",
    truth: "false",
    text: '""',
    "one of": '""',
  };
  return simple[field.type.is] ?? emptyOf(field.type) ?? "UNSET";
}
