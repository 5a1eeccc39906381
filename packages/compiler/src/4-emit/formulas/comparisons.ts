import type { Expression } from "../../3-check/code.ts";
import type { Type } from "../../3-check/program.ts";
import { required } from "../../3-check/types.ts";
import { atom, Binding, bound, type Code, infix, invoke, negated } from "../code/text.ts";
import type { Scope } from "../scope.ts";
import { emitAny, listAskedForAny } from "./any.ts";
import { emitExpression } from "./expressions.ts";
import { commonDenominator, emitFraction, emitScaled } from "./numbers.ts";

type Comparison = Extract<Expression, { is: "compare" }>;

const SIGNS = { is: "===", "is not": "!==", "<": "<", "<=": "<=", ">": ">", ">=": ">=" };
const PLAIN: ReadonlySet<Type["is"]> = new Set(["number", "text", "one of", "sheet"]);

function isNumeric({ type }: Expression): boolean {
  return type.is === "number" || type.is === "fraction";
}

function isRound(expression: Expression): boolean {
  return expression.is === "builtin" && expression.name === "round";
}

/** Exact odds need not tell apart the rounds that come after such a number. */
function isFixed({ is, type }: Expression): boolean {
  return type.is === "number" && (is === "number" || is === "option");
}

export function emitComparison(scope: Scope, comparison: Comparison): Code {
  const { operator, left, right } = comparison;
  const compared = (a: Code, b: Code): Code => infix(a, SIGNS[operator], b, Binding.comparison);
  const wanted = operator === "is";
  // TypeScript refuses `===` between values that it believes to differ, but a designer may write it.
  const isDoubted = scope.emitter.output.isTyped && operator.startsWith("is");
  const plainly = (a: Code, b: Code): Code =>
    compared(isDoubted ? atom(`(${bound(a, Binding.sum)} as unknown)`) : a, b);
  const list = listAskedForAny(comparison);
  if (list)
    return compared(atom(`${bound(emitAny(scope, list))}.length`), emitScaled(scope, right, 1));
  if (isRound(left) && isFixed(right)) {
    const limit = emitExpression(scope, right);
    return compared(invoke("roundNumber", "table", limit), limit);
  }
  if (isNumeric(left) && isNumeric(right)) {
    const scale = commonDenominator([left, right]);
    if (scale === undefined) {
      const difference = `${bound(emitFraction(scope, left))}.compare(${emitFraction(scope, right).text})`;
      return compared(atom(difference), atom("0"));
    }
    return plainly(emitScaled(scope, left, scale), emitScaled(scope, right, scale));
  }
  const a = emitExpression(scope, left);
  const b = emitExpression(scope, right);
  if (left.is === "none" || right.is === "none")
    return affirmed(wanted, invoke("isNone", left.is === "none" ? b : a));
  if (right.is === "truth" && left.type.is === "truth") return affirmed(wanted === right.value, a);
  if (required(left.type).is === "entry" && required(right.type).is === "entry") {
    return compared(idOf(a, left.type), idOf(b, right.type));
  }
  const plain = [left, right].every(({ type }) => PLAIN.has(required(type).is));
  return plain ? plainly(a, b) : affirmed(wanted, invoke("same", a, b));
}

function affirmed(affirm: boolean, code: Code): Code {
  return affirm ? code : negated(code);
}

function idOf(entry: Code, type: Type): Code {
  return atom(`${bound(entry)}${type.is === "optional" ? "?" : ""}.id`);
}
