/** A file's rows as those of a typed table, for whichever declaration reads them. */

import { nearest } from "@houserule/engine/reference";
import type { ColumnLine, Name, Row, SpreadsheetDeclaration } from "../1-parse/syntax.ts";
import { plain } from "../1-parse/text/typography.ts";
import {
  CELL_DIVIDER,
  type CellMap,
  headerKey,
  type SourceFile,
  type Spreadsheet,
} from "../source.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import type { Header } from "./headers.ts";
import { isEmpty, repeatsHeader } from "./rows.ts";

/** What a declaration says of the file that it reads. */
type Request = Pick<SpreadsheetDeclaration, "span" | "path" | "columns">;

export class SheetRows {
  readonly file: SourceFile;
  /** With no header in the file, these are blank. */
  readonly header: readonly Name[];
  /** Those under the header, but for a last row of totals. */
  readonly body: readonly Row[];
  readonly total: Row | undefined;
  readonly #all: readonly Row[];
  readonly #cells: CellMap;

  constructor({ sheet, row: headerRow }: Header, pack: string) {
    const { file, cells, rows } = laidOut(sheet, headerRow, pack);
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    const blank = () => ({ text: "", key: "", span: { file, start: 0, end: 0 } });
    this.file = file;
    this.header = rows[headerRow]?.cells.map(nameIn) ?? Array.from({ length: width }, blank);
    const under = rows
      .slice(headerRow + 1)
      .filter((row) => !isEmpty(row) && !repeatsHeader(row, this.header));
    this.total = under.slice(-1).find(isTotal);
    this.body = this.total ? under.slice(0, -1) : under;
    this.#all = rows;
    this.#cells = cells;
    this.keepOnly(this.body);
  }

  /** Marks every other row as one that no rule reads. */
  keepOnly(rows: readonly Row[]): void {
    const kept = new Set(rows);
    for (const [at, row] of this.#all.entries()) {
      if (!kept.has(row) && at !== this.#cells.firstRow - 1) this.#cells.ignored.rows.add(at);
    }
  }

  /** A column that a line names keeps its header, by which it is found again. */
  ignore(column: number, isNamed: boolean): void {
    this.#cells.ignored.columns.set(column, isNamed ? this.#cells.firstRow : 0);
  }
}

/** A sheet that has been read, with the rows that fit its header. */
export interface Import {
  readonly sheet: SheetRows;
  readonly rows: readonly Row[];
  /** Is told of the columns that nothing reads, and reports those that no line has left out. */
  readonly ignore: (columns: readonly number[]) => void;
}

/** Reads a file under the first header that is found, and reports what does not fit. */
export function importRows(
  context: Context,
  request: Request,
  findHeaders: (file: Spreadsheet) => readonly Header[],
  kind?: string,
): Import | undefined {
  const { span, path, columns: lines } = request;
  const { pack } = context.layerOf(span);
  const file = pack.spreadsheets.get(path) ?? { problem: `There is no file "${path}".` };
  if ("problem" in file) return context.lose("spreadsheet-unavailable", span, file);
  const [found, ...rivals] = findHeaders(file);
  if (found === undefined) return context.lose("spreadsheet-without-header", span, { path, kind });
  if (rivals.length > 0) {
    const sheets = [found, ...rivals].map(({ sheet }) => sheet.sheet ?? "");
    context.report("sheets-ignored", span, { path, sheets });
  }
  const sheet = new SheetRows(found, pack.name);
  context.imports.push({ path, file: sheet.file });
  const label = sheet.total?.cells.find(({ text }) => text);
  if (label) context.report("total-ignored", label.span, {});
  reportAbsentColumns(context, request, sheet.header);
  const rows = sheet.body.filter((row) => fitsHeader(context, row, sheet.header));

  function ignore(unused: readonly number[]): void {
    const columns = unused.flatMap((column) => {
      const name = sheet.header[column];
      if (name === undefined) return [];
      const isNamed = linesOn(lines, name, column).length > 0;
      sheet.ignore(column, isNamed);
      if (isNamed) return [];
      if (name.text) return `"${name.text}"`;
      return rows.some(({ cells }) => cells[column]?.text) ? `${column + 1}` : [];
    });
    if (columns.length > 0) context.report("columns-ignored", span, { path, kind, columns });
  }

  return { sheet, rows, ignore };
}

/** The lines that speak of a column. One that gives its position comes first. */
export function linesOn(
  lines: readonly ColumnLine[],
  { text }: Name,
  column: number,
): ColumnLine[] {
  return [
    ...lines.filter(({ header }) => header === column + 1),
    ...lines.filter(
      ({ header }) => typeof header === "string" && headerKey(header) === headerKey(text),
    ),
  ];
}

/** Lays the cells out as a text of one line a row, so that messages can point at them. */
function laidOut(
  { path, sheet, rows, separator }: Spreadsheet,
  headerRow: number,
  pack: string,
): { file: SourceFile; cells: CellMap; rows: Row[] } {
  const texts = rows.map((row) => row.map(tidy));
  const lines = texts.map((row) => row.join(CELL_DIVIDER).replaceAll("\n", " "));
  const starts: number[][] = [];
  const cells: CellMap = {
    sheet,
    separator,
    headers: texts[headerRow] ?? [],
    firstRow: headerRow + 1,
    starts,
    ignored: { rows: new Set(), columns: new Map() },
  };
  const file: SourceFile = { path, pack, text: lines.join("\n"), cells };
  let offset = 0;
  const laid = texts.map((row) => {
    const start = offset;
    const cells = row.map((cell, column) => {
      if (column > 0) offset += CELL_DIVIDER.length;
      offset += cell.length;
      return { text: cell, span: { file, start: offset - cell.length, end: offset } };
    });
    starts.push(cells.map(({ span }) => span.start));
    return { cells, span: { file, start, end: offset++ } };
  });
  return { file, cells, rows: laid };
}

/** A `'` before a sign only keeps a spreadsheet program from taking the cell for a formula. */
function tidy(cell: string): string {
  return plain(cell)
    .replace(/\r\n?/g, "\n")
    .trim()
    .replace(/^'(?=[-+=@＝＋－＠])/, "");
}

/** A row of words that is called `Total` is an entry, as total cover is. */
function isTotal({ cells }: Row): boolean {
  const [label, ...others] = cells.filter(({ text }) => text);
  const isLabelled = label !== undefined && /^(?:grand )?totals?:?$/.test(nameIn(label).key);
  return isLabelled && (others.length === 0 || others.some(({ text }) => /\d/.test(text)));
}

function reportAbsentColumns(
  context: Context,
  { columns, path }: Request,
  header: readonly Name[],
): void {
  for (const line of columns) {
    if (header.some((name, column) => linesOn([line], name, column).length > 0)) continue;
    const { span, header: column } = line;
    if (typeof column === "number") {
      context.lose("column-past-the-end", span, { path, column, width: header.length });
    } else {
      const headers = header.map(({ text }) => text).filter(Boolean);
      const guess = nearest(column, headers, (text) => text);
      context.lose("no-such-column", span, { path, column, headers, guess });
    }
  }
}

/** A cell beyond the last column means that a comma has split one, and shifted the rest. */
function fitsHeader(context: Context, { cells }: Row, header: readonly Name[]): boolean {
  const extra = cells.find(({ text }, column) => column >= header.length && text !== "");
  if (extra === undefined) return true;
  context.lose("row-too-long", extra.span, { cells: cells.length, columns: header.length });
  return false;
}
