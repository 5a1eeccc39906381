import { GAME_FORMAT } from "@houserule/engine/internal";
import { openersOf, statements } from "../1-parse/index.ts";
import type { Expression } from "../3-check/code.ts";
import type { Option, Program, Type, Unit } from "../3-check/program.ts";
import type { Pack } from "../source.ts";
import { Naming } from "./code/naming.ts";
import { column, quote, record } from "./code/text.ts";
import { valueTypeOf } from "./code/types.ts";
import { Dependencies } from "./dependencies.ts";
import { type EmitSettings, Emitter } from "./emitter.ts";
import { defineFormula } from "./formulas/expressions.ts";
import { findRecursive } from "./recursion.ts";
import { defineCompany } from "./rules/company.ts";
import { describe } from "./rules/descriptions.ts";
import { defineEncounter, hoistedFields } from "./rules/encounters.ts";
import { defineFunction, defineLookup, GLOBALS_MODULE } from "./rules/globals.ts";
import { defineEntries, defineKind } from "./rules/kinds.ts";
import { periodicEntries } from "./rules/storage.ts";
import { Scope } from "./scope.ts";
import { marksOf } from "./watching.ts";

export interface EmittedGame {
  readonly emitter: Emitter;
  /** The engine's `Game`, as code that takes `sites` and `scope` from around it. */
  readonly description: string;
}

export function emitGame(
  program: Program,
  packs: readonly Pack[],
  settings: EmitSettings,
  naming: Naming = new Naming(program),
): EmittedGame {
  const emitter = new Emitter(program, settings, naming);
  const analyses = { dependencies: new Dependencies(emitter), recursive: findRecursive(program) };
  defineEntries(emitter);
  defineOptionsType(emitter);
  for (const func of program.functions)
    defineFunction(emitter, analyses.dependencies, func, analyses.recursive.has(func));
  for (const lookup of program.lookups) defineLookup(emitter, lookup);
  const encounters = program.encounters.map((encounter) => {
    const hoisted = hoistedFields(encounter);
    const fields = [...encounter.state.fields, ...hoisted.values()];
    const state =
      fields.length > 0 ? defineKind(emitter, analyses, encounter.state, fields) : undefined;
    return defineEncounter(emitter, encounter, hoisted, state);
  });
  const entries = program.entries.map((entry) =>
    record(describe(emitter, entry, naming.of(entry), entry.kind), {
      kind: quote(entry.kind.name),
      entry: entry.kind.is === "kind" ? naming.of(entry) : undefined,
      periodic: periodicEntries(program).has(entry) || undefined,
    }),
  );
  const properties = {
    format: GAME_FORMAT,
    packs: column(
      packs.map(({ name, version }) =>
        record({ name: quote(name), version: version && quote(version) }),
      ),
    ),
    units: column(program.units.map((unit) => describeUnit(emitter, unit))),
    options: column(program.options.map((option) => describeOption(emitter, option))),
    kinds: emitter.output.list(program.kinds.map((kind) => defineKind(emitter, analyses, kind))),
    entries: emitter.output.list(entries),
    encounters: column(encounters),
    epochs: analyses.dependencies.epochs,
    company: defineCompany(emitter, analyses.dependencies),
    seesOuts: analyses.dependencies.seesOuts,
    readsTimeLeft: emitter.readsTimeLeft,
    ran: marksOf(emitter),
    statementWords: `[${openersOf(statements()).map(quote).join(", ")}]`,
  };
  const lines = [
    ...Object.entries(properties).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}: ${value}`,
    ),
    "sites",
    "scope",
  ];
  return { emitter, description: `{${column(lines).slice(1, -1)}}` };
}

function defineOptionsType(emitter: Emitter): void {
  const properties = emitter.program.options.map((option) => ({
    name: emitter.naming.key(option),
    type: emitter.type(option.type),
  }));
  emitter.output.add("shapes", { is: "interface", name: "Options", properties });
  emitter.output.add("shapes", { is: "type", name: "Table", type: "TableOf<Options>" });
}

function defineSetting(
  emitter: Emitter,
  named: Option | Unit,
  value: Expression,
  type: Type,
): string {
  const doc = { title: `${named.is} ${named.name}`, span: value.span };
  const name = emitter.naming.of(named);
  return defineFormula(new Scope(emitter), GLOBALS_MODULE, name, value, { doc, type });
}

function describeUnit(emitter: Emitter, unit: Unit): string {
  return record(describe(emitter, unit, emitter.naming.of(unit)), {
    plural: quote(unit.plural),
    base: quote(unit.base.name),
    size: defineSetting(emitter, unit, unit.size, { is: "number" }),
  });
}

function describeOption(emitter: Emitter, option: Option): string {
  return record(describe(emitter, option, emitter.naming.of(option)), {
    type: valueTypeOf(option.type),
    key: quote(emitter.naming.key(option)),
    initial: defineSetting(emitter, option, option.value, option.type),
  });
}
