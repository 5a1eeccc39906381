import { errorColours } from "./output.ts";

const WIDTH = 30;
/** In milliseconds. Work that is over sooner shows nothing. */
const [FIRST_AFTER, THEN_EVERY] = [300, 100];
const CLEAR_LINE = "\r\x1b[K";

/** Shown on standard error, and only on a terminal. */
export class ProgressBar {
  private due = performance.now() + FIRST_AFTER;
  private shown = false;

  show(done: number): void {
    const now = performance.now();
    if (now < this.due || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.due = now + THEN_EVERY;
    this.shown = true;
    const filled = Math.round(done * WIDTH);
    const bar =
      errorColours.cyan("█".repeat(filled)) + errorColours.dim("░".repeat(WIDTH - filled));
    process.stderr.write(`${CLEAR_LINE}${bar} ${Math.floor(done * 100)}%`);
  }

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = false;
  }
}
