import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { writeTarball } from "@houserule/release/archive";
import { expect, test } from "vitest";
import { brawl, listening, workplace } from "./support.ts";

const BASE = "kind Thing\n  size: number = 1\nThing: Cup\n";

const tarballOf = (files) =>
  writeTarball(
    new Map(
      Object.entries(files).map(([path, content]) => [
        path,
        Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
      ]),
    ),
  );

test("from a folder, a tarball, a URL or git, none of the pack's code runs", async () => {
  const { write, json, read, path, exec, refused, snapshot } = await workplace();
  const script = `node -e "require('fs').writeFileSync(process.env.HOME + '/ran', '')"`;
  const scripts = Object.fromEntries(
    ["prepare", "prepack", "preinstall", "install", "postinstall", "build"].map((name) => [
      name,
      script,
    ]),
  );
  const files = {
    ...brawl(),
    "package.json": { name: "brawl", version: "1.0.0", main: "index.js", scripts },
    "index.js": "throw 1",
    ".npmrc": "git=false",
  };
  write("source", files);
  const tarball = await tarballOf(files);
  write("out", { "brawl.tgz": tarball });
  const url = await listening(createServer((_, response) => response.end(tarball)));
  const git = (...args) =>
    exec("source", "git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args]);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "v1.0.0"]])
    await git(...args);
  const repository = `git+${pathToFileURL(path("source"))}`;

  const sources = [
    "../source",
    "../out/brawl.tgz",
    `${url.replace("//", "//me:secret@")}brawl.tgz?private_token=secret&ref=main&sig=secret`,
    repository,
    `${repository}#semver:^1`,
  ];
  for (const [place, source] of sources.entries()) {
    expect((await json(`table ${place}`, "add", source)).packs).toEqual([
      { name: "brawl", version: "1.0.0" },
    ]);
    expect(Object.keys(snapshot(`table ${place}/packs/brawl`))).toEqual([
      "brawl.rules",
      "package.json",
      "weapons.csv",
    ]);
    expect(JSON.stringify(snapshot(`table ${place}`))).not.toMatch(/secret|writeFileSync/);
    expect((await json(`table ${place}`, "eval", "Ann's guard")).value).toBe(11);
  }
  expect(existsSync(path("../ran"))).toBe(false);
  expect(JSON.parse(read("table 2/packs/lock.json")).packs.brawl.from).toBe(
    `${url}brawl.tgz?ref=main`,
  );
  expect(JSON.parse(read("table 3/packs/lock.json")).packs.brawl.resolved).toMatch(
    /#[0-9a-f]{40}$/,
  );

  symlinkSync(path("out/brawl.tgz"), path("source/README.md"));
  for (const args of [
    ["add", "."],
    ["commit", "-m", "Link"],
  ])
    await git(...args);
  expect(await refused("linked", "add", repository)).toContain("is a link");
});

test("ranges are kept to, and the lock brings back the very same text", async () => {
  const { publish, json, run, refused, snapshot, path, read, registry } = await workplace();
  await publish("base", "1.0.0", BASE);
  await publish("base", "1.1.0", `${BASE}Thing: Mug\n`);
  await publish("base", "2.0.0", BASE);
  expect((await json("table", "add", "base@~1.0")).packs).toEqual([
    { name: "base", version: "1.0.0" },
  ]);
  expect((await json("other", "add", "base@^1")).packs).toEqual([
    { name: "base", version: "1.1.0" },
  ]);
  expect(await run("other", "upgrade", "--yes")).toMatch(
    /There is a base 2\.0\.0, but this campaign asked for \^1[\s\S]*Nothing to upgrade/,
  );
  expect(await refused("table", "add", "base@3")).toContain("2.0.0, 1.1.0, 1.0.0");
  expect(await refused("table", "add", "base@2")).toContain("houserule upgrade");
  expect(await refused("table", "add", "absent")).toContain('no pack called "absent"');
  expect(JSON.parse(read("table/packs/lock.json")).packs.base.registry).toBe(registry.url);

  const before = snapshot("table");
  expect(await run("table", "add", "base")).toContain("already");
  rmSync(path("table/packs/base"), { recursive: true });
  await run("table", "add");
  expect(snapshot("table")).toEqual(before);
});

test("incompatible versions of one base name both users", async () => {
  const { publish, run, refused, json, snapshot } = await workplace();
  await publish("base", "1.0.0", BASE);
  await publish("base", "2.0.0", BASE);
  await publish("mugs", "1.0.0", 'uses "base"\nThing: Mug\n', { base: "1" });
  await publish("jugs", "1.0.0", 'uses "base"\nThing: Jug\n', { base: "2" });
  await run("table", "add", "mugs");
  const before = snapshot("table");
  const message = await refused("table", "add", "jugs");
  expect(message).toContain("mugs 1.0.0 needs base ^1.0.0");
  expect(message).toContain("jugs 1.0.0 needs base ^2.0.0");
  expect(await refused("table", "upgrade", "base@2", "--yes")).toContain(
    "mugs 1.0.0 needs base ^1.0.0",
  );
  expect(await run("table", "upgrade", "--yes")).toContain(
    "There is a base 2.0.0, but mugs 1.0.0 needs ^1.0.0",
  );
  expect(snapshot("table")).toEqual(before);

  await publish("mugs", "2.0.0", 'uses "base"\nThing: Mug\n', { base: "2" });
  expect((await json("table", "upgrade", "--yes")).packs).toEqual([
    { name: "mugs", before: "1.0.0", after: "2.0.0" },
    { name: "base", before: "1.0.0", after: "2.0.0" },
  ]);
  await run("table", "add", "jugs");
  expect(await refused("table", "upgrade", "--undo")).toContain("jugs 1.0.0 needs base ^2.0.0");
});

test("Houserule's own packs never come from a registry", async () => {
  const { publish, run, refused, json, read, registry } = await workplace();
  await publish("@houserule/extra", "1.0.0", BASE);
  await publish("over", "1.0.0", 'uses "@houserule/sumyria"\nkind Omen\n');
  registry.requests.length = 0;
  expect(await refused("table", "add", "@houserule/extra")).toContain("comes with no pack");
  expect((await json("table", "add", "over")).packs.map(({ name }) => name)).toEqual([
    "over",
    "@houserule/sumyria",
  ]);
  await run("table", "add", "sumyria");
  expect(read("table/house.rules")).toContain('uses "over"\nuses "@houserule/sumyria"\n');
  expect(await run("table", "upgrade")).toBe("Nothing to upgrade.\n");
  expect(registry.requests.filter((url) => /houserule|sumyria/.test(url))).toEqual([]);
});

test("a pack that reaches outside itself, or is none, leaves nothing behind", async () => {
  const { write, refused, snapshot } = await workplace();
  write("private", {
    "package.json": { name: "private", version: "1.0.0" },
    "a.rules": BASE,
    "data.csv": "name\nX\n",
  });
  const named = (more) => ({ "package.json": { name: "pack", version: "1.0.0", ...more } });
  const cases = [
    [{ ...named(), "a.rules": 'uses "../../private"' }, "no folder or file"],
    [{ ...named(), "a.rules": `${BASE}table Thing from "../../private/data.csv"` }, "outside"],
    [
      { ...named({ dependencies: { private: "file:../private" } }), "a.rules": 'uses "private"' },
      "Add private first",
    ],
    [{ ...named({ name: "../escape" }), "a.rules": BASE }, "cannot be called"],
    [{ ...named(), "a.rules": BASE, "../../escape.rules": BASE }, "leads outside"],
    [{ ...named(), "a.rules": "Thing: Cup" }, "a.rules:1"],
    [{ ...named(), "index.js": "" }, "not a Houserule pack"],
  ];
  for (const [files, reason] of cases) {
    write(".", { "pack.tgz": await tarballOf(files) });
    expect(await refused("table", "add", "../pack.tgz")).toContain(reason);
  }
  expect(await refused("table", "add", "some/typo")).toContain("no folder or file");
  expect(snapshot("table")).toEqual({});
});

test("the uses line joins house rules as they were saved", async () => {
  const { write, run, read, json, path } = await workplace();
  write("Base game", { "base.rules": BASE });
  write("table", { "mine.rules": "# Ours\r\n\r\nThing: Mug\r\n" });
  await run("table", "add", "../Base game");
  expect(readFileSync(path("table/mine.rules"), "utf8")).toBe(
    '# Ours\r\n\r\nuses "base-game"\r\n\r\nThing: Mug\r\n',
  );

  write("nested", { "base/base.rules": BASE });
  await run("nested", "add", "./base");
  expect(read("nested/house.rules")).toContain('uses "./base"');
  expect((await json("nested", "eval", "Cup's size")).value).toBe(1);
});

test.each(["", '  uses "./more"\n'])(
  "rules that are all indented stay whole, after %j",
  async (opening) => {
    const { write, json, read } = await workplace();
    write("source", { "package.json": { name: "things", version: "1.0.0" }, "a.rules": BASE });
    write("table", {
      "house.rules": `  # House\n${opening}  option luck: number = 1\n`,
      ...(opening && { "more/a.rules": "option fate: number = 1\n" }),
    });
    await json("table", "add", "../source");
    expect(read("table/house.rules")).toContain('\n  uses "things"\n');
    expect((await json("table", "eval", "Cup's size + luck")).value).toBe(2);
  },
);

test("a new campaign starts where an earlier start was killed, but not over anyone's files", async () => {
  const { write, json, refused, read } = await workplace();
  write("table", { "packs/brawl/.game.rules.4194305.saving": "" });
  await json(".", "new", "table");
  expect(read("table/game.rules")).toContain("# table");
  write("notes", { "old/ideas.txt": "" });
  expect(await refused(".", "new", "notes")).toContain("is not empty");
});
