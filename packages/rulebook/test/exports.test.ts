import { expect, test } from "vitest";
import { foundryModuleOf, jsonOf } from "../src/index.ts";
import { BRAWL, gameOf, HOSTILE, layered } from "./support/games.ts";

const documentsOf = (compilation, pack) =>
  foundryModuleOf(compilation).compendiums.find(({ path }) => path === `packs/${pack}`).documents;

function idsOf(compilation) {
  const pages = documentsOf(compilation, "rulebook").flatMap((journal) => [
    journal,
    ...journal.pages,
  ]);
  const tables = documentsOf(compilation, "tables");
  return Object.fromEntries([
    ...pages.map(({ name, _key }) => [name.replace(/^\d+\. /, "Journal "), _key]),
    ...tables.map(({ name, results }) => [name, results.map(({ _key }) => _key).join()]),
  ]);
}

test("JSON has values in base units, worked-out fields and rules in words", async () => {
  const data = JSON.parse(jsonOf(await gameOf(BRAWL))[0].text);
  const entry = (name) => data.entries.find((each) => each.name === name);
  expect(entry("Chair")).toMatchObject({
    kind: "Weapon",
    fields: { damage: "1d6", price: 8, resale: 4 },
  });
  expect(entry("Haymaker")).toMatchObject({
    prose: "Best with a Chair.",
    fields: { lasts: 20 },
    rules: ["Degree 1: Add rank to aim.", "Degree 2: In place of degree 1, add twice rank to aim."],
  });
  expect(data.options).toMatchObject([{ name: "target number", value: 11 }]);
  expect(data.lookups).toMatchObject([
    {
      dice: "1d6",
      rows: [{ key: { from: 1, to: 2 }, values: ["Slip"] }, { key: { from: 3, to: null } }],
    },
  ]);
});

test("Foundry ids outlast new chapters, new entries and new numbers", async () => {
  const later = `# Preface\n## Thanks\n${BRAWL.replace("Slip", "Trip").replace("Knack: Haymaker", "Knack: Feint\nKnack: Haymaker")}
lookup luck\n  | d2 | gain |\n  | 1-2 | 0 |`;
  expect(idsOf(await gameOf(later))).toMatchObject(idsOf(await gameOf(BRAWL)));
});

test("Foundry ids outlast a rename, even where the old name is taken again", async () => {
  const before = idsOf(await layered(BRAWL, ""));
  const after = idsOf(
    await layered(
      BRAWL,
      `rename Knack: Haymaker to Uppercut
rename kind Knack to Trick
rename lookup mishap to slip
lookup mishap\n  | d2 | gain |\n  | 1-2 | 0 |`,
    ),
  );
  expect([after.Uppercut, after.Slip]).toEqual([before.Haymaker, before.Mishap]);
  expect(after.Mishap).not.toBe(before.Mishap);
});

test.each([
  [
    "d%",
    "1d100",
    [
      [1, 2],
      [3, 100],
    ],
  ],
  [
    "2d6",
    "2d6",
    [
      [2, 2],
      [3, 12],
    ],
  ],
  [
    "d6!",
    "1d6x",
    [
      [1, 2],
      [3, 9999],
    ],
  ],
  ["4d6kh3", "4d6kh3", [[3, 18]]],
  ["2d6r1", "2d6rr1", [[4, 12]]],
])("a table rolled on %s", async (dice, formula, ranges) => {
  const low = ranges.length > 1 ? "  | 2 or less | a |\n  | 3+ | b |" : "  | 0+ | a |";
  const [table] = documentsOf(await gameOf(`lookup t\n  | ${dice} | x |\n${low}`), "tables");
  expect([table.formula, table.results.map(({ range }) => range)]).toEqual([formula, ranges]);
});

test("an author's text is neither markup nor a command in Foundry", async () => {
  const game = await gameOf(HOSTILE);
  const contents = [
    ...documentsOf(game, "rulebook").flatMap(({ pages }) => pages.map(({ text }) => text.content)),
    ...documentsOf(game, "tables").flatMap(({ results }) =>
      results.map(({ description }) => description),
    ),
  ].join("");
  expect(contents).toContain("/r 1d6]]");
  expect(contents).not.toMatch(/<(img|b>|i>|u>)|\[\[|@UUID\[x/);
});
