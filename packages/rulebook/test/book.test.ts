import { compile } from "@houserule/compiler";
import { describe, expect, test } from "vitest";
import { composeBook, jsonOf, markdownOf } from "../src/index.ts";
import { placesOf, textOf } from "../src/places.ts";
import { BRAWL, bundled, bundledGames, gameOf, layered, said } from "./support/games.ts";

const textOfBook = (compilation, settings = {}) =>
  composeBook(compilation, settings)
    .chapters.flatMap(({ blocks }) => blocks.map(textOf))
    .join("\n");

test("a small game, as a reader sees it", async () => {
  const files = markdownOf(composeBook(await gameOf(BRAWL)));
  await expect(
    files.map(({ path, text }) => `<!-- ${path} -->\n${text}`).join("\n"),
  ).toMatchFileSnapshot("fixtures/brawl.md");
});

describe("order", () => {
  test("files follow their names, with numbers read as numbers", async () => {
    const game = await gameOf({
      "game/10-last.rules": "# Last",
      "game/2-odd_jobs.rules": "> No heading here.",
      "game/1.rules": "# First",
    });
    expect(composeBook(game).chapters.map(({ title }) => title)).toEqual([
      "First",
      "Odd jobs",
      "Last",
    ]);
  });

  test("the first chapter's heading is not taken for the title", async () => {
    expect(composeBook(await gameOf("# Armour\n# Spells")).title).toBe("Game");
    expect(composeBook(await gameOf("# Mud\n## Spells")).title).toBe("Mud");
    expect(composeBook(await gameOf("# Mud\n> A game.\n# Spells")).title).toBe("Mud");
  });

  test("an empty pack is an empty book", async () => {
    expect(composeBook(await gameOf("// nothing yet")).chapters).toEqual([]);
  });

  test("lines that extend a sheet stand in their own chapter", async () => {
    const game = await gameOf("# A\nsheet S\n  x: number = 1\n# B\nextend sheet S\n  y = x + 1");
    const place = [...placesOf(composeBook(game)).values()].find(
      ({ anchor }) => anchor.name === "y",
    );
    expect(place?.chapter.title).toBe("B");
  });

  test("a spreadsheet's rows keep their order", async () => {
    const game = await gameOf({
      "game/game.rules": 'kind Tool\n  cost: number\ntable Tool from "tools.csv"',
      "game/tools.csv": "name,cost\nSaw,3\nAwl,1\n",
    });
    expect(textOfBook(game)).toBe("Saw 3 · Awl 1");
  });
});

describe("prose", () => {
  test("quotes formulas under the options in force", async () => {
    const options = [["target number", () => 14]];
    expect(textOfBook(await gameOf(BRAWL), { options })).toContain(
      "hits on 14 or more, and a chair costs 8 coins.",
    );
  });

  test("in an entry reads that entry", async () => {
    const game = await gameOf(`kind K\n  size: number\nK: Big\n  > Size {size * 2}.\n  size: 4`);
    expect(said(game, "Big")).toContain("Size 8.");
  });

  test("has paragraphs, lists and marks, but a sum keeps its stars", async () => {
    const game = await gameOf(
      "> **A** *b*, 2*3*4 and\n> 20. Then\n\n> - one\n> - two\n>\n> 1. first",
    );
    expect(composeBook(game).chapters[0].blocks).toEqual([
      {
        is: "paragraph",
        text: [
          { is: "strong", text: "A" },
          " ",
          { is: "emphasis", text: "b" },
          ", 2*3*4 and 20. Then",
        ],
      },
      { is: "list", style: "bullets", lines: [{ text: ["one"] }, { text: ["two"] }] },
      { is: "list", style: "numbered", lines: [{ text: ["first"] }] },
    ]);
  });
});

describe("house rules", () => {
  const house = `# Ours
change Weapon: Chair
  damage: 2d6
rename Weapon: Chair to Stool
change sheet Brawler
  aim = as before * 2
  new luck = muscle + 1
remove lookup mishap
Weapon: Bottle
  damage: 1d4`;

  test("stand in place in the game under them, and what is new comes after", async () => {
    const book = composeBook(await layered(BRAWL, house));
    const places = new Map([...placesOf(book).values()].map((place) => [place.anchor.name, place]));
    const where = (name) => places.get(name)?.chapter.title;
    expect(["Stool", "aim", "Bottle", "luck", "Chair", "mishap"].map(where)).toEqual([
      "Gear",
      "Brawl",
      "Ours",
      "Ours",
      undefined,
      undefined,
    ]);
    expect(places.get("Stool").text).toContain("2d6");
    expect(places.get("aim").text).toBe("Aim: muscle × 2.");
    expect(places.get("Mo").text).toContain("Weapon Stool");
    const grid = book.chapters[1].blocks.find(({ is }) => is === "grid");
    expect(grid.rows.map(({ changedBy }) => changedBy)).toEqual([[], ["Ours"]]);
  });

  test("leave out the inherited examples that they make wrong, without complaint", async () => {
    const game = await layered(BRAWL, house);
    expect(said(game, "A chair hurts")).toBeUndefined();
    expect(composeBook(game).failedExamples).toEqual([]);
  });
});

