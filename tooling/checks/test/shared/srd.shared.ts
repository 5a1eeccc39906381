import { cpSync } from "node:fs";
import { join } from "node:path";
import { matchupOf, simulateDuel } from "@houserule/analysis";
import { compile } from "@houserule/compiler";
import { play } from "@houserule/engine";
import { loadPack } from "@houserule/packs";
import { expect, test } from "vitest";
import { emptyFolder, houserule } from "../support.ts";

const cwd = emptyFolder();
for (const name of ["monsters", "weapons", "armor", "spells"]) {
  cpSync(
    join(process.env.HOUSERULE_SHARED, "data", "srd", `${name}.csv`),
    join(cwd, `${name}.csv`),
  );
}
cpSync(join(import.meta.dirname, "srd-layer.rules"), join(cwd, "bestiary.rules"));

test("the spreadsheets load unedited", () => {
  const { entries } = houserule(["list"], { cwd });
  const named = (kind, name) =>
    entries.find((entry) => entry.kind === kind && entry.name === name).fields;
  const count = (kind) => entries.filter((entry) => entry.kind === kind).length;
  expect(["Weapon", "Listed armor", "Listed spell"].map(count)).toEqual([37, 13, 319]);
  expect(named("Weapon", "Dart")).toMatchObject({
    cost: 5,
    weight: 4,
    damage: "1d4",
    reach: "Ranged",
  });
  expect(named("Listed armor", "Plate Armor").cost).toBe(150_000);
  expect(named("Creature", "Aboleth")).toMatchObject({
    xp: 5900,
    "attack bonus": 9,
    "attack damage": "2d6+5",
  });
  expect(named("Creature", "Acolyte").challenge).toBe(0.25);
});

test("experience follows challenge for all but four monsters", () => {
  const warnings = houserule(["check"], { cwd }).diagnostics.filter(
    ({ severity }) => severity !== "note",
  );
  expect(warnings.map(({ message }) => message.match(/: (.*) breaks a rule/)[1])).toEqual([
    "Brass Dragon Wyrmling",
    "Deep Gnome (Svirfneblin)",
    "Dretch",
    "Riding Horse",
  ]);
});

test("a fighter meets all 334 monsters, and fares worse as their challenge rises", async () => {
  const game = compile(await loadPack(".", { from: cwd })).game();
  const fights = game.entries
    .filter(({ kind }) => kind === "Creature")
    .flatMap(({ name }) => {
      const session = play(game);
      const monster = session.ready("Creature", name);
      const challenge = monster.get("challenge");
      if (challenge === null) return [];
      const sides = [[session.ready("Creature", "Captain Tordis").sheet], [monster.sheet]];
      return [
        {
          challenge,
          wins: simulateDuel(game, matchupOf(session.table, sides), { runs: 500, seed: 1 }).aWins,
        },
      ];
    });
  expect(fights).toHaveLength(334);
  const winsAt = (from, to) => {
    const band = fights.filter(({ challenge }) => challenge >= from && challenge <= to);
    return band.reduce((sum, { wins }) => sum + wins, 0) / band.length;
  };
  const bands = [winsAt(0, 0.5), winsAt(1, 2), winsAt(3, 5), winsAt(6, 10), winsAt(11, 30)];
  expect(bands).toEqual(bands.toSorted((a, b) => b - a));
  expect(bands[0]).toBeGreaterThan(0.95);
  expect(bands[4]).toBeLessThan(0.1);
});
