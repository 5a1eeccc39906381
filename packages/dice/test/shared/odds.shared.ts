import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { averageOf, distributionOf, parseDice } from "../../src/index.ts";

const { vectors } = JSON.parse(
  readFileSync(`${process.env.HOUSERULE_SHARED}/data/odds-vectors.json`, "utf8"),
);

const text = ({ numerator, denominator }) => `${numerator}/${denominator}`;

test.for(vectors)("odds of $expr", ({ expr, min, max, mean, p }) => {
  const dice = parseDice(expr);
  const odds = distributionOf(dice);
  expect([odds.min, odds.max]).toEqual([min, max ?? Infinity]);
  if (mean !== null) expect([text(odds.mean), text(averageOf(dice))]).toEqual([mean, mean]);
  for (const [total, chance] of Object.entries(p)) {
    expect(text(odds.chance(Number(total)))).toBe(chance);
  }
});
