/** A pack comes from where it came before, and never from a stranger. */
import { Build } from "@houserule/project";
import { expect, test } from "vitest";
import { writeTarball } from "../src/archive/index.ts";
import { campaignOver, planUndo, restorePacks } from "../src/index.ts";
import { sourceOf } from "../src/installing/sources.ts";
import { BASE, CLUB, pack, refusal, USUAL, workplace } from "./support.ts";

const club = { registry: CLUB };
const lucky = (luck) => BASE.replace("= 3", `= ${luck}`);

async function twoArenas() {
  const place = workplace();
  await place.released("arena", "1.0.0", lucky(1), club);
  await place.add("table", "arena", club);
  await place.released("arena", "1.1.0", lucky(2), club);
  await place.released("arena", "1.0.0", lucky(66));
  await place.released("arena", "1.2.0", lucky(666));
  place.asked.length = 0;
  return place;
}

test.each([[[]], [["arena"]], [["arena@^1"]]])(
  "upgrade %j keeps to the lock's registry",
  async (typed) => {
    const { upgrade, value, asked, read } = await twoArenas();
    await (await upgrade("table", typed)).apply();
    expect(await value("table", "luck")).toBe(2);
    expect(asked.filter((each) => each.startsWith(USUAL))).toEqual([]);
    expect(JSON.parse(read("table/packs/lock.json")).packs.arena.registry).toBe(CLUB);
  },
);

test("a missing copy, and a pack that a new version uses, come from that registry too", async () => {
  const { released, remove, shelf, upgrade, value } = await twoArenas();
  remove("table/packs/arena");
  await restorePacks(shelf("table"));
  expect(await value("table", "luck")).toBe(1);
  await released("core", "1.0.0", lucky(5), club);
  await released("core", "1.0.0", lucky(666));
  await released("arena", "1.3.0", 'uses "core"', club, "core");
  await (await upgrade("table")).apply();
  expect(await value("table", "luck")).toBe(5);
});

test("--registry moves only the packs that are named", async () => {
  const { upgrade } = await twoArenas();
  const usual = { registry: USUAL };
  expect((await upgrade("table", [], usual)).moves).toMatchObject([{ after: "1.1.0" }]);
  expect((await upgrade("table", ["arena"], usual)).moves).toMatchObject([{ after: "1.2.0" }]);
});

test("a lock that names no registry is upgraded only from one that has the same text", async () => {
  const { upgrade, edit, add, read } = await twoArenas();
  edit("table/packs/lock.json", /"registry".*/, "");
  expect(await upgrade("table")).toMatchObject({
    moves: [],
    notes: [expect.stringContaining("upgrade arena --registry")],
  });
  expect(await refusal(upgrade("table", ["arena"]))).toContain("does not say which registry");
  expect((await upgrade("table", [], club)).moves).toMatchObject([{ after: "1.1.0" }]);
  await add("table", "arena", club);
  expect(read("table/packs/lock.json")).toContain(CLUB);
});

test("a pack from a folder does not become a registry's by a range", async () => {
  const { write, add, upgrade, released } = workplace();
  await released("arena", "2.0.0", lucky(666));
  write("arena", pack("arena", "1.0.0", BASE));
  await add("table", "../arena");
  expect(await refusal(upgrade("table", ["arena@2"]))).toContain("did not come from a registry");
});

test("a folder that holds no pack is not looked for in a registry", async () => {
  const { write, add, asked, released, upgrade } = workplace();
  await released("adir", "1.0.0", BASE);
  write("table", { "adir/notes.txt": "", "base/notes.txt": "", "@me/x/notes.txt": "" });
  asked.length = 0;
  for (const typed of ["adir", "adir/", "./adir", "@me/x"])
    expect(await refusal(add("table", typed))).toContain(
      `no .rules files in the folder "${typed}"`,
    );
  expect(await refusal(add("table", "my game"))).toContain("no folder or file");
  expect(asked).toEqual([]);

  await add("table", "adir@latest");
  await released("adir", "1.1.0", lucky(4));
  for (const typed of [[], ["adir"]])
    expect((await upgrade("table", typed)).moves).toMatchObject([{ after: "1.1.0" }]);
});

test("a deprecated version comes last, and never without a word", async () => {
  const { released, packages, add, upgrade } = workplace();
  for (const minor of [0, 1, 2]) await released("dep", `1.${minor}.0`, lucky(minor));
  await add("early", "dep");
  packages.get(`${USUAL}dep`).deprecated.set("1.2.0", "It is broken.");
  const warning = "dep 1.2.0 is deprecated: It is broken.";
  for (const typed of ["dep", "dep@^1"])
    expect(await add(typed, typed)).toMatchObject({ packs: [{ version: "1.1.0" }], notes: [] });
  for (const typed of ["dep@1.2.0", "dep@latest", "dep@~1.2"])
    expect(await add(typed, typed)).toMatchObject({
      packs: [{ version: "1.2.0" }],
      notes: [warning],
    });
  expect(await upgrade("dep")).toMatchObject({ moves: [], notes: [] });
  expect(await upgrade("early")).toMatchObject({ moves: [], notes: [warning] });
});

