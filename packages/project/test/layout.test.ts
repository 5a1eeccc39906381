import { compile, format } from "@houserule/compiler";
import { tellState } from "@houserule/engine/reference";
import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { describe, expect, test } from "vitest";
import { diff, tellChange } from "../src/diff/index.ts";
import { sheet, why } from "../src/editing/index.ts";
import { Build, lookUp, Project } from "../src/index.ts";
import { rosterOf, Sitting } from "../src/table/index.ts";

const BASE = `
kind Trait
Trait: Might
Trait: Wits

kind Tool
  damage: dice
Tool: Stick
  damage: 1d4

sheet Hero
  tool: Tool = Stick
  spare: optional Tool
  tempo: number = 3
  for each trait in all Trait
    {trait}: number = 2
  health: pool up to 8
  breath: pool up to 4
  guard = 10 + wits
  aim(with: Tool) = might + 1
  prayers = 0

Hero: Ada
`;

const LAYOUT = `
# The sheet

extend sheet Hero
  show health at the top
  for each trait in all Trait
    show {trait} at the top
  show tool, spare, guard, aim(tool), tool's damage + might as "damage" under "Fighting"
  show prayers under "Faith"
  show breath under "Body"
  show guard as "AC" on the card
  hide breath from the card
  hide the rest
`;

function load(house, base = BASE + LAYOUT) {
  const files = memoryFiles([
    ["/base/base.rules", base],
    ["/house/house.rules", `uses "../base"\n${house}`],
  ]);
  return loadPackFrom(files, house === undefined ? "./base" : "./house", { from: "/" });
}

const projectOf = async (...texts) => new Project(new Build(await load(...texts)));
const errorsOf = async (...texts) =>
  compile(await load(...texts)).diagnostics.map(({ message }) => message);

/** Each section as the terminal has it, then what is left to the usual layout, and the card. */
async function laidOut(...texts) {
  expect(await errorsOf(...texts)).toEqual([]);
  const project = await projectOf(...texts);
  await new Sitting(project).run({ command: { is: "create", name: "Kit", like: "Ada" } });
  const [{ layout }] = await lookUp(project, { name: "Kit" });
  const sections = layout.sections.map(({ title, fields }) => [
    title || "top",
    fields.map(({ name, shown }) => `${name} ${shown}`).join(", "),
  ]);
  const [card] = (await rosterOf(project)).characters;
  return { ...Object.fromEntries(sections), usual: layout.unplaced, card: tellState(card) };
}

test("the rules say what goes where, and what is blank is left out", async () => {
  expect(await laidOut()).toEqual({
    top: "health 8 of 8, might 2, wits 2",
    Fighting: "tool Stick, guard 12, aim 3, damage 1d4+2",
    Body: "breath 4 of 4",
    usual: [],
    card: "health 8 of 8, AC 12",
  });
});

test("a field's values for several entries share a line", async () => {
  const house = 'change sheet Hero\n  new knack(trait: Trait) = 1\n  show knack under "Knacks"';
  expect((await laidOut(house)).Knacks).toBe("knack Might 1, Wits 1");
});

test("a sheet with no such lines is laid out as ever", async () => {
  const project = await projectOf(undefined, BASE);
  expect((await lookUp(project, { name: "Ada" }))[0].layout).toBeUndefined();
  const { fields } = await sheet(project, { name: "Ada" });
  expect(fields.filter(({ place }) => place)).toEqual([]);
});

