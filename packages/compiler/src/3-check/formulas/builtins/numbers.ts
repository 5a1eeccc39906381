import type { Expression } from "../../code.ts";
import { unknown } from "../../scope.ts";
import type { Numeric } from "../../types.ts";
import { isNumeric, numeric, unitOf } from "../../types.ts";
import { acts } from "../../walk.ts";
import { asAmount, asQuantity, checkAmount, checkQuantity, inOneMeasure } from "../arithmetic.ts";
import { builtin, type Rounding, reusing, rounded, unlessNone } from "../build.ts";
import { extremeDice } from "../built-dice.ts";
import { coerce, commonType, keepExact } from "../convert.ts";
import { checkFormula } from "../formula.ts";
import { pooled } from "../pooling.ts";
import type { Call, Signature } from "./signature.ts";

function onQuantities(name: "abs" | "remainder", ...parameters: string[]): Signature {
  const check = ({ all, scope, span, role }: Call): Expression => {
    const quantities = all.map((each) => checkQuantity(each, scope, role));
    const given = inOneMeasure(quantities, scope, role);
    const type = commonType(given);
    return type ? builtin(name, type, span, ...given) : unknown(span);
  };
  return { parameters, check };
}

function isSkippable({ type }: Expression): boolean {
  return type.is === "optional" && isNumeric(type.of);
}

/** An argument that is none is skipped, so long as another is certain, which then stands in for it. */
function extremeOf(name: "min" | "max", given: readonly Expression[], call: Call): Expression {
  const { scope, span, role } = call;
  const sureAt = given.findIndex((each) => !isSkippable(each));
  const acting = sureAt >= 0 && given.some(isSkippable) && given.find(acts);
  if (acting) {
    const replaced = (same: Expression) => given.with(given.indexOf(acting), same);
    return reusing(acting, (same) => extremeOf(name, replaced(same), call));
  }
  const reading = sureAt < 0 ? scope : { ...scope, trusting: true };
  const amounts = given.map((each) => asQuantity(each, reading, role));
  const measured = inOneMeasure(amounts, scope, role);
  const type = commonType(measured);
  if (type === undefined || type.is === "unknown") return unknown(span);
  const sure = measured[sureAt];
  const operands = measured.map((value, place) => {
    const original = given[place];
    if (!sure || !original || !isSkippable(original)) return value;
    return unlessNone(original, type, coerce(sure, type, scope), () => coerce(value, type, scope));
  });
  return pooled(builtin(name, type, span, ...operands));
}

function extreme(name: "min" | "max"): Signature {
  const check = (call: Call): Expression => {
    const { all, scope, span } = call;
    const given = all.map((each) => checkFormula(each, scope));
    if (!given.some(({ type }) => type.is === "dice")) return extremeOf(name, given, call);
    const members = given.map((each) => asAmount(each, scope));
    return extremeDice(name, members, span, scope);
  };
  return { parameters: ["a", "b", "…"], takes: [2, Number.POSITIVE_INFINITY], check };
}

function rounding(mode: Rounding): Signature {
  return {
    parameters: ["x"],
    check: ({ first, scope, span }) => ({ ...rounded(checkAmount(first, scope), mode), span }),
  };
}

function exactly({ first, scope, span, role }: Call): Expression {
  const value = checkQuantity(first, scope, role);
  return keepExact({ ...coerce(value, numeric("fraction", unitOf(value.type)), scope), span });
}

/** Of a number, it is that number. */
function ofDice(name: "average" | "maximum" | "minimum", result: Numeric["is"]): Signature {
  const check = ({ first, scope, span }: Call): Expression => {
    const amount = checkAmount(first, scope);
    if (amount.type.is !== "dice") return amount;
    return builtin(name, numeric(result, amount.type.unit), span, amount);
  };
  return { parameters: ["dice"], check };
}

function diceOnly({ first, scope, span }: Call): Expression {
  const amount = checkAmount(first, scope);
  const type = numeric("dice", unitOf(amount.type));
  return builtin("dice only", type, span, coerce(amount, type, scope));
}

export const numberBuiltins: readonly [string, Signature][] = [
  ["min", extreme("min")],
  ["max", extreme("max")],
  ["abs", onQuantities("abs", "x")],
  ["remainder", onQuantities("remainder", "a", "b")],
  ["round", rounding("nearest")],
  ["round up", rounding("up")],
  ["round down", rounding("down")],
  ["exactly", { parameters: ["x"], check: exactly }],
  ["average", ofDice("average", "fraction")],
  ["maximum", ofDice("maximum", "number")],
  ["minimum", ofDice("minimum", "number")],
  ["dice only", { parameters: ["dice"], check: diceOnly }],
];
