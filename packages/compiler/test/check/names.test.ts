import { expect, test } from "vitest";
import { compile, textOf } from "../../src/index.ts";
import { packOf } from "../support/packs.ts";
import { faultsOf, play } from "./support.ts";

test("where only an entry fits, it wins over a field of its name", () => {
  const { read } = play(`
kind Attribute
  bonus: number
Attribute: Strength
  bonus: 2
kind Race
Race: Elf
sheet Hero
  race: Race = Elf
  gift(attribute: Attribute) = attribute's bonus
  strength = 10 + gift(Strength) + Strength's bonus
  elf = race is Elf and Elf is race
Hero: Ada
`);
  expect(read("Ada's strength")).toBe("14");
  expect(read("Ada's elf")).toBe("yes");
});

test("a field and the lookup that it reads may share a name", () => {
  const { read } = play(`
lookup bonus
  | score | bonus |
  | 0+    | 3     |
sheet Hero
  bonus = bonus(4)
Hero: Ada
`);
  expect(read("Ada's bonus")).toBe("3");
});

test("declared names beat the built-in ones", () => {
  const { read } = play(`
kind Skill
  rank: number = 7
  double = twice rank
Skill: Sword
count(n: number) = n + 1
`);
  expect(read("count(Sword's double)")).toBe("15");
});

test("the names of JavaScript's own properties are ordinary", () => {
  const { read } = play(`
kind constructor
  toString: number = 1
constructor: __proto__
  toString: 2
`);
  expect(read("[__proto__]'s toString")).toBe("2");
});

test("older text means the renamed thing, and newer text whatever took its name", () => {
  const base = packOf(`
kind Weapon
  damage: number
Weapon: Club
  damage: 1
sheet Hero
  weapon: Weapon = Club
Hero: Ada
`);
  const house = `
uses "./base"
rename Weapon: Club to Cudgel
Weapon: Club
  damage: 9
`;
  const { read } = play(house, { "./base": base });
  expect(read("Ada's weapon")).toBe("Cudgel");
  expect(read("Club's damage")).toBe("9");
});

test("a kind's formula is read once for each sheet that it makes sense for", () => {
  const { read, program } = play(`
kind Weapon
  reach = 1 + size
Weapon: Club
sheet Hero
  size: number = 1
  weapon: Weapon = Club
sheet Giant
  size: number = 5
  weapon: Weapon = Club
sheet Shop
  stock: list of Weapon
Hero: Ada
Giant: Gog
`);
  expect(read("list(Ada's weapon's reach, Gog's weapon's reach)")).toBe("2, 6");
  const [reach] = program.kinds.find(({ name }) => name === "Weapon").fields;
  expect(reach.definitions.map(({ holder }) => holder.name).sort()).toEqual(["Giant", "Hero"]);
});

test("a sheet holds the kind that a worked-out source gives", () => {
  const { read } = play(
    `
kind Feature
  from level: number
  power = level - from level
Feature: Rage
  from level: 2
  add power to might
sheet Hero
  level: number = 5
  features = all Feature where its [from level] <= level
  effects from features
  might = 0
Hero: Ada
`.replaceAll("from level", "start"),
  );
  expect(read("Ada's might")).toBe("3");
});

test("one fault gives one message, however much depends on it", () => {
  expect(
    faultsOf(
      `
kind Skill
Skill: Sword
  add bonus to total
sheet Hero
  skills: ranks of Skill
  effects from skills
  bonus = strenght / 2
  total = max(bonus, 1) + bonus's top
  action test(): yes or no
    let roll total = total + 1d6
    result total > 3
`.replace("roll total", "throw"),
    ),
  ).toEqual(["unknown-name"]);
});

test("each resolved name is listed with what it means", () => {
  const { checked } = compile(
    packOf("option pace: number = 1\nsheet Hero\n  step(n: number) = n * PACE"),
  );
  const found = checked.references.map(({ span, target }) => [textOf(span), target.is]);
  expect(found).toEqual([
    ["n", "local"],
    ["PACE", "option"],
  ]);
});
