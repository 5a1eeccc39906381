import { tell } from "@houserule/engine";
import {
  type CampaignState,
  type JournalEntry,
  standing,
  tellChange,
} from "@houserule/packs/table";
import type { Reply } from "../invocation.ts";
import { eventLines } from "../terminal/events.ts";
import { wrap } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export const RECENT = 20;

export interface Selection {
  readonly last?: number;
  readonly from?: number;
  readonly undone?: boolean;
}

/** Oldest first. The journal is read back no further than they go. */
export function recentEntries(
  state: CampaignState,
  { last, from = 1, undone }: Selection,
): JournalEntry[] {
  const entries: JournalEntry[] = [];
  for (const entry of undone ? state.history() : standing(state.history())) {
    if (entry.number < from || entries.push(entry) === last) break;
  }
  return entries.reverse();
}

export function changeLines({ changes }: JournalEntry): string[] {
  return changes.flatMap((change) => wrap(tellChange(change), "  ")).map(colours.magenta);
}

export function entryJson({
  number,
  title,
  seed,
  answers = [],
  events,
  changes,
}: JournalEntry): object {
  return { number, command: title, seed, answers, log: events.map(tell), events, changes };
}

export function journalReply(entries: readonly JournalEntry[]): Reply {
  const told = (entry: JournalEntry): string[] => [
    `${colours.bold(`${entry.number}. ${entry.title}`)}  ${colours.dim(entry.realDice ? "real dice" : `seed ${entry.seed}`)}`,
    ...Object.keys(entry.found ?? {}).map((path) =>
      colours.dim(`  (${path} had been edited by hand)`),
    ),
    ...eventLines(entry.events),
    ...changeLines(entry),
  ];
  return {
    get json() {
      return { entries: entries.map(entryJson) };
    },
    get lines() {
      return entries.length > 0
        ? entries.flatMap((entry, at) => [...(at ? [""] : []), ...told(entry)])
        : ["The journal is empty."];
    },
  };
}
