import { addA1RangeBounds, parseA1Ref, toCol } from "@borgar/fx";
import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import type { Spreadsheet } from "@houserule/compiler";
import { UNSAVED_FORMULA } from "@houserule/compiler/source";
import { didYouMean } from "@houserule/engine/reference";
import { format, getFormatDateInfo } from "numfmt";
import { PackError } from "./loaded-pack.ts";
import { refuseLargeOfficeFile } from "./office.ts";

type Sheet = Workbook["sheets"][number];
type Side = "top" | "left" | "bottom" | "right";
type Cell = Sheet["cells"][string];

/** Counted over the rectangle that the filled cells span. */
const cellLimit = 2_000_000;
const CONDITION = /\[[<=>][^\]]*\]/;
const DAYS_FROM_1900_TO_1904 = 1462;

/** The sheet of the given name, or else all that hold anything, the hidden ones last. */
export async function readWorkbook(
  path: string,
  bytes: Uint8Array,
  name?: string,
): Promise<Spreadsheet> {
  const book = await open(path, bytes);
  const [first, ...otherSheets] = book.sheets
    .flatMap((sheet) => {
      if (name !== undefined && sheet.name.toLowerCase() !== name.toLowerCase()) return [];
      const rows = rowsOf(path, sheet, book);
      const isHidden = Boolean(sheet.hidden);
      return name || rows.length > 0 ? { path, sheet: sheet.name, rows, isHidden } : [];
    })
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  if (first) return { ...first, otherSheets };
  if (name === undefined) return { path, rows: [] };
  const names = book.sheets.flatMap((sheet) => sheet.name);
  throw new PackError(`"${path}" has no sheet called "${name}".`, didYouMean(name, names));
}

async function open(path: string, bytes: Uint8Array): Promise<Workbook> {
  try {
    refuseLargeOfficeFile(path, bytes, "Save the sheets that the rules read as CSV.");
    const settings = { cellFormulas: true, skipMerged: false, imageCallback: () => "" };
    return await convertBinary(new Uint8Array(bytes).buffer, path, settings);
  } catch (thrown) {
    throw thrown instanceof PackError ? thrown : unreadable(path);
  }
}

function unreadable(path: string): PackError {
  return new PackError(
    `"${path}" cannot be read as an Excel workbook.`,
    "Save it again as XLSX without a password, or as CSV.",
  );
}

function rowsOf(path: string, sheet: Sheet, book: Workbook): string[][] {
  const texts: string[][] = [];
  const filledColumns = new Set<number>();
  for (const [address, cell] of Object.entries(sheet.cells)) {
    const text = textOf(cell, book);
    if (text === "") continue;
    const { top, left } = boundsOf(path, address);
    (texts[top] ??= [])[left] = text;
    filledColumns.add(left);
  }
  const width = Math.max(-1, ...filledColumns) + 1;
  if (texts.length * width > cellLimit) {
    const corner = `${toCol(width - 1)}${texts.length}`;
    throw new PackError(`"${path}" reaches to ${corner}, past the limit of 2 million cells.`);
  }
  const rows = Array.from(texts, (row) =>
    Array.from({ length: width }, (_, at) => row?.[at] ?? ""),
  );

  const merges = (sheet.merges ?? []).map((merged) => boundsOf(path, merged));
  for (const { top, left, bottom, right } of merges) {
    const text = texts[top]?.[left] ?? "";
    // A title or heading that is spread over its row stays one cell.
    const isAlone = texts[top]?.filter(Boolean).length === 1;
    for (const row of rows.slice(top, bottom + 1)) {
      for (let column = left; column <= Math.min(right, width - 1); column++) {
        if (column === left || (!isAlone && filledColumns.has(column))) row[column] = text;
      }
    }
  }
  const first = texts.findIndex((row) => row?.filter(Boolean).length > 1);
  const inFirst = merges.filter(({ top }) => top === first);
  if (inFirst.some(({ left, right }) => right > left))
    joinTiers(rows.slice(first, Math.max(...inFirst.map(({ bottom }) => bottom)) + 1));
  return rows;
}

