// A tally is a polynomial: its weights are coefficients, its totals powers of x, and adding rolls
// multiplies. A die's weights are mostly equal, so its *steps*, the polynomial times (1 - x), have
// few terms: a d100 is 1 - x^100. Everything here works on steps and divides by (1 - x) afterwards.

import { bitsOf } from "../ratio.ts";
import type { Budget } from "./budget.ts";
import {
  addTo,
  combine,
  each,
  fromDense,
  lowestOf,
  type Sparse,
  spanOf,
  type Tally,
} from "./tally.ts";

/** Adds a weight at a power to some steps. */
export function addStep(steps: Sparse, power: number, weight: bigint): void {
  addTo(steps, power, weight);
  addTo(steps, power + 1, -weight);
  if (steps.get(power) === 0n) steps.delete(power);
  if (steps.get(power + 1) === 0n) steps.delete(power + 1);
}

/** Divides by (1 - x) in place. */
export function accumulate(dense: bigint[]): void {
  let sum = 0n;
  for (let index = 0; index < dense.length; index++) {
    sum += dense[index] ?? 0n;
    dense[index] = sum;
  }
}

export function zeros(length: number): bigint[] {
  return new Array<bigint>(length).fill(0n);
}

function stepsOf(tally: Tally): Sparse {
  const lowest = lowestOf(tally);
  const steps: Sparse = new Map();
  each(tally, (total, weight) => addStep(steps, total - lowest, weight));
  return steps;
}

/** The sum of two independent totals. */
export function addTallies(a: Tally, b: Tally, budget: Budget): Tally {
  const length = spanOf(a) + spanOf(b) + 1;
  // Totals that lie far apart, like those of 1d6*1000, are cheaper in pairs.
  if (length > 4 * (a.totals.length + b.totals.length)) {
    return combine(a, b, (left, right) => left + right, budget);
  }
  const denominator = a.denominator * b.denominator;
  budget.hold(length, bitsOf(denominator));
  budget.spend(4 * length, bitsOf(denominator));
  const [stepsA, stepsB] = [stepsOf(a), stepsOf(b)];
  const stepsOfB = a.totals.length * stepsB.size <= b.totals.length * stepsA.size;
  const [other, steps] = stepsOfB ? [a, stepsB] : [b, stepsA];
  budget.spend(other.totals.length * steps.size, bitsOf(a.denominator), bitsOf(b.denominator));
  const dense = zeros(length + 1);
  for (const [power, step] of steps) {
    const shift = power - lowestOf(other);
    each(other, (total, weight) => {
      dense[total + shift] = (dense[total + shift] ?? 0n) + weight * step;
    });
  }
  accumulate(dense);
  return fromDense(lowestOf(a) + lowestOf(b), dense, denominator);
}

/**
 * The sum of `count` like dice, with each weight worked out from a few earlier ones.
 * For steps S, the sum Q = (S / (1 - x))^n satisfies Q' S (1 - x) = n Q (S' (1 - x) + S);
 * comparing coefficients gives the recurrence. A plain die of any size needs three terms.
 */
export function sumOfDice(die: Tally, count: number, budget: Budget): Tally {
  if (count === 1) return die;
  const length = spanOf(die) * count + 1;
  const dieBits = bitsOf(die.denominator);
  const bits = bitsOfPower(die.denominator, count);
  budget.hold(length, bits);
  const terms = recurrenceOf(stepsOf(die), BigInt(count));
  budget.spend(length * (terms.length + 2), bits, dieBits + 64);
  const first = die.weights[0] ?? 0n;
  const dense = [first ** BigInt(count)];
  const symmetric = die.totals.length === spanOf(die) + 1 && die.weights.every((w) => w === first);
  const worked = symmetric ? (length + 1) >> 1 : length;
  for (let power = 1; power < worked; power++) {
    const k = BigInt(power);
    let sum = 0n;
    for (const { back, fixed, slope } of terms) {
      if (back > power) break;
      sum += (fixed - slope * k) * (dense[power - back] ?? 0n);
    }
    dense.push(sum / (k * first));
  }
  for (let power = worked; power < length; power++) dense.push(dense[length - 1 - power] ?? 0n);
  return fromDense(lowestOf(die) * count, dense, die.denominator ** BigInt(count));
}

/** The size of a power, without working it out. */
export function bitsOfPower(base: bigint, exponent: number): number {
  return Math.min(bitsOf(base), Math.log2(Number(base))) * exponent;
}

/** Weight k is the sum of `(fixed - slope * k)` times the weight `back` before it, over k S(0). */
function recurrenceOf(steps: Sparse, n: bigint): { back: number; fixed: bigint; slope: bigint }[] {
  const backs = new Set([...steps.keys()].flatMap((power) => [power, power + 1]));
  backs.delete(0);
  return [...backs]
    .sort((a, b) => a - b)
    .map((back) => {
      const j = BigInt(back);
      const here = steps.get(back) ?? 0n;
      const before = steps.get(back - 1) ?? 0n;
      const slope = here - before;
      return { back, slope, fixed: n * (j * here - (j - 2n) * before) + j * slope };
    });
}
