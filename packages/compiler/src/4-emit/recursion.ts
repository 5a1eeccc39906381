import { MAX_DEPTH } from "@houserule/engine/internal";
import { linesOfAction, linesOfHooks } from "../3-check/applying.ts";
import { components } from "../3-check/loops/components.ts";
import type { Action, Func, Program } from "../3-check/program.ts";
import { visit } from "../3-check/walk.ts";

type Routine = Action | Func;

/**
 * The actions and functions that count their depth: those on or between loops of calls, or all of
 * them in a game whose calls could pass the limit without a loop.
 */
export function findRecursive({ kinds, functions }: Program): ReadonlySet<Routine> {
  const routines = [...kinds.flatMap(({ actions }) => actions), ...functions];
  const calls = new Map(routines.map((routine) => [routine, callsOf(routine)]));
  const callsFrom = (routine: Routine) => calls.get(routine) ?? [];
  // One that can come to a loop has no height.
  const heights = new Map<Routine, number>();
  const heightOf = (routine: Routine): number => heights.get(routine) ?? Infinity;
  const found = new Set<Routine>();
  for (const members of components(routines, callsFrom)) {
    for (const routine of members) {
      const called = callsFrom(routine);
      const height = 1 + called.reduce((most, { to }) => Math.max(most, heightOf(to)), 0);
      if (height === MAX_DEPTH + 1) return new Set(routines);
      heights.set(routine, height);
      if (members.length > 1 || called.some(({ to }) => to === routine)) found.add(routine);
    }
  }
  // Those that only lead into a loop are left out, so that the limit counts the calls that go round.
  for (const routine of found)
    for (const { to } of callsFrom(routine)) if (heightOf(to) === Infinity) found.add(to);
  return found;
}

function callsOf(routine: Routine): { readonly to: Routine }[] {
  if (routine.is === "action") {
    const lines = [...linesOfAction(routine), ...linesOfHooks(routine)];
    return lines.flatMap((line) => (line.is === "do" ? { to: line.action } : []));
  }
  const calls: { to: Func }[] = [];
  visit(routine.formula, (inner) => {
    if (inner.is === "call") calls.push({ to: inner.function });
  });
  return calls;
}
