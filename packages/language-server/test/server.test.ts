import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startEditor } from "./support/editor.ts";
import { brawl } from "./support/games.ts";

let editor: Awaited<ReturnType<typeof startEditor>>;
beforeAll(async () => {
  editor = await startEditor();
}, 60_000);
afterAll(async () => expect(await editor.stop()).toBe(0));

const codesIn = (path: string) =>
  expect.poll(() => editor.diagnostics(path)?.map(({ code }) => code), { timeout: 20_000 });

async function opened(path: string, text: string) {
  editor.write({ [path]: text });
  await editor.open(path);
  return path;
}

describe("one file", () => {
  it("reports a slip at its UTF-16 place, and mends it", async () => {
    const path = await opened("slip/règles de base.rules", brawl.replaceAll("\n", "\r\n"));
    await codesIn(path).toEqual([]);
    await editor.type(path, "give Dazed to target for 2 rounds", 'say "🎲🎲 {Épée de Zoé}"');
    await codesIn(path).toEqual(["unknown-name"]);
    const [{ range }] = editor.diagnostics(path);
    expect(editor.textAt(path, range)).toBe("Épée de Zoé");
    const [fix] = await editor.ask("codeAction", path, undefined, {
      range,
      context: { diagnostics: [] },
    });
    expect(editor.applied(path, fix.edit.changes[editor.uriOf(path)])).toContain(
      '"🎲🎲 {Épée de Zoë}"',
    );
  });

  it("completes a name of several words in unsaved text", async () => {
    const path = await opened("complete/game.rules", brawl);
    await editor.type(path, "weapon: Long sword\n", "weapon: Épée d\n");
    const { items } = await editor.ask("completion", path, "weapon: Épée d‸\n");
    expect(editor.applied(path, [items[0].textEdit])).toContain("weapon: Épée de Zoë\n");
    const context = { triggerKind: 2, triggerCharacter: " " };
    expect(await editor.ask("completion", path, "10 + ‸modifier", { context })).toBeNull();
    expect(
      (await editor.ask("completion", path, "target's ‸health", { context })).items,
    ).not.toEqual([]);
  });

  it("shows prose as text, never as markup", async () => {
    const text = "option luck: number = 3\n  > [Click](command:x) <b>now</b>\n";
    const { contents } = await editor.ask("hover", await opened("hover/a.rules", text), "lu‸ck");
    expect(contents.value).toContain("\\[Click\\](command:x) \\<b\\>now");
    expect(contents.value).toContain("luck: 3");
  });

  it("outlines, folds, colours and formats", async () => {
    const path = await opened("shape/a.rules", "# 剣\n\nkind 武器\n    size:number\n");
    expect(await editor.ask("documentSymbol", path)).toMatchObject([
      { name: "剣", children: [{ name: "武器", children: [{ name: "size" }] }] },
    ]);
    expect(await editor.ask("foldingRange", path)).toMatchObject([
      { startLine: 0, endLine: 3 },
      { startLine: 2, endLine: 3 },
    ]);
    const { data } = await editor.ask("semanticTokens/full", path);
    const { tokenTypes } = editor.offered.semanticTokensProvider.legend;
    expect(data.slice(10, 15)).toEqual([0, 5, 2, tokenTypes.indexOf("class"), 1]);
    expect(editor.applied(path, await editor.ask("formatting", path))).toBe(
      "# 剣\n\nkind 武器\n  size: number\n",
    );
    expect(await editor.request("workspace/symbol", { query: "武" })).toMatchObject([
      { name: "武器" },
    ]);
  });

  it("runs an example from its lens, and marks the line that fails until the next edit", async () => {
    const path = await opened("lens/game.rules", brawl);
    const [{ command }] = await editor.ask("codeLens", path);
    const run = () => editor.request("workspace/executeCommand", command);
    expect(await run()).toMatchObject({
      passed: true,
      transcript: expect.arrayContaining(["1d8: 3"]),
    });
    expect((await editor.ask("codeLens", path))[0].command.title).toBe("✓ Passed");

    await editor.type(path, "health is 15", "health is 14");
    expect(await run()).toMatchObject({ passed: false, message: expect.stringContaining("15") });
    await codesIn(path).toEqual(["example-failed"]);
    expect(editor.textAt(path, editor.diagnostics(path)[0].range)).toContain("health is 14");
    await editor.type(path, "damage: dice", "damage: dise");
    await codesIn(path).toEqual(["unknown-name"]);
    expect((await run()).message).toMatch(/cannot run until/);
  });

  it("checks a buffer that has never been saved", async () => {
    await editor.open("untitled:Untitled-1", "f() = nothing here\n");
    await codesIn("untitled:Untitled-1").toEqual(["unknown-name"]);
    editor.write({ "fresh/a.rules": "g() = 1\n" });
    await editor.open("fresh/b.rules", "f() = g()\n");
    await codesIn("fresh/b.rules").toEqual([]);
  });
});

