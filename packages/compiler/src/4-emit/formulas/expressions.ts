/** Turns a checked formula into code. */

import { effectsOn, linesOfAction } from "../../3-check/applying.ts";
import type { Expression, Invocation } from "../../3-check/code.ts";
import type { Action, Kind, Lookup, Type } from "../../3-check/program.ts";
import { operandsOf } from "../../3-check/walk.ts";
import type { Doc } from "../code/parts.ts";
import {
  array,
  atom,
  Binding,
  type Code,
  conditional,
  infix,
  invoke,
  negated,
  quote,
} from "../code/text.ts";
import { valueTypeOf } from "../code/types.ts";
import type { Emitter } from "../emitter.ts";
import type { Scope } from "../scope.ts";
import { emitBuiltin, emitOverList } from "./builtins.ts";
import { emitComparison } from "./comparisons.ts";
import { emitDice } from "./dice.ts";
import { emitAll, emitEntry, emitNew, emitState } from "./entries.ts";
import { emitFraction, emitRounded, emitWhole } from "./numbers.ts";
import { emitRead, emitSelection } from "./reads.ts";
import { emitBuiltDice, emitPick, emitRoll, emitRolls, emitTest } from "./rolls.ts";
import { asStep, canHoist, emitEarlier } from "./steps.ts";
import { emitText } from "./texts.ts";

export function emitExpression(scope: Scope, expression: Expression): Code {
  const { emitter } = scope;
  const earlier = emitEarlier(scope, expression);
  if (earlier) return earlier;
  const emit = (inner: Expression): Code => emitExpression(scope, inner);
  switch (expression.is) {
    case "number":
    case "dice":
    case "arithmetic":
    case "round":
    case "widen":
      return emitQuantity(scope, expression);
    case "truth":
      return atom(String(expression.value));
    case "word":
      return atom(quote(expression.value));
    case "text":
      return emitText(scope, expression);
    case "none":
    case "unknown":
      return atom("null");
    case "entry":
      return emitEntry(emitter, expression.entry);
    case "new":
      return emitNew(scope, expression);
    case "all":
      return emitAll(emitter, expression.kind);
    case "list": {
      if (expression.items.length === 0) return atom("EMPTY");
      const items = expression.items.map(emit);
      if (canHoist(scope, expression))
        return emitter.constant("list", emitter.type(expression.type), array(items));
      return invoke("listOf", array(items));
    }
    case "local": {
      const field = scope.hoisted.get(expression.local);
      if (field === undefined) return atom(scope.name(expression.local));
      const site = emitter.site(expression.span);
      const kept = `${emitState(emitter, field.owner, site).text}.${emitter.naming.key(field)}`;
      return expression.local.type.is === "optional" ? atom(kept) : invoke("present", kept, site);
    }
    case "me":
      return atom("me");
    case "this":
      return atom(scope.self ?? "self");
    case "encounter":
      return emitState(emitter, expression.encounter.state, emitter.site(expression.span));
    case "option": {
      const { option } = expression;
      const value = atom(`table.options.${emitter.naming.key(option)}`);
      if (!emitter.explaining) return value;
      return asStep(emitter, option.name, option.value.span, option.type, value);
    }
    case "field":
      return emitRead(scope, expression);
    case "select":
      return emitSelection(scope, expression);
    case "call":
    case "lookup":
      return emitApplied(scope, expression);
    case "compare":
      return emitTest(scope, expression) ?? emitComparison(scope, expression);
    case "and":
      return infix(emit(expression.left), "&&", emit(expression.right), Binding.and);
    case "or":
      return infix(emit(expression.left), "||", emit(expression.right), Binding.or);
    case "not":
      return negated(emit(expression.operand));
    case "if": {
      const { condition, whenTrue, whenFalse } = expression;
      return conditional(emit(condition), emit(whenTrue), emit(whenFalse));
    }
    case "roll":
    case "roll each":
      return emitRoll(scope, expression);
    case "rolls":
      return emitRolls(scope, expression);
    case "roll on":
    case "draw":
      return emitPick(scope, expression);
    case "built dice":
      return emitBuiltDice(scope, expression);
    case "where":
    case "sum":
    case "highest":
    case "lowest":
    case "collect":
    case "sorted":
      return emitOverList(scope, expression);
    case "builtin":
      return emitBuiltin(scope, expression);
    case "allowed":
      if (!hasProbe(expression.action)) return atom("true");
      return invoke("permits", `() => ${emitInvocation(scope, expression, "allowed").text}`);
  }
}

type Quantity = Extract<Expression, { is: "number" | "dice" | "arithmetic" | "round" | "widen" }>;

function emitQuantity(scope: Scope, expression: Quantity): Code {
  const { is } = expression.type;
  if (is === "dice") return emitDice(scope, expression);
  if (is === "fraction") return emitFraction(scope, expression);
  return expression.is === "round" ? emitRounded(scope, expression) : emitWhole(scope, expression);
}

/** Defines a function that only gives a formula's value, and returns its name. */
export function defineFormula(
  scope: Scope,
  home: string | Kind,
  name: string,
  formula: Expression,
  { doc, type = formula.type }: { readonly doc?: Doc; readonly type?: Type } = {},
): string {
  const { emitter } = scope;
  const body = [`return ${emitExpression(scope, formula).text};`];
  const parameters = scope.signature();
  return emitter.define(home, { name, doc, parameters, returns: emitter.type(type), body });
}

/** An action with no probe is always allowed. */
export function hasProbe(action: Action): boolean {
  return (
    effectsOn(action).some(({ rule }) => rule.is === "before") ||
    linesOfAction(action).some(({ is }) => is === "require" || is === "do" || is === "choose")
  );
}

export function emitInvocation(
  scope: Scope,
  { actor, action, arguments: given }: Invocation,
  part?: string,
): Code {
  const codes = [actor, ...given].map((each) => emitExpression(scope, each));
  return invoke(scope.emitter.naming.of(action, part), "table", ...codes);
}

export function columnName({ naming }: Emitter, lookup: Lookup, column: number): string {
  return naming.of(lookup, lookup.columns.length > 1 ? `column${column + 1}` : undefined);
}

function emitApplied(scope: Scope, call: Extract<Expression, { is: "call" | "lookup" }>): Code {
  const { emitter } = scope;
  const isLookup = call.is === "lookup";
  const callee = isLookup ? call.lookup : call.function;
  const identifier = isLookup
    ? columnName(emitter, call.lookup, call.column)
    : emitter.naming.of(callee);
  const codes = operandsOf(call).map((each) => emitExpression(scope, each));
  // A key outside a lookup is the fault of the line that asks.
  const asker = isLookup ? [emitter.site(call.span)] : [];
  if (!emitter.explaining) return invoke(identifier, "table", ...codes, ...asker);
  const work = `(...given) => ${invoke(identifier, "table", "...given", ...asker).text}`;
  return invoke(
    "traceOf(table).applied",
    quote(callee.name),
    array(codes),
    emitter.site(callee.span),
    valueTypeOf(call.type),
    work,
  );
}
