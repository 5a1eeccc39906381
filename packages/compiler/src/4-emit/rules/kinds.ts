/** A kind or sheet as a whole: its shape, its entries, its functions and its description. */
import type { DefinitionFinder } from "../../3-check/applying.ts";
import { definitionFinder, isStored } from "../../3-check/applying.ts";
import type { Expression } from "../../3-check/code.ts";
import type { Action, Field, Kind } from "../../3-check/program.ts";
import { heldKind, rootOf } from "../../3-check/types.ts";
import { array, atom, block, column, quote, record } from "../code/text.ts";
import { emptyOf, subjectType, valueTypeOf } from "../code/types.ts";
import { type Dependencies, workedFieldsOf } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { emitExpression, hasProbe } from "../formulas/expressions.ts";
import { emitAccess, isData } from "../formulas/reads.ts";
import { Scope } from "../scope.ts";
import { defineAction, hooksType } from "./actions.ts";
import { describe, describeParameters } from "./descriptions.ts";
import { defineField } from "./fields.ts";
import { defineLayout } from "./layout.ts";
import { defineProblems } from "./problems.ts";
import { cacheProperties } from "./remembering.ts";
import { defineStorage, placeholderOf, type Stage, startingOrder } from "./storage.ts";
import { defineTimers, TIMERS_TYPE } from "./timers.ts";

export interface Analyses {
  readonly dependencies: Dependencies;
  readonly recursive: ReadonlySet<unknown>;
}

/** Returns the engine's description. `fields` are its own, and any that the emitter has added. */
export function defineKind(
  emitter: Emitter,
  { dependencies, recursive }: Analyses,
  kind: Kind,
  fields: readonly Field[] = kind.fields,
): string {
  const order = startingOrder(dependencies, fields);
  for (const action of kind.actions)
    defineAction(emitter, dependencies, action, recursive.has(action));
  return record(describe(emitter, kind, emitter.naming.kind(kind)), {
    parent: kind.parent && quote(kind.parent.name),
    fields: emitter.output.list(
      fields.map((field) => describeField(emitter, dependencies, field, order.get(field))),
    ),
    actions: column(kind.actions.map((action) => describeAction(emitter, action))),
    problems: defineProblems(emitter, kind),
    sheet:
      kind.is === "sheet"
        ? defineSheet(emitter, dependencies, kind, fields, [...order.keys()])
        : undefined,
  });
}

function describeField(
  emitter: Emitter,
  dependencies: Dependencies,
  field: Field,
  stage: Stage | undefined,
): string {
  const { naming } = emitter;
  const plain = isStored(field) || isData(emitter, field);
  const cache = dependencies.caches.get(field);
  if (!plain) defineField(emitter, dependencies, field);
  return record(describe(emitter, field, naming.of(field)), {
    type: valueTypeOf(field.type),
    parameters: field.parameters.length > 0 ? describeParameters(field.parameters) : undefined,
    worked: field.storage === "worked" || field.storage === "top",
    key: plain ? quote(naming.key(field)) : undefined,
    read: plain ? undefined : naming.of(field),
    cache: cache && cache.parameter === undefined ? quote(cache.property) : undefined,
    storage: stage === undefined ? undefined : defineStorage(emitter, dependencies, field, stage),
    top: field.pool && describeField(emitter, dependencies, field.pool.top, undefined),
  });
}

function describeAction(emitter: Emitter, action: Action): string {
  const { naming } = emitter;
  return record(describe(emitter, action, naming.of(action)), {
    parameters: describeParameters(action.parameters),
    result: action.result && valueTypeOf(action.result),
    hidden: action.hidden || undefined,
    run: naming.of(action),
    allowed: hasProbe(action) ? naming.of(action, "allowed") : undefined,
  });
}

function defineSheet(
  emitter: Emitter,
  dependencies: Dependencies,
  sheet: Kind,
  fields: readonly Field[],
  order: readonly Field[],
): string {
  const { naming } = emitter;
  const remembered = [
    ...workedFieldsOf(sheet).map((field) => ({ node: field, type: emitter.type(field.type) })),
    ...sheet.actions.map((action) => ({ node: action, type: hooksType(emitter, action) })),
    { node: sheet, type: TIMERS_TYPE },
  ].flatMap(({ node, type }) => {
    const cache = dependencies.caches.get(node);
    return cache ? [{ cache, type }] : [];
  });
  emitter.output.add("shapes", {
    is: "class",
    name: naming.kind(sheet),
    doc: {
      title: `${sheet.name}: its stored fields, then what it remembers of the others`,
      span: sheet.span,
    },
    properties: [
      ...fields.filter(isStored).map((field) => ({
        name: naming.key(field),
        type: emitter.type(field.type),
        value: placeholderOf(field),
      })),
      ...remembered.flatMap(({ cache, type }) => cacheProperties(cache, type)),
    ],
  });
  const places = new Map(fields.map((field, place) => [field, place]));
  const carried = sheet.sources.filter(({ type }) => heldKind(type)?.is === "sheet");
  return record({
    shape: naming.kind(sheet),
    startOrder: array(order.map((field) => places.get(field) ?? 0)),
    caches: array(remembered.map(({ cache }) => quote(cache.property))),
    carried: carried.length > 0 ? array(carried.map((field) => places.get(field) ?? 0)) : undefined,
    timers: defineTimers(emitter, dependencies, sheet),
    values: defineValues(emitter, sheet),
    layout: defineLayout(emitter, sheet),
    stored: defineStored(emitter, sheet, order),
    rewind: defineRewind(emitter, sheet, order),
  });
}

