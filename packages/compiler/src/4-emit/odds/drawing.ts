/** Which rules can roll dice. Only those need to be seen by exact odds. */
import type { Expression, Instruction } from "../../3-check/code.ts";
import type { Action } from "../../3-check/program.ts";
import { contains, expressionsOf, flatten } from "../../3-check/walk.ts";
import type { Emitter } from "../emitter.ts";

export function isRoll({ is }: Expression): boolean {
  return is === "roll" || is === "roll each";
}

function rollsByItself(line: Instruction): boolean {
  if (line.is === "pass" || line.is === "fight") return true;
  return expressionsOf(line).some((formula) => contains(formula, isRoll));
}

export function hookBodies(emitter: Emitter, action: Action): (readonly Instruction[])[] {
  return emitter.effectsOn(action).flatMap(({ rule }) => ("body" in rule ? [rule.body] : []));
}

const rollingByProgram = new WeakMap<Emitter["program"], ReadonlySet<Action>>();

function rollingActions(emitter: Emitter): ReadonlySet<Action> {
  const known = rollingByProgram.get(emitter.program);
  if (known) return known;
  const rolling = new Set<Action>();
  const callers = new Map<Action, Action[]>();
  for (const action of emitter.program.kinds.flatMap(({ actions }) => actions)) {
    const bodies = [...action.definitions.map(({ body }) => body), ...hookBodies(emitter, action)];
    for (const line of flatten(bodies.flat())) {
      if (rollsByItself(line)) rolling.add(action);
      if (line.is !== "do") continue;
      if (!callers.get(line.action)?.push(action)) callers.set(line.action, [action]);
    }
  }
  for (const action of rolling) for (const caller of callers.get(action) ?? []) rolling.add(caller);
  rollingByProgram.set(emitter.program, rolling);
  return rolling;
}

/** Whether the line itself, leaving aside the lines under it, can roll. */
export function lineDraws(emitter: Emitter, line: Instruction): boolean {
  return rollsByItself(line) || ("action" in line && rollingActions(emitter).has(line.action));
}

export function draws(emitter: Emitter, body: readonly Instruction[]): boolean {
  return flatten(body).some((line) => lineDraws(emitter, line));
}
