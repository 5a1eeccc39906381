/**
 * What generated code tells exact odds. A function that rolls hands itself over, so that its
 * outcomes are merged as it returns; within it, merge points name all that it still depends on.
 */
import type { Instruction, Local } from "../../3-check/code.ts";
import { contains, expressionsOf, flatten, isRoll, visitBody } from "../../3-check/walk.ts";
import type { Typed } from "../code/parts.ts";
import { invoke, type Lines, perform } from "../code/text.ts";
import { draws, lineDraws } from "../odds/drawing.ts";
import { liveLocals, localWrittenBy } from "../odds/liveness.ts";
import { testedRoll } from "../odds/rolls.ts";
import { namesOf, type Scope } from "../scope.ts";
import { planFrames } from "./frames.ts";
import { emitBody } from "./instructions.ts";

export function emitHandOver(scope: Scope, name: string, parameters: readonly Typed[]): Lines {
  if (scope.emitter.explaining) return [];
  const through = invoke("table.explorer.through", name, ...namesOf(parameters)).text;
  return [`if (table.explorer?.intercepts()) return ${through};`];
}

/** The whole body of the function called `name`. */
export function emitExplorable(
  scope: Scope,
  name: string,
  parameters: readonly Typed[],
  body: readonly Instruction[],
  given: readonly Local[] = [],
): Lines {
  planMerges(scope, body);
  const handOver = draws(scope.emitter, body) ? emitHandOver(scope, name, parameters) : [];
  const opening = planFrames(scope, body, { shared: given, outermost: !!scope.fighters });
  return [...handOver, ...opening, ...emitBody(scope, body)];
}

/** What has been rolled since the last merge point. */
interface Rolled {
  readonly draws: number;
  /** The locals that keep plain rolls; undefined for a roll that nothing keeps. */
  readonly keepers: readonly (Local | undefined)[];
}

const NOTHING_ROLLED: Rolled = { draws: 0, keepers: [] };

/** Only for a body that is all of a query, or of a function that hands itself over. */
export function planMerges(scope: Scope, body: readonly Instruction[]): void {
  const { emitter, merges } = scope;
  if (emitter.explaining || !draws(emitter, body)) return;
  const live = liveLocals(body).before;
  const varying = new Set(flatten(body).map(localWrittenBy));
  visitBody(body, (inner) => {
    if (inner.is === "draw" && inner.from.is === "local") varying.add(inner.from.local);
  });

  const mergeAt = (line: Instruction): Rolled => {
    const locals = [...(live.get(line) ?? [])];
    const kept = locals.filter((local) => varying.has(local) && !scope.hoisted.has(local));
    merges.set(line, kept);
    return NOTHING_ROLLED;
  };
  // Paths can have met only if several draws add up alike, or if a roll has been forgotten.
  const mayHaveMet = (line: Instruction, { draws, keepers }: Rolled): boolean =>
    draws > 1 || keepers.some((local) => !(local && live.get(line)?.has(local)));

  const throughLine = (before: Rolled, line: Instruction): Rolled => {
    let rolled = before;
    if (lineDraws(emitter, line)) {
      if (!merges.has(line) && mayHaveMet(line, rolled)) rolled = mergeAt(line);
      const keeper = line.is === "let" && isRoll(line.value) ? line.local : undefined;
      const keepers = rollsPlainly(line) ? [...rolled.keepers, keeper] : rolled.keepers;
      rolled = { draws: rolled.draws + 1, keepers };
    }
    if (line.is === "if") {
      const a = line.body.reduce(throughLine, rolled);
      const b = line.otherwise.reduce(throughLine, rolled);
      const keepers = [...new Set([...a.keepers, ...b.keepers])];
      return { draws: Math.max(a.draws, b.draws), keepers };
    }
    if (!("body" in line) || !draws(emitter, [line])) return rolled;
    const [first] = line.body;
    if (first && line.is !== "do earlier") line.body.reduce(throughLine, mergeAt(first));
    return { draws: 2, keepers: [] };
  };
  body.reduce(throughLine, NOTHING_ROLLED);
}

function rollsPlainly(line: Instruction): boolean {
  return expressionsOf(line).some((formula) => contains(formula, isRoll) && !testedRoll(formula));
}

export function emitMerge(scope: Scope, line: Instruction): Lines {
  const locals = scope.merges.get(line)?.map((local) => scope.name(local));
  if (locals === undefined) return [];
  const point = ++scope.mergePoints;
  return [perform("table.explorer?.merge", point, ...scope.loopState, ...locals)];
}

/** Whether a loop has to say how far it has come. */
export function mergesWithin(scope: Scope, body: readonly Instruction[]): boolean {
  return body[0] !== undefined && scope.merges.has(body[0]);
}