/** The automatic player reads every sheet at each choice, and by name that is slow. */
function defineStored(emitter: Emitter, sheet: Kind, stored: readonly Field[]): string {
  const { naming } = emitter;
  const type = naming.kind(sheet);
  const reads = stored.map((field) => `me.${naming.key(field)}`);
  return emitter.define(sheet, {
    name: `${type}__stored`,
    parameters: [
      { name: "me", type },
      { name: "seen", type: "readonly unknown[]" },
    ],
    returns: "readonly unknown[]",
    body: [
      "let isSame = true;",
      ...reads.map((read, place) => `isSame &&= ${read} === seen[${place}];`),
      `return isSame ? seen : ${array(reads)};`,
    ],
  });
}

/** A simulation starts each fight from the same sheets, and so needs to put back only what changed. */
function defineRewind(emitter: Emitter, sheet: Kind, stored: readonly Field[]): string {
  const { naming } = emitter;
  const type = naming.kind(sheet);
  return emitter.define(sheet, {
    name: `${type}__rewind`,
    parameters: [
      { name: "me", type },
      { name: "copy", type },
    ],
    returns: "void",
    body: stored.map((field) => {
      const key = naming.key(field);
      return `if (me.${key} !== copy.${key}) ${naming.of(field, "put")}(me, copy.${key});`;
    }),
  });
}

/** Reading a whole sheet in one function spares a search by name for each field. */
function defineValues(emitter: Emitter, sheet: Kind): string {
  // As a plain key, `__proto__` would set the object's prototype.
  const keyOf = (name: string): string => (name === "__proto__" ? `[${quote(name)}]` : quote(name));
  const values = sheet.fields
    .filter(({ parameters }) => parameters.length === 0)
    .map((field) => `${keyOf(field.name)}: ${emitAccess(emitter, atom("me"), field).text},`);
  return emitter.define(sheet, {
    name: `${emitter.naming.kind(sheet)}__values`,
    parameters: new Scope(emitter, sheet).signature(),
    returns: "Record<string, unknown>",
    body: block("return", values, "};"),
  });
}

/** A field whose values are constants, and how to find an entry's. */
interface Datum {
  readonly field: Field;
  readonly find: DefinitionFinder<Expression>;
}

/** Every entry's constant, the interface of each family of kinds, and the entries' data. */
export function defineEntries(emitter: Emitter): void {
  const { naming, program } = emitter;
  const scope = new Scope(emitter);
  const data = new Map<Kind, Datum[]>();
  const families = new Map<Kind, { name: string; type: string }[]>();
  for (const kind of program.kinds) {
    if (kind.is === "sheet") continue;
    const properties = families.get(rootOf(kind)) ?? [];
    families.set(rootOf(kind), properties);
    const own = kind.fields.filter((each) => isData(emitter, each));
    for (const field of own)
      properties.push({ name: naming.key(field), type: emitter.type(field.type) });
    const inherited = (kind.parent && data.get(kind.parent)) ?? [];
    data.set(kind, [
      ...inherited,
      ...own.map((field) => ({ field, find: definitionFinder(field.definitions) })),
    ]);
  }
  for (const [root, properties] of families) {
    emitter.output.add("shapes", {
      is: "interface",
      name: naming.kind(root),
      doc: { title: root.name, span: root.span },
      properties,
    });
  }
  for (const entry of program.kinds.flatMap((kind) => (kind.parent ? [] : kind.entries))) {
    const name = naming.of(entry);
    const isSheet = entry.kind.is === "sheet";
    const value = isSheet ? String(entry.id) : `entry(${entry.id}, ${quote(entry.name)})`;
    emitter.output.add("entries", {
      is: "constant",
      name,
      type: isSheet ? "number" : subjectType(naming, entry.kind),
      value,
    });
    const fields = (data.get(entry.kind) ?? []).map(({ field, find }) => {
      const body = find(entry)[0]?.body;
      return `${naming.key(field)}: ${body ? emitExpression(scope, body).text : emptyOf(field.type)}`;
    });
    if (fields.length > 0)
      emitter.output.add("data", {
        is: "statement",
        code: `define(${name}, { ${fields.join(", ")} });`,
      });
  }
}
