/** `table Weapon from "weapons.csv"`: finding the table in a file as somebody saved it. */
import type { Member, Name, Row, SpreadsheetDeclaration, Value } from "../1-parse/syntax.ts";
import { plain } from "../1-parse/text/typography.ts";
import { nearest } from "../diagnostics/nearest.ts";
import type { SourceFile, Spreadsheet } from "../source.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import { fieldNameOf } from "./fields.ts";
import type { Kind } from "./kinds.ts";
import { Locale } from "./locale.ts";
import { Columns, headerKey, nameColumnOf, type TableRow } from "./tables.ts";

/** How far down a header is looked for, past titles and notes. */
const deepestHeader = 50;

export function readSpreadsheet(
  context: Context,
  kind: Kind,
  table: SpreadsheetDeclaration,
): TableRow[] {
  const { pack } = context.layerOf(table.span);
  const missing = { problem: `There is no file "${table.path}".` };
  const spreadsheet = pack.spreadsheets.get(table.path) ?? missing;
  if ("problem" in spreadsheet) {
    context.report("spreadsheet-unavailable", table.span, spreadsheet);
    context.incomplete = true;
    return [];
  }

  const headers: string[] = [];
  const rows = rowsOf(spreadsheet, pack.name, headers);
  const headerRow = findHeader(rows, kind, table);
  if (headerRow === undefined) {
    context.report("spreadsheet-without-header", table.span, {
      path: table.path,
      kind: kind.name.text,
    });
    context.incomplete = true;
    return [];
  }
  const header = headerRow.cells.map(nameIn);
  headers.push(...header.map(({ text }) => text));
  reportAbsentColumns(context, table, header);

  // Long tables often repeat their header, for the sake of printing.
  const repeatsHeader = ({ cells }: Row) =>
    header.every(({ text }, at) => cells[at]?.text === text);
  const body = rows.slice(rows.indexOf(headerRow) + 1).filter((row) => !repeatsHeader(row));
  const whole = body.filter((row) => fitsHeader(context, row, header));
  const locale = new Locale(spreadsheet.separator, whole);

  function valueLine(field: Name, cell: Value, column: number): Member {
    const read = locale.read(cell, column, kind.fields.typeOf(field));
    if ("code" in read) return context.faultyLine(field, read);
    return { is: "value", span: cell.span, name: field, value: read };
  }

  function ignore(unmatched: readonly Name[]): void {
    const filled = (name: Name) => whole.some(({ cells }) => cells[header.indexOf(name)]?.text);
    const columns = unmatched
      .filter((name) => name.text !== "" || filled(name))
      .map((name) => (name.text ? `"${name.text}"` : `${header.indexOf(name) + 1}`));
    if (columns.length === 0) return;
    context.report("columns-ignored", table.span, {
      path: table.path,
      kind: kind.name.text,
      columns,
    });
  }

  return new Columns(context, kind, table, { header, ignore, valueLine }).rowsOf(whole);
}

/** Lays the cells out as a text of one line a row, so that messages can point at them. */
function rowsOf({ path, rows }: Spreadsheet, pack: string, headers: readonly string[]): Row[] {
  const divider = " | ";
  const texts = rows.map((row) => row.map(tidy));
  const starts: number[][] = [];
  const text = texts.map((row) => row.join(divider)).join("\n");
  const file: SourceFile = { path, pack, text, cells: { headers, starts } };
  let offset = 0;
  return texts.map((row) => {
    const start = offset;
    const cells = row.map((cell, column) => {
      if (column > 0) offset += divider.length;
      offset += cell.length;
      return { text: cell, span: { file, start: offset - cell.length, end: offset } };
    });
    starts.push(cells.map(({ span }) => span.start));
    return { cells, span: { file, start, end: offset++ } };
  });
}

/** A `'` before a sign only keeps a spreadsheet program from taking the cell for a formula. */
function tidy(cell: string): string {
  return plain(cell)
    .replace(/[\r\n]+/g, " ")
    .trim()
    .replace(/^'(?=[-+=@])/, "");
}

/** The first of the rows that name the most fields. */
function findHeader(
  rows: readonly Row[],
  kind: Kind,
  table: SpreadsheetDeclaration,
): Row | undefined {
  const known = new Set(table.columns.map(({ header }) => headerKey(header)));
  for (const { thing } of kind.lineage()) {
    for (const line of thing.writes.flatMap(({ value }) => value.members)) {
      const name = fieldNameOf(line.is === "new" ? line.member : line);
      if (name) known.add(headerKey(name.text));
    }
  }
  const candidates = rows
    .filter(({ cells }) => cells.some(({ text }) => text))
    .slice(0, deepestHeader);
  const scores = candidates.map(({ cells }) => {
    const header = cells.map(nameIn);
    const keys = new Set(header.map(({ text }) => headerKey(text)));
    const fields = [...keys].filter((key) => known.has(key)).length;
    // A title may be the kind's name, and so look like the header of a column of names.
    const names = keys.has("name") ? 1.5 : nameColumnOf(header, table) === undefined ? 0 : 0.5;
    return fields + names;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? candidates[scores.indexOf(best)] : undefined;
}

function reportAbsentColumns(
  context: Context,
  { columns, path }: SpreadsheetDeclaration,
  header: readonly Name[],
): void {
  for (const column of columns) {
    if (header.some(({ text }) => headerKey(text) === headerKey(column.header))) continue;
    const headers = header.map(({ text }) => text).filter(Boolean);
    const guess = nearest(column.header, headers, (text) => text);
    context.report("no-such-column", column.span, { path, column: column.header, headers, guess });
    context.incomplete = true;
  }
}

/** A cell beyond the last column means that a comma has split one, and shifted the rest. */
function fitsHeader(context: Context, { cells }: Row, header: readonly Name[]): boolean {
  const extra = cells.find(({ text }, column) => column >= header.length && text !== "");
  if (extra === undefined) return true;
  context.report("row-too-long", extra.span, { cells: cells.length, columns: header.length });
  context.incomplete = true;
  return false;
}
