import { describe, expect, test } from "vitest";
import { layer } from "../../src/2-layer/layer.ts";
import { codesOf, linesOf, over, play } from "./support.ts";

describe("like", () => {
  const base = over(
    "base",
    `
kind Item
  price: number = 1
kind Weapon is an Item
  damage: number
kind Shield is an Item
sheet Fighter
  weapon: Weapon = Best club
  shield: optional Shield
  effects from weapon, shield
  attack = 0
  guard = 0
Fighter: Ada
table Weapon
  | name      | like      | price | also called   | description |
  | Best club | Fine club | 90    | Skull, Bonker | Oak.        |
Weapon: Fine club
  like: Club
  add 2 to attack
Weapon: Club
  > Wood.
  damage: 6
  price: 5
  add 1 to attack
  add 1 to guard
Shield: Buckler
  like: Club
`,
  );

  test("copies along a chain all but what is given, and across sorts what fits", () => {
    const shown = play("", base).show(
      "Bonker's damage",
      "Skull's price",
      "Ada's attack",
      "Ada's guard",
      "Buckler's price",
    );
    expect(shown).toBe("6 | 90 | 2 | 1 | 5");
  });

  test("a description column is the entry's prose, and a model's is not copied", () => {
    const prose = layer(base).entries.map((entry) =>
      entry.prose.flatMap(({ parts }) => parts).join(""),
    );
    expect(prose).toEqual(["", "Oak.", "", "Wood.", ""]);
  });

  test("sees later changes to its model, and its copied lines can be changed", () => {
    const { show } = play(
      `change Weapon: Club
  damage: 7
change Weapon: Best club
  damage: = as before + 10
  remove add 1 to guard`,
      base,
    );
    expect(show("Fine club's damage", "Best club's damage", "Ada's guard")).toBe("7 | 17 | 0");
  });

  test("may be pointed at another model, so that the first can go", () => {
    const { show } = play("change Weapon: Best club\n  like: Club\nremove Weapon: Fine club", base);
    expect(show("Ada's attack")).toBe("1");
  });

  test("follows a chain as long as a table", () => {
    const rows = Array.from({ length: 20_000 }, (_, n) => `  | W${n} | W${n + 1} |`);
    const text = `kind W\n  x: number\nW: W20000\n  x: 4\ntable W\n  | name | like |\n${rows.join("\n")}`;
    expect(linesOf(layer(over("chain", text)), "W0")).toEqual(["x: 4"]);
  });
});

describe("a field for each entry", () => {
  const base = over(
    "base",
    `
kind Attribute
Attribute: Strength
Attribute: Wits
Attribute: Psi
kind Race
  for each attribute in all Attribute except Psi
    {attribute}: number = 0
table Race
  | name  | strength | wits |
  | Dwarf | 5        | -1   |
sheet Hero
  race: Race = Dwarf
  for each attribute in all Attribute except Psi
    base {attribute}: number = 10
    total {attribute} = base {attribute} + race's {attribute}
Hero: Ann
  base wits: 20
`,
  );
  const template = (formula) =>
    `change sheet Hero\n  for each attribute in all Attribute\n    total {attribute} = ${formula}\n`;
  const single = "change sheet Hero\n  total wits = as before + 100\n";

  test("a layer's new entry gets its fields", () => {
    const { show } = play("Attribute: Luck\nchange Race: Dwarf\n  luck: 2", base);
    expect(show("Ann's total luck", "Ann's total wits")).toBe("12 | 19");
  });

  test("a layer may change the template, one field, or both", () => {
    const totals = (text) => play(text, base).show("Ann's total strength", "Ann's total wits");
    expect(totals(template("as before * 2"))).toBe("30 | 38");
    expect(totals(single)).toBe("15 | 119");
    expect(totals(single + template("as before * 2"))).toBe("30 | 138");
  });

  test("a layer may add to a family, or add a family", () => {
    const { show } = play(
      `change sheet Hero
  for each attribute in all Attribute except Psi
    new {attribute} bonus = total {attribute} / 5
  new for each a in all Attribute
    {a} used: number = 1`,
      base,
    );
    expect(show("Ann's strength bonus", "Ann's psi used")).toBe("3 | 1");
  });

  test("a changed template and a rival's changed field are in dispute", () => {
    expect(codesOf("", over("a", template("1"), base), over("b", single, base))).toEqual([
      "layers-change-the-same",
    ]);
  });

  test("a renamed entry renames its fields, in tables and in rivals' changes", () => {
    const names = over("names", "rename Attribute: Wits to Cunning", base);
    const { show } = play("", names, over("numbers", single, base));
    expect(show("Ann's total cunning", "Ann's total wits", "Dwarf's cunning")).toBe(
      "119 | 119 | -1",
    );
  });

  test("an entry's old name may go to a new entry, with fields of its own", () => {
    const { show } = play("rename Attribute: Wits to Cunning\nAttribute: Wits", base);
    expect(show("Ann's total cunning", "Ann's total wits")).toBe("19 | 10");
  });

  test("a removed entry takes its fields and their values with it", () => {
    const game = layer(over("top", "remove Attribute: Wits", base));
    expect(game.diagnostics).toEqual([]);
    expect([linesOf(game, "Ann"), linesOf(game, "Dwarf")]).toEqual([[], ["5"]]);
  });
});
