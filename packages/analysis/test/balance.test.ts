import { describe, expect, test } from "vitest";
import {
  exactDuel,
  onThisThread,
  roundRobinOfSides,
  roundRobinOfVariants,
  study,
} from "../src/index.ts";
import { BRAWL, compiled, matchup } from "./support/games.ts";

const game = compiled(BRAWL).game();
const here = onThisThread(game);
const ask = (kind, vary, method = {}) =>
  study(game, here, matchup(game, "Ann", "Bob"), { kind, vary }, method);
const labels = ({ rows }) => rows.map(({ label }) => label);

/** What the chance is when the designer makes the same change in the text. */
function afterEditing(from, to) {
  const edited = compiled(BRAWL.replace(from, to)).game();
  return exactDuel(edited, matchup(edited, "Ann", "Bob")).aWins;
}

describe("a ranking", () => {
  test("tries every entry, best first", async () => {
    const { rows, subject } = await ask("rank", "weapon");
    expect(subject).toBe("Ann's weapon");
    expect(labels({ rows })).toEqual(["Maul", "Knife", "Bauble", "Stick"]);
    expect(rows[0].odds.aWins).toBeCloseTo(afterEditing("Brawler: Ann", "$&\n  weapon: Maul"), 9);
  });

  test("marks the present entry, the best buys and what breaks a rule", async () => {
    const [maul, knife, bauble, stick] = (await ask("rank", "Weapons")).rows;
    expect(maul.problems).toEqual(["Maul is too heavy."]);
    expect(knife).toMatchObject({
      current: true,
      bestBuy: true,
      price: { amount: 5, label: "5 coins" },
    });
    expect(knife.gainForPrice).toBeCloseTo((knife.odds.aWins - stick.odds.aWins) / 5, 12);
    expect([maul.bestBuy, bauble.bestBuy, stick.bestBuy]).toEqual([undefined, false, true]);
  });

  test("of the other side's field is best first for that side", async () => {
    const ranking = await ask("rank", "bob’s weapon");
    expect(ranking.winner).toBe("bWins");
    expect(labels(ranking)[0]).toBe("Maul");
  });

  test("of ranks tries one more of each", async () => {
    expect(labels(await ask("rank", "knacks"))).toEqual(["Aim", "(as now)"]);
  });
});

describe("a sweep", () => {
  test.each([
    ["brawn=3", "Brawler: Ann", "$&\n  brawn: 3"],
    ["Bob's brawn=-2", "  brawn: 1", "  brawn: -2"],
    ["sure hit=2", "number = 6", "number = 2"],
    ["armoured=yes", "armoured: yes or no = no", "armoured: yes or no = yes"],
    ["Aim=2", "Brawler: Ann", "$&\n  knacks: Aim 2"],
    ["Aim=-2", "Brawler: Ann", "$&\n  knacks: Aim -2"],
    ["vigour=2", "Brawler: Ann", "$&\n  vigour: 2"],
  ])("of %s is the same as editing the rules", async (vary, from, to) => {
    const { rows } = await ask("sweep", vary);
    expect(rows[0].odds.aWins).toBeCloseTo(afterEditing(from, to), 9);
  });

  test.each([
    ["brawn=0..2", ["0", "1", "2"]],
    ["brawn = 4 to 0 by 2", ["4", "2", "0"]],
    ["brawn=−1-1, 7", ["-1", "0", "1", "7"]],
    ["weapon=stick, Maul", ["Stick", "Maul"]],
    ["armoured", ["no", "yes"]],
  ])("reads %s", async (vary, expected) => {
    expect(labels(await ask("sweep", vary, { runs: 1 }))).toEqual(expected);
  });

  test.each([
    ["brawn", "Say which values"],
    ["brawn=1..1000000000", "limit"],
    ["brawn=1..3 by 0", "cannot be 0"],
    ["brawn=lots", "is not"],
    ["edge=1", "worked out"],
    ["vigour=99", "cannot hold 99"],
    ["weapon=Sword", 'no Weapon called "Sword"'],
    ["constructor=1", 'called "constructor"'],
  ])("refuses %s", async (vary, message) => {
    await expect(ask("sweep", vary)).rejects.toThrow(message);
  });
});

describe("a round robin", () => {
  test("fights every pair both ways round", async () => {
    const { entrants } = await roundRobinOfSides(here, matchup(game, "Ann", "Bob", "Cyd"), {});
    expect(entrants.map(({ label }) => label)).toEqual(["Cyd", "Bob", "Ann"]);
    expect(entrants[2].fights[1].aWins).toBeCloseTo(
      exactDuel(game, matchup(game, "Ann", "Bob")).aWins,
      9,
    );
    expect(entrants[2].fights[2]).toBeNull();
    expect(entrants.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1.5, 9);
  });

  test("of entries gives equal ones equal scores", async () => {
    const { entrants } = await roundRobinOfVariants(
      game,
      here,
      matchup(game, "Ann", "Ann"),
      "weapon",
      {},
    );
    expect(entrants[0].label).toBe("Maul");
    expect(entrants[2].score).toBeCloseTo(entrants[3].score, 9);
  });
});

test("fighters that a sweep adds have the value that another sweeps", async () => {
  const armed = compiled(BRAWL.replace("Brawler: Bob", "$&\n  weapon: Stick")).game();
  const crowd = (under, vary) =>
    study(
      under,
      onThisThread(under),
      matchup(under, "Ann", "Bob"),
      { kind: "sweep", vary },
      { exact: true },
    );
  const [both, alone] = [
    await crowd(game, ["Bob=2", "Bob's weapon=Stick"]),
    await crowd(armed, "Bob=2"),
  ];
  expect(both.rows[0].odds.aWins).toBeCloseTo(alone.rows[0].odds.aWins, 9);
});
