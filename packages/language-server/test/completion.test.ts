import { describe, expect, it } from "vitest";
import { completionsAt } from "../src/service/index.ts";
import { brawlWith, gameOf, overBrawl } from "./support/games.ts";

const inAction = (line: string) => brawlWith("training(level)'s bonus", `    ${line}`);
const inSheet = (line: string) => brawlWith("effects from conditions", `  ${line}`);
const inAda = (line: string) => brawlWith("pack: Fists, Long sword", `  ${line}`);
const inWeapon = (line: string) => brawlWith("price: 30", `  ${line}`);
const inCondition = (line: string) => brawlWith("subtract 2 from armour class", `  ${line}`);
const inExample = (line: string) => brawlWith("dice 15, 3", `  ${line}`);
const inTable = (line: string) => brawlWith("| 4     | Heavy |", `  ${line}`);
const atTop = (line: string) => brawlWith("Attribute: Wits", line);

async function complete(files: Parameters<typeof gameOf>[0]) {
  const { compilation, path, offset, texts } = await gameOf(files);
  const { start, end, items } = completionsAt(compilation, path, offset);
  return { replaced: texts[path]?.slice(start, end), items, texts: items.map(({ text }) => text) };
}

const weapons = ["Ball and chain", "Épée de Zoë", "Fists", "Long sword", "the needle"];

describe("just what can stand there", () => {
  it.each([
    [inAction("let x = target's armour c‸"), "armour c", ["armour class"]],
    [inAction("let x = target’s cl‸"), "cl", ["armour class"]],
    [inAction("let x = health's ‸"), "", ["top"]],
    [inAction("let x = training(2)'s ‸"), "", ["bonus", "title"]],
    [inAction("do target's ‸"), "", ["attack"]],
    [inAction("if weapon is épée d‸"), "épée d", ["Épée de Zoë"]],
    [inAction("if weapon is Ball and c‸"), "Ball and c", ["[Ball and chain]"]],
    [inAction("if weapon is [Ball and‸"), "[Ball and", ["[Ball and chain]"]],
    [inAction("if weapon is [Ba‸]"), "[Ba]", ["[Ball and chain]"]],
    [inAction('say "Take that, {targ‸'), "targ", ["target"]],
    [inAction('say "hit\\{targ‸'), "targ", ["target"]],
    [inAction("let x = max(1, if level > 1 then thr‸"), "thr", ["throw", "critical throw"]],
    [inAction("let x = 1 +\n      lev‸"), "lev", ["level"]],
    [inAction("if throw an‸"), "an", ["and"]],
    [inAction("pass 2 ro‸"), "ro", ["round", "rounds"]],
    [inAction("for each w in all W‸"), "W", ["Weapon"]],
    [inAction("for each w in pack where its pr‸"), "pr", ["price", "problems"]],
    [inSheet("shield: Weapon = ‸"), "", weapons],
    [inSheet("shield: opt‸"), "opt", ["optional"]],
    [inSheet("effects from ‸"), "", ["weapon", "pack", "conditions"]],
    [inSheet("before ‸"), "", ["attack"]],
    [inAda("lev‸"), "lev", ["level: "]],
    [inAda("conditions: Dazed, ‸"), "", ["Dazed"]],
    [inWeapon("two handed: ‸"), "", ["yes", "no"]],
    [inWeapon("grip: ‸"), "", ["Light", "Heavy"]],
    [inWeapon("> Sells for {res‸"), "res", ["resale"]],
    [inCondition("add 1 to ‸"), "", ["armour class", "health"]],
    [inCondition("add lev‸"), "lev", ["level"]],
    [inCondition("level 3: raise arm‸"), "arm", ["armour class"]],
    [inAction("let x = max(if yes then min(1, lev‸"), "lev", ["level"]],
    [inAction("let x = remainder(lev‸"), "lev", ["level"]],
    [inAction("let x = Long s‸'s price"), "Long s", ["Long sword"]],
    [inCondition("when lev‸"), "lev", ["level"]],
    [inExample("with option ‸"), "", ["critical throw"]],
    [inExample("expect Br‸"), "Br", ["Brom"]],
    [inTable("| Club | 1d4 | 1 | ‸"), "", ["Light", "Heavy"]],
    [inTable("| Club | 1d4 | 1 g‸ | |"), "g", ["gold"]],
    [atTop("table Weapon\n  | name | price | ‸"), "", ["damage", "two handed", "grip"]],
    [atTop("Wea‸"), "Wea", ["Weapon: "]],
    [overBrawl("change Weapon: L‸"), "L", ["Long sword"]],
    [overBrawl("remove Weapon: B‸"), "B", ["Ball and chain"]],
    [overBrawl("rename Fighter's ar‸"), "ar", ["armour class"]],
    [overBrawl("change sheet Fighter\n  armour class = as before + lev‸"), "lev", ["level"]],
    [overBrawl("change Condition: Dazed\n  subtract 3 from ar‸"), "ar", ["armour class"]],
    [overBrawl("change Condition: Dazed\n  when lev‸"), "lev", ["level"]],
    [overBrawl("change sheet Fighter\n  new after at‸"), "at", ["attack"]],
    [
      overBrawl("change sheet Fighter\n  a‸"),
      "a",
      ["armour class", "after", "after rolling", "action", "add", "allow"],
    ],
    [overBrawl("change sheet Fighter\n  arm‸ = 3"), "arm", ["armour class"]],
    [overBrawl("change sheet Fighter\n  new arm‸"), "", []],
    [overBrawl("change kind Weapon\n  res‸"), "res", ["resale"]],
    [overBrawl("change table Weapon\n  | name | pr‸"), "pr", ["price"]],
    [overBrawl("change lookup training\n  | level | bo‸"), "bo", ["bonus"]],
    [overBrawl("change every Weapon\n  dam‸"), "dam", ["damage: "]],
    [inSheet("show level, arm‸"), "arm", ["armour class"]],
    [inSheet("hide lev‸"), "lev", ["level"]],
  ])("case %#", async (files, replaced, texts) => {
    expect(await complete(files)).toMatchObject({ replaced, texts });
  });
});

