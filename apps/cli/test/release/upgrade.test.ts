import { cpSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { BRAWL_2, brawl, CORA, withoutJournal, workplace } from "./support.ts";

async function campaign(houseRules = "") {
  const place = await workplace();
  place.write("v1", brawl());
  place.write("v2", brawl("2.0.0"));
  await place.run("table", "add", "../v1");
  place.write("table", { "characters/cora.character": CORA, "ours.rules": houseRules });
  return place;
}

test("each house rule that no longer fits is shown, and holds the upgrade back", async () => {
  const { run, refused, snapshot, write, json } = await campaign(
    "change Spell: Ward\n  add 3 to guard\n\nchange Weapon: Club\n  damage: 2d6\n\nchange sheet Hero\n  guard = as before + luck\n\nexample sturdy\n  expect Bo's health is 11\n",
  );
  const before = snapshot("table");
  const preview = await run("table", "upgrade", "../v2", "--dry-run");
  expect(preview).toMatch(
    /health +12 → 10[\s\S]*sturdy[\s\S]*no longer fit[\s\S]*ours\.rules:1:[\s\S]*ours\.rules:8:/,
  );
  expect(preview).not.toContain("ours.rules:4");
  await refused("table", "upgrade", "../v2", "--yes");
  expect(snapshot("table")).toEqual(before);

  // They may be made ready for the new version, although the old one cannot run them.
  write("table", {
    "ours.rules":
      "change Weapon: Club\n  damage: 2d6\n\nchange sheet Hero\n  guard = as before + grit\n",
  });
  await run("table", "upgrade", "../v2", "--yes");
  expect((await json("table", "eval", "Cora's guard")).value).toBe(16);
  expect((await json("table", "eval", "Cora's weapon's damage")).value).toBe("2d6");
});

test("a character who would not fit holds it back, until given what is needed", async () => {
  const { run, refused, write, edit, json } = await campaign();
  write("v2", {
    "brawl.rules": BRAWL_2.replace("grit: number = 4", "grit: number").replace(
      /^Hero: \w+$/gm,
      "$&\n  grit: 1",
    ),
  });
  expect(await refused("table", "upgrade", "../v2", "--yes")).toMatch(
    /Cora would no longer fit.*grit/,
  );
  edit("table/characters/cora.character", "  luck", "  grit: 6\n  luck");
  await run("table", "upgrade", "../v2", "--yes");
  expect((await json("table", "eval", "Cora's grit")).value).toBe(6);
});

test("a name that passes to something new takes no character with it", async () => {
  const { run, write, read } = await campaign();
  write("v3", {
    "package.json": { name: "brawl", version: "3.0.0" },
    "top.rules": 'uses "./core"\nrename Weapon: Club to Cudgel\nWeapon: Club\n  damage: 9d9\n',
    "core/brawl.rules": read("v1/brawl.rules"),
    "core/weapons.csv": read("v1/weapons.csv"),
  });
  expect(await run("table", "upgrade", "../v3", "--yes")).toContain("Cora\n  no change");
  expect(read("table/characters/cora.character")).toContain("weapon: Cudgel");
});

async function campaignWith(versions) {
  const place = await campaign();
  for (const [version, rules] of Object.entries(versions))
    place.write(version, {
      "package.json": { name: "brawl", version },
      "top.rules": `uses "./core"\n${rules}`,
      "core/brawl.rules": place.read("v1/brawl.rules"),
      "core/weapons.csv": place.read("v1/weapons.csv"),
    });
  return { ...place, cora: () => place.read("table/characters/cora.character") };
}

test("an undo does not take a new entry for the old one that had its name", async () => {
  const { run, cora } = await campaignWith({
    "3.0.0": "rename Spell: Ward to Shield\nSpell: Ward\n",
  });
  await run("table", "upgrade", "../3.0.0", "--yes");
  await run("table", "play", "set Cora's spells to Spark, Ward");
  await run("table", "upgrade", "--undo");
  expect(cora()).toContain("  spells: Spark\n");
  expect(cora()).toContain("  kept\n    spells: Ward\n");
});

test("a thing that each version renames in its own way is still the same thing", async () => {
  const { run, cora } = await campaignWith({
    "3.0.0": "rename Weapon: Club to Cudgel\nrename Hero's luck to fortune\n",
    "4.0.0": "rename Weapon: Club to Mace\nrename Hero's luck to fate\n",
  });
  await run("table", "upgrade", "../3.0.0", "--yes");
  expect(await run("table", "upgrade", "../4.0.0", "--yes")).toContain("renamed from Cudgel");
  expect(cora()).toMatch(/fate: 7\n.*\n {2}weapon: Mace\n/);
  expect(cora()).not.toContain("kept");
});

test("a character keeps to her sheet when its name passes to a new one", async () => {
  const { run, cora } = await campaignWith({
    "3.0.0": "rename sheet Hero to Champion\nsheet Hero\n  fame: number = 1\nHero: Zed\n",
  });
  expect(await run("table", "upgrade", "../3.0.0", "--yes")).toContain("Cora\n  no change");
  expect(cora()).toContain("Champion: Cora");
  await run("table", "play", "set Cora's luck to 2");
  await run("table", "upgrade", "--undo");
  expect(cora()).toMatch(/Hero: Cora.*\n.*\n {2}luck: 2\n/);
});

test("an undo after further play keeps that play", async () => {
  const { run, attempt, read, json, refused } = await campaign();
  await run("table", "upgrade", "../v2", "--yes");
  await run("table", "character", "new", "--name", "Dov", "--random", "--seed", "1");
  const input = "set Cora's health to 3\nset Cora's pace to 5\nset Cora's grit to 9\n";
  expect(await attempt("table", ["play"], { input })).toMatchObject({ status: 0 });

  await run("table", "upgrade", "--undo");
  expect(read("table/characters/cora.character")).toBe(`format 1
pack "brawl" 1.0.0

Hero: Cora // the bard
  speed: 5
  luck: 7
  temper: brooding
  weapon: Club
  spells: Spark, Ward
  health: 3
  kept
    grit: 9
`);
  expect((await json("table", "eval", "Dov's weapon")).value).toBe("Club");
  expect(await refused("table", "upgrade", "--undo")).toContain("no upgrade to undo");

  await run("table", "upgrade", "../v2", "--yes");
  expect((await json("table", "eval", "Cora's grit")).value).toBe(9);
});

test("an undo overwrites no edit to a pack", async () => {
  const { run, refused, edit } = await campaign();
  await run("table", "upgrade", "../v2", "--yes");
  edit("table/packs/brawl/weapons.csv", "1d8", "3d8");
  expect(await refused("table", "upgrade", "--undo")).toContain("packs/brawl/weapons.csv");
});

test("killed at any step, it has happened wholly or not at all", async () => {
  const { run, attempt, write, path, snapshot } = await campaign();
  write(".", {
    "kill.mjs": `import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
const { renameSync } = fs;
let left = Number(process.env.STEPS);
fs.renameSync = (from, to) => {
  if (left-- === 0) process.kill(process.pid, "SIGKILL");
  renameSync(from, to);
};
syncBuiltinESMExports();`,
  });
  const visible = (folder) =>
    Object.entries(snapshot(folder)).filter(([name]) => !name.startsWith("."));
  const before = visible("table");
  cpSync(path("table"), path("whole"), { recursive: true });
  await run("whole", "upgrade", "../v2", "--yes");

  let steps = 0;
  for (; ; steps++) {
    const folder = `killed ${steps}`;
    cpSync(path("table"), path(folder), { recursive: true });
    const killing = {
      STEPS: String(steps),
      NODE_OPTIONS: `--import=${pathToFileURL(path("kill.mjs"))}`,
    };
    if ((await attempt(folder, ["upgrade", "../v2", "--yes"], killing)).status === 0) break;
    await run(folder, ...(steps % 2 ? ["check"] : ["upgrade", "../v2", "--dry-run"]));
    expect(visible(folder)).toEqual(steps === 0 ? before : visible("whole"));
  }
  expect(steps).toBeGreaterThan(5);
});

test("a campaign's copy of a bundled game is upgraded only when asked", async () => {
  const { run, json, edit, write, snapshot } = await workplace();
  await run(".", "new", "table", "--from", "sumyria");
  expect(await run("table", "upgrade")).toBe("Nothing to upgrade.\n");
  edit("table/packs/sumyria/package.json", /"version": ?"[^"]*"/, '"version": "0.0.1"');
  write("table/packs/sumyria", { "old.rules": "option old ways: number = 1\n" });
  await run("table", "character", "new", "--name", "Dov", "--random", "--seed", "1");
  const before = snapshot("table");

  expect(await json("table", "upgrade", "--yes")).toMatchObject({
    packs: [{ name: "@houserule/sumyria", before: "0.0.1" }],
    changes: [{ change: "removed", name: "old ways" }],
    characters: [{ name: "Dov", changes: [], kept: [] }],
    applied: true,
  });
  expect(await run("table", "upgrade")).toBe("Nothing to upgrade.\n");
  await run("table", "upgrade", "--undo");
  expect(withoutJournal(snapshot("table"))).toEqual(withoutJournal(before));
});

test("a copy of unknown origin is not looked for in a registry", async () => {
  const { path, run, write, registry } = await workplace();
  write("v1", brawl());
  write("layer", { "layer.rules": 'uses "../v1"\n' });
  await run(".", "new", "table", "--from", "layer");
  rmSync(path("table/packs/lock.json"));
  expect(await run("table", "upgrade", "--yes")).toContain("Nothing says where brawl came from");
  expect(registry.requests.filter((url) => url.includes("brawl"))).toEqual([]);
});

test("a registry that is down is not taken for one with nothing new", async () => {
  const { publish, run, refused, registry } = await workplace();
  await publish("base", "1.0.0", "kind Thing\n");
  await run("table", "add", "base");
  registry.server.prependListener("connection", (socket) => socket.destroy());
  expect(await refused("table", "upgrade")).toContain(`Cannot use ${registry.url}`);
});
