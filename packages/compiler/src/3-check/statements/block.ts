import type { Name, Statement } from "../../1-parse/syntax.ts";
import type { Expression, Instruction, Local } from "../code.ts";
import { isConstant, localValue } from "../formulas/build.ts";
import { checkInvocation } from "../formulas/calls.ts";
import { noteExtreme, settle } from "../formulas/convert.ts";
import { checkAs, checkCondition, checkFormula, checkText } from "../formulas/formula.ts";
import { checkList } from "../formulas/lists.ts";
import { assuming, assumingItemOf, intersection } from "../formulas/narrowing.ts";
import { checkRow, keepRow } from "../formulas/rows.ts";
import type { Type } from "../program.ts";
import { type Body, newLocal, refer, report, type Scope, trial, withLocal } from "../scope.ts";
import { describe, itemOf, numberType, textType, unitOf, unknownType } from "../types.ts";
import { checkChange } from "./changes.ts";
import { checkChoose } from "./choosing.ts";
import { checkExampleStatement } from "./expectations.ts";
import { checkGive, checkTake } from "./giving.ts";
import { checkDismiss, checkJoin } from "./joining.ts";
import { checkReroll } from "./reroll.ts";

export type StatementOf<Is extends Statement["is"]> = Statement & { readonly is: Is };

export interface Flow {
  readonly instructions: readonly Instruction[];
  /** What the next line sees; absent where play never gets there. */
  readonly next: Scope | undefined;
}

export function step(instruction: Instruction | undefined, next: Scope | undefined): Flow {
  return { instructions: instruction ? [instruction] : [], next };
}

/** Checks a whole action, hook or example; again if a later line has shown a `let`'s type. */
export function checkBody(
  statements: readonly Statement[],
  outer: Scope,
  about: Pick<Body, "is" | "action" | "isAnothers">,
): Flow {
  const body: Body = {
    ...about,
    locals: outer.locals,
    openLets: new Map(),
    last: statements.at(-1),
  };
  const settled = () => [...body.openLets.values()].filter((type) => type !== undefined).length;
  for (;;) {
    const known = settled();
    const scope = { ...trial(outer), body };
    const flow = checkBlock(statements, scope);
    if (settled() === known) {
      outer.findings.absorb(scope.findings);
      return flow;
    }
  }
}

function checkBlock(statements: readonly Statement[], outer: Scope): Flow {
  const instructions: Instruction[] = [];
  let scope = outer;
  let goesOn = true;
  let previous: Statement | undefined;
  for (const statement of statements) {
    if (previous?.is === "stop" || previous?.is === "result") {
      report(scope, "never-reached", statement.span, { after: previous.is });
    }
    const flow = checkStatement(statement, scope);
    for (const instruction of flow.instructions) instructions.push(instruction);
    goesOn &&= flow.next !== undefined;
    scope = flow.next ?? scope;
    previous = statement;
  }
  return { instructions, next: goesOn ? { ...scope, locals: outer.locals } : undefined };
}

/** Where two paths meet, only what both know is known. */
function merge(a: Scope | undefined, b: Scope | undefined): Scope | undefined {
  return a && b ? { ...a, present: intersection(a.present, b.present) } : (a ?? b);
}

export function declareLocal(name: Name, type: Type, scope: Scope): Local {
  const local = newLocal(name, type);
  refer(scope, name, local);
  return local;
}

function checkStatement(statement: Statement, scope: Scope): Flow {
  const { span } = statement;
  switch (statement.is) {
    case "let":
      return checkLet(statement, scope);
    case "do":
      return checkDo(statement, scope);
    case "set":
    case "increase":
    case "decrease":
      return checkChange(statement, scope);
    case "if": {
      const condition = checkCondition(statement.condition, scope);
      const body = checkBlock(statement.body, assuming(scope, condition));
      const otherwise = checkBlock(statement.otherwise, assuming(scope, condition, false));
      const branches = { body: body.instructions, otherwise: otherwise.instructions };
      return step({ is: "if", span, condition, ...branches }, merge(body.next, otherwise.next));
    }
    case "for each": {
      const { list, item: type } = checkList(statement.list, scope, '"for each"');
      const item = declareLocal(statement.name, type, scope);
      const body = checkBlock(statement.body, assumingItemOf(withLocal(scope, item), list, item));
      return step(
        { is: "for each", span, item, list, body: body.instructions },
        merge(scope, body.next),
      );
    }
    case "repeat": {
      const times = checkAs(statement.times, numberType, scope, '"repeat"');
      const body = checkBlock(statement.body, scope);
      return step({ is: "repeat", span, times, body: body.instructions }, merge(scope, body.next));
    }
    case "repeat while": {
      const condition = checkCondition(statement.condition, scope);
      const body = checkBlock(statement.body, assuming(scope, condition));
      const isEndless = condition.is === "truth" && condition.value;
      const next = isEndless
        ? undefined
        : assuming(merge(scope, body.next) ?? scope, condition, false);
      return step({ is: "repeat while", span, condition, body: body.instructions }, next);
    }
    case "result":
      return checkResult(statement, scope);
    case "stop":
      return checkStop(statement, scope);
    case "reroll":
      return step(checkReroll(statement, scope), scope);
    case "give":
      return step(checkGive(statement, scope), scope);
    case "take":
      return step(checkTake(statement, scope), scope);
    case "join":
      return step(checkJoin(statement, scope), scope);
    case "dismiss":
      return step(checkDismiss(statement, scope), scope);
    case "choose":
      return checkChoose(statement, scope);
    case "require": {
      const condition = checkCondition(statement.condition, scope);
      const message = checkText(statement.message, assuming(scope, condition, false));
      const alwaysRefuses = condition.is === "truth" && !condition.value;
      return step(
        { is: "require", span, condition, message },
        alwaysRefuses ? undefined : assuming(scope, condition),
      );
    }
    case "say":
    case "referee":
      return step({ is: statement.is, span, text: checkText(statement.text, scope) }, scope);
    case "pass":
      return step(
        {
          is: "pass",
          span,
          rounds: checkAs(statement.duration, scope.game.duration, scope, '"pass"'),
        },
        scope,
      );
    case "broken": {
      const { declares } = statement;
      const next = declares ? withLocal(scope, newLocal(declares, unknownType)) : scope;
      // The line may have been the `result`.
      return step(
        undefined,
        declares === undefined && scope.body?.action?.result ? undefined : next,
      );
    }
    case "dice":
    case "entry":
    case "expect":
    case "expect refusal":
    case "fight":
    case "all dice":
    case "choices":
    case "with option":
      return checkExampleStatement(statement, scope);
  }
}

