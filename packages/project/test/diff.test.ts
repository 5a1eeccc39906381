import { compile, hasErrors, renderDiagnostic } from "@houserule/compiler";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diff, diffToJson, summarise, tellChange } from "../src/diff/index.ts";

const base = `# Brawl

> A small game.

unit coin, coins
unit crown, crowns = 10 coins
option lucky throw: number = 20
bonus(score: number) = half of score

kind Trait

Trait: Might

Trait: Wits

sheet Hero
  for each trait in all Trait
    base {trait}: number = 10
    {trait} = base {trait} + 1
  speed: number = 0
  stance: one of Bold, Wary = Bold
  tool: Tool = Stick
  knacks: ranks of Knack
  health: pool up to 8 + bonus(might)
  effects from tool, knacks
  guard = 10 + speed
  dodge = guard
  action hit(target: Hero)
    if roll d20 >= lucky throw
      decrease target's health by roll tool's damage
    else
      say "Missed."

kind Tool
  damage: dice
  price: coins = 0 coins
  note: text = plain

kind Blade is a Tool

table Tool
  | name  | damage | price |
  | Stick | 1d4    |       |
  | Stone | 1d6    | 20    |

Tool: Staff
  > Long.
  damage: 1d8
  add 1 to guard

Tool: Fine staff
  like: Staff
  price: 5

lookup grade
  | points | grade |
  | 0-3    | 1     |
  | 4-6    | 2     |
  | 7+     | 3     |

kind Knack
  degree = grade(rank)

Knack: Parry
  when tool is Stick
    degree 1: add rank to guard
    degree 2: add 1 to dodge

Knack: Feint

Hero: Ann
  speed: 2
  knacks: Parry 3, Feint 1

encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      do hero's hit(first(foes(hero)))

example guard
  expect Ann's speed is 2
`;

async function compiled(files) {
  const texts = typeof files === "string" ? { "game.rules": files } : files;
  const compilation = compile(
    await loadPackFrom(memoryFiles(Object.entries(texts)), ".", { from: "/" }),
  );
  const { diagnostics } = compilation;
  expect(
    hasErrors(diagnostics) ? diagnostics.map((each) => renderDiagnostic(each)).join("\n") : "",
  ).toBe("");
  return compilation;
}

const layer = (text) => ({ "house.rules": `uses "./base"\n${text}\n`, "base/game.rules": base });

function edit(...swaps) {
  let text = base;
  for (let at = 0; at < swaps.length; at += 2) {
    const edited = text.replaceAll(swaps[at], swaps[at + 1]);
    expect(edited).not.toBe(text);
    text = edited;
  }
  return text;
}

async function told(after, before = base) {
  const { bump, changes, wording } = diff(await compiled(before), await compiled(after));
  return [bump, ...[...changes, ...wording].map(tellChange)];
}

test("a removal that takes a source of effects shows the line without it", async () => {
  expect(await told(layer("remove kind Knack with all that needs it"))).toContain(
    "sheet Hero: effects from tool, knacks → effects from tool",
  );
});

test("a value that is given under a field's other name is compared", async () => {
  const club = (dice) =>
    `kind Tool\n  damage: dice\n    also called: harm\n\nTool: Club\n  harm: ${dice}\n`;
  expect(await told(club("1d8"), club("1d6"))).toEqual(["minor", "Tool: Club, damage: 1d6 → 1d8"]);
});

