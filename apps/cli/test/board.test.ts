import { expect, test } from "vitest";
import { folderWith } from "./support.ts";

const game = (fields, first, second, cloud) => `sheet Unit
${fields}
  action smoke
    let cloud = new Cloud named "Fog" for 3 rounds
Unit: Ann
${first}
Unit: Bo
${second}
sheet Cloud
${cloud}
  radius: number = 1
encounter of Unit
  out when no
  each round
    for each unit in standing
      say "{unit} waits."
`;

function played(rules) {
  const folder = folderWith({ "game.rules": rules });
  const opening = folder.run("play", "fight Ann against Bo").stdout;
  folder.run("play", "Ann smoke");
  return { opening, who: folder.run("play", "who").stdout };
}

test("fighters and areas are drawn along a line", () => {
  const { opening, who } = played(
    game("  place: number", "  place: 0", "  place: 4", "  place: number = 2"),
  );
  expect(opening).toContain("Bo   ─────────────────●─  4");
  expect(who).toContain("Ann  ─●─────────────────  0");
  expect(who).toContain("Fog  ─────▒▒▒▒▒▒▒▒▒─────  1 to 3");
});

test("and on a grid", () => {
  const xy = (x, y, type = "") => `  x: ${type}${x}\n  y: ${type}${y}`;
  const { who } = played(game(xy(0, 0, "number = "), xy(0, 0), xy(3, 2), xy(1, 1, "number = ")));
  expect(who).toContain("  0  A ▒ · ·\n  1  ▒ ▒ ▒ ·\n  2  · ▒ · B\n");
  expect(who).toMatch(/B +Bo +3, 2/);
});

test("a place is shown in the unit in which it is put", () => {
  const rules = game("  place: feet", "  place: 0", "  place: 4", "  place: feet = 2");
  const folder = folderWith({ "game.rules": `unit inch\nunit foot, feet = 12 inch\n${rules}` });
  folder.run("play", "fight Ann against Bo");
  folder.run("play", "put Bo at 30");
  expect(folder.run("play", "who").stdout).toMatch(/^ *Bo .*● *─* +30$/m);
});
