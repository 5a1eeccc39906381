/** A campaign's folder held in memory, in the very files that the command line keeps. */
import { Mistake } from "@houserule/engine/reference";
import { replaceIn } from "../../loading/contents.ts";
import type { JournalEntry } from "../journal/entry.ts";
import { EARLIER, HEAD_FILE, JOURNAL_FILE } from "../journal/files.ts";
import { type CampaignState, filesAfter } from "../journal/state.ts";
import { historyIn, isStump, readHead, type Write, writesAfter } from "../journal/texts.ts";
import { isStoredFile } from "../stored/seat.ts";
import { type CampaignStore, follows } from "./store.ts";

type Texts = ReadonlyMap<string, string>;

export class MemoryStore implements CampaignStore {
  readonly texts: Map<string, string>;
  /** What has been committed here, for one who keeps the campaign somewhere else. */
  readonly committed: JournalEntry[] = [];

  constructor(texts: Iterable<readonly [path: string, text: string]> = []) {
    this.texts = new Map(texts);
  }

  async read(): Promise<CampaignState> {
    return stateIn(this.texts);
  }

  async commit(entry: JournalEntry): Promise<boolean> {
    if (!follows(stateIn(this.texts), entry)) return false;
    replaceIn(this.texts, writesFor(this.texts, entry));
    this.committed.push(entry);
    return true;
  }
}

/** Without the stump of an entry that a crash cut short. */
function wholeEntries(texts: Texts): string {
  const text = texts.get(JOURNAL_FILE) ?? "";
  const lastLine = text.lastIndexOf("\n") + 1;
  return isStump(text.slice(lastLine)) ? text.slice(0, lastLine) : `${text}\n`;
}

function* linesBackwards(journal: string): Generator<string> {
  for (let end = journal.length - 1; end > 0; ) {
    const start = journal.lastIndexOf("\n", end - 1);
    const line = journal.slice(start + 1, end);
    if (line === EARLIER) throw new Mistake("read-further", "This needs more of the journal.");
    yield line;
    end = start;
  }
}

/** Without a byte-order mark, as they are read from a disk. */
function storedIn(texts: Texts): Texts {
  const stored = [...texts].filter(([path]) => isStoredFile(path));
  return new Map(stored.map(([path, text]) => [path, text.replace(/^\uFEFF/, "")]));
}

export function stateIn(texts: Texts): CampaignState {
  const journal = wholeEntries(texts);
  const history = () => historyIn(linesBackwards(journal));
  const { seen, behind } = readHead(texts.get(HEAD_FILE), history);
  return { files: behind ? filesAfter(storedIn(texts), behind) : storedIn(texts), seen, history };
}

/** What to write, in this order, to commit an entry. */
export function writesFor(texts: Texts, entry: JournalEntry): Write[] {
  return [
    [JOURNAL_FILE, `${wholeEntries(texts)}${JSON.stringify(entry)}\n`],
    ...writesAfter(storedIn(texts), stateIn(texts), entry),
  ];
}
