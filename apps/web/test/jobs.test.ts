/** The workers' jobs, on every bundled game. */
import games from "virtual:games";
import { Text } from "@codemirror/state";
import { describe, expect, test } from "vitest";
import * as jobs from "../src/jobs/index.ts";
import { OpenProject } from "../src/jobs/project.ts";
import { suggestedLines } from "../src/screens/rules/editor/suggestions.ts";
import { pack, unpack } from "../src/workspace/share.ts";
import { houseRulesOver } from "../src/workspace/starters.ts";

const projectOf = (text: string) => OpenProject.load(new Map([["house.rules", text]]), ".");
const messages = (project) =>
  jobs.review(project).problems.map(({ message, place }) => `${message} ${place.text}`);

test("a link carries no cell that is ignored", async () => {
  const files = new Map([
    ["game.rules", 'kind Tool\n  weight: number\ntable Tool from "tools.csv"'],
    ["tools.csv", "name,secret,weight\nSaw,cursed,2\n"],
  ]);
  const parcel = await jobs.parcel(await OpenProject.load(files, "."), null);
  expect(new TextDecoder().decode(parcel.files.get("tools.csv"))).toBe(
    "name,,weight\r\nSaw,,2\r\n",
  );
});

describe.each(games)("$title", (game) => {
  const uses = `uses "${game.name}"\n`;

  test("house-ruling everything, and editing nothing, compiles and changes nothing", async () => {
    const plain = await projectOf(uses);
    const blocks = new Set<string>();
    for (const shelf of await jobs.shelves(plain)) {
      const { rows } = await jobs.listing(plain, shelf);
      for (const { name } of rows) {
        const rule = await jobs.houseRule(plain, { is: shelf.is, shelf: shelf.name, name });
        if ("block" in rule) blocks.add(rule.block);
      }
    }
    expect(blocks.size).toBeGreaterThan(30);
    const restated = await projectOf([uses, ...blocks].join("\n\n"));
    expect(messages(restated)).toEqual([]);
    expect(await jobs.changes(restated)).toEqual([]);
  });

  test.runIf(game.over.length === 0)("every rule that its starter suggests compiles", async () => {
    const starter = String((await houseRulesOver(game)).files.get("house.rules"));
    const lines = starter.split("\n");
    const openings = suggestedLines(Text.of(lines));
    const tried = lines
      .map((line, at) =>
        openings.includes(at + 1) || /^\/\/ {3}/.test(line) ? line.slice(3) : line,
      )
      .join("\n");
    expect(messages(await projectOf(tried))).toEqual([]);
  });

  // Nightpost is a race, in which nobody strikes anybody.
  test.skipIf(game.title === "Nightpost")("it suggests a blow that hurts", async () => {
    const project = await projectOf(uses);
    const { sides, blow } = await jobs.cast(project);
    const { now } = await jobs.pinned(project, { pin: { is: "action", ...blow }, thorough: false });
    const { fields } = await jobs.sheet(project, { name: sides[1] });
    expect(now.value).toBeLessThan(Number(fields.find(({ look }) => look === "pool").value));
  });

  test("it suggests a fight, and explains each value on a sheet as it is shown", async () => {
    const project = await projectOf(uses);
    const who = { name: (await jobs.cast(project)).sides[1] };
    const { fields } = await jobs.sheet(project, who);
    for (const { source, shown } of fields.filter(({ fault }) => !fault)) {
      const { steps } = await jobs.why(project, { who, ...source });
      expect(steps.map((step) => step.shown).join(" of ")).toBe(shown);
    }
  });
});

test("a link carries text and bytes, and is refused wherever it is cut", async () => {
  const files = new Map<string, string | Uint8Array>([
    ["é.rules", "# Épée"],
    ["a.csv", Uint8Array.of(0xe9, 0)],
  ]);
  const packed = await pack({ name: "Ours", entry: ".", character: undefined, games: [], files });
  expect(await unpack(packed)).toMatchObject({ name: "Ours (shared)", files });
  for (const mailed of [`${packed}.`, `${packed}).`, packed.replace("~", "%7E")])
    expect(await unpack(mailed)).toEqual(await unpack(packed));
  // The last few letters are a checksum that the text's own fingerprint makes needless.
  for (let length = 0; length < packed.length - 8; length++) {
    await expect(unpack(packed.slice(0, length))).rejects.toThrow("cut short or damaged");
  }
});

test("a column's type is that of most of its cells", async () => {
  const text =
    "Herbs\n\nPlant;Cost;Weight;Heals\nSage;1 500;0,5;1d4\nRue;n/a;2;2\nYew;3;;2d6 + 1\n";
  const dropped = { path: "herbs.csv", bytes: new TextEncoder().encode(text) };
  const { sheets } = await jobs.spreadsheet(await projectOf("# Game"), { ...dropped, entry: "." });
  const [{ columns }] = sheets;
  expect(columns.map(({ field, type }) => `${field}: ${type}`)).toEqual([
    "name: text",
    "cost: optional number",
    "weight: optional fraction",
    "heals: dice",
  ]);
});

test("a sheet of armies is the kind Army", async () => {
  const dropped = { path: "armies.csv", bytes: new TextEncoder().encode("name,size\nHost,900\n") };
  const { sheets } = await jobs.spreadsheet(await projectOf("# Game"), { ...dropped, entry: "." });
  expect(sheets[0].newKind).toBe("Army");
});

test("the book knows the passage that each line makes or changes", async () => {
  const project = await projectOf(
    "# Tools\n\nkind Tool\n  weight: number\n\n## Sharp\n\nTool: Saw\n  weight: 2\n\n# Later\n\ntable Tool\n  | name | weight |\n  | Awl | 1 |\n  | Adze | 3 |\n",
  );
  const { signposts, passages } = await jobs.book(project, { name: "", address: "#" });
  const nameAt = (line: number) =>
    passages.find(({ id }) => id === signposts.findLast((each) => each.line <= line).id).names[0];
  expect([1, 6, 9, 13, 16].map(nameAt)).toEqual(["Tools", "Sharp", "Saw", "Later", "Adze"]);
});

test("the table's box suggests only lines that it takes", async () => {
  const project = await projectOf("# Game");
  const helpFor = (command) => jobs.play(project, { command }).catch(({ help }) => help);
  expect(await helpFor("jornal")).toBe('Did you mean "journal"?');
  expect(await helpFor("cancel")).toBe('Type "help" for the commands.');
});

test.each([
  ["nothing else", false, []],
  ["a sheet on the table", true, [["table.txt", "format 1\n"]]],
  ["a version", true, [["package.json", '{ "name": "tools", "version": "1.0.0" }']]],
] as const)("a rename in rules with %s keeps the old name: %s", async (_, isKept, others) => {
  const text = "sheet Hero\n  might: number = 1\n";
  const project = await OpenProject.load(new Map([["game.rules", text], ...others]), ".");
  const offset = text.indexOf("might");
  const edits = jobs.renaming(project, { path: "game.rules", offset, name: "brawn" });
  expect(edits.some((edit) => edit.text.includes("rename"))).toBe(isKept);
});
