import fc from "fast-check";
import { expect, test } from "vitest";
import { namedPack } from "../support/packs.ts";
import { faultsOf, keep, over, play } from "./support.ts";

const prices = (game) =>
  game.show("Club's price", "Pike's price", "Maul's price", "Half pike's price");
const double = "change every Weapon\n  price: as before * 2\n";

test("each entry changes once, from its own value, its default or its model's", () => {
  expect(prices(play(double, keep))).toBe("4 | 10 | 4 | 10");
});

test("an entry fits by its own values, whatever its model does", () => {
  for (const condition of ["hands is 2", "its hands is 2", "it is Pike or this is Maul"]) {
    const game = play(`change every Weapon where ${condition}\n  price: as before + 100`, keep);
    expect(prices(game)).toBe("2 | 105 | 102 | 5");
  }
});

test("a change to one entry has the last word, in its copies too", () => {
  expect(prices(play(`${double}change Weapon: Club\n  price: as before + 1`, keep))).toBe(
    "5 | 10 | 5 | 10",
  );
});

test("where reads the values from before the pack, and after those under it", () => {
  const dear = over("dear", `${double}change every Weapon where price > 4\n  hands: 3`, keep);
  expect(play("", dear).show("Club's hands", "Pike's hands")).toBe("1 | 3");
  const next = play("change every Weapon where price is 4\n  hands: 7", dear);
  expect(next.show("Club's hands", "Pike's hands")).toBe("7 | 3");
});

test("it reaches what other packs add, and yields to their single changes", () => {
  const dear = over(
    "dear",
    `${double}change every Weapon where hands is 2\n  damage: as before + 1`,
    keep,
  );
  for (const name of ["arms", "more"]) {
    const text =
      "Weapon: Bill\n  hands: 2\n  damage: 1d10\nchange Weapon: Pike\n  price: as before + 1";
    const game = play("Weapon: Stick\n  damage: 1", dear, over(name, text, keep));
    expect(game.show("Bill's price", "Bill's damage", "Pike's price", "Stick's price")).toBe(
      "10 | 1d10+1 | 11 | 10",
    );
  }
});

test("it can fill a new field, extend a list, and change ready-made sheets by what they work out", () => {
  const game = play(
    `change kind Weapon
  new reach: number
change every Weapon where hands is 1
  reach: 1
change every Weapon where hands is 2
  reach: 2
  tags: as before + "long"
change every Guard where aim > 0
  weapon: Pike`,
    keep,
  );
  expect(
    game.show("Club's reach", "Pike's reach", "Pike's tags", "Ann's weapon", "Bo's weapon"),
  ).toBe("1 | 2 | long | Pike | Club");
});

test("a line need match in only some entries, but must in one", () => {
  expect(play("change every Trait\n  add 5 to power", keep).show("Ann's aim")).toBe("2");
  expect(faultsOf("change every Trait\n  subtract 5 from aim", keep)).toEqual([
    "line-matches-nothing",
  ]);
});

test("mistakes give one message each", () => {
  expect(faultsOf("change every Weapon where hand is 2\n  price: 1", keep)).toEqual([
    "unknown-name",
  ]);
  expect(faultsOf("change every Weapon\n  prise: 1", keep)).toEqual(["unknown-name"]);
  expect(faultsOf(`${double}${double}`, keep)).toEqual(["changed-twice"]);
});

test("it comes to the same as changing each fitting entry by hand", () => {
  const weapon = fc.record({
    price: fc.option(fc.nat(9)),
    hands: fc.option(fc.nat(2)),
    like: fc.option(fc.nat()),
  });
  const property = fc.property(
    fc.array(weapon, { minLength: 1, maxLength: 6 }),
    fc.nat(2),
    (weapons, hands) => {
      const given = (at, field) =>
        weapons[at][field] ??
        (at > 0 && weapons[at].like !== null ? given(weapons[at].like % at, field) : 1);
      const lines = weapons.flatMap(({ price, hands, like }, at) => [
        `Arm: A${at}`,
        ...(at > 0 && like !== null ? [`  like: A${like % at}`] : []),
        ...(price === null ? [] : [`  price: ${price}`]),
        ...(hands === null ? [] : [`  hands: ${hands}`]),
      ]);
      const base = over(
        "base",
        ["kind Arm\n  price: number = 1\n  hands: number = 1", ...lines].join("\n"),
      );
      const game = play(
        `Arm: Extra\n  hands: ${hands}\nchange every Arm where hands is ${hands}\n  price: as before * 3 + 1`,
        base,
      );
      const expected = weapons.map((_, at) =>
        given(at, "hands") === hands ? given(at, "price") * 3 + 1 : given(at, "price"),
      );
      expect(weapons.map((_, at) => game.value(`A${at}'s price`))).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 16, numRuns: 40 });
});

