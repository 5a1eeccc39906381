/** Dice as values, before they are rolled. */

import { formatDice } from "@houserule/dice";
import type { Expression } from "../../3-check/code.ts";
import { type Code, invoke, quote } from "../code/text.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";
import { emitFraction, emitWhole } from "./numbers.ts";
import { canHoist, emitEarlier } from "./steps.ts";

const COMBINERS = { "+": "addDice", "-": "subtractDice", "*": "multiplyDice", "/": "divideDice" };

/** Code for `Dice`, from dice, a number or a fraction. */
export function emitDice(scope: Scope, expression: Expression): Code {
  const { emitter } = scope;
  const code = emitTerm(scope, expression);
  if (expression.is !== "dice" && canHoist(scope, expression))
    return emitter.constant("dice", "Dice", code.text);
  const combines =
    expression.type.is === "dice" && (expression.is === "arithmetic" || expression.is === "round");
  return combines ? invoke("withDice", emitter.site(expression.span), `() => ${code.text}`) : code;
}

function emitTerm(scope: Scope, expression: Expression): Code {
  const { is } = expression.type;
  if (is === "number") return invoke("constantDice", emitExpression(scope, expression));
  if (is === "fraction") return invoke("diceOfFraction", emitFraction(scope, expression));
  const earlier = emitEarlier(scope, expression);
  if (earlier) return earlier;
  if (expression.is === "dice") {
    const text = formatDice(expression.dice);
    return scope.emitter.constant(text.replace(/\W/g, "_"), "Dice", `parseDice(${quote(text)})`);
  }
  if (expression.is === "widen") return emitTerm(scope, expression.operand);
  if (expression.is === "round")
    return invoke("roundDice", emitTerm(scope, expression.operand), quote(expression.mode));
  if (expression.is !== "arithmetic") return emitExpression(scope, expression);
  const { operator, left, right } = expression;
  if (operator === "per")
    return invoke("repeatDice", emitTerm(scope, left), emitWhole(scope, right));
  return invoke(COMBINERS[operator], emitTerm(scope, left), emitTerm(scope, right));
}
