/** The words that open a line. Anywhere else they are ordinary words. */
import type { ModifierVerb } from "../syntax.ts";

// At the left margin

export const DECLARING_WORDS = ["kind", "sheet", "table", "lookup", "unit", "option", "encounter"];
export const OTHER_WORDS = ["uses", "example", "change", "extend", "remove", "rename"];

// In a kind, sheet, entry or encounter

export const VERBS: readonly ModifierVerb[] = [
  "add",
  "subtract",
  "multiply",
  "raise",
  "lower",
  "allow",
  "forbid",
];
export const HOOK_WORDS = ["before", "after", "each", "every", "at start", "when it ends"];
export const BLOCK_WORDS = [...HOOK_WORDS, "when", "action", "hidden action", "for each"];
export const LINE_WORDS = [...VERBS, "require", "effects from", "applies when", "out when"];

// In an action, a hook or an example

export const CONTROL_WORDS = ["if", "else", "for", "repeat"];
export const STATEMENT_WORDS =
  "let set increase decrease do result stop give take choose require say referee pass".split(" ");
export const EXAMPLE_WORDS = ["expect", "fight", "dice", "choices"];
