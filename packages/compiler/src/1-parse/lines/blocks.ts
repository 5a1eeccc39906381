/** What all blocks share: prose, other names, faults of indentation, and recovery line by line. */
import { Cursor } from "../cursor.ts";
import { readParts } from "../formula/literals.ts";
import { DEEPEST, MOST_TOKENS } from "../limits.ts";
import { readVerbatim } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { Heading, Name, Prose, Text } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { trimmed } from "../text/scanner.ts";

/** Gathers what describes a declaration or member. */
export interface Notes {
  readonly prose: Text[];
  readonly aliases: Name[];
}

export function newNotes(): Notes {
  return { prose: [], aliases: [] };
}

export function cursorOn(reader: Reader, line: Line): Cursor {
  return new Cursor(reader, line.tokens, line);
}

/** Reports a fault in the line's indentation, and says whether it can still be read. */
export function isReadable(reader: Reader, line: Line): boolean {
  if (line.fault === "uneven") reader.report("uneven-indentation", line, {});
  if (line.fault === "too deep") reader.report("nested-too-deep", line, { limit: DEEPEST });
  if (line.fault === "too long")
    reader.report("chain-too-long", line, { limit: MOST_TOKENS, of: "line" });
  return line.fault === undefined || line.fault === "uneven";
}

/** Reads one line. If it is refused, `recover` makes what it can of it and of the lines under it. */
export function recovering<T>(cursor: Cursor, read: () => T, recover: () => T): T {
  const result = cursor.reader.attempt(read);
  if (result !== undefined) return result;
  cursor.abandon();
  return recover();
}

export function readHeading(reader: Reader, line: Line): Heading {
  const written = reader.file.text.slice(line.start, line.end);
  const title = written.replace(/^#+/, "");
  reader.mark("heading", line.start, line.end);
  reportIndented(reader, line.children[0]);
  const span = reader.span(line.start, line.end);
  const level = written.length - title.length;
  return { is: "heading", span, level, title: title.trim().replace(/\s+/g, " ") };
}

/** A heading inside a declaration has no place in the book's outline, so it is prose there. */
export function readProse(reader: Reader, line: Line): Prose {
  const span = reader.span(line.start, line.end);
  if (line.kind === "heading") {
    const { title } = readHeading(reader, line);
    return { is: "prose", span, text: { is: "text", span, parts: [title] } };
  }
  const inner = trimmed(reader.text, line.start + 1, line.end);
  const parts = reader.attempt(() => readParts(reader, line, inner, "prose"));
  reportIndented(reader, line.children[0]);
  return {
    is: "prose",
    span,
    text: { is: "text", span, parts: parts ?? [{ is: "broken", span }] },
  };
}

export function isProse({ kind }: Line): boolean {
  return kind === "prose" || kind === "heading";
}

function isAliases({ tokens }: Line): boolean {
  const at = tokens[0]?.key === "new" ? 1 : 0;
  return tokens[at]?.key === "also" && tokens[at + 1]?.key === "called";
}

function readAliases(reader: Reader, line: Line, aliases: Name[]): void {
  const cursor = cursorOn(reader, line);
  reader.attempt(() => {
    cursor.accept("new");
    cursor.expect("also called");
    cursor.expect(":", "also called: NAME, NAME");
    cursor.list(() => aliases.push(readVerbatim(cursor, [","]).name));
  });
  reportIndented(reader, line.children[0]);
}

/** Where the prose and the other names among some lines go. Not every block can have other names. */
export interface NoteTaker {
  readonly prose: { push(text: Text): unknown };
  readonly aliases?: Name[];
}

/** Hands `visit` each line that is more than a note. Only a table's lines may be rows. */
export function eachLine(
  reader: Reader,
  lines: readonly Line[],
  notes: NoteTaker,
  visit: (line: Line) => void,
  visitRow?: (line: Line) => void,
): void {
  let previous: Line | undefined;
  for (const line of lines) {
    if (!isReadable(reader, line)) continue;
    if (isProse(line)) notes.prose.push(readProse(reader, line).text);
    else if (line.kind === "row" && visitRow !== undefined) visitRow(line);
    else if (line.kind === "row") reportStrayRow(reader, line, previous);
    else if (!isAliases(line)) visit(line);
    else if (notes.aliases !== undefined) readAliases(reader, line, notes.aliases);
    else reader.report("nothing-to-call", line, {});
    previous = line;
  }
}

export function reportStrayRow(reader: Reader, row: Line, previous: Line | undefined): void {
  if (previous?.kind !== "row") reader.report("row-outside-table", row, {});
}

const CONTINUATIONS = new Set("+ - * / and or then else where sorted per".split(" "));

export function reportIndented(reader: Reader, line: Line | undefined): void {
  if (line === undefined) return;
  const continues = CONTINUATIONS.has(line.tokens[0]?.key ?? "");
  reader.report("needless-indentation", line, { continues });
}

/** Reads what stands under a line that takes nothing but notes. */
export function readNotes<N extends NoteTaker>(
  reader: Reader,
  lines: readonly Line[],
  notes: N,
): N {
  if (lines.length === 0) return notes;
  let first: Line | undefined;
  eachLine(reader, lines, notes, (line) => {
    first ??= line;
  });
  reportIndented(reader, first);
  return notes;
}

/** A line that only introduces others does nothing without them. */
export function expectLines(reader: Reader, line: Line, lines: readonly Line[]): void {
  const isReported = (reader.diagnostics.at(-1)?.span.start ?? -1) >= line.start;
  if (lines.length === 0 && !isReported) reader.report("nothing-under", line, {});
}

/** Something after a good name is reported, but is no reason to lose the whole declaration. */
export function finishHeader(cursor: Cursor): void {
  if (cursor.done) return;
  cursor.reader.attempt(() => cursor.finish());
  cursor.abandon();
}
