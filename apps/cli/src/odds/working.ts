import { availableParallelism } from "node:os";
import type { Method, Workforce } from "@houserule/analysis";
import { Threads } from "@houserule/analysis/threads";
import type { Invocation } from "../invocation.ts";
import type { Rules } from "../rules/rules.ts";
import { ProgressBar } from "../terminal/progress.ts";
import type { FightFlags } from "./flags.ts";

/** Unless told how many threads to use, work this many milliseconds before starting any. */
const PATIENCE = 400;
/** Each exact fight may take some hundreds of megabytes. */
const MOST_EXACT_THREADS = 2;

/** Does some work on fights, with threads and a progress bar, and clears both away. */
export async function working<Result>(
  call: Invocation,
  rules: Rules,
  { exact, runs, threads, states }: FightFlags,
  work: (workforce: Workforce, method: Method) => Promise<Result>,
): Promise<Result> {
  const usual = Math.min(
    availableParallelism(),
    exact ? MOST_EXACT_THREADS : Number.POSITIVE_INFINITY,
  );
  const workforce = new Threads({
    game: await rules.game(),
    source: async () => (await rules.compilation()).source(),
    threads: threads ?? usual,
    patience: threads === undefined ? PATIENCE : 0,
  });
  const bar = new ProgressBar();
  try {
    const onProgress = (done: number): void => bar.show(done);
    const method = { exact, runs, seed: call.seed, onProgress };
    return await work(workforce, states ? { ...method, exact: true, stateLimit: states } : method);
  } finally {
    bar.clear();
    await workforce.close();
  }
}
