import { nameKey } from "../1-parse/index.ts";
import type { Name, Value } from "../1-parse/syntax.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { isBlank, UNSAVED_FORMULA } from "../source.ts";
import { unmarked } from "./markdown.ts";

export function unquoted(text: string): string {
  return text.replace(/^"([^"]*)"$/, "$1");
}

/** The name that a cell or value holds. It needs no brackets, but may have them. */
export function nameIn(cell: Value): Name {
  const { text, span } = unmarked(cell);
  const bare = unquoted(text)
    .replace(/^\[(?:[^:\]]*:)?([^\]]*)\]$/, "$1")
    .replace(/\s+/g, " ")
    .trim();
  return { text: bare, key: nameKey(bare), span };
}

/** The names in a cell that lists several. */
export function namesIn({ text, span }: Value): Name[] {
  return [...text.matchAll(/\[[^\]]*\]|[^\s,;][^,;]*/g)]
    .filter(([piece]) => !isBlank(piece))
    .map(({ 0: piece, index }) => {
      const start = span.start + index;
      return nameIn({ text: piece, span: { ...span, start, end: start + piece.trimEnd().length } });
    });
}

/** What is wrong with a spreadsheet's cell whose formula gave no value. */
export function formulaFault({ text, span }: Value): Diagnostic | undefined {
  if (span.file.cells === undefined || !text.startsWith("#")) return undefined;
  if (text === UNSAVED_FORMULA) return diagnostic("formula-not-saved", span, {});
  return /^#(?:[\p{Lu}/0]+[!?]|N\/A)$/u.test(text)
    ? diagnostic("formula-failed", span, { text })
    : undefined;
}