it("puts what fits first, and leaves out what cannot lead to it", async () => {
  const { items } = await complete(inAction("set weapon to ‸"));
  const labels = items.map(({ label }) => label);
  expect(labels.slice(0, 6)).toEqual([...weapons, "weapon"]);
  expect(labels).toContain("target");
  expect(labels).not.toContain("Dazed");
  expect(labels).not.toContain("level");
});

it("offers an entry the fields that it has not given yet, then the forms of line", async () => {
  const { texts } = await complete(inAda("‸"));
  expect(texts.slice(0, 5)).toEqual([
    "base strength: ",
    "level: ",
    "conditions: ",
    "health: ",
    "like:",
  ]);
});

it("offers each place its own forms of line", async () => {
  const formsIn = async (text: string) =>
    (await complete(text)).items.filter(({ sort }) => sort === "form").map(({ label }) => label);
  expect(await formsIn(inAction("rep‸"))).toEqual(["repeat", "repeat while"]);
  expect(await formsIn(inAction("re‸"))).toContain("require");
  expect(await formsIn(inCondition("re‸"))).toEqual(["require"]);
  expect(await formsIn(atTop("ren‸"))).toEqual(["rename word", "rename"]);
  expect(await formsIn(inExample("all‸"))).toEqual(["all dice"]);
});

it("leaves blanks for arguments, and says what a thing is", async () => {
  const { items } = await complete(inAction("do target's at‸"));
  expect(items[0]?.snippet).toMatch(/^attack\(\$\{1:target\}\)$/);
  expect((await complete(inAction("let x = arm‸"))).items).toMatchObject([
    { sort: "field", detail: "number", prose: "How hard it is to hit." },
  ]);
});

it("names the kind only where two entries could be meant", async () => {
  const twins = (line: string) => inAction(line).replace("Attribute: Wits", "$&\nCondition: Fists");
  expect((await complete(twins("let x = Fis‸"))).texts.sort()).toEqual([
    "[Condition: Fists]",
    "[Weapon: Fists]",
  ]);
  expect((await complete(twins("set weapon to Fis‸"))).texts).toEqual(["Fists"]);
});

it.each([
  inAction('say "hit the targ‸'),
  inAction("let x = 1 // lev‸"),
  inWeapon("> a pri‸"),
  atTop("# Wea‸"),
])("is silent in text, comments, prose and headings (%#)", async (text) =>
  expect((await complete(text)).items).toEqual([]),
);

it("works with Windows line ends, and with errors elsewhere", async () => {
  const text = inAction("let x = target's arm‸").replace("level: number", "level: (((");
  expect((await complete(text.replaceAll("\n", "\r\n"))).texts).toEqual(["armour class"]);
});
