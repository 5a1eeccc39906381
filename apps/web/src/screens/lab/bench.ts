/** The experiments of one open workspace. They run on, and keep their findings, behind any screen. */
import { oncePer } from "@houserule/text";
import { signal } from "@preact/signals";
import type { Design, Findings, Sort } from "../../jobs/experiments.ts";
import type { Studio } from "../../shell/studio.ts";
import { type Failure, failureOf } from "../../workers/protocol.ts";
import type { Runner } from "../../workers/runner.ts";
import type { Files } from "../../workspace/files.ts";

export interface Result {
  readonly findings: Findings;
  readonly isGuess: boolean;
  /** What it was worked out from. */
  readonly design: Design;
  readonly files: Files;
}

interface Run {
  /** Only while it runs. */
  readonly progress?: number | undefined;
  readonly failure?: Failure | undefined;
  readonly result?: Result | undefined;
  /** The result is an earlier run's, and stays only until this one has something to show. */
  readonly isEarlier?: boolean;
}

const PATIENCE_MS = 120_000;
/** For a run to give up by itself, which spares reading the rules again. */
const GRACE_MS = 700;

class Bench {
  readonly runs = signal<{ readonly [Each in Sort]?: Run }>({});
  private readonly studio: Studio;
  private readonly running = new Map<Sort, { stop: AbortController; runner: Runner }>();
  private spare: Runner | undefined;

  constructor(studio: Studio) {
    this.studio = studio;
  }

  /** Each has a worker of its own, so that a long one holds up no other. Resolves with whether it ended. */
  async start(sort: Sort, design: Design): Promise<boolean> {
    this.stop(sort);
    const runner = this.spare ?? this.studio.newRunner(PATIENCE_MS);
    const stop = new AbortController();
    this.spare = undefined;
    this.running.set(sort, { stop, runner });
    const files = this.studio.workspace.files.peek();
    const found = (findings: Findings, isGuess: boolean): Run => ({
      result: { findings, isGuess, design, files },
      isEarlier: false,
    });
    const onProgress = (progress: number, guess?: Findings): void =>
      this.note(sort, { progress, ...(guess && found(guess, true)) });
    this.note(sort, { progress: 0, failure: undefined, isEarlier: true });
    const settings = { signal: stop.signal, onProgress, graceMs: GRACE_MS };
    const ending = await runner.run("experiment", { sort, design }, settings).then(
      (findings) => found(findings, false),
      (thrown): Run => ({ failure: failureOf(thrown), result: undefined }),
    );
    if (stop.signal.aborted) return false;
    this.release(sort);
    this.note(sort, ending);
    return true;
  }

  stop(sort: Sort): void {
    this.running.get(sort)?.stop.abort();
    this.release(sort);
  }

  private release(sort: Sort): void {
    const runner = this.running.get(sort)?.runner;
    if (runner === undefined) return;
    this.running.delete(sort);
    this.spare?.close();
    this.spare = runner;
    this.note(sort, { progress: undefined });
  }

  private note(sort: Sort, news: Run): void {
    const runs = this.runs.peek();
    this.runs.value = { ...runs, [sort]: { ...runs[sort], ...news } };
  }
}

export const benchOf = oncePer((studio: Studio) => new Bench(studio));
