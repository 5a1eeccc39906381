/** Files as people bring them: spreadsheets on the editor, a rulebook on the Start screen. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  button,
  drop,
  editor,
  expectAccessible,
  exported,
  houserule,
  openScreen,
  saved,
  scratch,
  serve,
  visit,
} from "./support.ts";

const KIND = "kind Weapon\n  damage: dice\n  price: number = 0\n";
const CSV = "name,damage,price\nClub,1d4,1\nMace,1d6,5\n";

async function open(files, ...flags) {
  const folder = scratch(files);
  const page = await visit((await serve(folder, "0", ...flags)).url);
  await editor(page).waitFor();
  return { folder, page };
}

async function fieldsOf(page, folder, kind) {
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await saved(page);
  const { entries } = await houserule(folder, "list", kind);
  return Object.fromEntries(entries.map(({ name, fields }) => [name, fields]));
}

const OFFICE = "http://schemas.openxmlformats.org";
const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

function workbook(sheets) {
  const each = (write) => Object.entries(sheets).map(write).join("");
  const cellsOf = (line, row) =>
    line
      .split(",")
      .map((text, at) => `<c r="${"ABCDEFGH"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`)
      .join("");
  const rowsOf = (csv) =>
    csv
      .trim()
      .split("\n")
      .map((line, at) => `<row r="${at + 1}">${cellsOf(line, at + 1)}</row>`)
      .join("");
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>`,
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns="${OFFICE}/spreadsheetml/2006/main"><sheets>${each(([name]) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(([name]) => `<Relationship Id="${name}" Type="${OFFICE}/officeDocument/2006/relationships/worksheet" Target="${name}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.entries(sheets).map(([name, csv]) => [
        `xl/${name}.xml`,
        `<worksheet><sheetData>${rowsOf(csv)}</sheetData></worksheet>`,
      ]),
    ),
  });
}

test("a column that is left out is left out, and the sheet that is picked is read", async () => {
  const { folder, page } = await open({ "game.rules": KIND });
  await drop(page, editor(page), {
    "gear.xlsx": workbook({ Weapons: CSV, Relics: "name,damage,price\nOrb,2d6,9" }),
  });
  await page.getByLabel("Sheet", { exact: true }).selectOption("Relics");
  await page.getByLabel("Field for price").selectOption("");
  await expectAccessible(page);
  await button(page, "Add the table").click();
  expect(await fieldsOf(page, folder, "Weapon")).toEqual({ Orb: { damage: "2d6", price: 0 } });
});

test.for([
  ["weapons (1).csv", CSV.replace("1d6", "1d8")],
  ["weapons.xlsx", workbook({ Sheet1: CSV.replace("1d6", "1d8") })],
])("%s is offered as a replacement, with what it changes", async ([name, content]) => {
  const { folder, page } = await open({
    "game.rules": `${KIND}table Weapon from "data/weapons.csv"\n`,
    "data/weapons.csv": CSV,
  });
  await drop(page, editor(page), { [name]: content });
  await page
    .getByRole("region", { name: "What it would change" })
    .getByText("Weapon: Mace")
    .waitFor();
  await button(page, "Replace it").click();
  expect((await fieldsOf(page, folder, "Weapon")).Mace.damage).toBe("1d8");
});

test("a replacement that an edit of the rules has overtaken says so, and can be made again", async () => {
  const rules = `${KIND}table Weapon from "weapons.csv"\n`;
  const { folder, page } = await open({ "game.rules": rules, "weapons.csv": CSV });
  const newer = { "weapons.xlsx": workbook({ Sheet1: CSV.replace("1d6", "1d8") }) };
  await drop(page, editor(page), newer);
  await button(page, "Replace it").waitFor();
  writeFileSync(join(folder, "game.rules"), `// Edited elsewhere\n${rules}`);
  await page.getByText("// Edited elsewhere").waitFor();
  await button(page, "Replace it").click();
  await page.getByText("still read weapons.csv").waitFor();

  await drop(page, editor(page), newer);
  await button(page, "Replace it").click();
  expect((await fieldsOf(page, folder, "Weapon")).Mace.damage).toBe("1d8");
});

test("two files are both taken: one whose line is commented out, and one with numbered columns", async () => {
  const { folder, page } = await open({
    "game.rules": `${KIND}// table Weapon from "weapons.csv"\n`,
    "weapons.csv": CSV,
  });
  const polish = Buffer.from(
    "name;Level 1;Level 2\n\xa3ucznik;1;2\nW\xb3\xf3cznik;3;4\n",
    "latin1",
  );
  await drop(page, editor(page), { "weapons.csv": CSV, "roles.csv": polish });
  await button(page, "Add the table").click();
  await page.getByLabel("Field for Level 2").waitFor();
  await button(page, "Add the table").click();
  expect(Object.keys(await fieldsOf(page, folder, "Weapon"))).toEqual(["Club", "Mace"]);
  expect((await fieldsOf(page, folder, "Role")).Łucznik).toEqual({ "level 1": 1, "level 2": 2 });
});

test("rules that are one file among others export as those rules", async () => {
  const over = (value) => `uses "./base"\nchange option edge = ${value}\n`;
  const files = {
    "base.rules": "option edge: number = 1\n",
    "gritty.rules": over(2),
    "heroic.rules": over(3),
  };
  const { page } = await open(files, "-r", "gritty.rules");
  const folder = await exported(page);
  expect((await houserule(folder, "eval", "edge")).value).toBe(2);
  expect(readFileSync(join(folder, "heroic.rules.txt"), "utf8")).toBe(over(3));
});

test("a link with one character holds no other", async () => {
  const character = (lines) => `format 1\n\nHero: ${lines}\n`;
  const { page } = await open({
    "game.rules": "sheet Hero\n  wit: number = 1\n  ally: optional Hero\n",
    "characters/ann.character": character("Ann\n  wit: 4\n  ally: Bob"),
    "characters/bob.character": character("Bob\n  wit: 7"),
    "characters/cy.character": character("Cy"),
  });
  await openScreen(page, "Characters");
  await button(page, "Share").click();
  await page.getByText("“ally: Bob” is set aside").waitFor();
  const link = page.getByLabel("Link", { exact: true });
  await expect.poll(() => link.inputValue()).toContain("#/share/");
  const theirs = await visit(await link.inputValue());
  await theirs.getByRole("heading", { name: "Ann", level: 1 }).waitFor();
  const folder = await exported(theirs);
  expect((await houserule(folder, "character", "list")).characters.map(({ name }) => name)).toEqual(
    ["Ann"],
  );
  expect((await houserule(folder, "eval", "Ann's wit")).value).toBe(4);
});

const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const wordRow = (line) =>
  `<w:tr>${line
    .split(",")
    .map((text) => `<w:tc>${paragraph(text)}</w:tc>`)
    .join("")}</w:tr>`;

test.for([
  [
    "weapons.md",
    "# Weapons\n\nThey hurt.\n\n| Name | Damage |\n|-|-|\n| Club | 1d4 |\n| Mace | 1d6 |\n",
  ],
  [
    "weapons.docx",
    zipOf({
      "word/document.xml": `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body><w:tbl>${CSV.trim().split("\n").map(wordRow).join("")}</w:tbl></w:body></w:document>`,
    }),
  ],
  ["weapons.csv", CSV],
])("%s, dropped on the Start screen, opens as a game", async ([name, content]) => {
  const page = await visit();
  await drop(page, page.getByRole("main"), { [name]: content });
  await page.getByText("No errors").waitFor({ state: "attached" });
  expect((await houserule(await exported(page), "eval", "Mace's damage")).value).toBe("1d6");
});
