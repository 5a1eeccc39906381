/** Rolling dice, in forms that tell exact odds how much of the roll the rules look at. */
import type { Expression } from "../../3-check/code.ts";
import { atom, type Code, invoke } from "../code/text.ts";
import { type Roll, testedRoll } from "../odds/rolls.ts";
import type { Scope } from "../scope.ts";
import { emitComparison } from "./comparisons.ts";
import { emitDice } from "./dice.ts";
import { emitExpression } from "./expressions.ts";

export function emitRoll(scope: Scope, roll: Roll): Code {
  if (scope.tested?.roll === roll) return atom(scope.tested.total);
  const given = [emitDice(scope, roll.dice), scope.emitter.site(roll.span)];
  if (roll.is === "roll") return invoke("table.roll", ...given);
  if (!scope.unordered.has(roll)) return invoke("table.rollEach", ...given);
  const question = scope.unordered.get(roll);
  const alike = question
    ? `(${scope.name(question.item)}) => ${emitExpression(scope, question.body).text}`
    : "Number";
  return invoke("table.rollEach", ...given, alike);
}

/** Undefined unless the comparison holds exactly one roll. */
export function emitTest(
  scope: Scope,
  comparison: Extract<Expression, { is: "compare" }>,
): Code | undefined {
  const roll = scope.emitter.explaining ? undefined : testedRoll(comparison);
  if (roll === undefined) return undefined;
  const dice = emitDice(scope, roll.dice);
  const total = scope.fresh("rolled");
  scope.tested = { roll, total };
  const test = emitComparison(scope, comparison.operator, comparison.left, comparison.right);
  scope.tested = undefined;
  return invoke("table.passes", dice, scope.emitter.site(roll.span), `(${total}) => ${test.text}`);
}
