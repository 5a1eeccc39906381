/** An evening at the table, and the characters who sit at it. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  button,
  expectAccessible,
  houserule,
  openScreen,
  PHONE,
  scratch,
  serve,
  visit,
} from "./support.ts";

const YARD = readFileSync(
  new URL("../../../../packages/project/test/packs/yard.rules", import.meta.url),
  "utf8",
);

/** Kit is quicker than any rat. */
async function open(screen, { lines = [], rules = YARD, device = {} } = {}) {
  const folder = scratch({ "yard.rules": rules });
  await houserule(folder, "character", "new", "Kit", "--like", "Ann");
  for (const line of lines) await houserule(folder, "play", line);
  const page = await visit((await serve(folder)).url, device);
  await openScreen(page, screen);
  const heading = (name) => page.getByRole("heading", { name, exact: true });
  const kit = async () => (await houserule(folder, "character", "show", "Kit")).fields;
  const story = page.getByRole("log");
  const isInView = (locator) =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  return { folder, page, heading, kit, story, isInView };
}

describe.each([
  ["desk", { colorScheme: "light" }],
  ["phone", { colorScheme: "dark", ...PHONE }],
])("at a %s", (_, device) => {
  test("the party fights by pressing on the board, and the rats play themselves", async () => {
    const { folder, page, heading, story, isInView } = await open("Table", { device });
    const round = async (number) => {
      await heading(`Round ${number}`).waitFor();
      await heading("Kit’s turn").waitFor();
      await page.locator('.table-screen[aria-busy="false"]').waitFor();
    };
    await page.getByRole("group", { name: "One side" }).getByText("Kit").first().waitFor();
    await page.getByLabel("Add to the other side").selectOption("Rat");
    await button(page, "Remove Ann").click();
    await page.getByLabel("apart at the start").fill("8");
    await button(page, "Fight").click();
    await round(1);
    expect(await page.locator('[data-fighter="Kit"] .figures').innerText()).toBe("guard 10");
    await button(page, "Hint").click();
    await button(page, /wins .*suggested/).waitFor();
    await expectAccessible(page);

    await page.locator(".tick", { hasText: /^0$/ }).scrollIntoViewIfNeeded();
    const ground = await page.locator(".ground").boundingBox();
    await page
      .locator(".ground")
      .click({ position: { x: ground.width - 9, y: ground.height - 9 } });
    await story.getByText("Kit moves to 3.").waitFor();
    await round(2);

    await button(page, "Act as Kit").click();
    await button(page.getByRole("dialog"), /^Rest/).click();
    await page.getByText("The length is in hours.").waitFor();
    await page.getByLabel("Length").fill("8");
    await button(page, "Go on").click();
    const refusal = page.getByRole("alert");
    expect(await refusal.innerText()).toMatch(/^Nobody can rest in a fight\.\s+yard\.rules:\d+$/);
    await expect.poll(() => isInView(refusal)).toBe(true);
    await button(page, "Cancel").click();

    await page.locator('[data-fighter="Rat"] .pool').click();
    await page.getByLabel("Change it to").fill("1");
    await button(page, "Set").click();
    await page.getByText("1 of 9").last().waitFor();
    await round(2);
    await button(page, "Strike: Rat, at 8").click();
    await expect.poll(() => page.locator(".victory").innerText()).toContain("Kit wins the fight.");
    expect(await isInView(page.locator(".victory"))).toBe(true);
    expect(await page.locator(".fighter.out h3").allInnerTexts()).toEqual(["Rat"]);
    await button(story, /^Explain/)
      .last()
      .click();
    await page.getByRole("dialog").getByText("roll d4").first().waitFor();
    await page.keyboard.press("Escape");
    expect(await story.innerText()).not.toContain("fighting");
    await page.getByLabel("Details").check();
    await story.getByText("fighting no → yes").first().waitFor();
    await expectAccessible(page);
    expect(await houserule(folder, "journal", "--replay")).toMatchObject({ different: [] });
  });
});

