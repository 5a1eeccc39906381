import { type FSWatcher, watch } from "node:fs";
import { type LoadedPack, pathsReadBy } from "./loaded-pack.ts";
import { dirname, extname, join } from "./paths.ts";
import { isPackFile } from "./rules-files.ts";

/** Calls back when the files of some packs may have changed. It keeps no process alive. */
export class Watcher {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #changed: () => void;
  /** A spreadsheet may have any name, such as the `.txt` that Excel gives one with tabs. */
  #read: readonly string[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Folders rather than files, since many programs save by replacing the file. */
  watchOnly(packs: readonly LoadedPack[]): void {
    this.#read = pathsReadBy(packs);
    const folders = new Set([...packs.map(({ folder }) => folder), ...this.#read.map(dirname)]);
    for (const folder of this.#watchers.keys()) if (!folders.has(folder)) this.#drop(folder);
    for (const folder of folders) if (!this.#watchers.has(folder)) this.#add(folder);
  }

  #add(folder: string): void {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        const mayBeFolder = name === null || (extname(name) === "" && !name.startsWith("."));
        // A folder that is replaced goes silent, so it is watched afresh after the next load.
        if (mayBeFolder) this.#drop(folder);
        if (mayBeFolder || isPackFile(name) || this.#read.includes(join(folder, name)))
          this.#changed();
      });
      this.#watchers.set(
        folder,
        watcher.on("error", () => this.#drop(folder)),
      );
    } catch {
      // It is not on disk yet; the next load tries again.
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
