import { runInNewContext } from "node:vm";
import { Build } from "@houserule/project";
import { describe, expect, test } from "vitest";
import { composeBook, composeHandout, handoutPage, markdownOf, siteOf } from "../src/index.ts";
import { lineText } from "../src/places.ts";
import { BRAWL, bundled, bundledGames, gameOf, HOSTILE, layered } from "./support/games.ts";

const gameUnder = ({ pack }) => new Build(pack).under?.compilation();

const filesOf = (compilation, settings = {}) =>
  new Map(siteOf(composeBook(compilation), settings).map(({ path, text }) => [path, text]));

const passagesOf = (files) => runInNewContext(`${files.get("search.js")}; passages`);

test.each(bundledGames)("every link and search result in %s leads somewhere", async (name) => {
  const files = filesOf(await bundled(name));
  const pages = [...files].filter(([path]) => path.endsWith(".html"));
  const targets = pages.flatMap(([path, text]) =>
    [...text.matchAll(/ id="([^"]*)"/g)].map(([, id]) => `${path}#${id}`),
  );
  const known = new Set([...files.keys(), ...targets]);
  const links = pages.flatMap(([path, text]) =>
    [...text.matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, to]) =>
      to.startsWith("#") ? path + to : to,
    ),
  );
  expect(known.size).toBe(files.size + targets.length);
  expect(links.length).toBeGreaterThan(1000);
  expect(
    [...links, ...passagesOf(files).map(({ address }) => address)].filter((to) => !known.has(to)),
  ).toEqual([]);
});

test("prose links the entries that it mentions", async () => {
  expect(filesOf(await gameOf(BRAWL)).get("gear.html")).toContain(
    'Best with a <a href="gear.html#weapon-chair">Chair</a>.',
  );
});

test("no chapter takes the place of another page", async () => {
  const files = siteOf(
    composeBook(await gameOf("# Index\n# Print\n# Gear\n# gear\n# ../up\n# CON\n# 魔法")),
  );
  expect(files.map(({ path }) => path).slice(0, 8)).toEqual([
    "index.html",
    "index_2.html",
    "print_2.html",
    "gear.html",
    "gear_2.html",
    "up.html",
    "con_.html",
    "魔法.html",
  ]);
});

test("print has one example a section, unless told otherwise", async () => {
  const game = await gameOf(
    "# A\nexample one\n  expect 1 is 1\nexample two\n  dice 3\n  let x = roll d6\n  expect x is 3",
  );
  const printed = (examples) =>
    [
      ...filesOf(game, { examples })
        .get("print.html")
        .matchAll(/Example:<\/span> (\w+)/g),
    ].map(([, title]) => title);
  expect([undefined, "all", "none"].map(printed)).toEqual([["Two"], ["One", "Two"], []]);
});

describe("an author's text stays text", () => {
  const MARKUP = /<(script>alert|img|b>|i>|u>)/;

  test("on the site and in print", async () => {
    const files = filesOf(await gameOf(HOSTILE));
    for (const text of files.values()) expect(text).not.toMatch(MARKUP);
    const print = files.get("print.html");
    expect(print.match(/<\/style>/g)).toHaveLength(1);
    expect(print).toContain("__proto__ 2*level*3 **&lt;i&gt;not&lt;/i&gt;**");
    expect(passagesOf(files).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["<u>A</u>", "__proto__", "constructor"]),
    );
  });

  test("in Markdown", async () => {
    const text = markdownOf(composeBook(await gameOf(HOSTILE)))
      .map((file) => file.text)
      .join("");
    expect(text).not.toMatch(MARKUP);
    expect(text).toContain(String.raw`!\[a\](b) \_\_proto\_\_ 2\*level\*3`);
  });

  test("in the handout", async () => {
    const game = await layered(
      HOSTILE,
      "# <b>Ours\n> <img>\nchange Thing: Odd\n  note: <b>\nThing: <u>B\n  note: <i>",
    );
    const page = handoutPage(composeHandout(await gameUnder(game), game));
    expect(page).not.toMatch(MARKUP);
    expect(page).toContain("&lt;u&gt;B");
  });
});

describe("the handout", () => {
  test("has only what is changed, old beside new", async () => {
    const game = await layered(
      BRAWL,
      `# Ours
> Hits need {target number}.
change option target number = 9
change Weapon: Chair
  price: as before + 2 coins
rename Weapon: Fists to Knuckles
change sheet Brawler
  aim = as before + 1
change Knack: Haymaker
  degree 1: add half of rank to aim
remove lookup mishap
Weapon: Bottle
  damage: 1d4`,
    );
    const { changed, added, removed, notes, subtitle } = composeHandout(
      await gameUnder(game),
      game,
    );
    const rows = changed.map(({ subject, part, was, now }) => [
      subject,
      part,
      ...[was, now].map((lines) => lines.map(lineText).join(" ")),
    ]);
    expect(rows.sort()).toEqual([
      ["Aim", "brawler", "muscle", "muscle + 1"],
      ["Chair", "price", "8 coins", "10 coins"],
      ["Haymaker", "degree 1", "Add rank to aim.", "Add half of rank to aim."],
      ["Knuckles", "name", "Fists", "Knuckles"],
      ["Target number", "option", "11", "9"],
    ]);
    expect(added.map(({ title }) => title)).toEqual(["Bottle"]);
    expect(removed).toEqual(["mishap (table)"]);
    expect(notes).toEqual([{ is: "paragraph", text: ["Hits need 9."] }]);
    expect(subtitle).toBe("What changes from Brawl");
  });

  test("names a field that is new to a kind", async () => {
    const game = await layered(BRAWL, 'change kind Weapon\n  new maker: text = ""');
    const [{ subject, part, now }] = composeHandout(await gameUnder(game), game).changed;
    expect([subject, part, ...now.map(lineText)]).toEqual(["Weapon", "maker", '"" at first']);
  });

  test("has nothing to compare a whole game with", async () => {
    expect(gameUnder(await gameOf(BRAWL))).toBeUndefined();
  });
});
