import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { readTarball } from "@houserule/release/archive";
import { expect, test } from "vitest";
import { BRAWL_1, brawl, CORA, withoutJournal, workplace } from "./support.ts";

const repository = join(import.meta.dirname, "../../../..");

test("a pack's whole life", async () => {
  const { write, read, run, json, attempt, snapshot, path } = await workplace();
  write("brawl", brawl());
  expect(await run("brawl", "publish")).toContain("houserule add brawl");

  expect(await json("table", "add", "brawl")).toMatchObject({
    packs: [{ name: "brawl", version: "1.0.0" }],
  });
  expect(read("table/house.rules")).toContain('uses "brawl"');
  expect(existsSync(path("table/packs/brawl/dist"))).toBe(false);
  await run("table", "character", "new", "--name", "Dov", "--random", "--seed", "1");
  write("table", { "characters/cora.character": CORA });
  expect((await json("table", "eval", "Cora's guard")).value).toBe(14);

  write("brawl", { ...brawl("2.0.0"), "package.json": read("brawl/package.json") });
  expect(await json("brawl", "version")).toMatchObject({
    previous: "1.0.0",
    version: "2.0.0",
    bump: "major",
  });
  expect(read("brawl/CHANGELOG.md")).toMatch(
    /## 2\.0\.0\s+### Major Changes[^#]*- Removed Spell: Ward\s+### Minor Changes[^#]*- Renamed Weapon: Club to Cudgel/,
  );
  await run("brawl", "publish");

  const before = snapshot("table");
  const preview = await json("table", "upgrade", "--dry-run");
  expect(preview).toMatchObject({
    packs: [{ name: "brawl", before: "1.0.0", after: "2.0.0" }],
    applied: false,
  });
  const cora = preview.characters.find(({ name }) => name === "Cora");
  expect(cora.changes.map(({ field, before, after }) => [field, before, after])).toEqual([
    ["grit", null, 4],
    ["temper", "brooding", "Calm"],
    ["spells", ["Spark", "Ward"], ["Spark"]],
    ["health", 12, 10],
    ["health's top", 12, 10],
    ["guard", 14, 12],
    ["Cudgel's damage", "1d6", "1d4"],
    ["luck", 7, null],
  ]);
  expect(cora.kept.map(({ field, text }) => `${field}: ${text}`)).toEqual([
    "luck: 7",
    "temper: brooding",
    "spells: Ward",
  ]);
  for (const input of ["n\n", ""]) {
    expect(await attempt("table", ["upgrade"], { input })).toMatchObject({
      status: 0,
      text: expect.stringMatching(/guard +14 → 12/),
    });
  }
  expect(snapshot("table")).toEqual(before);

  expect((await attempt("table", ["upgrade"], { input: "y\n" })).text).toContain("Upgraded.");
  expect(read("table/characters/cora.character")).toBe(`format 1
pack "brawl" 2.0.0

Hero: Cora // the bard
  pace: 2
  grit: 4
  temper: Calm
  weapon: Cudgel
  spells: Spark
  health: 10
  kept
    luck: 7
    temper: brooding
    spells: Ward
`);
  expect((await json("table", "eval", "Cora's guard")).value).toBe(12);
  const upgraded = snapshot("table");
  expect(await run("table", "upgrade", "--yes")).toBe("Nothing to upgrade.\n");
  expect(snapshot("table")).toEqual(upgraded);

  await run("table", "upgrade", "--undo");
  expect(withoutJournal(snapshot("table"))).toEqual(withoutJournal(before));
});

