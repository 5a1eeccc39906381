/** A table that follows the book gets what the engine does. */
import { expect, test } from "vitest";
import { composeBook, csvOf, markdownOf } from "../src/index.ts";
import { gameOf, layered } from "./support/games.ts";

const BASE = `unit minute, minutes = 10 rounds
kind Stat
Stat: Might
Stat: Wit
Stat: Luck
sheet Hero
  level: number = 2
  grit: number = level + 3
  armed: yes or no = yes
  lucky: yes or no = no
  guard = 10
  action suffer(amount: number)
    decrease grit by amount
`;

const textOf = (game) =>
  markdownOf(composeBook(game, { procedures: true }))
    .map(({ text }) => text.replace(/<a id.*?<\/a>|\]\(.*?\)|[[*]/g, ""))
    .join("\n");

test.each([
  [
    "action ward(): number\n  if armed\n    result 0\n  result 1",
    "the result is 0; stop here.\n2. The result is 1.",
  ],
  ["before suffer\n  stop", "stop here, and the action is skipped"],
  [
    "action rest\n  if armed\n    if lucky\n      stop\n  else\n    decrease grit by 5",
    "1. If you are armed:\n   - If you are lucky",
  ],
  [
    "when armed or lucky\n  level 1: add 1 to guard\n  when grit > 2\n    level 2: add 5 to guard",
    "you are lucky, and when grit",
  ],
  [
    "for each other in present\n  level 2: add 1 to other's guard",
    "For each other among those present:",
  ],
  [
    "for each stat in all Stat except Luck\n  {stat} score: number = 2\n  add {stat} score to guard",
    "For each stat among Might and Wit, add",
  ],
  ["charm: fraction = 0.5", "charm (0.5 at first)"],
  ["subtract 1 from guard as luck", "only the largest penalty counts"],
  ['require level >= 13 else "You must be wiser."', "level is at least 13"],
])("%j", async (lines, words) => {
  expect(textOf(await gameOf(BASE + lines.replace(/^/gm, "  ")))).toContain(words);
});

test("an encounter's own fields are given", async () => {
  const encounter = `encounter of Hero
  alarm: number = 7
  danger = alarm * 3
  out when grit <= 0
  each round
    increase alarm by danger`;
  expect(textOf(await gameOf(BASE + encounter))).toMatch(/alarm \(7 at first\).*\n.*alarm × 3/);
});

test.each([
  ["change sheet Hero\n  grit: number = as before * 2", "(level + 3) × 2"],
  ["rename Hero's level to tier", "(tier + 3 at first)"],
  ["rename Hero's level to tier", "In place of tier 1"],
  ["rename unit minute to turn", "Each turn"],
])("under %j, it says %s", async (house, words) => {
  const more =
    "  level 1: add 1 to guard\n  level 5 replaces 1: add 3 to guard\n  each minute\n    increase grit by 1";
  expect(textOf(await layered(BASE + more, house))).toContain(words);
});

test("a lookup's file names the unit that its ranges are in", async () => {
  const game = await gameOf(
    "unit foot, feet\nunit yard, yards = 3 feet\nlookup penalty\n  | gap: yards | mod |\n  | 0-2 | 0 |",
  );
  expect(csvOf(game).files.at(-1).text).toContain("gap from (feet),gap to (feet),mod\r\n0,6,0");
});
