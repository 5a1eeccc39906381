/** The one way that Houserule writes files: whatever stops it, each is whole, old or new. */
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Replacements } from "./loading/contents.ts";

export type { Replacements };

export interface ReplaceSettings {
  /** False for what can be made again, and so need not outlast a power cut. */
  readonly durable?: boolean;
  /** Writes to the file that a link leads to. Otherwise the link itself is replaced. */
  readonly throughLinks?: boolean;
  /** Called once only renaming is left. False, or an error, calls it all off. */
  readonly commit?: () => boolean;
  /** A folder for the new contents to wait in, each named by its place. The caller clears it away. */
  readonly staging?: string;
}

/** New content that waits at `from`. Without any, the file is removed. */
export interface Move {
  readonly from: string | undefined;
  readonly to: string;
}

const STAGED = /^\..*?(?:\.(\d+))?\.saving$/;

/** Replaces the files in their order, and none of them unless all could be written. */
export function replaceFiles(
  folder: string,
  files: Replacements,
  { durable = true, throughLinks = false, commit = () => true, staging }: ReplaceSettings = {},
): void {
  const moves: Move[] = [];
  /** Each folder written in, with the topmost that had to be made for it. */
  const folders = new Map<string, string | undefined>();
  try {
    for (const [path, content] of files) {
      const named = resolve(folder, path);
      const to = throughLinks && content !== undefined ? realPathOf(named) : named;
      const old = lstatSync(to, { throwIfNoEntry: false });
      const kept = old?.isSymbolicLink() ? undefined : old;
      // Renaming would get past a file's being read-only, which its owner meant.
      if (kept) closeSync(openSync(to, "r+"));
      const room = staging ?? dirname(to);
      if (!folders.has(room)) {
        folders.set(room, mkdirSync(room, { recursive: true }));
        sweep(room);
      }
      const name = staging ? String(moves.length) : `.${basename(to)}.${process.pid}.saving`;
      const from = join(room, name);
      moves.push({ from: content === undefined ? undefined : from, to });
      if (content === undefined) continue;
      rmSync(from, { force: true });
      writeFileSync(from, content, { flag: "wx", flush: durable, mode: kept?.mode ?? 0o666 });
    }
    if (!commit()) return;
    makeMoves(moves);
    moves.length = 0;
  } finally {
    for (const { from } of staging ? [] : moves) if (from && existsSync(from)) rmSync(from);
    for (const [inner, top] of [...folders].reverse()) if (top) removeIfEmpty(inner, top);
  }
}

export function makeMoves(moves: readonly Move[]): void {
  for (const { from, to } of moves) {
    if (from && dirname(from) !== dirname(to)) mkdirSync(dirname(to), { recursive: true });
    if (from) renameSync(from, to);
    else rmSync(to, { force: true });
  }
}

/** The path with every link followed, for a file that need not exist yet. */
export function realPathOf(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** A folder that holds nothing, and then those around it, up to `top`. */
export function removeIfEmpty(inner: string, top: string): void {
  for (let folder = inner; folder.length >= top.length; folder = dirname(folder)) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    if (folder === dirname(folder)) return;
  }
}

/** Clears away what killed processes were saving in a folder. */
export function sweep(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const [staged, pid] = STAGED.exec(name) ?? [];
    if (staged && !(pid && isRunning(Number(pid)))) rmSync(join(folder, name), { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
