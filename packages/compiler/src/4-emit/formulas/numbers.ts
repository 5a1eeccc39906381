/**
 * Exact arithmetic on plain numbers. Most fractions in rules have a denominator that is known when
 * compiling (`half of`, `30% of`, `/ 10`), so the code computes the numerator and divides last.
 * Only the others become `Fraction` objects.
 */

import { oncePer } from "@houserule/text";
import type { Expression } from "../../3-check/code.ts";
import { greatestCommonDivisor } from "../../3-check/formulas/build.ts";
import type { Arithmetic } from "../../3-check/walk.ts";
import {
  atom,
  Binding,
  bound,
  type Code,
  conditional,
  infix,
  invoke,
  numeral,
} from "../code/text.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";
import { emitEarlier } from "./steps.ts";

type Rounding = Extract<Expression, { is: "round" }>;

/** Past this, scaled numerators would soon overflow. */
const MAX_DENOMINATOR = 1_000_000;
const ROUNDERS = { down: "roundDown", up: "roundUp", nearest: "roundNearest" };
const FRACTION_METHODS = { "+": "add", "-": "sub", "*": "mul", per: "mul" };

/** The least number that makes all of these whole, where that is known when compiling. */
export function commonDenominator(expressions: readonly Expression[]): number | undefined {
  let common = 1;
  for (const expression of expressions) {
    const denominator = denominatorOf(expression);
    if (denominator === undefined) return undefined;
    common = (common / greatestCommonDivisor(common, denominator)) * denominator;
    if (common > MAX_DENOMINATOR) return undefined;
  }
  return common;
}

const denominatorOfFraction = oncePer((expression: Expression) => {
  const found = findDenominator(expression);
  return found !== undefined && found <= MAX_DENOMINATOR ? found : undefined;
});

function denominatorOf(expression: Expression): number | undefined {
  return expression.type.is === "number" ? 1 : denominatorOfFraction(expression);
}

function findDenominator(expression: Expression): number | undefined {
  if (expression.is === "number") return expression.denominator;
  if (expression.is === "widen") return denominatorOf(expression.operand);
  if (expression.is === "if") return commonDenominator([expression.whenTrue, expression.whenFalse]);
  if (expression.is === "builtin" && isMath(expression.name))
    return commonDenominator(expression.arguments);
  if (expression.is !== "arithmetic") return undefined;
  const { operator, left, right } = expression;
  if (operator === "+" || operator === "-") return commonDenominator([left, right]);
  const own = operator === "/" ? right.is === "number" && right.numerator : denominatorOf(right);
  return own ? Math.abs(own) * (denominatorOf(left) ?? Number.NaN) : undefined;
}

function isMath(name: string): name is "min" | "max" | "abs" {
  return name === "min" || name === "max" || name === "abs";
}

function checked(scope: Scope, code: Code, { span }: Expression): Code {
  return invoke("safe", code, scope.emitter.site(span));
}

function times(scope: Scope, code: Code, factor: number, source: Expression): Code {
  return factor === 1
    ? code
    : checked(scope, infix(code, "*", numeral(factor), Binding.product), source);
}

/** Code for the whole number `expression × scale`; `scale` is a multiple of its denominator. */
export function emitScaled(scope: Scope, expression: Expression, scale: number): Code {
  const earlier = emitEarlier(scope, expression);
  if (earlier && expression.type.is === "number") return times(scope, earlier, scale, expression);
  if (earlier) {
    const scaled = `${bound(earlier)}.mul(${scale})`;
    return invoke("toWhole", scaled, '"down"', scope.emitter.site(expression.span));
  }
  if (expression.is === "number") {
    const scaled = expression.numerator * (scale / expression.denominator);
    return Number.isSafeInteger(scaled)
      ? numeral(scaled)
      : checked(scope, numeral(scaled), expression);
  }
  if (expression.is === "widen") return emitScaled(scope, expression.operand, scale);
  if (expression.is === "arithmetic") return emitScaledArithmetic(scope, expression, scale);
  if (expression.is === "if") {
    const { condition, whenTrue, whenFalse } = expression;
    return conditional(
      emitExpression(scope, condition),
      emitScaled(scope, whenTrue, scale),
      emitScaled(scope, whenFalse, scale),
    );
  }
  if (
    expression.is === "builtin" &&
    isMath(expression.name) &&
    commonDenominator(expression.arguments) !== undefined
  ) {
    const scaled = expression.arguments.map((given) => emitScaled(scope, given, scale));
    return invoke(`Math.${expression.name}`, ...scaled);
  }
  return times(scope, emitExpression(scope, expression), scale, expression);
}

