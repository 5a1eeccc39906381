/** The steps that an explaining game shows, such as `as before`. They cost nothing in any other. */
import type { Expression } from "../../3-check/code.ts";
import type { Type } from "../../3-check/program.ts";
import { contains, isConstant } from "../../3-check/walk.ts";
import type { Span } from "../../source.ts";
import { type Code, invoke, quote } from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";
import { emitExpression } from "./expressions.ts";

/** A value that an explanation shows under these words. */
export function asStep(
  emitter: Emitter,
  words: string,
  span: Span,
  type: Type,
  { text }: Code,
): Code {
  const given = [quote(words), emitter.site(span), valueTypeOf(type), `() => ${text}`];
  return invoke("traceOf(table).formula", ...given);
}

/** Returns a field's or a lookup's value, and says which line or row gave it. */
export function returning(emitter: Emitter, span: Span, value: Code): string {
  const told = emitter.explaining ? invoke("traceOf(table).at", emitter.site(span), value) : value;
  return `return ${told.text};`;
}

export function emitEarlier(scope: Scope, expression: Expression): Code | undefined {
  const { emitter } = scope;
  const { earlier, type } = expression;
  if (earlier === undefined || !emitter.explaining) return undefined;
  const value = emitExpression(scope, { ...expression, earlier: undefined });
  return asStep(emitter, "as before", earlier, type, value);
}

/** Whether it can be worked out as the game loads, with no step of an explanation lost. */
export function canHoist({ emitter }: Scope, expression: Expression): boolean {
  const isStep = ({ earlier }: Expression): boolean => earlier !== undefined;
  return isConstant(expression) && !(emitter.explaining && contains(expression, isStep));
}
