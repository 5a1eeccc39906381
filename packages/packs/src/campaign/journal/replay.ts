import { Campaign, type PlayRules } from "../campaign.ts";
import type { JournalEntry } from "./entry.ts";
import { filesAfter, put } from "./state.ts";

export interface Replay {
  readonly replayed: number;
  /** How many were played with other versions of the packs, and so prove nothing about these. */
  readonly unchecked: number;
  /** Entries that come out otherwise: the rules have changed since, or the journal has. */
  readonly different: readonly Pick<JournalEntry, "number" | "title">[];
  /** The campaign's files as the journal alone makes them. */
  readonly files: ReadonlyMap<string, string>;
}

/** The entries that were played with one set of packs. */
interface Era {
  count: number;
  readonly different: Replay["different"][number][];
}

/** Runs a whole journal again, oldest entry first, from nothing but its seeds and answers. */
export function replay(rules: PlayRules, entries: Iterable<JournalEntry>): Replay {
  let files = new Map<string, string>();
  let total = 0;
  let era: Era = { count: 0, different: [] };
  const earlier: Era[] = [];
  for (const entry of entries) {
    const { number, title, command, packs, found = {} } = entry;
    if (packs === "upgraded") earlier.push(era);
    if (packs) era = (packs === "restored" && earlier.pop()) || { count: 0, different: [] };
    for (const [path, text] of Object.entries(found)) put(files, path, text);
    const isPlay = !entry.reverses && command.is !== "edit";
    if (isPlay && !Campaign.retell(entry, rules, files)) era.different.push({ number, title });
    files = filesAfter(files, entry);
    era.count++;
    total++;
  }
  return { replayed: era.count, unchecked: total - era.count, different: era.different, files };
}
