/** Values are kept as text, because only the field's type says how to read them. */
import { Cursor } from "../cursor.ts";
import type { Reader } from "../reader.ts";
import type { Value } from "../syntax.ts";
import { type Range, trimmed } from "../text/scanner.ts";
import { nameText } from "../text/typography.ts";

export function readTitle(cursor: Cursor): string {
  if (cursor.done) cursor.lack("a title");
  return nameText(cursor.reader.words(cursor.take("value", cursor.limit - cursor.index)));
}

/** The rest of the line, with spaces in place of any line breaks and comments inside it. */
export function readValue(cursor: Cursor): Value {
  const { reader } = cursor;
  const span = cursor.rest();
  let text = reader.words(span);
  if (/[\t\r\n]/.test(text)) {
    text = "";
    for (const token of cursor.tokens.slice(cursor.index)) {
      text += " ".repeat(token.start - span.start - text.length) + reader.words(token);
    }
  }
  if (cursor.accept("=")) return { text, span, formula: cursor.parse("lenientFormula") };
  cursor.take("value", cursor.limit - cursor.index);
  return { text, span };
}

export function readCell(reader: Reader, range: Range): Value {
  const { start, end } = trimmed(reader.text, range.start, range.end);
  const span = reader.span(start, end);
  const text = reader.words(span);
  if (reader.text.startsWith("=", start) && start < end) {
    reader.mark("punctuation", start, start + 1);
    const formula = new Cursor(reader, { start: start + 1, end }).parse("lenientFormula");
    return { text, span, formula };
  }
  reader.mark("value", start, end);
  return { text, span };
}
