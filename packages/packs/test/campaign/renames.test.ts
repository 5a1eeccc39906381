import { compile } from "@houserule/compiler";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readerOf, Seating, save } from "../../src/campaign/index.ts";
import { loadPackFrom, memoryFiles } from "../../src/loading/portable.ts";

const NAMES = ["alpha", "beta", "gamma", "delta"];
const PATH = "characters/zed.character";

const BASE = `unit coin
kind Stat
kind Item
sheet Hero
  for each stat in all Stat
    base {stat}: number = 0`;

/** How a thing of each sort is declared, and a line of a character's file that names it. */
const SORTS = {
  field: [
    "Hero's ",
    (name) => `change sheet Hero\n  new ${name}: number = 0`,
    (name, id) => `${name}: ${id}`,
  ],
  "family's field": ["Stat: ", (name) => `Stat: ${name}`, (name, id) => `base ${name}: ${id}`],
  entry: [
    "Item: ",
    (name, id) => `Item: ${name}\nchange sheet Hero\n  new bag${id}: list of Item`,
    (name, id) => `bag${id}: ${name}`,
  ],
  unit: [
    "unit ",
    (name, id) =>
      `unit ${name} = ${10 ** id} coin\nchange sheet Hero\n  new purse${id}: ${name} = 0`,
    (name, id) => `purse${id}: 3 ${name}`,
  ],
};

const chains = fc.array(
  fc.record({
    order: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
    renames: fc.array(fc.boolean(), { minLength: NAMES.length, maxLength: NAMES.length }),
  }),
  { minLength: 2, maxLength: 4 },
);

/** The second and third things are each called alpha, and then gamma. */
const IN_STEP = [
  { order: ["beta"], renames: [] },
  { order: ["alpha"], renames: [false] },
  { order: ["gamma", "alpha"], renames: [false, true] },
  { order: ["alpha", "gamma", "delta"], renames: [false, true, true] },
  { order: ["alpha", "delta", "beta", "gamma", "epsilon"], renames: [true, true, false, false] },
];

/** The game at each layer, with its names for the things so far. Each layer adds one. */
async function versionsOf(plans, [subject, declare]) {
  const [files, versions, names] = [[["/l0/game.rules", BASE]], [], []];
  for (const [at, { order, renames }] of plans.entries()) {
    const lines = [`uses "../l${at}"`];
    const free = order.filter((name) => !names.some((own, id) => own === name && !renames[id]));
    for (const [id, was] of names.entries()) {
      if (renames[id]) names[id] = free.shift();
      if (names[id] !== was) lines.push(`rename ${subject}${was} to ${names[id]}`);
    }
    lines.push(declare(free[0], names.push(free[0])));
    files.push([`/l${at + 1}/house.rules`, lines.join("\n")]);
    const pack = await loadPackFrom(memoryFiles(files), `./l${at + 1}`, { from: "/" });
    versions.push({ game: compile(pack).game(), names: [...names] });
  }
  return versions;
}

function rewritten(text, from, to) {
  const seating = Seating.of(readerOf(to, from), new Map([[PATH, text]]), { mayKeep: () => true });
  const { files } = seating.table.evaluate(() => save(seating, { packs: [], everything: true }));
  return files.get(PATH) ?? text;
}

test.each(Object.keys(SORTS))(
  "a saved %s is read as itself, up and down any renames",
  async (sort) => {
    const linesOf = (names) => names.map((name, at) => `  ${SORTS[sort][2](name, at + 1)}`);
    const followsEach = async (plans) => {
      const versions = await versionsOf(plans, SORTS[sort]);
      for (const from of versions) {
        const text = ["Hero: Zed", ...linesOf(from.names), ""].join("\n");
        for (const to of versions) {
          const lines = rewritten(text, from.game, to.game).split("\n");
          expect(lines).toEqual(
            expect.arrayContaining(linesOf(to.names.slice(0, from.names.length))),
          );
        }
      }
    };
    await fc.assert(fc.asyncProperty(chains, followsEach), {
      seed: 1,
      numRuns: 40,
      examples: [[IN_STEP]],
    });
  },
);

test("a new entry is not read as the one that once had its name", async () => {
  const renaming = { order: ["beta", "gamma"], renames: [true] };
  const plans = [{ order: ["alpha"], renames: [] }, renaming, { order: ["alpha"], renames: [] }];
  const [, earlier, later] = await versionsOf(plans, SORTS.entry);
  const text = rewritten("Hero: Zed\n  bag1: alpha\n", later.game, earlier.game);
  expect(text).toContain("  kept\n    bag1: alpha");
});

test("a later version may drop a rename and use the old name again; an earlier one has undone it", async () => {
  const versionOf = async (version, lines) => {
    const files = memoryFiles([
      ["/arms/package.json", JSON.stringify({ name: "arms", version })],
      ["/arms/game.rules", `kind Item\nItem: Cudgel\nsheet Hero\n  bag: list of Item\n${lines}`],
    ]);
    return compile(await loadPackFrom(files, "./arms", { from: "/" })).game();
  };
  const renamed = await versionOf("2.9.0", "rename Item: Club to Cudgel");
  const bagIn = async (version) =>
    rewritten("Hero: Zed\n  bag: Cudgel\n", renamed, await versionOf(version, "Item: Club"));
  expect(await bagIn("2.10.0")).toContain("bag: Cudgel");
  expect(await bagIn("1.0.0")).toContain("bag: Club");
});
