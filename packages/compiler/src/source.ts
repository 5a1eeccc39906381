/** What the compiler is given. It is plain data, so it crosses to a worker as it is. */
import { foldName } from "@houserule/engine/internal";
import { oncePer } from "@houserule/text";
import { firstIndex } from "./search.ts";

export interface SourceFile {
  /** The path that messages show. */
  readonly path: string;
  /** The `name` of the pack that holds the file. */
  readonly pack: string;
  readonly text: string;
  /** Present for a spreadsheet, whose lines are its rows: says which column an offset is in. */
  readonly cells?: CellMap;
}

export interface CellMap {
  readonly sheet?: string | undefined;
  readonly separator?: string | undefined;
  readonly headers: readonly string[];
  /** The first row under the header, from 0. */
  readonly firstRow: number;
  /** For each row, the offset at which each of its cells starts. */
  readonly starts: readonly (readonly number[])[];
  /** What no rule reads, and so no output may hold. Both count from 0; a column goes from a row on. */
  readonly ignored: { readonly rows: Set<number>; readonly columns: Map<number, number> };
}

export const CELL_DIVIDER = " | ";

export function isIgnored({ ignored }: CellMap, row: number, column: number): boolean {
  return ignored.rows.has(row) || row >= (ignored.columns.get(column) ?? Infinity);
}

/** Something that a pack asks for and its loader could not supply. */
export interface Unavailable {
  /** A whole sentence that says why. */
  readonly problem: string;
}

/** A spreadsheet as rows of cell texts, exactly as saved: titles and empty rows included. */
export interface Spreadsheet {
  readonly path: string;
  readonly rows: readonly (readonly string[])[];
  /** What stood between the cells of a text file. A semicolon hints at decimal commas. */
  readonly separator?: string;
  /** Its name in a workbook. */
  readonly sheet?: string;
  readonly isHidden?: boolean;
  /** The rest of the workbook, unless one sheet was asked for. */
  readonly otherSheets?: readonly Spreadsheet[];
}

/** Empty, or the dash that people put for nothing. */
export function isBlank(text: string): boolean {
  return /^[-–—−]*$/.test(text);
}

/** `Hit_Points`, `hit-points`, `hitPoints` and `**Hit Points**` are all the header of `hit points`. */
export function headerKey(text: string): string {
  return foldName(text).replace(/[\s_-]+|^\*+|[:*]+$/g, "");
}

/** The cell of a formula that was saved without its value. It is spelt like Excel's own errors. */
export const UNSAVED_FORMULA = "#UNSAVED!";

/** How large a game may be, over all its packs. Up to these, every command fits a 512 MB heap. */
export const MOST = {
  /** Its spreadsheets' cells included. */
  characters: 5 * 1024 * 1024,
  /** Words and signs of rules, filled cells, and lines of prose. */
  words: 500_000,
  entries: 40_000,
  /** Kinds and sheets, with each of their lines. */
  declared: 50_000,
  /** Lines that entries get by `like:` or `change every`. */
  copied: 200_000,
  /** Each field of each entry, whether it is stated or not. */
  values: 1_000_000,
};

export type Counted = keyof typeof MOST;

export interface Pack {
  /** Unique among the packs of one compilation. */
  readonly name: string;
  readonly version?: string;
  readonly files: readonly SourceFile[];
  /** By the text between the quotes of each `uses`. */
  readonly uses: ReadonlyMap<string, Pack | Unavailable>;
  /** By the text between the quotes of each `table … from`. */
  readonly spreadsheets: ReadonlyMap<string, Spreadsheet | Unavailable>;
}

/** A pack and all those under it, each once, and each before those that it uses directly. */
export function packsIn<Each extends { readonly uses: ReadonlyMap<string, Each | Unavailable> }>(
  root: Each,
): Each[] {
  const packs = new Set([root]);
  for (const { uses } of packs) {
    for (const used of uses.values()) if (!("problem" in used)) packs.add(used);
  }
  return [...packs];
}

/** The same packs, with other files in the place of some. */
export function withFiles(root: Pack, replace: (file: SourceFile) => SourceFile): Pack {
  const copy = (pack: Pack) => ({
    ...pack,
    files: pack.files.map(replace),
    uses: new Map(pack.uses),
  });
  const copies = new Map(packsIn(root).map((pack) => [pack, copy(pack)]));
  for (const { uses } of copies.values()) {
    for (const [specifier, used] of uses)
      if (!("problem" in used)) uses.set(specifier, copies.get(used) ?? used);
  }
  return copies.get(root) ?? root;
}

/** Offsets into `file.text`; `end` is exclusive. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStarts = oncePer(({ text }: SourceFile): number[] => {
  const starts = [0];
  for (const ending of text.matchAll(/\r\n?|\n/g)) starts.push(ending.index + ending[0].length);
  return starts;
});

export function positionOf(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  const line = firstIndex(starts.length, (index) => (starts[index] ?? 0) > offset);
  return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
}

/** As it stands in the file, for a message that points into it. */
export function wholeLine(file: SourceFile, line: number): string {
  const starts = lineStarts(file);
  return file.text.slice(starts[line - 1], starts[line]).trimEnd();
}

/** As it is quoted: a spreadsheet's row comes without the cells that are ignored. */
export function lineText(file: SourceFile, line: number): string {
  const { cells } = file;
  const text = wholeLine(file, line);
  if (cells === undefined) return text;
  const starts = cells.starts[line - 1] ?? [];
  const [first = 0] = starts;
  const cellFrom = (start: number, next = Infinity) =>
    text.slice(start - first, next - first - CELL_DIVIDER.length);
  return starts
    .map((start, column) => cellFrom(start, starts[column + 1]))
    .filter((_, column) => !isIgnored(cells, line - 1, column))
    .join(CELL_DIVIDER)
    .trimEnd();
}

/** The texts of a spreadsheet's rows under its header. A cell that is ignored is empty. */
export function bodyOf(file: SourceFile, cells: CellMap): string[][] {
  return cells.starts.slice(cells.firstRow).map((starts, at) => {
    const row = cells.firstRow + at;
    return starts.map((start, column) => {
      const next = starts[column + 1];
      const end = next === undefined ? lineStarts(file)[row + 1] : next - CELL_DIVIDER.length;
      return isIgnored(cells, row, column) ? "" : file.text.slice(start, end).trim();
    });
  });
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function spanning(first: Span, last: Span): Span {
  return { file: first.file, start: first.start, end: last.end };
}

/** `fighters.rules:3`, as messages cite another line. */
export function cite({ file, start }: Span): string {
  return `${file.path}:${positionOf(file, start).line}`;
}

/** The cell at a place in a spreadsheet. Both count from 1. */
export function cellAt({ file, start }: Span): { row: number; column: number } | undefined {
  if (file.cells === undefined) return undefined;
  const row = positionOf(file, start).line;
  const index = file.cells.starts[row - 1]?.findLastIndex((offset) => offset <= start) ?? 0;
  return { row, column: index + 1 };
}

/** `row 4, column "damage"`, for a place in a spreadsheet. */
export function citeCell(span: Span): string | undefined {
  const cell = cellAt(span);
  if (cell === undefined) return undefined;
  const header = span.file.cells?.headers[cell.column - 1];
  const sheet = span.file.cells?.sheet;
  return `${sheet ? `sheet "${sheet}", ` : ""}row ${cell.row}, column ${header ? `"${header}"` : cell.column}`;
}
