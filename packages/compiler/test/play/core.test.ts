/** Plain readings of the core language that are easy to get wrong. */
import { Fraction, tell } from "@houserule/engine";
import { expect, test } from "vitest";
import { packOf } from "../support/packs.ts";
import { open } from "./support.ts";

test("a change may leave out the header of a table or lookup", () => {
  const base = packOf(`
kind Weapon
  reach: number
  price: number
table Weapon
  | name | reach | price |
  | Club | 1     | 2     |
lookup bonus
  | level | bonus |
  | 1-4   | 0     |
`);
  const { value } = open(
    `
uses "./base"
change table Weapon
  | Club | | 5 |
change table Weapon
  new | Pike | 3 | 9 |
change lookup bonus
  new | 5+ | 2 |
  | 1-4 | 1 |
`,
    { uses: { "./base": base } },
  );
  const formulas = ["Club's reach", "Club's price", "Pike's reach", "bonus(1)", "bonus(9)"];
  expect(formulas.map(value)).toEqual([1, 5, 3, 1, 2]);
});

test("bare keys count the unit that the header names, or a measure's only one", () => {
  const { value, compilation } = open(`
unit xp
unit foot, feet
unit square, squares = 5 feet
lookup level
  | earned | level |
  | 999-   | 1     |
  | 1000+  | 2     |
lookup penalty
  | squares | penalty |
  | 0-2     | 0       |
  | 3+      | -2      |
lookup fall
  | height    | damage |
  | 0-10 feet | 0      |
  | 11+ feet  | 6      |
`);
  const formulas = ["level(1000 xp)", "penalty(10 feet)", "penalty(15 feet)", "fall(3 squares)"];
  expect(formulas.map(value)).toEqual([2, 0, -2, 6]);
  expect(compilation.formula("level(5 feet)").diagnostics[0].code).toBe("unit-mismatch");
});

test("an if stays exact where its branches do", () => {
  const { value } = open("option n: number = 7");
  expect(value("if n > 0 then exactly(n / 2) else 0")).toEqual(new Fraction(7, 2));
  expect(value("if n > 0 then n / 2 else 0")).toBe(3);
});

test("new copies me, or the sheet in a field", () => {
  const { run, value } = open(`
kind Spell
  creature: Beast
sheet Beast
  size: number = 1
  pack: list of Beast
  action call(spell: Spell)
    give new me to my pack
    give new spell's creature to my pack
    for each other in pack
      increase other's size by 10
Beast: Wolf
Beast: Bear
  size: 3
Spell: Call
  creature: Bear
`);
  run("do Wolf's call(Call)");
  expect(value("collect(Wolf's pack + Wolf + Bear, its size)")).toEqual([11, 13, 1, 3]);
});

test("accents do not move a name to the end of the order", () => {
  const { value } = open("kind Gift\nGift: Zeal\nGift: Élan\nGift: ease\nGift: Envy");
  expect(value('"{all Gift}"')).toBe("ease, Élan, Envy, Zeal");
});

test("a chain of different actions meets the limit on nested calls", () => {
  const chain = Array.from({ length: 250 }, (_, n) => `  action a${n}\n    do a${n + 1}\n`);
  const { run } = open(`sheet Hero\n${chain.join("")}  action a250\n    stop\nHero: Ann`);
  run("do Ann's a100");
  expect(() => run("do Ann's a0")).toThrow("limit of 200 nested calls");
});

test("an action that tells too much says so, and still runs whole", () => {
  const { run, table, value } = open("sheet Hero\n  n: number = 0\nHero: Ann", { listening: true });
  run('repeat 300000 times\n  increase Ann\'s n by 1\n  say "Again."');
  expect(value("Ann's n")).toBe(300_000);
  expect(tell(table.events.at(-1))).toBe("(The rest is too long to tell.)");
});

test("a gate replaces one that calls the field by another name", () => {
  const base = packOf(`
kind Skill
  degree = rank
Skill: Sword
  degree 1: add 1 to attack
  degree 4 replaces 1: add 5 to attack
sheet Hero
  skills: ranks of Skill = Sword 4
  effects from skills
  attack = 0
Hero: Ann
`);
  const layer = `
uses "./base"
rename Skill's degree to tier
change Skill: Sword
  tier 1: add 2 to attack
`;
  expect(open(layer, { uses: { "./base": base } }).value("Ann's attack")).toBe(5);
});

test("a rank may be zero or less", () => {
  const { run, value } = open(`
kind Stat
Stat: Cool
Stat: Hard
Stat: Weird
sheet Player
  stats: ranks of Stat
Player: Ann
  stats: Cool 0, Hard -2
`);
  const shown = () => value(`"{Ann's stats}"`);
  expect(shown()).toBe("Cool 0, Hard -2");
  run("give Weird at rank -1 to Ann\nincrease rank in(Ann's stats, Hard) by 1");
  expect(shown()).toBe("Cool 0, Hard -1, Weird -1");
  run("increase rank in(Ann's stats, Hard) by 1");
  expect(shown()).toBe("Cool 0, Weird -1");
});

test("a monstrous line is refused before it is read", () => {
  expect(() => open(`f(x: number) = ${"(".repeat(600_000)}`)).toThrow("limit of 500,000 words");
});
