import { padded } from "@houserule/text";
import { cellsOf, isRule } from "../1-parse/lines/grids.ts";
import type { Line } from "../1-parse/text/layout.ts";
import { type Range, scanStretch, trimmed } from "../1-parse/text/scanner.ts";
import { commonWidth } from "./draft.ts";
import { type Marked, printTokens } from "./spacing.ts";

const WIDEST_CELL = 160;

interface Row {
  /** `new ` or `remove `, or nothing. */
  readonly edit: string;
  /** Absent in a row of dashes. */
  readonly cells: readonly string[] | undefined;
}

/** Each row among the lines of a block, with its bars under those of the others. */
export function printRows(source: Marked, lines: readonly Line[]): Map<Line, string> {
  const { file, text } = source;
  const printCell = (cell: Range): string => {
    const { start, end } = trimmed(text, cell.start, cell.end);
    const isFormula = start < end && text[start] === "=";
    return isFormula
      ? printTokens(source, scanStretch(source, start, end))
      : file.text.slice(start, end);
  };
  const rows = new Map<Line, Row>();
  const columns: string[][] = [];
  for (const line of lines.filter(({ kind }) => kind === "row")) {
    const first = line.tokens[0];
    const edit = first?.kind === "word" ? `${file.text.slice(first.start, first.end)} ` : "";
    const cells = isRule(text.slice(line.start, line.end))
      ? undefined
      : cellsOf(line).map(printCell);
    rows.set(line, { edit, cells });
    cells?.forEach((cell, index) => {
      columns[index] ??= [];
      columns[index].push(cell);
    });
  }
  const widths = columns.map((column) => commonWidth(column, WIDEST_CELL));
  const margin = commonWidth(
    [...rows.values()].map(({ edit }) => edit),
    WIDEST_CELL,
  );
  const rule = widths.map((width) => "-".repeat(width + 2)).join("|") || "---";
  const print = ({ edit, cells }: Row): string => {
    const inside = cells?.map((cell, index) => ` ${padded(cell, widths[index] ?? 0)} `).join("|");
    return `${padded(edit, margin)}|${inside ?? rule}|`;
  };
  return new Map([...rows].map(([line, row]) => [line, print(row)]));
}
