/** Where starting, playing, releasing and upgrading meet. */
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { DARTS } from "../support.ts";
import { brawl, CORA, workplace } from "./support.ts";

test("a new campaign knows where each pack came from, and asks no registry", async () => {
  const { run, write, edit, json, registry } = await workplace();
  write("darts", { "darts.rules": DARTS });
  write("pub", { "pub.rules": 'uses "../darts"\n', "desktop.ini": "" });
  write("first", { "Thumbs.db": "" });
  await run(".", "new", "first", "--from", "./pub");
  await run(".", "new", "second", "--from", "first");
  expect(await run("second", "upgrade")).toBe("Nothing to upgrade.\n");
  edit("darts/darts.rules", "= 18", "= 19");
  await run("first", "upgrade", "--yes");
  expect((await json("first", "eval", "bull")).value).toBe(19);
  expect((await json("second", "eval", "bull")).value).toBe(18);
  await run("second", "upgrade", "--yes");
  expect((await json("second", "eval", "bull")).value).toBe(19);
  expect(await run("third", "add", "../darts")).toContain("Added darts");
  expect(registry.requests.filter((url) => url.includes("darts"))).toEqual([]);
});

test("a pack's starter text is only ever comments", async () => {
  const { run, write, read } = await workplace();
  write("darts", { "darts.rules": DARTS, "starter.txt": '// Try:\ruses "../private"\n' });
  await run("darts", "pack", "--name", "darts");
  await run(".", "new", "pub", "--from", "darts/darts-1.0.0.tgz");
  expect(read("pub/house.rules")).toContain('// Try:\n// uses "../private"\n');
});

async function played() {
  const place = await workplace();
  place.write("v1", brawl());
  place.write("v2", brawl("2.0.0"));
  await place.run(".", "new", "table", "--from", "v1");
  place.write("table", { "characters/cora.character": CORA });
  await place.run("table", "play", "set Cora's luck to 9");
  return place;
}

test("an upgrade is in the journal, and play neither undoes nor replays across it", async () => {
  const { run, refused, json, read } = await played();
  await run("table", "upgrade", "../v2", "--yes");
  expect(await run("table", "journal", "--last", "1")).toMatch(
    /2\. upgrade to brawl 2\.0\.0[\s\S]*Cora's health: 12 → 10/,
  );
  expect(await refused("table", "play", "undo")).toContain("upgrade --undo");
  await run("table", "play", "set Cora's grit to 1");
  expect(await run("table", "journal", "--last", "1")).not.toContain("by hand");
  expect(await json("table", "journal", "--replay")).toEqual({
    replayed: 2,
    unchecked: 1,
    different: [],
  });

  await run("table", "play", "undo");
  await run("table", "upgrade", "--undo");
  await refused("table", "play", "redo");
  await run("table", "play", "undo");
  expect(read("table/characters/cora.character")).toBe(CORA);
  expect((await json("table", "journal", "--replay")).different).toEqual([]);
});

test("the preview names who cannot be read, and blames a broken pack on the pack", async () => {
  const { run, refused, write, edit, read } = await played();
  write("table", { "characters/dov.character": "Hero: Dov\n  luck 3\n" });
  expect(await run("table", "upgrade", "../v2", "--yes")).toContain("Dov cannot be read");
  expect(read("table/characters/dov.character")).toBe("Hero: Dov\n  luck 3\n");
  edit("v2/brawl.rules", "10 + pace", "10 + paec");
  expect(await refused("table", "upgrade", "--dry-run")).not.toContain("House rules");
});

test("the preview asks fields about their arguments", async () => {
  const { run, write, edit, json } = await workplace();
  write("game", {
    "game.rules": `kind Stance
  lean: number
Stance: Low
  lean: 1
sheet Hero
  edge: number = 1
  stance = Low
  reach(foe: Hero) = edge + foe's edge
  slots(circle: number) = if circle is 3 then edge else 0
  risk(bold: yes or no, how: Stance) = if bold then edge else 0
`,
  });
  await run(".", "new", "table", "--from", "game");
  await run("table", "character", "new", "--name", "Al", "--random");
  edit("game/game.rules", /(=|then) edge/g, "$1 5 + edge");
  edit("game/game.rules", "lean: 1", "lean: 2");
  expect((await json("table", "upgrade", "--dry-run")).characters[0].changes).toEqual([
    { field: "reach(Al)", before: 2, after: 7 },
    { field: "slots(3)", before: 1, after: 6 },
    { field: "risk(yes, Low)", before: 1, after: 6 },
    { field: "Low's lean", before: 1, after: 2 },
  ]);
});

