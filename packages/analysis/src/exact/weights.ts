import { type Dice, floatDistributionOf } from "@houserule/dice";

/** The ways that one draw can go. What the chances lack of 1 was too unlikely to follow. */
export interface Branches<Weight, Item = unknown> {
  readonly items: readonly Item[];
  readonly chances: readonly Weight[];
}

/** Arithmetic on chances: exact for an action, floating point for a whole fight. */
export interface Weights<Weight> {
  readonly zero: Weight;
  readonly one: Weight;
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
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  tries: (again) => 1 / (1 - again),
  toNumber: (weight) => weight,
  totals(dice) {
    const { totals, chances } = floatDistributionOf(dice);
    return { items: totals, chances: Array.from(chances) };
  },
};
