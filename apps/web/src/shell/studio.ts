import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import {
  type Failure,
  failureOf,
  type Input,
  type JobName,
  type Output,
} from "../workers/protocol.ts";
import { Runner } from "../workers/runner.ts";
import { startWorker } from "../workers/start.ts";
import { remembered } from "../workspace/remembered.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Long enough for a slow machine, or each edit would start a worker that is slower still. */
const GRACE_MS = 6000;

/** An open workspace and its workers, each of which starts with its first job. */
export class Studio {
  readonly workspace: Workspace;
  /** Quick work that the user is waiting on: errors, completion, sheets, a turn of play. */
  readonly desk: Runner;
  /** The odds that follow each edit. */
  readonly odds: Runner;
  /** Whatever may take long: examples, comparisons and sharper odds. */
  readonly lab: Runner;
  private readonly runners: Runner[] = [];

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.desk = this.newRunner(20_000);
    this.odds = this.newRunner(30_000);
    this.lab = this.newRunner(120_000);
  }

  /** One more worker, which is closed with the studio. */
  newRunner(patienceMs: number): Runner {
    const { workspace } = this;
    const runner = new Runner({
      start: startWorker,
      entry: workspace.info.entry,
      files: () => workspace.files.peek(),
      journal: workspace,
      patienceMs,
      graceMs: GRACE_MS,
    });
    this.runners.push(runner);
    return runner;
  }

  close(): void {
    for (const part of [this.workspace, ...this.runners]) part.close();
  }
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (studio === undefined) throw new Error("This screen needs an open workspace.");
  return studio;
}

/** A setting of the open workspace that outlives the page. */
export function useRemembered<Value>(name: string): Signal<Value | undefined> {
  return remembered(`${name}:${useStudio().workspace.info.id}`);
}

export interface Answer<Value> {
  /** The latest answer for this input. It outlasts an edit, so that nothing flickers. */
  readonly value: Value | undefined;
  readonly failure: Failure | undefined;
  readonly pending: boolean;
  /** The value is the job's guess, and it is still at work. */
  readonly isGuess?: boolean | undefined;
}

interface JobSettings {
  readonly on?: "desk" | "odds" | "lab";
  /** After an edit, lets the errors and the sheet come first, and then waits so long for another. */
  readonly delayMs?: number;
}

/** A job's answer, worked out again whenever its input or a file changes. An undefined input asks nothing. */
export function useJob<Name extends JobName>(
  job: Name,
  input: Input<Name> | undefined,
  { on = "desk", delayMs = 0 }: JobSettings = {},
): Answer<Output<Name>> {
  const studio = useStudio();
  const files = studio.workspace.files.value;
  const key = JSON.stringify(input);
  type Latest = Partial<Omit<Answer<Output<Name>>, "pending">> & { key?: string; files?: unknown };
  const [latest, setLatest] = useState<Latest>({});
  useLayoutEffect(() => {
    if (input === undefined) return;
    const stop = new AbortController();
    const { signal } = stop;
    const onProgress = (_done: number, value?: Output<Name>): void => {
      if (value !== undefined) setLatest({ key, files, value, isGuess: true });
    };
    const start = (): Promise<void> =>
      studio[on].run(job, input, { signal, onProgress }).then(
        (value) => setLatest({ key, files, value }),
        (thrown) => {
          if (signal.aborted) return;
          const failure = failureOf(thrown);
          setLatest((last) => ({ ...(last.key === key && last), key, files, failure }));
        },
      );
    const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, delayMs));
    if (delayMs === 0 || latest.key !== key) void start();
    else
      void studio.desk
        .idle()
        .then(pause)
        .then(() => (signal.aborted ? undefined : start()));
    return () => stop.abort();
  }, [studio, job, key, files]);
  if (latest.key !== key) return { value: undefined, failure: undefined, pending: true };
  const { value, failure, isGuess } = latest;
  return { value, failure, isGuess, pending: latest.files !== files };
}
