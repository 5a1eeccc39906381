/** A campaign on disk. Appending to the journal commits a command; the other files then follow. */
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../loading/decode.ts";
import { Mistake } from "../../mistake.ts";
import type { RunSettings } from "../campaign.ts";
import type { JournalEntry } from "../journal/entry.ts";
import { fingerprint } from "../journal/patch.ts";
import { hasShape, unfinishedShape } from "../journal/shapes.ts";
import { type CampaignState, filesAfter, seenAfter } from "../journal/state.ts";
import {
  asJson,
  differences,
  HEAD_FILE,
  type Head,
  JOURNAL_FILE,
  readHead,
} from "../journal/texts.ts";
import type { Command } from "../play/command.ts";
import { newerFormat, STORED_FORMAT } from "../stored/outline.ts";
import { CHARACTERS, isCharacterFile, TABLE_FILE } from "../stored/seat.ts";
import { JournalFile, sizeOf } from "./journal-file.ts";
import { whileLocked } from "./lock.ts";
import { replaceFiles, Staging } from "./staging.ts";
import { savingFailed } from "./system-errors.ts";

const WAITING_FILE = "journal/waiting.json";
const SIZE_LIMIT = 20_000_000;

/** A command that stopped at a question, for when the answer comes another day. */
export interface Unfinished extends Pick<RunSettings, "answers" | "seed" | "stream" | "realDice"> {
  readonly command: Command;
  /** The entry that it follows. Any later one cancels it. */
  readonly after: number;
}

interface Snapshot {
  readonly state: CampaignState;
  readonly journal: JournalFile;
  readonly newest: number;
  /** Differs from the state's files after a crash. */
  readonly onDisk: ReadonlyMap<string, string>;
  readonly isBehind: boolean;
}

export class CampaignFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  /** Writes nothing and waits for nobody. */
  async read(): Promise<CampaignState> {
    return (await this.snapshot()).state;
  }

  /** The whole journal, oldest entry first. */
  entries(): Iterable<JournalEntry> {
    return new JournalFile(join(this.path, JOURNAL_FILE)).oldestFirst();
  }

  /** Gives `work` the campaign as it is now, with nobody else at it, and commits any entry that it returns. */
  async change<Result extends { readonly is: string; readonly entry?: JournalEntry }>(
    work: (state: CampaignState) => Result | Promise<Result>,
  ): Promise<Result> {
    const locked = whileLocked(this.path, async () => {
      for (;;) {
        const snapshot = await this.snapshot();
        const result = await work(snapshot.state);
        if (!result.entry || (await this.commit(snapshot, result.entry))) return result;
      }
    });
    return locked.catch((thrown) => Promise.reject(savingFailed(this.path, thrown)));
  }

  /** What would commit an entry, for one who holds the lock and writes other files along with it. */
  async writesFor(entry: JournalEntry): Promise<[path: string, content: Uint8Array | undefined][]> {
    const { state, journal, onDisk } = await this.snapshot();
    const after = { files: filesAfter(state.files, entry), seen: seenAfter(state.seen, entry) };
    return [
      [JOURNAL_FILE, journal.bytesWith(entry)],
      ...differences(onDisk, after, entry.number).map(
        ([path, text]): [string, Buffer | undefined] => [
          path,
          text === undefined ? undefined : Buffer.from(text),
        ],
      ),
    ];
  }

  unfinished(state: CampaignState): Unfinished | undefined {
    const [newest] = state.history();
    const unfinished = this.json<Unfinished>(WAITING_FILE);
    const isWaiting = unfinished?.after === (newest?.number ?? 0);
    return isWaiting && hasShape(unfinishedShape, unfinished) ? unfinished : undefined;
  }

  async leaveUnfinished(unfinished: Unfinished | undefined): Promise<void> {
    if (!unfinished) return rmSync(join(this.path, WAITING_FILE), { force: true });
    await this.change(async () => {
      await replaceFiles(this.path, [[WAITING_FILE, asJson(unfinished)]]);
      return { is: "saved" };
    });
  }

  private async snapshot(): Promise<Snapshot> {
    for (;;) {
      const journal = new JournalFile(join(this.path, JOURNAL_FILE));
      const [last] = journal.newestFirst();
      const newest = last?.number ?? 0;
      const { seen, behind } = readHead(this.json<Head>(HEAD_FILE), last);
      const onDisk = await this.files(seen);
      // Another command has committed meanwhile, so the files may be of two moments.
      if (sizeOf(journal.path) !== journal.size) continue;
      const files = behind ? filesAfter(onDisk, behind) : onDisk;
      return {
        state: { files, seen, history: () => journal.newestFirst() },
        journal,
        newest,
        onDisk,
        isBehind: behind !== undefined,
      };
    }
  }

  private async files(seen: CampaignState["seen"]): Promise<Map<string, string>> {
    const folder = join(this.path, CHARACTERS);
    const names = existsSync(folder)
      ? readdirSync(folder).filter((name) => !/^(\.|~\$)/.test(name))
      : [];
    const files = new Map<string, string>();
    for (const path of [
      ...names.map((name) => `${CHARACTERS}/${name}`).filter(isCharacterFile),
      TABLE_FILE,
    ]) {
      const text = await this.text(path, seen);
      if (text !== undefined) files.set(path, text);
    }
    return files;
  }

  private async text(path: string, seen: CampaignState["seen"]): Promise<string | undefined> {
    const file = join(this.path, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > SIZE_LIMIT)
      throw new Mistake("bad-file", `${path} is over the limit of 20 MB.`);
    const bytes = readFileSync(file);
    // Our own files are UTF-8. Only one that was saved by hand could be anything else.
    const ours = bytes.toString();
    return fingerprint(ours) === seen.get(path) ? ours : decodeText(bytes);
  }

  private json<Shape>(path: string): Shape | undefined {
    let content: Shape & { format: number };
    try {
      content = JSON.parse(readFileSync(join(this.path, path), "utf8").trim());
    } catch {
      // Neither file holds anything that the characters and the journal do not.
      return undefined;
    }
    if (content?.format > STORED_FORMAT) throw newerFormat(path, content.format);
    return content ?? undefined;
  }

  /** False, with nothing changed, where a file that it would write was edited by hand a moment ago. */
  private async commit(
    { state, journal, newest, onDisk, isBehind }: Snapshot,
    entry: JournalEntry,
  ): Promise<boolean> {
    for (const folder of [".", CHARACTERS, "journal"]) Staging.sweep(join(this.path, folder));
    if (isBehind) await replaceFiles(this.path, differences(onDisk, state, newest));
    const after = { files: filesAfter(state.files, entry), seen: seenAfter(state.seen, entry) };
    const staging = new Staging(this.path);
    let committed = false;
    try {
      await staging.prepare(differences(state.files, after, entry.number));
      for (const path of Object.keys(entry.patches)) {
        if ((await this.text(path, state.seen)) !== state.files.get(path)) return false;
      }
      journal.append(entry);
      committed = true;
      staging.finish();
    } catch (thrown) {
      // Once in the journal, the command stands. The next one catches the files up.
      if (!committed) throw thrown;
    } finally {
      staging.tidy();
    }
    return true;
  }
}
