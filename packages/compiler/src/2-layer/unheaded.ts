/** A change may leave out the header, and write its rows as the earlier table or lookup does. */
import { valueAt } from "../1-parse/index.ts";
import type { Grid, Name, Row, TableDeclaration } from "../1-parse/syntax.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import { nameColumnOf, type Table } from "./tables.ts";

/** The rows of a grid that has no header, with the one that the parser took for it. */
export function rowsUnder(context: Context, header: readonly Name[], grid: Grid): Row[] {
  const [first] = grid.header;
  const cells = grid.header.map(({ span }) => valueAt(span));
  return [...(first ? [{ span: first.span, cells }] : []), ...grid.rows].filter((row) => {
    const details = { cells: row.cells.length, columns: header.length };
    const fits = details.cells === details.columns || row.edit === "remove";
    if (!fits) context.report("ragged-row", row.span, details);
    return fits;
  });
}

function hasRowFor(table: TableDeclaration, { key }: Name): boolean {
  const column = nameColumnOf(table.header, table) ?? 0;
  return table.rows.some(({ cells }) => cells[column] && nameIn(cells[column]).key === key);
}

/** The table with a header, its own or that of the earlier table that it changes. */
export function withHeader(
  context: Context,
  table: Table,
  earlier: readonly TableDeclaration[],
): Table {
  if (nameColumnOf(table.header, table) !== undefined) return table;
  const [first] = table.header;
  const width = table.rows.find(({ edit }) => edit !== "remove")?.cells.length;
  const model = first
    ? earlier.find((each) => hasRowFor(each, first))
    : earlier.find(({ header }) => header.length === width);
  if (model)
    return { ...table, header: model.header, rows: rowsUnder(context, model.header, table) };
  const unheaded = first ? table.rows.length === 0 && first : width !== undefined && table.rows[0];
  if (!unheaded) return table;
  context.lose("missing-header", unheaded.span, {});
  return { ...table, rows: [] };
}
