/** The ways in which a name is written: as words, in square brackets, with a hole, or verbatim. */
import type { Span } from "../source.ts";
import type { Cursor } from "./cursor.ts";
import { readHole } from "./formula/literals.ts";
import type { Role } from "./marks.ts";
import type { Reader } from "./reader.ts";
import { refuseUnclosed } from "./slips.ts";
import type { Formula, Name } from "./syntax.ts";
import { pastPartner, type Range, trimmed } from "./text/scanner.ts";
import { nameKey, nameText } from "./text/typography.ts";
import { constantNamed, endsName, mayBeginName, reservedAmong } from "./text/words.ts";

export interface QualifiedName {
  readonly name: Name;
  readonly kind?: Name;
  /** With a kind: all of it, in its brackets. */
  readonly span?: Span;
}

/** The name that `range` spells; `span` also covers its brackets, if it has any. */
export function nameAt(reader: Reader, range: Range, span?: Span): Name {
  const typed = reader.words(range);
  const { text, key } = reader.spellings.get(typed) ?? spell(reader, typed);
  const whole = span ?? reader.span(range.start, range.end);
  if (text === "") reader.refuse("missing-name", whole, {});
  return { text, key, span: whole };
}

function spell({ spellings }: Reader, typed: string): Pick<Name, "text" | "key"> {
  const text = nameText(typed);
  const spelling = { text, key: nameKey(text) };
  spellings.set(typed, spelling);
  return spelling;
}

function withHole(reader: Reader, name: Name, range: Range, braces: Range, hole: Formula): Name {
  const before = nameText(reader.wording.slice(range.start, braces.start));
  const after = nameText(reader.wording.slice(braces.end, range.end));
  if (after.includes("{")) reader.refuse("second-hole", name.span, {});
  return { ...name, pattern: { before, hole, after } };
}

function seesBrackets(cursor: Cursor, ahead = 0): boolean {
  return cursor.token(ahead)?.kind === "bracketed" || cursor.key(ahead) === "[";
}

function lengthOfBrackets(cursor: Cursor, ahead = 0): number {
  const opener = cursor.token(ahead);
  if (opener === undefined || opener.kind === "bracketed") return 1;
  return (cursor.distancePastBrackets(ahead) ?? refuseUnclosed(cursor, opener)) - ahead;
}

/** `[Ball and chain]` and `[base {attribute}]`; where a kind may be named, `[Spell: Charm]`. */
function readBracketed(cursor: Cursor, role: Role, mayHaveKind: boolean): QualifiedName {
  const { reader } = cursor;
  const length = lengthOfBrackets(cursor);
  const span = cursor.spanOf(length);
  cursor.index += length;
  const inner = { start: span.start + 1, end: span.end - 1 };
  const written = reader.slice(inner);
  const brace = written.indexOf("{");
  const holeEnd = brace < 0 ? undefined : pastPartner(reader, inner.start + brace, inner.end);
  if (holeEnd !== undefined) {
    const braces = { start: inner.start + brace, end: holeEnd };
    reader.mark(role, span.start, braces.start);
    const hole = readHole(reader, braces);
    reader.mark(role, braces.end, span.end);
    return { name: withHole(reader, nameAt(reader, inner, span), inner, braces, hole) };
  }
  reader.mark(role, span.start, span.end);
  const colon = mayHaveKind ? written.indexOf(":") : -1;
  if (colon <= 0) return { name: nameAt(reader, inner, span) };
  return {
    span,
    kind: nameAt(reader, trimmed(reader.text, inner.start, inner.start + colon)),
    name: nameAt(reader, trimmed(reader.text, inner.start + colon + 1, inner.end)),
  };
}

/** The next `length` tokens, which are words around at most one hole. */
function readWords(cursor: Cursor, length: number, role: Role): Name {
  const { reader } = cursor;
  let brace = 0;
  while (brace < length && cursor.key(brace) !== "{") brace++;
  if (brace === length) return takeName(cursor, length, role);
  const end = cursor.index + length;
  const span = cursor.spanOf(length);
  cursor.take(role, brace);
  const holeLength = lengthOfBrackets(cursor);
  const braces = cursor.spanOf(holeLength);
  cursor.take("punctuation");
  const hole = cursor.split(holeLength - 2).parse("wholeFormula");
  cursor.expect("}");
  cursor.take(role, end - cursor.index);
  return withHole(reader, nameAt(reader, span, span), span, braces, hole);
}

function takeName(cursor: Cursor, length: number, role: Role): Name {
  const span = cursor.take(role, length);
  return nameAt(cursor.reader, span, span);
}

export function seesReference(cursor: Cursor): boolean {
  if (cursor.token()?.kind === "word") return mayBeginName(cursor.key(), cursor.key(1));
  return seesBrackets(cursor) || cursor.key() === "{";
}

