import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { exactDuel, simulateDuel } from "../../src/index.ts";
import { compiled, matchup } from "../support/games.ts";

const shared = (...path) => readFileSync(join(process.env.HOUSERULE_SHARED, ...path), "utf8");

describe.each(["sumyria", "lotrim"])("%s", (name) => {
  const folder = fileURLToPath(new URL(`../../../../rules/${name}`, import.meta.url));
  const chapters = readdirSync(folder).filter((file) => file.endsWith(".rules"));
  const cases = shared("games", name, "cases.rules").replace(/^uses .*$/m, "");
  const game = compiled(
    [...chapters.map((file) => readFileSync(join(folder, file), "utf8")), cases].join("\n"),
  ).game();

  test.each(JSON.parse(shared("games", name, "duels.json")))("$a against $b", (duel) => {
    const fight = matchup(game, duel.a, duel.b);
    const { aWins, bWins, draw } = exactDuel(game, fight);
    for (const [found, wanted] of [
      [aWins, duel["a wins"]],
      [bWins, duel["b wins"]],
      [draw, duel.draw],
    ]) {
      expect(Math.abs(found - wanted)).toBeLessThan(1e-9);
    }
    const simulated = simulateDuel(game, fight, { runs: 20_000 });
    expect(Math.abs(simulated.aWins - aWins)).toBeLessThan(2 * simulated.margin);
  });
});

test.each([
  [1, 0.412908093],
  [10, 0.115266331],
])("with %i times the health, Ada beats Brom with chance %f", (times, chance) => {
  const text = shared("examples/skirmish/skirmish.rules").replace(
    "8 + twice strength",
    `${times} * ($&)`,
  );
  const game = compiled(text).game();
  expect(exactDuel(game, matchup(game, "Ada", "Brom")).aWins).toBeCloseTo(chance, 9);
});
