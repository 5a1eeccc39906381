import { DiceError, parseDice } from "@houserule/dice";
import { compact } from "../../collections.ts";
import type { Cursor } from "../cursor.ts";
import type { Reader } from "../reader.ts";
import type { Formula, Text } from "../syntax.ts";
import { pastPartner, type Range } from "../text/scanner.ts";
import { readHole } from "./read.ts";

export function readNumber(cursor: Cursor): Formula & { is: "number" } {
  const span = cursor.take("number");
  const written = cursor.reader.slice(span);
  const point = written.indexOf(".");
  const digits = point < 0 ? 0 : written.length - point - 1;
  const numerator = Number(point < 0 ? written : written.replace(".", ""));
  const denominator = 10 ** digits;
  if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) {
    cursor.reader.refuse("number-too-long", span, {});
  }
  return { is: "number", span, numerator, denominator, digits };
}

export function readWholeNumber(cursor: Cursor, form: string): number {
  const isNegative = cursor.accept("-", "prefix");
  if (!isNegative) cursor.accept("+", "prefix");
  const token = cursor.token();
  if (token?.kind !== "number" || cursor.reader.slice(token).includes(".")) {
    cursor.refuse("a whole number", form);
  }
  const { numerator } = readNumber(cursor);
  return isNegative ? 0 - numerator : numerator;
}

export function readDice(cursor: Cursor): Formula {
  const span = cursor.take("dice");
  if (/cs/i.test(cursor.reader.slice(span))) cursor.reader.refuse("successes-in-dice", span, {});
  try {
    return { is: "dice", span, dice: parseDice(cursor.reader.slice(span)) };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return cursor.reader.refuse("unreadable-dice", span, { problem: error.message });
  }
}

function expectQuoted(cursor: Cursor, form?: string): void {
  if (cursor.token()?.kind !== "quoted") cursor.refuse("text in double quotes", form);
}

export function readQuoted(cursor: Cursor, form?: string): Text {
  expectQuoted(cursor, form);
  const { reader } = cursor;
  const span = cursor.spanOf(1);
  cursor.index++;
  const inner = { start: span.start + 1, end: span.end - 1 };
  return { is: "text", span, parts: readParts(reader, span, inner, "text") };
}

/** Quoted text in which a brace is only a brace, such as a path. */
export function readLiteral(cursor: Cursor, form: string): string {
  expectQuoted(cursor, form);
  const { start, end } = cursor.take("text");
  return cursor.reader.file.text.slice(start + 1, end - 1);
}

/** The plain pieces and `{formulas}` of `inner`, which lies within the quotes or `>` of `whole`. */
export function readParts(
  reader: Reader,
  whole: Range,
  inner: Range,
  role: "text" | "prose",
): Text["parts"] {
  // Prose is only printed, so it keeps its typography.
  const written = (role === "prose" ? reader.file : reader).text.slice(inner.start, inner.end);
  const parts: (string | Formula)[] = [];
  let marked = whole.start;
  let from = 0;
  const addPlain = (to: number): void => {
    if (to > from) parts.push(written.slice(from, to).replace(/([{}])\1/g, "$1"));
  };
  for (let brace = written.indexOf("{"); brace >= 0; brace = written.indexOf("{", brace)) {
    if (written[brace + 1] === "{") {
      brace += 2;
      continue;
    }
    const start = inner.start + brace;
    const opener = { start, end: start + 1 };
    const end =
      pastPartner(reader, start, inner.end) ??
      reader.refuse("unclosed", opener, { opener: "{", closer: "}" }, reader.fix(opener, "{{"));
    addPlain(brace);
    reader.mark(role, marked, start);
    parts.push(readHole(reader, { start, end }));
    marked = end;
    from = brace = end - inner.start;
  }
  addPlain(written.length);
  reader.mark(role, marked, whole.end);
  return compact(parts);
}
