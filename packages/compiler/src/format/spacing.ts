import type { Mark, Marks } from "../1-parse/marks.ts";
import { isSpace, type Token } from "../1-parse/text/scanner.ts";
import type { Source } from "../1-parse/text/typography.ts";

export interface Marked extends Source {
  readonly marks: Marks;
}

const CLOSE_UP = new Set([",", ":", ")", "}", "'s"]);
const NAMES = new Set<Mark["role"] | undefined>(["name", "declared"]);

/** Whether the token at `index` is the stroke of `19/20`, which reads as one number. */
function isFraction(tokens: readonly Token[], index: number): boolean {
  const [above, stroke, below] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (stroke?.key !== "/" || above?.kind !== "number" || below?.kind !== "number") return false;
  return above.end === stroke.start && stroke.end === below.start;
}

/** The tokens of one line of the file, as typed, with canonical spaces. */
export function printTokens(source: Marked, tokens: readonly Token[]): string {
  return tokens
    .map((token, index) => {
      const previous = tokens[index - 1];
      const isJoined = !previous || isFraction(tokens, index) || isFraction(tokens, index - 1);
      const gap = isJoined ? "" : between(source, previous, token, index === tokens.length - 1);
      return gap + source.file.text.slice(token.start, token.end);
    })
    .join("");
}

/** Decides what goes between two tokens, by what the parser took each for. */
function between(
  { file, text, marks }: Marked,
  left: Token,
  right: Token,
  isLast: boolean,
): string {
  const [before, after] = [marks.at(left.start), marks.at(right.start)];
  const asTyped = isSpace(text.charCodeAt(left.end)) ? " " : "";
  const isOneMark = before?.start === after?.start;
  if (isOneMark && after?.role === "value") return file.text.slice(left.end, right.start);
  if (isOneMark && after?.role !== "punctuation") return asTyped;
  const isInDice =
    (before?.role === "dice" && right.key === "(") ||
    (after?.role === "dice" && /[)}]/.test(left.key));
  if (isInDice) return asTyped;
  if (after?.role === "punctuation" && CLOSE_UP.has(right.key)) return "";
  // At the end of a line, the space before a sign is what makes the line go on.
  if (isLast && right.kind === "sign" && after?.role !== "operator" && !/[=(%]/.test(right.key)) {
    return asTyped;
  }
  if (before?.role === "prefix" && left.kind === "sign") return "";
  if (before?.role === "punctuation" && (left.key === "(" || left.key === "{")) return "";
  if (after?.role !== "punctuation") return " ";
  // After a name, closing up could make dice of `d %`.
  if (right.key === "%") return left.kind === "word" ? asTyped : "";
  if (right.key !== "(" || !NAMES.has(before?.role)) return " ";
  // `Plate (full)` is more likely a name that lacks its square brackets than a call.
  return /^\p{Lu}/u.test(text.slice(before?.start, left.end)) ? asTyped : "";
}
