import { DiceError, parseDice } from "@houserule/dice";
import { compact } from "../../collections.ts";
import { Cursor } from "../cursor.ts";
import type { Reader } from "../reader.ts";
import type { Formula, Text } from "../syntax.ts";
import { pastPartner, type Range } from "../text/scanner.ts";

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

export function readWholeNumber(cursor: Cursor): number {
  const isNegative = cursor.accept("-", "prefix");
  if (!isNegative) cursor.accept("+", "prefix");
  const token = cursor.token();
  if (token?.kind !== "number" || cursor.reader.slice(token).includes(".")) {
    cursor.lack("a whole number");
  }
  const { numerator } = readNumber(cursor);
  return isNegative ? 0 - numerator : numerator;
}

/** `length` is how many tokens they take up: `5d10cs>=7` takes three. */
export function readDice(cursor: Cursor, length = 1): Formula {
  const span = cursor.take("dice", length);
  try {
    return { is: "dice", span, dice: parseDice(cursor.reader.slice(span)) };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return cursor.reader.refuse("unreadable-dice", span, { problem: error.message });
  }
}

function expectQuoted(cursor: Cursor): void {
  if (cursor.token()?.kind !== "quoted") cursor.lack("text in double quotes");
}

export function readQuoted(cursor: Cursor): Text {
  expectQuoted(cursor);
  const { reader } = cursor;
  const span = cursor.spanOf(1);
  cursor.index++;
  const inner = { start: span.start + 1, end: span.end - 1 };
  return { is: "text", span, parts: readParts(reader, span, inner, "text") };
}

export function readLiteral(cursor: Cursor): string {
  expectQuoted(cursor);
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
  const written = (role === "prose" ? reader.file.text : reader.wording).slice(
    inner.start,
    inner.end,
  );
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
      reader.refuse("unclosed", opener, { opener: "{", closer: "}" }, "{{");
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

/** `{formula}`, inside quotes, prose or square brackets. */
export function readHole(reader: Reader, braces: Range): Formula {
  const cursor = new Cursor(reader, braces);
  cursor.expect("{");
  const read = cursor.tokens.at(-1)?.end ?? braces.start;
  if (read !== braces.end) {
    const start = reader.text.indexOf("//", read);
    const slip = { found: "//", wanted: '"}"', form: undefined, hint: undefined };
    reader.refuse("out-of-place", { start, end: start + 2 }, slip);
  }
  const formula = cursor.split(cursor.limit - 2).parse("wholeFormula");
  cursor.expect("}");
  return formula;
}
