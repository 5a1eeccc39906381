import { expect, test } from "vitest";
import { faultsOf, play } from "./support.ts";

test("an entry's `applies when` also guards the lines of its kind", () => {
  const { read } = play(`
kind Charm
  add 1 to luck
Charm: Clover
Charm: Moonstone
  applies when night
  add 10 to luck
sheet Hero
  night: yes or no = no
  charms: list of Charm = Clover, Moonstone
  effects from charms
  luck = 0
Hero: Ada
Hero: Brom
  night: yes
`);
  expect(read("list(Ada's luck, Brom's luck)")).toBe("1, 12");
});

test("a gate is replaced only while the replacing gate's own `when` holds", () => {
  const { read } = play(`
kind Skill
Skill: Sword
  rank 1: add 1 to attack
  when angry
    rank 3 replaces 1: add 10 to attack
sheet Hero
  angry: yes or no = no
  skills: ranks of Skill = Sword 3
  effects from skills
  attack = 0
Hero: Ada
Hero: Brom
  angry: yes
`);
  expect(read("list(Ada's attack, Brom's attack)")).toBe("1, 10");
});

const boons = (rows) => `
kind Attribute
Attribute: Strength
Attribute: Charm
kind Boon
  giving: Attribute
  taking: Attribute
  add my {its taking} to {its giving}
table Boon
  | name | giving | taking |
${rows.map((row) => `  | ${row} |`).join("\n")}
sheet Hero
  boons: list of Boon = all Boon
  effects from boons
  for each attribute in all Attribute
    {attribute} = 3
Hero: Ada
`;

test("a hole that an entry fixes counts only for that field when loops are sought", () => {
  const { read } = play(boons(["Swagger | Charm | Strength"]));
  expect(read("list(Ada's charm, Ada's strength)")).toBe("6, 3");
  const both = ["Swagger | Charm | Strength", "Vanity | Strength | Charm"];
  expect(faultsOf(boons(both))).toEqual(["loop"]);
});

test("a held sheet's line acts on the holder where the sheet lacks the target", () => {
  const { read } = play(`
sheet Mail
  wear: number = 1
  rating = 5
  subtract wear from rating
  add rating to armour class
Mail: Hauberk
sheet Hero
  mail: own Mail = Hauberk
  effects from mail
  armour class = 10
Hero: Ada
`);
  expect(read("Ada's armour class")).toBe("14");
});

test("a fixed argument is the entry's field, not the parameter of its name", () => {
  const { read } = play(`
kind Element
Element: Fire
Element: Cold
kind Ward
  element: Element
  add 5 to resistance(element)
Ward: Ember
  element: Fire
sheet Hero
  wards: list of Ward = Ember
  effects from wards
  resistance(element: Element) = 0
Hero: Ada
`);
  expect(read("collect(all Element, Ada's resistance(it))")).toBe("0, 5");
});

test("an entry's own problems leave out the rules that need a holder", () => {
  const { read } = play(`
kind Beast
  size: number
  require size > 0 else "Too small."
  require size < strength else "Too big."
Beast: Flea
  size: 0
sheet Hero
  strength: number = 0
  pet: Beast = Flea
Hero: Ada
`);
  expect(read("Flea's problems")).toBe("Too small.");
  expect(read("count(Ada's problems)")).toBe("2");
});