test("a failing example is left out, and named", async () => {
  const game = await gameOf(BRAWL.replace("6 - (3 + 2)", "4"));
  expect(said(game, "A chair hurts")).toBeUndefined();
  expect(composeBook(game).failedExamples).toEqual(["a chair hurts"]);
});

test.each(bundledGames)(
  "%s has each entry, lookup, option and example once, in its own place",
  async (name) => {
    const game = await bundled(name);
    const book = composeBook(game);
    const anchors = [...placesOf(book).values()].map(({ anchor }) => anchor);
    const named = (what) =>
      anchors
        .filter((anchor) => anchor.what === what)
        .map((anchor) => anchor.name)
        .sort();
    const { kinds, lookups, options } = game.checked.program;
    const namesOf = (things) => things.map((thing) => thing.name).sort();
    for (const kind of kinds)
      expect(named(kind.name)).toEqual(
        namesOf(kind.entries.filter((entry) => entry.kind === kind)),
      );
    expect(named("table")).toEqual(namesOf(lookups));
    expect(named("option")).toEqual(namesOf(options));
    expect(named("example")).toHaveLength(game.examples.length);
    expect(book.chapters.map(({ title }) => title)).not.toContain("Other entries");
  },
);

test("a game that is already built gives the same book", async () => {
  const game = await bundled("sumyria");
  const built = compile(game.pack, { built: game.game() });
  expect(markdownOf(composeBook(built))).toEqual(markdownOf(composeBook(game)));
});

test("a unit that clashed with the built-in round, and is removed, has no line", async () => {
  const game = await layered("unit round, rounds", "remove unit round");
  expect(composeBook(game).chapters.flatMap(({ blocks }) => blocks.map(textOf))).toEqual([
    "The unit round is no longer in the game.",
  ]);
});

test("each sheet of a workbook is printed where it is read", () => {
  const sheetOf = (sheet, name) => [
    `gear.xlsx#${sheet}`,
    {
      path: "gear.xlsx",
      sheet,
      rows: [
        ["name", "cost"],
        [name, "1"],
      ],
    },
  ];
  const text = `# Melee
kind Arm
  cost: number
table Arm from "gear.xlsx#Melee"
# Ranged
table Arm from "gear.xlsx#Ranged"`;
  const game = compile({
    name: "game",
    files: [{ path: "game.rules", pack: "game", text }],
    uses: new Map(),
    spreadsheets: new Map([sheetOf("Melee", "Sword"), sheetOf("Ranged", "Bow")]),
  });
  expect(composeBook(game).chapters.map(({ blocks }) => blocks.map(textOf))).toEqual([
    ["Sword 1"],
    ["Bow 1"],
  ]);
});

test.for([
  ["| name | cost |", "| Axe | 3 |"],
  ["| cost | name |", "| 3 | Axe |"],
])("a changed table headed %s names the entry that it changes", async ([header, row]) => {
  const base = "kind Arm\n  cost: number\nArm: Axe\n  cost: 1";
  const game = await layered(base, `change table Arm\n  ${header}\n  ${row}`);
  expect(textOfBook(game)).toContain("Changed: Axe");
});

test("a ready-made sheet has its own values, whichever are printed before it", async () => {
  const game = await gameOf(`sheet Hero
  nerve = 1
Hero: Ann
  for each other in present where it is not me
    add 2 to other's nerve
Hero: Bob
  > Steady at {nerve}.`);
  expect(said(game, "Bob")).toBe("Steady at 1. Nerve 1");
  expect(JSON.parse(jsonOf(game)[0].text).entries[1].fields).toEqual({ nerve: 1 });
});

test("a link to a section has its target in Markdown", async () => {
  const [, { text }] = markdownOf(composeBook(await gameOf("# A\n> [Flee](#run)\n## Run")));
  expect(text).toContain("[Flee](01-a.md#section-run)");
  expect(text).toContain('<a id="section-run">');
});

describe("a changed action", () => {
  const base = `sheet Mech
  hull: pool up to 10
  action suffer
    if hull < 3
      stop
    decrease hull by 1
  action burn
    decrease hull by 1
    decrease hull by 2`;
  const bookWith = async (action, ...lines) => {
    const house = [`change sheet Mech\n  action ${action}`, ...lines].join("\n    ");
    return markdownOf(composeBook(await layered(base, house)))[1].text;
  };

  test("sets apart an earlier body whose stop ends only that", async () => {
    expect(await bookWith("suffer", "do as before", "increase hull by 5")).toMatch(
      /1\. Do this as an action of its own:\n +- If .* stop here\.\n +- Decrease .*\n2\. Increase/,
    );
  });

  test("has a box where its steps are only repeated or reordered", async () => {
    expect(await bookWith("burn", "do as before", "do as before")).toMatch(/Now: Decrease .* by 2/);
    expect(await bookWith("burn", "decrease hull by 2", "decrease hull by 1")).toMatch(
      /in this order: Decrease .* by 2\.\n.*in this order: Decrease .* by 1/,
    );
  });
});

test("a lookup's heading has the unit that its keys count", async () => {
  const game = await gameOf(
    "unit crate, crates\nlookup tax\n  | worth: crates | due |\n  | 0+ | 1 |",
  );
  expect(markdownOf(composeBook(game))[1].text).toContain("Worth (crates)");
});
