/** The journal's own files, as text. */

import { attempt, Mistake } from "@houserule/engine/reference";
import { is } from "valibot";
import { editsBetween } from "../../loading/contents.ts";
import type { Attempt } from "../play/attempt.ts";
import { isMergeMark, MERGE_HELP, newerFormat, STORED_FORMAT } from "../stored/outline.ts";
import type { JournalEntry } from "./entry.ts";
import { HEAD_FILE, JOURNAL_FILE, WAITING_FILE } from "./files.ts";
import { attemptShape, entryShape, headShape } from "./shapes.ts";
import { type CampaignState, filesAfter, seenAfter } from "./state.ts";

/** Undefined removes the file. */
export type Write = [path: string, text: string | undefined];

function parsed(text = ""): { readonly format?: number } | undefined {
  try {
    return JSON.parse(text.trim()) ?? undefined;
  } catch {
    return undefined;
  }
}

function contentOf(path: string, text: string | undefined): object | undefined {
  const content = parsed(text);
  const { format = 0 } = content ?? {};
  if (format > STORED_FORMAT) throw newerFormat(path, format);
  return content;
}

function asJson(content: object): string {
  return `${JSON.stringify({ format: STORED_FORMAT, ...content }, null, 2)}\n`;
}

/** Whether a last line is the start of an entry that a crash cut short, and so may be dropped. */
export function isStump(line: string): boolean {
  const start = '{"format":';
  // After a power cut, the blocks that were never written read as zeros.
  const text = line.replaceAll("\0", "").trim();
  return (start.startsWith(text) || text.startsWith(start)) && parsed(line) === undefined;
}

/** `lineOf` says which line of the journal it is, and is asked only about one that is no entry. */
export function entryIn(text: string, lineOf: () => number): JournalEntry {
  const entry = contentOf(JOURNAL_FILE, text);
  if (is(entryShape, entry)) return entry;
  throw new Mistake(
    "bad-journal",
    `${JOURNAL_FILE} has a line that is no entry.`,
    isMergeMark(text)
      ? `${MERGE_HELP}, and keep both sides.`
      : "Restore the file from a copy, or move the journal folder away to start a new journal. The characters are not affected.",
    { file: JOURNAL_FILE, line: lineOf(), text: text.slice(0, 80) },
  );
}

/** From the journal's lines, the last first. */
export function* historyIn(lines: Generator<string>): Generator<JournalEntry> {
  for (const line of lines) if (line.trim()) yield entryIn(line, () => [...lines].length + 1);
}

/** `behind` is an entry that was committed, but that the other files may not have caught up with. */
export function readHead(
  text: string | undefined,
  history: CampaignState["history"],
): { seen: CampaignState["seen"]; behind?: JournalEntry } {
  const head = contentOf(HEAD_FILE, text);
  const { entry, seen } = is(headShape, head) ? head : { entry: 0, seen: {} };
  const known = new Map(Object.entries(seen));
  // A journal that cannot be read stops only the commands that go on to read it.
  const last = attempt(() => history()[Symbol.iterator]().next().value as JournalEntry | undefined);
  if (last instanceof Mistake || entry === (last?.number ?? 0)) return { seen: known };
  if (last?.number === entry + 1) return { seen: seenAfter(known, last), behind: last };
  return { seen: new Map() };
}

/** What turns the files as they are into those of a state, the head last. */
export function differences(
  before: CampaignState["files"],
  { files, seen }: Omit<CampaignState, "history">,
  entry: number,
): Write[] {
  const head = { entry, seen: Object.fromEntries(seen) };
  return [...editsBetween(before, files), [HEAD_FILE, asJson(head)]];
}

export function writesAfter(
  before: CampaignState["files"],
  { files, seen }: CampaignState,
  entry: JournalEntry,
): Write[] {
  const after = { files: filesAfter(files, entry), seen: seenAfter(seen, entry) };
  return differences(before, after, entry.number);
}

export function waitingIn(text: string | undefined): Attempt[] {
  const content: { format?: number; earlier?: unknown } = contentOf(WAITING_FILE, text) ?? {};
  const { format: _, earlier, ...newest } = content;
  return [newest, earlier].flat().filter((each) => is(attemptShape, each));
}

export function waitingText([newest, ...earlier]: readonly Attempt[]): string | undefined {
  return newest && asJson({ ...newest, earlier });
}
