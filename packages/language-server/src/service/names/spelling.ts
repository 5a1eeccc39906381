import { nameKey, needsBrackets } from "@houserule/compiler";
import { holdsSeparator } from "@houserule/compiler/editing";

/** As any formula or statement can hold it: a `to` or a `by` inside would end it in some. */
export function spellInFormula(name: string): string {
  return holdsSeparator(nameKey(name)) || needsBrackets(name) ? `[${name}]` : name;
}

/** As a value, a cell or the head of an entry can hold it. */
export function spellInValue(name: string): string {
  return /[,;]|^=/.test(name) ? `[${name}]` : name;
}
