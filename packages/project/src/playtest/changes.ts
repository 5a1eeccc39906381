/** What a new version of the rules does to fights, in a few seconds: for a diff, a changelog, an upgrade. */
import { points } from "@houserule/analysis";
import {
  type Accounts,
  type Differences,
  type FightChange,
  isReal,
  playtestChanges,
  type Results,
} from "@houserule/analysis/playtest";
import type { Json } from "@houserule/engine";
import { counted, percent } from "@houserule/text";
import type { Diff } from "../diff/index.ts";
import { type PlaytestLabour, staffed, type Version } from "./staffing.ts";

export type Consequences = Differences & Accounts;

const BRIEF_EFFORT = 3;

/** Undefined where no rule has changed, or there are no fights. */
export async function consequencesOf(
  [old, now]: readonly [before: Version, after: Version],
  diff: Diff,
  labour: PlaytestLabour = {},
): Promise<Consequences | undefined> {
  if (diff.changes.length === 0) return undefined;
  return staffed(now, { version: old, diff }, labour, BRIEF_EFFORT, playtestChanges);
}

export function realChanges({ changes }: Differences): FightChange[] {
  return changes.filter(isReal);
}

export function marginText(margin: number): string {
  return `±${(100 * margin).toFixed(1)}`;
}

/** The fight, its chance before and now, the change, and its length before and now. */
export function changeCells({ a, b, before, now, change, margin }: FightChange): string[] {
  return [
    `${a} against ${b}`,
    `${percent(before.aWins, 1)} → ${percent(now.aWins, 1)}`,
    `${points(change).slice(0, -1)} ${marginText(margin)}`,
    `${before.meanRounds.toFixed(1)} → ${now.meanRounds.toFixed(1)} rounds`,
  ];
}

/** How far the search went, and what it means that it found no more. */
export function searchNote(differences: Differences): string {
  const { tried, parted } = differences;
  const bouts = counted(tried, "bout");
  if (tried === 0) return "No bout could be fought under both versions.";
  if (parted === 0) return `The changed rules came into play in none of ${bouts}.`;
  const found = `The changed rules came into play in ${parted} of ${bouts}`;
  const byRote = differences.changes.some((change) => change.byRote);
  return realChanges(differences).length > 0
    ? `${found}.${byRote ? " Best play was too uncertain to tell, so here each choice took its first option." : ""}`
    : `${found}, and moved no chance by more than noise.`;
}

/** For any interface to lay out. */
export interface ToldConsequences {
  readonly rows: readonly (readonly string[])[];
  readonly faults: readonly string[];
  readonly note: string;
}

export function tellConsequences(found: Consequences): ToldConsequences {
  const faults = found.faults.map(
    ({ message, place }) =>
      `A fault in play${place ? `, at ${place.file}:${place.line}` : ""}: ${message}`,
  );
  return { rows: realChanges(found).map(changeCells), faults, note: searchNote(found) };
}

export function resultsAsJson({ aWins, bWins, draw, meanRounds }: Results): Record<string, Json> {
  return { "a wins": aWins, "b wins": bWins, draw, "mean rounds": meanRounds, exact: false };
}

export function changeAsJson(found: FightChange): Json {
  const { a, b, now, before, change, margin, fights: runs, byRote } = found;
  const play = byRote && { play: "first" };
  const both = { before: resultsAsJson(before), after: resultsAsJson(now) };
  return { a, b, "a wins": now.aWins, change, margin, runs, ...play, ...both };
}
