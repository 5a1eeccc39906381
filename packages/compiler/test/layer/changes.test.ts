import { expect, test } from "vitest";
import { layer } from "../../src/2-layer/layer.ts";
import { codesOf, linesOf, over, play } from "./support.ts";

const base = over(
  "base",
  `
unit minute, minutes = 12 rounds
option luck: number = 2
bonus(score: number) = score - 10

lookup reach
  | size | near | far |
  | 1-3  | 1    | 5   |
  | 4+   | 2    | 10  |

kind Item
  price: number = 10
kind Weapon is an Item
  damage: dice
  resale = half of price
  action swing(who: Fighter)
    increase who's tally by 1

table Weapon
  | name | damage | price |
  | Club | 1d6    |       |
  | Mace | 1d8    | 60    |

kind Skill
Skill: Sword
  > Cuts.
  add 1 to armour class as training
  add 2 to armour class as stance
  when weapon is Club
    rank 1: add 1 to attack
    rank 2: add 2 to attack
    rank 4 replaces 1: add 10 to attack
  after train
    increase tally by 100

sheet Fighter
  speed: number = 1
  tally: number = 0
  weapon: Weapon = Club
  skills: ranks of Skill
  health: pool up to 8
  effects from skills
  armour class = 10
  attack = speed
  require speed > 0 else "Too slow."
  action train(days: number)
    increase tally by days

Fighter: Ada
  speed: 3
  skills: Sword 2

encounter of Fighter
  out when health <= 0
  each round
    for each fighter in standing
      decrease fighter's health by 1
`,
);

const changed = (text, name) => {
  const game = layer(over("top", text, base));
  expect(game.diagnostics).toEqual([]);
  return linesOf(game, name);
};

test("options, units and functions are changed, and keep what is left unsaid", () => {
  const { show } = play(
    `change option luck = as before + 5
change unit minute = 6 rounds
change bonus(score: number) = twice as before`,
    base,
  );
  expect(show("luck", "2 minutes is 12 rounds", "bonus(13)")).toBe("7 | yes | 6");
});

test("an entry takes values that it left to a default, and as before reads that default", () => {
  const { show } = play(
    `change Item: Club
  price: = as before * 3
  resale = as before + 1
change Weapon: Mace
  remove price`,
    base,
  );
  expect(show("Club's price", "Club's resale", "Club's damage", "Mace's price")).toBe(
    "30 | 16 | 1d6 | 10",
  );
});

test("a changed table replaces, adds and removes rows, and an empty cell changes nothing", () => {
  const { show } = play(
    `change table Weapon
  | name | damage | price |
  | Club |        | 2     |
  new | Pike | 2d6 | 70 |
  remove | Mace |`,
    base,
  );
  expect(show("all Weapon", "Club's damage", "Club's price")).toBe("Club, Pike | 1d6 | 2");
});

test("a lookup's rows and single cells are changed", () => {
  const { show } = play(
    `change lookup reach
  | size | far |
  | 1 to 3 | = as before + 1 |
change lookup reach
  | size | near | far |
  remove | 4+ |
  new | 9+  | 4 | 40 |
  new | 4-8 | 3 | 20 |`,
    base,
  );
  expect(show("reach(2)'s near", "reach(2)'s far", "reach(5)'s far", "reach(9)'s near")).toBe(
    "1 | 6 | 20 | 4",
  );
});

test("a changed lookup needs no header", () => {
  const { show } = play("change lookup reach\n  | 4+ | 3 | 30 |", base);
  expect(show("reach(4)'s far")).toBe("30");
});

test("as before and do as before build on each layer in turn", () => {
  const first = over(
    "first",
    "change sheet Fighter\n  attack = as before + 1\n  action train\n    do as before\n    do as before",
    base,
  );
  const { show, run } = play(
    `change sheet Fighter
  attack = as before * 10
  health: pool up to as before + 2
  action train
    do as before
    increase tally by days
change Skill: Sword
  after train
    do as before
    increase tally by 1000
change Weapon: Club
  action swing
    do as before
    increase who's tally by 20`,
    first,
  );
  run("do Ada's train(2)\ndo Club's swing(Ada)");
  expect(show("Ada's attack", "Ada's health", "Ada's tally")).toBe("43 | 10 | 1127");
});

