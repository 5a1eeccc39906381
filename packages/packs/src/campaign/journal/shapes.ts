/** What the journal's files hold. It is checked on reading, since a merge or an editor may have been at it. */
import * as v from "valibot";
import { isStoredFile } from "../stored/seat.ts";
import { commandShape, count, listOf, sort, text, texts } from "./command.ts";

const path = v.pipe(text, v.check(isStoredFile));
const seed = v.union([v.number(), text]);

const event = v.variant("is", [
  sort(["say", "referee", "refusal"], { text }),
  sort(["roll"], {
    dice: text,
    faces: listOf(v.number()),
    total: v.number(),
    item: v.optional(text),
  }),
  sort(["choice"], { name: text, answer: text }),
  sort(["round"], { round: count }),
  sort(["expiry"], { entry: text, holder: text }),
]);

/** No stored file has more lines than it may have bytes. */
const lineCount = v.pipe(count, v.maxValue(20_000_000));

const hunk = v.object({
  oldStart: lineCount,
  oldLines: lineCount,
  newStart: lineCount,
  newLines: lineCount,
  /** The heading of the block that it starts in. The first release did not record it. */
  under: v.optional(text),
  lines: v.array(v.pipe(text, v.regex(/^[-+ \\]/))),
});

/** `before` and `after` are fingerprints of the file; null where there is none. */
const patch = v.object({ before: v.nullable(text), after: v.nullable(text), hunks: v.array(hunk) });

export type Patch = Readonly<v.InferOutput<typeof patch>>;

const run = {
  command: commandShape,
  /** The seed of every command's dice from this one on. Without it, each has a seed of its own. */
  fixedSeed: v.optional(seed),
  /** For a command that waited for an answer: its dice by then. */
  drawn: v.optional(v.record(text, listOf(count))),
  answers: v.optional(texts),
  played: v.optional(listOf(v.nullable(text))),
  realDice: v.optional(v.boolean()),
};

export const entryShape = v.object({
  ...run,
  format: count,
  /** One more than that of the entry before. Both sides of a merge count on from where they parted. */
  number: v.pipe(count, v.minValue(1)),
  title: text,
  /** Its dice are this stream of this seed. */
  seed,
  stream: count,
  /** For a command that waited for an answer: the entry that it was begun after. */
  begun: v.optional(count),
  options: v.optional(listOf(v.pipe(v.tuple([text, text]), v.readonly()))),
  events: listOf(event),
  /** The stretches of `events` that were some fighter's turn: whose, from where and up to where. */
  turns: v.optional(listOf(v.tuple([text, count, count]))),
  changes: listOf(v.object({ sheet: text, field: text, before: text, after: text })),
  /** For `undo` and `redo`, the number and the fingerprint of the entry that it takes back. */
  reverses: v.optional(count),
  target: v.optional(text),
  /** For an upgrade and for its undo, which change more than the patches hold. */
  packs: v.optional(v.picklist(["upgraded", "restored"])),
  /** Files that had been edited by hand since the entry before, as they were found; null if gone. */
  found: v.optional(v.record(path, v.nullable(text))),
  /** The files of characters who could not be read, and so took no part. */
  absent: v.optional(texts),
  patches: v.record(path, patch),
});

/** Written last in each save: which entry the files have caught up with, and their fingerprints. */
export const headShape = v.object({ entry: count, seen: v.record(text, text) });

export const attemptShape = v.object({
  ...run,
  /** For this command's dice alone. A `fixedSeed` of `random` ends a fixed one. */
  seed: v.optional(seed),
  stream: v.optional(count),
  /** Once it has stopped: the entry that it was begun after, and a mark of each question. */
  after: v.optional(count),
  asked: v.optional(texts),
});