describe("one edit is one change", () => {
  // biome-ignore format: one line a case
  test.each([
    ["an option", layer("change option lucky throw = 19"), "minor", "option lucky throw: 20 → 19"],
    ["a cell", edit("1d6    | 20", "2d6    | 20"), "minor", "Tool: Stone, damage: 1d6 → 2d6"],
    ["an empty cell, filled", edit("1d4    |  ", "1d4    | 3"), "minor", "Tool: Stick, price: 0 coins → 3"],
    ["a default", edit("= 0 coins", "= 1 coin"), "minor", "kind Tool, price: 0 coins → 1 coin"],
    ["the case of a text", edit("= plain", "= Plain"), "minor", "kind Tool, note: plain → Plain"],
    ["a model's value", edit("damage: 1d8", "damage: 1d10"), "minor", "Tool: Staff, damage: 1d8 → 1d10"],
    ["a model's modifier", edit("add 1 to guard", "add 2 to guard"), "minor", "Tool: Staff: add 1 to guard → add 2 to guard"],
    ["which entry is the model", edit("like: Staff", "like: Stone"), "minor", "Tool: Fine staff, like: Staff → Stone"],
    ["a copy's own value", layer("change Tool: Fine staff\n  damage: 2d4"), "minor", "Tool: Fine staff, damage: 1d8 → 2d4"],
    ["a copied line, removed", layer("change Tool: Fine staff\n  remove add 1 to guard"), "major", "Tool: Fine staff: removed add 1 to guard"],
    ["as before", layer("change sheet Hero\n  guard = twice as before"), "minor", "sheet Hero, guard: 10 + speed → twice (10 + speed)"],
    ["a new field", layer("change sheet Hero\n  new luck: number = 0"), "minor", "sheet Hero: added luck: number = 0"],
    ["a removed field", layer("remove Tool's price"), "major", "kind Tool: removed price: coins = 0 coins"],
    ["a retyped field", edit("price: coins", "price: fraction", "= 0 coins", "= 0"), "major", "kind Tool: price: coins = 0 coins → price: fraction = 0"],
    ["more choices", edit("Bold, Wary", "Bold, Wary, Wild"), "minor", "sheet Hero: stance: one of Bold, Wary = Bold → stance: one of Bold, Wary, Wild = Bold"],
    ["fewer choices", edit("Bold, Wary", "Bold, Wild"), "major", "sheet Hero: stance: one of Bold, Wary = Bold → stance: one of Bold, Wild = Bold"],
    ["a pool", edit("up to 8", "up to 9"), "minor", "sheet Hero, health: pool up to 8 + bonus(might) → pool up to 9 + bonus(might)"],
    ["an action", edit('"Missed."', '"Wide."'), "minor", "Changed sheet Hero, hit"],
    ["a function", edit("half of score", "score"), "minor", "function bonus: half of score → score"],
    ["a unit", edit("= 10 coins", "= 12 coins"), "minor", "unit crown: 10 coins → 12 coins"],
    ["a unit's plural", edit("unit crown, crowns", "unit crown"), "major", "unit crown: removed also called: crowns"],
    ["a lookup's cell", edit("| 4-6    | 2", "| 4-6    | 1"), "minor", "lookup grade, 4-6: 2 → 1"],
    ["a lookup's end", edit("| 7+ ", "| 7-9"), "major", "lookup grade: | 7+ | 3 | → | 7-9 | 3 |"],
    ["a when", edit("when tool is Stick", "when tool is Stone"), "minor", "Knack: Parry: when tool is Stick → when tool is Stone"],
    ["a gate", edit("degree 2:", "degree 3:"), "minor", "Knack: Parry, when tool is Stick: degree 2 → degree 3"],
    ["a line under another gate", edit("degree 1:", "degree 2:"), "minor", "Knack: Parry: when tool is Stick: degree 1: add rank to guard → when tool is Stick: degree 2: add rank to guard"],
    ["a hook", layer("change Knack: Feint\n  new after hit\n    stop"), "minor", "Knack: Feint: added after hit"],
    ["an encounter", edit("health <= 0", "health < 0"), "minor", "encounter of Hero: out when health <= 0 → out when health < 0"],
    ["a family", edit("base {trait} + 1", "base {trait} + 2"), "minor", "sheet Hero, {trait}: base {trait} + 1 → base {trait} + 2"],
    ["a family's new entry", layer("Trait: Grace"), "minor", "Added Trait: Grace"],
    ["an entry's sort", edit("Tool: Fine staff", "Blade: Fine staff"), "minor", "Blade: Fine staff, is a: Tool → Blade"],
    ["a removed entry", layer("remove Tool: Stone"), "major", "Removed Tool: Stone"],
    ["another name", edit("Knack: Feint\n", "Knack: Feint\n  also called: Bluff\n"), "minor", "Knack: Feint: added also called: Bluff"],
    ["prose", edit("Long.", "Very long."), "patch", "Changed Tool: Staff, prose"],
    ["a paragraph", edit("A small game.", "A tiny game."), "patch", 'Changed prose under "Brawl"'],
    ["an example", edit("speed is 2", "speed > 1"), "patch", "Changed example guard"],
  ])("%s", async (_, after, ...expected) => {
    expect(await told(after)).toEqual(expected);
  });
});

