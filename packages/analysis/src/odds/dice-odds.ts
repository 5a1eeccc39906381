import {
  type Dice,
  distributionOf,
  rollDice,
  SeededRoller,
  TooManyOutcomes,
} from "@houserule/dice";
import { type Odds, oddsOfDice, oddsOfNumbers } from "../reports/distributions.ts";
import { type Sampling, sample } from "./sampling.ts";

/** Exact, or past the limit simulated. `depth` is how many explosions of each die to follow. */
export function diceOdds(dice: Dice, depth: number | undefined, sampling: Sampling = {}): Odds {
  let because: string | undefined;
  try {
    if (sampling.runs === undefined) return oddsOfDice(distributionOf(dice, { depth }));
  } catch (thrown) {
    if (!(thrown instanceof TooManyOutcomes)) throw thrown;
    because = thrown.message;
  }
  const roller = new SeededRoller(sampling.seed ?? 0);
  const counts = new Map<number, number>();
  const runs = sample(sampling, () => {
    const total = rollDice(dice, roller);
    counts.set(total, (counts.get(total) ?? 0) + 1);
    return dice.throws;
  });
  return oddsOfNumbers(counts, { runs, because }, runs);
}
