/** A campaign's folder held in memory, in the very files that the command line keeps. */
import { isStoredFile } from "../stored/seat.ts";
import type { JournalEntry } from "./entry.ts";
import { type CampaignState, filesAfter, seenAfter } from "./state.ts";
import {
  differences,
  entryIn,
  HEAD_FILE,
  isStump,
  JOURNAL_FILE,
  parsed,
  readHead,
} from "./texts.ts";

type Texts = ReadonlyMap<string, string>;

/** Without the stump of an entry that a crash cut short. */
function wholeEntries(texts: Texts): string {
  const text = texts.get(JOURNAL_FILE) ?? "";
  const lastLine = text.lastIndexOf("\n") + 1;
  return isStump(text.slice(lastLine)) ? text.slice(0, lastLine) : `${text}\n`;
}

function storedIn(texts: Texts): Texts {
  return new Map([...texts].filter(([path]) => isStoredFile(path)));
}

export function stateIn(texts: Texts): CampaignState {
  const journal = wholeEntries(texts);
  function* history(): Generator<JournalEntry> {
    for (let end = journal.length - 1; end > 0; ) {
      const start = journal.lastIndexOf("\n", end - 1);
      const line = journal.slice(start + 1, end);
      if (line.trim()) yield entryIn(line, () => journal.slice(0, end).split("\n").length);
      end = start;
    }
  }
  const [last] = history();
  const { seen, behind } = readHead(parsed(texts.get(HEAD_FILE) ?? ""), last);
  return { files: behind ? filesAfter(storedIn(texts), behind) : storedIn(texts), seen, history };
}

/** What to write, in this order, to commit an entry. */
export function writesFor(texts: Texts, entry: JournalEntry): [string, string | undefined][] {
  const state = stateIn(texts);
  const after = { files: filesAfter(state.files, entry), seen: seenAfter(state.seen, entry) };
  return [
    [JOURNAL_FILE, `${wholeEntries(texts)}${JSON.stringify(entry)}\n`],
    ...differences(storedIn(texts), after, entry.number),
  ];
}
