/** `subtract 1.36 from essence` makes `essence = 6` a fraction, since a whole field would drop the decimals. */

import { oncePer } from "@houserule/text";
import type { Formula } from "../../1-parse/syntax.ts";
import { withInnerLines } from "../../2-layer/line-keys.ts";
import type { Expression } from "../code.ts";
import { coerce } from "../formulas/convert.ts";
import { checkFormula } from "../formulas/formula.ts";
import { openScope, type Scope } from "../scope.ts";
import type { Game } from "../symbols/game.ts";
import type { FieldSymbol, KindSymbol } from "../symbols/kinds.ts";
import { numeric, required, unitOf } from "../types.ts";

const decimalModifiers = oncePer(({ kinds, entries }: Game) =>
  [...kinds, ...entries].flatMap(({ syntax, kind }) =>
    withInnerLines(syntax.members)
      .filter((line) => line.is === "modifier")
      .filter(({ verb, amount }) => verb !== "multiply" && amount && isExact(amount, kind)),
  ),
);

const widenedFields = new WeakSet<FieldSymbol>();

/** A field's formula, as a fraction if a modifier needs that. */
export function widened(field: FieldSymbol, value: Expression, scope: Scope): Expression {
  if (value.type.is !== "number" || field.owner.is !== "sheet" || !hasDecimalModifier(field))
    return value;
  widenedFields.add(field);
  return coerce(value, numeric("fraction", unitOf(value.type)), scope);
}

/** Its other modifiers round as they would without the decimal one. */
export function isWidened(field: FieldSymbol): boolean {
  return widenedFields.has(field);
}

/** This goes by the text alone, since a modifier is checked only once its target's type is known. */
function hasDecimalModifier(field: FieldSymbol): boolean {
  const { game, owner } = field;
  return decimalModifiers(game).some(({ target }) => owner.field(target.name) === field);
}

/** A decimal, or a field of the entry that is declared to hold fractions. */
function isExact(amount: Formula, self: KindSymbol): boolean {
  if (amount.is === "number") return amount.numerator % amount.denominator !== 0;
  if (amount.is === "brackets") return isExact(amount.inner, self);
  if (amount.is === "unary") return amount.operator === "-" && isExact(amount.operand, self);
  if (amount.is === "unit") {
    // `0.5 gold` may be a whole number of copper.
    return (
      amount.amount.is === "number" &&
      checkFormula(amount, openScope(self.game, "constant")).type.is === "fraction"
    );
  }
  const stated = amount.is === "name" ? self.field(amount.name)?.statedType : undefined;
  return stated !== undefined && required(stated).is === "fraction";
}
