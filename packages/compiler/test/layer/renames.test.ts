import { expect, test } from "vitest";
import { layer } from "../../src/2-layer/layer.ts";
import { compile } from "../../src/compile.ts";
import { codesOf, over, play } from "./support.ts";

const base = over(
  "base",
  `
unit gold
option luck: number = 2
double(n: number) = twice n
kind Weapon
  damage: number
  price: gold = 0
table Weapon
  | name | damage | price |
  | Club | 6      | 5     |
  | Mace | 8      | 60    |
Weapon: Fine club
  like: Club
kind Skill
Skill: Blunt
  when weapon is Club
    add 1 to attack
sheet Fighter
  speed: number = 1
  might: number = 1
  weapon: Weapon = Club
  skills: ranks of Skill
  effects from skills
  attack = speed + double(luck)
Fighter: Ada
  speed: 3
  might: 7
  skills: Blunt
`,
);

const formerNames = (pack, name) =>
  layer(pack)
    .entries.find((entry) => entry.name.text === name)
    .formerNames.map((former) => former.name.text);

test("everything can be renamed, and the lower pack's references follow", () => {
  const { show } = play(
    `rename kind Weapon to Arm
rename Arm: Club to Cudgel
rename Weapon's damage to harm
rename sheet Fighter to Hero
rename option luck to fortune
rename function double to doubled
rename unit gold to crown`,
    base,
  );
  expect(
    show("Ada's weapon", "Fine club's harm", "Ada's attack", "doubled(fortune)", "Mace's price"),
  ).toBe("Cudgel | 6 | 8 | 4 | 60 crown");
});

test("a change follows a sibling's renames, in its conditions too", () => {
  const names = over(
    "names",
    "rename Weapon: Club to Cudgel\nrename Fighter's attack to skill at arms\nrename Weapon's damage to harm",
    base,
  );
  const numbers = over(
    "numbers",
    "change Weapon: Club\n  damage: 7\nchange Skill: Blunt\n  when weapon is Club\n    add 2 to attack",
    base,
  );
  expect(
    play("", names, numbers).show("Cudgel's harm", "Fine club's harm", "Ada's skill at arms"),
  ).toBe("7 | 7 | 9");
  const { show } = play(
    "change Skill: Blunt\n  when weapon is Cudgel\n    add 3 to skill at arms",
    names,
    numbers,
  );
  expect(show("Ada's skill at arms")).toBe("10");
});

test("a name that is given up may be taken, and each layer keeps its own meaning", () => {
  const names = over("names", "Weapon: Club\n  damage: 1\nrename Weapon: Club to Cudgel", base);
  const numbers = over("numbers", "change Weapon: Club\n  damage: 7", base);
  const { show } = play("change Weapon: Club\n  price: 2", names, numbers);
  expect(
    show("Club's damage", "Club's price", "Cudgel's damage", "Fine club's damage", "Ada's weapon"),
  ).toBe("1 | 2 gold | 7 | 7 | Cudgel");
});

test("two entries, or two fields, may swap names", () => {
  const { show } = play(
    `rename Weapon: Club to Mace
rename Weapon: Mace to Club
rename Fighter's speed to might
rename Fighter's might to speed`,
    base,
  );
  expect(show("Mace's damage", "Ada's weapon", "Ada's might", "Ada's speed", "Ada's attack")).toBe(
    "6 | Mace | 3 | 7 | 8",
  );
});

test("a field's old name may go to a new field", () => {
  const { show } = play(
    "rename Fighter's speed to pace\nchange sheet Fighter\n  new speed: number = 30\nchange Fighter: Ada\n  speed: 40",
    base,
  );
  expect(show("Ada's pace", "Ada's speed", "Ada's attack")).toBe("3 | 40 | 8");
});

test("a pack records the names of its own earlier versions, and older layers follow them", () => {
  const second = over(
    "second",
    `kind Weapon
  harm: number
Weapon: Cudgel
  harm: 6
rename Weapon: Stick to Club
rename Weapon: Club to Cudgel
rename Weapon's damage to harm`,
  );
  expect(formerNames(second, "Cudgel").sort()).toEqual(["Club", "Stick"]);
  expect(play("change Weapon: Stick\n  damage: 9", second).show("Cudgel's harm")).toBe("9");
});

test("renames in one layer form a chain in any order", () => {
  const top = over("top", "rename Weapon: Bat to Cudgel\nrename Weapon: Club to Bat", base);
  expect(layer(top).diagnostics).toEqual([]);
  expect(formerNames(top, "Cudgel")).toEqual(["Club", "Bat"]);
});

test("a field cannot be renamed to another's name", () => {
  expect(codesOf("rename Fighter's speed to might", base)).toEqual(["name-taken"]);
});

test("a layer cannot use a name that only its sibling knows", () => {
  const names = over("names", "rename Weapon: Club to Cudgel", base);
  const numbers = over("numbers", "change Weapon: Cudgel\n  damage: 7", base);
  expect(codesOf("", names, numbers)).toEqual(["target-missing"]);
});

test("names that are swapped and swapped back keep their histories, and older prose its words", () => {
  const told = over("told", "Skill: Choice\n  > A Club, or a Mace.", base);
  const swap = "rename Weapon: Club to Mace\nrename Weapon: Mace to Club";
  const back = over("back", swap, over("swapped", swap, told));
  expect(formerNames(back, "Club")).toEqual(["Club", "Mace"]);
  const { prose } = compile(back)
    .game()
    .entries.find(({ name }) => name === "Choice");
  expect(prose).toBe("A Club, or a Mace.");
});

test("a name that is given up twice means to each pack what that pack knew", () => {
  const first = over("first", "rename Weapon: Club to Cudgel\nWeapon: Club\n  damage: 1", base);
  const armed = over("armed", "Fighter: Bo\n  weapon: Club", first);
  const { show } = play("rename Weapon: Club to Stick", armed);
  expect(show("Ada's weapon", "Bo's weapon")).toBe("Cudgel | Stick");
});

test("a pack's own name does not mean what a pack beside it has renamed", () => {
  const renamed = over(
    "renamed",
    "rename option edge to boon",
    over("one", "option edge: number = 1"),
  );
  const other = over("other", "option edge: number = 2\nedged(n: number) = n + edge");
  expect(play("", renamed, other).show("edged(0)", "boon")).toBe("2 | 1");
});

test("a field may be renamed to the name of one that is removed, there or in a pack under it", () => {
  const [removal, rename] = ["remove Fighter's might\n", "rename Fighter's speed to might\n"];
  const given = "Fighter: Bo\n  might: 5";
  for (const { show } of [
    play(removal + rename + given, base),
    play(rename + given, over("lean", removal, base)),
    play(given, over("lean", rename + removal, base)),
  ])
    expect(show("Ada's might", "Ada's attack", "Bo's might", "Bo's attack")).toBe("3 | 8 | 5 | 9");
});

test.each(["rename Fighter's speed to might", "change sheet Fighter\n  new might: number = 2"])(
  "a removed field's name that is taken by %j is not free",
  (taking) => {
    const taken = over("taken", `remove Fighter's might\n${taking}`, base);
    expect(codesOf("rename Fighter's weapon to might", taken)).toEqual(["name-taken"]);
  },
);
