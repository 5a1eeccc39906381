import type { Plays } from "../play.ts";
import { sum } from "../statistics.ts";
import type { Chosen } from "./chosen.ts";
import type { Share } from "./gauges.ts";

/** Who wins how often. Side `a` is entered first. */
export interface DuelOdds {
  readonly aWins: number;
  readonly bWins: number;
  readonly draw: number;
  readonly exact: boolean;
  /** Of a simulation: each chance is within this of the truth, 19 times in 20. Else 0. */
  readonly margin: number;
  /** How long a fight lasts: `rounds[0]` is the chance that it ends in round 1. */
  readonly rounds: readonly number[];
  /** Of the fights that end. */
  readonly meanRounds: number;
  readonly play: Plays;
  /** Empty where nobody had a choice to make. */
  readonly chosen: readonly Chosen[];
  /** The chance of each value of each of the matchup's measures. */
  readonly measured?: readonly (readonly Share[])[];
  /** Of fights in a row: the chance of winning none, one, two and so on. The rest is of the first fight. */
  readonly beaten?: readonly number[];
  /** Of an exact answer: how many states it went through, and the chance that it left open. */
  readonly states?: number;
  readonly undecided?: number;
  readonly runs?: number;
  /** Why a duel that was asked for exactly was simulated. */
  readonly simulatedBecause?: string;
}

/** A side that wins this many fights in a row is not tried further. */
export const ROW_LIMIT = 100;

export function meanRoundsOf(rounds: readonly number[]): number {
  const ended = sum(rounds);
  return ended === 0 ? 0 : sum(rounds.map((chance, at) => chance * (at + 1))) / ended;
}

/** Hears how much of the work is done, from 0 to 1. It may throw, to cancel the work. */
export type OnProgress = (done: number) => void;
