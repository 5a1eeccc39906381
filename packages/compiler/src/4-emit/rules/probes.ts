/**
 * `allowed(…)`: an action's opening, up to where it first rolls, asks or changes something. A probe
 * gives the engine's `Verdict`, so its caller knows whether the opening goes on after it.
 */

import { effectsOn, linesOfAction } from "../../3-check/applying.ts";
import type { Expression, Instruction } from "../../3-check/code.ts";
import type { Action } from "../../3-check/program.ts";
import { acts, expressionsOf, operandsOf } from "../../3-check/walk.ts";
import { block, bound, guarded, type Lines, negated } from "../code/text.ts";
import { emitAny, listAskedForAny, unsorted } from "../formulas/any.ts";
import { emitExpression, emitInvocation, hasProbe } from "../formulas/expressions.ts";
import type { Scope } from "../scope.ts";
import { emitForEach, emitIf, emitInstruction } from "./instructions.ts";

export const PASSES = "return true;";
export const UNDECIDED = "return undefined;";
const INERT: ReadonlySet<Instruction["is"]> = new Set([
  "let",
  "if",
  "for each",
  "require",
  "say",
  "referee",
  "stop",
  "result",
]);

/** Whether it only tests things, whichever way it goes. */
function onlyChecks(action: Action, calling: readonly Action[] = []): boolean {
  const checks = (line: Instruction): boolean =>
    !expressionsOf(line).some(acts) &&
    (INERT.has(line.is) ||
      setsLocal(line) ||
      (line.is === "do" && onlyChecks(line.action, [...calling, action])));
  return (
    !calling.includes(action) &&
    effectsOn(action).length === 0 &&
    linesOfAction(action).every(checks)
  );
}

function setsLocal(line: Instruction): boolean {
  return "place" in line && line.place.is === "local";
}

/** Only for an action that `onlyChecks`, which never calls itself. */
function speaks(action: Action): boolean {
  return linesOfAction(action).some(
    (line) =>
      line.is === "say" || line.is === "referee" || (line.is === "do" && speaks(line.action)),
  );
}

/** What a probe returns where its body stops early, and where it runs to its end. */
interface Endings {
  readonly stopped: string;
  readonly finished: string;
}

const OPEN: Endings = { stopped: UNDECIDED, finished: UNDECIDED };

export function emitProbe(scope: Scope, body: readonly Instruction[], endings = OPEN): Lines {
  const lines = emitOpening(scope, body, endings);
  return lines.at(-1)?.startsWith("return") ? lines : [...lines, endings.finished];
}

function emitOpening(scope: Scope, body: readonly Instruction[], endings: Endings): Lines {
  const lines: string[] = [];
  for (const [place, line] of body.entries()) {
    // A message is worked out only once the refusal is certain.
    const formulas = line.is === "require" ? [line.condition] : expressionsOf(line);
    if (formulas.some(acts)) lines.push(PASSES);
    else if (line.is === "let" && isOnlyAskedForAny(line, body, place + 1))
      lines.push(`let ${scope.name(line.local)} = ${emitAny(scope, line.value).text};`);
    else lines.push(...probe(scope, line, endings));
    if (lines.at(-1)?.startsWith("return")) break;
  }
  return lines;
}

/** Goes on only if a probe is undecided, and nothing needs a result that it did not work out. */
export function emitConsulting(scope: Scope, probe: string, mayGoOn = true): Lines {
  if (!mayGoOn) return [`return ${probe} ?? true;`];
  const verdict = scope.fresh("verdict");
  return [`const ${verdict} = ${probe};`, `if (${verdict} !== undefined) return ${verdict};`];
}

/** Whether a `let` names the options of a `choose`, and all that comes between is to ask if there are any. */
function isOnlyAskedForAny(
  { local, value }: Extract<Instruction, { is: "let" }>,
  body: readonly Instruction[],
  from: number,
): boolean {
  if (unsorted(value).is !== "where") return false;
  const isIt = (list?: Expression): boolean => list?.is === "local" && list.local === local;
  const needsAll = (formula: Expression): boolean =>
    isIt(formula) || (!isIt(listAskedForAny(formula)) && operandsOf(formula).some(needsAll));
  for (const line of body.slice(from)) {
    if (line.is === "choose") return isIt(unsorted(line.list));
    if (line.is !== "require" || needsAll(line.condition)) return false;
  }
  return false;
}

function probe(scope: Scope, line: Instruction, endings: Endings): Lines {
  const inner = (body: readonly Instruction[]): Lines => emitOpening(scope, body, endings);
  switch (line.is) {
    case "let":
      return emitInstruction(scope, line);
    case "require":
      return guarded(negated(emitExpression(scope, line.condition)).text, ["return false;"]);
    case "if":
      return emitIf(scope, line, inner);
    case "for each":
      return emitForEach(scope, line, inner);
    case "say":
    case "referee":
      return [];
    case "choose":
      return [`return ${bound(emitAny(scope, line.list))}.length > 0;`];
    case "do earlier": {
      const earlier = scope.fresh("as before");
      return [
        ...block(`const ${earlier} = () =>`, emitProbe(scope, line.body), "};"),
        ...emitConsulting(scope, `${earlier}()`, !line.into),
      ];
    }
    case "do":
      return probeCall(scope, line);
    case "set":
    case "increase":
    case "decrease":
      return setsLocal(line) ? emitInstruction(scope, line) : [PASSES];
    case "result":
    case "stop":
      return [endings.stopped];
    case "repeat":
    case "repeat while":
    case "give":
    case "take":
    case "join":
    case "dismiss":
    case "pass":
    case "expect":
    case "expect refusal":
    case "fight":
    case "expect chance":
    case "expect average":
      return [PASSES];
  }
}

function probeCall(scope: Scope, line: Extract<Instruction, { is: "do" }>): Lines {
  const { action, into } = line;
  const isInert = onlyChecks(action);
  // Later lines need the result, and an action that only tests things is safe to run for it.
  const mayGoOn = !into || (isInert && !speaks(action));
  const run = into && mayGoOn ? emitInstruction(scope, line) : [];
  if (!hasProbe(action)) return isInert && mayGoOn ? run : [PASSES];
  return [...emitConsulting(scope, emitInvocation(scope, line, "allowed").text, mayGoOn), ...run];
}