describe("a rename", () => {
  test.each([
    ["Tool: Stick", "Twig"],
    ["Hero's speed", "pace"],
    ["Hero's hit", "strike"],
    ["Trait: Might", "Brawn"],
    ["kind Tool", "Gear"],
    ["option lucky throw", "good throw"],
    ["lookup grade", "step"],
    ["unit coin", "penny"],
    ["function bonus", "edge"],
  ])("of %s in a layer is one change", async (what, to) => {
    expect(await told(layer(`rename ${what} to ${to}`))).toEqual([
      "minor",
      `Renamed ${what} to ${to}`,
    ]);
  });

  const renamed = `${edit("Stick", "Twig", "speed", "pace")}\nrename Tool: Stick to Twig\nrename Hero's speed to pace\n`;

  test("from a pack's own past is not one for each reference", async () => {
    expect(await told(renamed)).toEqual([
      "minor",
      "Renamed Hero's speed to pace",
      "Renamed Tool: Stick to Twig",
      "Changed example guard",
    ]);
  });

  test("is news only once, and cannot be dropped quietly", async () => {
    expect(await told(renamed, renamed)).toEqual(["none"]);
    expect(await told(renamed.replace("rename Tool: Stick to Twig", ""), renamed)).toEqual([
      "major",
      "Tool: Twig: removed also called: Stick",
    ]);
  });

  test("that is not declared is a removal", async () => {
    expect(await told(edit("Stone", "Rock"))).toEqual([
      "major",
      "Added Tool: Rock",
      "Removed Tool: Stone",
    ]);
  });

  test("frees the old name for something new", async () => {
    expect(await told(layer("rename Tool: Stick to Twig\nTool: Stick\n  damage: 1d2"))).toEqual([
      "minor",
      "Added Tool: Stick",
      "Renamed Tool: Stick to Twig",
    ]);
  });

  test("that is taken back breaks what used the new name", async () => {
    expect(await told(base, layer("rename Tool: Stick to Twig"))).toEqual([
      "major",
      "Renamed Tool: Twig to Stick",
    ]);
  });
});

describe("no change at all", () => {
  test.each([
    ["case", edit("Stick", "STICK", "speed", "Speed")],
    ["brackets and spaces", edit("10 + speed", "(10)+(speed)")],
    ["line endings and comments", edit("kind Trait", "kind Trait // two of them", "\n", "\r\n")],
    [
      "ways to write a value",
      edit("| 20 ", "| 2 crowns ", "1d8", "d8", "Parry 3, Feint 1", "Parry 3, Feint"),
    ],
    ["a default, stated", edit("1d4    |  ", "1d4    | 0")],
    [
      "a row as an entry",
      `${edit("  | Stone | 1d6    | 20    |\n", "")}\nTool: Stone\n  price: 20\n  damage: 1d6\n`,
    ],
    ["where prose breaks", edit("A small game.", "A small\n> game.")],
    ["a when in two", edit("    degree 2:", "  when tool is Stick\n    degree 2:")],
    [
      "a change to the same",
      layer("change sheet Hero\n  guard = as before\n  action hit\n    do as before"),
    ],
  ])("%s", async (_, after) => {
    expect(await told(after)).toEqual(["none"]);
  });

  test("files and order", async () => {
    const [heading, prose, ...blocks] = base.split("\n\n");
    const shuffled = fc.shuffledSubarray(blocks, { minLength: blocks.length });
    await fc.assert(
      fc.asyncProperty(shuffled, fc.nat(blocks.length), async (order, cut) => {
        const files = {
          "z.rules": [heading, prose, ...order.slice(0, cut)].join("\n\n"),
          "parts/a.rules": order.slice(cut).join("\n\n"),
        };
        expect(await told(files)).toEqual(["none"]);
      }),
      { seed: 7, numRuns: 15 },
    );
  });
});

test("a new model is one change, however long the chain of likenesses", async () => {
  const chain = `${base}\nTool: Finest staff\n  like: Fine staff\n`;
  expect(await told(chain.replace("like: Staff", "like: Stone"), chain)).toEqual([
    "minor",
    "Tool: Fine staff, like: Staff → Stone",
  ]);
});

