import { compile } from "@houserule/compiler";
import { describe, expect, it } from "vitest";
import {
  definitionsAt,
  hoverAt,
  type Place,
  referencesAt,
  semanticHighlightsOf,
} from "../src/service/index.ts";
import { brawl, brawlAt, gameOf, overBrawl } from "./support/games.ts";

/** Each place as its line, with the name between marks. */
function shown(places: readonly Place[], texts: Record<string, string>): string[] {
  return places.map(({ path, start, end }) => {
    const text = texts[path] ?? "";
    const lead = text.slice(0, start).split("\n").at(-1);
    const line = `${lead}«${text.slice(start, end)}»${text.slice(end).split("\n")[0]}`;
    return line.trim().replace(/ +/g, " ");
  });
}

describe("definitions", () => {
  const sword = "| «Long sword» | 1d8 | 10 | Heavy |";
  const armour = "«armour class» = 10 + modifier(base wits)";
  it.each([
    ["change Weapon: Long sw‸ord\n  damage: 1d10", sword],
    ["change Wea‸pon: Long sword\n  damage: 1d10", "kind «Weapon»"],
    ["change Weapon: Long sword\n  dam‸age: 1d10", "«damage»: dice"],
    ["change sheet Fighter\n  armour cl‸ass = as before + 1", armour],
    ["change table Weapon\n  | name | pri‸ce |\n  | Fists | |", "«price»: gold = 0 gold"],
    ["change table Weapon\n  | name | price |\n  | Long sw‸ord | 5 |", sword],
    ["change option critical th‸row = 19", "option «critical throw»: number = 20"],
    ["remove Weapon: Épée d‸e Zoë", "Weapon: «Épée de Zoë»"],
    ["remove Weapon's res‸ale", "«resale» = half of price"],
    ["rename Fighter's armour cl‸ass to defence", armour],
    ["rename Fighter's armour class to defence\nf(x: Fighter) = x's def‸ence", armour],
    ["rename Weapon: Long sword to Blade\nFighter: Cy\n  weapon: Bla‸de", sword],
    ["Weapon: Sabre\n  like: Long sw‸ord", sword],
    ["Fighter: Cy\n  pack: Fists, the nee‸dle", "Weapon: «Épée de Zoë»"],
    ["Fighter: Cy\n  base wi‸ts: 3", "«base {attribute}»: number = 10"],
    [
      "change sheet Fighter\n  base wits: number = 3\n  new wit = base wi‸ts",
      "«base wits»: number = 3",
    ],
    ["Weapon: Axe\n  damage: 1d6\n  grip: Hea‸vy", "grip: one of Light, «Heavy» = Light"],
    ["f() = training(2)'s ti‸tle", "| level | bonus | «title» |"],
    ["f(roll bonus: number) = 1\ng(n: number) = ‸n", "g(«n»: number) = n"],
    ["kind Bow is a Wea‸pon", "kind «Weapon»"],
  ])("%j", async (houseRules, line) => {
    const { compilation, path, offset, texts } = await gameOf(overBrawl(houseRules));
    expect(shown(definitionsAt(compilation, path, offset), texts)).toEqual([line]);
  });

  it("opens the pack that a uses line names", async () => {
    const { compilation } = await gameOf(overBrawl(""));
    expect(definitionsAt(compilation, "house.rules", 9)).toMatchObject([{ path: "brawl.rules" }]);
  });
});

it("finds references in values, cells, examples and other packs", async () => {
  const files = overBrawl(
    "change Weapon: Long sword\n  damage: 1d10",
    brawlAt("like: Long ‸sword"),
  );
  const { compilation, path, offset, texts } = await gameOf(files);
  expect(shown(referencesAt(compilation, path, offset), texts)).toEqual([
    "| «Long sword» | 1d8 | 10 | Heavy |",
    "like: «Long sword»",
    "weapon: «Long sword»",
    "pack: Fists, «Long sword»",
    "weapon: «Long sword»",
    "change Weapon: «Long sword»",
  ]);
});

it("keeps a let apart from an option that ends in the same word", async () => {
  const { compilation, path, offset, texts } = await gameOf(brawlAt("let th‸row"));
  const found = referencesAt(compilation, path, offset);
  expect(found.map(({ declares }) => declares)).toEqual([true, false, false]);
  expect(shown(found, texts)[2]).toMatch(/^if «throw» >= critical throw/);
});

