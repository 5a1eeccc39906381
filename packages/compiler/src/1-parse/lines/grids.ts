/** The rows of a table or lookup. */
import { Cursor } from "../cursor.ts";
import { nameAt } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { ColumnLine, Described, Grid, Name, Row, TypeSyntax, Value } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { type Range, trimmed } from "../text/scanner.ts";
import { eachLine, expectLines, newNotes, readLeaf, reportIndented } from "./blocks.ts";
import { readCell } from "./values.ts";

interface GridOptions {
  readonly isChange: boolean;
  readonly isLookup: boolean;
  /** Reads a line that is no row. */
  readonly readOther?: (line: Cursor) => void;
}

interface Column {
  readonly name: Name;
  readonly type: TypeSyntax | undefined;
}

export function isRule(text: string): boolean {
  return /^\|[|\s:+—-]+$/.test(text) && /[—-]/.test(text);
}

/** What lies between a row's bars. As in Markdown, the last bar may be left out. */
export function cellsOf({ tokens, end }: Line): Range[] {
  const bars = tokens.filter(({ key }) => key === "|");
  const cells = bars.map((bar, index) => ({ start: bar.end, end: bars[index + 1]?.start ?? end }));
  return bars.at(-1)?.end === end ? cells.slice(0, -1) : cells;
}

type Rows = Grid & Described & { columnTypes: (TypeSyntax | undefined)[] };

/** Only a lookup has a name of its own, and so other names, and only its header may state types. */
export function readRows(cursor: Cursor, isLookup: boolean): Rows {
  expectLines(cursor);
  return readGrid(cursor, { isChange: cursor.place.isChange === true, isLookup });
}

export function readSpreadsheetLines(
  cursor: Cursor,
  isLookup: boolean,
): Rows & { columns: ColumnLine[] } {
  const columns: ColumnLine[] = [];
  const readOther = (line: Cursor): void => {
    const column = readLeaf(line, "column");
    if (column) columns.push({ span: column.span, header: column.header, field: column.field });
  };
  // Its rows correct the file's, so they may add and remove as a change's do.
  return { columns, ...readGrid(cursor, { isChange: true, isLookup, readOther }) };
}

function readGrid({ reader, under }: Cursor, { isChange, isLookup, readOther }: GridOptions): Rows {
  const notes = newNotes();
  const rows: Row[] = [];
  let columns: Column[] | undefined;
  let isHeaderBroken = false;

  const readRow = (line: Line): void => {
    const first = line.tokens[0];
    const edit = first?.key === "new" || first?.key === "remove" ? first.key : undefined;
    const cells = cellsOf(line);
    if (first !== undefined && edit !== undefined) {
      if (!isChange) reader.refuse("edit-outside-change", first, { word: edit });
      reader.mark("keyword", first.start, first.end);
    }
    const isCut = line.tokens.at(-1)?.end !== line.end && reader.text.startsWith("//", line.end);
    if (isCut) reader.refuse("comment-in-cell", { start: line.end, end: line.end + 2 }, {});
    if (columns === undefined && edit === undefined) {
      isHeaderBroken = true;
      if (cells.length === 0) reader.refuse("missing-header", line, {});
      columns = cells.map((cell) => readColumn(reader, cell, isLookup, isChange));
      isHeaderBroken = false;
      return;
    }
    const span = reader.span(line.start, line.end);
    const row: Row = {
      span,
      cells: cells.map((cell) => readCell(reader, cell)),
      ...(edit && { edit }),
    };
    const isKeyAlone = edit === "remove" && cells.length === 1;
    if (columns === undefined || cells.length === columns.length || isKeyAlone) rows.push(row);
    else if (isSpanning(row) && columns.length <= WIDEST_MENDED)
      rows.push(filledOut(row, columns.length));
    else rows.push(...mendRagged(reader, row, columns.length));
  };

  const place = { notes: isLookup ? notes : { prose: notes.prose } };
  const reportOther = ({ line }: Cursor) => reader.report("not-a-row", line, {});
  eachLine(reader, under, place, readOther ?? reportOther, (line) => {
    if (!isHeaderBroken && !isRule(reader.slice(line))) reader.attempt(() => readRow(line));
    reportIndented(reader, line.children[0]);
  });
  const header = (columns ?? []).map(({ name }) => name);
  return { header, columnTypes: (columns ?? []).map(({ type }) => type), rows, ...notes };
}

/** Filling out many short rows under an endless header would take quadratic memory. */
const WIDEST_MENDED = 100;

/** Markdown lets a heading, which is in bold or italics, stop short of the other columns. */
function isSpanning({ cells: [first, ...others], edit }: Row): boolean {
  return !edit && /^([*_]).+\1$/.test(first?.text ?? "") && others.every(({ text }) => text === "");
}

function filledOut(row: Row, columns: number): Row {
  const empty = { text: "", span: { ...row.span, start: row.span.end } };
  return { ...row, cells: Array.from({ length: columns }, (_, at) => row.cells[at] ?? empty) };
}

/** Which cell is missing is unknown, so only the first is trusted: it keeps the row's name in use. */
function mendRagged(reader: Reader, row: Row, columns: number): Row[] {
  const { span, cells } = row;
  reader.report("ragged-row", span, { cells: cells.length, columns });
  if (columns > WIDEST_MENDED) return [];
  const unknown: Value = { text: reader.slice(span), span, formula: { is: "broken", span } };
  return [{ ...row, cells: [cells[0] ?? unknown, ...Array<Value>(columns - 1).fill(unknown)] }];
}

function readColumn(reader: Reader, cell: Range, isTyped: boolean, isChange: boolean): Column {
  const colon = isTyped ? reader.slice(cell).search(/:[^:\]]*$/) : -1;
  const { start, end } = trimmed(
    reader.text,
    cell.start,
    colon < 0 ? cell.end : cell.start + colon,
  );
  const span = reader.span(start, end);
  // A change's first row may be no header at all, which only layering can tell.
  if (start === end && isChange) return { name: { text: "", key: "", span }, type: undefined };
  if (start === end)
    reader.refuse("unnamed-column", { start: cell.start - 1, end: cell.end + 1 }, {});
  reader.mark("declared", start, end);
  const isBracketed = reader.text[start] === "[" && reader.text[end - 1] === "]";
  const name = nameAt(reader, isBracketed ? { start: start + 1, end: end - 1 } : span, span);
  if (colon < 0) return { name, type: undefined };
  const cursor = new Cursor(reader, { start: cell.start + colon, end: cell.end });
  return { name, type: cursor.parse("columnType") };
}

/** `lookup damage from falling` reads no file. */
export const endsInPath = ({ tokens }: Cursor): boolean =>
  tokens.some(({ key }, at) => key === "from" && tokens[at + 1]?.kind === "quoted");
export const seesPosition = (at: Cursor): boolean => at.token()?.kind === "number";
export const seesLeftOut = (at: Cursor): boolean => at.sees("is left out");
