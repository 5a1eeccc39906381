/** A line that could not be placed may have declared anything that it spells. */
import { nameKey } from "../1-parse/index.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Span } from "../source.ts";

/** These lose a line and those under it. */
const LOSING = new Set([
  "unknown-line",
  "missing-colon",
  "missing-do",
  "change-without-verb",
  "statement-outside-action",
  "uneven-indentation",
  "not-a-row",
]);
/** These are reported once for a run of lines. */
const LOSING_NEIGHBOURS = new Set(["needless-indentation", "row-outside-table"]);

const LONGEST_NAME = 6;
const WORDS_A_LINE = 12;

/** The line that a span starts on, and those under it or, with `andBeside`, level with it. */
export function* blockAt({ file: { text }, start }: Span, andBeside = false): Generator<string> {
  const lines = /^([^\S\r\n]*)(\S.*)/gm;
  lines.lastIndex = text.lastIndexOf("\n", start) + 1;
  let first: string | undefined;
  let depth = 0;
  for (const [, indent = "", line = ""] of text.matchAll(lines)) {
    const isBeside = andBeside && indent.length === depth && (depth > 0 || line[0] === "|");
    if (first !== undefined && indent.length <= depth && !isBeside) return;
    if (first === undefined) [first, depth] = [line, indent.length];
    yield line;
  }
}

export function linesLostTo({ code, span }: Diagnostic): Iterable<string> {
  const losesNeighbours = LOSING_NEIGHBOURS.has(code);
  return losesNeighbours || LOSING.has(code) ? blockAt(span, losesNeighbours) : [];
}

/** The key of every run of words that stands before the line's formula, if it has one. */
export function keysIn(line: string): string[] {
  const [head = ""] = line.slice(0, 200).split("=");
  const words = nameKey(head)
    .split(/[\s:|,()[\]]+/)
    .slice(0, WORDS_A_LINE);
  return words.flatMap((_, from) =>
    words
      .slice(from, from + LONGEST_NAME)
      .map((_, more) => words.slice(from, from + more + 1).join(" ")),
  );
}
