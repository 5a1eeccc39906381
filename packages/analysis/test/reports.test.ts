import { distributionOf, parseDice } from "@houserule/dice";
import { percent } from "@houserule/text";
import { describe, expect, test } from "vitest";
import {
  chartAsText,
  chartsAsCsv,
  chartsAsSvg,
  diceOdds,
  oddsAsJson,
  oddsChart,
  oddsOfDice,
  oddsOfShares,
  sideBySide,
} from "../src/index.ts";
import { scoreEstimate } from "../src/statistics.ts";

const oddsOf = (notation) => oddsOfDice(distributionOf(parseDice(notation)));
const chartOf = (notation, settings = {}) =>
  oddsChart(oddsOf(notation), { title: notation, heading: "total", ...settings });
const barsOf = (rows) => ({
  title: "T",
  shape: "bars",
  heading: "name",
  series: ["wins"],
  extras: [],
  rows,
  notes: [],
});

describe("the odds of dice", () => {
  test("are drawn for a terminal", () => {
    expect(chartAsText(chartOf("2d2"), { width: 40 }).join("\n")).toMatchInlineSnapshot(`
      "2d2

      total  chance                  exactly
          2  25.00% ███████▌             1/4
          3  50.00% ███████████████      1/2
          4  25.00% ███████▌             1/4

      Lowest 2, highest 4, mean 3, standard deviation 0.707."
    `);
  });

  test("have at-least and at-most views", () => {
    expect(oddsAsJson(oddsOf("2d2"), "at least")["at least"]).toEqual({
      2: "1",
      3: "3/4",
      4: "1/4",
    });
    expect(chartOf("2d2", { view: "at most" }).rows.map(({ chances }) => chances[0])).toEqual([
      0.25, 0.75, 1,
    ]);
  });

  test("state the depth and what is left over, where they explode", () => {
    expect(oddsAsJson(oddsOf("d6!"))).toMatchObject({
      max: null,
      mean: "21/5",
      depth: expect.any(Number),
      "left over": expect.any(String),
    });
    expect(chartOf("d6!").notes[1]).toMatch(/depth of \d+ explosions; the chance left over is/);
  });

  test("are joined into fewer rows where there are many", () => {
    const { rows } = chartOf("100d6", { mostRows: 30 });
    expect(rows.length).toBeLessThanOrEqual(30);
    expect(rows.reduce((sum, { chances }) => sum + chances[0], 0)).toBeCloseTo(1, 3);
  });
});

test("a chance is never rounded to nothing or to certainty", () => {
  expect([0, 1e-7, 0.5, 1 - 1e-7, 1].map((chance) => percent(chance))).toEqual([
    "0.00%",
    "<0.01%",
    "50.00%",
    ">99.99%",
    "100.00%",
  ]);
});

test("side by side, a renamed row meets its old self, and none is dropped", () => {
  const own = barsOf([
    { label: "Cudgel", aliases: ["Club"], chances: [0.5] },
    { label: "Pike", chances: [0.7] },
  ]);
  const other = barsOf([
    { label: "Club", chances: [0.25] },
    { label: "Whip", chances: [0.1] },
  ]);
  expect(
    sideBySide(own, other, ["new", "old"]).rows.map(({ label, chances, extras }) => [
      label,
      ...chances,
      ...extras,
    ]),
  ).toEqual([
    ["Cudgel", 0.5, 0.25, "+25.00"],
    ["Pike", 0.7, null, null],
    ["Whip", null, 0.1, null],
  ]);
});

test("in CSV, text stays text", () => {
  const rows = ["=SUM(A1)", "@x", "+1 sword", "-3", "1/6", 'Say "when", now'].map((label) => ({
    label,
    chances: [0.5],
  }));
  expect(chartsAsCsv([barsOf(rows)]).split("\r\n")).toEqual([
    "name,wins",
    "'=SUM(A1),0.5",
    "'@x,0.5",
    "'+1 sword,0.5",
    "-3,0.5",
    "'1/6,0.5",
    '"Say ""when"", now",0.5',
    "",
  ]);
});

test.each(["bars", "columns", "line", "grid"])("in SVG %s, text stays text", (shape) => {
  const name = '<script>"&\u0000';
  const svg = chartsAsSvg([
    {
      ...barsOf([{ label: name, chances: [0.5] }]),
      title: name,
      series: [name],
      notes: [name],
      shape,
    },
  ]);
  expect(svg).toContain("&lt;script&gt;&quot;&amp; ");
  expect(svg).not.toMatch(/<script|NaN|undefined|\0/);
});

test("a few scores that all fall at one end are not called certain", () => {
  expect(scoreEstimate([1, 1, 1]).margin).toBeCloseTo(0.632, 3);
  expect(scoreEstimate(Array(300).fill(0)).margin).toBeCloseTo(0.01, 3);
});

test.each([1, 2, 3, 4])("simulated chances add up to 1, with seed %i", (seed) => {
  const odds = diceOdds(parseDice("2d6"), undefined, { runs: 777, seed });
  expect(oddsAsJson(odds, "at most")["at most"][12]).toBe(1);
});

test("ends that are fractions are rounded as the mean is", () => {
  const shares = [1, 2].map((n) => ({
    label: `${n}/3`,
    key: `${n}/3`,
    amount: n / 3,
    weight: 0.5,
  }));
  const { notes } = oddsChart(oddsOfShares(shares), { title: "T", heading: "value" });
  expect(notes[0]).toMatch(/^Lowest 0.333, highest 0.667, mean 0.5,/);
});
