/** An encounter, cut into phases and turns so that a fight can pause between them. */
import { hashOf } from "@houserule/text";
import type { Instruction, Local } from "../../3-check/code.ts";
import type { Encounter, Field } from "../../3-check/program.ts";
import { required } from "../../3-check/types.ts";
import { flatten, localDeclaredBy, visitBody } from "../../3-check/walk.ts";
import { textOf } from "../../source.ts";
import type { Doc } from "../code/parts.ts";
import { column, type Lines, quote, record } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import { defineFormula } from "../formulas/expressions.ts";
import { Scope } from "../scope.ts";
import { inTurnOf } from "./frames.ts";
import { emitExplorable } from "./merging.ts";

const MODULE = "encounters";

type Turns = Extract<Instruction, { is: "for each" }>;

/** One `for each` that stands directly in `each round`, or the lines between two. */
function phasesOf({ rules }: Encounter): Instruction[][] {
  const phases: Instruction[][] = [];
  for (const line of rules.round) {
    const last = phases.at(-1);
    if (last && line.is !== "for each" && last[0]?.is !== "for each") last.push(line);
    else phases.push([line]);
  }
  return phases;
}

/** A value named in one phase and used in a later one is kept in the encounter's state. */
export function hoistedFields(encounter: Encounter): Map<Local, Field> {
  const earlier = new Set<Local | undefined>();
  const hoisted = new Map<Local, Field>();
  const keep = (local: Local): Field => ({
    is: "field",
    name: `${local.name} (${hoisted.size + 1})`,
    aliases: [],
    formerNames: [],
    prose: [],
    span: local.span,
    owner: encounter.state,
    storage: "stored",
    parameters: [],
    type: { is: "optional", of: required(local.type) },
    owned: false,
    removedEffects: [],
    definitions: [],
  });
  for (const phase of phasesOf(encounter)) {
    visitBody(phase, (inner) => {
      if (inner.is === "local" && earlier.has(inner.local) && !hoisted.has(inner.local))
        hoisted.set(inner.local, keep(inner.local));
    });
    for (const line of phase) earlier.add(localDeclaredBy(line));
  }
  return hoisted;
}

/** Defines the encounter's functions, and returns the engine's description of it. */
export function defineEncounter(
  emitter: Emitter,
  encounter: Encounter,
  hoisted: ReadonlyMap<Local, Field>,
  state: string | undefined,
): string {
  const { sheet, span, rules } = encounter;
  const prefix = emitter.naming.kind(encounter.state);
  const newScope = (): Scope => {
    const scope = new Scope(emitter);
    scope.fighters = sheet;
    scope.hoisted = hoisted;
    scope.exits = { stop: "return true;", result: () => "return true;" };
    return scope;
  };
  const defineRun = (
    name: string,
    lines: readonly Instruction[],
    item: readonly Local[],
    doc: Doc,
  ): string => {
    const scope = newScope();
    const parameters = scope.signature(item);
    const emitRun = (): Lines =>
      emitExplorable(scope, `${prefix}__${name}`, parameters, lines, item);
    return emitter.define(MODULE, {
      name: `${prefix}__${name}`,
      doc,
      parameters,
      returns: "boolean",
      body: [...(item[0] ? inTurnOf(scope, item[0], emitRun) : emitRun()), "return false;"],
    });
  };
  const defineTurns = ({ list, item, body, span }: Turns, name: string, mark: string): string =>
    record({
      site: emitter.site(span),
      mark,
      turns: defineFormula(newScope(), MODULE, `${prefix}__${name}_turns`, list),
      item: valueTypeOf(item.type),
      run: defineRun(name, body, [item], { title: `One ${item.name}'s turn`, span }),
    });
  const phases = phasesOf(encounter).flatMap((lines, place) => {
    const [first] = lines;
    if (first === undefined) return [];
    const name = `phase${place + 1}`;
    const texts = flatten(lines).map((line) => textOf(line.span));
    const mark = quote(hashOf(texts.join("\n")).toString(36));
    if (first.is === "for each") return defineTurns(first, name, mark);
    const doc = { title: "Each round", span: first.span };
    return record({ site: emitter.site(first.span), mark, run: defineRun(name, lines, [], doc) });
  });
  const defineEnd = (name: "start" | "end"): string | undefined =>
    rules[name].length > 0
      ? defineRun(name, rules[name], [], { title: `At ${name}`, span })
      : undefined;
  const doc = { title: "Out when", span: rules.out.span };
  return record({
    sheet: quote(sheet.name),
    site: emitter.site(span),
    state,
    out: defineFormula(new Scope(emitter, sheet), MODULE, `${prefix}__out`, rules.out, { doc }),
    start: defineEnd("start"),
    phases: column(phases),
    end: defineEnd("end"),
  });
}