export function readReference(cursor: Cursor): QualifiedName {
  if (!seesReference(cursor)) cursor.refuse("a value");
  if (seesBrackets(cursor)) return readBracketed(cursor, "name", true);
  return { name: readWordsInFormula(cursor, "name") };
}

/** After a number, dice or `)`, a name is a unit. */
export function seesUnit(cursor: Cursor): boolean {
  const amount = cursor.token(-1);
  if (amount?.kind !== "number" && amount?.kind !== "dice" && amount?.key !== ")") return false;
  return cursor.token()?.kind === "bracketed" || continuesName(cursor, 0);
}

export function continuesName(cursor: Cursor, ahead: number): boolean {
  const token = cursor.token(ahead);
  if (token?.kind !== "word" || endsName(token.key, cursor.key(ahead + 1))) return false;
  return cursor.until.length === 0 || !cursor.seesAny(cursor.until, ahead);
}

/** A name in a formula, which stops at an operator word or at one of the line's own keywords. */
export function readName(cursor: Cursor, role: Role): Name {
  if (seesBrackets(cursor)) return readBracketed(cursor, role, false).name;
  return seesReference(cursor) ? readWordsInFormula(cursor, role) : cursor.refuse("a name");
}

function readWordsInFormula(cursor: Cursor, role: Role): Name {
  let length = 0;
  let hasHole = false;
  for (let token = cursor.token(); token !== undefined; token = cursor.token(length)) {
    if (token.key === "{") {
      length += lengthOfBrackets(cursor, length);
      hasHole = true;
    } else if (length === 0 || continuesName(cursor, length)) length++;
    else break;
  }
  return hasHole ? readWords(cursor, length, role) : takeName(cursor, length, role);
}

/** How many tokens make up the name that a line declares. Its words may include numbers. */
export function lengthOfDeclared(cursor: Cursor, separators: readonly string[] = []): number {
  if (cursor.token()?.kind === "bracketed") return 1;
  let length = 0;
  for (let token = cursor.token(); token !== undefined; token = cursor.token(length)) {
    const hole = token.key === "{" ? cursor.distancePastBrackets(length) : undefined;
    if (hole !== undefined) length = hole;
    else if (token.kind !== "word" && (token.kind !== "number" || length === 0)) break;
    else if (length > 0 && cursor.seesAny(separators, length)) break;
    else length++;
  }
  return length;
}

/** A name outside formulas, where nothing but a sign or one of `separators` can end it. */
export function readDeclared(
  cursor: Cursor,
  separators: readonly string[] = [],
  role: Role = "declared",
): Name {
  if (seesBrackets(cursor)) return readBracketed(cursor, role, false).name;
  const length = lengthOfDeclared(cursor, separators);
  if (length === 0) cursor.refuse(role === "type" ? "a type, such as number," : "a name");
  const name = readWords(cursor, length, role);
  const constant = length === 1 ? constantNamed(name.key) : undefined;
  return constant === undefined ? name : refuseReserved(cursor.reader, name, constant);
}

/** A `let` name, loop item or parameter, which is of no use unless a formula can spell it. */
export function readLocal(cursor: Cursor, separators: readonly string[] = []): Name {
  if (seesBrackets(cursor)) return readDeclared(cursor);
  const name = readDeclared(cursor, separators);
  const word = reservedAmong(name.key.split(" "));
  return word === undefined ? name : refuseReserved(cursor.reader, name, word);
}

function refuseReserved(reader: Reader, { text, span }: Name, word: string): never {
  return reader.refuse("reserved-word", span, { name: text, word }, `[${text}]`);
}

/** Whatever stands before the first of `separators`, as after `Kind:`. It needs no brackets. */
export function readVerbatim(
  cursor: Cursor,
  separators: readonly string[] = [],
  mayHaveKind = false,
): QualifiedName {
  if (cursor.done || cursor.key() === ",") cursor.refuse("a name");
  const length = cursor.distanceTo(separators, 1);
  const kind = length === 1 ? cursor.token()?.kind : undefined;
  if (kind === "bracketed") return readBracketed(cursor, "declared", mayHaveKind);
  if (kind !== "quoted") return { name: takeName(cursor, length, "declared") };
  const span = cursor.take("text");
  return { name: nameAt(cursor.reader, { start: span.start + 1, end: span.end - 1 }, span) };
}

/** The name that a broken line seems to declare, read without a trace. */
export function guessName(
  cursor: Cursor,
  ahead: number,
  separators: string[] = [],
): Name | undefined {
  cursor.index += ahead;
  const span = cursor.spanOf(lengthOfDeclared(cursor, separators));
  const text = nameText(cursor.reader.words(span).replace(/^\[|\]$/g, ""));
  return text === "" ? undefined : { text, key: nameKey(text), span };
}