function saysLittle(value: Expression): boolean {
  const { type } = value;
  return (itemOf(type) ?? type).is === "nothing" || (isConstant(value, 0) && !unitOf(type));
}

function checkLet({ name, value: formula, span }: StatementOf<"let">, scope: Scope): Flow {
  const row = checkRow(formula, scope);
  if (row) {
    const local = declareLocal(name, textType, scope);
    return { instructions: keepRow("let", local, row, span, scope), next: withLocal(scope, local) };
  }
  const shown = scope.body?.openLets.get(name.span);
  const value = shown ? checkAs(formula, shown, scope) : settle(checkFormula(formula, scope));
  if (!shown && saysLittle(value)) scope.body?.openLets.set(name.span, undefined);
  const local = declareLocal(name, shown ?? value.type, scope);
  noteExtreme(local, value);
  const line = { is: "let", span, local, value } as const;
  const relaying = scope.game.namedRolls.after(line, name, formula, scope);
  return { instructions: [line, ...relaying], next: withLocal(scope, local) };
}

function checkDo(statement: StatementOf<"do">, scope: Scope): Flow {
  const { call, span } = statement;
  if (call.is === "body before") return checkEarlierBody(statement, call.earlier, scope);
  const invocation = checkInvocation(call, scope);
  const into = receive(statement.into, invocation?.action, scope);
  return step(
    invocation && { is: "do", span, ...invocation, into },
    into ? withLocal(scope, into) : scope,
  );
}

function receive(name: Name | undefined, action: Body["action"], scope: Scope): Local | undefined {
  if (name === undefined) return undefined;
  if (action && !action.result)
    report(scope, "action-has-no-result", name.span, { name: action.name });
  return declareLocal(name, action?.result ?? unknownType, scope);
}

function checkEarlierBody(
  statement: StatementOf<"do">,
  earlier: readonly Statement[] | undefined,
  scope: Scope,
): Flow {
  const { span } = statement;
  const { body } = scope;
  if (earlier === undefined || body === undefined) {
    report(scope, "as-before-outside-change", span, {});
    return step(undefined, undefined);
  }
  const inner = { ...scope, locals: body.locals, body: { ...body, last: earlier.at(-1) } };
  const flow = checkBlock(earlier, inner);
  if (body.is !== "action") {
    if (statement.into)
      report(scope, "action-has-no-result", statement.into.span, { name: "as before" });
    return { instructions: flow.instructions, next: flow.next && scope };
  }
  const result = body.action?.result;
  if (result && flow.next)
    report(scope, "may-end-without-result", span, {
      name: body.action?.name ?? "",
      type: describe(result),
    });
  if (result && statement === body.last && !statement.into) {
    const local = newLocal({ text: "outcome", span }, result);
    const instructions: Instruction[] = [
      { is: "do earlier", span, body: flow.instructions, into: local },
      { is: "result", span, value: localValue(local, span) },
    ];
    return { instructions, next: undefined };
  }
  const into = receive(statement.into, body.action, scope);
  return step(
    { is: "do earlier", span, body: flow.instructions, into },
    into ? withLocal(scope, into) : scope,
  );
}

function checkResult({ value: formula, span }: StatementOf<"result">, scope: Scope): Flow {
  const action = scope.body?.action;
  if (action?.result === undefined)
    report(scope, "result-out-of-place", span, { name: action?.name });
  const value = checkAs(
    formula,
    action?.result ?? unknownType,
    scope,
    `the result of "${action?.name}"`,
  );
  return step({ is: "result", span, value }, undefined);
}

function checkStop({ span }: StatementOf<"stop">, scope: Scope): Flow {
  const { is, action } = scope.body ?? {};
  if (action?.result && is !== "after") {
    report(scope, "may-end-without-result", span, {
      name: action.name,
      type: describe(action.result),
      isStop: true,
    });
  }
  return step({ is: "stop", span }, undefined);
}
