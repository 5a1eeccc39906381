import { expect, test } from "vitest";
import {
  button,
  editor,
  expectAccessible,
  makeAtRandom,
  openScreen,
  PHONE,
  site,
  startOver,
  visit,
} from "./support.ts";

test.each([
  ["Sumyria", "light", "desktop"],
  ["Lotrim", "dark", "desktop"],
  ["Sumyria", "dark", "phone"],
  ["Lotrim", "light", "phone"],
] as const)(
  "%s, %s, on a %s: axe finds nothing, and nothing spills sideways",
  async (game, colorScheme, size) => {
    const page = await visit(site.url, {
      colorScheme,
      reducedMotion: "reduce",
      ...(size === "phone" && PHONE),
    });
    const check = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      await expectAccessible(page);
    };
    await check(".volume");
    await startOver(page, game);
    await button(page, "Try this").first().click();
    await check(".role-keyword");
    if (size === "phone") await button(page, "What it changes").click();
    await check(".findings ins");
    await openScreen(page, "Reference");
    await check(".grid");
    await page.locator(".grid a").first().click();
    await check(".excerpt");
    await page.keyboard.press("Escape");
    await makeAtRandom(page, "Wren");
    await check(".sheet");
    await page.locator(".field-box.pool").first().click();
    await check(".step");
    await page.keyboard.press("Escape");
    await openScreen(page, "Table");
    await check(".item-chip");
    // With rolled dice, Wren may fall before she is asked anything.
    await button(page, "Real dice").click();
    await button(page, "Fight").click();
    await check(".asked");
    await openScreen(page, "Lab");
    await check(".plot svg");
    await button(page, "Share").click();
    await check("dialog input");
  },
);

test("the keyboard alone starts a game, edits it, leaves the editor and explains a number", async () => {
  const page = await visit();
  const tabTo = async (selector: string) => {
    const target = page.locator(selector).first();
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((each) => each === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".ways button");
  await page.keyboard.press("Enter");
  await tabTo(".cm-content");
  await page.keyboard.type("// mine\n");
  expect(await editor(page).innerText()).toMatch(/^\/\/ mine\n/);
  await page.keyboard.press("Escape");
  await tabTo(".notebook .field-line");
  await page.keyboard.press("Enter");
  await page.locator(".step").first().waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate("document.activeElement.className")).toBe("field-line");
});

test("a printed sheet is the sheet alone, dark on white", async () => {
  const page = await visit(site.url, { colorScheme: "dark" });
  await startOver(page, "Sumyria");
  await makeAtRandom(page, "Wren");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).toBe(await page.locator(".sheet").innerText());
  expect(await page.evaluate("getComputedStyle(document.body).color")).toBe("rgb(38, 34, 28)");
});