describe("a folder", () => {
  const chapters = (folder: string) => ({
    [`${folder}/kinds.rules`]: "kind Spell\n  cost: number\n",
    [`${folder}/magic/fire.rules`]: "Spell: Flame\n  cost: 1\n",
  });

  it("is one pack, with unsaved text laid over the disk", async () => {
    editor.write(chapters("over"));
    await editor.open("over/kinds.rules");
    await editor.type("over/kinds.rules", "cost", "price");
    await codesIn("over/magic/fire.rules").toEqual(["unknown-name"]);
    await editor.close("over/kinds.rules");
    await codesIn("over/magic/fire.rules").toEqual([]);
  });

  it("is found from a subfolder, and watched", async () => {
    const path = "watched/magic/fire.rules";
    editor.write(chapters("watched"));
    await editor.open(path);
    await codesIn(path).toEqual([]);
    editor.write({ "watched/kinds.rules": "kind Spell\n  price: number = 0\n" });
    await codesIn(path).toEqual(["unknown-name"]);
    editor.write({ "watched/more.rules": "extend kind Spell\n  cost: number\n" });
    await codesIn(path).toEqual([]);
    rmSync(join(editor.root, "watched/more.rules"));
    await codesIn(path).toEqual(["unknown-name"]);
  });

  it("is watched in a spreadsheet that Excel has saved as text", async () => {
    const path = "tabs/game.rules";
    const rules =
      'kind Rope\n  feet: number\ntable Rope from "ropes.txt"\nsheet Hero\n  rope: Rope = Hemp\n';
    editor.write({ [path]: rules, "tabs/ropes.txt": "name\tfeet\nSilk\t50\n" });
    await editor.open(path);
    await codesIn(path).toHaveLength(1);
    editor.write({ "tabs/ropes.txt": "name\tfeet\nHemp\t50\n" });
    await codesIn(path).toEqual([]);
  });

  it("keeps the editor's way to it through a link", async () => {
    editor.write(chapters("real"));
    symlinkSync(join(editor.root, "real"), join(editor.root, "link"), "junction");
    await editor.open("link/magic/fire.rules");
    const [{ uri }] = await editor.ask("definition", "link/magic/fire.rules", "co‸st");
    expect(editor.nameOf(uri)).toBe("link/kinds.rules");
  });

  it("points into a spreadsheet", async () => {
    editor.write({ "sheet/spells.csv": "name,cost\nFlame,1\nFrost,lots\n" });
    await opened("sheet/a.rules", 'kind Spell\n  cost: number\n\ntable Spell from "spells.csv"\n');
    await codesIn("sheet/spells.csv").toEqual(["unreadable-value"]);
    expect(editor.diagnostics("sheet/spells.csv")[0].range.start.line).toBe(2);
    editor.write({ "sheet/spells.csv": "name,cost\nFlame,1\n" });
    await codesIn("sheet/spells.csv").toEqual([]);
  });

  it("is not made of two games that happen to lie together", async () => {
    editor.write({ "two/one.rules": brawl });
    await codesIn(await opened("two/two.rules", brawl)).toEqual([]);
  });

  it("reports a duplicate where a package.json says that it is one pack", async () => {
    editor.write({ "one/package.json": "{}", "one/a.rules": "unit gold\n" });
    await codesIn(await opened("one/b.rules", "unit gold\n")).toEqual(["declared-twice"]);
  });
});

