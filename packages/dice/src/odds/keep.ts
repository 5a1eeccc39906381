import type { Keep } from "../dice.ts";
import { kept } from "../pool.ts";
import { bitsOf } from "../ratio.ts";
import type { Budget } from "./budget.ts";
import { accumulate, addStep, bitsOfPower, zeros } from "./sums.ts";
import {
  addTo,
  certain,
  combine,
  each,
  fromDense,
  fromSparse,
  MAP_COST,
  type Sparse,
  type Tally,
  weightOf,
} from "./tally.ts";

/** One value that the worst kept die may show. */
interface Threshold {
  readonly score: number;
  /** The steps of a die that beats it, and those steps to the power of the dice that do so far. */
  readonly steps: Sparse;
  power: Sparse;
  /** Indexed by how many dice beat it: the ways for the rest to make it the worst kept. */
  readonly ways: readonly bigint[];
}

/**
 * The best or worst of `count` like dice, in time polynomial in all three sizes.
 * Each outcome has one worst kept value, and some number `a` of dice that beat it. Those add up to
 * (steps / (1 - x))^a, and Horner's rule shares the divisions by (1 - x) among all the thresholds.
 */
export function keptOfDice(
  die: Tally,
  count: number,
  keep: Keep,
  scoreOf: (value: number) => number,
  budget: Budget,
): Tally {
  const size = keep.count;
  const scores = die.totals.map(scoreOf);
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const length = (scores.reduce((a, b) => Math.max(a, b)) - lowest) * size + 1;
  const bits = bitsOfPower(die.denominator, count);
  budget.hold(Math.max(length, scores.length * size), bits);
  budget.spend(length * size, bits);
  budget.spend(scores.length * (size + 4), bits, bits / 2);

  const thresholds: Threshold[] = [];
  const steps: Sparse = new Map();
  let worse = weightOf(die);
  const waysOf = waysToBeWorstKept(count, size);
  for (let rank = 0; rank < scores.length; rank++) {
    const index = keep.end === "highest" ? scores.length - 1 - rank : rank;
    const score = (scores[index] ?? 0) - lowest;
    const weight = die.weights[index] ?? 0n;
    worse -= weight;
    budget.spend((steps.size + 4) * MAP_COST, 0);
    const ways = waysOf(weight, worse);
    thresholds.push({ score, steps: new Map(steps), power: new Map([[0, 1n]]), ways });
    addStep(steps, score, weight);
  }

  const dense = zeros(length);
  for (let better = 0; better < size; better++) {
    if (better > 0) difference(dense);
    const powerBits = bitsOfPower(die.denominator, better);
    for (const threshold of thresholds) {
      if (better > 0) {
        budget.spend(threshold.power.size * threshold.steps.size * MAP_COST, powerBits, 64);
        threshold.power = multiply(threshold.power, threshold.steps);
      }
      budget.spend(threshold.power.size, bits - powerBits, powerBits);
      const ways = threshold.ways[better] ?? 0n;
      const shift = threshold.score * (size - better);
      threshold.power.forEach((coefficient, power) => {
        const place = power + shift;
        if (place < length) dense[place] = (dense[place] ?? 0n) + ways * coefficient;
      });
    }
  }
  for (let pass = 1; pass < size; pass++) accumulate(dense);
  return fromDense(lowest * size, dense, die.denominator ** BigInt(count));
}

/**
 * With `a` dice better than a value, the others must equal it or be worse, and no more may be worse
 * than are dropped. That count, `rest`, is a binomial tail, which grows one die at a time.
 */
function waysToBeWorstKept(
  count: number,
  size: number,
): (equal: bigint, worse: bigint) => bigint[] {
  const dropped = BigInt(count - size);
  const choices = [1n];
  for (let a = 1; a < size; a++) {
    choices.push(((choices[a - 1] ?? 0n) * BigInt(count - a + 1)) / BigInt(a));
  }
  return (equal, worse) => {
    const ways = zeros(size);
    let rest = (equal + worse) ** dropped;
    let oneTooMany = worse ** (dropped + 1n);
    for (let better = size - 1, added = 1n; better >= 0; better--, added++) {
      rest = rest * (equal + worse) - oneTooMany;
      oneTooMany = (oneTooMany * equal * (dropped + added)) / added;
      ways[better] = rest * (choices[better] ?? 0n);
    }
    return ways;
  };
}

/** Multiplies by (1 - x) in place. */
function difference(dense: bigint[]): void {
  for (let index = dense.length - 1; index > 0; index--) {
    dense[index] = (dense[index] ?? 0n) - (dense[index - 1] ?? 0n);
  }
}

function multiply(a: Sparse, b: Sparse): Sparse {
  const product: Sparse = new Map();
  b.forEach((right, shift) => {
    a.forEach((left, power) => {
      addTo(product, power + shift, left * right);
    });
  });
  return product;
}

/** The best or worst of unlike totals, merging the outcomes that have kept the same so far. */
export function keptOfGroup(members: readonly Tally[], keep: Keep, budget: Budget): Tally {
  if (keep.count === 0) return certain(0);
  if (keep.count === 1) {
    const pick = keep.end === "highest" ? Math.max : Math.min;
    return members.reduce((best, member) => combine(best, member, pick, budget));
  }
  let hands = new Map([["", { totals: [] as number[], weight: 1n }]]);
  let denominator = 1n;
  for (const member of members) {
    const operations = hands.size * member.totals.length * (12 + 3 * keep.count);
    budget.spend(operations, bitsOf(denominator), bitsOf(member.denominator));
    const next: typeof hands = new Map();
    for (const hand of hands.values()) {
      each(member, (total, weight) => {
        const totals = kept([...hand.totals, total], keep).sort((a, b) => a - b);
        const key = totals.join();
        next.set(key, { totals, weight: (next.get(key)?.weight ?? 0n) + hand.weight * weight });
      });
    }
    hands = next;
    denominator *= member.denominator;
  }
  const sums: Sparse = new Map();
  for (const { totals, weight } of hands.values()) {
    addTo(
      sums,
      totals.reduce((sum, total) => sum + total, 0),
      weight,
    );
  }
  return fromSparse(sums, denominator);
}
