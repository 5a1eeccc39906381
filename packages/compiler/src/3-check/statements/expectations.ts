/** The statements that only an example may hold. */
import type { ExampleStatement, Formula } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression, Instruction } from "../code.ts";
import { checkQuantity, combine, inOneMeasure } from "../formulas/arithmetic.ts";
import { arithmetic, builtin, type Comparison, compare, inUnit, ratio } from "../formulas/build.ts";
import { checkInvocation } from "../formulas/calls.ts";
import { certain, coerce, reportMismatch } from "../formulas/convert.ts";
import {
  checkAs,
  checkCondition,
  checkFormula,
  type FormulaOf,
  withoutBrackets,
} from "../formulas/formula.ts";
import { assuming } from "../formulas/narrowing.ts";
import { report, type Scope, wordsOf } from "../scope.ts";
import { unitOf } from "../types.ts";
import { type Flow, type StatementOf, step } from "./block.ts";

export function checkExampleStatement(statement: ExampleStatement, scope: Scope): Flow {
  const { span } = statement;
  const opens = statement.is === "fight" && statement.opens;
  const words =
    statement.is === "entry" ? wordsOf(statement) : opens ? "start fight" : statement.is;
  if (scope.body?.is !== "example") {
    report(scope, "only-in-examples", span, { words });
    return step(undefined, scope);
  }
  switch (statement.is) {
    case "expect": {
      const instruction = checkExpect(statement, scope);
      return step(
        instruction,
        instruction?.is === "expect" ? assuming(scope, instruction.condition) : scope,
      );
    }
    case "expect refusal": {
      const { call } = statement;
      if (call.is === "body before") report(scope, "as-before-outside-change", span, {});
      const invocation = call.is === "body before" ? undefined : checkInvocation(call, scope);
      return step(invocation && { is: "expect refusal", span, ...invocation }, scope);
    }
    case "fight":
      return step(checkFight(statement, scope), scope);
    case "dice":
    case "entry":
    case "all dice":
    case "choices":
    case "with option":
      report(scope, "setup-out-of-place", span, { words });
      return step(undefined, scope);
  }
}

/** How many digits follow the point in a number as it is written; absent for any other formula. */
function digitsOf(written: Formula): number | undefined {
  const formula = withoutBrackets(written);
  if (formula.is === "number") return formula.digits;
  if (formula.is === "unary" && formula.operator === "-") return digitsOf(formula.operand);
  if (formula.is === "unit") return digitsOf(formula.amount);
  const digits = formula.is === "percent" && !formula.of ? digitsOf(formula.rate) : undefined;
  return digits === undefined ? undefined : digits + 2;
}

const comparisons: readonly Comparison[] = ["is", "is not", "<", "<=", ">", ">="];

function checkExpect(
  { condition, about, span }: StatementOf<"expect">,
  scope: Scope,
): Instruction | undefined {
  const operator =
    condition.is === "binary" ? comparisons.find((each) => each === condition.operator) : undefined;
  if (condition.is !== "binary" || operator === undefined)
    return { is: "expect", span, condition: checkCondition(condition, scope) };
  const { left, right } = condition;
  const digits = about ? digitsOf(right) : undefined;
  if (about && digits === undefined) {
    report(scope, "expected-not-a-number", right.span, {});
    return undefined;
  }
  if (left.is !== "chance of" && left.is !== "average of") {
    if (digits !== undefined) return checkAbout(condition, digits, span, scope);
    return { is: "expect", span, condition: checkCondition(condition, scope) };
  }
  const isChance = left.is === "chance of";
  const of = isChance ? checkCondition(left.of, scope) : checkQuantity(left.of, scope, '"expect"');
  const stated = checkQuantity(right, scope, '"expect"');
  const [, expected = stated] = inOneMeasure(
    [isChance ? ratio(1, 2, span) : of, stated],
    scope,
    "this comparison",
  );
  if (expected.is !== "number" && expected.type.is !== "unknown")
    report(scope, "expected-not-a-number", right.span, {});
  // The digits are those of the unit that is written, and not of the one that amounts are kept in.
  const unit = about ? unitOf(stated.type) : undefined;
  const asWritten = (amount: Expression): Expression =>
    unit ? arithmetic("/", amount, unit.size, amount.span, undefined) : amount;
  return {
    is: isChance ? "expect chance" : "expect average",
    span,
    of: asWritten(of),
    operator,
    expected: asWritten(expected),
    digits,
  };
}

/** `x is about 7.5` holds within half of the last digit shown. */
function checkAbout(
  { left, right }: FormulaOf<"binary">,
  digits: number,
  span: Span,
  scope: Scope,
): Instruction {
  const expected = checkQuantity(right, scope, '"expect"');
  const about = checkQuantity(left, scope, '"expect"');
  const gap = combine("-", about, expected, span, scope);
  const margin = inUnit(ratio(5, 10 ** (digits + 1), span), unitOf(expected.type), span);
  const condition = compare("<=", builtin("abs", gap.type, span, gap), margin, span);
  return { is: "expect", span, condition, about };
}

function checkFight(statement: StatementOf<"fight">, scope: Scope): Instruction | undefined {
  const { span } = statement;
  const { encounters, duration } = scope.game;
  const hint = { is: "any sheet" } as const;
  const entered = statement.sides.map((side) =>
    side.map((each) => certain(checkFormula(each, scope, hint), scope)),
  );
  const rounds = statement.duration && checkAs(statement.duration, duration, scope, '"for"');
  const first = entered[0]?.[0];
  if (first === undefined) return undefined;
  const { type } = first;
  const encounter =
    type.is === "sheet" ? encounters.find(({ sheet }) => sheet === type.kind) : undefined;
  if (encounter === undefined) {
    if (type.is !== "sheet") reportMismatch(first, "a sheet", scope, '"fight"');
    else report(scope, "no-encounter", span, { sheet: type.kind.name });
    return undefined;
  }
  const sides = entered.map((side) => side.map((each) => coerce(each, type, scope, "this fight")));
  return { is: "fight", span, encounter, sides, rounds, opens: statement.opens ?? false };
}