test("the keyboard alone takes a turn, and moves on a grid", async () => {
  const rules = YARD.replace("  place: optional number", "  x: number = 0\n  y: number = 0")
    .replace(
      / {2}action move.*?\n\n/s,
      "  action move(across: number, down: number)\n    set x to across\n    set y to down\n\n",
    )
    .replace("hero's place", "hero's x");
  const { page, heading, kit, story } = await open("Table", {
    rules,
    lines: ["fight Kit against Rat, 4 apart"],
  });
  const tabTo = async (target) => {
    await page.locator('.table-screen[aria-busy="false"]').waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(button(page, "Wait"));
  await page.keyboard.press("Enter");
  await story.getByText("Kit waits.").waitFor();
  await heading("Round 2").waitFor();
  await expect.poll(() => page.evaluate("document.activeElement.textContent")).toBe("Kit’s turn");
  await tabTo(page.locator(".ground"));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await heading("Round 3").waitFor();
  expect(await kit()).toMatchObject({ x: 2, y: -1 });

  await button(page, "Arrange").click();
  await button(page, /^Pick up: Rat/).click();
  await page.locator(".ground").press("ArrowDown");
  await page.keyboard.press("Enter");
  await button(page, "Pick up: Rat, at 4, 1").waitFor();
  await heading("Round 3").waitFor();
  await expectAccessible(page);
});

test("real dice are asked for by name, until the rest are left to the table", async () => {
  const { page, heading, story } = await open("Table");
  await button(page, "Real dice").click();
  await button(page, "Fight").click();
  await page.getByText("Kit · step 1").waitFor();
  await page.getByText("For initiative.").waitFor();
  await button(page, "6").click();
  await page.getByText("Rat · step 2").or(page.getByText("Ann · step 2")).waitFor();
  await button(page, "Roll for me").click();
  await heading("Kit’s turn").waitFor();
  await button(page, "Bring in").click();
  await page.getByLabel("Add to who comes").selectOption("Rat");
  await button(page, "Join the fight").click();
  await story.getByText("will act from the next round").waitFor();
});

test("the journal goes back to its start, and a character with a typo is shown with it", async () => {
  const { folder, page, story, isInView } = await open("Table");
  const box = page.getByLabel("Or say what happens");
  await box.fill("note Again");
  await page.locator("form.command").evaluate((form) => {
    for (let times = 0; times < 45; times++) form.requestSubmit();
  });
  await page.locator('.table-screen[aria-busy="false"]').waitFor();
  await button(page, "Earlier").waitFor();
  expect(await isInView(story.getByText("Again").last())).toBe(true);
  await button(page, "Earlier").click();
  await story.getByRole("heading", { name: "New character Kit" }).waitFor();
  await expect.poll(() => story.getByText("Again").count()).toBe(45);

  const file = join(folder, "characters/kit.character");
  writeFileSync(file, readFileSync(file, "utf8").replace("Calm", "Clam"));
  await page.getByText(/Kit takes no part.*Clam/).waitFor();
});

test("a double click in the builder is one answer, and cancelling asks first", async () => {
  const { page, heading } = await open("Characters");
  await button(page, "New character").click();
  await page.getByLabel("Name", { exact: true }).fill("Bo");
  await button(page, "Begin").click();
  await heading("Choose ware").waitFor();
  await button(page, /^Buckler/).hover();
  await page.mouse.down();
  await page.mouse.up();
  await heading("Choose knack").waitFor();
  await button(page, "Swimming").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Cancel").click();
  await button(page, "Keep going").click();
  await button(page, "Singing").click();
  await heading("Choose temper").waitFor();
  expect(await page.locator(".so-far").innerText()).toContain("knack: Singing");
  await button(page, "Cancel").click();
  await button(page, "Throw it away").click();
  await heading("Kit").waitFor();
});

test("a sheet shops with its purse in view, and its entries are picked from lists", async () => {
  const { page, heading, kit } = await open("Characters", { device: PHONE });
  const act = async (name) => {
    await button(page, "Act").click();
    await button(page.getByRole("dialog"), name).click();
  };
  const edit = async (field, change) => {
    await page.locator(`[data-field="${field}"]`).click();
    await change();
    await button(page, "Set").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  await act(/^Purchase/);
  await page.getByText("1 not possible just now").click();
  await page.getByText("Kit cannot pay.").waitFor();
  await button(page, /^Buckler Cash 100 → 70/).click();
  await act(/^Part with/);
  await button(page, /^Buckler Cash 70 → 85/).click();

  await page.getByLabel("Every field").check();
  const rope = "Rope, 50 feet";
  await edit("shield", () => page.getByLabel("Change it to").selectOption(rope));
  await edit("pack", () => page.getByLabel("Add to pack").selectOption(rope));
  await edit("knacks", async () => {
    await page.getByLabel("Add to knacks").selectOption("Singing");
    await page.getByLabel("Rank in Singing").fill("3");
    await expectAccessible(page);
  });
  await edit("health", () => page.getByLabel("Change it to").fill("30"));
  await page.getByText("can go no higher").waitFor();
  expect(await kit()).toMatchObject({
    cash: 85,
    shield: rope,
    pack: [rope],
    knacks: { Singing: 3 },
  });
  await edit("pack", () => button(page, `Remove ${rope}`).click());
  await edit("shield", () => page.getByLabel("Change it to").selectOption("none"));
  expect(await kit()).toMatchObject({ shield: null, pack: [] });

  await act(/^Part with/);
  await page.getByRole("alert").waitFor();
  await page.getByRole("combobox", { name: "Sheets" }).selectOption("Rat");
  await heading("Rat").waitFor();
  await page.getByRole("alert").waitFor({ state: "detached" });
});