describe("layers", () => {
  const layer = (damage: string) => `uses "./brawl"\n\nchange Weapon: Fists\n  damage: ${damage}\n`;
  const beside = (folder: string) => ({
    [`${folder}/brawl.rules`]: brawl,
    [`${folder}/gritty.rules`]: layer("1d6"),
    [`${folder}/gentle.rules`]: layer("1"),
  });

  it("stand apart beside their base, and follow its unsaved text", async () => {
    editor.write(beside("apart"));
    await editor.open("apart/gritty.rules");
    await editor.open("apart/brawl.rules");
    await codesIn("apart/gritty.rules").toEqual([]);
    await editor.type("apart/brawl.rules", "| Fists ", "| Hands ");
    await codesIn("apart/gritty.rules").toEqual(["target-missing"]);
  });

  it.each([
    ["brawl", "  dam‸age: dice"],
    ["gritty", "dam‸age"],
  ])("are searched and renamed together, open or not, from %s", async (from, marked) => {
    const path = `${from}/${from}.rules`;
    editor.write(beside(from));
    await editor.open(path);
    const all = ["brawl", "gentle", "gritty"].map((name) => `${from}/${name}.rules`);
    const found = await editor.ask("references", path, marked, {
      context: { includeDeclaration: true },
    });
    expect([...new Set(found.map(({ uri }) => editor.nameOf(uri)))].sort()).toEqual(all);

    const { changes } = await editor.ask("rename", path, marked, { newName: "dégâts" });
    expect(Object.keys(changes).map(editor.nameOf).sort()).toEqual(all);
    for (const [uri, edits] of Object.entries(changes))
      expect(editor.applied(uri, edits)).not.toContain("damage");
  });

  it("are renamed together though one is saved as UTF-16", async () => {
    const files = beside("wide");
    const gentle = Buffer.from(`\ufeff${files["wide/gentle.rules"]}`, "utf16le");
    editor.write({ ...files, "wide/gentle.rules": gentle });
    await editor.open("wide/brawl.rules");
    const { changes } = await editor.ask("rename", "wide/brawl.rules", "  dam‸age: dice", {
      newName: "harm",
    });
    expect(Object.keys(changes).map(editor.nameOf)).toContain("wide/gentle.rules");
  });

  it("lead into a bundled game, which can be read but not renamed", async () => {
    const text = 'uses "@houserule/sumyria"\n\nf(x: Character) = 1\n';
    const path = await opened("house/house.rules", text);
    await codesIn(path).toEqual([]);
    const [{ uri, range }] = await editor.ask("definition", path, "Chara‸cter");
    expect(editor.textAt(uri, range)).toBe("Character");
    await expect(editor.ask("prepareRename", path, "Chara‸cter")).rejects.toThrow(
      /@houserule\/sumyria/,
    );

    await editor.open(uri);
    await codesIn(uri).toEqual([]);
    expect((await editor.ask("hover", uri, "\nsheet Chara‸cter")).contents.value).toContain(
      "sheet Character",
    );
    await expect(editor.ask("prepareRename", uri, "\nsheet Chara‸cter")).rejects.toThrow(/belongs/);
  });

  it("keep an old name working for the sheets on a campaign's table", async () => {
    editor.write({ "solo/table.txt": "format 1\n" });
    const path = await opened("solo/game.rules", "kind Mood\n\nMood: Tired\n");
    const { changes } = await editor.ask("rename", path, "Ti‸red", { newName: "Weary" });
    expect(editor.applied(path, changes[editor.uriOf(path)])).toContain(
      "rename Mood: Tired to Weary",
    );
  });

  it("keep an old name working for a campaign's characters, and leave its copies alone", async () => {
    editor.write({ "camp/characters/cy.character": "", "camp/packs/brawl/brawl.rules": brawl });
    const path = await opened("camp/house.rules", 'uses "brawl"\n\nCondition: Tired\n');
    const { changes } = await editor.ask("rename", path, "Ti‸red", { newName: "Weary" });
    expect(editor.applied(path, changes[editor.uriOf(path)])).toMatch(
      /Condition: Weary\n\nrename Condition: Tired to Weary\n$/,
    );
    const copy = "camp/packs/brawl/brawl.rules";
    await editor.open(copy);
    await expect(editor.ask("prepareRename", copy, "Da‸zed")).rejects.toThrow(/belongs/);
  });

  it("find chapters that are all in subfolders of an open folder", async () => {
    editor.write({ "open/core/a.rules": "g() = 1\n" });
    await editor.addFolder("open");
    await codesIn(await opened("open/more/b.rules", "f() = g()\n")).toEqual([]);
  });
});
