import { Refusal } from "@houserule/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { actionOdds, exactDuel, simulateDuel } from "../src/index.ts";
import { bruteDuel, bruteOdds, TooManyPaths } from "./support/brute-force.ts";
import { chancesOf, compiled, matchup, queryOf } from "./support/games.ts";
import { generatedRules } from "./support/generated-rules.ts";

const settings = { seed: Number(process.env.SEED ?? 5), numRuns: Number(process.env.RUNS ?? 40) };

function unlessTooMany(bruteForce) {
  try {
    return bruteForce();
  } catch (thrown) {
    fc.pre(!(thrown instanceof TooManyPaths));
    throw thrown;
  }
}

test("the odds after an action are those of following every die", () => {
  const scripts = fc.constantFrom(
    "do Ann's act(Bob)",
    "do Ann's act(Bob)\npass 2 rounds",
    "do Ann's jab(Bob)\ndo Bob's jab(Ann)\ndo Ann's jab(Ann)",
    "repeat 2 times\n  do Bob's jab(Ann)\n  pass 1 round",
  );
  const everything = `"{Ann's life} {Bob's life} {Ann's mark} {Bob's mark} {Bob's states} {Ann's pet}"`;
  const property = fc.property(generatedRules, scripts, (text, script) => {
    const compilation = compiled(text);
    const action = queryOf(compilation.statements(script));
    const formula = queryOf(compilation.formula(everything));
    const expected = unlessTooMany(() => bruteOdds(compilation.game(), action, formula));
    try {
      expect(chancesOf(actionOdds(compilation.game(), { action, formula }))).toEqual(expected);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      expect(Object.values(expected)).toEqual(["1"]);
    }
  });
  fc.assert(property, settings);
});

test("exact duels, brute force and simulation agree", () => {
  const foes = fc.constantFrom(["Bob"], ["Bob"], ["Bob", "Bob"]);
  const property = fc.property(generatedRules, foes, (text, side) => {
    const game = compiled(text).game();
    const fight = matchup(game, "Ann", side);
    const expected = unlessTooMany(() => bruteDuel(game, fight));
    const exact = exactDuel(game, fight);
    const simulated = simulateDuel(game, fight, { runs: 2000, seed: 1 });
    for (const outcome of ["aWins", "bWins", "draw"]) {
      expect(exact[outcome]).toBeCloseTo(expected[outcome], 9);
      expect(Math.abs(simulated[outcome] - expected[outcome])).toBeLessThan(2.5 * simulated.margin);
    }
    for (const [at, chance] of exact.rounds.entries()) {
      expect(chance).toBeCloseTo(expected.rounds[at] ?? 0, 9);
    }
  });
  fc.assert(property, settings);
});
