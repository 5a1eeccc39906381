/** The odds that stand beside the editor: at once as an estimate, and after a pause sharper, or exactly. */
import { chanceOf, type DuelOdds, type Matchup, meanIn, simulateDuel } from "@houserule/analysis";
import { Mistake } from "@houserule/engine/reference";
import { oncePer } from "@houserule/text";
import type { Build } from "../rules/build.ts";
import { passOver } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { fightOdds, type Labour, matchupIn, oddsAfter } from "./seated.ts";

export type Pin =
  | { readonly is: "duel"; readonly a: string; readonly b: string }
  | { readonly is: "action"; readonly action: string; readonly formula: string };

export interface Asked {
  readonly pin: Pin;
  readonly thorough: boolean;
}

export interface Reading {
  /** The first side's chance of winning, or the formula's mean. */
  readonly value: number;
  readonly isChance: boolean;
  /** Of a simulation; 0 where it is exact. */
  readonly margin: number;
  readonly runs?: number | undefined;
  readonly rounds?: number;
  /** How well the automatic player has learnt the fight, where it plays. */
  readonly player?: "rough" | "practised" | undefined;
}

export interface Pinned {
  readonly now: Reading;
  /** Without the house rules, where there are any and it can be asked there. */
  readonly before: Reading | undefined;
}

const SEED = 1;
const TRIAL_RUNS = 20;
/** `turns` bounds a simulation by its work, however long one fight is. `effort` is the player's practice. */
const QUICK = { states: 2000, turns: 60_000, runs: 10_000, effort: 0.06 };
const SHARPER = { states: 20_000, turns: 240_000, runs: 20_000, effort: 0.4 };
const THOROUGH = { states: 300_000, turns: 1_200_000, runs: 100_000, effort: 2 };
/** How much slower a turn is where it has choices. */
const CHOOSING = 6;

/** Fights that were too large to be exact. An edit seldom changes that, and finding out takes time. */
const tooLarge = new Set<string>();

type Budget = typeof QUICK;

async function oddsWithin(
  project: Project,
  matchup: Matchup,
  budget: Budget,
  { method, staff }: Labour,
): Promise<DuelOdds> {
  const fighters = matchup.sides.flat().length;
  const key = JSON.stringify([matchup.state.sheets.map(({ name }) => name), matchup.sides]);
  const exact = fighters <= 2 && (budget === THOROUGH || !tooLarge.has(key));
  const game = await project.game();
  const trial = simulateDuel(game, matchup, { runs: TRIAL_RUNS, seed: SEED, play: "first" });
  const turnsAFight = (trial.meanRounds || 1000) * fighters;
  const affordable = budget.turns / turnsAFight / (trial.chosen.length > 0 ? CHOOSING : 1);
  // One round figure for fights of like length, so that before and after meet the same dice.
  const runs = Math.min(budget.runs, Number(Math.max(TRIAL_RUNS, affordable).toPrecision(1)));
  const { states: stateLimit, effort } = budget;
  const how = { ...method, exact, stateLimit, runs, seed: SEED, effort };
  const odds = await fightOdds(project, matchup, { method: how, staff });
  if (odds.simulatedBecause) tooLarge.add(key);
  return odds;
}

async function read(project: Project, pin: Pin, budget: Budget, labour: Labour): Promise<Reading> {
  if (pin.is === "duel") {
    const matchup = await matchupIn(project, [pin.a, pin.b]);
    const odds = await oddsWithin(project, matchup, budget, labour);
    const { margin, runs, meanRounds, exact, chosen } = odds;
    const skill = budget === THOROUGH ? "practised" : "rough";
    const player = exact || chosen.length === 0 ? undefined : skill;
    const value = chanceOf(odds, "aWins");
    return { value, isChance: true, margin, runs, rounds: meanRounds, player };
  }
  const odds = await oddsAfter(project, [pin.action], pin.formula, { seed: SEED });
  const found = meanIn(odds);
  if (!found) throw new Mistake("bad-question", "Only a number, or a yes or no, can be pinned.");
  const { mean, ...rest } = found;
  return { value: mean, ...rest, runs: odds.simulated?.runs };
}

/** The game under the house rules does not change as they are edited. Each pin keeps its latest reading. */
const earlierReadings = oncePer((_: Build) => new Map<string, [string, Reading]>());

async function readBefore(
  base: Project,
  pin: Pin,
  budget: Budget,
  labour: Labour,
): Promise<Reading | undefined> {
  const known = earlierReadings(base.build);
  const { files } = await base.store.read();
  const key = JSON.stringify([pin, budget]);
  const state = JSON.stringify([base.options, [...files]]);
  const [readIn, earlier] = known.get(key) ?? [];
  if (readIn === state) return earlier;
  // It may name something that the house rules add.
  const reading = await read(base, pin, budget, labour).catch(passOver);
  if (reading) known.set(key, [state, reading]);
  return reading;
}

/** On its way, a thorough reading of a fight tells `onGuess` one that is sharper than the quick one. */
export async function pinned(
  project: Project,
  { pin, thorough }: Asked,
  { onGuess, ...labour }: Labour & { readonly onGuess?: (guess: Pinned) => void } = {},
): Promise<Pinned> {
  const base = await project.asWritten();
  const within = async (budget: Budget, how: Labour): Promise<Pinned> => {
    const earlier = base && readBefore(base, pin, budget, how);
    const same = project.build.isBare ? await earlier : undefined;
    if (same) return { now: same, before: undefined };
    const [now, before] = await Promise.all([read(project, pin, budget, how), earlier]);
    return { now, before };
  };
  if (!thorough) return within(QUICK, {});
  if (onGuess && pin.is === "duel") onGuess(await within(SHARPER, labour));
  return within(THOROUGH, labour);
}
