import { isDeepStrictEqual } from "node:util";
import { runExamples } from "@houserule/analysis";
import { type Compilation, compile, renderFault } from "@houserule/compiler";
import type { Game } from "@houserule/engine";

/** Runs every example on the built game and on the live one. They must pass, and tell the same story. */
export function testBuiltGame(
  live: Compilation,
  built: Game,
): { passed: number; failures: string[] } {
  const fromText = runExamples(live.game(), live.examples).results;
  const fromPackage = runExamples(built, compile(live.pack, { built }).examples).results;
  const failures = fromText.flatMap(({ example, outcome, failure, events }, place) => {
    const twin = fromPackage[place];
    if (outcome === "failed") return [`${example.title}\n${failure ? renderFault(failure) : ""}`];
    const same = twin?.outcome === outcome && isDeepStrictEqual(twin.events, events);
    return same ? [] : [`${example.title}\nThe built package and the live rules disagree.`];
  });
  return { passed: fromText.length - failures.length, failures };
}
