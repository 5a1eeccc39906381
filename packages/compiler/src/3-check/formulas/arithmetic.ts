import type { Formula } from "../../1-parse/syntax.ts";
import type { Offer } from "../../diagnostics/offer.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import { report, type Scope, unknown, wordsOf } from "../scope.ts";
import { resolveUnit } from "../type-names.ts";
import { describe, isNumeric, itemOf, numeric, required, sameMeasure, unitOf } from "../types.ts";
import { arithmetic, inUnit, isConstant, type Operator, rounded, whole } from "./build.ts";
import { certain, coerce, reportMismatch, reportUnrolled } from "./convert.ts";
import { checkFormula, type FormulaOf } from "./formula.ts";
import { type Hint, itemHint } from "./hints.ts";
import { combineLists } from "./lists.ts";

/** A number, a fraction or dice, in any unit. */
export function asAmount(value: Expression, scope: Scope): Expression {
  if (isNumeric(required(value.type))) return certain(value, scope);
  return reportMismatch(value, "a number", scope, "arithmetic");
}

export function checkAmount(formula: Formula, scope: Scope): Expression {
  return asAmount(checkFormula(formula, scope), scope);
}

/** A number or a fraction, in any unit. */
export function asQuantity(value: Expression, scope: Scope, role: string): Expression {
  const type = required(value.type);
  if (type.is === "dice") return reportUnrolled(value, scope);
  return isNumeric(type) ? certain(value, scope) : reportMismatch(value, "a number", scope, role);
}

export function checkQuantity(formula: Formula, scope: Scope, role: string): Expression {
  return asQuantity(checkFormula(formula, scope), scope, role);
}

export function withoutUnit(value: Expression, scope: Scope, role: string): Expression {
  const { type } = value;
  return isNumeric(type) && type.unit
    ? coerce(value, numeric(type.is, undefined), scope, role)
    : value;
}

/** Brings amounts to one measure without changing whether each is whole, exact or dice. */
export function inOneMeasure(
  values: readonly Expression[],
  scope: Scope,
  role: string,
): readonly Expression[] {
  if (values.every(isPlain)) return values;
  const unit = values.map(({ type }) => unitOf(type)).find((each) => each !== undefined);
  if (values.some(({ type }) => type.is === "unknown")) return values;
  return values.map((value) => {
    const { type } = value;
    if (!isNumeric(type) || sameMeasure(type.unit, unit)) return value;
    return coerce(value, numeric(type.is, unit), scope, role);
  });
}

export function checkArithmetic(
  operator: Operator,
  formula: FormulaOf<"binary">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const joins = operator === "+" || operator === "-";
  const listHint = joins && itemHint(hint) ? hint : undefined;
  const left = checkFormula(formula.left, scope, listHint);
  const isList = joins && itemOf(left.type) !== undefined;
  const rightHint = isList
    ? (listHint ?? left.type)
    : left.type.is === "unknown"
      ? left.type
      : listHint;
  const right = checkFormula(formula.right, scope, rightHint);
  if (operator === "/" && formula.right.is === "dice") {
    const { span } = formula.right;
    const replacement = `(${wordsOf(formula.right)})`;
    return report(
      scope,
      "divided-by-dice",
      span,
      { bracketed: replacement },
      { fix: { span, replacement } },
    );
  }
  return combine(operator, left, right, formula.span, scope);
}

function isPlain({ type }: Expression): boolean {
  return type.is === "number" && type.unit === undefined;
}

export function combine(
  operator: Operator,
  a: Expression,
  b: Expression,
  span: Span,
  scope: Scope,
): Expression {
  if (isPlain(a) && isPlain(b) && operator !== "/" && operator !== "per")
    return arithmetic(operator, a, b, span, undefined);
  if (a.type.is === "unknown" || b.type.is === "unknown") {
    return { is: "arithmetic", type: unknown(span).type, span, operator, left: a, right: b };
  }
  if (operator === "+" || operator === "-") {
    if (itemOf(a.type) || (operator === "+" && itemOf(b.type)))
      return combineLists(operator, a, b, span, scope);
    const first = asAmount(a, scope);
    if (first.type.is === "unknown") return first;
    const [left = a, right = b] = inOneMeasure([first, asAmount(b, scope)], scope, "this sum");
    return arithmetic(operator, left, right, span, unitOf(left.type));
  }
  const [left, right] = [asAmount(a, scope), asAmount(b, scope)];
  if (left.type.is === "unknown" || right.type.is === "unknown") return unknown(span);
  if (operator === "per") return repeated(left, right, span, scope);
  const [first, second] = [unitOf(left.type), unitOf(right.type)];
  if (operator === "/" && isConstant(right, 0)) return report(scope, "division-by-zero", span, {});
  if (second === undefined) return arithmetic(operator, left, right, span, first);
  if (operator === "*" && first === undefined) return arithmetic("*", left, right, span, second);
  if (operator === "/" && sameMeasure(first, second))
    return arithmetic("/", left, right, span, undefined);
  const details = {
    operator,
    left: describe(left.type),
    right: describe(right.type),
    amount: right.span,
    unit: second.name,
  };
  return report(scope, "units-do-not-combine", span, details);
}

function repeated(left: Expression, right: Expression, span: Span, scope: Scope): Expression {
  const times = rounded(withoutUnit(asQuantity(right, scope, '"per"'), scope, '"per"'));
  const unit = unitOf(left.type);
  return left.type.is === "dice"
    ? arithmetic("per", rounded(left), times, span, unit)
    : arithmetic("*", left, times, span, unit);
}

export function checkScaled(
  operator: "-" | "half of" | "twice",
  operand: Formula,
  span: Span,
  scope: Scope,
): Expression {
  const amount = checkAmount(operand, scope);
  const unit = unitOf(amount.type);
  if (operator === "-") return arithmetic("-", whole(0, span, unit), amount, span, unit);
  if (operator === "twice") return arithmetic("*", whole(2, span), amount, span, unit);
  return arithmetic("/", amount, whole(2, span), span, unit);
}

export function checkPercent({ rate, of, span }: FormulaOf<"percent">, scope: Scope): Expression {
  const share = withoutUnit(checkAmount(rate, scope), scope, "a percentage");
  const amount = of && checkAmount(of, scope);
  const unit = amount && unitOf(amount.type);
  const hundredths = amount ? arithmetic("*", share, amount, span, unit) : share;
  return arithmetic("/", hundredths, whole(100, span), span, unit);
}

export function checkUnit(formula: FormulaOf<"unit">, scope: Scope): Expression {
  const advice = (offer: Offer) =>
    `Declare it with a line ${offer.declaring(`unit ${formula.unit.text}`)}. To multiply, write ${offer.edit({ ...formula.unit.span, end: formula.unit.span.start }, "* ", "*")}.`;
  const amount = withoutUnit(checkAmount(formula.amount, scope), scope, `"${formula.unit.text}"`);
  const unit = resolveUnit(formula.unit, scope, advice);
  return unit
    ? { ...inUnit(amount, unit, formula.span), span: formula.span }
    : unknown(formula.span);
}