/** In a header such as `Range` over `Short` and `Long`, the lowest word of each column heads it. */
function joinTiers([upper, lower, ...rest]: string[][]): void {
  if (!upper || !lower) return;
  for (const [column, text] of upper.entries()) lower[column] ||= text;
  upper.fill("");
  joinTiers([lower, ...rest]);
}

/** Of a cell such as `B2`, or a range such as `B2:C3`. */
function boundsOf(path: string, address: string): Record<Side, number> {
  const parsed = parseA1Ref(address, { allowNamed: false });
  if (parsed && "range" in parsed) return addA1RangeBounds(parsed.range) as Record<Side, number>;
  throw unreadable(path);
}

/** As a CSV would have it, but with no digit rounded away and no mark between thousands. */
function textOf({ v: value, f: formula, s: style = 0 }: Cell, book: Workbook): string {
  if (value === undefined || value === null) return formula === undefined ? "" : UNSAVED_FORMULA;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return value;
  const pattern = book.styles?.[style]?.numberFormat;
  if (pattern === undefined) return digitsOf(value);
  const { type } = getFormatDateInfo(pattern);
  if (type === "none") return withWordsOf(pattern, value);
  if (type === "time") return format(pattern, value);
  const shift = book.calculationProperties?.epoch === 1904 ? DAYS_FROM_1900_TO_1904 : 0;
  return format("yyyy-mm-dd", value + shift);
}

/** Excel shows 15 digits; the rest are the residue of binary fractions. */
function digitsOf(value: number): string {
  return String(Number(value.toPrecision(15)));
}

/** A cell that shows `1/3` is a third, and one that only rounds to it is not. */
function fractionOf(value: number): string {
  const text = format("????/????", value).replaceAll(" ", "");
  const [above = 0, below = 1] = text.split("/").map(Number);
  return below > 1 && digitsOf(above / below) === digitsOf(value) ? text : digitsOf(value);
}

/** The part of a format that names the unit: the first, unless conditions choose among them. */
function sectionOf(pattern: string, value: number): string[] {
  const sections = pattern.match(/(?:"[^"]*"|[\\_*].|[^;])+/g) ?? [];
  const shows = (section: string) =>
    format(section.replace(CONDITION, ""), value) === format(pattern, value);
  const section = (CONDITION.test(pattern) && sections.find(shows)) || sections[0];
  return section?.match(/"[^"]*"|\[[^\]]*\]|[\\_*].|./g) ?? [];
}

/** The formats `0%` and `0" gp"` change what a number means. A currency sign is left to the field. */
function withWordsOf(pattern: string, value: number): string {
  const pieces = sectionOf(pattern, value);
  const bare = pieces.filter((piece) => !/^["[\\_*]/.test(piece)).join("");
  if (bare.includes("%")) return `${digitsOf(value * 100)}%`;
  if (pieces.some((piece) => /^(?:" ?%"|\\%)$/.test(piece))) return `${digitsOf(value)}%`;
  // The `k` of `0.0,"k"` goes with a thousandth of the number.
  if (/[0#?],(?![0#?])/.test(bare)) return digitsOf(value);
  // `"Yes";;"No"` shows words in its place.
  if (!/[0#?@]|general/i.test(bare)) return format(pattern, value) || digitsOf(value);
  const digits = pieces.findIndex((piece) => /^[0#?]$/.test(piece));
  const [before, after] = [pieces.slice(0, Math.max(0, digits)), pieces.slice(digits + 1)].map(
    (side) => {
      const words = side
        .map((piece) => /^"(.*)"$|^\\(.)$/.exec(piece)?.slice(1).join("") ?? "")
        .join("");
      return /\p{L}/u.test(words) && !/\p{Sc}/u.test(words) ? words.trim() : "";
    },
  );
  const gap = after && !/^d\d/.test(after) ? " " : "";
  const figure = /[0#?]\/[\d#?]/.test(pieces.join("")) ? fractionOf(value) : digitsOf(value);
  return `${before}${figure}${gap}${after}`;
}
