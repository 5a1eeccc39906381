import { type ChildProcess, fork } from "node:child_process";
import type { Answer, Case } from "./suite.ts";

export interface Sample {
  readonly times: number;
  readonly seconds: number;
  readonly answer: Answer;
  readonly megabytes?: number | undefined;
}

const WARM_ROUNDS = 15;
const COLD_ROUNDS = 7;
const WARM_UP_SECONDS = 0.3;
/** Short samples give each contender a fair chance of one that nothing else interrupts. */
const SAMPLE_SECONDS = 0.02;

/** Times the contenders in turn, round after round, so that all meet the same load. */
export async function measure(suite: string, index: number, job: Case): Promise<Sample[][]> {
  const lanes = job.contenders.map((_, contender) => new Lane([suite, `${index}`, `${contender}`]));
  try {
    if (!job.cold) for (const lane of lanes) await lane.warmUp();
    const rounds = job.rounds ?? (job.cold ? COLD_ROUNDS : WARM_ROUNDS);
    for (let round = 0; round < rounds; round++) {
      for (const lane of lanes) {
        lane.samples.push(await lane.run());
        if (job.cold) lane.stop();
      }
    }
    return lanes.map((lane) => lane.samples);
  } finally {
    for (const lane of lanes) lane.stop();
  }
}

/** One contender, in a process that starts when it is needed. */
class Lane {
  readonly samples: Sample[] = [];
  readonly #arguments: readonly string[];
  #process: ChildProcess | undefined;
  #times = 1;

  constructor(args: readonly string[]) {
    this.#arguments = args;
  }

  /** Also finds how many goes fill a sample. */
  async warmUp(): Promise<void> {
    for (let spent = 0; spent < WARM_UP_SECONDS; ) {
      const { times, seconds } = await this.run();
      spent += Math.max(seconds, SAMPLE_SECONDS / 10);
      this.#times = Math.ceil(times * Math.min(10, SAMPLE_SECONDS / seconds));
    }
  }

  async run(): Promise<Sample> {
    if (!this.#process) {
      // Standard output is kept for the report.
      this.#process = fork(new URL("./worker.js", import.meta.url), this.#arguments, {
        stdio: ["ignore", 2, 2, "ipc"],
        serialization: "advanced",
      });
      await reply(this.#process);
    }
    this.#process.send(this.#times);
    return reply<Sample>(this.#process);
  }

  stop(): void {
    this.#process?.kill();
    this.#process = undefined;
  }
}

function reply<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const failed = () => reject(new Error("A contender stopped with the error above."));
    child.once("exit", failed);
    child.once("message", (message) => {
      child.off("exit", failed);
      resolve(message as Message);
    });
  });
}
