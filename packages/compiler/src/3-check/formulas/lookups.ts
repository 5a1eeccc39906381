import { nameKey } from "../../1-parse/index.ts";
import type { Name, Possessive, Reference } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import type { Unit } from "../program.ts";
import { refer, report, type Scope, unknown, wordsOf } from "../scope.ts";
import type { LookupSymbol } from "../symbols/globals.ts";
import { isNumeric, sameMeasure, unknownType } from "../types.ts";
import { bracketed, reportUnknown } from "../unknown-names.ts";
import { arithmetic } from "./build.ts";
import { reportArguments } from "./calls.ts";
import { coerce } from "./convert.ts";
import { checkFormula, type FormulaOf, may, withoutBrackets } from "./formula.ts";
import { fieldsInReach } from "./names.ts";
import { columnRolls } from "./rolling-cells.ts";
import { rolled } from "./rolls.ts";

function columnIndex(lookup: LookupSymbol, column: Name): number {
  return lookup.columns.findIndex(({ name }) => nameKey(name) === column.key);
}

/** `miracles(level)`, or `roll on miracles`. */
type Asking = Reference | FormulaOf<"pick">;

/** A lookup, and the key that picks one of its rows. */
export interface Row {
  readonly lookup: LookupSymbol;
  readonly key: Expression;
}

/** The named column of a row, or its only one. */
function readColumn(row: Row, named: Name | undefined, span: Span, scope: Scope): Expression {
  const { lookup } = row;
  const column = named ? resolveColumn(lookup, named, scope) : 0;
  if (named && column < 0) return unknown(named.span);
  if (named || lookup.columns.length <= 1) return readCell(row, column, span, scope);
  const columns = lookup.columns.map(({ name }) => bracketed(name));
  return report(scope, "which-column", span, { name: lookup.name, columns });
}

/** Its place, or -1 once it is reported. */
export function resolveColumn(lookup: LookupSymbol, named: Name, scope: Scope): number {
  const names = lookup.columns.map(({ name }) => name);
  const column = columnIndex(lookup, named);
  if (column >= 0) {
    refer(scope, named, { is: "column", name: names[column] ?? named.text, lookup });
  } else {
    const advice = `Its columns are ${names.join(", ")}.`;
    const sought = { what: "column", owner: `the lookup "${lookup.name}"`, advice };
    reportUnknown(scope, named, sought, () => names.map((text) => ({ text })));
  }
  return column;
}

export function readCell(
  { lookup, key }: Row,
  column: number,
  span: Span,
  scope: Scope,
): Expression {
  const rolls = columnRolls(lookup, column);
  if (rolls && !may("roll", { span }, scope)) return unknown(span);
  const type = lookup.columns[column]?.type ?? unknownType;
  return { is: "lookup", type, span, lookup, key, column, rolls };
}

/** The unit that bare keys count: the one that their header names, or the only one of the measure. */
function unitOfKeys({ key }: LookupSymbol, given: Unit, { game }: Scope): Unit | undefined {
  const units = game.units.filter((unit) => sameMeasure(unit, given));
  const named = units.find(({ name, plural }) =>
    [name, plural].map(nameKey).includes(nameKey(key.name)),
  );
  return named ?? (units.length === 1 ? given : undefined);
}

function checkKey(lookup: LookupSymbol, reference: Reference, scope: Scope): Expression {
  const { name, type } = lookup.key;
  const [formula, extra] = reference.arguments ?? [];
  if (formula === undefined || extra !== undefined)
    return reportArguments(reference, [lookup.key], scope);
  const value = checkFormula(formula, scope, type);
  const given = isNumeric(type) && !type.unit && isNumeric(value.type) && value.type.unit;
  const unit = given && unitOfKeys(lookup, given, scope);
  const key = unit ? arithmetic("/", value, unit.size, value.span, undefined) : value;
  return coerce(key, type, scope, `"${name}"`);
}

export function rowOf(lookup: LookupSymbol, formula: Asking, scope: Scope): Row {
  const key =
    formula.is === "pick" ? keyRolled(lookup, formula, scope) : keyGiven(lookup, formula, scope);
  return { lookup, key };
}

export function checkLookup(
  lookup: LookupSymbol,
  formula: Asking,
  column: Name | undefined,
  scope: Scope,
): Expression {
  const row = rowOf(lookup, formula, scope);
  if (formula.is === "pick" && row.key.is === "unknown") return row.key;
  return readColumn(row, column, formula.span, scope);
}

function keyGiven(lookup: LookupSymbol, reference: Reference, scope: Scope): Expression {
  refer(scope, reference.name, lookup);
  const key = checkKey(lookup, reference, scope);
  if (lookup.lacks(key)) {
    const details = { name: lookup.name, key: wordsOf(key) };
    const related = [{ span: lookup.span, label: "the lookup" }];
    report(scope, "key-outside-lookup", key.span, details, { related });
  }
  return key;
}

function keyRolled(lookup: LookupSymbol, formula: FormulaOf<"pick">, scope: Scope): Expression {
  const { from, span } = formula;
  refer(scope, from, lookup);
  if (lookup.dice === undefined)
    return report(scope, "not-a-random-table", from.span, { name: lookup.name, roll: span });
  return may("roll", formula, scope) ? rolled(lookup.dice, span) : unknown(span);
}

/** A lookup's name comes before that of any list. */
export function lookupRolledOn(formula: FormulaOf<"pick">, scope: Scope): LookupSymbol | undefined {
  if (formula.verb !== "roll on") return undefined;
  const { from } = formula;
  if (from.is !== "name" || from.prefix || from.arguments) return undefined;
  const key = from.kind ? nameKey(`${from.kind.text}: ${from.name.text}`) : from.name.key;
  const lookup = scope.game.callableNames.get({ key, span: from.span });
  return lookup?.is === "lookup" ? lookup : undefined;
}

/** A field hides a lookup that is called. */
export function lookupAsked(formula: Asking, scope: Scope): LookupSymbol | undefined {
  if (formula.is === "pick") return lookupRolledOn(formula, scope);
  if (formula.prefix || !formula.arguments) return undefined;
  const lookup = scope.game.callableNames.get(formula.name);
  if (lookup?.is !== "lookup") return undefined;
  return fieldsInReach(formula.name, scope, true).length > 0 ? undefined : lookup;
}

export function reportUnknownLookup(name: Name, scope: Scope): Expression {
  return reportUnknown(scope, name, { what: "lookup" }, () =>
    scope.game.callableNames.names(({ is }) => is === "lookup"),
  );
}

/** `miracles(level)'s minor`, if that is what the formula is. */
export function checkColumn(
  { owner: written, name, span }: Possessive,
  scope: Scope,
): Expression | undefined {
  const owner = withoutBrackets(written);
  if (owner.is !== "name" && owner.is !== "pick") return undefined;
  const lookup = lookupAsked(owner, scope);
  if (lookup === undefined) return undefined;
  if (lookup.columns.length === 1 && columnIndex(lookup, name) < 0) return undefined;
  return { ...checkLookup(lookup, owner, name, scope), span };
}
