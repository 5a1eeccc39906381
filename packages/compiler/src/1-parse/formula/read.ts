import { Cursor } from "../cursor.ts";
import type { Reader } from "../reader.ts";
import type { Formula } from "../syntax.ts";
import { type Range, scanStretch } from "../text/scanner.ts";
import { FormulaGrammar } from "./grammar.ts";
import { readPhrases } from "./phrases.ts";
import { Atom, Named, type Phrase } from "./vocabulary.ts";

let grammar: FormulaGrammar | undefined;

/** A formula that runs to the end of the line, or to one of the statement's own separators. */
export function readFormula(cursor: Cursor, separators: readonly string[] = []): Formula {
  const { reader } = cursor;
  if (reader.depth === 0) reader.operators = 0;
  // Holes are read here, with the phrases, so the grammar is never entered twice at once.
  const phrases = readPhrases(cursor, separators);
  const only = phrases.length === 1 ? phrases[0] : undefined;
  if (only?.tokenType === Atom || only?.tokenType === Named) return only.payload;

  grammar ??= new FormulaGrammar({ validate: false });
  const formula = grammar.read(reader, phrases);
  const error = grammar.errors[0];
  if (error === undefined) return formula;
  cursor.index = (error.token as Partial<Phrase>).index ?? cursor.index;
  // What is left over stands where the statement wants its separator, and it can say which.
  if (error.message === "" && separators.length > 0) return formula;
  const form = /then|else/.test(error.message) ? "if CONDITION then VALUE else VALUE" : undefined;
  return cursor.refuse(error.message || undefined, form);
}

/** The formula that ends a line. A fault in it leaves the rest of the line standing. */
export function readLastFormula(cursor: Cursor): Formula {
  const span = cursor.rest();
  const formula = cursor.reader.attempt(() => readFormula(cursor));
  if (formula !== undefined) return formula;
  cursor.abandon();
  return { is: "broken", span };
}

export function cursorOver(reader: Reader, range: Range): Cursor {
  return new Cursor(reader, scanStretch(reader, range.start, range.end), range);
}

/** `{formula}`, inside quotes, prose or square brackets. */
export function readHole(reader: Reader, braces: Range): Formula {
  return reader.nested(braces, () => {
    const cursor = cursorOver(reader, braces);
    cursor.expect("{");
    if (cursor.tokens.at(-1)?.end !== braces.end) cursor.refuse("a value");
    const formula = readFormula(cursor.split(cursor.limit - 2));
    cursor.expect("}");
    return formula;
  });
}