test("in JSON, values are values", async () => {
  const after = layer(
    "change Tool: Stone\n  price: 3 crowns\n  damage: 2d6 + 3\nchange Hero: Ann\n  knacks: Feint 2",
  );
  const { bump, changes } = diffToJson(diff(await compiled(base), await compiled(after)));
  expect(bump).toBe("minor");
  expect(changes).toMatchObject([
    { change: "changed", kind: "Hero", name: "Ann", field: "knacks", after: { Feint: 2 } },
    {
      change: "changed",
      kind: "Tool",
      name: "Stone",
      field: "damage",
      before: "1d6",
      after: "2d6+3",
    },
    {
      change: "changed",
      kind: "Tool",
      name: "Stone",
      field: "price",
      before: 20,
      after: 30,
      file: "house.rules",
      line: 3,
    },
  ]);
});

test("a built game is compared as fully as any other", async () => {
  const old = await compiled(base);
  const trusted = compile(old.pack, { built: old.game() });
  const { changes } = diff(trusted, await compiled(layer("rename Hero's speed to pace")));
  expect(changes.map(tellChange)).toEqual(["Renamed Hero's speed to pace"]);
});

test("a field's new type is told once, and not by the entries that keep or drop their values", async () => {
  const game = (type, near, far) =>
    `option touch: number = 5\nkind Spell\n  range: ${type}\nSpell: Near\n${near}\nSpell: Far\n${far}\n`;
  const before = game("text", "  range: touch", "  range: the sky");
  expect(await told(game("optional number", "  range: = touch", ""), before)).toEqual([
    "major",
    "kind Spell: range: text → range: optional number",
    "Spell: Far, range: the sky → nothing",
  ]);
});

test("many changes are summed up by kind, with every figure", async () => {
  const tools = (count, damage) =>
    Array.from({ length: count }, (_, at) => `Tool: T${at}\n  damage: ${damage(at)}\n`).join("");
  const before = base + tools(4, () => "1d4");
  const after =
    edit(
      ...['"Missed."', '"Wide."', "add 1 to guard", "add 2 to guard", "number = 20", "number = 19"],
      ...[
        "  dodge = guard",
        "  dodge = guard\n  luck: number = 0\n  fame = luck\n  show luck at the top",
      ],
      ...["  > Long.", "  > Long.\n  add 1 to dodge\n  note: It is tall."],
    ) + tools(44, (at) => (at < 3 ? "1d6" : "1d8"));
  const { changes } = diff(await compiled(before), await compiled(after));
  expect(summarise(changes)).toEqual([
    {
      title: "Tool",
      lines: [
        expect.stringMatching(/^added: T10, T11, .* and 15 more$/),
        "changed: Staff (add 1 to guard → add 2 to guard)",
        "damage: T0, T1, T2 (1d4 → 1d6); T3 (1d4 → 1d8)",
        "note changed for: Staff",
        "rules changed for: Staff",
      ],
    },
    "option lucky throw: 20 → 19",
    { title: "Sheet Hero", lines: ["added fields: luck, fame", "rewritten: hit"] },
    "Changed the layout of sheet Hero",
  ]);
});

test("a function whose parameters change places is changed", async () => {
  const gap = (first, second) => `gap(${first}: number, ${second}: number) = a - b`;
  expect(await told(gap("b", "a"), gap("a", "b"))).toEqual(["minor", "Changed function gap"]);
});

test.each([
  ["ranks of Knack", "counts of Knack", "major"],
  ["list of Knack", "loose list of Knack", "minor"],
  ["loose ranks of Knack", "ranks of Knack", "major"],
  ["list of Hero", "list of own Hero", "major"],
])("a field that was %s and is %s is retyped", async (old, now, bump) => {
  const game = (type) => `kind Knack\nsheet Hero\n  kit: ${type}`;
  expect(await told(game(now), game(old))).toEqual([bump, `sheet Hero: kit: ${old} → kit: ${now}`]);
});

test.each([
  ["sheet Hero\n  cries: list of text = Ho, Hey", ["Ho,", "HO,"], "minor"],
  ["# Arms\n## Blades", ["##", "#"], "patch"],
])("what is printed otherwise in %j is a change", async (game, [from, to], bump) => {
  expect(await told(game.replace(from, to), game)).toEqual([bump, expect.any(String)]);
});

