import { groupBy } from "@houserule/text";
import { CsvError, parse } from "#csv";
import { PackError } from "./loaded-pack.ts";

/** Where two fit equally well, the one that is rarer in ordinary text is meant. */
const separators = ["\t", ";", ",", "|"];

const sampleLength = 64 * 1024;

const quotedCell = /(?<=^|[\t;,|] ?)"[^"]*(?:""[^"]*)*"/gm;

/** How many lines a separator splits, and then how many of those it splits alike. */
function fitOf(lines: readonly string[], separator: string): number {
  const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
  const alike = [...groupBy(widths, (width) => width).values()];
  return widths.length + Math.max(0, ...alike.map(({ length }) => length));
}

/** The parsers' own guesses are misled by titles and by decimal commas. */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, sampleLength)
    .replace(quotedCell, "")
    .split(/[\r\n]/);
  const fits = separators.map((separator) => fitOf(lines, separator));
  const best = Math.max(...fits);
  return (best > 0 && separators[fits.indexOf(best)]) || ",";
}

export function readDelimited(
  path: string,
  saved: string,
): { rows: string[][]; separator: string } {
  // Copied from a chat or a README, it may still be in its fence.
  const text = saved.replace(/^```\w*(?=[\r\n])([\s\S]*[\r\n])```\s*$/, "$1");
  const separator = separatorOf(text);
  try {
    const rows = parse(text, {
      delimiter: separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
    });
    return { rows, separator };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new PackError(
      `In "${path}", a quotation mark in row ${Number(error.records) + 1}, column ${Number(error.column) + 1}, is never closed.`,
      "Close it, or save the file again from the spreadsheet program.",
    );
  }
}
