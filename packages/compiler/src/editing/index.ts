/** What an editor needs of the compiler's insides. Nothing else should depend on it. */

export { holdsSeparator } from "../1-parse/keywords.ts";
export { readingOf } from "../1-parse/parse.ts";
export { columnOf, type Line, layOut } from "../1-parse/text/layout.ts";
export { sourceOf } from "../1-parse/text/typography.ts";
export { nameIn } from "../2-layer/cells.ts";
export { fillHole } from "../2-layer/families.ts";
export { rewrite } from "../2-layer/rewrite.ts";
export { builtinParameters } from "../3-check/formulas/builtins/builtins.ts";
export { expectedType, type Hint, itemHint, suits } from "../3-check/formulas/hints.ts";
export { localsOf, type Reference, type Scope } from "../3-check/scope.ts";
export type { Game as Symbols } from "../3-check/symbols/game.ts";
export { ActionSymbol, EntrySymbol, FieldSymbol, KindSymbol } from "../3-check/symbols/kinds.ts";
export { NamedSymbol } from "../3-check/symbols/symbol.ts";
export { heldKind, isNumeric, isSortOf, required } from "../3-check/types.ts";
export { gapsAt } from "./gaps.ts";
export type { Gap } from "./listener.ts";
export type { GlobalSymbol } from "./written.ts";
