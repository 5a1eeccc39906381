/** Numbers, fractions and dice in a value, with or without units. */
import { type Dice, DiceError, parseDice, roundDice } from "@houserule/dice";
import type { Value } from "../../1-parse/syntax.ts";
import { remembered } from "../../collections.ts";
import type { Expression } from "../code.ts";
import { arithmetic, inUnit, ratio } from "../formulas/build.ts";
import { coerce } from "../formulas/convert.ts";
import type { Unit } from "../program.ts";
import { refer, report, type Scope, unknown } from "../scope.ts";
import type { UnitSymbol } from "../symbols/globals.ts";
import { resolveUnit } from "../symbols/type-names.ts";
import { describe, diceType, type Numeric, sameMeasure } from "../types.ts";
import { leadingNumeral, looksLikeDate, parseNumeral } from "./numerals.ts";
import { asName, slice, unwrapped } from "./pieces.ts";

function unitNamed(value: Value, scope: Scope): UnitSymbol | undefined {
  const { typeNames } = scope.game;
  const bare = unwrapped(value);
  const found =
    typeNames.get(asName(bare)) ??
    (bare.text.endsWith(".") ? typeNames.get(asName(slice(bare, 0, -1))) : undefined);
  return found?.is === "unit" ? found : undefined;
}

/** Splits `3d6 gold` into what is counted and the unit that it ends in, if any. */
export function splitUnit(
  value: Value,
  scope: Scope,
): { amount: Value; unit: UnitSymbol | undefined } {
  const words = /[\d)%F¼-¾⅐-⅞]\s*([\p{L}[][^\d]*)$/u.exec(value.text)?.[1];
  const start = value.text.length - (words?.length ?? 0);
  const unit = words === undefined ? undefined : unitNamed(slice(value, start), scope);
  if (unit === undefined) return { amount: value, unit };
  refer(scope, slice(value, start), unit);
  return { amount: slice(value, 0, start), unit };
}

export function reportUnreadable(
  { text, span }: Value,
  type: Numeric,
  scope: Scope,
  problem?: string,
): Expression {
  if (looksLikeDate(text))
    return report(scope, "date-in-value", span, { text, wanted: describe(type) });
  const isFormula = /\p{L}|\d\s*[+*]\s*\d/u.test(text) && /[-+*/(]|'s | per /.test(text);
  const isDice = type.is !== "dice" && /^\d*d\d/i.test(text);
  return report(scope, "unreadable-value", span, {
    text,
    wanted: describe(type),
    problem,
    isFormula: isFormula && !isDice,
    isDice,
  });
}

function measured(
  amount: Expression,
  unit: Unit | undefined,
  value: Value,
  type: Numeric,
  scope: Scope,
): Expression {
  if (unit === undefined || sameMeasure(unit, type.unit))
    return inUnit(amount, unit ?? type.unit, value.span);
  return coerce(inUnit(amount, unit, value.span), type, scope);
}

/** One numeral and the unit after it. */
function readTerm(value: Value, whole: Value, type: Numeric, scope: Scope): Expression {
  const { span } = value;
  const text = leadingNumeral.exec(value.text)?.[0] ?? "";
  const numeral = parseNumeral(text);
  const rest = slice(value, text.length);
  if (numeral === undefined) return reportUnreadable(whole, type, scope);
  if (numeral.isAmbiguous && type.is !== "fraction")
    return report(scope, "ambiguous-number", span, { text });
  const isShare = rest.text === "%" && type.is === "fraction";
  const denominator = numeral.denominator * (isShare ? 100 : 1);
  if (!Number.isSafeInteger(numeral.numerator) || !Number.isSafeInteger(denominator)) {
    return report(scope, "value-limit", span, { text });
  }
  const amount = ratio(numeral.numerator, denominator, span);
  if (rest.text === "" || (rest.text === "%" && !type.unit))
    return measured(amount, undefined, value, type, scope);
  const unit = unitNamed(rest, scope);
  if (unit !== undefined) {
    refer(scope, rest, unit);
    return measured(amount, unit, value, type, scope);
  }
  if (!type.unit || !/^[\p{L} .]+$/u.test(rest.text) || looksLikeDate(whole.text))
    return reportUnreadable(whole, type, scope);
  resolveUnit(asName(rest), scope);
  return unknown(span);
}

/** `60`, `1,500 gp`, `1/4 lb.` and `1 hour 30 minutes`. */
export function readQuantity(value: Value, type: Numeric, scope: Scope): Expression {
  const { text, span } = value;
  let total: Expression | undefined;
  let start = 0;
  const breaks =
    type.unit && !/^[-−]/.test(text)
      ? text.matchAll(/(?<=\p{L}\.?)(?:,? and | ?[,+] ?| )(?=\d)/gu)
      : [];
  for (const gap of [...breaks, undefined]) {
    const term = readTerm(slice(value, start, gap?.index), value, type, scope);
    if (term.type.is === "unknown") return term;
    total = total ? arithmetic("+", total, term, span, type.unit) : term;
    start = gap ? gap.index + gap[0].length : start;
  }
  if (total?.is === "number" && total.denominator !== 1 && type.is !== "fraction") {
    return report(scope, "not-whole", span, { text, unit: type.unit?.base.plural });
  }
  return coerce(total ?? unknown(span), type, scope);
}

export function tryDice(text: string): Dice | DiceError {
  try {
    return parseDice(text);
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

export function readDice(value: Value, type: Numeric, scope: Scope): Expression {
  const { span } = value;
  const { amount, unit } = splitUnit(value, scope);
  if (looksLikeDate(amount.text)) return reportUnreadable(value, type, scope);
  if (/^\d+ ?- ?\d+$/.test(amount.text))
    return report(scope, "range-for-dice", span, { text: value.text });
  if (parseNumeral(amount.text) !== undefined) {
    return coerce(readQuantity(value, { ...type, is: "number" }, scope), type, scope);
  }
  const dice = remembered(scope.game.dice, amount.text, () => tryDice(amount.text));
  if (dice instanceof DiceError) return reportUnreadable(value, type, scope, dice.message);
  const rolled: Expression = {
    is: "dice",
    type: diceType,
    span,
    dice: dice.whole ? dice : roundDice(dice, "down"),
  };
  return measured(rolled, unit, value, type, scope);
}
