import { compile } from "@houserule/compiler";
import { Table } from "@houserule/engine";
import { loadPackFrom, memoryFiles, readSpreadsheet } from "@houserule/packs/portable";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Snapshot } from "../src/editing/index.ts";
import {
  importFile,
  likeliestTarget,
  linesFor,
  offersFor,
  replacementBy,
} from "../src/importing/index.ts";

/** Imports a file, and opens the pack as a user would. It must have no error and no warning. */
async function imported(path, content) {
  const result = await importFile({
    path,
    bytes: typeof content === "string" ? strToU8(content) : content,
  });
  const disk = memoryFiles([...result.files].map(([name, text]) => [`/pack/${name}`, text]));
  const compilation = compile(await loadPackFrom(disk, ".", { from: "/pack" }));
  expect(compilation.diagnostics.filter(({ severity }) => severity !== "note")).toEqual([]);
  const show = (...formulas) =>
    formulas.map((formula) =>
      new Table(compilation.game()).run(compilation.formula(`"{${formula}}"`).query),
    );
  const text = [...result.files.values()].filter((each) => typeof each === "string").join("");
  return { ...result, text, show, left: result.toDo.map(({ message }) => message) };
}

const BOOK = `---
title: Marsh
---
A foreword, with {braces} and a [link](#arms).

# Arms

Blades **rust**.

- Oil them
  - daily

### Weapons

| Weapon | Cost | Damage | Weight | Reach | Notes |
|:--|--:|--|--|--|--|
| *Blades* |
| **Knife** | $5 | 1d4 piercing | 1/4 lb. | 1 | see a \\| b // c |
| Sword | $1,200 | 1d8 + 1 slashing | 3 lb. | 2 | =sharp |
| *Others* |
| Net | $1 | — | 2 lb. | special | |

# Luck

**Finds**

| d66 | Find | | d66 | Find |
|-|-|-|-|-|
| 11–26 | Rags | | 51–66 | 1d4 rubies |
| 31–46 | Rope | | | |

## Mood

| 2-5 | 6-8 | 9-12 |
|-|-|-|
| Sour | Wary | Glad |

## Table 2: Witch

| Level | Charms |
|-|-|
| 1st | 2 |
| 2nd | 3 |

## Torn

| d6 | Omen |
|-|-|
| 1-2 | Crows |
| 5-6 | Doves |
`;

test("a rulebook keeps its chapters and prose", async () => {
  const { files, text } = await imported("marsh.md", BOOK);
  expect([...files.keys()]).toEqual(["01-marsh.rules", "02-arms.rules", "03-luck.rules"]);
  expect(text).toContain("> A foreword, with {{braces}} and a link.");
  expect(text).toContain("# Arms\n\n> Blades **rust**.\n\n> - Oil them\n> - daily\n\n### Weapons");
});

test("its tables become kinds and lookups, typed by their cells", async () => {
  const { kinds, lookups, show } = await imported("marsh.md", BOOK);
  expect([kinds, lookups]).toEqual([["Weapon"], ["finds", "mood", "witch"]]);
  expect(
    show("Sword's cost", "Knife's weight", "Sword's damage", "Sword's damage type", "Net's group"),
  ).toEqual(["1200 dollars", "0.25 lb", "1d8+1", "slashing", "Others"]);
  expect(show("Knife's notes", "Sword's notes", "finds(55)", "mood(7)", "witch(2) + 1")).toEqual([
    "see a | b // c",
    "=sharp",
    "1d4 rubies",
    "Wary",
    "4",
  ]);
});

test("what cannot be typed stays as text, and is listed", async () => {
  const { text, left } = await imported("marsh.md", BOOK);
  expect(left).toEqual([
    expect.stringMatching(/"Reach" of Weapon is text, because of "special"/),
    expect.stringMatching(/"Torn" stays as text.*no row for 3 to 4/),
  ]);
  expect(text).toContain("> - **d6:** 5-6; **Omen:** Doves");
});

