import { columnWidths, padded, widthOf } from "@houserule/text";
import { colours } from "./output.ts";

const PAGE_WIDTH = 100;

export function pageWidth(): number {
  return Math.min(process.stdout.columns || PAGE_WIDTH, PAGE_WIDTH);
}

/** Breaks text between words. Each line of it is a paragraph. */
export function wrap(text: string, indent = "", width = pageWidth()): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line !== "" && widthOf(`${indent}${line} ${word}`) > width) {
        lines.push(indent + line);
        line = word;
      } else line = line === "" ? word : `${line} ${word}`;
    }
    return [...lines, (indent + line).trimEnd()];
  });
}

export function columns(rows: readonly (readonly string[])[], indent = ""): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) =>
    (indent + row.map((cell, column) => padded(cell, widths[column] ?? 0)).join("  ")).trimEnd(),
  );
}

/** Short lines in as many columns as the page holds, to be read downwards. */
export function sideBySide(lines: readonly string[]): string[] {
  const [width = 0] = columnWidths(lines.map((line) => [line]));
  const height = Math.ceil(lines.length / Math.max(1, Math.floor(pageWidth() / (width + 2))));
  return columns(
    Array.from({ length: height }, (_, row) => lines.filter((_, at) => at % height === row)),
  );
}

/** How many of the leading columns fit across the terminal; all of them in a pipe. */
export function fittingColumns(rows: readonly (readonly string[])[]): number {
  let room = (process.stdout.columns || Number.POSITIVE_INFINITY) + 2;
  return Math.max(1, columnWidths(rows).filter((width) => (room -= width + 2) >= 0).length);
}

/** Names on the left, and values that wrap on the right. */
export function definitions(pairs: readonly (readonly [string, string])[]): string[] {
  const [width = 0] = columnWidths(pairs);
  const margin = " ".repeat(width + 4);
  return pairs.flatMap(([name, value]) => {
    const [first = "", ...rest] = wrap(value, margin);
    return [`  ${colours.dim(padded(name, width))}  ${first.trimStart()}`.trimEnd(), ...rest];
  });
}

/** Nothing where there are no lines. */
export function titled(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [colours.bold(title), ...lines] : [];
}

/** Those blocks that have any lines, with an empty line between each two. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string[] {
  return spaced(blocks);
}

/** The same, for any number of blocks. */
export function spaced(blocks: readonly (readonly string[])[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, at) => (at ? ["", ...block] : block));
}