test("a gate is replaced whole under the same when, whatever its layout", () => {
  const lines = changed(
    "change Skill: Sword\n  when (WEAPON  is [club])\n    rank 2: add 5 to armour class",
    "Sword",
  );
  expect(lines.slice(2, 9)).toEqual([
    "when weapon is Club",
    "  rank 1",
    "    add 1 to attack",
    "  rank 2",
    "    add 5 to armour class",
    "  rank 4 replaces 1",
    "    add 10 to attack",
  ]);
});

test("a gate that holds new or remove is edited in place", () => {
  const lines = changed(
    "change Skill: Sword\n  when weapon is Club\n    rank 4: new add 1 to health\n    remove rank 2",
    "Sword",
  );
  expect(lines.slice(5, 8)).toEqual([
    "  rank 4 replaces 1",
    "    add 10 to attack",
    "    add 1 to health",
  ]);
});

test("as before inside a replaced gate is the amount of the same modifier", () => {
  const { show } = play(
    "change Skill: Sword\n  when weapon is Club\n    rank 2: add as before * 10 to attack",
    base,
  );
  expect(show("Ada's attack")).toBe("24");
});

test("a label or an amount tells two modifiers of one field apart", () => {
  const lines = changed(
    "change Skill: Sword\n  add 7 to armour class as stance\n  remove add 1 to armour class",
    "Sword",
  );
  expect(lines.filter((line) => line.includes("armour"))).toEqual([
    "add 7 to armour class as stance",
  ]);
});

test("a new line may stand under a when that is not there yet", () => {
  const lines = changed(
    "change Skill: Sword\n  when speed > 2\n    new add 1 to attack\n    new add 1 to health",
    "Sword",
  );
  expect(lines.slice(-3)).toEqual(["when speed > 2", "  add 1 to attack", "  add 1 to health"]);
});

test("a requirement is known by its condition or by its message", () => {
  const rules = (text) =>
    changed(`change sheet Fighter\n  ${text}`, "Fighter").filter((line) =>
      line.startsWith("require"),
    );
  for (const line of ['require speed > 2 else "Too slow."', 'require speed > 0 else "Move!"']) {
    expect(rules(line)).toEqual([line]);
  }
  expect(rules('remove require speed > 0 else "Too slow."')).toEqual([]);
});

test("an encounter is changed with or without its sheet's name", () => {
  for (const heading of ["change encounter", "change encounter of Fighter"]) {
    const game = layer(
      over("top", `${heading}\n  out when as before or speed < 0\n  new alarm: number = 0`, base),
    );
    expect(game.diagnostics).toEqual([]);
    expect(game.encounters[0].members.map(({ is }) => is)).toEqual(["out when", "hook", "stored"]);
    expect(game.encounters[0].members[0].condition.left.earlier.operator).toBe("<=");
  }
});

test("a sort may restate what it inherits, without new", () => {
  const { show } = play("change kind Weapon\n  price: number = as before + 5", base);
  expect(show("Club's price", "Mace's price")).toBe("15 | 60");
});

test("one pack may add a field and change it, or remove a field and add it again", () => {
  const { show } = play(
    `change sheet Fighter
  grit = as before + 1
  new armour class = 3
change sheet Fighter
  remove armour class
  new grit = 4`,
    base,
  );
  expect(show("Ada's grit", "Ada's armour class")).toBe("5 | 6");
});

test("a removed field takes its values with it", () => {
  const { show } = play("remove Item's price\nremove Weapon's resale", base);
  expect(show("Mace's damage")).toBe("1d8");
  expect(() => show("Mace's price")).toThrow(/removed/);
});

test("a removed kind takes its entries with it", () => {
  const spells = over("spells", "kind Spell\nSpell: Charm\nkind Potion");
  expect(layer(over("top", "remove kind Spell", spells)).entries).toEqual([]);
  const rival = over("rival", "Spell: Sleep", spells);
  expect(codesOf("", over("mundane", "remove kind Spell", spells), rival)).toEqual([
    "removed-but-needed",
  ]);
});

test("an entry can be removed and declared afresh in one layer", () => {
  const { show } = play("Weapon: Mace\n  damage: 2d4\nremove Weapon: Mace", base);
  expect(show("Mace's damage", "Mace's price")).toBe("2d4 | 10");
});

