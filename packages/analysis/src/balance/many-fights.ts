import { type Method, oddsOfEach, quickStateLimit } from "../duels/duel-odds.ts";
import type { DuelOdds } from "../duels/result.ts";
import type { Workforce } from "../duels/workforce.ts";
import type { Matchup } from "../setting.ts";

const STUDY_RUNS = 10_000;

/** Unless the method says which, fights are exact if the first is quickly done, and else simulated. */
export async function oddsOfMany(
  workforce: Workforce,
  matchups: readonly Matchup[],
  method: Method,
): Promise<DuelOdds[]> {
  const isOpen = method.exact === undefined && method.runs === undefined;
  const quick = isOpen && matchups[0] && (await quickStateLimit(workforce, matchups[0], method));
  const exactly = quick ? { exact: true, stateLimit: method.stateLimit ?? 5 * quick } : {};
  return oddsOfEach(workforce, matchups, { ...method, ...exactly, usualRuns: STUDY_RUNS });
}

/** For fights of a study that are not all begun at once, and so cannot share out their effort. */
export const STUDY_EFFORT = 1.5;
const PROBE = { runs: 1000, play: "random" } as const;

/**
 * The first matchup is the others' baseline. Where it needs the automatic player, those that play
 * just as it does at random, on the same dice, get its odds. Practising them would add only noise.
 */
export async function oddsBesideFirst(
  workforce: Workforce,
  matchups: readonly Matchup[],
  method: Method,
): Promise<DuelOdds[]> {
  const { seed, effort = STUDY_EFFORT } = method;
  const [first] = await oddsOfMany(workforce, matchups.slice(0, 1), {
    ...method,
    effort,
    onProgress: undefined,
  });
  if (first === undefined) return [];
  const isPractised = !first.exact && first.chosen.some(({ side }) => first.play[side] === "best");
  const probes = isPractised ? await oddsOfEach(workforce, matchups, { ...PROBE, seed }) : [];
  const courses = matchups.map((_, at) => (probes[at] ? JSON.stringify(probes[at]) : at));
  const others = matchups.filter((_, at) => courses[at] !== courses[0]);
  const odds = await oddsOfMany(workforce, others, isPractised ? { ...method, effort } : method);
  return matchups.map((matchup) => odds[others.indexOf(matchup)] ?? first);
}
