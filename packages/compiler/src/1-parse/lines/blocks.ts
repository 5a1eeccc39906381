/** What all blocks share: prose, other names, faults of indentation, and recovery line by line. */
import { oneLine } from "@houserule/text";
import { compact, NONE, pushAll } from "../../collections.ts";
import { Cursor, type Parsed } from "../cursor.ts";
import { readParts } from "../formula/literals.ts";
import type { Grammar } from "../grammar/declarations.ts";
import { DEEPEST } from "../limits.ts";
import type { Reader } from "../reader.ts";
import type { Described, Heading, Name, Prose, Text } from "../syntax.ts";
import { type Line, letGo } from "../text/layout.ts";
import { trimmed } from "../text/scanner.ts";

const NO_NOTES: Described = { prose: NONE, aliases: NONE };

export function newNotes(): { prose: Text[]; aliases: Name[] } {
  return { prose: [], aliases: [] };
}

/** Once all are gathered. */
export function kept({ prose, aliases }: Described): Described {
  return { prose: compact(prose), aliases: compact(aliases) };
}

/** Where the prose and the other names among some lines go. Not every block can have other names. */
interface NoteTaker {
  readonly prose: { push(text: Text): unknown };
  readonly aliases?: Name[];
}

/** What a line stands in. */
export interface Place {
  readonly notes: NoteTaker;
  /** In an entry a colon gives a field's value; elsewhere, its type. */
  readonly isEntry?: boolean;
  readonly isChange?: boolean;
  /** After `remove`, a line needs nothing under it. */
  readonly isRemoval?: boolean;
  readonly isExample?: boolean;
  /** How many branches are passed over on the way to this line. */
  readonly branchesAbove?: number;
}

/** Alters the place for the rest of a line, and for those under it. */
export function standIn(place: Partial<Place>): (cursor: Cursor) => void {
  return (cursor) => (cursor.place = { ...cursor.place, ...place });
}

export function cursorOn(reader: Reader, line: Line, place: Place): Cursor {
  const cursor = new Cursor(reader, line, line.tokens);
  cursor.under = line.children;
  cursor.place = place;
  return cursor;
}

/** Reports a fault in the line's indentation, and says whether it can still be read. */
export function isReadable(reader: Reader, line: Line): boolean {
  if (line.fault === "uneven") reader.report("uneven-indentation", line, {});
  if (line.fault === "too deep") reader.report("nested-too-deep", line, { limit: DEEPEST });
  return line.fault !== "too deep";
}

/** If `read` refuses, that is reported, and the rest of the line is passed over. */
export function abandoning<T>(cursor: Cursor, read: () => T): T | undefined {
  const result = cursor.reader.attempt(read);
  if (result === undefined) cursor.abandon();
  return result;
}

/** If the line is refused, `salvage` starts on it afresh, and makes what it can of it. */
export function readLine<Rule extends keyof Grammar>(
  cursor: Cursor,
  rule: Rule,
  salvage: (cursor: Cursor) => Parsed<Rule>,
): Parsed<Rule> {
  const { index, place } = cursor;
  const result = abandoning(cursor, () => cursor.parse(rule));
  return result ?? salvage(Object.assign(cursor, { index, place }));
}

/** A line that takes nothing under it, and of which nothing is kept if it is refused. */
export function readLeaf<Rule extends keyof Grammar>(
  cursor: Cursor,
  rule: Rule,
): Parsed<Rule> | undefined {
  const read = abandoning(cursor, () => cursor.parse(rule));
  reportIndented(cursor.reader, cursor.under[0]);
  return read;
}

