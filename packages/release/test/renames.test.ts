import { expect, test } from "vitest";
import { upgrading } from "./support.ts";

const CORE = `unit silver
unit gold, crowns = 10 silver

kind Weapon
Weapon: Club
Weapon: Sword

sheet Mail
  wear: number = 0
Mail: Chain
Mail: Plate

sheet Hero
  speed: number = 1
  luck: number = 3
  purse: gold = 2 gold
  weapon: Weapon = Club
  mail: own Mail = Chain
  rival: optional Hero
  health: pool up to 10 + speed

Hero: Brigand
Hero: Wolf
`;

/** The second version drops a line and adds `rules`. */
const campaign = (rules, dropped = "") =>
  upgrading(CORE, {
    "game.rules": `uses "./core"\n${rules}`,
    "core/core.rules": CORE.replace(dropped, ""),
  });

const swap = (what, a, b) => `rename ${what} ${a} to ${b}\nrename ${what} ${b} to ${a}\n`;

test("entries that swap their names are written by the plain name", async () => {
  const { upgrade, cora } = await campaign(swap("Weapon:", "Club", "Sword"));
  expect(await upgrade()).toEqual([]);
  expect(cora()).toContain("  weapon: Sword\n");
});

test("ready-made sheets that swap their names keep their wounds and their rivals", async () => {
  const { play, upgrade, cora, table } = await campaign(swap("Hero:", "Brigand", "Wolf"));
  await play("set Brigand's health to 4", "set Cora's rival to Brigand");
  expect(await upgrade()).toEqual([]);
  expect(cora()).toContain("  rival: Wolf\n");
  expect(table()).toMatch(/Hero: Wolf\n {2}like: Wolf\n.*health: 4\n/s);
});

test.each([
  ["rename unit gold to mark\nunit gold = 1000 silver\n", "2 mark"],
  [swap("unit", "gold", "silver"), "2 silver"],
])("an amount keeps its worth when its unit's name passes on: %j", async (rules, purse) => {
  const { play, upgrade, undo, cora } = await campaign(rules);
  await play("set Cora's purse to 1 gold");
  expect(await upgrade()).toEqual([]);
  await play(`set Cora's purse to ${purse}`);
  await undo();
  expect(cora()).toContain("  purse: 2 crowns\n");
});

test("the preview does not take a dropped field for the one that has its name now", async () => {
  const { upgrade } = await campaign("rename Hero's speed to luck\n", "  luck: number = 3\n");
  expect(await upgrade()).toEqual(["luck: 3 → undefined", "kept luck: 3"]);
});

test.each([
  ["fields swap names", swap("Hero's", "speed", "luck")],
  ["entries swap names", swap("Weapon:", "Club", "Sword")],
  ["an entry's name passes on", "rename Weapon: Club to Cudgel\nWeapon: Club\n"],
  ["the sheet's name passes on", "rename sheet Hero to Champion\nsheet Hero\n  fame: number = 1\n"],
])("an undo gives back what was there, with or without play, where %s", async (_, rules) => {
  const { play, upgrade, undo, cora } = await campaign(rules);
  await play("set Cora's luck to 7");
  const before = cora();
  await upgrade();
  await undo();
  expect(cora()).toBe(before);
  await upgrade();
  await play("set Cora's health to 5");
  await undo();
  expect(cora()).toBe(before.replace("health: 11", "health: 5"));
});

test("the preview of an undo tells of no change where only names go back", async () => {
  const { play, upgrade, undo } = await campaign(
    swap("Hero's", "speed", "luck") + swap("Hero:", "Brigand", "Wolf"),
  );
  await play("set Brigand's health to 4", "set Wolf's health to 6");
  await upgrade();
  expect(await undo()).toEqual([]);
});

test.each([
  ["Plate", swap("Mail:", "Chain", "Plate")],
  ["Maille", "rename Mail: Chain to Maille\n"],
])(
  "a belonging takes the name of its ready-made sheet, %s, and gives it back",
  async (name, rules) => {
    const { play, upgrade, undo, cora } = await campaign(rules);
    const before = cora();
    expect(await upgrade()).toEqual([]);
    expect(cora()).toContain(`  mail: ${name} #1\n`);
    expect(cora()).toContain(`Mail: ${name} #1\n  like: ${name}\n`);
    await play("set Cora's mail's wear to 2");
    expect(await undo()).toEqual([]);
    expect(cora()).toBe(before.replace("wear: 0", "wear: 2"));
  },
);

test("the party keeps its members when their names pass on", async () => {
  const { play, upgrade, undo, table } = await campaign(swap("Hero:", "Brigand", "Wolf"));
  await play("party is Cora, Brigand");
  await upgrade();
  expect(table()).toContain("party Cora, Wolf\n");
  await undo();
  expect(table()).toContain("party Cora, Brigand\n");
});
