/** Every screen in both games, with each number held to the command line's on the exported folder. */
import { describe, expect, test } from "vitest";
import {
  button,
  downloaded,
  editor,
  exported,
  houserule,
  makeAtRandom,
  openScreen,
  scratch,
  serve,
  sheetValues,
  startOver,
  visit,
} from "./support.ts";

const GAMES = [
  {
    title: "Sumyria",
    rules:
      'uses "@houserule/sumyria"\n\nchange Weapon: Axe\n  damage: 2d6\n\nchange sheet Character\n  armour rating = as before + 3\n',
    weapon: "Axe",
    field: "armour rating",
    sides: ["Aldric", "Corwen"],
    pool: "life",
    condition: "Blinded",
    sweep: ["base strength", "70 to 90 by 10"],
  },
  {
    title: "Lotrim",
    rules:
      'uses "@houserule/lotrim"\n\nchange Weapon: Long sword\n  damage: 2d8\n\nchange sheet Character\n  armour class = as before + 3\n',
    weapon: "Long sword",
    field: "armour class",
    sides: ["Korga", "Dame Isolde"],
    pool: "health",
    condition: "Stunned",
    sweep: ["Spear", "1 to 3"],
  },
] as const;

describe.each(GAMES)("$title", ({ title, rules, weapon, field, sides, pool, condition, sweep }) => {
  const [a, b] = sides;

  test("two clicks change a rule, and the odds, changes and examples follow", async () => {
    const page = await visit();
    await startOver(page, title);
    await button(page, "Try this").first().click();
    const pin = page.locator(".pin").first();
    await pin.locator(".was").waitFor();
    await pin.getByText(/good play, not proven best|^Exact/).waitFor({ timeout: 90_000 });
    const folder = await exported(page);
    const duel = ["duel", a, b, "--runs", "10000", "--effort", "2", "--seed", "1"];
    const [now, before] = await Promise.all([
      houserule(folder, ...duel),
      houserule(folder, ...duel, "-r", title.toLowerCase()),
    ]);
    const shown = async (part: string) =>
      Number.parseFloat((await pin.locator(part).textContent()) ?? "") / 100;
    expect(Math.abs(now["a wins"] - before["a wins"])).toBeGreaterThan(0.02);
    expect(Math.abs((await shown("strong")) - now["a wins"])).toBeLessThan(0.02);
    expect(Math.abs((await shown(".was")) - before["a wins"])).toBeLessThan(0.02);
    expect(await page.getByRole("region", { name: "What you changed" }).textContent()).toContain(
      `Weapon: ${weapon} damage`,
    );
    const { changed } = await houserule(folder, "test");
    expect(await page.getByRole("region", { name: "Examples" }).textContent()).toContain(
      `examples, ${changed || "none"} come`,
    );
  });

  test("the reference lists, searches and sorts, and starts a house rule", async () => {
    const page = await visit();
    await startOver(page, title, rules);
    await openScreen(page, "Reference");
    await page.getByRole("link", { name: /^Weapon \d+$/ }).click();
    const table = page.getByRole("region", { name: "Weapon table" });
    const column = async (header: string) => {
      const place = (await table.locator("thead th").allTextContents()).indexOf(header);
      return table.locator(`tbody tr > :nth-child(${place + 1})`).allTextContents();
    };
    await table.waitFor();
    const { entries } = await houserule(await exported(page), "list", "Weapon");
    expect(await table.getByRole("link").allTextContents()).toEqual(
      entries.map(({ name }) => name),
    );
    expect(await column("Damage")).toEqual(entries.map(({ fields }) => fields.damage));

    await button(table, "Name").dblclick();
    expect(await table.getByRole("link").first().textContent()).toBe(entries.at(-1).name);
    await page.getByLabel("Search Weapon").fill("MACE");
    await table.getByRole("link", { name: "Mace", exact: true }).click();
    await button(page, "House-rule this").click();
    await expect
      .poll(() => editor(page).innerText())
      .toMatch(/change Weapon: Mace\n.*\n {2}damage: \dd\d/s);
    await page.getByText("No errors").waitFor();
  });

  test("a character is built step by step, and every number is the command line's", async () => {
    const page = await visit();
    await startOver(page, title, rules);
    await openScreen(page, "Characters");
    await button(page, "Make a character").click();
    await page.getByLabel("Name", { exact: true }).fill("Wren");
    await button(page, "Begin").click();
    for (let step = 1; ; step++) {
      await page
        .getByText(new RegExp(`step ${step}$`))
        .or(page.locator(".sheet"))
        .waitFor();
      if (await page.locator(".sheet").isVisible()) break;
      if (step === 2) await page.reload();
      await page.locator(".option").first().click();
    }
    const shown = await sheetValues(page);
    const folder = await exported(page);
    const { fields } = await houserule(folder, "character", "show", "Wren");
    const numbers = Object.entries(fields).filter(
      ([name, value]) => Number.isInteger(value) && /^-?\d+( of \d+)?$/.test(shown[name] ?? ""),
    );
    expect(numbers.length).toBeGreaterThan(30);
    expect(numbers.map(([name]) => [name, Number.parseInt(shown[name] ?? "", 10)])).toEqual(
      numbers,
    );

    await page.locator(`[data-field="${field}"]`).click();
    const { steps } = await houserule(folder, "eval", `Wren's ${field}`, "--explain");
    await expect.poll(() => page.locator(".step-text").first().textContent()).toBe(steps[0].text);
    await page.getByRole("dialog").getByRole("link", { name: "house.rules:7" }).first().click();
    await expect
      .poll(() => page.locator(".cm-activeLine").textContent())
      .toBe(`  ${field} = as before + 3`);
  });

  test("a fight is played, undone and replayed by the command line", async () => {
    const page = await visit();
    await startOver(page, title, rules);
    await makeAtRandom(page, "Wren");
    await openScreen(page, "Table");
    await button(page, "Remove Wren").waitFor();
    await page.getByLabel("Details").check();
    const say = async (line: string) => {
      await page.getByLabel("Or say what happens").fill(line);
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name: line }).waitFor();
    };
    await say(`fight ${a}, party against ${b}`);
    await say(`give ${condition} to Wren for 3 rounds`);
    await page.getByText(`${condition}, 3 rounds`).waitFor();

    const order = page.getByRole("region", { name: "Order of play" });
    const before = await order.textContent();
    await button(page, "Real dice").click();
    await button(page, "Round").click();
    for (let step = 1; ; step++) {
      const done = page.getByRole("log").getByRole("heading", { name: "rest of the round" });
      await page
        .getByText(new RegExp(`step ${step}$`))
        .or(done)
        .waitFor();
      if (await done.isVisible()) break;
      const two = page.locator(".faces").getByRole("button", { name: "2", exact: true });
      const other = button(page, "Roll it for me").or(page.locator(".option")).first();
      await ((await two.isVisible()) ? two : other).click();
    }
    await page.getByText(`${condition}, 2 rounds`).waitFor();
    await button(page, "Undo").click();
    await expect.poll(() => order.textContent()).toBe(before);

    await button(page, "Roll for me").click();
    await button(page, "To the end").click();
    await page.locator(".victory").waitFor();
    const folder = await exported(page);
    const { fields } = await houserule(folder, "character", "show", "Wren");
    const left = page.locator(`[data-fighter="Wren"] [data-field="${pool}"] .value`);
    expect(await left.textContent()).toBe(`${fields[pool]} of ${fields[`${pool}'s top`]}`);
    expect(await houserule(folder, "journal", "--replay")).toMatchObject({
      replayed: 6,
      different: [],
    });
  });

  test("a ready-made fighter who is asked can have a hint", async () => {
    const page = await visit();
    await startOver(page, title, rules);
    await openScreen(page, "Table");
    await button(page, "Fight").click();
    for (const name of sides) {
      await page.getByRole("button", { name: `${name}: Automatic` }).click();
      await page.getByRole("button", { name: `${name}: Asked` }).waitFor();
    }
    await button(page, "Hint").click();
    await page.getByRole("button", { name: /wins \d+% ±\d+, suggested/ }).waitFor();
  });

  test("each experiment draws a chart of the command line's numbers", async () => {
    const page = await visit();
    // With no choices, a study needs no practice.
    const tactic = title === "Sumyria" ? "tactics" : "tactic";
    await startOver(page, title, `${rules}  ${tactic}: Tactic = Weapons only\n`);
    const folder = await exported(page);
    await openScreen(page, "Lab");
    const open = (name: string) =>
      page.getByRole("navigation", { name: "Experiments" }).getByRole("link", { name }).click();
    const findings = async () => {
      await button(page, "Run").click();
      await page.locator('[aria-busy="false"] .chart').first().waitFor({ timeout: 90_000 });
      return JSON.parse(String(await downloaded(page, button(page, "Download JSON"))));
    };
    const simulated = ["--runs", "1000", "--seed", "1"];

    await open("Dice");
    expect(await houserule(folder, "odds", "4d6kh3")).toMatchObject(await findings());
    expect(await page.locator(".plot rect[fill]").count()).toBe(16);
    expect(String(await downloaded(page, button(page, "Download CSV")))).toMatch(
      /^\ufefftotal,chance/,
    );

    await open("Action");
    await page.getByLabel("Compare with the game as written").uncheck();
    const [action, formula] = await Promise.all(
      ["After the action", "The formula"].map((label) => page.getByLabel(label).inputValue()),
    );
    expect(await houserule(folder, "odds", "--do", action, "--of", formula)).toMatchObject(
      await findings(),
    );

    await open("Ranking");
    await page.getByLabel("Method").selectOption("1000");
    expect(
      await houserule(folder, "balance", a, b, "--rank", "weapon", ...simulated),
    ).toMatchObject(await findings());

    await open("Duel");
    expect(await houserule(folder, "duel", a, b, ...simulated)).toMatchObject(await findings());

    await open("Sweep");
    await page.getByLabel("Vary", { exact: true }).fill(sweep[0]);
    await page.getByLabel("Through", { exact: true }).fill(sweep[1]);
    expect(
      await houserule(folder, "balance", a, b, "--sweep", sweep.join("="), ...simulated),
    ).toMatchObject(await findings());

    await open("Round robin");
    const entrants = (await page.locator(".item-chip").allTextContents()).map((name) =>
      name.trim(),
    );
    expect(
      await houserule(folder, "balance", ...entrants, "--round-robin", ...simulated),
    ).toMatchObject(await findings());

    await page.getByLabel("Method").selectOption("1000000");
    await button(page, "Run").click();
    await expect
      .poll(() => page.getByRole("progressbar").getAttribute("value").then(Number))
      .toBeGreaterThan(0);
    await button(page, "Cancel").click();
    await open("Dice");
    await page.getByRole("heading", { name: "4d6kh3" }).waitFor();
  });
});

