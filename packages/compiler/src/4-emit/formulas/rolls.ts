/** Rolling dice, in forms that tell exact odds how much of the roll the rules look at. */

import type { Expression, Local } from "../../3-check/code.ts";
import { isCounted } from "../../3-check/types.ts";
import { acts, isConstant, operandsOf } from "../../3-check/walk.ts";
import { array, atom, type Code, conditional, invoke, quote, record } from "../code/text.ts";
import { type Roll, testedRoll } from "../odds/rolls.ts";
import type { Scope } from "../scope.ts";
import { emitLambda } from "./builtins.ts";
import { emitComparison } from "./comparisons.ts";
import { emitDice } from "./dice.ts";
import { emitExpression } from "./expressions.ts";
import { accessTo } from "./places.ts";

export function emitRoll(scope: Scope, roll: Roll): Code {
  if (scope.tested?.roll === roll) return atom(scope.tested.total);
  const given = [emitDice(scope, roll.dice), scope.emitter.site(roll.span)];
  if (roll.is === "roll") return invoke("table.roll", ...given);
  const { order, explaining } = scope.emitter;
  if (explaining || order.matters(roll) !== "never") return invoke("table.rollEach", ...given);
  const { each, fold } = order.questions.get(roll) ?? {};
  const asked = record({
    of: each ? emitLambda(scope, each) : "Number",
    fold: fold && quote(fold),
  });
  return invoke("table.rollEach", ...given, asked);
}

/** `count(roll each … where …)`; undefined for the count of any other list. */
export function emitSuccesses(scope: Scope, list: Expression): Code | undefined {
  if (list.is !== "where" || list.list.is !== "roll each" || acts(list.each.body)) return undefined;
  const { dice, span } = list.list;
  const test = emitLambda(scope, list.each);
  const site = scope.emitter.site(span);
  const fixed = isFixed(list.each.body, list.each.item) ? ["true"] : [];
  return invoke("table.countFaces", emitDice(scope, dice), site, test, ...fixed);
}

/** Whether it is made of the item and written values alone. */
function isFixed(test: Expression, item: Local): boolean {
  if (test.is === "local") return test.local === item;
  const isSign = ["compare", "and", "or", "not"].includes(test.is);
  return isSign ? operandsOf(test).every((each) => isFixed(each, item)) : isConstant(test);
}

export function emitRolls(scope: Scope, { oneByOne, atOnce }: Expression & { is: "rolls" }): Code {
  const played = emitExpression(scope, oneByOne);
  if (scope.emitter.explaining) return played;
  return conditional(atom("table.explorer"), emitExpression(scope, atOnce), played);
}

export function emitPick(scope: Scope, pick: Expression & { is: "roll on" | "draw" }): Code {
  const { emitter } = scope;
  const site = emitter.site(pick.span);
  const { type } = pick.from;
  const itemsOf = (read: Code): Code => {
    const list = type.is === "optional" ? invoke("present", read, site) : read;
    return isCounted(type) ? invoke("oneByOne", "table", list, site) : list;
  };
  if (pick.is === "roll on")
    return invoke("rollOn", "table", itemsOf(emitExpression(scope, pick.from)), site);
  const { before, read, write } = accessTo(scope, pick.from);
  const rest = scope.fresh("rest");
  const pile = pick.from.is === "local" ? pick.from.local : pick.from.field;
  const lines = [
    write(isCounted(type) ? invoke("summed", rest, site) : atom(rest)),
    ...((pile.is === "local" && scope.kept?.copy(scope, pile)) || []),
  ];
  const keep = `(${rest}) => { ${lines.join(" ")} }`;
  const order = emitter.order.matters(pile);
  const drawn = invoke("drawFrom", "table", itemsOf(read), keep, quote(order), site);
  return before.length > 0
    ? atom(`(() => { ${before.join(" ")} return ${drawn.text}; })()`)
    : drawn;
}

export function emitBuiltDice(
  scope: Scope,
  { parts, span }: Expression & { is: "built dice" },
): Code {
  const written = parts.map((part) =>
    typeof part === "string" ? quote(part) : emitExpression(scope, part),
  );
  return invoke("buildDice", array(written), scope.emitter.site(span));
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
  const test = emitComparison(scope, comparison);
  scope.tested = undefined;
  return invoke("table.passes", dice, scope.emitter.site(roll.span), `(${total}) => ${test.text}`);
}
