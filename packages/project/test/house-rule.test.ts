import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { expect, test } from "vitest";
import { diff, tellChange } from "../src/diff/index.ts";
import { houseRule, listing, shelves } from "../src/editing/index.ts";
import { Build, Project } from "../src/index.ts";

async function projectOver(game, house = "") {
  const files = [
    ...Object.entries(game).map(([path, text]) => [`/game/${path}`, text]),
    ["/house/house.rules", `uses "../game"\n${house}`],
  ];
  return new Project(new Build(await loadPackFrom(memoryFiles(files), "./house", { from: "/" })));
}

/** The start of a house rule for each thing in a game. Left as they are, they must change nothing. */
async function startsFor(game) {
  const plain = await projectOver(game);
  const blocks = [];
  for (const shelf of await shelves(plain)) {
    for (const { name } of (await listing(plain, shelf)).rows)
      blocks.push((await houseRule(plain, { is: shelf.is, shelf: shelf.name, name })).block);
  }
  const text = blocks.join("\n");
  const restated = await projectOver(game, text);
  const { changes, wording } = diff(await plain.compilation(), await restated.compilation());
  expect([...changes, ...wording].map(tellChange)).toEqual([]);
  return text;
}

test("an option or a cell that builds on an earlier one is not counted twice", async () => {
  const game = {
    "old/old.rules": "option edge: number = 2\nlookup pay\n  | rank | coins |\n  | 1 | 4 |",
    "new.rules": `uses "./old"
change option edge = as before + 1
change lookup pay
  | rank | coins           |
  | 1    | = as before + 1 |`,
  };
  await startsFor(game);
  const project = await projectOver(game);
  const firstCell = async (shelf) => (await listing(project, shelf)).rows[0].cells[0].shown;
  expect(await firstCell({ is: "options", name: "Options" })).toBe("2 + 1");
  expect(await firstCell({ is: "lookup", name: "pay" })).toBe("= 4 + 1");
});

test("a cell is restated as what it was read as", async () => {
  const text = await startsFor({
    "game.rules": `kind Gear
  damage: dice
  range: number
  mass: fraction
  note: text
table Gear
  | name | damage       | range  | mass | note     |
  | Pike | 1d8 slashing | 30 ft. | 1½   | "{2} of" |
table Gear from "gear.csv"
lookup weather from "weather.csv"`,
    "gear.csv": "name;damage;range;mass;note\nClub;1d6;1.500;0,5;=x\nDart;1d4;2;1,250;a // b",
    "weather.csv": "d4;sky;wind\n1-2;clear | cold;0,5\n3;=rain;1,250\n4;a // b;2",
  });
  expect(text).toContain("change Gear: Pike\n  damage: 1d8\n  range: 30\n");
  expect(text).toContain("  range: 1500\n");
});

test("an entry with no lines is given only the defaults that are plain values", async () => {
  const game = `option edge: number = 2
sheet Hero
  speed: number = 1
  guard: number = edge + 1
  health: pool up to 8
Hero: Ann`;
  expect(await startsFor({ "game.rules": game })).toContain("change Hero: Ann\n  speed: 1\nchange");
});

test("a gate keeps its prose, and the lines of a family are left alone", async () => {
  const game = `kind Trait
  cost: number = 1
Trait: Might
Trait: Wits
kind Knack
  degree = rank
Knack: Parry
  degree 1:
    > Turns a blade.
  degree 2:
    > Turns two.
    add 1 to might
  when rank > 3
    > When strong.
    add 1 to wits
  for each trait in all Trait
    add 1 to {trait}
sheet Hero
  knacks: ranks of Knack
  effects from knacks
  for each trait in all Trait
    {trait} = 1`;
  expect(await startsFor({ "game.rules": game })).toContain("> Turns two.");
});
