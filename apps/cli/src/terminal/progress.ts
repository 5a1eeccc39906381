import { errorColours } from "./output.ts";

const WIDTH = 30;
/** In milliseconds. Work that is over sooner shows nothing. */
const [FIRST_AFTER, THEN_EVERY] = [300, 100];
const CLEAR_LINE = "\r\x1b[K";

/** The bar is shown on standard error, and only on a terminal. */
export function withProgress<Result>(
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  let due = performance.now() + FIRST_AFTER;
  let isShown = false;
  const show = (done: number): void => {
    const now = performance.now();
    if (now < due || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    due = now + THEN_EVERY;
    isShown = true;
    const filled = Math.round(done * WIDTH);
    const bar =
      errorColours.cyan("█".repeat(filled)) + errorColours.dim("░".repeat(WIDTH - filled));
    process.stderr.write(`${CLEAR_LINE}${bar} ${Math.floor(done * 100)}%`);
  };
  return work(show).finally(() => isShown && process.stderr.write(CLEAR_LINE));
}
