import { loadPackFrom, memoryFiles } from "@houserule/packs/portable";
import { expect, test } from "vitest";
import { listing } from "../src/editing/index.ts";
import { Build, lookUp, Project } from "../src/index.ts";

const BASE = `kind Tool
  damage: dice

table Tool
  | name  | damage |
  | Stick | 1d4    |
  | Club  | 1d6    |
  | Flail | 1d8    |

sheet Hero
  tool: Tool = Stick
  health: number = 8
  effects from tool
  action rest
    increase health by 1
  action strike
    if health > 4
      say "Hard."
// Tired heroes hit softly.
    else
      say "Soft."
`;

async function linesFor(name, house = "") {
  const files = memoryFiles([
    ["/base/base.rules", BASE],
    ["/house/house.rules", `uses "../base"\n${house}`],
  ]);
  const build = new Build(await loadPackFrom(files, "./house", { from: "/" }));
  expect((await build.compilation()).diagnostics).toEqual([]);
  const [{ lines }] = await lookUp(new Project(build), { name });
  return lines.map(({ text }) => text);
}

test("a line is quoted under those that lead to it, and without its neighbours", async () => {
  expect(await linesFor("strike")).toEqual([
    "sheet Hero",
    "  action strike",
    "    if health > 4",
    '      say "Hard."',
    "    else",
    '      say "Soft."',
  ]);
  expect(await linesFor("Flail", "change Tool: Flail\n  damage: 2d4")).toEqual([
    "table Tool",
    "  | name  | damage |",
    "  | Flail | 1d8    |",
    "change Tool: Flail",
    "  damage: 2d4",
  ]);
});

test("an action is quoted with its rename and its hooks, under any of its names", async () => {
  const house = `rename Hero's rest to nap
Tool: Pillow
  damage: 1
  before strike
    stop
  when health < 4
    after rest
      increase health by 2
change sheet Hero
  new before nap
    say "Yawn."
`;
  expect(await linesFor("nap", house)).toEqual([
    "sheet Hero",
    "  action rest",
    "    increase health by 1",
    "rename Hero's rest to nap",
    "Tool: Pillow",
    "  when health < 4",
    "    after rest",
    "      increase health by 2",
    "change sheet Hero",
    "  new before nap",
    '    say "Yawn."',
  ]);
});

test("a table of sheets has the fields that they give under another name", async () => {
  const text = "sheet Hero\n  health: number = 8\n    also called: hp\n\nHero: Ann\n  hp: 5\n";
  const pack = await loadPackFrom(memoryFiles([["/game.rules", text]]), ".", { from: "/" });
  const { headers } = await listing(new Project(new Build(pack)), { is: "sheet", name: "Hero" });
  expect(headers).toEqual(["name", "health"]);
});

test("a line that is indented by a tab stands under one that has two spaces", async () => {
  const house = 'Tool: Pillow\n  damage: 1\n  when health < 4\n\tafter rest\n\t  say "Ah."\n';
  expect((await linesFor("rest", house)).slice(3)).toEqual([
    "Tool: Pillow",
    "  when health < 4",
    "\tafter rest",
    '\t  say "Ah."',
  ]);
});

async function projectOver(base, house = "", more = []) {
  const files = memoryFiles([
    ["/base/base.rules", base],
    ["/house/house.rules", `uses "../base"\n${house}`],
    ...more,
  ]);
  return new Project(new Build(await loadPackFrom(files, "./house", { from: "/" })));
}

test.each([
  ["loot", ["50 wolves", "2 bats"], "7 rats", ["50 wolves", "2 bats", "7 rats"]],
  ["d100;loot", ["01-50;a", "00;b"], "51-99 | c", ["a", "c", "b"]],
  ["points;rank", ["0-499;a", "1.000-2.999;b"], "500-999 | c", ["a", "c", "b"]],
  ["points;rank", ["5-9;a", "10+;b"], "under 5 | c", ["c", "a", "b"]],
  ["points;rank", ["1, 4;a", "2;b"], "3 | c", ["a", "b", "c"]],
])(
  "a row that is added to a lookup headed %j takes its place",
  async (header, rows, added, all) => {
    const change = `change lookup chart\n  | ${header.replace(";", " | ")} |\n  new | ${added} |`;
    const file = ["/base/chart.csv", [header, ...rows].join("\n")];
    const project = await projectOver('lookup chart from "chart.csv"', change, [file]);
    const listed = await listing(project, { is: "lookup", name: "chart" });
    expect(listed.rows.map(({ cells }) => cells[0].shown)).toEqual(all);
  },
);

test("an option that holds ranks is shown with them", async () => {
  const project = await projectOver(
    "kind Knack\nKnack: Parry\noption gifts: ranks of Knack = Parry 2",
  );
  const [{ fields }] = await lookUp(project, { name: "gifts" });
  expect(fields[0].value).toEqual({ Parry: 2 });
});

test("a unit is found by any of its names, and an encounter's field by its own", async () => {
  const house = `unit copper, cp
encounter of Hero
  alarm: number = 0
  out when health < 1
  each round
    increase alarm by 1`;
  expect(await linesFor("cp", house)).toEqual(["unit copper, cp"]);
  expect(await linesFor("alarm", house)).toEqual(["encounter of Hero", "  alarm: number = 0"]);
});
