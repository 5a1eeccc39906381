/** Functions and lookups. */

import type { Func, Lookup, LookupRow } from "../../3-check/program.ts";
import { acts } from "../../3-check/walk.ts";
import type { Routine } from "../code/parts.ts";
import { atom, block, guarded, invoke, type Lines, quote } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Emitter } from "../emitter.ts";
import { columnName, emitExpression } from "../formulas/expressions.ts";
import { returning } from "../formulas/steps.ts";
import { namesOf, Scope } from "../scope.ts";
import { caseLabel } from "./dispatch.ts";
import { emitHandOver } from "./merging.ts";

export const GLOBALS_MODULE = "functions";

/** Up to this many ranges are tried in turn; more are halved first. */
const ROWS_IN_TURN = 8;

export function defineFunction(
  emitter: Emitter,
  dependencies: Dependencies,
  func: Func,
  recursive: boolean,
): void {
  const scope = new Scope(emitter);
  const parameters = scope.signature(func.parameters);
  const value = emitExpression(scope, func.formula).text;
  const site = emitter.site(func.span);
  const counted = dependencies.callsOthers(func) ? [`table.step(${site});`] : [];
  emitter.define(GLOBALS_MODULE, {
    name: emitter.naming.of(func),
    doc: { title: func.name, span: func.span },
    parameters,
    returns: emitter.type(func.type),
    body: recursive
      ? [`table.enter(${site});`, `return table.leave(${value});`]
      : [...counted, `return ${value};`],
  });
}

export function defineLookup(emitter: Emitter, lookup: Lookup): void {
  lookup.columns.forEach(({ name, type }, column) => {
    const scope = new Scope(emitter);
    const parameters = scope.signature([lookup.key]);
    const key = scope.name(lookup.key);
    const asker = scope.fresh("site");
    const giving = ({ cells, span }: LookupRow): string => {
      const cell = cells[column];
      return returning(emitter, span, cell ? emitExpression(scope, cell) : atom("null"));
    };
    const shown = invoke("showAs", "table", key, valueTypeOf(lookup.key.type));
    const rolls = lookup.rows.some(({ cells }) => cells[column] && acts(cells[column]));
    const number = lookup.key.type.is === "fraction" ? `${key}.valueOf()` : key;
    const part = {
      name: columnName(emitter, lookup, column),
      doc: {
        title: lookup.columns.length > 1 ? `${lookup.name}'s ${name}` : lookup.name,
        span: lookup.span,
      },
      parameters: [...parameters, { name: asker, type: "number" }],
      returns: emitter.type(type),
      body: [
        ...emitRanges(number, lookup.rows.filter(isRange), giving),
        ...emitNamedRows(scope, key, lookup.rows, giving),
        `return ${invoke("fail", '"outside-lookup"', asker, quote(lookup.name), shown).text};`,
      ],
    };
    if (rolls) defineRolling(scope, lookup, part);
    else emitter.define(GLOBALS_MODULE, part);
  });
}

/** Like an action, it may come back to itself, and exact odds merge its outcomes. */
function defineRolling(scope: Scope, { span }: Lookup, column: Routine): void {
  const { emitter } = scope;
  const { name, parameters } = column;
  const row = emitter.define(GLOBALS_MODULE, { ...column, name: `${name}_row`, doc: undefined });
  emitter.define(GLOBALS_MODULE, {
    ...column,
    body: [
      ...emitHandOver(scope, name, parameters),
      `table.enter(${emitter.site(span)});`,
      `return table.leave(${invoke(row, ...namesOf(parameters)).text});`,
    ],
  });
}

type RangeRow = LookupRow & { readonly key: { readonly from: number; readonly to: number } };

function isRange(row: LookupRow): row is RangeRow {
  return !("is" in row.key);
}

function emitRanges(
  key: string,
  rows: readonly RangeRow[],
  giving: (row: LookupRow) => string,
): Lines {
  const middle = rows.length >> 1;
  const pivot = rows[middle];
  if (pivot && rows.length > ROWS_IN_TURN) {
    return [
      ...block(`if (${key} < ${pivot.key.from})`, emitRanges(key, rows.slice(0, middle), giving)),
      ...emitRanges(key, rows.slice(middle), giving),
    ];
  }
  return rows.flatMap((row) => {
    const { from, to } = row.key;
    const bounds = [
      ...(Number.isFinite(from) ? [`${key} >= ${from}`] : []),
      ...(Number.isFinite(to) ? [`${key} <= ${to}`] : []),
    ];
    return guarded(from === to ? `${key} === ${from}` : bounds.join(" && ") || "true", [
      giving(row),
    ]);
  });
}

function emitNamedRows(
  scope: Scope,
  key: string,
  rows: readonly LookupRow[],
  giving: (row: LookupRow) => string,
): Lines {
  const cases: string[] = [];
  const others: string[] = [];
  for (const row of rows) {
    if (!("is" in row.key)) continue;
    if (row.key.is === "entry" && row.key.entry.kind.is === "kind")
      cases.push(caseLabel(row.key.entry), `  ${giving(row)}`);
    else
      others.push(
        ...guarded(`same(${key}, ${emitExpression(scope, row.key).text})`, [giving(row)]),
      );
  }
  return cases.length > 0 ? [...others, ...block(`switch (${key}?.id)`, cases)] : others;
}
