import { Build } from "@houserule/project";
import { describe, expect, test } from "vitest";
import { composeBook, siteOf } from "../src/index.ts";
import { textOf } from "../src/places.ts";
import { gameOf, layered } from "./support/games.ts";

const GAME = `# Brawl

## Hitting

> A swing hits on 11 or more, and wears down grit.

kind Weapon
  damage: dice
  action strike(foe: Brawler)

table Weapon
  | name  | damage |
  | Fists | 1d4    |
  | Chair | 1d6    |

Weapon: Bottle
  > It breaks for 2 more.
  damage: 1d4
  action strike
    decrease foe's grit by 2

Weapon: Stool
  > It is heavy.
  damage: 1d4
  action strike
    decrease foe's grit by 3

sheet Brawler
  weapon: Weapon = Fists
  grit: pool up to 6
    also called: hit points
  swing cost = count(all Weapon where its damage is 1d4)
  action swing(foe: Brawler)
    if roll d20 >= 11
      decrease foe's grit by roll weapon's damage

example a punch
  Brawler: Al
  dice 12, 3
  do Al's swing(Al)
  expect Al's grit is 6 - 3

## Resting

extend sheet Brawler
  action rest
    increase grit by 2
`;

const wordsOf = (book) => book.chapters.flatMap(({ blocks }) => blocks.map(textOf)).join("\n");

function sectionOf(book, title) {
  const blocks = book.chapters.flatMap((chapter) => chapter.blocks);
  const rest = blocks.slice(blocks.findIndex((block) => block.title === title) + 1);
  const end = rest.findIndex(({ is }) => is === "heading");
  return rest
    .slice(0, end < 0 ? undefined : end)
    .map(textOf)
    .join("\n");
}

test("prose stands for its procedures, and a rule with none is put into words", async () => {
  const words = wordsOf(composeBook(await gameOf(GAME)));
  expect(words).toContain("Grit, also called hit points");
  expect(words).toContain("Increase grit by 2");
  expect(words).toContain("grit by 3");
  expect(words).not.toMatch(/roll of d20|Swing cost:|foe's grit by 2/);
});

test("the appendix has every step, and no anchor twice", async () => {
  const book = composeBook(await gameOf(GAME), { procedures: true });
  expect(wordsOf(book)).toMatch(/every weapon whose damage is 1d4.*roll of d20.*foe's grit by 2/s);
  const ids = siteOf(book)
    .find(({ path }) => path === "print.html")
    .text.match(/ id="[^"]+"/g);
  expect(ids).toEqual([...new Set(ids)]);
});

test("it ends with a sheet to fill in", async () => {
  const { title, blocks } = composeBook(await gameOf(GAME)).chapters.at(-1);
  expect([title, textOf(blocks[0])]).toEqual([
    "Brawler sheet",
    "Name · Weapon · Swing cost · Grit · Notes",
  ]);
});

test("links and the pack's own pictures are shown, and nothing else is", async () => {
  const prose =
    "> [Us](https://example.org/a?b&c) ![Map](map.png) ![Lost](lost.png) [x](javascript:y)";
  const images = (_pack, path) => (path === "map.png" ? new Uint8Array([1, 2, 3]) : undefined);
  const book = composeBook(await gameOf(`# A\n${prose}`), { images });
  expect(siteOf(book)[1].text).toContain(
    '<a class="outside" href="https://example.org/a?b&amp;c">Us</a> <img src="data:image/png;base64,AQID" alt="Map"> Lost [x](javascript:y)',
  );
  expect(book.missingImages).toEqual(["lost.png"]);
});

describe("house rules", () => {
  test.each([
    [
      "change every Weapon where damage is 1d6\n  damage: 2d6",
      "Hitting",
      "Damage: Chair 2d6, was 1d6.",
    ],
    ["change sheet Brawler\n  grit: pool up to 9", "Hitting", "Grit: now up to 9; was up to 6."],
    ["change sheet Brawler\n  weapon: Weapon = Chair", "Hitting", /Weapon: now Chair.*; was Fists/],
    [
      "change sheet Brawler\n  action rest\n    increase grit by 3",
      "Resting",
      "Now: Increase grit by 3. No longer: Increase grit by 2.",
    ],
    [
      "change sheet Brawler\n  new after rest\n    decrease grit by 1",
      "Resting",
      "Now: After you use rest, decrease grit by 1.",
    ],
    [
      "change Weapon: Stool\n  action strike\n    decrease foe's grit by 4",
      "Hitting",
      "Stool, strike: Now: Decrease the foe's grit by 4. No longer: Decrease the foe's grit by 3.",
    ],
    ["remove Weapon: Chair", "Hitting", "No longer in the game: Chair."],
  ])("%j is marked where the rule stands", async (rules, section, mark) => {
    expect(sectionOf(composeBook(await layered(GAME, rules)), section)).toMatch(mark);
  });

  test("a change to a sort's value of its parent's field is noticed", async () => {
    const base = "kind Tool\n  price: number = 1\n\nkind Blade is a Tool\n\nBlade: Knife\n";
    const book = composeBook(await layered(base, "change kind Blade\n  price = 2"));
    expect(wordsOf(book)).toContain("Changed: price.");
  });

  test("a house rule is marked in a book that is made from the cache", async () => {
    const base = "# Base\n\n## Combat\n\n> Hit things.\n\nsheet Fighter\n  aim = 1\n";
    const rules = 'change section "Combat"\n  new > Hard.\nchange sheet Fighter\n  aim = 2';
    const { pack } = await layered(base, rules);
    const kept = new Map();
    const cache = {
      read: (what) => structuredClone(kept.get(what)),
      write: (what, result) => kept.set(what, result),
    };
    for (const _run of ["cold", "warm"]) {
      const compilation = await new Build(pack, { cacheOf: async () => cache }).compilation();
      expect(sectionOf(composeBook(compilation), "Combat")).toMatch("Aim: now 2; was 1.");
    }
  });

  test("an example is worked again with its dice, or else is named", async () => {
    const harder = composeBook(await layered(GAME, "change Weapon: Fists\n  damage: 1d4 + 1"));
    expect(wordsOf(harder)).toContain("Al's grit is 2.");
    const missing =
      "change sheet Brawler\n  action swing\n    if roll d20 >= 15\n      decrease foe's grit by 1";
    expect(wordsOf(composeBook(await layered(GAME, missing)))).toContain("Al's grit is 6.");
    const smaller = composeBook(await layered(GAME, "change Weapon: Fists\n  damage: 1d2"));
    expect(smaller.lostExamples).toEqual(["a punch"]);
  });

  test("an example is left out once a claim in its loop is false", async () => {
    const looped = `${GAME}example two punches
  Brawler: Al
  dice 12, 1, 12, 1
  repeat 2 times
    do Al's swing(Al)
    expect Al's grit >= 4`;
    const book = composeBook(await layered(looped, "change Weapon: Fists\n  damage: 1d4 + 1"));
    expect(book.lostExamples).toEqual(["two punches"]);
  });

  test("a pack with a title of its own is a game of its own", async () => {
    const rules = `rename chapter "Brawl" to "Robots"\nrename Brawler's grit to plating\nrename sheet Brawler to Robot\nremove Weapon: Chair`;
    const book = composeBook(await layered(GAME, rules), { procedures: true });
    const pages = siteOf(book)
      .map(({ text }) => text.replace(/<[^>]*>/g, " "))
      .join(" ");
    expect(book.title).toBe("Robots");
    expect(pages.match(/brawl|\bgrit|chair|house rule/gi)).toBeNull();
  });
});
