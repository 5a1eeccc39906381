/** A lookup's result columns. */

import type { Name, Row, Value } from "../../1-parse/syntax.ts";
import type { Expression } from "../code.ts";
import { commonType, settle } from "../formulas/convert.ts";
import { checkFormula } from "../formulas/formula.ts";
import { columnRolls, lookupsBehind, within } from "../formulas/rolling-cells.ts";
import type { Lookup, LookupRow, Type } from "../program.ts";
import { bindLocals, openScope, report, type Scope, trial } from "../scope.ts";
import type { LookupSymbol } from "../symbols/globals.ts";
import { itemOf, optional, startsEmpty, textType, unknownType } from "../types.ts";
import { typeOfCells } from "../values/column-types.ts";
import { inValueOf, readValue, saysNothing } from "../values/value.ts";

function scopeOfCells(lookup: LookupSymbol): Scope {
  return openScope(lookup.game, "field", { locals: bindLocals([lookup.key]) });
}

function cellOf(row: Row, column: number): Value {
  return row.cells[column + 1] ?? { text: "", span: row.span };
}

/** Only a column that rolls may do what an action's formula does. */
function scopeOfColumn(lookup: LookupSymbol, column: number, scope: Scope): Scope {
  return columnRolls(lookup, column) ? { ...scope, mode: "action" } : scope;
}

/** A cell that rolls on its own table again has the type of the others. */
function tellingCells(lookup: LookupSymbol, column: number): Value[] {
  const cells = lookup.syntax.rows.map((row) => cellOf(row, column));
  if (!columnRolls(lookup, column)) return cells;
  return cells.flatMap((cell) => {
    const { formula } = cell;
    if (formula?.is === "text") return { ...cell, formula: { ...formula, parts: [] } };
    return formula && lookupsBehind([formula], lookup).has(lookup) ? [] : cell;
  });
}

/** What a cell's `as before` stands for is still read as one of the column's cells. */
function earlierLiterals({ formula }: Value): Value[] {
  return [...within(formula)].flatMap((part) => {
    const earlier = part.is === "as before" ? part.earlier : undefined;
    return earlier && !("is" in earlier) && !earlier.formula && earlier.text ? earlier : [];
  });
}

function inferColumn(cells: readonly Value[], header: Name, outer: Scope): Type {
  const scope = trial(outer);
  const literals = cells.filter((cell) => !cell.formula);
  const filled = literals.filter((cell) => !saysNothing(cell, unknownType, scope));
  const telling = [...filled, ...cells.flatMap(earlierLiterals)];
  const literalType =
    telling.length > 0 ? (typeOfCells(telling, header, scope) ?? textType) : undefined;
  const inner = literalType ? inValueOf(literalType, scope) : scope;
  const formulas = cells.flatMap(({ formula }) =>
    formula ? [settle(checkFormula(formula, inner, literalType))] : [],
  );
  const beside = (others: readonly Value[]): Type | undefined => {
    const values = literalType ? others.map((cell) => readValue(cell, literalType, scope)) : [];
    return commonType([...values, ...formulas]);
  };
  const type =
    formulas.length === 0
      ? literalType
      : (beside(telling) ?? beside(filled) ?? literalType ?? formulas[0]?.type);
  if (type === undefined || type.is === "text") return textType;
  const hasBlank = literals.some((cell) => saysNothing(cell, type, scope));
  return hasBlank && !itemOf(type) ? optional(type) : type;
}

export function lookupColumns(lookup: LookupSymbol): Lookup["columns"] {
  const { syntax, statedTypes } = lookup;
  const scope = scopeOfCells(lookup);
  return syntax.header.slice(1).map((name, column) => {
    const infer = () =>
      inferColumn(tellingCells(lookup, column), name, scopeOfColumn(lookup, column, scope));
    return { name: name.text, type: statedTypes[column + 1] ?? infer() };
  });
}

export function lookupRows(lookup: LookupSymbol): LookupRow[] {
  const { columns, syntax } = lookup;
  const scope = scopeOfCells(lookup);
  const headers = syntax.header.slice(1);
  for (const [place, { key, text, span }] of headers.entries()) {
    if (headers.findIndex((other) => other.key === key) < place)
      report(scope, "name-in-use", span, { name: text, by: "another column" });
  }
  const read = (row: Row): Expression[] =>
    columns.map(({ name, type }, column) => {
      const cell = cellOf(row, column);
      const inner = scopeOfColumn(lookup, column, scope);
      if (type.is === "unknown" && cell.formula) return checkFormula(cell.formula, inner);
      if (cell.text !== "" || startsEmpty(type) || type.is === "text" || type.is === "unknown")
        return readValue(cell, type, inner);
      return report(scope, "empty-cell", row.span, { column: name });
    });
  const cells = new Map<Row, Expression[]>(syntax.rows.map((row) => [row, read(row)]));
  lookup.game.accept(scope);
  return lookup.keys.rows.map(({ key, row }) => ({
    span: row.span,
    key,
    cells: cells.get(row) ?? [],
  }));
}
