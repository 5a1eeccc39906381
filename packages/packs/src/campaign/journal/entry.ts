import type { InferOutput } from "valibot";
import { fingerprint } from "./patch.ts";
import type { entryShape } from "./shapes.ts";

export type Seed = number | string;

/** One command, with all that it takes to run it again, to tell of it, and to take it back. */
export type JournalEntry = Readonly<InferOutput<typeof entryShape>>;

export function identityOf(entry: JournalEntry): string {
  return fingerprint(JSON.stringify(entry)) ?? "";
}

/** The entry that `undo` takes back, given the journal from its newest entry backwards. */
export function toUndo(history: Iterable<JournalEntry>): JournalEntry | undefined {
  const [entry] = without(history, ({ command }) => command.is === "undo");
  return entry;
}

/** The `undo` that `redo` takes back. Any other command since has made it final. */
export function toRedo(history: Iterable<JournalEntry>): JournalEntry | undefined {
  const [entry] = without(history, ({ command }) => command.is === "redo");
  return entry?.command.is === "undo" ? entry : undefined;
}

/** The story as it stands, newest first: without what was undone, and without `undo` and `redo`. */
export function standing(history: Iterable<JournalEntry>): Generator<JournalEntry> {
  return without(history, ({ reverses }) => reverses !== undefined);
}

/** Passes over each reversal of some sort, and over the entry that it took back. */
function* without(
  history: Iterable<JournalEntry>,
  isReversal: (entry: JournalEntry) => boolean,
): Generator<JournalEntry> {
  const open: JournalEntry[] = [];
  for (const entry of history) {
    const place = open.findLastIndex(
      ({ reverses, target }) =>
        reverses === entry.number && (target === undefined || target === identityOf(entry)),
    );
    if (place >= 0) open.splice(place, 1);
    else if (isReversal(entry)) open.push(entry);
    else yield entry;
  }
}
