import { createHash } from "node:crypto";
import {
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isCampaignFile, mayHoldCampaignFiles } from "@houserule/packs/portable";
import writeFile from "write-file-atomic";

/** The whole folder is looked through twice a second, so a home folder is refused. */
const MOST_NAMES = 20_000;
export const LARGEST_FILE = 20 * 1024 * 1024;

/** A request that will not be met, with the HTTP status that says so. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function digest(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 20);
}

/** What changes whenever the content does, spelt as an entity tag. */
function versionOf(content: Uint8Array): string {
  return `"${digest(content)}"`;
}

/** The path with every link followed, for a file that need not exist yet. */
function realPathOf(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** A campaign's files, and no others: nothing outside its folder is read or written, even by a link. */
export class ServedFolder {
  readonly root: string;
  readonly info: { readonly id: string; readonly name: string; readonly entry: string };
  private readonly versions = new Map<string, { stamp: string; version: string }>();

  /** `root` is a real path, and `entry` the pack in it: "." or one file. */
  constructor(root: string, entry: string) {
    this.root = root;
    const name = entry === "." ? basename(root) : entry.replace(/\.rules$/i, "");
    this.info = { id: digest(join(root, entry)).slice(0, 10), name, entry };
    this.list();
  }

  list(): [path: string, version: string][] {
    const listed: [string, string][] = [];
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
        const version = this.listedVersion(path);
        if (version !== undefined) listed.push([path, version]);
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

  /** Undefined is no file. It refuses unless the file is still at the version `expected`. */
  write(
    path: string,
    content: Buffer | undefined,
    expected: string | undefined,
  ): string | undefined {
    const place = this.placeOf(path);
    if (this.read(path)?.version !== expected)
      throw new Refused(412, `${path} has changed on disk.`);
    if (content === undefined) {
      rmSync(join(this.root, path), { force: true });
      return undefined;
    }
    mkdirSync(dirname(place), { recursive: true });
    writeFile.sync(place, content);
    return versionOf(content);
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

  private listedVersion(path: string): string | undefined {
    if (!isCampaignFile(path)) return undefined;
    try {
      const { ino, size, ctimeMs } = statSync(this.placeOf(path));
      if (size > LARGEST_FILE) return undefined;
      const stamp = `${ino} ${size} ${ctimeMs}`;
      const known = this.versions.get(path);
      const version = known?.stamp === stamp ? known.version : this.read(path)?.version;
      if (version !== undefined) this.versions.set(path, { stamp, version });
      return version;
    } catch {
      // A link that leads outside or nowhere, or a file that another program has locked.
      return undefined;
    }
  }

  private placeOf(path: string): string {
    const refused = new Refused(403, `${path} is not one of this campaign's files.`);
    if (!isCampaignFile(path)) throw refused;
    const place = realPathOf(join(this.root, path));
    if (!isCampaignFile(relative(this.root, place).replaceAll(sep, "/"))) throw refused;
    return place;
  }
}
