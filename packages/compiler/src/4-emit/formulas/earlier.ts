/** `as before`, which is a step of its own in an explaining game and costs nothing in any other. */
import type { Expression } from "../../3-check/code.ts";
import { contains, isConstant } from "../../3-check/walk.ts";
import { type Code, invoke, quote } from "../code/text.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";

export function emitEarlier(scope: Scope, expression: Expression): Code | undefined {
  const { emitter } = scope;
  const { earlier, type } = expression;
  if (earlier === undefined || !emitter.explaining) return undefined;
  const work = `() => ${emitExpression(scope, { ...expression, earlier: undefined }).text}`;
  return invoke(
    "traceOf(table).formula",
    quote("as before"),
    emitter.site(earlier),
    emitter.valueType(type),
    work,
  );
}

/** Whether it can be worked out as the game loads, with no step of an explanation lost. */
export function canHoist({ emitter }: Scope, expression: Expression): boolean {
  const isStep = ({ earlier }: Expression): boolean => earlier !== undefined;
  return isConstant(expression) && !(emitter.explaining && contains(expression, isStep));
}
