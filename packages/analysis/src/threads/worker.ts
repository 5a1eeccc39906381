import { parentPort, workerData } from "node:worker_threads";
import { loadGame } from "@houserule/engine/live";
import { type Job, onThisThread } from "../duels/workforce.ts";

const workforce = onThisThread(loadGame(workerData));

/** Progress is a number, and a failure is null. */
function tell(message: unknown): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", (job: Job) => {
  try {
    tell(workforce.run(job, tell));
  } catch {
    tell(null);
  }
});
