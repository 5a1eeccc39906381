import type { Game } from "@houserule/engine";
import { TooLarge } from "../exact/budget.ts";
import type { Plays } from "../play.ts";
import { practise } from "../player/practice.ts";
import type { Skill } from "../player/skill.ts";
import type { Matchup } from "../setting.ts";
import { type Outcome, type Trial, trialsOf } from "../trials/trial.ts";
import { exactDuel } from "./exact/exact-duel.ts";
import type { DuelOdds, OnProgress } from "./result.ts";
import { Arena, type Batch, type Counts, Unskilled } from "./simulation.ts";

/** A piece of work and its answer, as plain data. */
export type Job = DuelJob | { readonly trial: Trial };
/** Those with one `id` have the same matchup, play and skill. */
type DuelJob = { readonly id: number; readonly matchup: Matchup; readonly play: Plays } & (
  | { readonly batch: Batch; readonly skill?: Skill | undefined }
  | { readonly effort: number; readonly seed: number | string | undefined }
  | { readonly stateLimit: number | undefined }
);
export type Answer =
  | { counts: Counts }
  | { unskilled: true }
  | { skill: Skill }
  | { outcome: Outcome }
  | { odds: DuelOdds }
  | { tooLarge: string };

/** Whoever does the jobs of one game: this thread, or several. */
export interface Workforce {
  /** How many jobs it can have under way at once. */
  readonly size: number;
  run(job: Job, onProgress?: OnProgress): Answer | Promise<Answer>;
}

export function onThisThread(game: Game): Workforce {
  let last: { id: number; arena: Arena } | undefined;
  const runTrial = trialsOf(game);
  return {
    size: 1,
    run(job, onProgress) {
      if ("trial" in job) return { outcome: runTrial(job.trial) };
      const { id, matchup, play } = job;
      if ("effort" in job) return { skill: practise(game, matchup, job, onProgress) };
      try {
        if (!("batch" in job)) return { odds: exactDuel(game, matchup, { ...job, onProgress }) };
        if (last?.id !== id) last = { id, arena: new Arena(game, matchup, play, job.skill) };
        return { counts: last.arena.run(job.batch) };
      } catch (thrown) {
        if (thrown instanceof Unskilled) return { unskilled: true };
        if (thrown instanceof TooLarge) return { tooLarge: thrown.message };
        throw thrown;
      }
    },
  };
}
