import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";

const SUFFIX = ".saving";

/** New texts for several files. All that can fail is done beside them first; only renaming is left. */
export class Staging {
  private readonly moves: { readonly from: string | undefined; readonly to: string }[] = [];
  private readonly madeFolders: string[] = [];
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Clears away what a killed save left in a folder. */
  static sweep(folder: string): void {
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (name.startsWith(".") && name.endsWith(SUFFIX))
        rmSync(join(folder, name), { force: true });
    }
  }

  /** They take effect in this order. Undefined removes a file. */
  async prepare(files: Iterable<readonly [path: string, text: string | undefined]>): Promise<void> {
    const outcomes = await Promise.allSettled(
      [...files].map(([path, text]) => this.stage(resolve(this.folder, path), text)),
    );
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  finish(): void {
    for (const { from, to } of this.moves) {
      if (from === undefined) rmSync(to, { force: true });
      else renameSync(from, to);
    }
  }

  /** Removes whatever has not taken effect. */
  tidy(): void {
    for (const { from } of this.moves) if (from && existsSync(from)) rmSync(from);
    for (const folder of this.madeFolders) if (readdirSync(folder).length === 0) rmdirSync(folder);
  }

  private async stage(path: string, text: string | undefined): Promise<void> {
    const old = statSync(path, { throwIfNoEntry: false });
    const to = old && text !== undefined ? realpathSync(path) : path;
    const made = mkdirSync(dirname(to), { recursive: true });
    if (made) this.madeFolders.push(made);
    // Renaming would get past a file's being read-only, which its owner meant.
    for (const needed of [dirname(to), ...(old ? [to] : [])]) accessSync(needed, constants.W_OK);
    const from = text === undefined ? undefined : join(dirname(to), `.${basename(to)}${SUFFIX}`);
    this.moves.push({ from, to });
    if (from === undefined || text === undefined) return;
    rmSync(from, { force: true });
    const file = await open(from, "wx", old?.mode);
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
  }
}

/** Replaces each file whole, and none of them unless all could be written. */
export async function replaceFiles(
  folder: string,
  files: Iterable<readonly [path: string, text: string | undefined]>,
): Promise<void> {
  const staging = new Staging(folder);
  try {
    await staging.prepare(files);
    staging.finish();
  } finally {
    staging.tidy();
  }
}
