import { CsvError, parse } from "#csv";
import { PackError } from "./loaded-pack.ts";

/** Where two fit equally well, the one that is rarer in ordinary text is meant. */
const separators = ["\t", ";", ",", "|"];

const sampledRows = 200;

function rowsOf(text: string, delimiter: string, to = -1): string[][] {
  return parse(text, {
    delimiter,
    to,
    record_delimiter: ["\r\n", "\n", "\r"],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  });
}

/** How many rows a separator splits, and then how many of those it splits alike. */
function fitOf(text: string, separator: string): number {
  const rowsByWidth = new Map<number, number>();
  try {
    for (const { length } of rowsOf(text, separator, sampledRows)) {
      if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    }
  } catch {
    return text.includes(separator) ? 0.5 : 0;
  }
  const counts = [...rowsByWidth.values()];
  return counts.reduce((total, count) => total + count, 0) + Math.max(0, ...counts);
}

export function readDelimited(path: string, text: string): { rows: string[][]; separator: string } {
  const fits = separators.map((separator) => fitOf(text, separator));
  const separator = separators[fits.indexOf(Math.max(...fits))] ?? ",";
  try {
    return { rows: rowsOf(text, separator), separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new PackError(
      `In "${path}", a quotation mark in row ${Number(error.records) + 1}, column ${Number(error.column) + 1}, is never closed.`,
      "Close it, or save the file again from the spreadsheet program.",
    );
  }
}
