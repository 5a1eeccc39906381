import { parseFormula } from "../../1-parse/index.ts";
import type { Formula, Text } from "../../1-parse/syntax.ts";
import { pushAll } from "../../collections.ts";
import type { Expression, TextExpression } from "../code.ts";
import type { Type } from "../program.ts";
import { type Mode, report, type Scope, unknown, wordsOf } from "../scope.ts";
import { resolveKind } from "../type-names.ts";
import { diceType, itemOf, listOf, truthType } from "../types.ts";
import { checkArithmetic, checkPercent, checkScaled, checkUnit } from "./arithmetic.ts";
import { logic, none, not, ratio, textValue, truth } from "./build.ts";
import { checkBuiltDice } from "./built-dice.ts";
import { checkComparison } from "./compare.ts";
import { coerce, unify } from "./convert.ts";
import type { Hint } from "./hints.ts";
import { checkHas, checkSorted, checkWhere } from "./lists.ts";
import { checkMade, checkNew, checkNewOfField } from "./making.ts";
import { checkPossessive } from "./members.ts";
import { checkName, checkPronoun } from "./names.ts";
import { assuming, narrowed } from "./narrowing.ts";
import { checkPick } from "./picks.ts";
import { pooled } from "./pooling.ts";
import { checkRoll } from "./rolls.ts";
import { checkShown } from "./rows.ts";

export type FormulaOf<Is extends Formula["is"]> = Formula & { readonly is: Is };

/** Parsing limits each formula, but `as before` can stack one upon another. */
const mostSteps = 1300;

export function checkFormula(formula: Formula, scope: Scope, hint?: Hint): Expression {
  const { agenda } = scope.game;
  if (agenda.depth > mostSteps) {
    if (!scope.findings.failed) report(scope, "formula-limit", formula.span, { limit: mostSteps });
    return unknown(formula.span);
  }
  agenda.depth++;
  const checked = checkNode(formula, scope, hint);
  agenda.depth--;
  return narrowed(checked, scope);
}

export function checkAs(formula: Formula, type: Type, scope: Scope, role?: string): Expression {
  return coerce(checkFormula(formula, scope, type), type, scope, role);
}

export function checkCondition(formula: Formula, scope: Scope): Expression {
  return checkAs(formula, truthType, scope, "a condition");
}

export function checkText({ parts, span }: Text, scope: Scope): TextExpression {
  const check = (part: string | Formula) =>
    typeof part === "string" ? part : checkShown(part, scope);
  return textValue(parts.map(check), span);
}

export function withoutBrackets(formula: Formula): Formula {
  return formula.is === "brackets" ? withoutBrackets(formula.inner) : formula;
}

const modesThatMay = {
  roll: ["action"],
  make: ["action", "start", "test"],
  watch: ["action", "test"],
  look: ["action", "test", "start", "field"],
} satisfies Record<string, Mode[]>;

/** Reports a formula that does more than its place allows. */
export function may(
  deed: keyof typeof modesThatMay,
  formula: Pick<Formula, "span">,
  scope: Scope,
): boolean {
  const modes: readonly Mode[] = modesThatMay[deed];
  if (modes.includes(scope.mode)) return true;
  report(scope, "only-in-actions", formula.span, { deed, words: wordsOf(formula) });
  return false;
}

function checkNode(formula: Formula, scope: Scope, hint: Hint | undefined): Expression {
  const { span } = formula;
  switch (formula.is) {
    case "number":
      return ratio(formula.numerator, formula.denominator, span);
    case "dice":
      return { is: "dice", type: diceType, span, dice: formula.dice };
    case "text":
      return checkText(formula, scope);
    case "yes":
    case "no":
      return truth(formula.is === "yes", span);
    case "none":
      return none(span);
    case "me":
    case "it":
    case "this":
      return checkPronoun(formula.is, span, scope);
    case "name":
      return checkName(formula, scope, hint);
    case "possessive":
      return checkNewOfField(formula, scope) ?? checkPossessive(formula, scope);
    case "brackets":
      return checkFormula(formula.inner, scope, hint);
    case "unit":
      return checkUnit(formula, scope);
    case "unary":
      return checkUnary(formula, scope);
    case "binary":
      return checkBinary(formula, scope, hint);
    case "percent":
      return checkPercent(formula, scope);
    case "if":
      return checkIf(formula, scope, hint);
    case "where":
      return checkWhere(formula, scope, hint);
    case "sorted":
      return checkSorted(formula, scope, hint);
    case "all": {
      const kind = resolveKind(formula.name, scope);
      return kind ? { is: "all", type: listOf(kind.entryType), span, kind } : unknown(span);
    }
    case "new":
      return checkNew(formula, scope, hint);
    case "made":
      return checkMade(formula, scope, hint);
    case "pick":
      return checkPick(formula, scope, hint);
    case "built dice":
      return checkBuiltDice(formula.parts, span, scope);
    case "as before": {
      const value = checkEarlier(formula, scope, hint);
      const isEmpty = (itemOf(value.type) ?? value.type).is === "nothing";
      return isEmpty || scope.mode === "constant"
        ? value
        : { ...value, earlier: value.earlier ?? formula.earlier?.span };
    }
    case "chance of":
    case "average of":
      return report(scope, "odds-out-of-place", span, { words: formula.is });
    case "broken":
      return unknown(span);
  }
}

function checkUnary(formula: FormulaOf<"unary">, scope: Scope): Expression {
  const { operator, operand, span } = formula;
  if (operator === "not") return not(checkCondition(operand, scope), span);
  if (operator === "roll" || operator === "roll each") return checkRoll(formula, scope);
  return checkScaled(operator, operand, span, scope);
}

function checkBinary(
  formula: FormulaOf<"binary">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const { operator, span } = formula;
  switch (operator) {
    case "and":
    case "or": {
      const left = checkCondition(formula.left, scope);
      const right = checkCondition(formula.right, assuming(scope, left, operator === "and"));
      return logic(operator, left, right, span);
    }
    case "has":
      return checkHas(formula, scope);
    case "+":
    case "-":
    case "*":
    case "/":
    case "per":
      return pooled(checkArithmetic(operator, formula, scope, hint));
    case "is":
    case "is not":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return checkComparison(operator, formula, scope);
  }
}

function checkIf(formula: FormulaOf<"if">, scope: Scope, hint: Hint | undefined): Expression {
  const { span } = formula;
  const condition = checkCondition(formula.condition, scope);
  const first = checkFormula(formula.whenTrue, assuming(scope, condition), hint);
  const second = checkFormula(
    formula.whenFalse,
    assuming(scope, condition, false),
    hint ?? first.type,
  );
  const { type, values } = unify([first, second], scope);
  const [whenTrue = first, whenFalse = second] = values;
  return { is: "if", type, span, condition, whenTrue, whenFalse };
}

function checkEarlier(
  { earlier, span }: FormulaOf<"as before">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  if (earlier === undefined) return report(scope, "as-before-outside-change", span, {});
  if ("is" in earlier) return checkFormula(earlier, scope, hint);
  if (scope.readEarlier) return scope.readEarlier(earlier, scope);
  const { formula, diagnostics } = earlier.formula
    ? { formula: earlier.formula, diagnostics: [] }
    : parseFormula(earlier.span);
  pushAll(scope.findings.diagnostics, diagnostics);
  return checkFormula(formula, scope, hint);
}
