import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { rewordingOf } from "../src/ui/difference.ts";
import { workspaceFrom } from "../src/workspace/archive.ts";
import { asEdited, type Content, contentOf, freePath, savedLike } from "../src/workspace/files.ts";
import type { Folder } from "../src/workspace/folder.ts";
import { type Draft, Workspace } from "../src/workspace/workspace.ts";

function folderOver(files: Map<string, Content>): Folder & { down: boolean } {
  return {
    elsewhere: "elsewhere",
    down: false,
    read: async () => new Map(files),
    async rewrite({ edits: [{ path, content, expected }] }) {
      await Promise.resolve();
      if (this.down || path === "locked") throw new Error("down");
      if (files.get(path) !== expected) return false;
      if (content === undefined) files.delete(path);
      else files.set(path, content);
      return true;
    },
    watch: () => () => {},
  };
}

function open(folder: Folder, kept = { drafts: new Map() as ReadonlyMap<string, Draft> }) {
  const store = { load: () => kept.drafts, save: (drafts) => Object.assign(kept, { drafts }) };
  return Workspace.open({ id: "w", name: "w", entry: "." }, folder, store);
}

test("typing while a save is under way makes no clash with itself", async () => {
  const files = new Map([["a", ""]]);
  const workspace = await open(folderOver(files));
  for (let length = 1; length <= 20; length++) {
    workspace.write("a", "x".repeat(length));
    await Promise.resolve();
    expect(workspace.clashes.value).toEqual([]);
  }
  await workspace.sync(false);
  expect([files.get("a"), workspace.unsaved.value]).toEqual(["x".repeat(20), false]);
});

test.each(["mine", "theirs"] as const)(
  "a clash overwrites nothing until it is settled for %s",
  async (keep) => {
    const files = new Map([["a", "old"]]);
    const workspace = await open(folderOver(files));
    files.set("a", "theirs");
    workspace.write("a", "mine");
    await workspace.sync(false);
    const clash = { path: "a", mine: "mine", theirs: "theirs" };
    expect([workspace.clashes.value, files.get("a")]).toEqual([[clash], "theirs"]);
    workspace.settle(clash, keep);
    await workspace.sync(false);
    expect([files.get("a"), workspace.text("a")]).toEqual([keep, keep]);
  },
);

test("an edit made elsewhere while it opens is not missed", async () => {
  const files = new Map([["a", "old"]]);
  const opening = open(folderOver(files));
  files.set("a", "new");
  const workspace = await opening;
  await workspace.sync(false);
  expect(workspace.text("a")).toBe("new");
});

test("an edit that could not be saved outlasts a reload", async () => {
  const files = new Map([["a", "old"]]);
  const [folder, kept] = [folderOver(files), { drafts: new Map() }];
  const first = await open(folder, kept);
  folder.down = true;
  first.write("a", "new");
  await first.sync(false);
  expect(first.trouble.value).toBe("down");
  folder.down = false;
  await (await open(folder, kept)).sync(false);
  expect(files.get("a")).toBe("new");
});

test("a file that cannot be saved holds up no other", async () => {
  const files = new Map();
  const workspace = await open(folderOver(files));
  for (const path of ["locked", "a"]) workspace.write(path, "new");
  await workspace.sync(false);
  expect([[...files.keys()], workspace.trouble.value]).toEqual([["a"], "down"]);
});

test("however two tabs interleave, every word typed is saved or held in a clash", async () => {
  const step = fc.tuple(fc.nat(1), fc.constantFrom("type", "read", "wait"));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30 }), async (steps) => {
      const files = new Map([["a", ""]]);
      const tabs = [await open(folderOver(files)), await open(folderOver(files))];
      const typed: string[] = [];
      for (const [place, [tab, what]] of steps.entries()) {
        if (what === "read") void tabs[tab].sync(true);
        if (what === "wait") for (let tick = 0; tick <= place % 4; tick++) await Promise.resolve();
        if (what !== "type") continue;
        typed.push(`<${place}>`);
        tabs[tab].write("a", `${tabs[tab].text("a")}<${place}>`);
      }
      for (const tab of tabs) await tab.sync(true);
      const held = [
        files.get("a"),
        ...tabs.flatMap(({ clashes }) => clashes.value.map(({ mine }) => mine)),
      ].join();
      expect(typed.filter((word) => !held.includes(word))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a file keeps its line ends, its mark and any bytes that are not UTF-8", () => {
  const original = "\uFEFFa\r\nb\r\n";
  expect(contentOf("a.rules", new TextEncoder().encode(original))).toBe(original);
  expect(savedLike(`${asEdited(original)}c\n`, original)).toBe(`${original}c\r\n`);
  expect(contentOf("a.rules", Uint8Array.of(0xe9))).toEqual(Uint8Array.of(0xe9));
});

test("a new file takes no name that is there in another letter case", () => {
  expect(freePath(new Map([["Spells.rules", ""]]), "spells.rules")).toBe("spells-2.rules");
});

test("the words that differ, between those around them, give back both texts", () => {
  const text = fc.array(fc.constantFrom(" a", " b"), { maxLength: 3 }).map((all) => all.join(""));
  fc.assert(
    fc.property(text, text, (old, now) => {
      const { lead, gone, come, trail } = rewordingOf(old, now);
      expect([lead + gone + trail, lead + come + trail]).toEqual([old, now]);
    }),
    { seed: 1 },
  );
});

test.each(["épées.csv", "剣.csv"])(
  "a zip gives %s its name, also as a Mac makes it",
  async (name) => {
    const zipWith = (spelt: string) =>
      zipSync({ "a.rules": new Uint8Array(), [spelt]: new Uint8Array() });
    // The same bytes, with the flag that says that a name is UTF-8 taken off.
    const unmarked = Buffer.from(zipWith(name.normalize("NFD")));
    unmarked[unmarked.lastIndexOf("PK\x01\x02") + 9] = 0;
    for (const zip of [zipWith(name), unmarked]) {
      const { files } = await workspaceFrom([new File([new Uint8Array(zip)], "game.zip")]);
      expect([...files.keys()]).toEqual(["a.rules", name]);
    }
  },
);

test.each([
  [["dist/a.rules", "dist/dist/b.rules"], ["a.rules"]],
  [["game/a.rules", "dist/b.rules"], ["a.rules"]],
])("a zip of %j opens as %j", async (paths, expected) => {
  const zip = zipSync(Object.fromEntries(paths.map((path) => [path, new Uint8Array()])));
  const { files } = await workspaceFrom([new File([new Uint8Array(zip)], "game.zip")]);
  expect([...files.keys()]).toEqual(expected);
});
