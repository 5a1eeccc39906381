import type { Expression } from "../code.ts";
import { asQuantity } from "../formulas/arithmetic.ts";
import { type Comparison, compare, inUnit, logic, not, whole } from "../formulas/build.ts";
import { checkCondition, checkFormula } from "../formulas/formula.ts";
import { assuming } from "../formulas/narrowing.ts";
import type { Guard, Named } from "../program.ts";
import type { Scope } from "../scope.ts";
import { unitOf } from "../types.ts";
import type { GateTest, Test } from "./lines.ts";

export interface Guarded {
  readonly guards: readonly Guard[];
  /** What the guarded line may take for granted. */
  readonly scope: Scope;
}

function reaches({ gate }: GateTest, operator: Comparison, scope: Scope): Expression {
  const { span } = gate;
  const value = asQuantity(checkFormula(gate.field, scope), scope, "a gate");
  return compare(
    operator,
    value,
    inUnit(whole(gate.threshold, span), unitOf(value.type), span),
    span,
  );
}

function conditionOf(test: Test, scope: Scope): Expression {
  return test.is === "gate"
    ? reaches(test, ">=", scope)
    : checkCondition(test.formula, { ...scope, self: test.self });
}

/** Holds while a replacing gate is shut, or is itself under a `when` that does not hold. */
function notReplaced(by: GateTest, shared: readonly Test[], scope: Scope): Expression {
  const { span } = by.gate;
  const own = by.outer.filter((test) => !shared.includes(test));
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

export function checkGuards(tests: readonly Test[], outer: Scope, guarded?: Named): Guarded {
  const guards: Guard[] = [];
  if (tests.length === 0) return { guards, scope: outer };
  let scope: Scope = { ...outer, mode: outer.mode === "action" ? "test" : outer.mode, guarded };
  for (const test of tests) {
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
  return { guards, scope: { ...outer, present: scope.present } };
}
