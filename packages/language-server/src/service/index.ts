/**
 * Editor support that knows no editor, and runs in a browser as it does in Node. Each function takes
 * a compilation, a file's `path` as its messages show it, and UTF-16 offsets, and gives plain data.
 */
export { completionsAt } from "./completion/complete.ts";
export type { Completion, Completions } from "./completion/items.ts";
export { type Problem, problemOf, problemsOf, type QuickFix } from "./diagnostics.ts";
export { type ExamplePlace, examplesIn } from "./examples.ts";
export { type Fold, foldsOf } from "./folding.ts";
export { formattingOf } from "./formatting.ts";
export { highlightsOf, semanticHighlightsOf, type Token } from "./highlighting.ts";
export { type Hover, hoverAt } from "./hover.ts";
export type { Sort } from "./names/subject.ts";
export {
  definitionsAt,
  type Mention,
  referencesAt,
  referencesInFileAt,
  type Thing,
  thingsOf,
} from "./navigation.ts";
export { type OutlineItem, outlineOf } from "./outline.ts";
export { type Edit, fileIn, type Place, type Range } from "./places.ts";
export { type Refused, type RenameSettings, rename, renameRangeAt } from "./rename/rename.ts";
