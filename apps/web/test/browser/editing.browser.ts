import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  button,
  editor,
  exported,
  houserule,
  openScreen,
  retype,
  scratch,
  site,
  startOver,
  visit,
} from "./support.ts";

const USES = 'uses "@houserule/sumyria"\n\n';

test("an error shows as it is typed, keeps the last odds in view, and has a fix", async () => {
  const page = await visit();
  await startOver(page, "Sumyria");
  await page.locator(".figure").first().waitFor();
  await retype(page, `${USES}change Weapon: Axe\n  damge: 1d12`);
  await expect.poll(() => page.locator(".cm-lintRange-error").textContent()).toBe("damge");
  await page.locator(".pin .stale .figure").first().waitFor();
  await openScreen(page, "Lab");
  await page.getByRole("link", { name: "Go to the error" }).click();
  await button(page, 'Change to "damage"').click();
  await page.getByText("No errors").waitFor();
  expect(await page.locator(".role-keyword").allTextContents()).toEqual(["uses", "change"]);
});

test("names complete, explain themselves, lead to their definitions and are renamed", async () => {
  const page = await visit();
  await startOver(
    page,
    "Sumyria",
    `${USES}bonus(n: number) = n\n\nchange sheet Character\n  armour rating = bonus(1) + `,
  );
  await page.keyboard.type("refl");
  await page.getByRole("option", { name: /^reflexes/ }).click();
  await expect.poll(() => editor(page).innerText()).toMatch(/\+ reflexes$/);
  await page.locator(".role-name", { hasText: "reflexes" }).hover();
  await expect
    .poll(() => page.locator(".about").first().textContent())
    .toContain("Character's reflexes: number");

  await page.locator(".role-name", { hasText: "bonus" }).click();
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("cover");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("alert").getByText("cover").waitFor();
  await page.getByLabel("New name").fill("edge");
  await page.keyboard.press("Enter");
  await expect.poll(() => editor(page).innerText()).toMatch(/edge\(n: number\).*edge\(1\)/s);

  await page.locator(".role-name", { hasText: "reflexes" }).click();
  await page.keyboard.press("F12");
  await page.getByText("Read only").waitFor();
  await expect
    .poll(() => page.locator(".cm-activeLine").textContent())
    .toContain("{attribute} = max(");
});

test.each([
  [
    "an existing kind",
    "Weapon",
    "Our arms;;;\r\n\r\nName;Skill;Damage;Price\r\nÉpée;Knives;1d7;12\r\nAxe;Axe;1d9;30\r\n",
    "Épée",
    { damage: "1d7", price: 12 },
  ],
  [
    "a new kind",
    "Herb",
    'Plant,Cost (gp),Heals,Notes\nSage,3,1d4,"dry, bitter"\nRue,5,2,\n',
    "Sage",
    { cost: 3, heals: "1d4", notes: "dry, bitter" },
  ],
])("a dropped spreadsheet becomes a table of %s", async (_, kind, text, name, fields) => {
  const page = await visit();
  await startOver(page, "Sumyria", USES);
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [`${kind.toLowerCase()}s.csv`, text],
  );
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await button(page, "Add the table").click();
  await page
    .getByRole("region", { name: "What you changed" })
    .getByText(`${kind}: ${name}`)
    .waitFor();
  const { entries } = await houserule(await exported(page), "list", kind);
  expect(entries.find((entry) => entry.name === name).fields).toMatchObject(fields);
});

const ENDLESS = `sheet Imp
  life: pool up to 3
  action attack(foe: Imp)
    repeat while yes
      increase life by 0

Imp: Ib
Imp: Ob

encounter of Imp
  out when life <= 0
  each round
    for each imp in standing
      do imp's attack(imp)

example never ends
  do Ib's attack(Ob)
`;

test("endless rules are refused, and the page goes on", async () => {
  const page = await visit();
  await button(page, /^Start a new game/).click();
  await page.locator(".figure").first().waitFor();
  await retype(page, ENDLESS);
  await page
    .getByRole("region", { name: "Examples" })
    .getByText("limit of 10 million steps")
    .waitFor();
  await page.getByRole("region", { name: "Odds" }).getByText("limit").waitFor();
  await retype(page, ENDLESS.replace(/repeat while yes\n.*/, "decrease foe's life by 1"));
  await page.getByText("1 passed").waitFor();
});

test("rules text and prose stay text on every screen", async () => {
  const markup = "<img src=x id=injected>";
  const rules = `# ${markup}

kind Thing
  > ${markup} *and* more
  note: text

Thing: constructor
  > ${markup}
  note: ${markup}

sheet Hero
  life: pool up to 3
  thing: Thing = constructor
  action poke(foe: Hero)
    say "${markup}"
    decrease foe's life by 1

Hero: __proto__
Hero: ${markup}

encounter of Hero
  out when life <= 0
  each round
    for each hero in standing
      do hero's poke(first(foes(hero) + hero))
`;
  const page = await visit();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, /^Open a folder/).click(),
  ]);
  await chooser.setFiles(scratch({ "game.rules": rules }));
  for (const screen of ["Rules", "Reference", "Characters", "Table", "Lab"]) {
    await openScreen(page, screen);
    if (screen === "Table")
      for (const name of ["Fight", "To the end"]) await button(page, name).click();
    await page.locator("main").getByText(markup).locator("visible=true").first().waitFor();
    if (screen === "Lab") await page.locator(".plot svg").first().waitFor();
    expect(await page.locator("#injected").count()).toBe(0);
  }
});

test("the first screen needs under 300 kB of script, and what is kept for offline use holds no ts-morph", async () => {
  const page = await visit("about:blank");
  const scripts: Promise<Buffer>[] = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  await page.goto(site.url, { waitUntil: "networkidle" });
  await button(page, "Browse Sumyria").waitFor();
  const size = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThan(300_000);

  const dist = join(import.meta.dirname, "../../dist");
  const all = readFileSync(join(dist, "offline.js"), "utf8").match(/assets\/[^"]+\.js/g) ?? [];
  expect(all.length).toBeGreaterThan(10);
  expect(
    all.filter((path) => readFileSync(join(dist, path), "utf8").includes("createSourceFile")),
  ).toEqual([]);
});
