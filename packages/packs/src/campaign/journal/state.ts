/** A campaign as plain data, and how a journal entry moves it on. */
import type { JournalEntry } from "./entry.ts";
import { fingerprint, patched, reversed } from "./patch.ts";

export interface CampaignState {
  /** The text of each character's file and of the table's, by path. */
  readonly files: ReadonlyMap<string, string>;
  /** The fingerprint of each as the journal last knew it. One that differs was edited by hand. */
  readonly seen: ReadonlyMap<string, string>;
  /** The journal from its newest entry backwards. It is read only as far as it is needed. */
  history(): Iterable<JournalEntry>;
}

export const NEW_CAMPAIGN: CampaignState = { files: new Map(), seen: new Map(), history: () => [] };

/** Sets a path, or removes it where there is nothing to set it to. */
export function put(map: Map<string, string>, path: string, text: string | null | undefined): void {
  if (typeof text === "string") map.set(path, text);
  else map.delete(path);
}

export function seenAfter(before: CampaignState["seen"], entry: JournalEntry): Map<string, string> {
  const seen = new Map(before);
  for (const [path, text] of Object.entries(entry.found ?? {}))
    put(seen, path, fingerprint(text ?? undefined));
  for (const [path, { after }] of Object.entries(entry.patches)) put(seen, path, after);
  return seen;
}

/** Applies an entry to the files that do not have it yet. It is safe to do twice, as after a crash. */
export function filesAfter(
  before: CampaignState["files"],
  { patches }: JournalEntry,
): Map<string, string> {
  const files = new Map(before);
  for (const [path, patch] of Object.entries(patches)) {
    const text = files.get(path);
    const isDone = fingerprint(text) !== patch.before && patched(text, reversed(patch)) !== false;
    const result = isDone ? false : patched(text, patch);
    if (result !== false) put(files, path, result);
  }
  return files;
}

/** For a campaign kept in memory. `entries` is its whole journal so far, and gets the new one. */
export function commitInMemory(
  state: CampaignState,
  entries: JournalEntry[],
  entry: JournalEntry,
): CampaignState {
  const length = entries.push(entry);
  return {
    files: filesAfter(state.files, entry),
    seen: seenAfter(state.seen, entry),
    *history() {
      for (let place = length - 1; place >= 0; place--) yield entries[place] as JournalEntry;
    },
  };
}
