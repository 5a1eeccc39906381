/** Dice that run over several tokens: `5d10cs>=7`, `(skill)d10`, `1d(2 + step)!`, `{a, b}kh1`. */
import type { Cursor } from "../cursor.ts";
import type { Formula } from "../syntax.ts";
import type { Token } from "../text/scanner.ts";
import { readDice } from "./literals.ts";

// In an outline of the tokens, § stands for a formula in brackets and ¶ for a group in braces.
const NUMBER = "(?:\\d+|§)";
/** A bare comparison, or one after `!` or `x`, is the formula's own and compares the total. */
const COMPARING = "(?:cs|r[ro]?|[ex!]o|e|d?f)";
const KEEPING = "(?:k[hl]?|[dp][hl]|d(?=\\d))";
const RULE = `${COMPARING}(?:[<>=≤≥]{0,2}${NUMBER})?|(?:${KEEPING}|min?|max?)${NUMBER}?|x\\d*|!(?!=)`;
const NOTATION = new RegExp(
  `^(?:(?:§|\\d*)d(?:${NUMBER}|%|f)(?:${RULE})*|¶(?:${KEEPING}${NUMBER}?)?)`,
  "i",
);
const LONGEST_OUTLINE = 100;

/** Spares nearly every number and bracket the outline. */
function mayOpen(cursor: Cursor, { kind, key }: Token): boolean {
  if (kind === "dice" || key === "{" || key === "d") return true;
  const past = key === "(" ? cursor.distancePastBrackets(0) : kind === "number" ? 1 : undefined;
  const next = past === undefined ? undefined : cursor.token(past);
  return next?.kind === "dice" || next?.kind === "word";
}

/** How many tokens the dice take up; 0 where there are none, or one token says it all. */
function lengthOfDice(cursor: Cursor): number {
  const first = cursor.token();
  if (first === undefined || !mayOpen(cursor, first)) return 0;
  const lengths = new Map<number, number>();
  let outline = "";
  for (let ahead = 0; outline.length < LONGEST_OUTLINE; lengths.set(outline.length, ahead)) {
    const token = cursor.token(ahead);
    if (token === undefined || (ahead > 0 && token.start !== cursor.token(ahead - 1)?.end)) break;
    const isGroup = token.key === "{" && ahead === 0;
    const past = token.key === "(" || isGroup ? cursor.distancePastBrackets(ahead) : ahead + 1;
    if (past === undefined || (isGroup && cursor.distanceTo([",", "}"], 1) === past - 1)) break;
    outline += isGroup ? "¶" : token.key === "(" ? "§" : cursor.reader.slice(token);
    ahead = past;
  }
  const [dice = ""] = NOTATION.exec(outline) ?? [];
  // `d(6)` may be a call, so the checker decides.
  const length = /^d§$/i.test(dice) ? 0 : (lengths.get(dice.length) ?? 0);
  return length > 1 ? length : 0;
}

export function seesBuiltDice(cursor: Cursor): boolean {
  return lengthOfDice(cursor) > 0;
}

export function readBuiltDice(cursor: Cursor): Formula {
  const { reader } = cursor;
  const length = lengthOfDice(cursor);
  const span = cursor.spanOf(length);
  const end = cursor.index + length;
  const parts: (string | Formula)[] = [];
  const formulaUntil = (...ends: string[]) =>
    cursor.split(cursor.distanceTo(ends)).parse("wholeFormula");
  if (cursor.accept("{")) {
    do {
      parts.push(parts.length === 0 ? "{" : ",", formulaUntil(",", "}"));
    } while (cursor.accept(","));
    cursor.expect("}");
    parts.push("}");
  }
  while (cursor.index < end) {
    if (cursor.accept("(")) {
      parts.push(formulaUntil(")"));
      cursor.expect(")");
      continue;
    }
    const plain = Math.min(cursor.distanceTo(["("]), end - cursor.index);
    if (plain === length) return readDice(cursor, length);
    parts.push(reader.slice(cursor.take("dice", plain)).toLowerCase());
  }
  return { is: "built dice", span, parts };
}
