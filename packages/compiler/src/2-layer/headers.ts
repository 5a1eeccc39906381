/** Finding the table in a file as somebody saved it: which sheet, and which row heads it. */
import type { ColumnLine, Name, SpreadsheetDeclaration } from "../1-parse/syntax.ts";
import { headerKey, type Spreadsheet } from "../source.ts";
import { fieldNameOf } from "./fields.ts";
import type { Kind } from "./kinds.ts";

/** How many filled rows are looked through, past titles and notes. */
const deepestHeader = 50;

export interface Header {
  readonly sheet: Spreadsheet;
  /** From 0, or -1 where the sheet has no header. */
  readonly row: number;
}

type Scored = Header & { readonly score: number };

export function sheetsOf(file: Spreadsheet): Spreadsheet[] {
  return [file, ...(file.otherSheets ?? [])];
}

/** Those that are not hidden, and of them those named after a kind or lookup, if any is. */
export function preferNamesakes<H extends Header>(all: readonly H[], name: Name): readonly H[] {
  const shown = all.filter(({ sheet }) => !sheet.isHidden);
  const headers = shown.length > 0 ? shown : all;
  const key = headerKey(name.text);
  const namesakes = headers.filter(({ sheet }) => headerKey(sheet.sheet ?? "").startsWith(key));
  return namesakes.length > 0 ? namesakes : headers;
}

function topRows({ rows }: Spreadsheet): [row: number, cells: readonly string[]][] {
  const top: [number, string[]][] = [];
  for (let row = 0; row < rows.length && top.length < deepestHeader; row++) {
    const cells = rows[row]?.map((cell) => cell.trim()) ?? [];
    if (cells.some(Boolean)) top.push([row, cells]);
  }
  return top;
}

/** The likeliest header of each sheet that is as likely as any: usually one, and maybe none. */
export function findHeaders(
  file: Spreadsheet,
  kind: Kind,
  table: SpreadsheetDeclaration,
): readonly Header[] {
  const weights = weightsOf(kind, table);
  const isByPosition = table.columns.some(({ header }) => typeof header === "number");
  // Where there may be no header, one cell of data that happens to be a field's name is too little.
  const least = isByPosition ? 3 : 1;
  const headers = sheetsOf(file).flatMap((sheet) => {
    const scored = topRows(sheet).map(([row, cells]) => {
      const keys = [...new Set(cells.map(headerKey))];
      return { sheet, row, score: keys.reduce((sum, key) => sum + (weights.get(key) ?? 0), 0) };
    });
    return best(scored.filter(({ score }) => score >= least)).slice(0, 1);
  });
  // A sheet that only has the kind's name for a title gives way to any that has a field.
  const telling = headers.some(({ score }) => score > 1)
    ? headers.filter(({ score }) => score > 1)
    : headers;
  if (headers.length > 0 || !isByPosition) return best(preferNamesakes(telling, table.kind));
  return preferNamesakes(
    sheetsOf(file).map((sheet) => headerByShape(sheet, table.columns)),
    table.kind,
  );
}

function best(headers: readonly Scored[]): Scored[] {
  const highest = Math.max(...headers.map(({ score }) => score));
  return headers.filter(({ score }) => score === highest);
}

/** How strongly each word marks a row as the header. */
function weightsOf(kind: Kind, table: SpreadsheetDeclaration): Map<string, number> {
  const kindKey = headerKey(table.kind.text);
  // The kind's name may head the column of names, but it may be a title too.
  const weights = new Map([[kindKey, 1]]);
  for (const name of kind.writtenLines().map(fieldNameOf))
    if (name) weights.set(headerKey(name.text), 2);
  for (const { header } of table.columns)
    if (typeof header === "string") weights.set(headerKey(header), 3);
  return weights.set("name", 3).set(`${kindKey}name`, 3);
}

const isNumeric = (text: string) => /^[-+−≤≥<>=\p{Sc} ]*[\p{N}]/u.test(text);
const isDice = (text: string) => /^\d*[dwtkкд][\d%]/i.test(text);

/** That of its widest row, unless that is one row in the midst of the table with a note beside it. */
function widthOfTable(widths: readonly number[]): number {
  const [widest = 0, next = widest] = widths.toSorted((a, b) => b - a);
  const above = widths.slice(0, widths.indexOf(widest));
  return above.filter((width) => width === next).length > 1 ? next : widest;
}

/**
 * The header where no names are known to look for: the first row that is about as wide as the table.
 * It is data if it has numbers wherever the rows under it have. With only words to go by, it is the
 * header unless the columns are named by position.
 */
export function headerByShape(sheet: Spreadsheet, lines: readonly ColumnLine[] = []): Header {
  const top = topRows(sheet);
  const widths = top.map(([, cells]) => cells.filter(Boolean).length);
  const widest = widthOfTable(widths);
  const first = widths.findIndex((width) => width > widest / 2 && (width > 2 || width >= widest));
  const [row, cells] = top[first] ?? [0, []];
  const under = top.slice(first + 1).map(([, cells]) => cells);

  const isNamed = lines.some(({ header, field }) =>
    typeof header === "string"
      ? cells.some((cell) => headerKey(cell) === headerKey(header))
      : typeof field !== "string" && headerKey(cells[header - 1] ?? "") === headerKey(field.text),
  );
  const numeric = cells.flatMap((cell, column) => {
    const others = under.flatMap((each) => each[column] || []);
    const numbers = others.filter(isNumeric);
    if (!cell || numbers.length * 2 <= others.length) return [];
    return [isNumeric(cell) && (!isDice(cell) || numbers.some(isDice))];
  });
  const isByPosition = lines.some(({ header }) => typeof header === "number");
  const isData = numeric.length > 0 ? numeric.every(Boolean) : isByPosition;
  return { sheet, row: isNamed || !isData ? row : -1 };
}
