/** Going back through the journal, by its patches. None of it needs the rules. */
import { Mistake } from "@houserule/engine/reference";
import { identityOf, type JournalEntry, standing, toRedo, toUndo } from "./entry.ts";
import { fingerprint, patchBetween, patched, reversed } from "./patch.ts";
import type { Patch } from "./shapes.ts";
import { type CampaignState, put } from "./state.ts";

export interface Reversal extends Pick<JournalEntry, "title" | "reverses" | "target" | "changes"> {
  /** The new text of each file that it changes; undefined removes one. */
  readonly files: ReadonlyMap<string, string | undefined>;
}

export function reversal(state: CampaignState, way: "undo" | "redo"): Reversal {
  const target = (way === "undo" ? toUndo : toRedo)(state.history());
  if (!target) throw new Mistake("nothing-to-reverse", `There is nothing to ${way}.`);
  if (target.packs) {
    const flag = target.packs === "upgraded" ? " --undo" : "";
    throw new Mistake(
      "nothing-to-reverse",
      `The last change was to the packs, which play cannot ${way}: ${target.title}.`,
      `To take it back: houserule upgrade${flag}`,
    );
  }
  const subject = target.reverses ? target.title.replace(/^\w+: /, "") : target.title;
  const files = filesBefore(target, state, (path) => {
    const message = `To ${way} "${subject}" would overwrite an edit made by hand in ${path}.`;
    return new Mistake("edited-by-hand", message, "Nothing has been changed.");
  });
  const changes = target.changes.map((change) => ({
    ...change,
    before: change.after,
    after: change.before,
  }));
  return {
    title: `${way}: ${subject}`,
    reverses: target.number,
    target: identityOf(target),
    changes,
    files,
  };
}

/** The newest entry that rolled dice and has not been undone, up to that number, with the files as it found them. */
export function lastRoll(
  state: CampaignState,
  upTo = Infinity,
): {
  entry: JournalEntry;
  files: Map<string, string>;
} {
  const entry = newestThatRolled(state, upTo);
  const files = new Map(state.files);
  for (const later of state.history()) {
    for (const [path, text] of filesBefore(later, { ...state, files }, editedSince))
      put(files, path, text);
    if (later.number === entry.number && identityOf(later) === identityOf(entry)) break;
  }
  return { entry, files };
}

export function editedSince(): Mistake {
  return new Mistake(
    "cannot-explain",
    "The rules or a character have been edited since the last roll, so it cannot be explained.",
  );
}

function newestThatRolled(state: CampaignState, upTo: number): JournalEntry {
  for (const entry of standing(state.history())) {
    if (entry.number <= upTo && entry.events.some(({ is }) => is === "roll")) return entry;
  }
  throw new Mistake("cannot-explain", "Nothing has been rolled yet.");
}

function filesBefore(
  { patches }: JournalEntry,
  { files, history }: CampaignState,
  conflict: (path: string) => Mistake,
): Map<string, string | undefined> {
  return new Map(
    Object.entries(patches).map(([path, patch]) => {
      const back = reversed(patch);
      let text = patched(files.get(path), back);
      if (text === false && back.hunks.some(({ under }) => under === undefined))
        text = patched(files.get(path), remade(back, path, history(), 0));
      // Lines that are only put back are placed by those around them.
      if (text === false && back.hunks.some(({ oldLines }) => oldLines === 0))
        text = patched(files.get(path), remade(back, path, history(), 1));
      if (text === false) throw conflict(path);
      return [path, text];
    }),
  );
}

/**
 * With its headings and some lines of context. It is made again from the very text that it fits, which
 * the journal's earlier entries add up to.
 */
function remade(
  patch: Patch,
  path: string,
  history: Iterable<JournalEntry>,
  context: number,
): Patch {
  const steps = [patch];
  let text: string | undefined | false;
  for (const { patches, found } of history) {
    const earlier = patches[path];
    if (earlier && earlier.after === steps[0]?.before) steps.unshift(earlier);
    text = found?.[path] ?? undefined;
    if (fingerprint(text) === steps[0]?.before) break;
  }
  for (const step of steps.slice(0, -1)) text = text !== false && patched(text, step);
  if (!text || fingerprint(text) !== patch.before) return patch;
  return patchBetween(text, patched(text, patch) || undefined, context);
}