test("the Homebrewery's layout is dropped, and its tables are read", async () => {
  const brew = `\`\`\`metadata\ntitle: x\n\`\`\`\n<style>p{color:red}</style>\n\n# Witch\n{{note,wide\nShe {{pen,color:red hexes}} you.\n}}\n:\n**Speed** :: 30\n\\page\n{{classTable,frame\n##### The Witch\n| Level | Slots ||\n|      ^| 1st | 2nd |\n|:-:|:-:|\n| 1st | 2 | — |\n| 2nd | 3 | 1 |\n}}\n{{pageNumber 2}}`;
  const { text, show } = await imported("witch.md", brew);
  expect(text).toContain(
    "# Witch\n\n> She hexes you.\n\n> **Speed** 30\n\n##### The Witch\n\nlookup witch",
  );
  expect(text).toMatch(/\| 2nd +\| 3 +\| 1 +\|\n$/);
  expect(show("witch(2)'s [2nd]")).toEqual(["1"]);
});

const run = (text, style = "") => `<w:r>${style}<w:t xml:space="preserve">${text}</w:t></w:r>`;
const part = (root, xml) =>
  strToU8(
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">${xml}</w:${root}>`,
  );
const wordTable = (rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((runs) => `<w:tc><w:p>${runs}</w:p></w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;
const word = (body, notes = "", styles = "", numbering = "") =>
  zipSync({
    "word/document.xml": part("document", `<w:body>${body}</w:body>`),
    "word/footnotes.xml": part("footnotes", notes),
    "word/styles.xml": part("styles", styles),
    "word/numbering.xml": part("numbering", numbering),
  });

test("a Word document's headings, marks and merged cells are read", async () => {
  const cell = (text, merge = "") =>
    `<w:tc><w:tcPr>${merge}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const rows = [
    cell("Herbs", '<w:gridSpan w:val="3"/>'),
    cell("Name") + cell("Home") + cell("Heals"),
    cell("Rue") + cell("bog", '<w:vMerge w:val="restart"/>') + cell("1d4"),
    cell("Sage") + cell("", "<w:vMerge/>") + cell("2"),
  ];
  const body = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run("Lore")}</w:p><w:p>${run("Dry them ")}${run("first", "<w:rPr><w:b/></w:rPr>")}</w:p><w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  const { text, kinds, show } = await imported(
    "lore.docx",
    zipSync({ "word/document.xml": strToU8(xml) }),
  );
  expect(text).toContain("# Lore\n\n> Dry them **first**");
  expect([kinds, show("Sage's home", "Rue's heals")]).toEqual([["Herb"], ["bog", "1d4"]]);
});

test.for([
  [
    "guns.csv",
    "Arms\nId;Name;Mode;Cost (cr);Cost (kg)\n1;Gun;single;1.500;0,5\n2;Gun;burst;2;1",
    "[Gun (single)]'s cost cr",
    "1500",
  ],
  ["beasts.csv", "bog hag,700\nrat king,450", "rat king's [column 2]", "450"],
  ["odd.csv", "name,{\nRue,2", "Rue's [column 2]", "2"],
  ["noted.csv", "Herb,Cost,\nRue,2,\nSage,3,rare\nDill,4,", "Rue's cost", "2"],
  ["weather.csv", "d6,sky\n1-3,sun\n4-6,rain", "weather(5)", "rain"],
])("%s is read where it lies", async ([path, csv, formula, value]) => {
  const { files, show } = await imported(path, csv);
  expect([files.get(path), show(formula)]).toEqual([strToU8(csv), [value]]);
});

test.for([
  ["xp.csv", "name,xp\nRue,1.000\nSage,2.500"],
  ["xp.csv", "name;xp\nRue;1.000\nSage;2.500"],
  ["xp.tsv", "name\txp\nRue\t1.000 gp\nSage\t500 gp"],
  ["xp.md", "# Herbs\n\n| name | xp |\n|-|-|\n| Rue | 1.000 |\n| Sage | 2.500 |"],
])("%s with points that may mark thousands is left as text, and says why", async ([path, text]) => {
  const { show, left } = await imported(path, text);
  expect(show("Rue's xp")).toEqual([expect.stringMatching(/^1\.000/)]);
  expect(left).toEqual([expect.stringContaining("thousands or have decimals")]);
});

