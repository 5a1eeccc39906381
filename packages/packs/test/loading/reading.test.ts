import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { decodeText, readSpreadsheet } from "../../src/loading/portable.ts";
import { loadFromMemory } from "./support.ts";

const text = "> Señor’s “épée” — 2×3\r\n";
const windows1252 = { "’": 0x92, "“": 0x93, "”": 0x94, "—": 0x97 };
const inWindows1252 = (each) => Uint8Array.from(each, (c) => windows1252[c] ?? c.charCodeAt(0));

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", inWindows1252(text)],
])("rules saved as %s", async (_, bytes) => {
  const pack = await loadFromMemory({ "game/a.rules": bytes });
  expect(pack.files[0].text).toBe(text);
});

test.each([
  ["windows-1250", "Łuk;Miecz długi;Włócznia"],
  ["windows-1250", "Łuk;Miecz"],
  ["windows-1250", "Meč;Těžký luk;Nůž"],
  ["windows-1251", "Лук;Меч;Кинжал"],
  ["windows-1251", "Спис;Ніж;Довгий меч"],
  ["windows-1252", "Épée;Dague;Arc à poulies"],
  ["windows-1252", "Flèche;Rapière;Arbalète"],
  ["windows-1252", "Zweihänder;Großaxt"],
  ["windows-1252", "Club;Épée"],
  ["windows-1252", "£5;£12;¼ lb;1½"],
  ["windows-1252", "Café"],
])("a table in %s of %s", async (encoding, names) => {
  const csv = `damage;name${names.replace(/^|;/g, "\r\n1d6;")}`;
  expect(await decodeText(createSinglebyteEncoder(encoding)(csv))).toBe(csv);
});

test("one accent at the end of a long Windows-1252 file is still read rightly", async () => {
  const { rows } = await readSpreadsheet(
    "w.csv",
    inWindows1252(`${"Club,1\n".repeat(40_000)}Épée,2`),
  );
  expect(rows.at(-1)).toEqual(["Épée", "2"]);
});

const rowsOf = async (csv) => (await readSpreadsheet("w.csv", csv)).rows;

test.each([
  [
    "decimal commas",
    "name;weight\nClub;0,5\nMace;1,5",
    [
      ["name", "weight"],
      ["Club", "0,5"],
      ["Mace", "1,5"],
    ],
  ],
  [
    "a title with commas",
    "Arms, new, used\nname;a\nClub;1",
    [["Arms, new, used"], ["name", "a"], ["Club", "1"]],
  ],
  [
    "semicolons in cells",
    "name,a\nClub,1; 2; 3\nMace,4; 5; 6",
    [
      ["name", "a"],
      ["Club", "1; 2; 3"],
      ["Mace", "4; 5; 6"],
    ],
  ],
  [
    "tabs around empty cells",
    "name\ta\tb\r\n\t\t2\rClub\t\t3",
    [
      ["name", "a", "b"],
      ["", "", "2"],
      ["Club", "", "3"],
    ],
  ],
  [
    "blank lines, which keep their numbers",
    "name,a\n\nClub,1",
    [["name", "a"], [""], ["Club", "1"]],
  ],
  [
    "typed spaces and inches",
    'name, a\n12" pole, "1,5"',
    [
      ["name", "a"],
      ['12" pole', "1,5"],
    ],
  ],
  ["a code fence", "```csv\nname\nClub\n```\n", [[""], ["name"], ["Club"]]],
  ["one column", "name\nClub", [["name"], ["Club"]]],
])("a file with %s", async (_, csv, rows) => {
  expect(await rowsOf(csv)).toEqual(rows);
});

