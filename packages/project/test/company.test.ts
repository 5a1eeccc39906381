import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { expect, test } from "vitest";
import { Build, entriesOf, Project } from "../src/index.ts";
import { evaluate } from "../src/looking-up/evaluate.ts";
import { oddsAfter } from "../src/odds/seated.ts";
import { toldFight } from "../src/odds/told.ts";
import { Referee, Sitting } from "../src/table/index.ts";

const RULES = `
kind Trait
Trait: Stench
  for each other in present where it is not me
    subtract 1 from other's nerve

sheet Hero
  nerve = 5
  health: pool up to 1
  traits: list of Trait
  effects from traits

Hero: Wolf
Hero: Sage
Hero: Troll
  traits: Stench

encounter of Hero
  out when health <= 0
  each round
    for each hero in standing where its name is "Wolf"
      join hero with 1
`;

async function projectOf() {
  const pack = await loadPackFrom(memoryFiles([["/game.rules", RULES]]), ".", { from: "/" });
  return new Project(new Build(pack));
}

test("a formula about one character feels the aura of another", async () => {
  const project = await projectOf();
  const anteroom = { waiting: () => [], leaveWaiting: async () => {} };
  const referee = new Referee(new Sitting(project, { fixedSeed: 1 }), anteroom);
  await referee.carryOut({ command: { is: "create", name: "Kit", like: "Sage" } });
  await referee.carryOut({ command: { is: "create", name: "Grub", like: "Troll" } });
  expect((await evaluate(project, { text: "Kit's nerve" })).value).toBe(4);
});

test("a told fight names the sides as they entered it", async () => {
  const fight = await toldFight(await projectOf(), ["Sage", "Wolf, Troll"], { seed: 1 });
  expect(fight.entered).toEqual([["Sage"], ["Wolf", "Troll"]]);
  expect(fight.sides[0].map(({ name }) => name)).toEqual(["Sage", "Wolf"]);
});

test("a ready-made sheet's aura does not reach those that are listed or tested after it", async () => {
  const base = `${RULES}\nHero: Wren\n`;
  const files = memoryFiles([
    ["/base.rules", base],
    ["/house.rules", 'uses "./base"\nchange every Hero where nerve >= 5\n  new add 10 to nerve\n'],
  ]);
  const project = new Project(new Build(await loadPackFrom(files, "house.rules", { from: "/" })));
  const { entries } = await entriesOf(project, "Hero");
  const nerves = entries.map(({ fields }) => fields.find(({ name }) => name === "nerve").value);
  expect(nerves).toEqual([15, 15, 15, 15]);
});

test("a sheet that only the formula names is there for the action", async () => {
  const odds = await oddsAfter(
    await projectOf(),
    ["decrease Wolf's health by Wolf's nerve"],
    "Wolf's health + 0 * Troll's nerve",
  );
  expect(odds.mean).toEqual({ numerator: -3n, denominator: 1n });
});
