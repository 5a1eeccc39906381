/** Spreads jobs over Node's worker threads. Nothing else in this package needs Node. */
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Game } from "@houserule/engine";
import type { LiveSource } from "@houserule/engine/live";
import type { OnProgress } from "../duels/result.ts";
import { type Answer, type Job, onThisThread, type Workforce } from "../duels/workforce.ts";

export interface ThreadSettings {
  readonly game: Game;
  /** The same game, for the workers. It is asked for only if they are started. */
  source(): LiveSource | Promise<LiveSource>;
  readonly threads: number;
  /** Milliseconds to work on this thread first, since a short job is over before a worker is up. */
  readonly patience?: number | undefined;
  /** Where this package's `threads/worker` is. A bundle must have it as an entry, beside the rest. */
  readonly script?: URL | undefined;
}

export class Threads implements Workforce {
  readonly size: number;
  /** How many jobs the workers have done. */
  delegated = 0;
  private readonly settings: ThreadSettings;
  private readonly here: Workforce;
  private readonly workers: Worker[] = [];
  private readonly idle: Worker[] = [];
  private source: Promise<LiveSource> | undefined;
  private spentHere = 0;
  private hiring: boolean;

  constructor(settings: ThreadSettings) {
    this.settings = settings;
    this.size = settings.threads;
    this.hiring = settings.threads > 1;
    this.here = onThisThread(settings.game);
  }

  /** What fails on a worker is done here, where an error keeps its class and its line. */
  async run(job: Job, onProgress?: OnProgress): Promise<Answer> {
    const worker = this.spentHere >= (this.settings.patience ?? 0) ? await this.free() : undefined;
    const delegated = worker && (await ask(worker, job, onProgress));
    if (worker && delegated) {
      this.idle.push(worker);
      this.delegated++;
      return delegated;
    }
    if (worker) this.hiring = false;
    const start = performance.now();
    const answer = this.here.run(job, onProgress);
    this.spentHere += performance.now() - start;
    return answer;
  }

  async close(): Promise<void> {
    this.hiring = false;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private async free(): Promise<Worker | undefined> {
    if (this.idle.length > 0 || !this.hiring) return this.idle.pop();
    const workerData = await (this.source ??= Promise.resolve(this.settings.source()));
    if (!this.hiring) return undefined;
    const { script = new URL(`./worker${extname(import.meta.url)}`, import.meta.url) } =
      this.settings;
    const worker = new Worker(script, { workerData });
    this.workers.push(worker);
    return worker;
  }
}

function ask(worker: Worker, job: Job, onProgress: OnProgress | undefined): Promise<Answer | null> {
  return new Promise((resolve, reject) => {
    worker.removeAllListeners("error").on("error", () => resolve(null));
    worker.removeAllListeners("message").on("message", (message: Answer | number | null) => {
      try {
        if (typeof message === "number") onProgress?.(message);
        else resolve(message);
      } catch (cancelled) {
        reject(cancelled);
      }
    });
    worker.postMessage(job);
  });
}