test("a package holds the rules and their modules, and nothing private", async () => {
  const { write, json, path, exec } = await workplace();
  write("brawl", {
    ...brawl(),
    "package.json": {
      name: "@club/brawl",
      version: "1.0.0",
      license: "MIT",
      files: ["**"],
      scripts: { prepack: "exit 1" },
    },
    "README.md": "Read me.",
    "characters/cora.character": CORA,
    "journal/entries.jsonl": "",
    "table.txt": "format 1",
    "secrets.csv": "a,b",
    ".npmrc": "fund=false",
    ".env": "KEY=1",
    ".drafts/next.rules": "kind Secret",
  });
  const { file } = await json("brawl", "pack", "--out", "../out");
  expect(file).toBe(join("../out", "club-brawl-1.0.0.tgz"));
  const files = await readTarball(readFileSync(path("brawl", file)));
  expect([...files.keys()].filter((name) => !/^dist\/.*\.(js|d\.ts)$/.test(name))).toEqual([
    "README.md",
    "brawl.rules",
    "package.json",
    "weapons.csv",
  ]);
  const texts = [...files.values()].map((bytes) => Buffer.from(bytes).toString());
  expect(texts.join()).not.toMatch(/prepack|café/);

  write("app", {
    "package.json": { type: "module" },
    "main.ts": `import game, { type Names } from "@club/brawl";
import { Table, type Game } from "@houserule/engine";
import type { WeaponName } from "@club/brawl";
const typed: Game<Names> = game;
const club: WeaponName = "Club";
// @ts-expect-error
const slip: WeaponName = "Clubb";
console.log(new Table(typed).catalogue.kind("Weapon").entries.find(club)?.name, slip.length);`,
  });
  if (process.platform === "win32") return;
  expect(
    await exec("app", "npm", ["install", "--no-audit", `../out/club-brawl-1.0.0.tgz`]),
  ).toMatchObject({ status: 0 });
  mkdirSync(path("app/node_modules/@houserule"), { recursive: true });
  symlinkSync(join(repository, "packages/engine"), path("app/node_modules/@houserule/engine"));
  const tsc = [
    join(repository, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "main.ts",
  ];
  expect(await exec("app", process.execPath, tsc)).toMatchObject({ status: 0, text: "" });
  expect((await exec("app", process.execPath, ["main.js"])).text).toBe("Club 5\n");
});

test("nothing is released that fails check or test, or has no name", async () => {
  const { write, read, refused, json, registry } = await workplace();
  write("broken", { ...brawl(), "more.rules": "Weapon: Axe\n  damage: lots\n" });
  expect(await refused("broken", "publish")).toContain("more.rules:2");
  write("failing", { ...brawl(), "more.rules": "example wrong\n  expect Bo's guard is 1\n" });
  expect(await refused("failing", "pack")).toContain("wrong:");
  write("private", {
    ...brawl(),
    "package.json": { name: "brawl", version: "1.0.0", private: true },
  });
  expect(await refused("private", "publish")).toContain("private");
  expect(registry.requests.filter((url) => url.includes("brawl"))).toEqual([]);

  write("My Game", { "game.rules": "kind Thing\n" });
  expect(await refused("My Game", "pack")).toContain("--name my-game");
  expect(await json("My Game", "pack", "--name", "my-game")).toMatchObject({
    name: "my-game",
    version: "1.0.0",
  });
  expect(JSON.parse(read("My Game/package.json"))).toEqual({ name: "my-game", version: "1.0.0" });
});

test("a bump that is too small is refused, however it is asked for", async () => {
  const { write, edit, run, refused, json, snapshot, path, read } = await workplace();
  write("brawl", brawl());
  expect(await run("brawl", "version")).toContain("no earlier release");
  await run("brawl", "publish");
  expect(await refused("brawl", "publish")).toContain("already");
  expect(await json("brawl", "version")).toMatchObject({ version: "1.0.0", bump: "none" });

  edit("brawl/brawl.rules", "Spell: Spark\n", "");
  expect(await refused("brawl", "pack", "--out", "../out")).toContain("released already");
  const before = snapshot("brawl");
  for (const bump of ["patch", "minor", "1.4.0"])
    expect(await refused("brawl", "version", bump)).toContain("Removed Spell: Spark");
  expect(await json("brawl", "version", "--dry-run")).toMatchObject({ version: "2.0.0" });
  expect(snapshot("brawl")).toEqual(before);

  edit("brawl/package.json", "1.0.0", "1.0.1");
  expect(await refused("brawl", "version")).toContain("need a major version");
  expect(await refused("brawl", "publish")).toContain("need a major version");

  // A fresh clone knows the last release from the registry.
  rmSync(path("brawl/.released.tgz"));
  write("brawl", {
    ...brawl(),
    "brawl.rules": `${BRAWL_1}\n> More to read.\n`,
    ".changeset/thanks.md": '---\n"brawl": minor\n---\n\nThanks to all who tested.\n',
  });
  expect(await json("brawl", "version")).toMatchObject({ version: "1.1.0" });
  expect(read("brawl/CHANGELOG.md")).toMatch(/Thanks to all who tested[\s\S]*Revised the prose/);
  expect(existsSync(path("brawl/.changeset/thanks.md"))).toBe(false);
  expect(await json("brawl", "version")).toMatchObject({ version: "1.1.0", bump: "none" });
});

test("a layer's uses become its dependencies", async () => {
  const { write, run, refused, json, read, registry } = await workplace();
  write("brawl", brawl());
  write("axes", {
    "package.json": { name: "axes", version: "0.1.0" },
    "axes.rules": 'uses "../brawl"\nWeapon: Axe\n  damage: 1d12\n',
  });
  expect(await refused("axes", "publish")).toContain("Publish brawl first");
  await run("brawl", "publish");
  await run("axes", "publish");
  const { versions } = await (await fetch(`${registry.url}axes`)).json();
  expect(versions["0.1.0"].dependencies).toEqual({ brawl: "^1.0.0" });

  expect((await json("table", "add", "axes")).packs.map(({ name }) => name)).toEqual([
    "axes",
    "brawl",
  ]);
  expect(read("table/packs/axes/axes.rules")).toContain('uses "brawl"');
  expect((await json("table", "eval", "Axe's damage")).value).toBe("1d12");
  expect((await json("elsewhere", "diff", "brawl@1.0.0", "axes@0.1.0")).changes).toMatchObject([
    { change: "added", name: "Axe" },
  ]);
});

test("publishing without signing in says how to", async () => {
  const { write, refused, npmrc } = await workplace();
  write("brawl", brawl());
  rmSync(npmrc);
  expect(await refused("brawl", "publish")).toContain("npm login");
});

test("diff shows what a change does to the odds", async () => {
  const { write, run, json, attempt } = await workplace();
  write("old", brawl());
  write("new", {
    "new.rules": 'uses "../old"\nchange Weapon: Sword\n  damage: 2d8\nrename Hero: Bo to Bob\n',
  });
  const [ready] = (await json(".", "diff", "old", "new")).odds;
  expect(Math.abs(ready.change)).toBeGreaterThan(ready.margin);
  expect(ready.after["a wins"] - ready.before["a wins"]).toBeCloseTo(ready.change);
  expect(ready.change > 0).toBe(ready.a.includes("Ann"));
  const [asked] = (await json(".", "diff", "old", "new", "--duel", "Ann", "Bo")).odds;
  expect(asked.after["a wins"]).toBe(
    (await json("new", "duel", "Ann", "Bob", "--exact"))["a wins"],
  );
  expect(await run(".", "diff", "--duel", "Ann", "Bob", "old", "new")).toMatch(
    /damage: 1d8 → 2d8[\s\S]*Ann beats Bob/,
  );
  expect((await attempt(".", ["diff", "old"])).status).toBe(2);
  expect((await json("new", "diff")).odds[0]).toEqual(ready);
});

test("a scoped pack goes where its publishConfig says, with a spreadsheet as Excel saved it", async () => {
  const [{ write, run }, other] = [await workplace(), await workplace()];
  write("brawl", {
    "package.json": {
      name: "@club/brawl",
      version: "1.0.0-beta.1",
      publishConfig: { registry: other.registry.url },
    },
    "brawl.rules": BRAWL_1.replace("weapons.csv", "data/weapons.txt"),
    "data/weapons.txt": Buffer.from(
      "\uFEFFname\tdamage\r\nClub\t1d6\r\nSword\t1d8\r\nÉpée\t1d7\r\n",
      "utf16le",
    ),
    ".npmrc": `${other.registry.url.slice(5)}:_authToken=${other.registry.token}\n`,
  });
  expect(await run("brawl", "publish")).toContain(`@next --registry ${other.registry.url}`);
  await run("table", "add", "@club/brawl@next", "--registry", other.registry.url);
  expect(await run("table", "eval", "Épée's damage")).toContain("1d7");
});
