/** Refuses a line that opens with no known word, saying what was probably meant. */
import { nearest } from "../../diagnostics/nearest.ts";
import type { Cursor } from "../cursor.ts";
import type { Line } from "../text/layout.ts";
import type { Token } from "../text/scanner.ts";
import {
  BLOCK_WORDS,
  CONTROL_WORDS,
  DECLARING_WORDS,
  EXAMPLE_WORDS,
  LINE_WORDS,
  OTHER_WORDS,
  STATEMENT_WORDS,
} from "./openings.ts";

export function refuseOpening(
  cursor: Cursor,
  place: "file" | "kind" | "entry" | "action",
  meant: string | undefined,
): never {
  const { reader } = cursor;
  const first = cursor.spanOf(1);
  const fix = meant === undefined ? undefined : reader.fix(first, meant);
  return reader.refuse("unknown-line", first, { word: reader.slice(first), place, meant }, fix);
}

/** Refuses the line for lack of a colon after its next `count` tokens. */
function refuseColonless(cursor: Cursor, count: number): never {
  const { reader } = cursor;
  const line = cursor.rest();
  const { end } = cursor.spanOf(count);
  const meant = `${reader.text.slice(line.start, end)}:${reader.text.slice(end, line.end)}`;
  return reader.refuse("missing-colon", line, { meant }, reader.fix(line, meant));
}

export function refuseDeclaration(cursor: Cursor, line: Line): never {
  if (cursor.done) cursor.refuse("what to change");
  const meant = nearest(cursor.key(), [...DECLARING_WORDS, ...OTHER_WORDS], String);
  const givesValues = line.children[0]?.tokens.some(({ key }) => key === ":");
  if (meant === undefined && givesValues && cursor.token(1)?.kind === "word") {
    refuseColonless(cursor, 1);
  }
  return refuseOpening(cursor, "file", meant);
}

export function refuseMember(cursor: Cursor, line: Line, isEntry: boolean): never {
  const word = cursor.key();
  if (word === "if") refuseOpening(cursor, "kind", "when");
  refuseUnbracketed(cursor);
  if (STATEMENT_WORDS.includes(word) || word === "repeat") {
    cursor.reader.refuse("statement-outside-action", cursor.spanOf(1), { word });
  }
  let words = 0;
  while (cursor.token(words)?.kind === "word") words++;
  const kind = words > 0 ? cursor.token(words)?.kind : undefined;
  const guardsLines = line.children.length > 0 || cursor.seesAny(LINE_WORDS, words + 1);
  if (kind === "number" && guardsLines) refuseColonless(cursor, words + 1);
  const meant = nearest(word, [...BLOCK_WORDS, ...LINE_WORDS], String);
  if (isEntry && meant === undefined && (kind === "number" || kind === "dice")) {
    refuseColonless(cursor, words);
  }
  return refuseOpening(cursor, isEntry ? "entry" : "kind", meant);
}

/** Catches `cost (gp): number`, a field but for the signs in its name. */
function refuseUnbracketed(cursor: Cursor): void {
  const { reader } = cursor;
  const length = cursor.distanceTo([":", "="]);
  if (length === 0 || cursor.token(length + 1) === undefined) return;
  const span = cursor.spanOf(length);
  const name = reader.slice(span);
  if (/[:[]/.test(name) || STATEMENT_WORDS.includes(cursor.key())) return;
  reader.refuse("name-needs-brackets", span, { name }, reader.fix(span, `[${name}]`));
}

/** What other languages, and modifiers, begin a line with. */
const FOREIGN_WORDS = new Map([
  ["elif", "else if"],
  ["elseif", "else if"],
  ["otherwise", "else"],
  ["while", "repeat while"],
  ["foreach", "for each"],
  ["return", "result"],
  ["print", "say"],
  ["reduce", "decrease"],
  ["when", "if"],
]);

export function refuseStatement(cursor: Cursor, line: Line): never {
  const { reader } = cursor;
  const foreign = FOREIGN_WORDS.get(cursor.key());
  if (foreign !== undefined) refuseOpening(cursor, "action", foreign);
  const change = changeMeantBy(cursor);
  if (change !== undefined) {
    reader.refuse("change-without-verb", line, { meant: change }, reader.fix(line, change));
  }
  const words = [...CONTROL_WORDS, ...STATEMENT_WORDS, ...EXAMPLE_WORDS];
  const meant = cursor.seesAny(["(", "'s"], 1) ? undefined : nearest(cursor.key(), words, String);
  if (meant === undefined && (cursor.has("(") || cursor.has("'s"))) {
    const call = reader.slice(line);
    reader.refuse("missing-do", line, { call }, reader.fix(line, `do ${call}`));
  }
  return refuseOpening(cursor, "action", meant);
}

/** The statement that `x = 3`, `x += 1` or `add 1 to x` stands for. */
function changeMeantBy(cursor: Cursor): string | undefined {
  const { start, end } = cursor.rest();
  const between = (from: number, to: number): string => cursor.reader.text.slice(from, to).trim();
  const find = (...phrases: string[]): Token | undefined => {
    const token = cursor.token(cursor.distanceTo(phrases, 1));
    return token?.end === end ? undefined : token;
  };
  const sign = find("=", ":", "+=", "-=");
  if (sign !== undefined) {
    const [target, value] = [between(start, sign.start), between(sign.end, end)];
    if (sign.key.length === 1) return `set ${target} to ${value}`;
    return `${sign.key === "+=" ? "increase" : "decrease"} ${target} by ${value}`;
  }
  const isAdd = cursor.key() === "add";
  const joint = isAdd || cursor.key() === "subtract" ? find(isAdd ? "to" : "from") : undefined;
  if (joint === undefined) return undefined;
  const amount = between(cursor.spanOf(1).end, joint.start);
  return `${isAdd ? "increase" : "decrease"} ${between(joint.end, end)} by ${amount}`;
}
