/** Refuses a line that opens with no known word, saying what was probably meant. */
import { nearest } from "@houserule/engine/reference";
import { Cursor } from "../cursor.ts";
import type { Grammar } from "../grammar/declarations.ts";
import { lengthOfDeclared } from "../names.ts";
import { Reader } from "../reader.ts";
import type { Token } from "../text/scanner.ts";

const TRIAL = "<trial>";

/** The keyword of these rules that the line's first word is most likely a slip for. */
export function keywordMeant(cursor: Cursor, ...rules: (keyof Grammar)[]): string | undefined {
  const keywords = rules.flatMap((rule) => cursor.reader.grammar.openers(rule));
  return nearest(cursor.key(), keywords, String);
}

function refuseOpening(
  cursor: Cursor,
  place: "file" | "kind" | "entry" | "action",
  meant: string | undefined,
): never {
  const { reader } = cursor;
  const first = cursor.spanOf(1);
  return reader.refuse("unknown-line", first, { word: reader.slice(first), place, meant }, meant);
}

/** Whether a spelling is worth offering in place of the line, which it is not if it is no line either. */
function wouldParse(
  { reader: { file, grammar }, place }: Cursor,
  rule: "declaration" | "member" | "statement",
  text: string,
): boolean {
  if (file.path === TRIAL) return false;
  const reader = new Reader({ path: TRIAL, pack: file.pack, text }, grammar);
  const cursor = new Cursor(reader, { start: 0, end: text.length });
  // It is tried without the lines under it, as a removal is written.
  cursor.place = { ...place, isRemoval: true };
  reader.attempt(() => cursor.parse(rule));
  return reader.diagnostics.length === 0;
}

/** Refuses the line if all that it lacks is a colon after its next `count` tokens. */
function refuseColonless(cursor: Cursor, rule: "declaration" | "member", count: number): void {
  const { reader } = cursor;
  const line = cursor.rest();
  const { end } = cursor.spanOf(count);
  const meant = `${reader.text.slice(line.start, end)}:${reader.text.slice(end, line.end)}`;
  if (wouldParse(cursor, rule, meant)) reader.refuse("missing-colon", line, { meant }, meant);
}

/** As a function, `set option x = 1` would be accepted and do nothing. */
export function refuseSetOption(cursor: Cursor): void {
  if (cursor.key(1) === "option" && lengthOfDeclared(cursor) > 2 && !cursor.has("("))
    refuseOpening(cursor, "file", "change");
}

export function refuseDeclaration(cursor: Cursor): never {
  if (cursor.done) cursor.refuse("what to change");
  const meant = keywordMeant(cursor, "definition", "directive");
  const givesValues = cursor.under[0]?.tokens.some(({ key }) => key === ":");
  if (meant === undefined && givesValues && cursor.token(1)?.kind === "word") {
    refuseColonless(cursor, "declaration", 1);
  }
  return refuseOpening(cursor, "file", meant);
}

export function refuseMember(cursor: Cursor): never {
  const { isEntry } = cursor.place;
  const word = cursor.key();
  if (word === "if") refuseOpening(cursor, "kind", "when");
  refuseUnbracketed(cursor);
  if (cursor.opens("step") || word === "repeat") {
    cursor.reader.refuse("statement-outside-action", cursor.spanOf(1), { word });
  }
  let words = 0;
  while (cursor.token(words)?.kind === "word") words++;
  const kind = words > 0 ? cursor.token(words)?.kind : undefined;
  const guardsLines = cursor.under.length > 0 || cursor.opens("simpleMember", words + 1);
  if (kind === "number" && guardsLines) refuseColonless(cursor, "member", words + 1);
  const meant = keywordMeant(cursor, "block", "simpleMember");
  if (isEntry && meant === undefined && (kind === "number" || kind === "dice")) {
    refuseColonless(cursor, "member", words);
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
  if (/[:[]/.test(name) || cursor.opens("step")) return;
  reader.refuse("name-needs-brackets", span, { name }, `[${name}]`);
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

export function refuseStatement(cursor: Cursor): never {
  const { reader, line } = cursor;
  const foreign = FOREIGN_WORDS.get(cursor.key());
  if (foreign !== undefined) refuseOpening(cursor, "action", foreign);
  const change = changeMeantBy(cursor);
  if (change !== undefined && wouldParse(cursor, "statement", change)) {
    reader.refuse("change-without-verb", line, { meant: change }, change);
  }
  const meant = cursor.seesAny(["(", "'s"], 1)
    ? undefined
    : keywordMeant(cursor, "control", "step", "exampleStep");
  if (meant === undefined && (cursor.has("(") || cursor.has("'s"))) {
    const call = reader.slice(line);
    if (wouldParse(cursor, "statement", `do ${call}`))
      reader.refuse("missing-do", line, { call }, `do ${call}`);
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
