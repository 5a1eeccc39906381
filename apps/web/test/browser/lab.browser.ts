/** The lab on a small game, with each number held to the command line's on the same folder. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import {
  button,
  downloaded,
  editor,
  expectAccessible,
  houserule,
  openScreen,
  PHONE,
  saved,
  scratch,
  serve,
  visit,
} from "./support.ts";

const ARENA = `${readFileSync(
  join(import.meta.dirname, "../../../../packages/project/test/packs/arena.rules"),
  "utf8",
)}
Hero: Wiz
  calling: Mage
Hero: Sir
`;

async function openLab(rules = ARENA, options = {}) {
  const folder = scratch({ "game.rules": rules });
  const page = await visit((await serve(folder)).url, options);
  await openScreen(page, "Lab");
  const contents = page.getByRole("navigation", { name: "Experiments" });
  const open = async (name) => {
    if (options.isMobile) await contents.getByRole("combobox").selectOption({ label: name });
    else await contents.getByRole("link", { name }).click();
    await page.getByRole("heading", { name, level: 1 }).waitFor();
  };
  const done = () => page.locator('.results[aria-busy="false"]').waitFor({ timeout: 120_000 });
  const json = async () =>
    JSON.parse(String(await downloaded(page, button(page, "Download JSON"))));
  const run = async () => {
    await button(page, "Run").click();
    await done();
    return json();
  };
  const enter = async (a, b) => {
    for (const [side, name] of [
      ["one side", a],
      ["the other side", b],
    ]) {
      await page.getByRole("group", { name: side }).getByRole("button").click();
      await page.getByLabel(`Add to ${side}`).selectOption(name);
    }
  };
  return { folder, page, open, done, run, json, enter };
}

test("a duel is guessed at, sharpens to the command line's answer, leads to its rules and is still there", async () => {
  const { folder, page, done, run, json, enter } = await openLab();
  await done();
  await enter("Wiz", "Sir");
  await page.getByLabel("Method").selectOption("1000");
  await page.getByLabel("Practice").selectOption("1");
  await page.getByLabel("Choices").selectOption("best,first");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("As it ends, measure").fill("Wiz's health");
  const said = await page.locator(".results").evaluateHandle((results) => {
    const all = new Set();
    const hear = () => all.add(results.querySelector("[role=status]").textContent);
    new MutationObserver(hear).observe(results, { subtree: true, characterData: true });
    return all;
  });
  const found = await run();
  expect(await said.evaluate((all) => [...all].slice(-2))).toEqual([
    expect.stringContaining("A rough guess"),
    "Done, with seed 7.",
  ]);
  const flags = "--runs 1000 --effort 1 --play best,first --seed 7".split(" ");
  expect(found).toEqual(
    await houserule(folder, "duel", "Wiz", "Sir", "--of", "Wiz's health", ...flags),
  );
  await page.getByRole("heading", { name: "Wiz's health as the fight ends" }).waitFor();
  await expectAccessible(page);

  await page
    .getByRole("region", { name: "What they choose" })
    .getByRole("link", { name: "Frost" })
    .click();
  await page.getByRole("dialog", { name: "Frost" }).waitFor();
  await page.keyboard.press("Escape");
  await openScreen(page, "Lab");
  await page.getByText("Done, with seed 7.").waitFor();
  expect(await json()).toEqual(found);
});

test("a heat map, a target and fights in a row, on a phone in the dark", async () => {
  const { folder, page, open, run, enter } = await openLab(ARENA, {
    ...PHONE,
    colorScheme: "dark",
  });
  await enter("Sir", "Rat");
  await page.getByLabel("Method").selectOption("1000");
  const balance = (...words) => houserule(folder, ...words, "--runs", "1000", "--seed", "1");

  await open("Heat map");
  await expect.poll(() => page.getByLabel("Rows", { exact: true }).inputValue()).toBe("1, 2, 3");
  expect(await run()).toEqual(
    await balance("balance", "Sir", "Rat", "--sweep", "level=1..3", "--sweep", "Rat=1..4"),
  );
  expect(await page.locator(".chart-grid .chance").count()).toBe(12);
  await expectAccessible(page);

  await open("Target");
  await page.getByLabel("Aim for").fill("30");
  const target = await run();
  expect(target).toEqual(
    await balance("balance", "Sir", "Rat", "--sweep", "Rat=1..12", "--target", "30"),
  );
  await page.getByText(`Nearest to 30%: Rat ${target.nearest},`).waitFor();
  await expectAccessible(page);

  await open("In a row");
  expect(await run()).toEqual(await balance("duel", "Sir", "Rat", "--in-a-row"));
  const plot = page.locator(".plot").first();
  const tapped = () => plot.tap().then(() => plot.getAttribute("data-tip"));
  await expect.poll(tapped).toMatch(/^\d+, chance: /);
});

test("a sweep is drawn to scale, runs on behind another screen, and keeps its guess when stopped", async () => {
  const { page, open, run, enter } = await openLab();
  await enter("Sir", "Rat");
  await open("Sweep");
  await page.getByLabel("Suggestions").selectOption("experience");
  await page.getByLabel("Through", { exact: true }).fill("10, 20, 80, 85");
  await run();
  await page.getByText("Varying Sir's experience changed nothing").waitFor();
  const [a, b, c, d] = await page
    .locator(".plot circle")
    .evaluateAll((dots) => dots.map((dot) => dot.cx.baseVal.value));
  expect([(c - b) / (b - a), (d - c) / (b - a)].map((gap) => gap.toFixed(1))).toEqual([
    "6.0",
    "0.5",
  ]);

  await page.getByLabel("Through", { exact: true }).fill("1 to 900");
  await page.getByLabel("Method").selectOption("1000000");
  await button(page, "Run").click();
  await page.getByText("A rough guess").waitFor({ timeout: 90_000 });
  await openScreen(page, "Reference");
  await openScreen(page, "Lab");
  await button(page, "Cancel").click();
  await page.getByText("Stopped early").waitFor();
  expect(await button(page, /^Download [A-Z]/).count()).toBe(0);
});

test("a playtest is the command line's; a finding leads to its line, and a build opens as a character", async () => {
  const broken = "decrease target's health by roll d8 + 1 / (target's health - 1) * 0";
  const rules = ARENA.replace("decrease target's health by roll d8", broken);
  const { folder, page, open, run } = await openLab(rules);
  await open("Playtest");
  await page.getByLabel("Length").selectOption("5");
  const [found, theirs] = await Promise.all([
    run(),
    houserule(folder, "playtest", "--effort", "5", "--seed", "1"),
  ]);
  const faults = theirs.faults.map((fault) => ({ ...fault, command: "" }));
  expect(found).toEqual({ ...theirs, faults });
  const [{ name, file, text }] = found.builds;
  const zipped = unzipSync(await downloaded(page, button(page, "Download Report")));
  expect(Object.keys(zipped)).toEqual(expect.arrayContaining(["index.html", file]));
  await page.getByText("What led to it").click();
  await expectAccessible(page);

  const { line } = found.unused.find((each) => each.name === "Palsy").places[0];
  for (const [at, words] of [
    [faults[0].line, broken],
    [line, "subtract 2 from might"],
  ]) {
    await page
      .getByRole("link", { name: `game.rules:${at}`, exact: true })
      .first()
      .click();
    await expect.poll(() => page.locator(".cm-activeLine").textContent()).toContain(words);
    await page.goBack();
  }
  for (let time = 0; time < 2; time++) {
    await button(page, `Open as a character: ${name}`).click();
    await page.getByRole("heading", { name, level: 1 }).waitFor();
    await openScreen(page, "Lab");
  }
  await saved(page);
  expect(readdirSync(join(folder, "characters"))).toHaveLength(1);
  expect(readFileSync(join(folder, file), "utf8")).toBe(text);
  expect(await page.getByText("have changed since").count()).toBe(0);
});

test("dice are charted while the rules are broken, and a rare total is not called impossible", async () => {
  const { page, open, done } = await openLab(`${ARENA}\nHero: Odd\n  nonesuch: 1`);
  await page.getByRole("link", { name: "Go to the error" }).waitFor();
  await open("Dice");
  await done();
  await page.getByLabel("Dice", { exact: true }).and(page.locator("input")).fill("8d6");
  await page.getByLabel("Chance of").selectOption("at least");
  await page.getByRole("heading", { name: "8d6, at least" }).waitFor();
  await page.locator(".plot rect:has(title)").last().hover();
  await expect
    .poll(() => page.locator(".plot").getAttribute("data-tip"))
    .toBe("48, chance: <0.01%");
  await page.getByText("The numbers").click();
  const chances = await page.locator("td.chance").allTextContents();
  expect([chances[0], chances[1], chances.at(-1)]).toEqual(["100.00%", ">99.99%", "<0.01%"]);

  await openScreen(page, "Rules");
  await editor(page).waitFor();
  await openScreen(page, "Lab");
  await page.getByRole("heading", { name: "8d6, at least" }).waitFor();
});
