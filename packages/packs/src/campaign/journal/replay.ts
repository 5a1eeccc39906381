import { Campaign, type PlayRules, tellsTheSame } from "../campaign.ts";
import type { JournalEntry } from "./entry.ts";
import { filesAfter, put } from "./state.ts";

export interface Replay {
  readonly replayed: number;
  /** Entries that come out otherwise: the rules have changed since, or the journal has. */
  readonly different: readonly Pick<JournalEntry, "number" | "title">[];
  /** The campaign's files as the journal alone makes them. */
  readonly files: ReadonlyMap<string, string>;
}

/** Runs a whole journal again, oldest entry first, from nothing but its seeds and answers. */
export function replay(rules: PlayRules, entries: Iterable<JournalEntry>): Replay {
  let files = new Map<string, string>();
  let replayed = 0;
  const different: Replay["different"][number][] = [];
  for (const entry of entries) {
    const { number, title, command, found = {} } = entry;
    for (const [path, text] of Object.entries(found)) put(files, path, text);
    const after = filesAfter(files, entry);
    if (!entry.reverses && command.is !== "edit") {
      const again = Campaign.before(entry, rules, files).again(entry)?.done.entry;
      if (!again || !tellsTheSame(again, entry)) different.push({ number, title });
    }
    files = after;
    replayed++;
  }
  return { replayed, different, files };
}