export function readHeading(reader: Reader, line: Line): Heading {
  const written = reader.file.text.slice(line.start, line.end);
  const title = written.replace(/^#+/, "");
  reader.mark("heading", line.start, line.end);
  reportIndented(reader, line.children[0]);
  const span = reader.span(line.start, line.end);
  const level = written.length - title.length;
  return { is: "heading", span, level, title: oneLine(title) };
}

/** A heading inside a declaration has no place in the book's outline, so it is prose there. */
export function readProse(reader: Reader, line: Line): Text {
  const span = reader.span(line.start, line.end);
  if (line.kind === "heading")
    return { is: "text", span, parts: [readHeading(reader, line).title] };
  const inner = trimmed(reader.text, reader.text.indexOf(">", line.start) + 1, line.end);
  const parts = reader.attempt(() => readParts(reader, line, inner, "prose"));
  reportIndented(reader, line.children[0]);
  return { is: "text", span, parts: parts ?? [{ is: "broken", span }] };
}

/** Prose that stands among other lines, and describes none of them. */
export function asLine(text: Text): Prose {
  return { is: "prose", span: text.span, text };
}

export function isProse({ kind }: Line): boolean {
  return kind === "prose" || kind === "heading";
}

function isAliases({ tokens }: Line): boolean {
  const at = tokens[0]?.key === "new" ? 1 : 0;
  return tokens[at]?.key === "also" && tokens[at + 1]?.key === "called";
}

/** Hands `visit` each line that is more than a note. Only a table's lines may be rows. */
export function eachLine(
  reader: Reader,
  lines: readonly Line[],
  place: Place,
  visit: (line: Cursor) => void,
  visitRow?: (line: Line) => void,
): void {
  const { notes } = place;
  let previous: Line | undefined;
  for (const line of lines) {
    if (!isReadable(reader, line)) continue;
    if (isProse(line)) notes.prose.push(readProse(reader, line));
    else if (line.kind === "row" && visitRow !== undefined) visitRow(line);
    else if (line.kind === "row") reportStrayRow(reader, line, previous);
    else if (!isAliases(line)) visit(cursorOn(reader, line, place));
    else if (notes.aliases === undefined) reader.report("nothing-to-call", line, {});
    else pushAll(notes.aliases, readLeaf(cursorOn(reader, line, place), "aliases")?.names ?? NONE);
    letGo(line);
    previous = line;
  }
}

export function reportStrayRow(reader: Reader, row: Line, previous: Line | undefined): void {
  if (previous?.kind !== "row") reader.report("row-outside-table", row, {});
}

const CONTINUATIONS = new Set("+ - * / and or then else where sorted per".split(" "));

export function reportIndented(
  reader: Reader,
  line: Pick<Line, "tokens" | "start" | "end"> | undefined,
): void {
  if (line === undefined) return;
  const continues = CONTINUATIONS.has(line.tokens[0]?.key ?? "");
  reader.report("needless-indentation", line, { continues });
}

/** Reads what stands under a line that takes nothing but notes. */
function readNotes<N extends NoteTaker>({ reader, under, isAbandoned }: Cursor, notes: N): N {
  if (under.length === 0) return notes;
  let first: Cursor | undefined;
  // Lines under a broken formula are most likely the rest of it.
  eachLine(
    reader,
    isAbandoned ? under.filter(isProse) : under,
    { notes },
    (line) => (first ??= line),
  );
  reportIndented(reader, first && { ...first.line, tokens: first.tokens });
  return notes;
}

export function readOwnNotes(cursor: Cursor): Described {
  return cursor.under.length === 0 ? NO_NOTES : kept(readNotes(cursor, newNotes()));
}

export function readRemarks(cursor: Cursor): void {
  readNotes(cursor, { prose: cursor.place.notes.prose });
}

/** A line that only introduces others does nothing without them. */
export function expectLines({ reader, line, under, place }: Cursor): void {
  if (under.length > 0 || place.isRemoval) return;
  const isReported = (reader.diagnostics.at(-1)?.span.start ?? -1) >= line.start;
  if (!isReported) reader.report("nothing-under", line, {});
}

/** Something after a good opening is reported, but is no reason to lose the lines under it. */
export function finishLeniently(cursor: Cursor): void {
  if (!cursor.done) abandoning(cursor, () => cursor.finish());
}
