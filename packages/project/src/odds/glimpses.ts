/** Rough answers to show while the true one is worked out. It owes them nothing, so its seed still holds. */
import type { Method } from "@houserule/analysis";
import { passOver } from "../rules/failure.ts";
import type { Labour } from "./seated.ts";

export interface Glimpse extends Method {
  /** It is over before other threads could be up. */
  readonly isInstant?: boolean;
}

/** The share of the progress that the glimpses stand for. */
const GLIMPSING = 0.15;
const FIRST = { runs: 50, effort: 0.02 };
const GROWTH = 5;
const MOST_EFFORT = 0.5;
/** No glimpse has more than this part of the fights of the answer. */
const MOST_PART = 1 / 8;

/** For an answer of about so many fights for each matchup. */
export function glimpsesOf(
  { runs: asked, effort: most = MOST_EFFORT }: Method,
  usual: number,
): Glimpse[] {
  const glimpses: Glimpse[] = [];
  const limit = MOST_PART * Math.max(asked ?? 0, usual);
  for (let times = 1; times * FIRST.runs <= limit; times *= GROWTH) {
    const runs = Math.min(times * FIRST.runs, asked ?? limit);
    const effort = Math.min(times * FIRST.effort, MOST_EFFORT, most);
    glimpses.push({ runs, effort, exact: false, isInstant: times === 1 });
  }
  return glimpses;
}

/** Does the work by each rough method in turn, until `onGuess` says that it was enough, and then in full. */
export async function sharpened<Found>(
  { method = {}, staff }: Labour,
  glimpses: readonly Glimpse[],
  work: (labour: Labour) => Promise<Found>,
  onGuess: (guess: Found) => "enough" | undefined,
): Promise<Found> {
  const within = (from: number, part: number): Method => ({
    ...method,
    onProgress: (done) => method.onProgress?.(from + part * done),
  });
  const part = GLIMPSING / glimpses.length;
  try {
    for (const [at, { isInstant, ...rough }] of glimpses.entries()) {
      const labour = {
        method: { ...within(at * part, part), ...rough },
        staff: isInstant ? undefined : staff,
      };
      if (onGuess(await work(labour)) === "enough") break;
    }
  } catch (thrown) {
    // What is wrong is for the true work to say.
    passOver(thrown);
  }
  return work({ method: within(GLIMPSING, 1 - GLIMPSING), staff });
}
