import type { PlayEvent } from "@houserule/engine";
import type { Command } from "../play/command.ts";
import type { Change } from "../stored/changes.ts";
import type { TypedOptions } from "../stored/reading.ts";
import type { Patch } from "./patch.ts";

export type Seed = number | string;

/** One command, with all that it takes to run it again, to tell of it, and to take it back. */
export interface JournalEntry {
  readonly format: number;
  /** From 1. */
  readonly number: number;
  readonly title: string;
  readonly command: Command;
  /** Its dice are this stream of this seed. */
  readonly seed: Seed;
  readonly stream: number;
  readonly answers?: readonly string[] | undefined;
  readonly realDice?: boolean | undefined;
  readonly options?: TypedOptions | undefined;
  readonly events: readonly PlayEvent[];
  readonly changes: readonly Change[];
  /** For `undo` and `redo`, the entry that it takes back. */
  readonly reverses?: number | undefined;
  /** For an upgrade and for its undo, which change more than the patches hold. */
  readonly packs?: "upgraded" | "restored" | undefined;
  /** Files that had been edited by hand since the entry before, as they were found; null if gone. */
  readonly found?: Readonly<Record<string, string | null>> | undefined;
  /** The files of characters who could not be read, and so took no part. */
  readonly absent?: readonly string[] | undefined;
  readonly patches: Readonly<Record<string, Patch>>;
}

/** The entry that `undo` takes back, given the journal from its newest entry backwards. */
export function toUndo(history: Iterable<JournalEntry>): JournalEntry | undefined {
  return newestStanding(history, "undo");
}

/** The `undo` that `redo` takes back. Any other command since has made it final. */
export function toRedo(history: Iterable<JournalEntry>): JournalEntry | undefined {
  const entry = newestStanding(history, "redo");
  return entry?.command.is === "undo" ? entry : undefined;
}

/** Passes over each entry of that sort, and everything back to the one that it reversed. */
function newestStanding(
  history: Iterable<JournalEntry>,
  sort: "undo" | "redo",
): JournalEntry | undefined {
  let below = Number.POSITIVE_INFINITY;
  for (const entry of history) {
    if (entry.number >= below) continue;
    if (entry.command.is !== sort) return entry;
    below = entry.reverses ?? entry.number;
  }
  return undefined;
}

/** The story as it stands, newest first: without what was undone, and without `undo` and `redo`. */
export function* standing(history: Iterable<JournalEntry>): Generator<JournalEntry> {
  const undone = new Set<number>();
  for (const entry of history) {
    if (undone.delete(entry.number)) continue;
    if (entry.reverses === undefined) yield entry;
    else undone.add(entry.reverses);
  }
}
