/** Files as people really keep them, and changes that come from elsewhere in the middle of something. */
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  button,
  drop,
  editor,
  houserule,
  openScreen,
  retype,
  scratch,
  serve,
  visit,
} from "./support.ts";

const GAME = `sheet Hero
  might: number = 1
  weapon: Weapon = Staff
  health: pool up to 10

  action create
    choose arm from all Weapon
    set weapon to arm

  action attack(target: Hero)
    decrease target's health by roll weapon's damage + might

kind Weapon
  damage: dice
Weapon: Staff
  damage: 1d6
Weapon: Axe
  damage: 1d10

encounter of Hero
  out when health <= 0
  each round
    for each hero in standing
      if standing has hero and count(foes(hero)) > 0
        choose target from foes(hero)
        do hero's attack(target)

Hero: Wren
  might: 2
Hero: Bandit
`;

async function served(files: Record<string, string | Uint8Array>, ...flags: string[]) {
  const folder = scratch(files);
  const server = await serve(folder, "0", ...flags);
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  return { folder, server, read, page: await visit(server.url) };
}

test("the file stays open while an edit makes another the main one", async () => {
  const { page, read } = await served({ "armour.rules": "# Armour\n", "game.rules": GAME });
  await page.getByText("No errors").waitFor();
  await editor(page).press("Control+Home");
  await page.keyboard.type("// a note\n", { delay: 20 });
  await expect.poll(() => read("game.rules")).toBe(`// a note\n${GAME}`);
});

test("a file that is not UTF-8 takes a fix and a new table like any other", async () => {
  const text = `# L'épée à deux mains\n${GAME}`;
  const mistyped = Buffer.from(text.replace("+ might", "+ migth"), "latin1");
  const mending = await served({ "game.rules": mistyped });
  await button(mending.page, 'Change to "might"').click();
  await expect.poll(() => mending.read("game.rules")).toBe(text);
  await editor(mending.page).press("Control+z");
  await expect.poll(() => mending.read("game.rules")).toContain("migth");

  const files = { "game.rules": Buffer.from(text, "latin1") };
  const { page, read } = await served(files, "-r", "game.rules");
  await drop(page, editor(page), { "arms.csv": "name,damage\nMace,1d8\n" });
  await button(page, "Add the table").click();
  await expect.poll(() => read("game.rules")).toContain(`${text}\ntable Weapon from "arms.csv"`);
});

test("a half-made character outlasts a moment in which the rules' file is gone", async () => {
  const { page, folder } = await served({ "game.rules": GAME }, "-r", "game.rules");
  await openScreen(page, "Characters");
  await button(page, "New character").click();
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await button(page, "Begin").click();
  const question = page.getByRole("heading", { name: "Choose arm" });
  await question.waitFor();
  renameSync(join(folder, "game.rules"), join(folder, "game.rules~"));
  await page.getByRole("alert").waitFor();
  // Another visit to the screen waits behind whatever this one has asked of the worker.
  await openScreen(page, "Reference");
  await page.getByRole("alert").waitFor();
  renameSync(join(folder, "game.rules~"), join(folder, "game.rules"));
  await page.getByRole("heading", { name: "Weapon" }).waitFor();
  await openScreen(page, "Characters");
  await question.waitFor();
});

test("a hint goes when play moves on elsewhere", async () => {
  const { page, folder } = await served({ "game.rules": GAME });
  await houserule(folder, "character", "new", "Ada", "--like", "Wren");
  await houserule(folder, "play", "fight Ada vs Bandit, Bandit");
  await openScreen(page, "Table");
  await button(page, "Hint").click();
  await page.locator(".worth").first().waitFor();
  await houserule(folder, "play", "set Ada's health to 1");
  await page.getByText("1 of 10").waitFor();
  await expect.poll(() => page.locator(".worth").count()).toBe(0);
});

test("the gap at the start of a fight follows the rules until one is typed", async () => {
  const rules = (gap: number) => `${GAME}\noption starting gap: number = ${gap}\n`;
  const { page, folder } = await served({ "game.rules": rules(10) });
  await openScreen(page, "Table");
  const gap = page.getByLabel("apart at the start");
  expect(await gap.inputValue()).toBe("10");
  writeFileSync(join(folder, "game.rules"), rules(30));
  await expect.poll(() => gap.inputValue()).toBe("30");
});

test("an error in a pack's own file offers no fix that would edit it", async () => {
  const { page } = await served({
    "house.rules": 'uses "core"\n',
    "packs/core/package.json": '{ "name": "core", "version": "1.0.0" }',
    "packs/core/game.rules": GAME.replace("+ might", "+ migth"),
  });
  await page.getByRole("link", { name: "game.rules:11" }).click();
  await page.locator(".cm-lintRange-error").hover();
  await page.locator(".cm-diagnostic").waitFor();
  expect(await page.locator(".cm-diagnosticAction").count()).toBe(0);
});

test("problems past those that are listed are counted", async () => {
  const heroes = Array.from({ length: 230 }, (_, at) => `Hero: H${at}\n  migt${at}: 2\n`);
  const { page } = await served({ "game.rules": GAME + heroes.join("") });
  await expect.poll(() => page.locator(".verdict").innerText()).toMatch(/^230 errors/);
  await page.getByText("And 30 more.").waitFor();
});

test("the problems are those of `check`, with what only working out each entry shows", async () => {
  const rule = '  require might < 2 else "Too mighty."\n';
  const { page, folder } = await served({ "game.rules": GAME.replace("\n\n", `\n${rule}\n`) });
  const { diagnostics } = await houserule(folder, "check");
  expect(diagnostics).toMatchObject([{ code: "illegal-entry" }]);
  await page.getByText(diagnostics[0].message).waitFor();
  await retype(page, GAME);
  await page.getByRole("list", { name: "Problems" }).waitFor({ state: "detached" });
});

