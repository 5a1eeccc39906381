import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadPack, PackError, packsIn } from "../../src/loading/index.ts";
import {
  dirname,
  loadPackFrom,
  memoryFiles,
  relative,
  resolve,
} from "../../src/loading/portable.ts";
import { folderOf, loadFromMemory, pathsOf } from "./support.ts";

const uses = (...specifiers) => specifiers.map((each) => `uses "${each}"\n`).join("");
const manifest = (name, version) => JSON.stringify({ name, version });

test("a folder's rules are found at any depth, but not among tools' files or saved characters", async () => {
  const skipped = [
    ".git/a",
    "._a",
    "~$a",
    "node_modules/x/a",
    "dist/a",
    "b/generated/a",
    "characters/a",
    "packs/x/a",
    "campaign/house",
  ];
  const files = [
    "a.rules",
    "B.RULES",
    "b/characters/c.rules",
    "notes.txt",
    "campaign/packs/lock.json",
    ...skipped.map((each) => `${each}.rules`),
  ];
  const pack = await loadFromMemory(Object.fromEntries(files.map((path) => [`game/${path}`, ""])));
  expect(pathsOf(pack)).toEqual(["B.RULES", "a.rules", "b/characters/c.rules"]);
  expect(pack).toMatchObject({ name: "game", origin: "path", folder: "/game" });
});

test("what a folder uses, however indirectly, is no part of it, and is loaded once", async () => {
  const pack = await loadFromMemory({
    "game/top.rules": uses("./left", "./right.rules"),
    "game/left/a.rules": uses("../base"),
    "game/right.rules": uses("./base/"),
    "game/base/a.rules": "",
    "game/base/package.json": manifest("@ann/base", "1.2.0"),
  });
  expect(pathsOf(pack)).toEqual(["top.rules"]);
  const packs = packsIn(pack).map(({ name, version }) => [name, version]);
  expect(packs).toEqual([
    ["game", undefined],
    ["left", undefined],
    ["right", undefined],
    ["@ann/base", "1.2.0"],
  ]);
});

test("a layer may lie inside the folder that it uses", async () => {
  const pack = await loadFromMemory(
    { "game/core.rules": "", "game/gritty.rules": uses(".") },
    "gritty",
  );
  expect(pathsOf(pack.uses.get("."))).toEqual(["core.rules"]);
});

test("packs that use each other are handed over as they are, for the compiler to report", async () => {
  const pack = await loadFromMemory(
    { "game/a.rules": uses("./b"), "game/b.rules": uses("./a") },
    "a.rules",
  );
  expect(pack.uses.get("./b").uses.get("./a")).toBe(pack);
});

test("a name means the campaign's copy, else the bundled pack, else one in node_modules", async () => {
  const everywhere = ["game/packs/saga", "bundled/saga", "node_modules/@houserule/saga"];
  const found = [];
  for (const skip of [0, 1, 2]) {
    const copies = everywhere.slice(skip).map((folder) => [`${folder}/a.rules`, ""]);
    const files = { "game/house.rules": uses("@houserule/saga"), ...Object.fromEntries(copies) };
    const used = (await loadFromMemory(files, "house.rules")).uses.get("@houserule/saga");
    found.push([used.origin, ...pathsOf(used)]);
  }
  expect(found).toEqual([
    ["campaign", "packs/saga/a.rules"],
    ["bundled", "@houserule/saga/a.rules"],
    ["node_modules", "../node_modules/@houserule/saga/a.rules"],
  ]);
});

test("the bundled games load from anywhere", async () => {
  const pack = await loadPack("sumyria", { from: folderOf({ "sumyria/notes.txt": "" }) });
  expect(pack).toMatchObject({ name: "@houserule/sumyria", origin: "bundled" });
  expect(packsIn(pack).filter(({ origin }) => origin !== "bundled")).toEqual([]);
});

test("packs with one name but no manifest are told apart", async () => {
  const pack = await loadFromMemory({
    "game/a.rules": uses("../x/rules", "../y/rules"),
    "x/rules/a.rules": "",
    "y/rules/a.rules": "",
  });
  expect(new Set(packsIn(pack).map(({ name }) => name)).size).toBe(3);
});

test("two versions of one pack are refused, naming both users", async () => {
  const user = (name, version) => ({
    [`node_modules/${name}/a.rules`]: uses("base"),
    [`node_modules/${name}/node_modules/base/a.rules`]: "",
    [`node_modules/${name}/node_modules/base/package.json`]: manifest("base", version),
  });
  const pack = await loadFromMemory({
    "game/a.rules": uses("old", "new"),
    ...user("old", "1.0.0"),
    ...user("new", "2.0.0"),
  });
  expect(pack.uses.get("old").uses.get("base").problem).toMatch(
    /"new" uses 2\.0\.0 .* "old" uses 1\.0\.0/,
  );
});

test.each([
  ["sagas", 'Did you mean "saga"?'],
  ["@houserule/sagga", 'Did you mean "@houserule/saga"?'],
  ["./bas", 'Did you mean "./base.rules"?'],
  ["base", 'write "./base"'],
  ["dragons", "houserule add"],
  ["./empty", "no .rules files"],
  ["./broken", "not valid JSON"],
])("uses %s says what to do", async (specifier, advice) => {
  const files = {
    "game/a.rules": uses(specifier),
    "game/base.rules": "",
    "game/empty/notes.txt": "",
    "game/broken/package.json": "{",
    "bundled/saga/a.rules": "",
  };
  expect((await loadFromMemory(files, "a.rules")).uses.get(specifier).problem).toContain(advice);
});

