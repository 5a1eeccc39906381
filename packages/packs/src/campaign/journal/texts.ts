/** The journal's own two files, as text. */
import { Mistake } from "../../mistake.ts";
import { newerFormat, STORED_FORMAT } from "../stored/outline.ts";
import type { JournalEntry } from "./entry.ts";
import { entryShape, hasShape, headShape } from "./shapes.ts";
import { type CampaignState, seenAfter } from "./state.ts";

export const JOURNAL_FILE = "journal/entries.jsonl";
export const HEAD_FILE = "journal/head.json";

/** Written last in each save: which entry the files have caught up with, and their fingerprints. */
export interface Head {
  readonly entry: number;
  readonly seen: Readonly<Record<string, string>>;
}

export function parsed(text: string): Partial<JournalEntry> | undefined {
  try {
    return JSON.parse(text.trim()) ?? undefined;
  } catch {
    return undefined;
  }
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
  const entry = parsed(text);
  const { format = 0 } = entry ?? {};
  if (format > STORED_FORMAT) throw newerFormat(JOURNAL_FILE, format);
  if (hasShape(entryShape, entry)) return entry as JournalEntry;
  throw new Mistake(
    "bad-journal",
    `${JOURNAL_FILE} has a line that is no entry.`,
    "Restore the file from a copy, or move the journal folder away to start a new journal. The characters are not affected.",
    { file: JOURNAL_FILE, line: lineOf(), text: text.slice(0, 80) },
  );
}

/** `behind` is an entry that was committed, but that the other files may not have caught up with. */
export function readHead(
  head: unknown,
  last: JournalEntry | undefined,
): { seen: CampaignState["seen"]; behind: JournalEntry | undefined } {
  const { entry, seen } = hasShape(headShape, head) ? (head as Head) : { entry: 0, seen: {} };
  const behind = last && entry === last.number - 1 ? last : undefined;
  const before = new Map(behind || entry === (last?.number ?? 0) ? Object.entries(seen) : []);
  return { seen: behind ? seenAfter(before, behind) : before, behind };
}

export function asJson(content: object): string {
  return `${JSON.stringify({ format: STORED_FORMAT, ...content }, null, 2)}\n`;
}

/** The files to write, the head last; undefined removes one. */
export function differences(
  before: CampaignState["files"],
  { files, seen }: Omit<CampaignState, "history">,
  entry: number,
): [string, string | undefined][] {
  const changed = [...new Set([...before.keys(), ...files.keys()])].filter(
    (path) => before.get(path) !== files.get(path),
  );
  const head: Head = { entry, seen: Object.fromEntries(seen) };
  return [
    ...changed.map((path): [string, string | undefined] => [path, files.get(path)]),
    [HEAD_FILE, asJson(head)],
  ];
}
