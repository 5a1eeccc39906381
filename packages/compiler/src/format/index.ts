/**
 * The one canonical layout. It moves only white space, so it works on lines and tokens, not on the
 * tree: whatever the author wrote is still there, with the same line breaks.
 */
import { readingOf } from "../1-parse/parse.ts";
import type { ParsedFile } from "../1-parse/syntax.ts";
import { layOut } from "../1-parse/text/layout.ts";
import { sourceOf } from "../1-parse/text/typography.ts";
import type { SourceFile } from "../source.ts";
import { printDraft } from "./draft.ts";
import { draftLines } from "./lines.ts";
import { Spacing } from "./spacing.ts";

/** Gives nothing for a file that does not parse. */
export function format(file: SourceFile): string | undefined {
  const { parsed, marks } = readingOf(file);
  if (hasFaults(parsed)) return undefined;
  const source = sourceOf(file);
  return printDraft(draftLines(source, layOut(source).lines, new Spacing(source, marks)));
}

function hasFaults({ diagnostics, declarations }: ParsedFile): boolean {
  return (
    diagnostics.length > 0 ||
    declarations.some((each) => each.is === "example" && each.diagnostics.length > 0)
  );
}
