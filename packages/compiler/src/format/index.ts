/**
 * The one canonical layout. It moves only white space, so it works on lines and tokens, not on the
 * tree: whatever the author wrote is still there, with the same line breaks.
 */
import { readingOf, syntaxErrorsOf } from "../1-parse/parse.ts";
import { sourceOf } from "../1-parse/text/typography.ts";
import type { SourceFile } from "../source.ts";
import { printDraft } from "./draft.ts";
import { Drafting } from "./lines.ts";

/** Gives nothing for a file that does not parse. */
export function format(file: SourceFile): string | undefined {
  if (syntaxErrorsOf(file).length > 0) return undefined;
  return printDraft(new Drafting({ ...sourceOf(file), marks: readingOf(file).marks }).all());
}