test.for([
  ["a.pdf", "not a Markdown"],
  ["a.docx", "cannot be read as a Word document"],
  ["a.md", "holds no text"],
])("%s is refused", ([path, message]) => expect(imported(path, " ")).rejects.toThrow(message));

test.for([
  ["in a quotation", "> |Herb|Cost|\n> |-|-|\n> |Rue|2|rare|\n> |Sage|3|"],
  [
    "in another",
    "<table><tr><td>Herbs<tr><td><table><tr><td>Herb<td>Cost<tr><td>Rue<td rowspan=-1>2<td>rare</table></table>",
  ],
])("a table %s loses no cell", async ([, source]) => {
  const { show } = await imported("a.md", source);
  expect(show("Rue's cost", "Rue's [column 3]")).toEqual(["2", "rare"]);
});

test.for([
  ["<div>".repeat(5000), "500 tags"],
  [`a|b\n-|-\n${"|".repeat(1000)}x\n${"a|b\n".repeat(1000)}`, "500,000 cells"],
])("Markdown past a limit is refused: %#", ([source, message]) =>
  expect(imported("a.md", source)).rejects.toThrow(message),
);

test("no word of a document is lost, whatever marks stand around it", async () => {
  const marks = [
    "\n",
    "\n\n",
    "\n# ",
    "\n> ",
    "\n- ",
    " | ",
    "\n|-|-|\n",
    "**",
    "`",
    "{",
    "}",
    '"',
    " // ",
    "\n<td>",
    "\\",
  ];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...marks), { minLength: 1, maxLength: 26, size: "max" }),
    async (between) => {
      const words = between.map((_, at) => `w${String.fromCharCode(97 + at)}q`);
      const { text } = await imported(
        "a.md",
        between.map((mark, at) => `${mark}${words[at]} `).join(""),
      );
      expect(words.filter((word) => !text.toLowerCase().includes(word))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("any Markdown table gives a pack with no errors", async () => {
  const cell = fc.constantFrom(
    ...'|1|2|1-3|d6|1d8 fire|Axe|axe|name|none|and|"a|{x}|=1|5 gp|**B**|Total|1.500|a: b|[x]|//|number|1st|—|like'.split(
      "|",
    ),
  );
  const table = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 5,
  });
  const printed = ([header, ...rows]) =>
    `## ${rows[0]?.[0]}\n\n${[header, ["-"], ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`;
  const property = fc.asyncProperty(
    fc.array(table, { minLength: 1, maxLength: 3 }),
    async (tables) => {
      await imported("a.md", `Text.\n\n${tables.map(printed).join("\n\n")}`);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("inches do not become feet in a cell that must be quoted", async () => {
  const book = '# Arms\n\n| Name | Reach |\n|--|--|\n| Knife | 5" \\| "near" |\n| Pike | far |';
  expect((await imported("arms.md", book)).show("Knife's reach")).toEqual(["5″ | 'near'"]);
});

test("a numbered list that goes on after a break keeps its numbers", async () => {
  const { text } = await imported("turn.md", "# Turn\n\n1. Move\n\nThen:\n\n2. Strike\n3. Rest");
  expect(text).toContain("> 2. Strike\n\n> 3. Rest");
});

test.each(["```dice``` is a word.", "````\n```\n````"])(
  "a table after %j keeps the cells past its header",
  async (before) => {
    const table = "| d2 | Find |\n|--|--|\n| 1 | Rope | frayed |\n| 2 | Coin | bent |";
    expect((await imported("loot.md", `# Loot\n\n${before}\n\n${table}`)).text).toContain("frayed");
  },
);

/** The rules that a drop proposes, and the game that has them. */
async function dropped(rules, csv) {
  const load = async (text) => {
    const disk = memoryFiles(Object.entries({ "/game.rules": text, "/more.csv": csv }));
    return compile(await loadPackFrom(disk, ".", { from: "/" }));
  };
  const [offer] = offersFor(await load(rules), await readSpreadsheet("more.csv", csv));
  const lines = linesFor("more.csv", offer, likeliestTarget(offer));
  return { lines, game: await load(`${rules}\n${lines}`) };
}

const HERBS = "kind Herb\n  hit points: number\n  cost: number = 0\nrename Herb's cost to price\n";

test("a spreadsheet that is dropped on a kind keeps each column that its table would read", async () => {
  const { lines, game } = await dropped(
    HERBS,
    "Name,HITPOINTS,Cost,Description,Also called,Like\nRue,2,3,Bitter.,herb of grace,\nSage,,4,,,Rue",
  );
  expect(lines).toBe('table Herb from "more.csv"\n  column "Cost" is price');
  expect(game.diagnostics).toEqual([]);
  expect(game.checked.program.entries[0]).toMatchObject({ aliases: ["herb of grace"] });
});

test("a description does not make a spreadsheet fit a kind", async () => {
  const { lines } = await dropped(HERBS, "Name,Description,Pace\nHare,Quick.,9");
  expect(lines).toMatch(/^kind More/);
});

test("stars that multiply are not taken for italics", async () => {
  const book =
    "# Loot\n\n| d2 | Find |\n|-|-|\n| 1 | 3d6*10 gp and level*2 |\n| 2 | *1d4* or 2*x, 3*y |";
  expect((await imported("loot.md", book)).show("loot(1)", "loot(2)")).toEqual([
    "3d6*10 gp and level*2",
    "1d4 or 2*x, 3*y",
  ]);
});

test("words that only look like a tag or a link's address are kept", async () => {
  const book =
    "# Tests\n\nRoll <stat> + <skill bonus><br>if a<b and c>d.[^1] <u>Go</u>\n\n[^1]: Always.";
  expect((await imported("a.md", book)).text).toContain(
    "> Roll <stat> + <skill bonus>\n\n> if a<b and c>d.[^1] Go\n\n> [^1]: Always.",
  );
});

test("a numbered list keeps its numbers past a list inside it", async () => {
  const { text } = await imported("turn.md", "# Turn\n\n1. Move\n   - run\n   - swim\n2. Strike");
  expect(text).toContain("> 1. Move\n\n> - run\n> - swim\n\n> 2. Strike");
});

test("merged cells fill each of their columns, and a header of two rows is one", async () => {
  const rows = [
    "<td rowspan=2 colspan=2>Name<td colspan=2>Range",
    "<td>Short<td>Long",
    "<td colspan=2>Bow<td>20<td>60",
    "<td colspan=2>Dart<td colspan=2>5",
  ];
  const { text, show } = await imported(
    "a.md",
    `# Arms\n\n<table><tr>${rows.join("<tr>")}</table>`,
  );
  expect(text).toContain("kind Arm\n  range short: number\n  range long: number\n\n");
  expect(show("Bow's range long", "Dart's range long")).toEqual(["60", "5"]);
});

test("a number in Word may have a footnote", async () => {
  const mark = '<w:r><w:footnoteReference w:id="1"/></w:r>';
  const table = wordTable([
    [run("Herb"), run("Cost")],
    [run("Rue"), run("2") + mark],
    [run("Sage"), run("3")],
  ]);
  const note = `<w:footnote w:id="1"><w:p>${run("In spring.")}</w:p></w:footnote>`;
  const { text, show } = await imported("lore.docx", word(table, note));
  expect(show("Rue's cost + 1")).toEqual(["3"]);
  expect(text).toContain("> 1. In spring.\n");
});

test("a random table that Word numbers by itself is a lookup", async () => {
  const rows = ["Crow", "Dove", "Owl", "Wren"].map((omen) => ["", run(omen)]);
  const table = wordTable([[run("d4"), run("Omen")], ...rows]);
  expect((await imported("omens.docx", word(table))).show("omens(3)")).toEqual(["Owl"]);
});

test("Word's equations are not dropped in silence", async () => {
  const body = `<w:p>${run("The bonus is ")}<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath></w:p>`;
  expect((await imported("a.docx", word(body))).left).toEqual([
    expect.stringContaining("equation"),
  ]);
});

test("a dropped spreadsheet replaces only the one that it is surely a copy of", async () => {
  const names = ["arms.csv", "arms.tsv", "gear-1.csv", "gear-2.csv"];
  const rules = `kind Item\n${names.map((name) => `table Item from "${name}"\n`).join("")}`;
  const sheets = names.map((name, at) => [`/pack/${name}`, `name\nItem${at}\n`]);
  const disk = memoryFiles([["/pack/game.rules", rules], ...sheets]);
  const snapshot = await Snapshot.load(disk, ".", { from: "/pack" });
  const replaced = (path) => replacementBy(snapshot, { path, rows: [] })?.old;
  expect(["arms (1).tsv", "arms (1).csv", "gear-2.csv"].map(replaced)).toEqual([
    "/pack/arms.tsv",
    "/pack/arms.csv",
    "/pack/gear-2.csv",
  ]);
  expect(["arms.xlsx", "gear-3.csv"].map(replaced)).toEqual([undefined, undefined]);
});

test("a negative power stays raised", async () => {
  const { text } = await imported(
    "odds.md",
    "# Odds\n\nOne in 10<sup>2</sup>, or 10<sup>-2</sup>.\n",
  );
  expect(text).toContain("One in 10², or 10⁻².");
});

const set = (name, value) => `<w:${name} w:val="${value}"/>`;
const paragraph = (properties, runs) => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const style = (id, xml) => `<w:style w:type="paragraph" w:styleId="${id}">${xml}</w:style>`;

test("a style that is based on a heading makes one, unless it gives up its level", async () => {
  const styles = [
    style("Top", `<w:pPr>${set("outlineLvl", 0)}</w:pPr>`),
    style("Chapter", set("basedOn", "Top")),
    style("Motto", `${set("basedOn", "Top")}<w:pPr>${set("outlineLvl", 9)}</w:pPr>`),
    style("Loop", set("basedOn", "Loop")),
  ];
  const body = ["Chapter", "Motto", "Loop"].map((id) => paragraph(set("pStyle", id), run(id)));
  const { text } = await imported("a.docx", word(body.join(""), "", styles.join("")));
  expect(text).toBe("# Chapter\n\n> Motto\n\n> Loop\n");
});

test("Word's hidden text is left out, and that is told", async () => {
  const styles = style("Secret", "<w:rPr><w:vanish/></w:rPr>");
  const body = [
    paragraph("", run("The inn is safe.") + run(" It is not.", "<w:rPr><w:vanish/></w:rPr>")),
    paragraph(
      set("pStyle", "Secret"),
      run("A ghoul. ") + run("Sleep.", `<w:rPr>${set("vanish", 0)}</w:rPr>`),
    ),
  ];
  const { text, left } = await imported("a.docx", word(body.join(""), "", styles));
  expect(text).toBe("# a\n\n> The inn is safe.\n\n> Sleep.\n");
  expect(left).toEqual([expect.stringContaining("hidden text")]);
});

test("a list in Word keeps its numbers where it goes on, restarts or starts late", async () => {
  const design = (id, start) =>
    `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0">${set("start", start)}</w:lvl></w:abstractNum>`;
  const list = (id, of, more = "") =>
    `<w:num w:numId="${id}">${set("abstractNumId", of)}${more}</w:num>`;
  const restart = `<w:lvlOverride w:ilvl="0">${set("startOverride", 1)}</w:lvlOverride>`;
  const numbering = design(0, 1) + design(1, 7) + list(1, 0) + list(2, 0, restart) + list(3, 1);
  const item = (id, text) =>
    paragraph(`<w:numPr>${set("ilvl", 0)}${set("numId", id)}</w:numPr>`, run(text));
  const body = [
    item(1, "Aim"),
    item(1, "Roll"),
    paragraph("", run("Then:")),
    item(1, "Hurt"),
    item(2, "Rest"),
    item(2, "Eat"),
    item(3, "Die"),
  ];
  const { text } = await imported("a.docx", word(body.join(""), "", "", numbering));
  expect(text.match(/\d\. \w+/g).join(" ")).toBe("1. Aim 2. Roll 3. Hurt 1. Rest 2. Eat 7. Die");
});

test("a row in Word that skips its first cell, or is indented, stays under its headers", async () => {
  const cell = (text, span = 1) =>
    `<w:tc><w:tcPr>${set("gridSpan", span)}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const row = (skip, ...cells) =>
    `<w:tr><w:trPr>${set("gridBefore", skip)}</w:trPr>${cells.join("")}</w:tr>`;
  const rows = [
    row(0, cell("Home", 2), cell("Name"), cell("Cost")),
    row(2, cell("Rue"), cell("2")),
    row(1, cell("bog"), cell("Sage"), cell("3")),
  ];
  const { show } = await imported("herbs.docx", word(`<w:tbl>${rows.join("")}</w:tbl>`));
  expect(show("Rue's cost", "Sage's cost", "Sage's home")).toEqual(["2", "3", "bog"]);
});

test("outside the Homebrewery, a cell that ends in ^ is a cell of its own", async () => {
  const { show } = await imported("a.md", "|Herb|Use|\n|-|-|\n|Rue|tea|\n|Sage|m^2^|\n|Dill|^|");
  expect(show("Rue's use", "Dill's use")).toEqual(["tea", "m^2^"]);
});

test("a footnote's mark is no part of a name", async () => {
  const rows = ["Rue†", "Sage<sup>1</sup>", "Dill[^a]", "Mint\\*", "Moss m²"].map(
    (name) => `| ${name} | 2 |`,
  );
  const { show } = await imported("a.md", ["| Herb | Cost |", "|-|-|", ...rows].join("\n"));
  expect(show("Rue's footnote", "Sage's footnote", "Dill's footnote", "Mint's footnote")).toEqual([
    "†",
    "¹",
    "[^a]",
    "*",
  ]);
  expect(show("[Moss m²]'s cost")).toEqual(["2"]);
});

test.for([
  ["herbs.csv", "name,Also Called,cost\nRue,Grace,2\nSage,,3"],
  ["herbs.md", "| name | Also Called | cost |\n|-|-|-|\n| Rue | Grace | 2 |\n| Sage | | 3 |"],
])("a column of other names in %s gives other names", async ([path, text]) => {
  expect((await imported(path, text)).show("Grace's cost")).toEqual(["2"]);
});

test("a mark that is raised by hand in Word adds no digit to a number", async () => {
  const raised = (text, by) => run(text, `<w:rPr>${set("position", by)}</w:rPr>`);
  const rows = [
    [run("Herb"), run("Cost")],
    [run("Rue"), run("4") + raised("1", 8)],
    [run("Sage"), raised("3", 2)],
  ];
  const { show } = await imported("a.docx", word(wordTable(rows)));
  expect(show("Rue's cost + Sage's cost")).toEqual(["7"]);
});

test.for([
  ["herbs.csv", "name,also called,cost\nRue,Weed,2\nSage,Weed,3"],
  ["herbs.md", "| name | also called | cost |\n|-|-|-|\n| Rue | Weed | 2 |\n| Weed | | 3 |"],
])("other names in %s that clash are a field", async ([path, text]) => {
  expect((await imported(path, text)).show("Rue's [also called 2]")).toEqual(["Weed"]);
});