describe("a lookup", () => {
  const chart = (...rows) => `lookup chart${rows.map((row) => `\n  | ${row} |`).join("")}\n`;

  test("tells a row with several keys once", async () => {
    const [old, now] = [1, 7].map((loot) => chart("d6 | loot", `1, 3-4 | ${loot}`, "2, 5-6 | 2"));
    expect(await told(now, old)).toEqual(["minor", "lookup chart, 1, 3-4: 1 → 7"]);
  });

  test("of one column tells the row that went, and not those that moved up", async () => {
    const old = chart("beast", "ant", "bee", "cat");
    expect(await told(chart("beast", "bee", "cat"), old)).toEqual([
      "major",
      "lookup chart: removed | 1 | ant |",
    ]);
  });

  test("of one column names the face that has changed", async () => {
    expect(await told(chart("beast", "ant", "bat"), chart("beast", "ant", "bee"))).toEqual([
      "minor",
      "lookup chart, 2: bee → bat",
    ]);
  });
});

test("hooks on one trigger that change places are changed, and no others", async () => {
  const [double, add, other] = [
    "  after train\n    set might to twice might\n",
    "  after train\n    increase might by 1\n",
    "  before train\n    increase might by 2\n",
  ];
  const pupil = (...hooks) =>
    `sheet Pupil\n  might: number = 1\n  action train\n    say "Hup."\n${hooks.join("")}`;
  const [step, ...changes] = await told(pupil(add, double), pupil(double, add));
  expect([step, changes.length]).toEqual(["minor", 2]);
  expect(await told(pupil(other, double, add), pupil(double, add, other))).toEqual(
    await told(pupil(), pupil()),
  );
  expect(await told(pupil(add, double), pupil(double))).toHaveLength(2);
  const triple = double.replace("twice", "3 *");
  expect(await told(pupil(triple, add), pupil(add, double))).toHaveLength(3);
});

describe("as before", () => {
  const guns = `kind Gun
  damage: dice
  mass: number = 1
Gun: Laser
  damage: 2d6+3
Gun: Heavy laser
  like: Laser
  mass: 4
sheet Mech
  heat: number = 0
  action suffer
    if heat > 5
      stop
`;
  const house = (text) => ({ "house.rules": `uses "./guns"\n${text}`, "guns.rules": guns });
  const afters = async (old, now) =>
    diff(await compiled(old), await compiled(now)).changes.map(
      ({ name, after }) => `${name}: ${after.text}`,
    );

  test("keeps its brackets, and is told of a copy where it stands for something else", async () => {
    const text = `change every Gun where mass > 3
  damage: as before * 2
change Gun: Laser
  damage: as before + 1`;
    expect(await afters(guns, house(text))).toEqual([
      "Heavy laser: (2d6+3) * 2 + 1",
      "Laser: 2d6+3 + 1",
    ]);
  });

  test("is not the same as its lines, where a stop in them would end more", async () => {
    const changing = (...lines) =>
      house(["change sheet Mech\n  action suffer", ...lines].join("\n    "));
    const heating = "increase heat by 1";
    expect(await afters(`${guns}    ${heating}`, changing("do as before", heating))).toEqual([
      `Mech: do as before\n  if heat > 5\n    stop\n${heating}`,
    ]);
    const flat = guns.replace("suffer\n", `suffer\n    ${heating}\n`);
    expect(await afters(flat, changing(heating, "do as before"))).toEqual([]);
  });
});

test.each([
  ["power: [Spell: Charm]", "power: [Miracle: Charm]"],
  ["[Spell: Charm]'s cost", "[Miracle: Charm]'s cost"],
  ["new hero", "new Hero"],
  ["Sword 2, Bow 1", "Bow 1, Sword 2"],
  [/( {2}when raging\n.*\n.*\n)( {2}before.*\n.*\n)/, "$2$1"],
])("%s becoming %s changes play, and is told", async (from, to) => {
  const game = `kind Power
  cost: number = 1
kind Spell is a Power
kind Miracle is a Power
Spell: Charm
Miracle: Charm
kind Skill
Skill: Sword
Skill: Bow
sheet Hero
  raging: yes or no = yes
  power: optional Power
  skills: ranks of Skill = Sword 2, Bow 1
  fee = [Spell: Charm]'s cost
  action spawn(hero: Hero, amount: number)
    let twin = new hero
  when raging
    before spawn
      set amount to amount * 2
  before spawn
    decrease amount by 3
Hero: Ann
  power: [Spell: Charm]
`;
  const [bump, change] = await told(game.replace(from, to), game);
  expect(bump).toBe("minor");
  expect(change).toContain(typeof from === "string" ? to.replace("power: ", "") : "when raging");
});