test("prose in a change replaces the description, and other names add up", () => {
  const { entries } = layer(
    over("top", "change Skill: Sword\n  > Thrusts.\n  also called: Blade", base),
  );
  const sword = entries.find(({ name }) => name.text === "Sword");
  expect(sword.prose.map(({ parts }) => parts.join(""))).toEqual(["Thrusts."]);
  expect(sword.aliases.map(({ text }) => text)).toEqual(["Blade"]);
});

test("extend adds lines to a sheet of the same pack, which layers can change", () => {
  const chapters = over("chapters", "extend sheet Hero\n  grit = 2\nsheet Hero\nHero: Ann");
  expect(play("change sheet Hero\n  grit = as before + 1", chapters).show("Ann's grit")).toBe("3");
});

test("names of JavaScript's own are ordinary names", () => {
  const odd = over("odd", "kind constructor\n  [__proto__]: number = 1\nconstructor: toString");
  const { show } = play(
    "change constructor: toString\n  [__proto__]: 5\nrename constructor: toString to valueOf",
    odd,
  );
  expect(show("valueOf's [__proto__]")).toBe("5");
});

test("effects are removed one field at a time", () => {
  const worn = over(
    "worn",
    "change sheet Fighter\n  new spare: list of Skill\n  effects from weapon, skills, spare",
    base,
  );
  const { show } = play(
    "change sheet Fighter\n  remove effects from skills\n  remove effects from weapon",
    worn,
  );
  expect(show("Ada's attack")).toBe("3");
  expect(codesOf("change sheet Fighter\n  remove effects from weapon", base)).toEqual([
    "line-matches-nothing",
  ]);
});

test.each(["list", "ranks", "counts", "loose list", "loose ranks"])(
  "a %s starts empty, in a first row and for as before",
  (form) => {
    const bags = over(
      "bags",
      `kind Coin\nCoin: Penny\nkind Bag\n  coins: ${form} of Coin\ntable Bag\n  | name | coins |\n  | Purse | |\n  | Sack | Penny |`,
    );
    const { show } = play("change Bag: Purse\n  coins: as before + Penny", bags);
    expect(show("count(all Bag)", "Purse's coins has Penny")).toBe("2 | yes");
  },
);

test("a description that begins with the word new replaces the old one", () => {
  const text = "change table Skill\n  | name | description |\n  | Sword | Newly taught. |";
  const sword = layer(over("top", text, base)).entries.find(({ name }) => name.text === "Sword");
  expect(sword.prose.flatMap(({ parts }) => parts)).toEqual(["Newly taught."]);
});

test("each end of a pool has its own as before", () => {
  const pools = over("pools", "sheet S\n  health: pool from 1 up to 9\nS: Z");
  const change = "change sheet S\n  health: pool from as before - 4 up to as before + 1";
  const { run, value } = play(change, pools);
  expect(value("Z's health")).toBe(10);
  run("decrease Z's health by 99");
  expect(value("Z's health")).toBe(-3);
});

test.each([
  [["wolf", "bear"], "as before", "wolf"],
  [["1,500", "2,000"], "as before + 1", "1501"],
  [["1st", "2nd"], "as before * 2", "2"],
  [["1/2"], "as before * 2", "1"],
  [["5"], '"{as before} coins"', "5 coins"],
])("in a lookup of %j, %s reads the cell as it was read", (cells, formula, shown) => {
  const rows = cells.map((cell, at) => `\n  | ${at + 1} | ${cell} |`).join("");
  const change = `change lookup chart\n  | key | result |\n  | 1 | = ${formula} |`;
  const { show } = play(change, over("charts", `lookup chart\n  | key | result |${rows}`));
  expect(show("chart(1)")).toBe(shown);
});

test("prose under a when replaces the prose there, unless it is new", () => {
  const skill = (...lines) =>
    `Knack: Lunge\n  when 1 < 2\n${lines.map((line) => `    ${line}\n`).join("")}`;
  const told = over("told", `kind Knack\n${skill("> Long.", "> Low.", "add 1 to attack")}`, base);
  const proseAfter = (...lines) =>
    linesOf(layer(over("top", `change ${skill(...lines)}`, told)), "Lunge")
      .filter((line) => !/when|attack/.test(line))
      .map((line) => line.replace(/^[^>]*> /, "").trim());
  expect(proseAfter("> Short.", "> High.", "add 2 to attack")).toEqual(["Short.", "High."]);
  expect(proseAfter("new > Late.")).toEqual(["Long.", "Low.", "Late."]);
  expect(proseAfter("add 2 to attack")).toEqual(["Long.", "Low."]);
});
