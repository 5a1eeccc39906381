/** Words a token that cannot stand where it does, recognising what the writer probably meant. */
import type { Details } from "../diagnostics/catalogue.ts";
import type { Cursor } from "./cursor.ts";
import type { Name } from "./syntax.ts";
import { nestingOf, type Token } from "./text/scanner.ts";
import { isOpener } from "./text/words.ts";

/** Signs from spreadsheets and programming languages, with the words that stand for them here. */
const FOREIGN_SIGNS = new Map([
  ["=", "is"],
  ["==", "is"],
  ["!=", "is not"],
  ["<>", "is not"],
  ["&&", "and"],
  ["||", "or"],
  ["!", "not"],
  [";", ","],
  ["—", "-"],
]);

const PARTNERS = new Map([
  ['"', '"'],
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

export function refuseUnclosed({ reader }: Cursor, opener: Token): never {
  const closer = PARTNERS.get(opener.key) ?? opener.key;
  return reader.refuse("unclosed", opener, { opener: opener.key, closer });
}

export function refuseToken(cursor: Cursor, wanted: string | undefined, form?: string): never {
  const { reader, tokens, index } = cursor;
  const token = tokens[index];
  const previous = tokens[index - 1];
  const opener = unclosedIn(tokens);
  // A sign in the brackets is a slip of its own, but a word there is most likely meant to follow them.
  const isInside =
    token === undefined ||
    token === opener ||
    (token.kind === "word" && token.start > (opener?.start ?? 0));
  if (opener?.key === "(" && isInside) refuseUnclosed(cursor, opener);
  if (token === undefined) {
    const after = previous && reader.slice(previous);
    return reader.refuse("unfinished-line", previous ?? cursor.rest(), { wanted, after, form });
  }
  const found = reader.slice(token);
  if (token.key === '"' || token.key === "[") refuseUnclosed(cursor, token);
  const isLast = index === tokens.length - 1;
  if (isLast && wanted === undefined && [":", ";", ".", "then"].includes(token.key)) {
    const span = reader.span(cursor.passed(), token.end);
    reader.refuse("needless-ending", token, { found }, { span, replacement: "" });
  }
  const meant = meaningOf(token, wanted);
  if (meant !== undefined) {
    const before = previous?.end === token.start && meant !== "," ? " " : "";
    const after = tokens[index + 1]?.start === token.end ? " " : "";
    reader.refuse("foreign-sign", token, { found, meant }, before + meant + after);
  }
  const hint = hintFor(cursor, token, wanted);
  return reader.refuse("out-of-place", token, { found, wanted, form, hint });
}

function unclosedIn(tokens: readonly Token[]): Token | undefined {
  let closed = 0;
  return tokens.findLast((token) => (closed -= nestingOf(token)) < 0);
}

function meaningOf({ key }: Token, wanted: string | undefined): string | undefined {
  if (wanted === '"to"' || wanted === '"by"') return key === "=" ? wanted.slice(1, -1) : undefined;
  if (wanted === "a value") return key === "!" ? "not" : undefined;
  const followsValue = wanted === undefined || wanted === '")"' || wanted === '"then"';
  return followsValue && key !== "!" ? FOREIGN_SIGNS.get(key) : undefined;
}

type Hint = NonNullable<Details<"out-of-place">["hint"]>;

/** The last word of "is at least 3", "divided by 2" and the like. */
const WORDED_SIGNS = new Map<string, Hint>([
  ["than", "comparison"],
  ["least", "comparison"],
  ["most", "comparison"],
  ["between", "comparison"],
  ["above", "comparison"],
  ["below", "comparison"],
  ["equals", "comparison"],
  ["mod", "remainder"],
  ["%", "remainder"],
]);

function opensWithIf({ tokens, index }: Cursor): boolean {
  return tokens.slice(0, index).some(({ key }, at) => key === "if" && tokens[at + 1]?.key === "(");
}

function hintFor(cursor: Cursor, token: Token, wanted: string | undefined): Hint | undefined {
  const previous = cursor.tokens[cursor.index - 1];
  const next = cursor.tokens[cursor.index + 1];
  const isTight = previous?.end === token.start && next?.start === token.end;
  if (token.key === "." && isTight && next?.kind === "word") return "possessive";
  if (token.key === "'") return "quotes";
  const worded = WORDED_SIGNS.get(previous?.key ?? "");
  if (worded && token.kind === "number" && (wanted === undefined || wanted === '"then"'))
    return worded;
  if (token.key === "," && !isTight && opensWithIf(cursor)) return "spreadsheet if";
  if (token.key === "," && isTight && previous?.kind === "number") return "thousands";
  if (token.kind === "dice" && (previous?.key === ")" || previous?.kind === "word")) {
    return "dice count";
  }
  const factor = previous?.key === "x" ? cursor.tokens[cursor.index - 2] : previous;
  if (factor?.kind === "number" && (factor !== previous || token.key === "(")) return "multiply";
  if (token.key === "then" || (token.key === ":" && cursor.tokens[0]?.key === "if"))
    return "one-line if";
  if (token.key === ":" && previous?.kind === "word" && next?.kind === "word") return "kind";
  if (wanted !== undefined && previous?.key !== "if" && isOpener(previous?.key ?? ""))
    return "reserved";
  if (nestingOf(token) < 0) return wanted === undefined ? "unopened" : undefined;
  return previous?.kind === "word" && token.kind !== "quoted" ? "brackets" : undefined;
}

// Slips that the grammar looks out for

export function refuseEditOutsideChange(cursor: Cursor): void {
  if (!cursor.place.isChange)
    cursor.reader.refuse("edit-outside-change", cursor.spanOf(1), { word: cursor.key() });
}

export function refuseYesNo(cursor: Cursor): void {
  if (!cursor.sees("yes /")) return;
  const { reader } = cursor;
  const found = cursor.spanOf(3);
  const details = { found: reader.slice(found), meant: "yes or no" };
  reader.refuse("foreign-sign", found, details, details.meant);
}

export function refuseTypeless(cursor: Cursor, { span, text }: Name): void {
  if (!cursor.sees(":")) cursor.reader.refuse("missing-type", span, { name: text });
}

export function reportBareResult({ reader }: Cursor, { span, text }: Name): void {
  reader.report("result-needs-brackets", span, { name: text }, `${reader.slice(span)}()`);
}

/** Catches `damage: 1d6` where a field or option is declared, and its type is due. */
export function refuseValueForType(cursor: Cursor, { text: name }: Name): void {
  const type = typeOfValue(cursor);
  if (type === undefined || cursor.has("=")) return;
  const { reader } = cursor;
  const value = cursor.rest();
  const meant = `${type} = ${reader.slice(value)}`;
  reader.refuse("value-for-type", value, { name, meant }, meant);
}

function typeOfValue(cursor: Cursor): string | undefined {
  const signed = cursor.key() === "-" ? 1 : 0;
  const next = cursor.token(signed + 1);
  if (next === undefined && cursor.seesAny(["yes", "no"])) return "yes or no";
  const kind = cursor.token(signed)?.kind;
  if (kind === "number") return next?.kind === "word" ? next.key : "number";
  return kind === "dice" ? "dice" : kind === "quoted" ? "text" : undefined;
}
