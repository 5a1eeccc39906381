/** The built-in functions, and the formulas that go over a list. */

import type { Expression, Lambda } from "../../3-check/code.ts";
import { heldKind, isCounted, required } from "../../3-check/types.ts";
import { array, atom, bound, type Code, invoke } from "../code/text.ts";
import { itemOf } from "../code/types.ts";
import type { Scope } from "../scope.ts";
import { emitBeginning } from "./any.ts";
import { emitDice } from "./dice.ts";
import { emitEveryone } from "./entries.ts";
import { emitExpression } from "./expressions.ts";
import { commonDenominator, emitFraction, emitScaled, emitWhole } from "./numbers.ts";
import { emitSuccesses } from "./rolls.ts";

type BuiltinCall = Extract<Expression, { is: "builtin" }>;
type OverList = Extract<Expression, { list: Expression }>;

/** The engine's tests of whether a fight's list has a sheet, which need not make the list. */
const MEMBERSHIP: Partial<Record<BuiltinCall["name"], string>> = {
  standing: "isStanding",
  allies: "isAlly",
  foes: "isFoe",
};

export function emitBuiltin(scope: Scope, call: BuiltinCall): Code {
  const { emitter } = scope;
  const given = call.arguments;
  const [first = call, second = call] = given;
  const emit = (inner: Expression): Code => emitExpression(scope, inner);
  const exact = (inner: Expression): Code => emitFraction(scope, inner);
  const site = (): number => emitter.site(call.span);
  const carried = (): Code =>
    first.is === "this" && scope.hasMe ? emit(first) : invoke("carried", emit(first), site());
  const shape = (): string => {
    const kind = heldKind(call.type);
    return kind ? emitter.naming.kind(kind) : "Sheet";
  };
  switch (call.name) {
    case "min":
    case "max":
    case "abs":
      return emitMath(scope, call);
    case "remainder":
      if (call.type.is === "number") return invoke("remainder", emit(first), emit(second), site());
      return invoke("exactRemainder", exact(first), exact(second), site());
    case "average":
      return invoke("average", emitDice(scope, first), site());
    case "maximum":
      return invoke("endOf", emitDice(scope, first), '"max"', site());
    case "minimum":
      return invoke("endOf", emitDice(scope, first), '"min"', site());
    case "dice only":
      return invoke("diceOnly", emitDice(scope, first));
    case "count":
      return emitSuccesses(scope, first) ?? atom(`${bound(emit(first))}.length`);
    case "first":
      return (
        emitForemost(scope, first, site()) ?? invoke("item", emitBeginning(scope, first), 1, site())
      );
    case "last":
      return invoke("last", emit(first), site());
    case "item":
      return invoke("item", emit(first), emit(second), site());
    case "has":
      if (first.is === "builtin" && second.type.is === "sheet") {
        if (first.name === "everyone") return invoke("isPresent", emit(second));
        const test = MEMBERSHIP[first.name];
        if (test) return invoke(test, "table", ...first.arguments.map(emit), emit(second));
      }
      if (second.type.is === "entry" && itemOf(first.type).is === "entry")
        return invoke("holds", emit(first), emit(second));
      return invoke("includes", invoke("over", "table", emit(first), site()), emit(second));
    case "rank in":
      return invoke(
        required(first.type).is === "list" ? "highestRankIn" : "rankIn",
        emit(first),
        emit(second),
      );
    case "concat": {
      const isListed = isCounted(call.type) && second.type.is === "list";
      const added = isListed ? invoke("oneOfEach", emit(second)) : emit(second);
      const both = invoke("concat", "table", emit(first), added, site());
      return isCounted(call.type) ? invoke("summed", both, site()) : both;
    }
    case "without":
      if (isCounted(call.type))
        return invoke("lessened", emit(first), emit(second), String(isCounted(second.type)));
      return invoke("without", "table", emit(first), emit(second), site());
    case "numbers":
    case "join":
      return invoke(call.name, "table", emit(first), emit(second), site());
    case "ranked":
      return invoke("ranked", emit(first), emit(second));
    case "rank":
      return required(first.type).is === "sheet" ? atom("1") : atom(`${bound(carried())}.rank`);
    case "giver":
      return invoke("giverOf", carried(), shape());
    case "time left":
      emitter.readsTimeLeft = true;
      return first.type.is === "sheet"
        ? invoke("timeToLast", emit(first))
        : invoke("timeLeft", carried());
    case "name":
      return atom(`${bound(emit(first))}.name`);
    case "problems":
      return invoke("problemsOf", "table", emit(first));
    case "present":
      return invoke("present", emit(first), site());
    case "everyone": {
      const sheet = heldKind(call.type);
      return sheet ? emitEveryone(emitter, sheet) : atom("EMPTY");
    }
    case "round":
      return invoke("roundNumber", "table");
    case "standing":
    case "fallen":
    case "sides":
      return invoke(call.name, "table", shape());
    case "foes":
    case "allies":
    case "side":
      return invoke(call.name, "table", emit(first));
  }
}

