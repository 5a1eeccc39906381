/** Packs that lie inside each other's folders play in a campaign as they do where they lie. */
import { posix } from "node:path";
import { inside, memoryFiles, packsIn } from "@houserule/packs/portable";
import { expect, test } from "vitest";
import { writeTarball } from "../src/archive/index.ts";
import { textUnder } from "../src/files.ts";
import { restorePacks } from "../src/index.ts";
import { refusal, workplace } from "./support.ts";

/** `layout` gives the folders that each folder uses. Each has an option that is named after it. */
function laidOut(layout) {
  const place = workplace();
  const optionOf = (folder) => `${posix.basename(folder)} score`;
  const score = (value) => {
    for (const [folder, used] of Object.entries(layout)) {
      const lines = used.map((each) => `uses "./${posix.relative(folder, each)}"\n`);
      place.write(folder, {
        "game.rules": `${lines.join("")}option ${optionOf(folder)}: number = ${value}\n`,
      });
    }
  };
  score(1);
  const folders = Object.keys(layout);
  async function expectAll(value) {
    expect(packsIn(await place.load("table"))).toHaveLength(folders.length + 1);
    for (const each of folders) expect(await place.value("table", optionOf(each))).toBe(value);
  }
  return { ...place, score, expectAll };
}

const SHARED = { top: ["game", "game/core"], game: ["game/core"], "game/core": [] };

test.each([
  SHARED,
  { top: ["top/core", "side"], side: ["top/core"], "top/core": [] },
  { "game/hard": ["game"], game: [] },
  { "game/hard": ["game/mid"], "game/mid": ["game"], game: [] },
  { "game/core/hard": ["game"], game: ["game/core"], "game/core": [] },
  { "game/hard": ["game", "game/hard/bit"], game: ["game/hard/bit"], "game/hard/bit": [] },
])("%j is added, restored and upgraded", async (layout) => {
  const { add, upgrade, remove, shelf, read, score, expectAll } = laidOut(layout);
  const [root] = Object.keys(layout);
  expect((await add("table", `/${root}`)).errors).toEqual([]);
  await expectAll(1);
  expect((await add("table", `/${root}`)).packs).toEqual([]);
  expect((await upgrade("table")).moves).toEqual([]);

  const names = Object.keys(JSON.parse(read("table/packs/lock.json")).packs);
  for (const name of names) remove(`table/packs/${name}`);
  await restorePacks(shelf("table"));
  await expectAll(1);

  score(2);
  await (await upgrade("table")).apply();
  await expectAll(2);
  score(3);
  await (await upgrade("table", names)).apply();
  await expectAll(3);
});

test.each([
  ["/game", "/game/core"],
  ["/game/core", "/game"],
])("%s and then %s are each there once", async (...sources) => {
  const { add, upgrade, expectAll } = laidOut({ game: ["game/core"], "game/core": [] });
  for (const source of sources) expect((await add("table", source)).errors).toEqual([]);
  await expectAll(1);
  expect((await upgrade("table")).moves).toEqual([]);
});

test("adding a pack brings in no other change to the one that holds it", async () => {
  const { add, score, expectAll } = laidOut({ game: ["game/core"], "game/core": [] });
  await add("table", "/game");
  score(2);
  expect(await refusal(add("table", "/game/core"))).toContain("houserule upgrade game");
  await expectAll(1);
});

test("a campaign inside a pack's folder is no part of its copy", async () => {
  const { write, add, value } = workplace();
  write("game", { "game.rules": "option luck: number = 1\n" });
  write("game/table", { "house.rules": "change option luck = 2\n" });
  expect((await add("game/table", "..")).packs[0].files.has("table/house.rules")).toBe(false);
  expect(await value("game/table", "luck")).toBe(2);
});

test("a pack that travels along does not take its host's place", async () => {
  const { add, upgrade } = laidOut({ game: ["game/core"], "game/core": [] });
  await add("table", "/game");
  expect(await refusal(upgrade("table", ["/game/core"]))).toContain("houserule upgrade game");
});

test("a folder that the house rules use where it lies is not copied as well", async () => {
  const { add, expectAll, write } = laidOut({ game: ["game/core"], "game/core": [] });
  write("table", { "house.rules": 'uses "../game"\n' });
  for (const source of ["../game", "../game/core"])
    expect(await add("table", source)).toMatchObject({ packs: [], errors: [] });
  await expectAll(1);
});

test("a sample campaign is no part of the pack in a tarball or a repository", async () => {
  const { write, add, contents } = workplace();
  write("game", { "game.rules": "option luck: number = 1\n" });
  await add("game/sample", "..");
  const files = [...inside("/game", contents)].map(([path, is]) => [path, Buffer.from(is)]);
  contents.set("/game.tgz", await writeTarball(new Map(files)));
  const [copy] = (await add("table", "/game.tgz")).packs;
  expect([...copy.files.keys()]).toEqual(["game.rules", "package.json"]);
  expect(textUnder(memoryFiles(contents), "/game").has("sample/packs/lock.json")).toBe(true);
});