test.each([
  "change table Weapon\n  | name | price | damage |\n  | Club | 9 | |\n  new | Bill | 2 | 1 |",
  "change table Weapon\n  | Club | 9 | | | |\n  new | Bill | 2 | | 1 | |",
  'change table Weapon from "w.csv"\n  | name | price |\n  | Bill | 2 |',
])("where does not read what a table of its pack changes: %j", (table) => {
  const rules = `uses "keep"\n${table}\nchange every Weapon where price is 2\n  hands: 7`;
  const texts = { "dear.rules": rules, "w.csv": "name,price,damage\nClub,9,\nBill,3,1" };
  const game = play("", namedPack("dear", texts, { keep }));
  expect(game.show("Club's price", "Club's hands", "Bill's hands")).toBe("9 | 7 | 7");
});

test("a kind that never had entries is an error, whatever else is removed", () => {
  const idle = "kind Charm\n  price: number = 1\nchange every Charm\n  price: 2\n";
  expect(faultsOf(`${idle}remove Weapon: Half pike`, keep)).toEqual(faultsOf(idle, keep));
  expect(faultsOf(idle, keep)).toHaveLength(1);
  expect(faultsOf(`${idle}Charm: Bead\nremove Charm: Bead`, keep)).toEqual([]);
});

test.each([
  ["new add 5 to aim", "6 | 8"],
  ["remove add 3 to aim", "1 | 0"],
])("%s reaches a copy that has such a line of its own", (line, aims) => {
  const copies = over(
    "copies",
    `kind Charm is a Trait
Charm: Plain
Charm: Lucky
  like: Plain
  add 3 to aim
Guard: Cy
  traits: Brave, Plain
Guard: Di
  traits: Lucky`,
    keep,
  );
  const game = play(`change every Charm\n  ${line}`, copies);
  expect(game.show("Cy's aim", "Di's aim")).toBe(aims);
});

test("where does not see the pack's own new modifiers", () => {
  const game = play(
    "change sheet Guard\n  new add 2 to aim\nchange every Guard where aim < 1\n  weapon: Pike",
    keep,
  );
  expect(game.show("Ann's weapon", "Bo's weapon")).toBe("Club | Pike");
});

test.each(["", " with all that needs it"])("where sees a removal%s only from under it", (how) => {
  const tags = "kind Tag\nTag: Loud\nkind Gun\n  tags: loose list of Tag\n  price: number = 1";
  const guns = over("guns", `${tags}\nGun: Cannon\n  tags: Loud\nGun: Laser`);
  const removal = `remove Tag: Loud${how}\n`;
  const sweep = "change every Gun where count(tags) is 0\n  price: 9";
  expect(play(sweep, over("quiet", removal, guns)).show("Cannon's price")).toBe("9");
  expect(play(removal + sweep, guns).show("Cannon's price", "Laser's price")).toBe("1 | 9");
});

test("an entry that is declared afresh fits by its new values", () => {
  const game = play(
    "remove Trait: Gifted\nTrait: Gifted\nremove Weapon: Maul\nWeapon: Maul\n  damage: 1\nchange every Weapon where hands is 1\n  price: 9",
    keep,
  );
  expect(game.show("Maul's price")).toBe("9");
});

test("where reads a field that a family of its own pack makes", () => {
  const family =
    "change kind Weapon\n  new for each trait in all Trait\n    {trait} edge = hands * 2";
  const game = play(`${family}\nchange every Weapon where brave edge > 2\n  price: 100`, keep);
  expect(game.show("Club's price", "Pike's price")).toBe("2 | 100");
});