describe("house rules", () => {
  test("move, add and hide, and a new field shows with no word said", async () => {
    const house = `
Trait: Grace
change sheet Hero
  new luck: number = 1
  new fate: number = 0
  show tempo, guard, fate under "body"
  show tempo on the card
  hide aim, damage, AC, health`;
    expect(await laidOut(house)).toEqual({
      top: "might 2, wits 2, grace 2",
      Fighting: "tool Stick",
      Body: "breath 4 of 4, tempo 3, guard 12, fate 0",
      usual: ["luck"],
      card: "tempo 3",
    });
  });

  test("take back a line by copying it", async () => {
    const house = `change sheet Hero
  remove hide the rest
  remove show guard as "AC" on the card
  remove hide breath from the card`;
    expect(await laidOut(house)).toMatchObject({
      usual: ["tempo", "aim"],
      card: "health 8 of 8, breath 4 of 4",
    });
  });

  test("that remove or rename keep the layout valid", async () => {
    const house = `
remove Trait: Wits with all that needs it
remove Hero's breath
remove Hero's aim
rename Hero's tool to weapon
rename word "fighting" to "war"`;
    expect(await laidOut(house)).toEqual({
      top: "health 8 of 8, might 2",
      War: "weapon Stick, damage 1d4+2",
      usual: [],
      card: "health 8 of 8",
    });
  });

  test("that give a field other parameters drop the formula that asked it", async () => {
    const house = "change sheet Hero\n  remove aim\n  new aim = 7";
    expect((await laidOut(house)).Fighting).toBe("tool Stick, guard 12, damage 1d4+2");
  });

  test("that remove the chapter bring the usual layout back", async () => {
    const project = await projectOf('remove chapter "The sheet"');
    expect((await lookUp(project, { name: "Ada" }))[0].layout).toBeUndefined();
  });

  test("mark a shown formula that they change, which explains itself", async () => {
    const project = await projectOf("change Tool: Stick\n  damage: 1d6");
    const who = { name: "Ada" };
    const damage = (await sheet(project, who)).fields.find(({ name }) => name === "damage");
    expect(damage).toMatchObject({ shown: "1d6+2", before: "1d4+2", chapter: "Fighting" });
    const [step] = (await why(project, { who, ...damage.source })).steps;
    expect(step.steps.map(({ text }) => text)).toContain("Ada's might");
  });

  test("that only lay the sheet out are a patch, and a rename is no change to it", async () => {
    const changesBy = async (house) => diff(compile(await load()), compile(await load(house)));
    const { bump, changes } = await changesBy('change sheet Hero\n  show tempo under "Body"');
    expect([bump, ...changes.map(tellChange)]).toEqual([
      "patch",
      'sheet Hero: added show tempo under "Body"',
    ]);
    expect((await changesBy("rename Hero's guard to defence")).changes).toHaveLength(1);
  });
});

test.each([
  ["show gaurd on the card", /"gaurd"/],
  ["hide gaurd", /no field called "gaurd"/],
  ["show tempo", /under/],
  ['show tempo, tempo under "Body"', /given twice/],
  ["show roll 1d6 on the card", /action/],
  ["new when tempo > 1\n    hide tempo", /cannot stand in a "when"/],
])("%s is refused", async (line, message) => {
  expect(await errorsOf(`change sheet Hero\n  ${line}`)).toEqual([expect.stringMatching(message)]);
});

test("show and hide are still names", async () => {
  const base = `${BASE}
extend sheet Hero
  hide: number = 1
  hide armour: number = 2
  show of force = hide + 1
  hide rank: number = 2
  hide rank 2: add 1 to guard
  action show
    set hide to 0`;
  const house =
    "change sheet Hero\n  remove hide armour\n  remove hide rank 2\n  show of force = 9";
  expect(await errorsOf(house, base)).toEqual([]);
  const [{ fields }] = await lookUp(await projectOf(house, base), { name: "Ada" });
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  expect(values).toMatchObject({ hide: 1, "show of force": 9, guard: 12 });
  expect(values).not.toHaveProperty("hide armour");
});

test("fmt spaces the lines", () => {
  const text = 'sheet A\n    show a ,b( c )  as "D"   under "E"\n    hide  f,g\n';
  expect(format({ pack: "a", path: "a.rules", text })).toBe(
    'sheet A\n  show a, b(c) as "D" under "E"\n  hide f, g\n',
  );
});

test("of a large kind, those entries are the ones that the sheet has ranks in", async () => {
  const house = `${[..."ABCDEFGHI"].map((letter) => `Tool: Rod ${letter}\n  damage: 1d4`).join("\n")}
change sheet Hero
  new drills: ranks of Tool = Rod A 2
  new hobbies: optional ranks of Tool = Rod B 1
  new vices: optional ranks of Tool
  new knack(with: Tool) = 1
  show knack under "Knacks"`;
  expect((await laidOut(house)).Knacks).toBe("knack Rod A 1, Rod B 1");
});
