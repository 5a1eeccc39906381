import { poolsOf } from "../assemble.ts";
import type { Dice, Pool, Rounding, Term } from "../dice.ts";
import { withinLimit } from "../errors.ts";
import { clamp, keptCount, scoreOf } from "../pool.ts";
import {
  bitsOf,
  constantOf,
  formatRatio,
  over,
  plus,
  type Ratio,
  ratio,
  rounded,
  signed,
  times,
} from "../ratio.ts";
import { Budget } from "./budget.ts";
import { depthFor, scoresOf, valuesOf } from "./die.ts";
import { keptOfDice, keptOfGroup } from "./keep.ts";
import { keptThenExploded } from "./keep-then-explode.ts";
import { addTallies, sumOfDice } from "./sums.ts";
import { addTo, certain, combine, fromSparse, type Sparse, type Tally } from "./tally.ts";

/** Exact values that have not been rounded yet. */
interface Fractions {
  readonly outcomes: readonly { readonly value: Ratio; readonly weight: bigint }[];
  readonly denominator: bigint;
}

/** Reducing and filing a fraction costs about as much as this many multiplications. */
const FRACTION_COST = 16;

/** Works out every outcome of some dice and of their parts, on one budget and to one depth. */
export class Outcomes {
  readonly budget = new Budget();
  readonly #dice: Dice;
  #depth: number | undefined;

  constructor(dice: Dice, depth?: number) {
    this.#dice = dice;
    this.#depth = depth;
  }

  get depth(): number {
    this.#depth ??= poolsOf(this.#dice).reduce(
      (depth, pool) => Math.max(depth, depthFor(pool, this.budget)),
      0,
    );
    return this.#depth;
  }

  totals(dice: Dice, rounding: Rounding = "down"): Tally {
    if (!dice.whole) {
      const { outcomes, denominator } = this.fractions(dice);
      const totals: Sparse = new Map();
      for (const { value, weight } of outcomes) {
        addTo(totals, withinLimit(Number(rounded(value, rounding))), weight);
      }
      return fromSparse(totals, denominator);
    }
    let sum: Tally | undefined;
    for (const term of dice.terms) {
      const tally = term.sign > 0 ? this.term(term) : negated(this.term(term));
      sum = sum ? addTallies(sum, tally, this.budget) : tally;
    }
    if (!sum) return certain(dice.constant);
    return { ...sum, totals: sum.totals.map((total) => withinLimit(total + dice.constant)) };
  }

  /** A term whose value is whole, without its sign. */
  term(term: Term): Tally {
    switch (term.kind) {
      case "pool":
        return this.#pool(term);
      case "digits":
        return this.totals(term.dice);
      case "rounded":
        return this.totals(term.dice, term.rounding);
      case "group": {
        const members = term.members.map((member) => this.totals(member));
        return keptOfGroup(members, term.keep, this.budget);
      }
      case "product":
      case "quotient":
        return combine(
          this.totals(term.left),
          this.totals(term.right),
          (a, b) => a * b,
          this.budget,
        );
    }
  }

  fractions(dice: Dice): Fractions {
    if (dice.whole) return this.#asFractions(this.totals(dice));
    let sum: Fractions = { outcomes: [{ value: constantOf(dice), weight: 1n }], denominator: 1n };
    for (const term of dice.terms) {
      const add = (total: Ratio, value: Ratio) => plus(total, signed(term.sign, value));
      sum = this.#pairs(sum, this.#termFractions(term), add);
    }
    return sum;
  }

  #termFractions(term: Term): Fractions {
    if (term.kind !== "product" && term.kind !== "quotient") {
      return this.#asFractions(this.term(term));
    }
    const operate = term.kind === "product" ? times : over;
    return this.#pairs(this.fractions(term.left), this.fractions(term.right), operate);
  }

  #pool(pool: Pool): Tally {
    const { budget, depth } = this;
    const keep = pool.rules?.keep;
    if (keptCount(pool) === 0) return certain(0);
    if (!keep || keep.count >= pool.count) {
      return sumOfDice(scoresOf(pool, depth, budget), pool.count, budget);
    }
    const explode = pool.rules?.explode;
    if (explode?.afterKeeping) return keptThenExploded(pool, keep, explode, depth, budget);
    const score = (value: number) => scoreOf(pool, clamp(pool, value));
    return keptOfDice(valuesOf(pool, depth, budget), pool.count, keep, score, budget);
  }

  #asFractions({ totals, weights, denominator }: Tally): Fractions {
    this.budget.spend(totals.length * FRACTION_COST, 0);
    const outcomes = totals.map((total, at) => ({
      value: ratio(total),
      weight: weights[at] ?? 0n,
    }));
    return { outcomes, denominator };
  }

  #pairs(a: Fractions, b: Fractions, operate: (a: Ratio, b: Ratio) => Ratio): Fractions {
    const pairs = a.outcomes.length * b.outcomes.length;
    this.budget.spend(pairs * FRACTION_COST, bitsOf(a.denominator), bitsOf(b.denominator));
    const merged = new Map<string, { value: Ratio; weight: bigint }>();
    for (const left of a.outcomes) {
      for (const right of b.outcomes) {
        const value = operate(left.value, right.value);
        withinLimit(Number(value.denominator));
        const key = formatRatio(value);
        const weight = (merged.get(key)?.weight ?? 0n) + left.weight * right.weight;
        merged.set(key, { value, weight });
      }
    }
    return { outcomes: [...merged.values()], denominator: a.denominator * b.denominator };
  }
}

function negated({ totals, weights, denominator }: Tally): Tally {
  return {
    totals: totals.map((total) => 0 - total).reverse(),
    weights: weights.toReversed(),
    denominator,
  };
}
