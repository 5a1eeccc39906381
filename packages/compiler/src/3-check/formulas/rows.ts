/** A whole row of a lookup. It is text, with a name of its own behind it for each column. */

import type { Formula, Name, Possessive } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression, Instruction, Local } from "../code.ts";
import type { KeptLet } from "../program.ts";
import { findLocal, newLocal, refer, type Scope, unknown } from "../scope.ts";
import type { LookupSymbol } from "../symbols/globals.ts";
import { localValue, reusing, setLocal, textValue } from "./build.ts";
import { settle } from "./convert.ts";
import { checkFormula, withoutBrackets } from "./formula.ts";
import type { Row } from "./lookups.ts";
import { lookupAsked, readCell, resolveColumn, rowOf } from "./lookups.ts";

interface NamedRow {
  readonly lookup: LookupSymbol;
  readonly columns: readonly Local[];
}

const named = new WeakMap<Local, NamedRow>();

export function namesRow(local: Local): boolean {
  return named.has(local);
}

/** `roll on hit location` or `miracles(level)`, where there are several columns. */
export function checkRow(written: Formula, scope: Scope): Row | undefined {
  const formula = withoutBrackets(written);
  if (formula.is !== "name" && formula.is !== "pick") return undefined;
  const lookup = lookupAsked(formula, scope);
  return lookup && lookup.syntax.header.length > 2 ? rowOf(lookup, formula, scope) : undefined;
}

function textOfRow(
  { columns }: LookupSymbol,
  cells: readonly Expression[],
  span: Span,
): Expression {
  const parts = cells.flatMap((cell, at) => [`${at > 0 ? ", " : ""}${columns[at]?.name}: `, cell]);
  return textValue(parts, span);
}

function cellsAt({ lookup }: Row, key: Expression, span: Span, scope: Scope): Expression[] {
  return lookup.columns.map((_, at) => readCell({ lookup, key }, at, span, scope));
}

/** A formula that is only shown, as in text, where a roll on a table may give all its columns. */
export function checkShown(formula: Formula, scope: Scope): Expression {
  const row = withoutBrackets(formula).is === "pick" ? checkRow(formula, scope) : undefined;
  if (row === undefined) return settle(checkFormula(formula, scope));
  const { span } = formula;
  if (row.key.is === "unknown") return row.key;
  return reusing(row.key, (key) => textOfRow(row.lookup, cellsAt(row, key, span, scope), span));
}

/** The lines of a `let` that names a row, or of a later `set` of that name. */
export function keepRow(
  is: "let" | "set",
  local: Local,
  row: Row,
  span: Span,
  scope: Scope,
): Instruction[] {
  const { lookup } = row;
  const { columns } = named.get(local) ?? {
    columns: lookup.columns.map(({ name, type }) =>
      newLocal({ text: `${local.name}'s ${name}`, span }, type),
    ),
  };
  named.set(local, { lookup, columns });
  const key = newLocal({ text: `${local.name}'s key`, span }, row.key.type);
  const keep = (target: Local, value: Expression): Instruction =>
    is === "let" ? { is, span, local: target, value } : setLocal(target, value, span);
  const cells = cellsAt(row, localValue(key, span), span, scope);
  const kept = columns.map((column) => localValue(column, span));
  return [
    { is: "let", span, local: key, value: row.key },
    ...columns.flatMap((column, at) => (cells[at] ? keep(column, cells[at]) : [])),
    keep(local, textOfRow(lookup, kept, span)),
  ];
}

/** Where all that a hook knows by one name are rows of one lookup, it reads their cells too. */
export function keptCellsOf({ local, sources }: KeptLet): KeptLet[] {
  const rows = sources.map((source) => named.get(source));
  const [first] = rows;
  if (!first || rows.some((row) => row?.lookup !== first.lookup)) return [];
  const cells = first.columns.map((column, at) => ({
    local: { ...column },
    sources: rows.flatMap((row) => row?.columns[at] ?? []),
  }));
  named.set(local, { lookup: first.lookup, columns: cells.map((cell) => cell.local) });
  return cells;
}

/** The row that a bare name stands for. */
export function rowNamed(
  formula: Formula,
  scope: Scope,
): (NamedRow & { local: Local; name: Name }) | undefined {
  if (formula.is !== "name" || formula.prefix || formula.arguments) return undefined;
  const local = findLocal(scope, formula.name.key);
  const row = local && named.get(local);
  return row && { ...row, local, name: formula.name };
}

/** `spot's part`, if that is what the formula is. */
export function checkCellOfRow(
  { owner, name, span }: Possessive,
  scope: Scope,
): Expression | undefined {
  const row = rowNamed(withoutBrackets(owner), scope);
  if (row === undefined) return undefined;
  refer(scope, row.name, row.local);
  const cell = row.columns[resolveColumn(row.lookup, name, scope)];
  return cell ? localValue(cell, span) : unknown(name.span);
}
