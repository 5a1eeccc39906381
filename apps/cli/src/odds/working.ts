/** Work on fights, done as the flags say, with threads and a progress bar. */
import { availableParallelism } from "node:os";
import type { Labour, Staff } from "@houserule/project/odds";
import type { Invocation } from "../invocation.ts";
import { withProgress } from "../terminal/progress.ts";
import type { MethodFlags } from "./flags.ts";

/** Unless told how many threads to use, work this many milliseconds before starting any. */
const PATIENCE = { fights: 400, playtest: 1000 };

export function working<Result>(
  { exact, runs, threads, states: stateLimit, play, effort }: MethodFlags,
  seed: Invocation["seed"],
  work: (labour: Labour) => Promise<Result>,
  patience = PATIENCE.fights,
): Promise<Result> {
  const staff: Staff = async (game, source, most) => {
    const { Threads } = await import("@houserule/analysis/threads");
    if (threads !== undefined) return new Threads({ game, source, threads });
    return new Threads({ game, source, threads: Math.min(availableParallelism(), most), patience });
  };
  const method = { exact: stateLimit ? true : exact, stateLimit, runs, seed, play, effort };
  return withProgress((onProgress) => work({ method: { ...method, onProgress }, staff }));
}

/** One seed serves every run, so that two reports can be compared. */
export function playtesting<Result>(
  call: Invocation,
  flags: MethodFlags,
  work: (labour: Labour) => Promise<Result>,
): Promise<Result> {
  return working(flags, call.fixedSeed ?? 0, work, PATIENCE.playtest);
}
