import { describe, expect, test } from "vitest";
import { codesOf, over, play } from "./support.ts";

const base = over(
  "base",
  `
option luck: number = 2
lookup reach
  | size | near | far |
  | 1    | 1    | 5   |
  | 2    | 2    | 10  |
kind Weapon
  damage: number
  price: number = 0
Weapon: Club
  damage: 6
kind Skill
Skill: Blunt
  when speed > 0
    rank 1: add 1 to attack
    add 10 to attack
sheet Fighter
  speed: number = 1
  spare: number = 0
  skills: ranks of Skill
  effects from skills
  attack = 0
Fighter: Ada
  skills: Blunt
`,
);

const club = (line) => `change Weapon: Club\n  ${line}`;
const fighter = (line) => `change sheet Fighter\n  ${line}`;
const blunt = (line) => `change Skill: Blunt\n  when speed > 0\n    ${line}`;
const reach = (column, row) => `change lookup reach\n  | size | ${column} |\n  ${row}`;
const pike = (damage) => `Weapon: Pike\n  damage: ${damage}\n  price: 70`;
const same = "layers-change-the-same";
const gone = "layers-change-and-remove";

// biome-ignore format: a table
const disputes = [
  ["a value", club("damage: 1"), club("damage: 2"), same, club("damage: 3"), "Club's damage", "3"],
  ["an option", "change option luck = 1", "change option luck = 3", same, "change option luck = 4", "luck", "4"],
  ["a new field", fighter("new grit = 1"), fighter("new grit = 2"), same, fighter("grit = 3"), "Ada's grit", "3"],
  ["a gate", blunt("rank 1: add 2 to attack"), blunt("rank 1: add 3 to attack"), same, blunt("rank 1: add 4 to attack"), "Ada's attack", "14"],
  ["a cell", reach("far", "| 1 | 6 |"), reach("far", "| 1 | 7 |"), same, reach("far", "| 1 | 8 |"), "reach(1)'s far", "8"],
  ["a removed entry, kept", club("damage: 1"), "remove Weapon: Club", gone, club("price: 3"), "Club's damage", "1"],
  ["a removed entry, dropped", club("damage: 1"), "remove Weapon: Club", gone, "remove Weapon: Club", "count(all Weapon)", "0"],
  ["a removed field", fighter("spare: number = 1"), "remove Fighter's spare", gone, fighter("spare: number = 2"), "Ada's spare", "2"],
  ["a removed when", blunt("add 20 to attack"), "change Skill: Blunt\n  remove when speed > 0", gone, blunt("add 30 to attack"), "Ada's attack", "31"],
  ["a removed row", reach("far", "| 2 | 6 |"), reach("far", "remove | 2 |"), gone, reach("far", "| 2 | 8 |"), "reach(2)'s far", "8"],
  ["a name", "rename Weapon: Club to Bat", "rename Weapon: Club to Cosh", "renamed-twice", "rename Weapon: Club to Rod", "all Weapon", "Rod"],
  ["an added entry, united", pike(1), pike(2), "layers-add-the-same", "change Weapon: Pike\n  damage: 3", "Pike's damage + Pike's price", "73"],
  ["an added entry, replaced", pike(1), pike(2), "layers-add-the-same", `remove Weapon: Pike\n${pike(4)}`, "Pike's damage", "4"],
  ["a name both added and renamed to", pike(1), "rename Weapon: Club to Pike", "layers-add-the-same", "rename Weapon: Club to Bat", "all Weapon", "Bat, Pike"],
];

describe.each(disputes)("rivals over %s", (_, one, other, code, settlement, formula, value) => {
  const rivals = [over("a", one, base), over("b", other, base)];
  const swapped = [over("b", one, base), over("a", other, base)];

  test("are one error, whichever comes first", () => {
    expect(codesOf("", ...rivals)).toEqual([code]);
    expect(codesOf("", ...swapped)).toEqual([code]);
  });

  test("are settled by a layer over both", () => {
    expect(play(settlement, ...rivals).show(formula)).toBe(value);
    expect(play("", over("middle", settlement, ...swapped), swapped[0]).show(formula)).toBe(value);
  });

  test("are not settled by a layer over one", () => {
    const half = over("half", one.startsWith("change") ? one.replace("new ", "") : "", rivals[0]);
    expect(codesOf("", half, rivals[1])).toEqual([code]);
  });
});

test("rivals may change different fields, cells and lines of one thing", () => {
  const a = over(
    "a",
    [club("damage: 1"), reach("near", "| 1 | 3 |"), blunt("new add 100 to attack")].join("\n"),
    base,
  );
  const b = over(
    "b",
    [club("price: 2"), reach("far", "| 1 | 4 |"), blunt("add 20 to attack")].join("\n"),
    base,
  );
  expect(
    play("", a, b).show(
      "Club's damage",
      "Club's price",
      "reach(1)'s near",
      "reach(1)'s far",
      "Ada's attack",
    ),
  ).toBe("1 | 2 | 3 | 4 | 121");
});

test("rivals may remove the same thing, or give it the same name", () => {
  for (const line of [
    "remove Weapon: Club",
    "rename Weapon: Club to Bat",
    "remove Fighter's spare",
  ]) {
    expect(codesOf("", over("a", line, base), over("b", line, base))).toEqual([]);
  }
});

test("a pack reached twice is applied once", () => {
  const shared = over("shared", fighter("attack = as before + 100"), base);
  expect(play("", over("a", "", shared), over("b", "", shared), base).show("Ada's attack")).toBe(
    "111",
  );
});

test("uniting two added entries leaves the fields that still differ in dispute", () => {
  const rivals = [over("a", pike(1), base), over("b", pike(2), base)];
  expect(codesOf("change Weapon: Pike\n  price: 1", ...rivals)).toEqual([same]);
});