test("the root's failure is thrown", async () => {
  await expect(loadFromMemory({ "game/notes.txt": "" })).rejects.toThrow(PackError);
  await expect(loadFromMemory({ "game/notes.txt": "" }, "notes.txt")).rejects.toThrow(
    "not a .rules file",
  );
});

test("an installed pack's paths stay inside it", async () => {
  const pack = await loadFromMemory({
    "game/a.rules": uses("extra"),
    "game/packs/extra/a.rules": uses("./part", "../../a.rules"),
    "game/packs/extra/part/a.rules": uses("../../.."),
  });
  const extra = pack.uses.get("extra");
  expect(extra.uses.get("../../a.rules").problem).toContain("outside its own folder");
  expect(extra.uses.get("./part").uses.get("../../..").problem).toContain("outside its own folder");
});

test("a pack reads nothing outside its folder, by path or by link", async () => {
  const from = folderOf({
    "outside.csv": "name\nClub",
    "outside.rules": "",
    "game/a.rules": 'table W from "../outside.csv"\ntable W from "link.csv"\n',
  });
  symlinkSync(join(from, "outside.csv"), join(from, "game/link.csv"));
  symlinkSync(join(from, "game"), join(from, "game/loop"));
  const { spreadsheets, files } = await loadPack("game", { from });
  expect(files).toHaveLength(1);
  const outside = { problem: expect.stringContaining("outside the pack's folder") };
  expect([...spreadsheets.values()]).toEqual([outside, outside]);

  symlinkSync(join(from, "outside.rules"), join(from, "game/link.rules"));
  await expect(loadPack("game", { from })).rejects.toThrow("outside the pack's folder");
});

test("a pack past the size limit is refused", async () => {
  const from = folderOf({ "a.rules": "" });
  truncateSync(join(from, "a.rules"), 21 * 1024 * 1024);
  await expect(loadPack(".", { from })).rejects.toThrow("limit");
});

test("a spreadsheet is looked for beside its file, and watched even while it is missing", async () => {
  const pack = await loadFromMemory({
    "game/gear/a.rules": 'table W from "w.csv"\ntable A from "armour.csv"',
    "game/gear/w.csv": "name\nClub",
  });
  expect(pack.spreadsheets.get("w.csv").path).toBe("gear/w.csv");
  expect(pack.spreadsheetPaths).toEqual(["/game/armour.csv", "/game/gear/w.csv"]);
});

test("a second load keeps the files that have not changed", async () => {
  const previous = await loadFromMemory({ "game/a.rules": "kind A", "game/b.rules": "kind B" });
  const pack = await loadFromMemory({ "game/a.rules": "kind A", "game/b.rules": "kind C" }, ".", {
    previous,
  });
  expect(pack.files.map((file, index) => file === previous.files[index])).toEqual([true, false]);
});

test.each(["//nas/games", "\\\\nas\\games", "//wsl$/Ubuntu/home/kim"])(
  "a campaign on the network share %s loads",
  async (folder) => {
    const root = folder.replaceAll("\\", "/");
    const inside = memoryFiles([
      ["/house.rules", `${uses("base", "./more")}table Tool from "data/tools.csv"`],
      ["/more/more.rules", ""],
      ["/data/tools.csv", "name\nSaw\n"],
      ["/packs/base/base.rules", "kind Tool"],
    ]);
    const on = (path) => (`${path}/`.startsWith(`${root}/`) ? path.slice(root.length) || "/" : "");
    const share = {
      stat: (path) => inside.stat(on(path)),
      list: (path) => inside.list(on(path)),
      read: (path) => inside.read(on(path)),
      realPath: (path) => path,
    };
    const pack = await loadPackFrom(share, folder, { from: resolve(folder) });
    expect(packsIn(pack).flatMap(pathsOf)).toEqual([
      "house.rules",
      "more/more.rules",
      "packs/base/base.rules",
    ]);
    expect(pack.spreadsheetPaths).toEqual([`${root}/data/tools.csv`]);
  },
);

test("nothing lies above a share, and no path leads off it", () => {
  expect(dirname("//nas/games")).toBe("//nas/games");
  expect(resolve("C:/here", "\\\\nas\\games\\a", "../../b")).toBe("//nas/games/b");
  expect(relative("//nas/games/a", "//NAS/games/b")).toBe("../b");
  expect(relative("//nas/games/a", "C:/b")).toBe("C:/b");
  expect(relative("C:/b", "//nas/games/a")).toBe("//nas/games/a");
});

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a name typed as %s finds a file saved as %s", async (typed, saved) => {
  const text = `${uses("./fées", "./héros")}table Weapon from "épées.csv"\n`.normalize(typed);
  const others = ["/game/fées/a.rules", "/game/héros.rules", "/game/épées.csv"];
  const pack = await loadFromMemory({
    "/game/house.rules": text,
    ...Object.fromEntries(others.map((path) => [path.normalize(saved), ""])),
  });
  const found = [...pack.uses.values(), ...pack.spreadsheets.values()];
  expect(found.map(({ problem }) => problem)).toEqual([undefined, undefined, undefined]);
});
