/** Which rules can roll dice, and which can choose. Only those are seen by exact odds and choosers. */
import { oncePer } from "@houserule/text";
import { linesOfAction, linesOfHooks } from "../../3-check/applying.ts";
import type { Instruction } from "../../3-check/code.ts";
import type { Action, Program } from "../../3-check/program.ts";
import { contains, expressionsOf, flatten, isRoll } from "../../3-check/walk.ts";
import { append } from "../../collections.ts";
import type { Emitter } from "../emitter.ts";

function rollsByItself(line: Instruction): boolean {
  if (line.is === "pass" || line.is === "fight") return true;
  return expressionsOf(line).some((formula) => contains(formula, isRoll));
}

/** Finds the actions that can come to such a line, once for each program. */
function actionsThat(test: (line: Instruction) => boolean): (program: Program) => Set<Action> {
  return oncePer(({ kinds }: Program) => {
    const found = new Set<Action>();
    const callers = new Map<Action, Action[]>();
    for (const action of kinds.flatMap(({ actions }) => actions)) {
      for (const line of [...linesOfAction(action), ...linesOfHooks(action)]) {
        if (test(line)) found.add(action);
        if (line.is === "do") append(callers, line.action, action);
      }
    }
    for (const action of found) for (const caller of callers.get(action) ?? []) found.add(caller);
    return found;
  });
}

const rollingActions = actionsThat(rollsByItself);
export const choosingActions = actionsThat(({ is }) => is === "choose");

/** Whether the line itself, leaving aside the lines under it, can roll. */
export function lineDraws({ program }: Emitter, line: Instruction): boolean {
  return rollsByItself(line) || ("action" in line && rollingActions(program).has(line.action));
}

export function lineChooses({ program }: Emitter, line: Instruction): boolean {
  return line.is === "choose" || ("action" in line && choosingActions(program).has(line.action));
}

export function draws(emitter: Emitter, body: readonly Instruction[]): boolean {
  return flatten(body).some((line) => lineDraws(emitter, line));
}