test("degrees are laid out as a table, one column each", async () => {
  const page = await visit();
  await button(page, "Browse Lotrim").click();
  await page.getByLabel("Find anything").fill("weapon skill");
  await page.getByRole("link", { name: /^Weapon skill \d+$/ }).click();
  const spear = page
    .getByRole("region", { name: "Weapon skill by degree" })
    .getByRole("row", { name: /^Spear/ });
  await spear.waitFor();
  expect((await spear.getByRole("cell").allTextContents()).slice(2)).toEqual([
    "add accuracy to damage bonus",
    "add twice rank to attack bonus\n(replaces degree 1)",
  ]);
});

test("a long table comes in parts, and its button keeps the focus", async () => {
  const rows = Array.from({ length: 1500 }, (_, at) => `  | Gem ${at} | ${at} |\n`).join("");
  const game = `kind Gem\n  worth: number\n\ntable Gem\n  | name | worth |\n${rows}`;
  const page = await visit((await serve(scratch({ "gems.rules": game }))).url);
  await openScreen(page, "Reference");
  await page.getByRole("link", { name: /^Gem 1,?500$/ }).click();
  const gems = page.getByRole("region", { name: "Gem table" }).getByRole("link");
  await expect.poll(() => gems.count()).toBe(300);

  await button(page, "Show 900 more of 1200").click();
  await expect.poll(() => gems.count()).toBe(1200);
  await button(page, "Show 300 more").click();
  await button(page, "Show fewer").waitFor();
  expect(await gems.count()).toBe(1500);
  await page.keyboard.press("Enter");
  await expect.poll(() => gems.count()).toBe(300);
});
