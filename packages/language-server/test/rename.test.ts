import { runExamples } from "@houserule/analysis";
import { edited } from "@houserule/text";
import { describe, expect, it } from "vitest";
import { type RenameSettings, rename, renameRangeAt } from "../src/service/index.ts";
import { brawl, brawlAt, gameOf, overBrawl } from "./support/games.ts";

/** The lines that change, or the refusal. What is renamed must still compile and pass. */
async function renamed(
  files: Parameters<typeof gameOf>[0],
  name: string,
  settings?: RenameSettings,
) {
  const { compilation, path, offset, texts } = await gameOf(files);
  const result = rename(compilation, path, offset, name, settings);
  if ("refusal" in result) return result.refusal;
  const after = Object.entries(texts).map(([each, text]) => [
    each,
    edited(
      text,
      result.edits.filter((edit) => edit.path === each),
    ),
  ]);
  const now = (await gameOf(Object.fromEntries(after))).compilation;
  expect(now.diagnostics).toEqual([]);
  expect(runExamples(now.game(), now.examples)).toMatchObject({ failed: 0, changed: 0 });
  const old = new Set(Object.values(texts).flatMap((text) => text.split("\n")));
  return after
    .flatMap(([, text = ""]) => text.split("\n").filter((line) => !old.has(line)))
    .map((line) => line.trim().replace(/ +/g, " "));
}

it("adds brackets only where a name needs them", async () => {
  const files = brawlAt("| Long sw‸ord").replace("not [Ball and chain]", "Long sword");
  const lines = await renamed(files, "Sword and board");
  expect(lines).toContain("| Sword and board | 1d8 | 10 | Heavy |");
  expect(lines).toContain("pack: Fists, Sword and board");
  expect(lines).toContain("like: Sword and board");
  expect(lines).toContain("if throw >= target's armour class and weapon is [Sword and board]");
});

it("renames a field in headers, entries, formulas and prose", async () => {
  expect(await renamed(brawlAt("  pri‸ce: gold"), "coût or worth")).toEqual([
    "[coût or worth]: gold = 0 gold",
    "resale = half of [coût or worth]",
    "| name | damage | coût or worth | grip |",
    "> Worth {[coût or worth]}, they say.",
    "[coût or worth]: 30",
  ]);
});

it("renames the fields that are named after an entry with it", async () => {
  expect(await renamed(brawlAt("Attribute: Wi‸ts"), "Sharp Mind")).toEqual([
    "Attribute: Sharp Mind",
    "armour class = 10 + modifier(base sharp mind)",
    "base sharp mind: 14",
  ]);
});

it.each([
  ["kind Wea‸pon", "Arm", 5],
  ["sheet Figh‸ter", "Hero", 4],
  ["action att‸ack", "swing at", 2],
  ["(tar‸get: Fighter)", "foe", 4],
  ["let th‸row", "swing", 3],
  ["lookup train‸ing", "drill", 2],
  ["'s bo‸nus", "edge", 2],
  ["unit go‸ld", "crown", 2],
  ["is Hea‸vy", "Weighty", 4],
  ["option critical th‸row", "crit", 2],
  ["modi‸fier(score", "mod", 2],
  ["also called: the nee‸dle", "the pin", 1],
  ["Fighter: Br‸om", "Björn", 3],
  ["[Ball and ch‸ain]", "Flail", 2],
  ["Condition: Da‸zed", "Put to sleep", 2],
  ["Condition: Da‸zed", "DAZED", 2],
])("%s can become %s", async (marked, name, lines) => {
  const changed = await renamed(brawlAt(marked), name);
  expect(changed).toEqual(Array(lines).fill(expect.stringContaining(name)));
});

it.each([
  ["| Fis‸ts", "long SWORD", /cannot be called "long SWORD"/],
  ["| Fis‸ts", "the needle", /cannot be called/],
  ["  lev‸el: number", "weapon", /cannot be called/],
  ["let th‸row", "critical throw", /mean another thing/],
  ["let th‸row", "a|b", /cannot hold \|/],
  ["let th‸row", " ", /is empty/],
  ["  base wi‸ts: 14", "x", /named after the Attribute Wits/],
  ["2 roun‸ds", "turns", /built in/],
  ["# Bra‸wl", "x", /no name/],
])("%s cannot become %j", async (marked, name, why) => {
  expect(await renamed(brawlAt(marked), name)).toMatch(why);
});

it("leaves another pack's names to a rename line, unless that pack is the user's too", async () => {
  const files = overBrawl("change Condition: Da‸zed\n  new subtract 0 from health");
  expect(await renamed(files, "Dizzy")).toBe(
    '"Dazed" belongs to the pack "brawl". To give it another name in your game, write: rename Condition: Dazed to …',
  );
  expect(await renamed(files, "Dizzy", { owns: () => true })).toHaveLength(3);
});

