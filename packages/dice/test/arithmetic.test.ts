import { expect, test } from "vitest";
import {
  addDice,
  constantDice,
  parseDice as d,
  divideDice,
  formatDice,
  fractionDice,
  multiplyDice,
  repeatDice,
  roundDice,
  subtractDice,
} from "../src/index.ts";

test.for([
  ["1d6+3", () => addDice(d("1d6+1"), constantDice(2))],
  ["1d6", () => subtractDice(d("1d6+1"), constantDice(1))],
  ["1d8-1d4+1", () => subtractDice(d("1d8"), d("1d4-1"))],
  ["1d6+1", () => addDice(addDice(d("1d6"), fractionDice(1, 3)), fractionDice(2, 3))],
  ["(2d6+3)*2", () => multiplyDice(constantDice(2), d("2d6+3"))],
  ["1d6*0", () => multiplyDice(d("1d6"), constantDice(0))],
  ["1d6*3/10", () => multiplyDice(d("1d6"), fractionDice(30, 100))],
  ["floor(8d6/2)", () => roundDice(divideDice(d("8d6"), constantDice(2)), "down")],
  ["2d6", () => roundDice(d("2d6"), "up")],
  ["-2", () => roundDice(fractionDice(-5, 2), "nearest")],
  ["3d6", () => repeatDice(d("1d6"), 3)],
  ["3d6+3", () => repeatDice(d("1d6+1"), 3)],
  ["4d6kh3+4d6kh3", () => repeatDice(d("4d6kh3"), 2)],
  ["0", () => repeatDice(d("1d6+1"), -2)],
])("builds %s", ([text, build]) => expect(formatDice(build())).toBe(text));

test("building keeps to the limits", () => {
  expect(() => repeatDice(d("4d6kh3"), 1e12)).toThrow("limit of 100,000 dice");
  expect(() => constantDice(2 ** 53)).toThrow("limit of ±2^53");
  const halve = (dice) => divideDice(dice, constantDice(2));
  expect(() => Array.from({ length: 101 }).reduce(halve, d("1d6"))).toThrow("limit of 100 levels");
});

test("only bare dice and a whole number have a plain pool", () => {
  for (const text of ["8d6", "8d6+1"]) expect(d(text).plain).toMatchObject({ count: 8, sides: 6 });
  for (const text of ["8d6+1/2", "-8d6", "8d6!", "8d6+1d4", "3"])
    expect(d(text).plain).toBeUndefined();
});
