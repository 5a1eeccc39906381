/** The odds that stand beside the editor. They must keep up with typing, so each gets a moment only. */
import {
  type DuelOdds,
  exactDuel,
  type Matchup,
  simulateDuel,
  TooLarge,
} from "@houserule/analysis";
import type { Compilation } from "@houserule/compiler";
import { ratioToNumber } from "@houserule/dice";
import type { Game } from "@houserule/engine";
import { actionOddsIn, matchupIn } from "./experiments.ts";
import type { Project } from "./project.ts";

export type Pin =
  | { readonly is: "duel"; readonly a: string; readonly b: string }
  | { readonly is: "action"; readonly action: string; readonly formula: string };

export interface Reading {
  /** The first side's chance of winning, or the formula's mean. */
  readonly value: number;
  readonly isChance: boolean;
  /** Of a simulation; 0 where it is exact. */
  readonly margin: number;
  readonly runs?: number | undefined;
  readonly rounds?: number;
}

export interface Pinned {
  readonly now: Reading;
  /** Without the house rules, where there are any and it can be asked there. */
  readonly before: Reading | undefined;
}

export const PIN_SEED = 1;
const STATES = 4000;
/** About so many rounds of fighting are simulated, however long one fight is. */
const TURNS = 80_000;
const TRIAL_RUNS = 20;
const MOST_RUNS = 10_000;

function quickOdds(game: Game, matchup: Matchup): DuelOdds {
  try {
    if (matchup.sides.flat().length === 2) return exactDuel(game, matchup, { stateLimit: STATES });
  } catch (thrown) {
    if (!(thrown instanceof TooLarge)) throw thrown;
  }
  const { meanRounds } = simulateDuel(game, matchup, { runs: TRIAL_RUNS, seed: PIN_SEED });
  const affordable = TURNS / (meanRounds || 1000) / matchup.sides.flat().length;
  const runs = Math.min(MOST_RUNS, Math.max(1, Math.round(affordable / 250)) * 250);
  return simulateDuel(game, matchup, { runs, seed: PIN_SEED });
}

function read(project: Project, rules: Compilation, pin: Pin): Reading {
  if (pin.is === "duel") {
    const { aWins, margin, runs, meanRounds } = quickOdds(
      rules.game(),
      matchupIn(project, rules, [pin.a, pin.b]),
    );
    return { value: aWins, isChance: true, margin, runs, rounds: meanRounds };
  }
  const { mean, values } = actionOddsIn(project, rules, pin);
  if (mean === undefined) throw new Error("Only a number, or a yes or no, can be pinned.");
  return {
    value: ratioToNumber(mean),
    isChance: values.every(({ label }) => label === "yes" || label === "no"),
    margin: 0,
  };
}

/** The game under the house rules does not change as they are edited. */
const earlierReadings = new WeakMap<Compilation, Map<string, Reading | undefined>>();

function readBefore(project: Project, base: Compilation, pin: Pin): Reading | undefined {
  const known = earlierReadings.get(base) ?? new Map<string, Reading | undefined>();
  earlierReadings.set(base, known);
  const characters = [...project.files].filter(([path]) => path.startsWith("characters/"));
  const key = JSON.stringify([pin, characters]);
  try {
    if (!known.has(key)) known.set(key, read(project, base, pin));
  } catch {
    // It names something that the house rules add.
    known.set(key, undefined);
  }
  return known.get(key);
}

export async function pinned(project: Project, pin: Pin): Promise<Pinned> {
  const [rules, base] = [await project.rules(), await project.base()];
  const before = base && readBefore(project, base, pin);
  if (base === rules) return { now: before ?? read(project, rules, pin), before: undefined };
  return { now: read(project, rules, pin), before };
}
