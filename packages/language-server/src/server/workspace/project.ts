import { type Compilation, compile, type SourceFile } from "@houserule/compiler";
import { type LoadedPack, loadPackFrom, PackError, packsIn } from "@houserule/packs";
import { dirname, resolve } from "pathe";
import { overDisk } from "./overlay.ts";

/** A pack and all under it, as they stand at one moment. */
export class Snapshot {
  readonly pack: LoadedPack;
  /** By real path. */
  readonly files = new Map<string, SourceFile>();
  readonly #paths = new Map<string, string>();
  readonly #from: string;
  #compilation: Compilation | undefined;

  constructor(pack: LoadedPack, from: string) {
    this.pack = pack;
    this.#from = from;
    for (const { files, filePaths } of packsIn(pack)) {
      for (const [place, file] of files.entries()) {
        const path = filePaths[place] ?? file.path;
        this.files.set(path, file);
        this.#paths.set(file.path, path);
      }
    }
  }

  get compilation(): Compilation {
    this.#compilation ??= compile(this.pack);
    return this.#compilation;
  }

  /** The real path of a file or spreadsheet, from the one that messages show. */
  pathOf(shown: string): string {
    return this.#paths.get(shown) ?? resolve(this.#from, shown);
  }

  fileShownAs(shown: string): SourceFile | undefined {
    return this.files.get(this.pathOf(shown));
  }

  /** The pack that holds a file. */
  holderOf(path: string): LoadedPack | undefined {
    return packsIn(this.pack).find(({ filePaths }) => filePaths.includes(path));
  }
}

export interface Sources {
  readonly bundled: string;
  /** The text of each open document, by real path. */
  buffers(): ReadonlyMap<string, string>;
}

/** A folder or a lone file that is compiled as one pack. It is loaded again only when asked for. */
export class Project {
  readonly place: string;
  readonly #from: string;
  readonly #sources: Sources;
  #current: Promise<Snapshot | PackError> | undefined;
  #last: Snapshot | undefined;
  /** Whether the last load's files still stand for the disk, so need not be read again. */
  #trustsLast = false;
  #diskChanges = 0;

  constructor(place: string, isFolder: boolean, sources: Sources) {
    this.place = place;
    this.#from = isFolder ? place : dirname(place);
    this.#sources = sources;
  }

  snapshot(): Promise<Snapshot | PackError> {
    this.#current ??= this.#load();
    return this.#current;
  }

  noteEdit(path: string): void {
    const isUnrelated = this.#trustsLast && this.#last?.files.has(path) === false;
    if (!isUnrelated) this.#current = undefined;
  }

  noteDiskChange(): void {
    this.#trustsLast = false;
    this.#current = undefined;
    this.#diskChanges++;
  }

  async #load(): Promise<Snapshot | PackError> {
    const { bundled, buffers } = this.#sources;
    const [last, diskChanges] = [this.#last, this.#diskChanges];
    const known = this.#trustsLast ? [...(last?.files ?? [])] : [];
    const texts = new Map([
      ...known.map(([path, { text }]) => [path, text] as const),
      ...buffers(),
    ]);
    try {
      const settings = { from: this.#from, bundled, previous: last?.pack };
      const pack = await loadPackFrom(overDisk(texts), this.place, settings);
      const snapshot = new Snapshot(pack, this.#from);
      if (diskChanges === this.#diskChanges) [this.#last, this.#trustsLast] = [snapshot, true];
      return snapshot;
    } catch (error) {
      if (error instanceof PackError) return error;
      throw error;
    }
  }
}
