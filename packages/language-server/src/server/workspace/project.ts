import { dirname, disk, isRulesName, overlaid, PackError, realPathToBe } from "@houserule/packs";
import { Snapshot } from "@houserule/project/editing";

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

  constructor(place: string, sources: Sources) {
    const isFolder = disk.stat(place)?.is === "folder" || !isRulesName(place);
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
    // A file that is reached by a link stays a link while its text is held here.
    const files = {
      ...overlaid(disk, texts),
      realPath: (path: string) => realPathToBe(disk, path),
    };
    try {
      const settings = { from: this.#from, bundled, earlier: last };
      const snapshot = await Snapshot.load(files, this.place, settings);
      if (diskChanges === this.#diskChanges) [this.#last, this.#trustsLast] = [snapshot, true];
      return snapshot;
    } catch (error) {
      if (error instanceof PackError) return error;
      throw error;
    }
  }
}
