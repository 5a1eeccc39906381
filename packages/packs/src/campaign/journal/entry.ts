import type { PlayEvent } from "@houserule/engine";
import type { Change, TypedOptions } from "@houserule/engine/reference";
import type { Drawn } from "../play/draws.ts";
import type { Played } from "../play/self-play.ts";
import type { Command } from "./command.ts";
import { fingerprint, type Patch } from "./patch.ts";

export type Seed = number | string;

export type TurnTaken = readonly [fighter: string, from: number, upTo: number];

/** One command, with all that it takes to run it again, to tell of it, and to take it back. */
export interface JournalEntry {
  readonly format: number;
  /** One more than that of the entry before. Both sides of a merge count on from where they parted. */
  readonly number: number;
  readonly title: string;
  readonly command: Command;
  /** Its dice are this stream of this seed. */
  readonly seed: Seed;
  readonly stream: number;
  /** The seed of every command's dice from here on. Without it, each has a seed of its own. */
  readonly fixedSeed?: Seed | undefined;
  /** For a command that waited for an answer: the entry that it was begun after, and its dice by then. */
  readonly begun?: number | undefined;
  readonly drawn?: Drawn | undefined;
  readonly answers?: readonly string[] | undefined;
  readonly played?: Played | undefined;
  readonly realDice?: boolean | undefined;
  readonly options?: TypedOptions | undefined;
  readonly events: readonly PlayEvent[];
  /** The stretches of `events` that were some fighter's turn. */
  readonly turns?: readonly TurnTaken[] | undefined;
  readonly changes: readonly Change[];
  /** For `undo` and `redo`, the number and the fingerprint of the entry that it takes back. */
  readonly reverses?: number | undefined;
  readonly target?: string | undefined;
  /** For an upgrade and for its undo, which change more than the patches hold. */
  readonly packs?: "upgraded" | "restored" | undefined;
  /** Files that had been edited by hand since the entry before, as they were found; null if gone. */
  readonly found?: Readonly<Record<string, string | null>> | undefined;
  /** The files of characters who could not be read, and so took no part. */
  readonly absent?: readonly string[] | undefined;
  readonly patches: Readonly<Record<string, Patch>>;
}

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
