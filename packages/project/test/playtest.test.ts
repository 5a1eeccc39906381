import { readFileSync } from "node:fs";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { describe, expect, it } from "vitest";
import { diff } from "../src/diff/index.ts";
import { Build, Project } from "../src/index.ts";
import {
  consequencesOf,
  pageOf,
  playtestOf,
  realChanges,
  repeatFault,
  reportAsJson,
  usualComparison,
} from "../src/playtest/index.ts";

const ARENA = readFileSync(new URL("packs/arena.rules", import.meta.url), "utf8");
const QUICKLY = { method: { effort: 1 } };

async function arena(houseRules = "") {
  const files = memoryFiles([
    ["/home/house.rules", `uses "arena"\n${houseRules}`],
    ["/home/packs/arena/arena.rules", ARENA],
  ]);
  return new Project(new Build(await loadPackFrom(files, ".", { from: "/home" })));
}

async function consequences(houseRules, labour = QUICKLY) {
  const both = [await arena(), await arena(houseRules)];
  const found = diff(await both[0].compilation(), await both[1].compilation());
  return consequencesOf(both, found, labour);
}

describe("a playtest", { timeout: 120_000 }, () => {
  it("finds an overpowered spell, a useless one, a dead rule and a broken combination", async () => {
    const report = await playtestOf(
      await arena(`
Spell: Doom
  harm: 2d4

change Calling: Mage
  spells: Spark, Frost, Fizzle, Doom

change Knack: Oil
  new when knacks has Torch
    add 30 to might
`),
      { method: { effort: 2 } },
    );
    const json = reportAsJson(report, () => "");
    expect(json["always taken"]).toMatchObject([{ kind: "Spell", name: "Doom" }]);
    expect(json.unused).toContainEqual(expect.objectContaining({ kind: "Spell", name: "Fizzle" }));
    expect(report.idle).toMatchObject([{ kind: "Curse", name: "Palsy", isWhole: true }]);
    expect(json.standings.map(({ level, rows }) => [level, rows.at(-1).name])).toEqual([
      [1, "Beggar"],
      [3, "Beggar"],
    ]);
    expect(json.builds.some(({ text }) => /knacks: (Oil, Torch|Torch, Oil)/.test(text))).toBe(true);
    expect(json["best against random"].score).toBeGreaterThan(0.55);
    expect(json.faults).toEqual([]);
    expect(pageOf({ ...report, name: "<b>" }, () => "")).toMatch(
      /Playtest of &lt;b&gt;[\s\S]*<svg/,
    );
  });

  it("names a build's number by the choice that it answers", async () => {
    const project = await arena(`change sheet Hero
  new gift: number = 0
  new add gift to might
  new after create
    choose boon from list(0, 9)
    set gift to boon
`);
    const { builds } = await playtestOf(project, QUICKLY);
    expect(builds[0].picks).toContainEqual({ option: "boon 9", times: 1 });
  });

  it("meets a fault at its line, and can tell the fight again", async () => {
    const project = await arena(`change Spell: Fizzle
  action hit
    decrease target's health by 6 / (target's level - 3)
`);
    const { faults } = await playtestOf(project, QUICKLY);
    expect(faults).toMatchObject([{ message: "This divides by zero.", place: { line: 4 } }]);
    const again = await repeatFault(project, ({ place }) => place.line === 4, QUICKLY);
    expect([again.a, again.b]).toEqual([faults[0].a, faults[0].b]);
    expect(again.events.length).toBeGreaterThan(0);
  });

  it("seeks out the fights in which a change comes into play", async () => {
    const found = await consequences("change Knack: Dancing\n  new add 3 to might");
    expect(found.parted).toBeLessThan(found.tried);
    expect(realChanges(found)).toHaveLength(3);
  });

  it("finds a rule that only parties meet", async () => {
    const found = await consequences(`change sheet Hero
  new after attack
    decrease target's health by 2 * count(allies(me))
`);
    expect(realChanges(found).length).toBeGreaterThan(0);
    for (const { a, b } of realChanges(found)) expect(`${a}|${b}`).toMatch(/,|(^|\|)\d /);
  });

  it("finds nothing in a mere rename", async () => {
    const found = await consequences(
      "rename Spell: Spark to Arc\nrename Knack: Brawn to Sinew\nrename Calling: Knight to Zouave\nrename Hero: Rat to Mouse",
    );
    expect(found.tried).toBeGreaterThan(20);
    expect(found.parted).toBe(0);
    expect(found.changes.map(({ change }) => change)).toEqual([0, 0, 0]);
  });

  it("gives one answer however the work is shared out", async () => {
    const { onThisThread } = await import("@houserule/analysis");
    const staff = async (game) => {
      const hands = [onThisThread(game), onThisThread(game), onThisThread(game)];
      let jobs = 0;
      const run = async (job) => {
        const hand = hands[jobs++ % 3];
        if (jobs % 2) await null;
        return hand.run(job);
      };
      return { size: 3, run, close: async () => {} };
    };
    const change = "change Spell: Frost\n  harm: 2d4";
    expect(await consequences(change, { ...QUICKLY, staff })).toEqual(await consequences(change));
  });
});

it("a playtest goes on where `at end` tries an action that changes something and is refused", async () => {
  const text = `
sheet Boxer
  health: number = 4
  action rest
    increase health by 1
    require health > 9 else "Too hurt."
Boxer: Ann
Boxer: Bob
encounter of Boxer
  out when health <= 0
  each round
    for each boxer in standing
      decrease boxer's health by roll d4
  at end
    for each boxer in standing + fallen
      do boxer's rest`;
  const pack = await loadPackFrom(memoryFiles([["/home/ring.rules", text]]), ".", {
    from: "/home",
  });
  const report = await playtestOf(new Project(new Build(pack)), QUICKLY);
  expect(reportAsJson(report, () => "").faults).toEqual([]);
}, 60_000);

it("names the packs under house rules that use several", async () => {
  const files = memoryFiles([
    ["/home/house.rules", 'uses "arena"\nuses "dear"\nchange option toll = 2'],
    ["/home/packs/arena/arena.rules", ARENA],
    ["/home/packs/dear/dear.rules", "option toll: number = 1"],
  ]);
  const project = new Project(new Build(await loadPackFrom(files, ".", { from: "/home" })));
  expect((await usualComparison(project)).name).toBe("arena and dear");
});