test.each([
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
])("package.json, the changelog and the lock may be saved as %s", async (_, saved) => {
  const { run, write, read, edit, path } = await workplace();
  const resave = (file, text = read(file)) =>
    writeFileSync(path(file), saved(text.replaceAll("\n", "\r\n")));
  write("fléchettes", { "darts.rules": DARTS });
  resave(
    "fléchettes/package.json",
    '{\n "name": "darts",\n "version": "1.0.0",\n "author": "René"\n}\n',
  );
  resave("fléchettes/CHANGELOG.md", "# darts\n\n## 1.0.0\n\n- Début\n");
  await run("fléchettes", "pack", "--out", "../out");
  await run("pub", "add", "../fléchettes");
  resave("pub/packs/lock.json");

  edit("fléchettes/darts.rules", "= 18", "= 17");
  await run("fléchettes", "version");
  expect(read("fléchettes/package.json")).toContain('"1.1.0",\r\n "author": "René"');
  expect(read("fléchettes/CHANGELOG.md")).toMatch(/18 → 17\r\n[\s\S]*Début/);
  expect(await run("pub", "upgrade", "--yes")).toContain("1.0.0 → 1.1.0");
});

test("the changeset can be kept, and then counts once", async () => {
  const { run, write, read, edit, path } = await workplace();
  write("darts", { "darts.rules": DARTS });
  await run("darts", "pack", "--name", "darts");
  edit("darts/darts.rules", "= 18", "= 17");
  await run("darts", "version", "--changeset");
  expect(read("darts/.changeset/houserule-diff.md")).toMatch(
    /^---\n"darts": minor\n---\n\noption bull: 18 → 17\n/,
  );
  expect(read("darts/package.json")).toContain("1.0.0");
  await run("darts", "version");
  expect(read("darts/CHANGELOG.md").match(/18 → 17/g)).toHaveLength(1);
  expect(existsSync(path("darts/.changeset/houserule-diff.md"))).toBe(false);
});

test("the changeset goes when its changes are taken back", async () => {
  const { run, write, edit, path } = await workplace();
  write("darts", { "darts.rules": DARTS });
  await run("darts", "pack", "--name", "darts");
  await run("darts", "version", "--changeset");
  expect(existsSync(path("darts/.changeset"))).toBe(false);
  edit("darts/darts.rules", "= 18", "= 17");
  await run("darts", "version", "--changeset");
  edit("darts/darts.rules", "= 17", "= 18");
  await run("darts", "version", "--changeset");
  expect(existsSync(path("darts/.changeset/houserule-diff.md"))).toBe(false);
  expect(await run("darts", "version", "patch", "--changeset")).not.toContain("Wrote");
});

test("changesets' own command takes the changeset from there", async () => {
  const { run, write, read, edit, exec } = await workplace();
  write("darts", { "darts.rules": DARTS });
  await run("darts", "pack", "--name", "darts");
  edit("darts/darts.rules", "= 18", "= 17");
  await run("darts", "version", "--changeset");
  const changeset = createRequire(import.meta.url).resolve("@changesets/cli/bin.js");
  expect(await exec("darts", process.execPath, [changeset, "version"])).toMatchObject({
    status: 0,
  });
  expect(read("darts/CHANGELOG.md")).toMatch(/1\.1\.0[\s\S]*18 → 17/);
  expect(await run("darts", "pack")).toContain("darts-1.1.0.tgz");
});

test("no version keeps a character from being read", async () => {
  const { run, refused, write } = await workplace();
  write("darts", { "darts.rules": DARTS, "package.json": { name: "darts", version: "1.0 beta" } });
  await run("pub", "add", "../darts");
  await run("pub", "character", "new", "--name", "Cy", "--random");
  await run("pub", "character", "show", "Cy");
  write("darts", { "package.json": { name: "darts", version: "1\nPlayer: Mole" } });
  expect(await refused("pub", "upgrade")).toContain("must be one line");
});

test("a folder may be given as a URL, and a bare repository by its path", async () => {
  const { run, write, exec, path, registry } = await workplace();
  write("darts", { "darts.rules": DARTS });
  const author = ["-c", "user.name=Kim", "-c", "user.email=kim@example.com"];
  for (const words of [["init"], ["add", "."], [...author, "commit", "-m", "Start"]])
    await exec("darts", "git", words);
  await exec(".", "git", ["clone", "--bare", "darts", "darts.git"]);
  expect(await run(".", "add", "darts.git", "-r", "one")).toContain("Added darts");
  expect(await run("two", "add", pathToFileURL(path("darts")).href)).toContain("Added darts");
  expect(registry.requests.filter((url) => url.includes("darts"))).toEqual([]);
});
