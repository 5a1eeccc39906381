import { editsBetween } from "@houserule/packs/portable";
import type { Files } from "../workspace/files.ts";
import type { Workspace } from "../workspace/workspace.ts";
import {
  failureOf,
  GIVE_UP,
  type Input,
  JobFailure,
  type JobName,
  type Output,
  type Reply,
  type Report,
  type Request,
} from "./protocol.ts";

export interface RunnerSettings {
  readonly start: () => Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;
  readonly entry: string;
  readonly files: () => Files;
  readonly journal: Pick<Workspace, "rewrite" | "readFurther">;
  /** A job that says nothing for this long is taken to be endless. */
  readonly patienceMs: number;
  /** How long a job that nobody wants may go on; a fresh worker must read all the rules again. */
  readonly graceMs: number;
}

export interface RunSettings<Guess = never> {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: Report<Guess> | undefined;
  /** In place of the runner's, for a job that the user may cancel. */
  readonly graceMs?: number | undefined;
}

interface Task extends RunSettings {
  readonly job: JobName;
  readonly input: unknown;
  readonly resolve: (answer: Reply & { is: "answer" }) => void;
  readonly reject: (reason: unknown) => void;
}

/** Runs jobs on a worker, one at a time, and replaces the worker when one does not end. */
export class Runner {
  private readonly settings: RunnerSettings;
  private readonly waiting: Task[] = [];
  private readonly onIdle: (() => void)[] = [];
  private worker: ReturnType<RunnerSettings["start"]> | undefined;
  private sent: Files = new Map();
  private running: Task | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(settings: RunnerSettings) {
    this.settings = settings;
  }

  /**
   * The job sees the files as they are when its turn comes. It is run again if it needs more of the
   * journal, or if someone else has played before its command could be committed.
   */
  async run<Name extends JobName>(
    job: Name,
    input: Input<Name>,
    { signal, onProgress, graceMs }: RunSettings<Output<Name>> = {},
  ): Promise<Output<Name>> {
    const { files, journal } = this.settings;
    for (;;) {
      const before = files();
      try {
        const { value, entry } = await this.enqueue({ signal, onProgress, graceMs, job, input });
        if (!entry || (await journal.rewrite({ edits: [], entry }))) return value as Output<Name>;
      } catch (thrown) {
        if (failureOf(thrown).code !== "read-further") throw thrown;
        await journal.readFurther();
      }
      if (files() === before)
        throw new Error("This must wait until the campaign's files can be read and saved.");
    }
  }

  private enqueue(order: Omit<Task, "resolve" | "reject">): Promise<Reply & { is: "answer" }> {
    return new Promise((resolve, reject) => {
      const task: Task = { ...order, resolve, reject };
      task.signal?.addEventListener("abort", () => this.abandon(task));
      this.waiting.push(task);
      this.next();
    });
  }

  /** Resolves once it has nothing to do. */
  idle(): Promise<void> {
    return new Promise((resolve) => (this.running ? this.onIdle.push(resolve) : resolve()));
  }

  /** Jobs that are waiting get no answer. */
  close(): void {
    this.waiting.length = 0;
    this.restart();
  }

  private abandon(task: Task): void {
    task.reject(task.signal?.reason);
    if (task !== this.running) return;
    this.worker?.postMessage(GIVE_UP);
    this.allow(task.graceMs ?? this.settings.graceMs);
  }

  private next(): void {
    if (this.running) return;
    let task = this.waiting.shift();
    while (task?.signal?.aborted) task = this.waiting.shift();
    if (task === undefined) {
      for (const resolve of this.onIdle.splice(0)) resolve();
      return;
    }
    this.running = task;
    this.allow(this.settings.patienceMs);
    const { job, input } = task;
    const files = this.settings.files();
    const changes = editsBetween(this.sent, files);
    this.sent = files;
    const request: Request = { job, input, entry: this.settings.entry, changes };
    (this.worker ??= this.startWorker()).postMessage(request);
  }

  private startWorker(): NonNullable<Runner["worker"]> {
    const worker = this.settings.start();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    worker.onerror = () => this.giveUp("The studio could not do this work.", "Reload the page.");
    return worker;
  }

  private hear(reply: Reply): void {
    const task = this.running;
    if (reply.is === "progress") {
      if (task?.signal?.aborted) return;
      this.allow(this.settings.patienceMs);
      task?.onProgress?.(reply.done, reply.guess as never);
      return;
    }
    if (reply.is === "answer") task?.resolve(reply);
    else task?.reject(new JobFailure(reply.failure));
    clearTimeout(this.deadline);
    this.running = undefined;
    this.next();
  }

  private allow(milliseconds: number): void {
    clearTimeout(this.deadline);
    const message = `This passed the limit of ${milliseconds / 1000} seconds, and was stopped.`;
    this.deadline = setTimeout(() => this.giveUp(message, "Does a rule never end?"), milliseconds);
  }

  private giveUp(message: string, help: string): void {
    this.running?.reject(new JobFailure({ message, help }));
    this.restart();
    this.next();
  }

  private restart(): void {
    clearTimeout(this.deadline);
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.sent = new Map();
  }
}
