import type { Dice } from "../dice.ts";
import { DiceError } from "../errors.ts";
import { formatDice } from "../notation/format.ts";
import { type Ratio, ratioToNumber } from "../ratio.ts";
import { Averager, momentOf } from "./average.ts";
import { Outcomes } from "./outcomes.ts";
import { rangeOf } from "./range.ts";
import { reducerFor } from "./reduce.ts";
import { accumulate } from "./sums.ts";
import { type Tally, weightOf } from "./tally.ts";

const DEPTH_LIMIT = 1000;

export interface OddsOptions {
  /** How many explosions to follow on each die. Unless given, enough to leave 1e-12 of a pool. */
  readonly depth?: number | undefined;
}

export interface FloatDistribution {
  readonly totals: readonly number[];
  readonly chances: Float64Array;
  /** The chance of explosions that were not followed. */
  readonly leftOver: number;
}

/** The exact chance of every total: `weights[i] / denominator` for `totals[i]`, lowest first. */
export class Distribution {
  readonly totals: readonly number[];
  readonly weights: readonly bigint[];
  readonly denominator: bigint;
  /** The true ends, which exploding dice make infinite although `totals` stops. */
  readonly min: number;
  readonly max: number;
  /** How many explosions were followed on each die, where more are possible. */
  readonly depth: number | undefined;
  readonly #dice: Dice;
  readonly #unfollowed: bigint;
  readonly #reduce: (numerator: bigint, denominator: bigint) => Ratio;
  #cumulative: bigint[] | undefined;
  #mean: { value: Ratio; exact: boolean } | undefined;

  constructor(dice: Dice, tally: Tally, depth: number) {
    this.totals = tally.totals;
    this.weights = tally.weights;
    this.denominator = tally.denominator;
    this.#dice = dice;
    this.#reduce = reducerFor(dice);
    this.#unfollowed = tally.denominator - weightOf(tally);
    const cutOff = this.#unfollowed > 0n;
    const ends = cutOff ? rangeOf(dice) : { min: tally.totals[0], max: tally.totals.at(-1) };
    this.min = ends.min ?? 0;
    this.max = ends.max ?? 0;
    this.depth = cutOff ? depth : undefined;
  }

  /** The chance that some die explodes more often than `depth`. No total in the list holds it. */
  get leftOver(): Ratio {
    return this.#chanceOf(this.#unfollowed);
  }

  /** The same as `averageOf`, whatever the depth. */
  get mean(): Ratio {
    return this.#average().value;
  }

  get meanIsExact(): boolean {
    return this.#average().exact;
  }

  chance(total: number): Ratio {
    const index = this.#countUpTo(total) - 1;
    return this.#chanceOf(this.totals[index] === total ? (this.weights[index] ?? 0n) : 0n);
  }

  atMost(total: number): Ratio {
    return this.#chanceOf(this.#weightUpTo(total));
  }

  atLeast(total: number): Ratio {
    return this.#chanceOf(this.denominator - this.#weightUpTo(Math.ceil(total) - 1));
  }

  #chanceOf(weight: bigint): Ratio {
    return this.#reduce(weight, this.denominator);
  }

  /** What is left over counts as lying past the list, on the side where the dice have no end. */
  #weightUpTo(total: number): bigint {
    if (total >= this.max) return this.denominator;
    if (!this.#cumulative) {
      const below = this.min === -Infinity && this.max < Infinity ? this.#unfollowed : 0n;
      this.#cumulative = [below, ...this.weights];
      accumulate(this.#cumulative);
    }
    return this.#cumulative[this.#countUpTo(total)] ?? 0n;
  }

  #countUpTo(total: number): number {
    let low = 0;
    let high = this.totals.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.totals[middle] ?? 0) <= total) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #average(): { value: Ratio; exact: boolean } {
    if (this.#mean) return this.#mean;
    if (this.depth === undefined) {
      this.#mean = { value: this.#chanceOf(momentOf(this)), exact: true };
    } else {
      const averager = new Averager(this.#dice);
      this.#mean = { value: averager.total(this.#dice), exact: averager.exact };
    }
    return this.#mean;
  }
}

/** Throws a `DiceError` that names the limit if the answer would be too large. */
export function distributionOf(dice: Dice, { depth }: OddsOptions = {}): Distribution {
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 0 && depth <= DEPTH_LIMIT)) {
    throw new DiceError("The depth must be a whole number from 0 to the limit of 1,000.");
  }
  const outcomes = new Outcomes(dice, depth);
  return new Distribution(dice, outcomes.totals(dice), outcomes.depth);
}

const MOST_CACHED_TOTALS = 1_000_000;
const floats = new Map<string, FloatDistribution>();
let cachedTotals = 0;

/** The same odds in floating point. Cached by notation, as actions build equal dice afresh. */
export function floatDistributionOf(dice: Dice): FloatDistribution {
  const key = formatDice(dice);
  const known = floats.get(key);
  if (known) return known;
  const tally = new Outcomes(dice).totals(dice);
  const { totals, weights, denominator } = tally;
  const chanceOf = (numerator: bigint) => ratioToNumber({ numerator, denominator });
  const distribution = {
    totals,
    chances: Float64Array.from(weights, chanceOf),
    leftOver: chanceOf(denominator - weightOf(tally)),
  };
  if (cachedTotals > MOST_CACHED_TOTALS) {
    floats.clear();
    cachedTotals = 0;
  }
  cachedTotals += totals.length;
  floats.set(key, distribution);
  return distribution;
}
