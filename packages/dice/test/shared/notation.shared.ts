import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  averageOf,
  DiceError,
  diceWarnings,
  distributionOf,
  parseDice,
  rangeOf,
  ratioToNumber,
  rollDice,
  SeededRoller,
} from "../../src/index.ts";

const rows = parse(readFileSync(`${process.env.HOUSERULE_SHARED}/data/dice-notation.csv`), {
  columns: true,
});

const CAUSES = {
  "2d": /number of sides is missing/,
  "1d0": /at least one side/,
  "1d20+": /Nothing follows the plus/,
  "(2d6+3": /parenthesis is never closed/,
  "1.5d6": /number of dice must be whole/,
  ld6: /letter "l".*digit 1/,
  "1d1!": /explode forever/,
  "1d6rr<=6": /rerolled.*forever/,
  "1d8[fire": /label is never closed/,
};

test.for(rows.filter((row) => row.mean !== ""))("reads $text", ({ text, min, max, mean, note }) => {
  const dice = parseDice(text);
  const range = { min: Number(min), max: max === "unbounded" ? Infinity : Number(max) };
  const odds = distributionOf(dice);
  expect(rangeOf(dice)).toEqual(range);
  expect({ min: odds.min, max: odds.max }).toEqual(range);
  expect(ratioToNumber(averageOf(dice))).toBeCloseTo(Number(mean), 6);
  expect(odds.mean).toEqual(averageOf(dice));
  expect(diceWarnings(dice).length > 0).toBe(note.includes("warning"));
  const roller = new SeededRoller(text);
  for (let roll = 0; roll < 200; roll++) expect(odds.totals).toContain(rollDice(dice, roller));
});

test.for(rows.filter((row) => row.mean === ""))("refuses $text", ({ text }) => {
  expect(() => parseDice(text)).toThrow(DiceError);
  expect(() => parseDice(text)).toThrow(CAUSES[text] ?? "a cause listed in this test");
});
