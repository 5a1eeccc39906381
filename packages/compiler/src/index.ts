export * from "./1-parse/index.ts";
export type * as Syntax from "./1-parse/syntax.ts";
export { isNamed, type NamedLine } from "./2-layer/fields.ts";
export type * from "./2-layer/layered.ts";
export { withInnerLines } from "./2-layer/line-keys.ts";
export { reworder } from "./2-layer/rewording.ts";
export { inReadingOrder } from "./2-layer/sections.ts";
export { isName } from "./2-layer/spellings.ts";
export { nameColumnOf } from "./2-layer/tables.ts";
export type { Checked } from "./3-check/check.ts";
export type * from "./3-check/code.ts";
export type * from "./3-check/program.ts";
export { spellType } from "./3-check/types.ts";
export { withoutFootnote } from "./3-check/values/numerals.ts";
export type { WatchedRule } from "./4-emit/watching.ts";
export { groupBy } from "./collections.ts";
export {
  Compilation,
  type CompileSettings,
  compile,
  type ExampleUnit,
  type Kept,
} from "./compile.ts";
export { type Diagnostic, diagnostic, hasErrors } from "./diagnostics/diagnostic.ts";
export type { Fix, Related, Severity } from "./diagnostics/message.ts";
export * from "./diagnostics/render.ts";
export { globalOf, memberOf, syntaxOf } from "./editing/written.ts";
export { format } from "./format/index.ts";
export type { CompiledQuery, QuerySettings } from "./queries.ts";
export * from "./source.ts";
export { type SurveyedColumn, surveyTable, type TableSurvey } from "./survey.ts";
