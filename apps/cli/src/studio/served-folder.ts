import { createHash } from "node:crypto";
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import {
  CampaignFolder,
  follows,
  HEAD_FILE,
  JOURNAL_FILE,
  type JournalEntry,
  stampOf,
  withCampaign,
} from "@houserule/packs/campaign";
import { realPathOf, replaceFiles } from "@houserule/packs/files";
import { isCampaignFile, LARGEST_FILE, mayHoldCampaignFiles } from "@houserule/packs/portable";

/** The whole folder is looked through twice a second, so a home folder is refused. */
const MOST_NAMES = 20_000;

/** A request that will not be met, with the HTTP status that says so. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Undefined is no file. */
export interface Edit {
  readonly path: string;
  readonly content: Buffer | undefined;
  readonly expected: string | undefined;
}

type Listed = [path: string, version: string, text?: string];

function isJournals(path: string): boolean {
  return [JOURNAL_FILE, HEAD_FILE].includes(path.toLowerCase());
}

function digest(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 20);
}

/** What changes whenever the content does, spelt as an entity tag. */
function versionOf(content: Uint8Array): string {
  return `"${digest(content)}"`;
}

/** A campaign's files, and no others: nothing outside its folder is read or written, even by a link. */
export class ServedFolder {
  readonly root: string;
  readonly info: { readonly id: string; readonly name: string; readonly entry: string };
  private readonly campaign: CampaignFolder;
  private readonly versions = new Map<string, { stamp: string; version: string }>();

  /** `root` is a real path, and `entry` the pack in it: "." or one file. */
  constructor(root: string, entry: string) {
    this.root = root;
    this.campaign = new CampaignFolder(root);
    const name = entry === "." ? basename(root) : entry.replace(/\.rules$/i, "");
    this.info = { id: digest(join(root, entry)).slice(0, 10), name, entry };
    this.list(0);
  }

  /**
   * The journal comes with its last `reach` lines, unless that version is `held` already. It is
   * looked at first and its head next, so that no file listed is older than they are.
   */
  list(reach: number, held?: string): Listed[] {
    const listed = this.listedJournal(reach, held);
    const add = (path: string): void => {
      const version = this.listedVersion(path);
      if (version !== undefined) listed.push([path, version]);
    };
    add(HEAD_FILE);
    const folders = [""];
    let names = 0;
    for (const folder of folders) {
      for (const item of this.itemsIn(folder)) {
        if (++names > MOST_NAMES) {
          throw new Refused(
            507,
            `${this.root} is past the studio's limit of 20,000 files. Serve the game's own folder.`,
          );
        }
        const path = folder + item.name;
        if (item.isDirectory() && mayHoldCampaignFiles(path)) folders.push(`${path}/`);
        if (!isJournals(path)) add(path);
      }
    }
    return listed;
  }

  read(path: string): { content: Buffer; version: string } | undefined {
    const place = this.placeOf(path);
    if (!statSync(place, { throwIfNoEntry: false })?.isFile()) return undefined;
    const content = readFileSync(place);
    return { content, version: versionOf(content) };
  }

  /** All or none, and none unless each file is still at the version `expected`. Gives their new ones. */
  async rewrite(edits: readonly Edit[], entry?: JournalEntry): Promise<(string | undefined)[]> {
    const checked = () => edits.map((edit) => this.checked(edit));
    const movedOn = () => new Refused(412, "Play has moved on.");
    for (const path of entry ? [JOURNAL_FILE, HEAD_FILE, ...Object.keys(entry.patches)] : [])
      this.placeOf(path);
    // One command, or one file, is whole without the cost of a transaction.
    if (entry && edits.length === 0) {
      if (!(await this.campaign.commit(entry))) throw movedOn();
    } else if (!entry && edits.length === 1) {
      await withCampaign(this.root, async () =>
        replaceFiles(this.root, checked(), { throughLinks: true }),
      );
    } else {
      await this.campaign.rewrite(async () => {
        if (entry && !follows(await this.campaign.read(), entry)) throw movedOn();
        return { edits: checked(), entry };
      });
    }
    return edits.map(({ content }) => content && versionOf(content));
  }

  private checked({ path, content, expected }: Edit): [string, Edit["content"]] {
    if (isJournals(path)) throw new Refused(403, "The journal is changed only by playing.");
    if (this.read(path)?.version === expected) return [path, content];
    throw new Refused(412, `${path} has changed on disk.`);
  }

  /** A subfolder that is locked, or has just gone, holds nothing. */
  private itemsIn(folder: string): Dirent[] {
    try {
      return readdirSync(join(this.root, folder), { withFileTypes: true });
    } catch (thrown) {
      if (folder === "") throw thrown;
      return [];
    }
  }

  private listedJournal(reach: number, held: string | undefined): Listed[] {
    const stamp = stampOf(join(this.root, JOURNAL_FILE));
    if (!stamp || !this.isOwn(JOURNAL_FILE)) return [];
    const version = `${stamp}-${reach}`;
    if (version === held) return [[JOURNAL_FILE, version]];
    return [[JOURNAL_FILE, version, this.campaign.journal.tail(reach)]];
  }

  private listedVersion(path: string): string | undefined {
    if (!isCampaignFile(path)) return undefined;
    try {
      const [place, known] = [this.placeOf(path), this.versions.get(path)];
      const stamp = stampOf(place);
      if (known?.stamp === stamp) return known.version;
      const version = statSync(place).size > LARGEST_FILE ? undefined : this.read(path)?.version;
      if (version !== undefined) this.versions.set(path, { stamp, version });
      return version;
    } catch {
      // A link that leads outside or nowhere, or a file that another program has locked.
      return undefined;
    }
  }

  private isOwn(path: string): boolean {
    const real = () => relative(this.root, realPathOf(join(this.root, path)));
    return isCampaignFile(path) && isCampaignFile(real().replaceAll(sep, "/"));
  }

  private placeOf(path: string): string {
    if (this.isOwn(path)) return join(this.root, path);
    throw new Refused(403, `${path} is not one of this campaign's files.`);
  }
}
