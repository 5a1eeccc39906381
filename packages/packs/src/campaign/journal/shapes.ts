/** What the journal's JSON must look like, since a merge or an editor may have been at it. */
import type { PlayEvent } from "@houserule/engine";
import * as v from "valibot";
import { isStoredFile } from "../stored/seat.ts";
import { commandShape, count, sort } from "./command.ts";

const text = v.string();
const texts = v.array(text);
const path = v.pipe(text, v.check(isStoredFile));

const event = v.variant("is", [
  sort(["say", "referee", "refusal"], { text }),
  sort(["roll"], {
    dice: text,
    faces: v.array(v.number()),
    total: v.number(),
    item: v.optional(text),
  }),
  sort(["choice"], { name: text, answer: text }),
  sort(["round"], { round: count }),
  sort(["expiry"], { entry: text, holder: text }),
]);

// A new sort of event does not compile until it is listed above.
true satisfies PlayEvent["is"] extends v.InferInput<typeof event>["is"] ? true : never;

/** No stored file has more lines than it may have bytes. */
const lineCount = v.pipe(count, v.maxValue(20_000_000));

const hunk = v.object({
  oldStart: lineCount,
  oldLines: lineCount,
  newStart: lineCount,
  newLines: lineCount,
  under: v.optional(text),
  lines: v.array(v.pipe(text, v.regex(/^[-+ \\]/))),
});

const patch = v.object({ before: v.nullable(text), after: v.nullable(text), hunks: v.array(hunk) });

const seed = v.optional(v.union([v.number(), text]));

const run = {
  command: commandShape,
  seed,
  fixedSeed: seed,
  drawn: v.optional(v.record(text, v.array(count))),
  stream: v.optional(count),
  answers: v.optional(texts),
  played: v.optional(v.array(v.nullable(text))),
  realDice: v.optional(v.boolean()),
};

export const entryShape = v.object({
  ...run,
  number: v.pipe(count, v.minValue(1)),
  title: text,
  options: v.optional(v.array(v.tuple([text, text]))),
  events: v.array(event),
  turns: v.optional(v.array(v.tuple([text, count, count]))),
  changes: v.array(v.object({ sheet: text, field: text, before: text, after: text })),
  reverses: v.optional(count),
  found: v.optional(v.record(path, v.nullable(text))),
  absent: v.optional(texts),
  patches: v.record(path, patch),
});

export const headShape = v.object({ entry: count, seen: v.record(text, text) });

export const attemptShape = v.object({ ...run, after: count, asked: v.optional(texts) });

export function hasShape(shape: v.GenericSchema, value: unknown): boolean {
  return v.is(shape, value);
}