test("a folder's edited copy of a bundled game goes along with it", async () => {
  const { add, edit, value } = workplace();
  await add("first", "base");
  edit("first/packs/base/game.rules", "= 3", "= 9");
  await add("second", "../first");
  expect(await value("second", "luck")).toBe(9);
});

test("the preview shows what house rules override, and nothing twice", async () => {
  const { write, add, edit, upgrade, shelf, value } = workplace();
  write("game", pack("game", "1.0.0", `${BASE}\nWeapon: Axe\n  damage: 1d4\n`));
  await add("table", "../game");
  write("table", {
    "ours.rules": `change Weapon: Club\n  damage: 2d6\nchange option luck = 7\nremove Weapon: Axe
rename Weapon: Sword to Blade\nchange sheet Hero\n  guard = as before + 1\n`,
  });
  for (const [from, to] of [
    ["1d6", "1d3"],
    ["= 3", "= 4"],
    ["1d4", "1d5"],
    ["1d8", "1d9"],
    ["10 +", "11 +"],
  ])
    edit("game/game.rules", from, to);
  const plan = await upgrade("table");
  expect(plan.diff.changes.map(({ name }) => name).sort()).toEqual(["Blade", "Hero"]);
  expect(plan.overridden.map(({ name, after }) => `${name} ${after.text}`).sort()).toEqual([
    "Axe 1d5",
    "Club 1d3",
    "luck 4",
  ]);

  await plan.apply();
  expect(await value("table", "luck")).toBe(7);
  const undo = await planUndo(shelf("table"));
  expect(undo.overridden).toHaveLength(3);
});

test("a tarball's needs are not met by a stranger's pack of the same name", async () => {
  const { write, add, packed, value } = await twoArenas();
  write("table", { "package.json": '{ "name": "layer", "version": "1.0.0" }' });
  await packed("table");
  const tarball = "../out/layer-1.0.0.tgz";
  expect(await refusal(add("other", tarball))).toContain(
    "not the arena 1.0.0 that layer was made with",
  );
  await add("other", tarball, club);
  expect(await value("other", "luck")).toBe(2);
});

test("each path of a `uses … over` becomes a name", async () => {
  const { write, add, read, value } = workplace();
  for (const [name, luck] of [
    ["high", 9],
    ["low", 1],
  ])
    write(name, pack(name, "1.0.0", `uses "base"\nchange option luck = ${luck}\n`));
  write("both", pack("both", "1.0.0", 'uses "../high" over "../low" // not "../low"\n'));
  await add("table", "/both");
  expect(read("table/packs/both/game.rules")).toBe('uses "high" over "low" // not "../low"\n');
  expect(await value("table", "luck")).toBe(9);
});

test.each(["1.0", "beta"])(
  "a folder whose version is %j can be used, and not released on",
  async (version) => {
    const { write, add, value, packed } = workplace();
    write("core", pack("core", version, BASE));
    write("top", pack("top", "1.0.0", 'uses "../core"\n'));
    await add("table", "/top");
    expect(await value("table", "luck")).toBe(3);
    expect(await refusal(packed("top"))).toContain("no name and version that others could install");
  },
);

test("a pack keeps its name, although it comes from a folder that is called otherwise", async () => {
  const { write, add, upgrade, remove, shelf, load } = workplace();
  const used = async () => (await load("table")).uses.get("brawl").name;
  write("brawl", { "game.rules": lucky(1) });
  await add("table", "/brawl");
  write("rules v2", { "game.rules": lucky(2) });
  await (await upgrade("table", ["/rules v2"])).apply();
  write("rules v2", { "game.rules": lucky(3) });
  await (await upgrade("table")).apply();
  expect(await used()).toBe("brawl");
  remove("table/packs/brawl");
  await restorePacks(shelf("table"));
  expect(await used()).toBe("brawl");
});

test("one folder is not taken for another of its name", async () => {
  const { write, add, value } = workplace();
  write("one/core", { "game.rules": lucky(1) });
  write("two/core", { "game.rules": lucky(2) });
  write("one/first", pack("first", "1.0.0", 'uses "../core"'));
  write("one/second", pack("second", "1.0.0", 'uses "../core"'));
  write("two/third", pack("third", "1.0.0", 'uses "../core"'));
  await add("table", "/one/first");
  await add("table", "/one/second");
  expect(await refusal(add("table", "/two/third"))).toContain("third uses a folder called core");
  expect(await value("table", "luck")).toBe(1);
});

