/** Odds by rolling, for what has too many outcomes to follow. */
import { SeededRoller } from "@houserule/dice";
import { MAX_STEPS, type Table } from "@houserule/engine/internal";
import type { OnProgress } from "../duels/result.ts";

export interface Sampling {
  /** Simulate this many times, even where the exact odds are within reach. */
  readonly runs?: number | undefined;
  readonly seed?: number | string | undefined;
  readonly onProgress?: OnProgress | undefined;
}

export interface Simulated {
  readonly runs: number;
  /** Why, where no number of runs was asked for. */
  readonly because?: string | undefined;
}

const USUAL_RUNS = 100_000;
/** Without a number of runs, slow rules get fewer: as many hundreds as this many steps allow. */
const USUAL_WORK = 30_000_000;
const STRIDE = 100;

/** Repeats a trial, which gives the work that it took. Returns the number of runs. */
export function sample({ runs, onProgress }: Sampling, trial: () => number): number {
  const most = runs ?? USUAL_RUNS;
  for (let done = 1, work = 0; ; done++) {
    work += trial();
    if (done >= most) return done;
    if (done % STRIDE > 0) continue;
    const part = Math.max(done / most, runs === undefined ? work / USUAL_WORK : 0);
    if (part >= 1) return done;
    onProgress?.(part);
  }
}

/** Runs rules again and again with fresh dice, and takes each run back. */
export function sampleRules(table: Table, sampling: Sampling, rules: () => void): number {
  const dice = new SeededRoller(sampling.seed ?? 0);
  table.dice = dice;
  return sample(sampling, () => {
    table.stepsLeft = MAX_STEPS;
    table.apart(rules);
    return MAX_STEPS - table.stepsLeft;
  });
}