describe("under house rules", () => {
  const base = `${brawl}
Condition: Braced
  when pluck > 2
    add 1 to armour class
    add critical throw to health
  after attack
    increase level by 1

extend sheet Fighter
  pluck: number = 0
  hide pluck

lookup heft
  | grip  | load |
  | Light | 1    |
  | Heavy | 2    |
`;
  const braced = (lines: string) => `change Condition: Braced\n  ${lines}`;
  const owns = () => true;

  it.each([
    ["armour class", "change Condition: Dazed\n  subtract 3 from armour class"],
    ["armour class", "change Condition: Dazed\n  remove subtract 2 from armour class"],
    ["armour class", "change every Condition\n  remove subtract 2 from armour class"],
    ["pluck", braced("when pluck > 2\n    add 2 to armour class")],
    ["critical throw", braced("remove when pluck > 2")],
    ["attack", braced("remove after attack")],
    ["pluck", "change sheet Fighter\n  remove hide pluck"],
    ["modifier", "change sheet Fighter\n  armour class = 10"],
    ["Heavy", "change lookup heft\n  | grip | load |\n  | Heavy | 3 |"],
    ["Condition", "remove kind Condition with all that needs it"],
    ["Wits", "rename Attribute: Wits to Brains"],
    ["Wits", "change sheet Fighter\n  base wits: number = 3"],
  ])("%s is renamed in every line of both packs: %j", async (name, houseRules) => {
    const marked = base.replace(name, `‸${name}`);
    const { compilation, path, offset, texts } = await gameOf(overBrawl(houseRules, marked));
    const result = rename(compilation, path, offset, "Zed", { owns });
    const { edits } = "edits" in result ? result : expect.unreachable(result.refusal);
    for (const [each, text] of Object.entries(texts)) {
      const own = edits.filter((edit) => edit.path === each);
      expect(edited(text, own)).not.toMatch(new RegExp(`\\b${name}\\b`, "i"));
    }
  });

  it("renames in a line that its own pack replaces, and leaves a label", async () => {
    const files = `${brawlAt("  arm‸our class =")}
change Condition: Dazed
  subtract 3 from armour class as armour class`;
    expect(await renamed(files, "guard")).toEqual(
      expect.arrayContaining(["subtract 2 from guard", "subtract 3 from guard as armour class"]),
    );
  });

  it("keeps the old name in the words of the pack that gave it", async () => {
    const files = overBrawl("rename kind Condition to State", brawlAt("Condition: Da‸zed"));
    const lines = await renamed(files, "Dizzy", { owns, keepsOldName: true });
    expect(lines.at(-1)).toBe("rename Condition: Dazed to Dizzy");
  });
});

it("refuses a name that a spreadsheet holds", async () => {
  const rules = `${brawl}\ntable Weapon from "more.csv"\nFighter: Cy\n  weapon: Pi‸ke\n`;
  const files = { "game.rules": rules, "more.csv": "name,damage\nPike,1d8\n" };
  expect(await renamed(files, "Lance")).toMatch(/spreadsheet "more.csv"/);
});

it("does not change which columns of a spreadsheet are read", async () => {
  const files = (marked: string) => ({
    "game.rules": `${brawlAt(marked)}\ntable Weapon from "more.csv"\n`,
    "more.csv": "name,damage,Two_Handed,weight\nPike,1d8,yes,4\n",
  });
  expect(await renamed(files("two han‸ded"), "long")).toMatch(/spreadsheet "more.csv"/);
  expect(await renamed(files("  pri‸ce: gold"), "weight")).toMatch(/spreadsheet "more.csv"/);
});

it("renames the answers in examples, unless it is not clear whose name they are", async () => {
  const asks = brawlAt("Condition: Da‸zed")
    .replace("    let throw", "    choose woe from all Condition\n$&")
    .replace("  dice 15", "  choices Dazed\n$&");
  expect(await renamed(asks, "Dazed, badly")).toContain("choices [Dazed, badly]");
  const twins = `${asks}\nWeapon: Dazed\n  damage: 1\n`.replace(
    "give Dazed",
    "give [Condition: Dazed]",
  );
  expect(await renamed(twins, "Dizzy")).toMatch(/does not say which "Dazed"/);
});

it("can keep the old name working", async () => {
  const lines = await renamed(brawlAt("  lev‸el: number"), "tier", { keepsOldName: true });
  expect(lines.at(-1)).toBe("rename Fighter's level to tier");
});

it("offers the name without its brackets", async () => {
  const { compilation, path, offset } = await gameOf(brawlAt("[Ball and ch‸ain]"));
  expect(renameRangeAt(compilation, path, offset)).toMatchObject({ name: "Ball and chain" });
});
