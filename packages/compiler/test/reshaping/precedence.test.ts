import { expect, test } from "vitest";
import { faultsOf, keep, over, play } from "./support.ts";

/** Each pair collides. What each of the two then gives, when it is put over the other. */
test.each([
  [
    "change Weapon: Club\n  price: as before + 1",
    "change Weapon: Club\n  price: as before * 5",
    "Club's price",
    "11",
    "15",
  ],
  [
    "change every Weapon\n  price: as before + 1",
    "change every Weapon\n  price: as before * 5",
    "Club's price",
    "11",
    "15",
  ],
  ["Weapon: Bill\n  damage: 1d6", "Weapon: Bill\n  damage: 2d6", "Bill's damage", "1d6", "2d6"],
  ["change Weapon: Maul\n  price: 9", "remove Weapon: Maul", "count(all Weapon)", "4", "3"],
  ["rename Weapon: Maul to Mallet", "rename Weapon: Maul to Sledge", "Maul", "Mallet", "Sledge"],
  [
    "change sheet Guard\n  new luck = 1",
    "change sheet Guard\n  new luck = 2",
    "Ann's luck",
    "1",
    "2",
  ],
  [
    "change Trait: Proud\n  add 9 to aim as morale",
    "change Trait: Proud\n  remove add 2 to aim",
    "Ann's aim",
    "9",
    "1",
  ],
  ["option odds: number = 1", "option odds: number = 2", "odds", "1", "2"],
  ["label morale stacks", "label morale does not stack", "Ann's aim", "3", "2"],
])("over settles %j against %j", (first, second, formula, firstWins, secondWins) => {
  const packs = [over("a", first, keep), over("b", second, keep)];
  expect(faultsOf("", ...packs)).toEqual([expect.stringMatching(/^layers-|^renamed-twice/)]);
  expect(play('uses "a" over "b"', ...packs).show(formula)).toBe(firstWins);
  expect(play('uses "b" over "a"', ...packs).show(formula)).toBe(secondWins);
});

test("a chain of them runs from the top down", () => {
  const packs = [1, 2, 3].map((n) =>
    over(`p${n}`, `change Weapon: Club\n  price: as before * 10 + ${n}`, keep),
  );
  expect(play('uses "p2" over "p3" over "p1"', ...packs).value("Club's price")).toBe(2132);
});

test("a label stacks in one line, and a later pack can take that back", () => {
  const stacking = over("stacking", "label Morale stacks", keep);
  expect(play("", stacking).value("Ann's aim")).toBe(3);
  expect(play("label morale does not stack", stacking).value("Ann's aim")).toBe(2);
  expect(faultsOf("label moral stacks", keep)).toEqual(["unknown-name"]);
});

test("a row that both add to a lookup is the upper one's", () => {
  const base = over("base", "lookup toll\n  | size | fee |\n  | 1 | 1 |");
  const adding = (name, fee) =>
    over(name, `change lookup toll\n  | size | fee |\n  new | 2 | ${fee} |`, base);
  const packs = [adding("cheap", 5), adding("dear", 6)];
  expect(faultsOf("", ...packs)).toEqual(["layers-change-the-same"]);
  expect(play('uses "cheap" over "dear"', ...packs).value("toll(2)")).toBe(5);
  expect(play('uses "dear" over "cheap"', ...packs).value("toll(2)")).toBe(6);
});
