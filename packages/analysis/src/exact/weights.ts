import { type Dice, distributionOf, floatDistributionOf } from "@houserule/dice";
import { Fraction } from "@houserule/engine";
import type { Budget } from "./budget.ts";

/** The ways that one draw can go. What the chances lack of 1 was too unlikely to follow. */
export interface Branches<Weight, Item = unknown> {
  readonly items: readonly Item[];
  readonly chances: readonly Weight[];
}

/** Arithmetic on chances: exact for an action, floating point for a whole fight. */
export interface Weights<Weight> {
  readonly zero: Weight;
  readonly one: Weight;
  ratio(numerator: number, denominator: number): Weight;
  plus(a: Weight, b: Weight): Weight;
  times(a: Weight, b: Weight): Weight;
  /** How many tries to expect of something that must be tried again with this chance. */
  tries(again: Weight): Weight;
  toNumber(weight: Weight): number;
  totals(dice: Dice): Branches<Weight, number>;
}

export const floatWeights: Weights<number> = {
  zero: 0,
  one: 1,
  ratio: (numerator, denominator) => numerator / denominator,
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  tries: (again) => 1 / (1 - again),
  toNumber: (weight) => weight,
  totals(dice) {
    const { totals, chances } = floatDistributionOf(dice);
    return { items: totals, chances: Array.from(chances) };
  },
};

const ONE_WORD = 1n << 64n;

/** `valueOf` gives NaN once both parts of a fraction are past the range of a double. */
export function fractionToNumber({ s, n, d }: Fraction): number {
  const excess = d < ONE_WORD ? 0n : BigInt(Math.max(0, d.toString(16).length * 4 - 960));
  return Number(s * (n >> excess)) / Number(d >> excess);
}

/** Reducing a fraction takes time by the square of its length, and the budget is charged so. */
export function exactWeights(budget: Budget): Weights<Fraction> {
  const paid = (result: Fraction): Fraction => {
    const digits = result.d < ONE_WORD ? 0 : result.d.toString(16).length;
    budget.spend(2 + digits + (digits * digits) / 400);
    return result;
  };
  const one = new Fraction(1);
  return {
    zero: new Fraction(0),
    one,
    ratio: (numerator, denominator) => new Fraction(numerator, denominator),
    plus: (a, b) => paid(a.add(b)),
    times: (a, b) => (a === one ? b : paid(a.mul(b))),
    tries: (again) => one.sub(again).inverse(),
    toNumber: fractionToNumber,
    totals(dice) {
      const { totals, weights, denominator } = distributionOf(dice);
      return {
        items: totals,
        chances: weights.map((weight) => paid(new Fraction(weight, denominator))),
      };
    },
  };
}
