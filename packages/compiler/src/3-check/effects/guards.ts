import type { Formula } from "../../1-parse/syntax.ts";
import type { Expression, Local } from "../code.ts";
import { checkQuantity } from "../formulas/arithmetic.ts";
import {
  builtin,
  type Comparison,
  compare,
  inUnit,
  localValue,
  logic,
  not,
  whole,
} from "../formulas/build.ts";
import { checkCondition, checkFormula } from "../formulas/formula.ts";
import { checkList } from "../formulas/lists.ts";
import { assuming } from "../formulas/narrowing.ts";
import type { Guard, Named } from "../program.ts";
import { newLocal, refer, type Scope, withLocal } from "../scope.ts";
import { required, truthType, unitOf } from "../types.ts";
import { type Among, amongOf, type Condition, type GateTest, type Test } from "./lines.ts";

export interface Guarded {
  readonly guards: readonly Guard[];
  /** The names for the other sheet that the line acts on, if it does. */
  readonly receiver?: readonly Local[] | undefined;
  /** What the guarded line may take for granted. */
  readonly scope: Scope;
}

function reaches({ gate }: GateTest, operator: Comparison, scope: Scope): Expression {
  const { span } = gate;
  const value = checkQuantity(gate.field, scope, "a gate");
  return compare(
    operator,
    value,
    inUnit(whole(gate.threshold, span), unitOf(value.type), span),
    span,
  );
}

function conditionOf(test: Condition | GateTest, scope: Scope): Expression {
  return test.is === "gate"
    ? reaches(test, ">=", scope)
    : checkCondition(test.formula, { ...scope, self: test.self });
}

/** Holds while a replacing gate is shut, or is itself under a `when` that does not hold. */
function notReplaced(by: GateTest, shared: readonly Test[], scope: Scope): Expression {
  const { span } = by.gate;
  const own = by.outer
    .filter((test) => test.is !== "among")
    .filter((test) => !shared.includes(test));
  if (own.length === 0) return reaches(by, "<", scope);
  let known = scope;
  const conditions = [...own, by].map((test) => {
    const condition = conditionOf(test, known);
    known = assuming(known, condition);
    return condition;
  });
  return not(
    conditions.reduce((left, right) => logic("and", left, right, span)),
    span,
  );
}

/** The sheet is in the list. Each `where` is asked of that sheet alone, not of the whole list. */
function checkAmong({ name, list: formula, span }: Among, scope: Scope): Guarded {
  const source = checkList(formula, scope, '"for each"');
  const item = newLocal(name, source.item);
  refer(scope, name, item);
  const receiver = [item];
  const guards: Guard[] = [];
  let { list } = source;
  for (; list.is === "where"; list = list.list) {
    receiver.push(list.each.item);
    const words = { ...list.span, start: list.list.span.end };
    guards.unshift({ condition: list.each.body, span: words, cause: "when" });
  }
  const condition = builtin("has", truthType, span, list, localValue(item, span));
  guards.unshift({ condition, span, cause: "argument" });
  return { guards, receiver, scope: withLocal(scope, item) };
}

/** The sheet is the `mount` of `mount's speed`. */
function checkOwner(formula: Formula, scope: Scope): Guarded {
  const { span } = formula;
  const owner = checkFormula(formula, scope, { is: "any sheet" });
  const sheet = newLocal({ text: "receiver", span }, required(owner.type));
  const condition = compare("is", owner, localValue(sheet, span), span);
  return {
    guards: [{ condition, span, cause: "argument" }],
    receiver: [sheet],
    scope: owner.type.is === "optional" ? assuming(scope, condition) : scope,
  };
}

/** `owner` is whose field or action `guarded` is, where the line says. */
export function checkGuards(
  tests: readonly Test[],
  outer: Scope,
  guarded?: Named,
  owner?: Formula,
): Guarded {
  const guards: Guard[] = [];
  if (tests.length === 0 && owner === undefined) return { guards, scope: outer };
  let receiver: Guarded["receiver"];
  const reach = (other: Guarded): void => {
    guards.push(...other.guards);
    ({ receiver, scope } = other);
  };
  let scope: Scope = { ...outer, mode: outer.mode === "action" ? "test" : outer.mode, guarded };
  for (const test of tests) {
    if (test.is === "among") {
      reach(checkAmong(test, scope));
      continue;
    }
    const condition = conditionOf(test, scope);
    scope = assuming(scope, condition);
    if (test.is === "condition") {
      guards.push({ condition, span: test.span, cause: "when" });
      continue;
    }
    guards.push({ condition, span: test.gate.span, cause: "gate" });
    for (const by of test.replacedBy) {
      guards.push({
        condition: notReplaced(by, tests, scope),
        span: by.gate.span,
        cause: "replaced",
      });
    }
  }
  if (owner && amongOf(tests)) checkFormula(owner, scope);
  else if (owner) reach(checkOwner(owner, scope));
  return { guards, receiver, scope: { ...outer, locals: scope.locals, present: scope.present } };
}
