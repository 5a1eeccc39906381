import type { Formula } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import type { Type } from "../program.ts";
import { findLocal, report, type Scope, wordsOf } from "../scope.ts";
import { describe, isNumeric, itemOf, numeric, optional, required, sameMeasure } from "../types.ts";
import { checkQuantity, inOneMeasure } from "./arithmetic.ts";
import { type Comparison, compare, unnarrowed } from "./build.ts";
import { coerce, commonType, reportUnrolled } from "./convert.ts";
import { checkFormula, type FormulaOf, withoutBrackets } from "./formula.ts";
import { suits } from "./hints.ts";

/** Whether the other side of an `is` may have to say what this one means. */
function needsHint(formula: Formula, scope: Scope): boolean {
  const bare = withoutBrackets(formula);
  if (bare.is !== "name" || bare.prefix || bare.kind || bare.arguments) return false;
  const { entryNames, words } = scope.game;
  if (findLocal(scope, bare.name.key)) return false;
  return entryNames.get(bare.name) !== undefined || words.get(bare.name) !== undefined;
}

export function checkComparison(
  operator: Comparison,
  formula: FormulaOf<"binary">,
  scope: Scope,
): Expression {
  const { span } = formula;
  if (operator !== "is" && operator !== "is not") {
    const sides = [formula.left, formula.right].map((side) =>
      checkQuantity(side, scope, `"${operator}"`),
    );
    const [left, right] = inOneMeasure(sides, scope, "this comparison") as [Expression, Expression];
    return compare(operator, left, right, span);
  }
  if (needsHint(formula.left, scope) && !needsHint(formula.right, scope)) {
    const right = checkFormula(formula.right, scope);
    return equality(operator, checkFormula(formula.left, scope, right.type), right, span, scope);
  }
  const left = checkFormula(formula.left, scope);
  return equality(operator, left, checkFormula(formula.right, scope, left.type), span, scope);
}

function isDiceLiteral(value: Expression): boolean {
  return value.is === "dice" || (value.is === "arithmetic" && value.type.is === "dice");
}

function canBeEqual(a: Type, b: Type): boolean {
  if (a.is === "nothing" || b.is === "nothing") return true;
  return a.is === "entry" || a.is === "one of" ? suits(a, b) : true;
}

export function equality(
  operator: "is" | "is not",
  a: Expression,
  b: Expression,
  span: Span,
  scope: Scope,
): Expression {
  const [left, right] = [unnarrowed(a), unnarrowed(b)];
  const [first, second] = [required(left.type), required(right.type)];
  const comparison = compare(operator, left, right, span);
  if (first.is === "unknown" || second.is === "unknown") return comparison;
  if (isNumeric(first) && isNumeric(second)) {
    if ((first.is === "dice") !== (second.is === "dice")) {
      const dice = first.is === "dice" ? left : right;
      const other = dice === left ? right : left;
      if (isDiceLiteral(dice) || other.is !== "number") return reportUnrolled(dice, scope);
    } else if (sameMeasure(first.unit, second.unit)) {
      return comparison;
    }
    const is = first.is === "dice" || second.is === "dice" ? "dice" : undefined;
    const unit = first.unit ?? second.unit;
    const bring = (value: Expression, type: typeof first) =>
      coerce(value, optional(numeric(is ?? type.is, unit)), scope, "this comparison");
    return compare(operator, bring(left, first), bring(right, second), span);
  }
  if (commonType([left, right]) !== undefined && canBeEqual(first, second)) return comparison;
  const item = itemOf(first);
  const details = {
    left: wordsOf(left),
    leftType: describe(first),
    right: wordsOf(right),
    rightType: describe(second),
    isList: item !== undefined && suits(item, second),
  };
  return report(scope, "never-equal", span, details);
}
