/** A printed table, brought to one header over one block of rows. */
import { isBlank } from "@houserule/compiler";

type Rows = readonly (readonly string[])[];

export interface Grid {
  readonly caption: string | undefined;
  /** The header first. */
  readonly rows: Rows;
}

const bare = (cell: string): string => cell.replace(/^(\*+)(.*)\1$/, "$2");
const isKey = (cell: string): boolean => /^\d+(?: ?[-–] ?\d+|\+)?$/.test(cell);
/** By their least and greatest totals. */
const USUAL_DICE = new Map([
  ...[4, 6, 8, 10, 12, 20, 30, 100].map((sides) => [`1-${sides}`, `d${sides}`] as const),
  ["2-12", "2d6"],
  ["3-18", "3d6"],
  ["11-66", "d66"],
]);

export function squared(table: Grid): Grid {
  const filled = table.rows.filter((row, at) => at === 0 || row.some(Boolean));
  const width = filled.reduce((widest, { length }) => Math.max(widest, length), 0);
  const used = Array.from({ length: width }, (_, at) => at).filter((at) =>
    filled.some((row) => row[at]),
  );
  let rows: Rows = filled.map((row) => used.map((at) => row[at] ?? ""));
  let { caption } = table;
  const [top = [], next = []] = rows;
  const isTitled =
    top.length > 1 &&
    top[0] &&
    !top.slice(1).some(Boolean) &&
    next.every(Boolean) &&
    rows.length > 2;
  if (isTitled) [caption, rows] = [caption ?? bare(top[0] ?? ""), rows.slice(1)];
  const filledRows = rows.filter((row) => row.some(Boolean));
  if (filledRows.length === 2 && isAcross(filledRows)) rows = transposed(filledRows);
  // A row of numbers is no header, though Markdown makes one of the first row.
  if (rows.every(([key = ""]) => isKey(key))) rows = [used.map(() => ""), ...rows];
  const [header = [], ...body] = stacked(rows);
  return {
    caption,
    rows: withStepsFirst([withDie(header.map(bare), body), ...numbered(header, body)]),
  };
}

/** Rows that Word numbers by itself have no numbers in their text. */
function numbered([first = ""]: readonly string[], body: Rows): Rows {
  const isUnnumbered = /^1?d\d+$/i.test(bare(first)) && body.every(([key]) => !key);
  return isUnnumbered ? body.map((row, at) => row.with(0, `${at + 1}`)) : body;
}

/** A short table may run across the page, with its keys in the first row. */
function isAcross([keys = [], results = []]: Rows): boolean {
  return keys.length > 2 && keys.slice(1).every(isKey) && !results.every(isKey);
}

function transposed(rows: Rows): Rows {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));
}

/** Of `XP | Level`, it is the levels that have a row for each number, and so can be keys. */
function withStepsFirst(rows: Rows): Rows {
  const [header = [], ...body] = rows;
  const counts = (column: number) => body.every((row, at) => row[column] === `${at + 1}`);
  const column = header.findIndex((_, at) => counts(at));
  const isThresholds = body.length > 2 && body.every(([first = ""]) => /^\d[\d,. ]*$/.test(first));
  if (column < 1 || !isThresholds || /d[\d%]/i.test(header[0] ?? "")) return rows;
  return rows.map((row) => [row[column] ?? "", ...row.toSpliced(column, 1)]);
}

/** Long tables are set as blocks side by side, under the same headers or under none. */
function stacked([header = [], ...body]: Rows): Rows {
  const isKeyed = (column: number) =>
    body.every((row) => isBlank(row[column] ?? "") || isKey(row[column] ?? ""));
  const isUnheaded = !header.some(Boolean);
  const width = header.findIndex(
    (text, at) => at > 0 && (isUnheaded ? isKeyed(0) && isKeyed(at) && at > 1 : text === header[0]),
  );
  const repeats = header.every(
    (text, at) => text === header[at % width] && (!isUnheaded || at % width > 0 || isKeyed(at)),
  );
  if (width < 1 || header.length % width !== 0 || !repeats) return [header, ...body];
  const blocks = Array.from({ length: header.length / width }, (_, block) =>
    body.map((row) => row.slice(block * width, (block + 1) * width)),
  );
  return [header.slice(0, width), ...blocks.flat().filter((row) => !row.every(isBlank))];
}

/** Rows that are numbered from 1 to 20 under no header are those of a d20. */
function withDie(header: readonly string[], body: Rows): readonly string[] {
  const keys = body.map(([key = ""]) => key);
  if (header[0] || keys.length === 0 || !keys.every(isKey)) return header;
  const numbers = keys.flatMap((key) => key.match(/\d+/g) ?? []).map(Number);
  const ends = [Math.min, Math.max].map((end) => numbers.reduce((a, b) => end(a, b)));
  const die = USUAL_DICE.get(ends.join("-")) ?? "key";
  return [die, ...header.slice(1).map((text) => text || (header.length === 2 ? "result" : ""))];
}