test("a clash shows a line that the file has elsewhere too, and every line on request", async () => {
  const { page, folder } = await served({ "game.rules": GAME });
  await page.getByText("No errors").waitFor();
  await page.route("**/folder/**", (route) => route.abort());
  await editor(page).press("Control+End");
  await page.keyboard.insertText("// note\n".repeat(45));
  writeFileSync(join(folder, "game.rules"), `${GAME}  might: 2\n`);
  await page.unrouteAll();
  const only = (version: string) => page.getByRole("region", { name: `Only in ${version}` });
  expect((await only("the version on disk").innerText()).trim()).toBe("31    might: 2");
  await button(page, "Show 5 more").click();
  await only("your version").getByText("75  // note").waitFor();
});

test("closing the tab asks first while a workspace that was left has unsaved edits", async () => {
  const { page, server } = await served({ "game.rules": GAME });
  await page.getByText("No errors").waitFor();
  await server.stop();
  await retype(page, "# Not saved yet");
  await page.getByRole("link", { name: "back to the start" }).click();
  await page.getByRole("heading", { name: "Your work" }).waitFor();
  const mayClose = 'dispatchEvent(new Event("beforeunload", { cancelable: true }))';
  expect(await page.evaluate(mayClose)).toBe(false);
});

test("a folder that is dropped opens, or is added as a pack, as one that is picked", async () => {
  const { page, server, read } = await served({ "house.rules": "# House rules\n" });
  const game = scratch({
    "package.json": '{ "name": "core", "version": "1.0.0" }',
    "chapters/game.rules": GAME,
  });
  const browser = await page.context().newCDPSession(page);
  async function dropOn(text: string, ...files: string[]): Promise<void> {
    await page.getByText(text).hover();
    const { x, y } = (await page.getByText(text).boundingBox()) ?? { x: 0, y: 0 };
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
  await openScreen(page, "Packs");
  await dropOn("Packs you use", game);
  await page.getByText("Added core").waitFor();
  expect(read("packs/core/chapters/game.rules")).toBe(GAME);

  await page.goto(`${server.url}#/start`);
  await dropOn("Or drop any of these", game, scratch());
  await page.getByText("Drop a folder by itself.").waitFor();
  await dropOn("Or drop any of these", game);
  await page.getByRole("textbox", { name: "Rules text of chapters/game.rules" }).waitFor();
});

test("an empty folder offers to start a game on every screen", async () => {
  const { page } = await served({});
  await openScreen(page, "Table");
  await button(page, "A new game").click();
  await page.getByRole("heading", { name: "Start a fight" }).waitFor();
});

test("setting a field to what it shows leaves its belonging as it is", async () => {
  const coats = "sheet Coat\n  wear: number = 0\nCoat: Old coat\n";
  const rules = GAME.replace("\n\n", "\n  coat: own Coat = Old coat\n\n") + coats;
  const { page, folder, read } = await served({ "game.rules": rules });
  await houserule(folder, "character", "new", "Ada", "--like", "Wren");
  await houserule(folder, "play", "set Ada's coat's wear to 7");
  await openScreen(page, "Characters");
  await page.getByLabel("Every field").check();
  await page.locator('[data-field="coat"]').click();
  await button(page, "Set").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(read("characters/ada.character")).toContain("wear: 7");
});

test("a search of the reference says when it lists only the first entries", async () => {
  const swords = Array.from({ length: 60 }, (_, at) => `Weapon: Sword ${at}\n  damage: 1d8\n`);
  const { page } = await served({ "game.rules": GAME + swords.join("") });
  await openScreen(page, "Reference");
  await page.getByLabel("Find anything").fill("sword");
  await page.getByRole("list", { name: "Entries: the first 50 of 60" }).waitFor();
});

test("in the browser's storage, a character whose file is not UTF-8 is played", async () => {
  const character = Buffer.from("format 1\n\nHero: Zoé la fée\n  like: Wren\n", "latin1");
  const zip = zipSync({ "game.rules": Buffer.from(GAME), "characters/zoe.character": character });
  const { page, server } = await served({});
  await page.goto(`${server.url}#/start`);
  await drop(page, page.locator(".start"), { "game.zip": zip });
  await openScreen(page, "Table");
  await page.getByLabel("Or say what happens").fill("set Zoé la fée's health to 3");
  await button(page, "Do it").click();
  await page.getByText("3 of 10").first().waitFor();
});

test("a line that is typed while the last is being saved is neither cut nor joined to it", async () => {
  const { page, read } = await served({ "game.rules": GAME });
  await openScreen(page, "Table");
  const saving = page.waitForRequest((request) => request.method() === "PATCH");
  await page.route("**/folder/", async (route) => {
    await begun;
    await route.continue();
  });
  const box = page.getByLabel("Or say what happens");
  const begun = saving.then(() => page.keyboard.type("note sec"));
  await box.fill("note first");
  await box.press("Enter");
  await page.getByRole("log").getByText("first").waitFor();
  await page.keyboard.type("ond\n");
  await page.getByRole("log").getByText("second", { exact: true }).waitFor();
  expect(read("journal/entries.jsonl").trim().split("\n")).toHaveLength(2);
});

test("where the browser has no clipboard, a link is there to select, and has no dead button", async () => {
  const { page } = await served({ "game.rules": GAME });
  await page.evaluate("delete Navigator.prototype.clipboard");
  await button(page, "Share").click();
  await expect
    .poll(() => page.getByLabel("Link", { exact: true }).inputValue())
    .toContain("#/share/");
  expect(await button(page, "Copy").count()).toBe(0);
});
