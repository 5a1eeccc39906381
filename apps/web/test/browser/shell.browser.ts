/** Start, the reference and the way between screens. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  editor,
  expectAccessible,
  openScreen,
  PHONE,
  pick,
  retype,
  saved,
  scratch,
  serve,
  site,
  visit,
} from "./support.ts";

const TOOLS = {
  "game.rules": 'kind Tool\n  weight: number\ntable Tool from "tools.csv"\n',
  "tools.csv": "name,weight\nSaw,2\nAwl,1\nAnvil,90\nAdze,4\n",
};

function isInView(locator: Locator): Promise<boolean> {
  return locator.evaluate((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test("a double click starts one game, and what is added to it leaves its main file the main one", async () => {
  const page = await visit();
  await button(page, /^Start a new game/).dblclick();
  const main = await editor(page).innerText();
  await button(page, "File").dblclick({ delay: 40 });
  const title = page.getByLabel("Title");
  await page.keyboard.type("  ");
  expect(await title.inputValue()).toBe("  ");
  await page.keyboard.press("Enter");
  await title.fill("Armies");
  await page.keyboard.press("Enter");
  await expect.poll(() => editor(page).innerText()).toMatch(/^# Armies/);
  await openScreen(page, "Reference");
  await openScreen(page, "Rules");
  expect(await editor(page).innerText()).toMatch(/^# Armies/);
  await saved(page);

  await page.goto(site.url);
  await page.reload();
  await page.locator(".works a").click();
  expect((await editor(page).innerText()).slice(0, 80)).toBe(main.slice(0, 80));
});

test("on a phone: Start's error is in view, and the reference is searched, filtered and house-ruled", async () => {
  const page = await visit(site.url, PHONE);
  await pick(button(page, /^Open a zip/), join(scratch({ "cut.zip": "PK" }), "cut.zip"));
  await page.getByRole("alert").waitFor();
  await page.evaluate("scrollTo(0, 0)");
  expect(await isInView(page.getByRole("alert"))).toBe(true);

  await pick(button(page, /^Open a folder/), scratch(TOOLS));
  await openScreen(page, "Reference");
  await button(page, "Filter columns of Tool table").click();
  await page.getByLabel("Filter by weight").fill(">2");
  expect(await page.locator(".grid tbody a").allInnerTexts()).toEqual(["Adze", "Anvil"]);
  await expectAccessible(page);

  await page.getByLabel("Find anything").fill("saw");
  await page.getByRole("list", { name: "Entries" }).getByRole("link").click();
  await button(page, "House-rule this").dblclick();
  await page.getByText("No errors").waitFor({ state: "attached" });
  expect((await editor(page).innerText()).match(/change Tool: Saw/g)).toHaveLength(1);
});

test("a blank line is not sent to the table, and an address that leads nowhere says so aloud", async () => {
  const page = await visit((await serve(scratch(TOOLS))).url);
  await openScreen(page, "Table");
  const line = page.getByLabel("Or say what happens");
  await line.fill("  ");
  expect(await line.evaluate((input) => input.form.checkValidity())).toBe(false);

  await page.goto(`${site.url}#/gone/rules`);
  await page.getByRole("alert").getByText("Work is kept in the browser that made it.").waitFor();
});

test("served: a file that clashes again and again loses no version", async () => {
  const folder = scratch({ "game.rules": "# Start" });
  const file = join(folder, "game.rules");
  const read = (ending = "") => readFileSync(file + ending, "utf8");
  const page = await visit((await serve(folder)).url);

  for (const [round, choice] of [
    "Keep both",
    "Keep mine",
    "Keep both",
    "Take the version on disk",
  ].entries()) {
    await expect.poll(() => editor(page).innerText()).toBe(read());
    // Another program saves while this edit is on its way.
    await page.route(
      ({ href }) => href.endsWith("/folder/"),
      (route) => {
        writeFileSync(file, `# Theirs ${round}`);
        return route.continue();
      },
      { times: 1 },
    );
    await retype(page, `# Mine ${round}`);
    await button(page, choice).click();
    await saved(page);
    expect(read()).toBe(`# ${choice === "Keep mine" ? "Mine" : "Theirs"} ${round}`);
  }
  expect([read(".mine.txt"), read(".mine-2.txt")]).toEqual(["# Mine 0", "# Mine 2"]);
});