describe("hover", () => {
  const houseRules =
    "change sheet Fighter\n  armour class = as before + 1\nchange Weapon: Long sword\n  damage: 1d10";
  async function hover(marked: string, more = "") {
    const { compilation, path, offset } = await gameOf(
      overBrawl(houseRules + more, brawlAt(marked)),
    );
    return hoverAt(compilation, path, offset);
  }

  it("works out a field, and says who changed it", async () => {
    expect(await hover("target's arm‸our")).toMatchObject({
      signature: "Fighter's armour class: number",
      rule: "armour class = as before + 1",
      prose: "How hard it is to hit.",
      values: [{ name: "Ada", shown: "13" }],
      changes: [{ pack: "house", line: 4, text: "armour class = as before + 1" }],
    });
  });

  it("gives an entry's fields, and fills in its prose", async () => {
    const found = await hover("Ép‸ée");
    expect(found).toMatchObject({ prose: "Worth 30 gold, they say.", aliases: ["the needle"] });
    expect(found?.values).toContainEqual({ name: "damage", shown: "1d10" });
    expect(found?.values).toContainEqual({ name: "resale", shown: "15 gold" });
    expect((await hover("| Long sw‸ord"))?.changes).toMatchObject([{ text: "damage: 1d10" }]);
  });

  it("counts the row that names an entry as a change to it, by whatever name", async () => {
    const rules = [
      "change table Weapon\n  | name | damage |\n  | Fists | 1d2 |",
      "change table Fighter\n  | name | weapon |\n  | Ada | Ball and chain |",
      "rename Weapon: Fists to Hands",
    ].join("\n");
    const changesAt = async (marked: string) => {
      const { compilation, path, offset } = await gameOf(overBrawl(rules, brawlAt(marked)));
      return hoverAt(compilation, path, offset)?.changes.map(({ text }) => text);
    };
    expect(await changesAt("| Fi‸sts")).toEqual([
      "| Fists | 1d2 |",
      "rename Weapon: Fists to Hands",
    ]);
    expect(await changesAt("| Ba‸ll")).toEqual([]);
  });

  it("gives a field's value in the entry around it, though its kind is renamed", async () => {
    const files = overBrawl("rename kind Weapon to Arm", brawlAt("pri‸ce: 30"));
    const { compilation, path, offset } = await gameOf(files);
    expect(hoverAt(compilation, path, offset)?.values).toEqual([
      { name: "Épée de Zoë", shown: "30 gold" },
    ]);
  });

  it("gives options and the language's own words", async () => {
    expect((await hover(">= crit‸ical"))?.values).toEqual([
      { name: "critical throw", shown: "20" },
    ]);
    expect((await hover("ro‸ll d20"))?.prose).toMatch(/^Rolls/);
    const { compilation, path, offset } = await gameOf("f() = dice o‸nly(2d6 + 3)");
    expect(hoverAt(compilation, path, offset)?.prose).toMatch(/flat bonus/);
  });

  it("keeps to the words while the rules cannot run", async () => {
    expect(await hover("Ép‸ée", "\nbroken = (")).toMatchObject({
      prose: "Worth {price}, they say.",
      values: expect.arrayContaining([{ name: "price", shown: "30" }]),
    });
  });

  it("knows every name in a game that was not checked because it is built", async () => {
    const { compilation, path, offset } = await gameOf(brawlAt("target's arm‸our"));
    const lazy = compile(compilation.pack, { built: compilation.game() });
    expect(hoverAt(lazy, path, offset)?.values).toEqual([{ name: "Ada", shown: "12" }]);
  });

  it("gives each ready-made sheet's value as it is alone", async () => {
    const { compilation, path, offset } = await gameOf(`sheet Hero
  ner‸ve = 1
Hero: Ann
  for each other in present where it is not me
    add 2 to other's nerve
Hero: Bob`);
    expect(hoverAt(compilation, path, offset)?.values.map(({ shown }) => shown)).toEqual([
      "1",
      "1",
    ]);
  });
});

it("colours each name in a value for what it is", async () => {
  const { compilation, path } = await gameOf(brawl);
  const from = brawl.indexOf("pack: Fists");
  const tokens = semanticHighlightsOf(compilation, path)
    .filter(({ start, sort }) => sort && start >= from && start < from + 23)
    .map(({ start, end, sort }) => `${sort} ${brawl.slice(start, end)}`);
  expect(tokens).toEqual(["field pack", "entry Fists", "entry Long sword"]);
});