test("any table survives being saved with any separator", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab1,;|\t"\n') });
  const table = fc.array(fc.tuple(fc.constant("Club"), cell, cell), { maxLength: 6 });
  const property = fc.asyncProperty(
    table,
    fc.constantFrom(",", ";", "\t"),
    async (body, separator) => {
      const rows = [["name", "a", "b"], ...body];
      const needsQuotes = (each) => each.includes(separator) || /["\n\t]/.test(each);
      const quote = (each) => (needsQuotes(each) ? `"${each.replaceAll('"', '""')}"` : each);
      expect(await rowsOf(rows.map((row) => row.map(quote).join(separator)).join("\r\n"))).toEqual(
        rows,
      );
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test("an unclosed quotation mark is refused with its place", async () => {
  await expect(rowsOf('name,a\nClub,1\nMace,"2\nPike,3')).rejects.toThrow("row 3, column 2");
});

function workbook(sheets, merges = []) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, index) => write(name, index + 1)).join("");
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "[Content_Types].xml":
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/></Types>',
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${relationships}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${relationships}"><sheets>${each((name, n) => `<sheet name="${name}" state="${name === "Old" ? "hidden" : "visible"}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${relationships}/${_ === "Chart" ? "chartsheet" : "worksheet"}" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${relationships}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0&quot; gp&quot;"/><numFmt numFmtId="165" formatCode="&quot;$&quot;0"/></numFmts><fonts><font/></fonts><fills><fill/></fills><borders><border/></borders><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        name === "Chart"
          ? "<chartsheet/>"
          : `<worksheet><sheetData>${sheets[name]}</sheetData><mergeCells>${merges.map((cells) => `<mergeCell ref="${cells}"/>`).join("")}</mergeCells></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

const word = (at, value) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const gear = workbook({
  Empty: "",
  Weapons: `<row r="2">${word("A2", "Club")}<c r="B2"><v>0.30000000000000004</v></c><c r="C2" t="b"><v>1</v></c><c r="D2" s="1"><v>45295</v></c><c r="E2"><f>1+1</f><v>2</v></c><c r="F2" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>`,
  Armour: `<row r="1">${word("A1", "Mail")}</row>`,
});

test("a workbook gives the sheets that hold anything, with cells as they are shown", async () => {
  const { rows, otherSheets } = await readSpreadsheet("gear.xlsx", gear);
  expect(otherSheets.map(({ sheet }) => sheet)).toEqual(["Armour"]);
  expect(rows[1]).toEqual(["Club", "0.3", "yes", "2024-01-04", "2", "#DIV/0!"]);
});

const row = (at, cells) => `<row r="${at}">${cells}</row>`;
const rowsIn = async (cells, merges) =>
  (await readSpreadsheet("w.xlsx", workbook({ Gear: cells }, merges))).rows;

test.each([
  ['[>=100]0" gp";0" sp"', 250, "250 gp"],
  ['[>=100]0" gp";0" sp"', 5, "5 sp"],
  ['0" gp";-0" gp";"free"', 0, "0 gp"],
  ['"Yes";;"No"', 0, "No"],
  ['0.0,"k"', 1500, "1500"],
  ['0"%"', 5, "5%"],
  ["h:mm", 0.0625, "1:30"],
  ["[h]:mm", 1.5, "36:00"],
])("with the format %s, %d is %s", async (pattern, value, text) => {
  const parts = unzipSync(workbook({ Gear: row(1, `<c r="A1" s="4"><v>${value}</v></c>`) }));
  const code = pattern.replaceAll('"', "&quot;").replace(">", "&gt;");
  const styles = strFromU8(parts["xl/styles.xml"]).replace("&quot;$&quot;0", code);
  const bytes = zipSync({ ...parts, "xl/styles.xml": strToU8(styles) });
  expect((await readSpreadsheet("w.xlsx", bytes)).rows).toEqual([[text]]);
});

test("a number keeps the percent sign or unit of its format, and all its digits", async () => {
  const cells =
    '<c r="A1" s="2"><v>0.125</v></c><c r="B1" s="3"><v>1500.5</v></c><c r="C1" s="4"><v>2.5</v></c>';
  expect(await rowsIn(row(1, cells))).toEqual([["12.5%", "1500.5 gp", "2.5"]]);
});

test("a formula with no saved value differs from one that came to nothing", async () => {
  const cells = `<c r="A1"><f>1+1</f></c><c r="B1" t="str"><f>""</f><v></v></c>${word("C1", "x")}`;
  expect(await rowsIn(row(1, cells))).toEqual([["#UNSAVED!", "", "x"]]);
});

test("merged cells each have the value, but a title stays one cell", async () => {
  const cells = [
    row(1, word("A1", "Arms")),
    row(2, word("A2", "Club") + word("B2", "simple") + word("C2", "1")),
    row(3, word("A3", "Mace") + word("C3", "2")),
    row(4, word("A4", "Net") + word("B4", "-")),
  ];
  expect((await rowsIn(cells.join(""), ["A1:C1", "B2:B3", "B4:C4"])).map(String)).toEqual([
    "Arms,,",
    "Club,simple,1",
    "Mace,simple,2",
    "Net,-,-",
  ]);
});

test("a header of two rows is one, and its second row is no entry", async () => {
  const cells = [
    row(1, word("A1", "Name") + word("B1", "Range") + word("D1", "Cost")),
    row(2, word("B2", "Short") + word("C2", "Long")),
    row(3, word("A3", "Bow") + word("B3", "20") + word("C3", "60") + word("D3", "5")),
  ];
  expect((await rowsIn(cells.join(""), ["A1:A2", "B1:C1"])).map(String)).toEqual([
    ",,,",
    "Name,Short,Long,Cost",
    "Bow,20,60,5",
  ]);
});

test("charts are skipped, and hidden sheets come last", async () => {
  const bytes = workbook({ Chart: "", Old: row(1, word("A1", "a")), New: row(1, word("A1", "b")) });
  const { sheet, otherSheets } = await readSpreadsheet("w.xlsx", bytes);
  expect([sheet, otherSheets]).toMatchObject(["New", [{ sheet: "Old", isHidden: true }]]);
});

test("a stray cell in the far corner is refused at once", async () => {
  await expect(rowsIn(row(1048576, word("XFD1048576", "x")))).rejects.toThrow("XFD1048576");
});

test("a sheet too large to read is refused unread", () =>
  expect(rowsIn(" ".repeat(11 * 2 ** 20))).rejects.toThrow("limit of 10 MB"));

test("a damaged workbook gives rows of text, or a refusal", async () => {
  const parts = Object.entries(unzipSync(gear)).map(([path, xml]) => [path, strFromU8(xml)]);
  const damage = fc.constantFrom("", '""', '"-1"', '"99999999"', '"A1:XFD1048576"', "<c>");
  const property = fc.asyncProperty(
    fc.constantFrom(...parts),
    fc.nat(),
    damage,
    async ([path, xml], at, put) => {
      const places = [...xml.matchAll(/"[^"]*"|<\/?\w+>/g)];
      const { 0: old, index } = places[at % places.length];
      const damaged = xml.slice(0, index) + put + xml.slice(index + old.length);
      const bytes = zipSync({ ...unzipSync(gear), [path]: strToU8(damaged) });
      await readSpreadsheet("w.xlsx", bytes).then(
        ({ rows }) => expect(rows.flat().filter((cell) => typeof cell !== "string")).toEqual([]),
        (thrown) => expect(thrown).toMatchObject({ code: "pack-unavailable" }),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("another sheet is named after #", async () => {
  const { spreadsheets } = await loadFromMemory({
    "game/a.rules": 'table A from "gear.xlsx#armour"\ntable A from "gear.xlsx#Armor"',
    "game/gear.xlsx": gear,
  });
  expect(spreadsheets.get("gear.xlsx#armour").rows).toEqual([["Mail"]]);
  expect(spreadsheets.get("gear.xlsx#Armor").problem).toContain('Did you mean "Armour"?');
});

test.each([
  ["gear.xlsx", strToU8("name,a"), "cannot be read as an Excel workbook"],
  ["gear.xls", gear, "not a CSV, TSV or XLSX file"],
  ["gear.csv", gear, "not a CSV, TSV or XLSX file"],
])("%s that is not what it says is refused", async (path, bytes, message) => {
  await expect(readSpreadsheet(path, bytes)).rejects.toThrow(message);
});
