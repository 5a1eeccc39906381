/** Words a token that cannot stand where it does, recognising what the writer probably meant. */
import type { Cursor } from "./cursor.ts";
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
  if (token === undefined) {
    const after = previous && reader.slice(previous);
    return reader.refuse("unfinished-line", previous ?? cursor.rest(), { wanted, after, form });
  }
  const found = reader.slice(token);
  if (token.key === '"' || token.key === "[") refuseUnclosed(cursor, token);
  const isLast = index === tokens.length - 1;
  if (isLast && wanted === undefined && [":", ";", ".", "then"].includes(token.key)) {
    const tail = { start: cursor.passed(), end: token.end };
    reader.refuse("needless-ending", token, { found }, reader.fix(tail, ""));
  }
  const meant = meaningOf(token, wanted);
  if (meant !== undefined) {
    const before = previous?.end === token.start && meant !== "," ? " " : "";
    const after = tokens[index + 1]?.start === token.end ? " " : "";
    const fix = reader.fix(token, `${before}${meant}${after}`);
    reader.refuse("foreign-sign", token, { found, meant }, fix);
  }
  const hint = hintFor(cursor, token, wanted);
  return reader.refuse("out-of-place", token, { found, wanted, form, hint });
}

function meaningOf({ key }: Token, wanted: string | undefined): string | undefined {
  if (wanted === '"to"' || wanted === '"by"') return key === "=" ? wanted.slice(1, -1) : undefined;
  if (wanted === "a value") return key === "!" ? "not" : undefined;
  const followsValue = wanted === undefined || wanted === '")"' || wanted === '"then"';
  return followsValue && key !== "!" ? FOREIGN_SIGNS.get(key) : undefined;
}

type Hint =
  | "possessive"
  | "quotes"
  | "thousands"
  | "dice count"
  | "multiply"
  | "kind"
  | "one-line if"
  | "reserved"
  | "unopened"
  | "comparison"
  | "remainder"
  | "spreadsheet if"
  | "brackets";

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