function emitScaledArithmetic(scope: Scope, expression: Arithmetic, scale: number): Code {
  const { operator, left, right } = expression;
  if (operator === "+" || operator === "-")
    return checked(scope, emitSum(scope, expression, scale), expression);
  // With any other divisor, the denominator would not be known.
  if (operator === "/" && right.is === "number") {
    const { numerator, denominator } = right;
    const dividend = emitScaled(scope, left, scale / Math.abs(numerator));
    return times(scope, dividend, denominator * Math.sign(numerator), expression);
  }
  const leftScale = denominatorOf(left) ?? 1;
  const factors = [
    emitScaled(scope, left, leftScale),
    emitScaled(scope, right, scale / leftScale),
  ] as const;
  if (factors[0].text === "1") return factors[1];
  if (factors[1].text === "1") return factors[0];
  return checked(scope, infix(factors[0], "*", factors[1], Binding.product), expression);
}

/** A run of additions is checked once, as a whole; a subtraction could hide an overflow before it. */
function emitSum(scope: Scope, { operator, left, right }: Arithmetic, scale: number): Code {
  const runsOn =
    operator === "+" && left.is === "arithmetic" && left.operator === "+" && !left.earlier;
  const first = runsOn ? emitSum(scope, left, scale) : emitScaled(scope, left, scale);
  return infix(first, operator, emitScaled(scope, right, scale), Binding.sum);
}

export function emitWhole(scope: Scope, expression: Expression): Code {
  return emitScaled(scope, expression, 1);
}

export function emitRounded(scope: Scope, rounding: Rounding): Code {
  const { mode, operand, span } = rounding;
  const site = scope.emitter.site(span);
  const denominator = denominatorOf(operand);
  if (denominator === 1) return emitWhole(scope, operand);
  if (denominator !== undefined)
    return invoke(ROUNDERS[mode], emitScaled(scope, operand, denominator), denominator);
  if (
    operand.is === "arithmetic" &&
    operand.operator === "/" &&
    !(operand.earlier && scope.emitter.explaining)
  ) {
    const scale = commonDenominator([operand.left, operand.right]);
    if (scale !== undefined) {
      const dividend = emitScaled(scope, operand.left, scale);
      return invoke(
        ROUNDERS[mode],
        dividend,
        invoke("divisor", emitScaled(scope, operand.right, scale), site),
      );
    }
  }
  return (
    emitRoundedParts(scope, rounding) ??
    invoke("toWhole", emitFraction(scope, operand), `"${mode}"`, site)
  );
}

/** Rounding keeps order and passes over whole terms, so often only one part need be a `Fraction`. */
function emitRoundedParts(scope: Scope, rounding: Rounding): Code | undefined {
  const { operand } = rounding;
  if (operand.earlier) return undefined;
  const rounded = (part: Expression): Code => emitRounded(scope, { ...rounding, operand: part });
  const isWhole = (part: Expression): boolean => denominatorOf(part) === 1;
  if (operand.is === "if") {
    const { condition, whenTrue, whenFalse } = operand;
    return conditional(emitExpression(scope, condition), rounded(whenTrue), rounded(whenFalse));
  }
  if (operand.is === "builtin" && (operand.name === "min" || operand.name === "max")) {
    return invoke(`Math.${operand.name}`, ...operand.arguments.map(rounded));
  }
  if (operand.is !== "arithmetic") return undefined;
  const { operator, left, right } = operand;
  const passes =
    operator === "+" ? isWhole(left) || isWhole(right) : operator === "-" && isWhole(right);
  if (!passes) return undefined;
  return checked(scope, infix(rounded(left), operator, rounded(right), Binding.sum), operand);
}

/** Code for a `Fraction`, from a number or a fraction. */
export function emitFraction(scope: Scope, expression: Expression): Code {
  const { emitter } = scope;
  const earlier = emitEarlier(scope, expression);
  if (earlier) return expression.type.is === "number" ? invoke("fraction", earlier) : earlier;
  if (expression.is === "number") {
    const value = invoke("fraction", expression.numerator, expression.denominator);
    return emitter.constant("fraction", "Fraction", value.text);
  }
  const denominator = denominatorOf(expression);
  if (denominator !== undefined)
    return invoke("fraction", emitScaled(scope, expression, denominator), denominator);
  if (expression.is !== "arithmetic") return emitExpression(scope, expression);
  const left = emitFraction(scope, expression.left);
  const right = emitFraction(scope, expression.right);
  const site = emitter.site(expression.span);
  if (expression.operator === "/") return invoke("divide", left, right, site);
  return invoke(
    "safeFraction",
    atom(`${bound(left)}.${FRACTION_METHODS[expression.operator]}(${right.text})`),
    site,
  );
}
