import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fraction,
  remainder,
  roundDown,
  roundNearest,
  roundUp,
  toWhole,
} from "../src/runtime/index.ts";

const whole = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.maxSafeInteger());
const divisor = fc.oneof(fc.integer({ min: -12, max: 12 }), fc.integer()).filter((n) => n !== 0);

test("rounding plain numbers agrees with exact fractions, up to the limit", () => {
  fc.assert(
    fc.property(whole, divisor, (a, b) => {
      expect(roundDown(a, b)).toBe(toWhole(fraction(a, b), "down", 0));
      expect(roundUp(a, b)).toBe(toWhole(fraction(a, b), "up", 0));
      expect(roundNearest(a, b)).toBe(toWhole(fraction(a, b), "nearest", 0));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a remainder is what division that rounds down leaves", () => {
  fc.assert(
    fc.property(whole, divisor, (a, b) => {
      expect(BigInt(remainder(a, b, 0))).toBe(BigInt(a) - BigInt(roundDown(a, b)) * BigInt(b));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the edges of the range round exactly too", () => {
  const least = Number.MIN_SAFE_INTEGER;
  expect([remainder(least, 7, 0), roundNearest(least, 7)]).toEqual([4, -1286742750677284]);
});