test.each([
  'uses"../Kim’s"over"../low"',
  "uses „../Kim’s“ over ”../low”",
  '\tuses\f"../Kim’s" OVER\u200b"../low" // "../low"',
])("%j is read as the parser reads it", async (line) => {
  const { write, add, load, value } = workplace();
  write("Kim’s", { "game.rules": 'uses "base"\nchange option luck = 9\n' });
  write("low", { "game.rules": 'uses "base"\nchange option luck = 1\n' });
  write("both", { "game.rules": `${line}\n` });
  expect((await new Build(await load("both")).under.compilation()).diagnostics).toEqual([]);
  await add("table", "/both");
  expect(await value("table", "luck")).toBe(9);
});

test.each(["/v2", "/v2.tgz"])("a pack that came from %s is known by that", async (source) => {
  const { write, add, upgrade, contents, value } = workplace();
  const release = async (luck) => {
    write("v2", { "game.rules": lucky(luck) });
    contents.set(
      "/v2.tgz",
      await writeTarball(new Map([["game.rules", Buffer.from(lucky(luck))]])),
    );
  };
  write("brawl", { "game.rules": lucky(1) });
  write("other", { "game.rules": "kind Omen\n" });
  await add("table", "/brawl");
  await release(2);
  await (await upgrade("table", [source])).apply();
  await add("table", "/other");
  expect(await add("table", source)).toMatchObject({ specifier: "brawl", packs: [] });
  await release(3);
  for (const typed of ["brawl", source])
    expect((await upgrade("table", [typed])).moves).toMatchObject([{ name: "brawl" }]);
  expect(await value("table", "luck")).toBe(2);
});

test("a folder that is called like its user keeps the name that it was given", async () => {
  const { write, shelf, upgrade } = workplace();
  write("games/old/duel", { "game.rules": BASE });
  write("games/new/duel", { "game.rules": 'uses "../../old/duel"\n' });
  const { files } = await campaignOver(shelf("table"), "Ours", "games/new/duel", "/");
  write("table", Object.fromEntries(files));
  expect((await upgrade("table")).moves).toEqual([]);
});

test("an upgrade says that it has passed over a pack whose copy is missing", async () => {
  const { remove, upgrade } = await twoArenas();
  remove("table/packs/arena");
  expect((await upgrade("table")).notes).toEqual([expect.stringContaining("arena is missing")]);
});

test.each([
  ["git+file:../my game#v1", { is: "git", url: "git+file:///my%20game#v1" }],
  ["git+file://../game", { is: "git", url: "git+file:///game" }],
  ["git+file:///game#v1", { is: "git", url: "git+file:///game#v1" }],
  ["ssh://git@club.test/game", { is: "git", url: "git+ssh://git@club.test/game" }],
  ["file:///100%", { is: "folder", path: "/100%" }],
])("%s is the source that it looks like", (typed, source) => {
  const { write, shelf } = workplace();
  write("100%", { "game.rules": BASE });
  expect(sourceOf(shelf("table"), typed, "/table")).toEqual(source);
});

test("another pack's new version takes none out of the range that was given to add", async () => {
  const { released, add, upgrade } = workplace();
  const over = (version, core) => released("top", version, 'uses "core"', {}, `core@${core}`);
  await released("core", "1.0.0", lucky(1));
  await over("1.0.0", "1.0.0");
  for (const typed of ["core@<1.2", "top"]) await add("table", typed);
  for (const minor of [1, 2]) await released("core", `1.${minor}.0`, lucky(1 + minor));
  await over("1.1.0", "1.1.0");
  expect((await upgrade("table")).moves).toMatchObject([{ name: "top" }, { after: "1.1.0" }]);
  await over("1.2.0", "1.2.0");
  expect(await refusal(upgrade("table"))).toContain("but this campaign asked for <1.2");
  expect((await upgrade("table", ["top"])).moves).toMatchObject([{}, { after: "1.2.0" }]);
});

test("a folder with no name is taken only for the one pack that it could be", async () => {
  const { write, add, upgrade, value } = workplace();
  write("core", { "game.rules": lucky(1) });
  write("top", { "top.rules": 'uses "../core"' });
  await add("table", "/top");
  write("core2", { "game.rules": lucky(2) });
  expect(await refusal(upgrade("table", ["/core2"]))).toContain("does not use core2");
  write("top2", { "top.rules": 'uses "../core"\nchange option luck = 3' });
  await (await upgrade("table", ["/top2"])).apply();
  expect(await value("table", "luck")).toBe(3);
});
