/** Makes expressions from parts that are known to fit, and folds what is constant. */
import type { Span } from "../../source.ts";
import type { Builtin, Expression, Instruction, Local, Place, TextExpression } from "../code.ts";
import type { Entry, Type, Unit } from "../program.ts";
import { newLocal, unknown } from "../scope.ts";
import type { KindSymbol } from "../symbols/kinds.ts";
import {
  listOf,
  nothingType,
  numeric,
  required,
  textType,
  truthType,
  unitOf,
  widest,
} from "../types.ts";
import { acts } from "../walk.ts";

export type Constant = Extract<Expression, { is: "number" }>;
export type Operator = Extract<Expression, { is: "arithmetic" }>["operator"];
export type Comparison = Extract<Expression, { is: "compare" }>["operator"];
export type Rounding = Extract<Expression, { is: "round" }>["mode"];

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

export function ratio(top: number, bottom: number, span: Span, unit?: Unit): Constant {
  const divisor = bottom === 1 ? 1 : greatestCommonDivisor(top, bottom) * Math.sign(bottom);
  const denominator = bottom / divisor;
  const type = numeric(denominator === 1 ? "number" : "fraction", unit);
  // Adding 0 turns -0 into 0.
  return { is: "number", type, span, numerator: top / divisor + 0, denominator };
}

export function whole(value: number, span: Span, unit?: Unit): Constant {
  return ratio(value, 1, span, unit);
}

export function truth(value: boolean, span: Span): Expression {
  return { is: "truth", type: truthType, span, value };
}

export function textValue(parts: TextExpression["parts"], span: Span): TextExpression {
  return { is: "text", type: textType, span, parts };
}

export function none(span: Span): Expression {
  return { is: "none", type: nothingType, span };
}

export function emptyList(span: Span, type: Type = listOf(nothingType)): Expression {
  return { is: "list", type, span, items: [] };
}

export function entryValue(entry: Entry, span: Span): Expression {
  return { is: "entry", type: (entry.kind as KindSymbol).entryType, span, entry };
}

export function localValue(local: Local, span: Span): Expression & Place {
  return { is: "local", type: local.type, span, local };
}

export function setLocal(local: Local, value: Expression, span: Span): Instruction {
  return { is: "set", span, place: localValue(local, span), value };
}

export function builtin(name: Builtin, type: Type, span: Span, ...given: Expression[]): Expression {
  return { is: "builtin", type, span, name, arguments: given };
}

export function present(value: Expression): Expression {
  return builtin("present", required(value.type), value.span, value);
}

/** The optional itself, where a test had narrowed it. */
export function unnarrowed(value: Expression): Expression {
  return (value.is === "builtin" && value.name === "present" && value.arguments[0]) || value;
}

export function compare(
  operator: Comparison,
  left: Expression,
  right: Expression,
  span: Span,
): Expression {
  return { is: "compare", type: truthType, span, operator, left, right };
}

export function logic(
  is: "and" | "or",
  left: Expression,
  right: Expression,
  span: Span,
): Expression {
  return { is, type: truthType, span, left, right };
}

export function not(operand: Expression, span: Span): Expression {
  return { is: "not", type: truthType, span, operand };
}

/** What `use` makes of a value that it may read several times. Any dice in the value fall only once. */
export function reusing(value: Expression, use: (same: Expression) => Expression): Expression {
  if (!acts(value)) return use(value);
  const item = newLocal({ text: "it", span: value.span }, value.type);
  const body = use(localValue(item, value.span));
  const { type, span } = body;
  const list: Expression = { is: "list", type: listOf(value.type), span, items: [value] };
  const each = { item, body };
  return builtin("first", type, span, { is: "collect", type: listOf(type), span, list, each });
}

/** `otherwise` where the optional is none, else what `use` makes of its value. */
export function unlessNone(
  value: Expression,
  type: Type,
  otherwise: Expression,
  use: (value: Expression) => Expression,
): Expression {
  const { span } = value;
  return reusing(value, (same) => {
    const condition = compare("is", same, none(span), span);
    return { is: "if", type, span, condition, whenTrue: otherwise, whenFalse: use(present(same)) };
  });
}

export function isConstant(value: Expression, wanted: number): boolean {
  return value.is === "number" && value.numerator === wanted && value.denominator === 1;
}

function fold(operator: Operator, a: Constant, b: Constant): readonly number[] {
  const bottom = a.denominator * b.denominator;
  const [left, right] = [a.numerator * b.denominator, b.numerator * a.denominator];
  if (operator === "+") return [left + right, bottom, left, right];
  if (operator === "-") return [left - right, bottom, left, right];
  return operator === "/" ? [left, right] : [a.numerator * b.numerator, bottom];
}

export function arithmetic(
  operator: Operator,
  left: Expression,
  right: Expression,
  span: Span,
  unit: Unit | undefined,
): Expression {
  if (left.type.is === "unknown" || right.type.is === "unknown") return unknown(span);
  if (left.is === "number" && right.is === "number" && !left.earlier && !right.earlier) {
    const steps = fold(operator, left, right);
    const [top = 0, bottom = 0] = steps;
    if (bottom !== 0 && steps.every(Number.isSafeInteger)) return ratio(top, bottom, span, unit);
  }
  const wide = widest(left.type, right.type);
  const type = numeric(wide === "number" && operator === "/" ? "fraction" : wide, unit);
  if (operator === "*" && right.type.is === "number" && isConstant(right, 1)) {
    if (unit !== unitOf(left.type)) return { ...left, type };
  }
  return { is: "arithmetic", type, span, operator, left, right };
}

/** So many of a unit, in its base unit. */
export function inUnit(amount: Expression, unit: Unit | undefined, span: Span): Expression {
  return unit === undefined ? amount : arithmetic("*", amount, unit.size, span, unit);
}

function hasDivision(dice: Expression): boolean {
  if (dice.type.is === "fraction") return true;
  if (dice.is !== "arithmetic" || dice.type.is !== "dice") return false;
  return dice.operator === "/" || hasDivision(dice.left) || hasDivision(dice.right);
}

export function rounded(operand: Expression, mode: Rounding = "down"): Expression {
  const { type, span } = operand;
  if (type.is === "dice")
    return hasDivision(operand) ? { is: "round", type, span, mode, operand } : operand;
  if (type.is !== "fraction") return operand;
  if (operand.is !== "number") {
    return { is: "round", type: numeric("number", type.unit), span, mode, operand };
  }
  const { numerator, denominator } = operand;
  const rest = (numerator % denominator) + (numerator % denominator < 0 ? denominator : 0);
  const goesUp = mode === "up" ? rest > 0 : mode === "nearest" && 2 * rest >= denominator;
  return whole((numerator - rest) / denominator + Number(goesUp), span, type.unit);
}