function emitMath(scope: Scope, call: BuiltinCall): Code {
  const { name, type, arguments: given } = call;
  const denominator = commonDenominator(given);
  if (denominator !== undefined) {
    return type.is === "number"
      ? emitWhole(scope, call)
      : invoke("fraction", emitScaled(scope, call, denominator), denominator);
  }
  const exact = given.map((each) => emitFraction(scope, each));
  if (name === "abs") return atom(`${bound(exact[0] ?? atom(""))}.abs()`);
  const order = name === "max" ? "HIGHEST" : "LOWEST";
  return invoke("extremeOf", array(exact), order, scope.emitter.site(call.span));
}

export function emitLambda(
  scope: Scope,
  { item, body }: Lambda,
  emitBody = emitExpression,
): string {
  const name = scope.name(item);
  return `(${name}) => ${emitBody(scope, body).text}`;
}

/** Scaling every key alike keeps their order, and spares the `Fraction`s. */
function emitKey(scope: Scope, key: Expression): Code {
  const denominator = key.type.is === "fraction" ? commonDenominator([key]) : undefined;
  return denominator === undefined
    ? emitExpression(scope, key)
    : emitScaled(scope, key, denominator);
}

export function emitCounted(scope: Scope, { list, span }: OverList): Code {
  const site = scope.emitter.site(span);
  return invoke("over", "table", emitExpression(scope, list), site);
}

/** `first(… sorted by …)`, where there is one key. */
function emitForemost(scope: Scope, list: Expression, site: number): Code | undefined {
  if (list.is !== "sorted" || list.earlier) return undefined;
  const [key, ...others] = list.keys;
  if (key === undefined || others.length > 0) return undefined;
  const order = key.order.toUpperCase();
  return invoke("foremost", emitCounted(scope, list), order, emitLambda(scope, key, emitKey), site);
}

export function emitOverList(scope: Scope, expression: OverList): Code {
  const site = scope.emitter.site(expression.span);
  const list = emitCounted(scope, expression);
  switch (expression.is) {
    case "where":
    case "collect":
      return invoke(expression.is, list, emitLambda(scope, expression.each));
    case "sum":
      if (expression.type.is === "number")
        return invoke("sum", list, emitLambda(scope, expression.each), site);
      return invoke("exactSum", list, emitLambda(scope, expression.each, emitFraction), site);
    case "highest":
    case "lowest":
      return invoke(
        "extreme",
        list,
        expression.is.toUpperCase(),
        emitLambda(scope, expression.each),
      );
    case "sorted":
      return expression.keys.reduceRight(
        (sorted, key) =>
          invoke("sorted", sorted, key.order.toUpperCase(), emitLambda(scope, key, emitKey)),
        list,
      );
  }
}
