/**
 * Text to trees. `grammar/` is the language, as chevrotain rules. `text/` cuts a file into lines and
 * words, `lines/` walks the indentation, and `parser/` joins chevrotain to those two.
 * Recovery is by the line: a fault gives one message and a `broken` node, and reading goes on.
 */

export { drawAsName } from "./formula/drawing.ts";
export { highlight } from "./highlight.ts";
export { keywords, openersOf, type SortOfLine, statements } from "./keywords.ts";
export { isAdded } from "./lines/sections.ts";
export type { Mark, Role } from "./marks.ts";
export {
  type Fragment,
  formulaAt,
  parseFile,
  parseFormula,
  parseStatements,
  requirementsOf,
  syntaxErrorsOf,
  valueAt,
} from "./parse.ts";
export { findSplitNames, withoutEchoesOfSplits } from "./split-names.ts";
export { nameKey, nameText, plain } from "./text/typography.ts";
export { needsBrackets } from "./text/words.ts";
