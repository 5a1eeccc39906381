import { remembered } from "@houserule/text";
import type { Content, Replacements } from "./contents.ts";
import { basename, dirname, join, resolve } from "./paths.ts";

export type Stat = { readonly is: "file"; readonly size: number } | { readonly is: "folder" };

/** All that the loader asks of a disk. Paths are absolute, with forward slashes. */
export interface FileSystem {
  stat(path: string): Stat | undefined;
  /** The names in a folder. */
  list(folder: string): readonly string[];
  read(path: string): Content;
  /** The path with its symbolic links followed. */
  realPath(path: string): string;
}

/** Files held in memory, by path. Folders are implied. */
export function memoryFiles(files: Iterable<readonly [string, Content]>): FileSystem {
  const contents = new Map([...files].map(([path, content]) => [resolve("/", path), content]));
  const folders = new Map<string, Set<string>>();
  for (const file of contents.keys()) {
    for (let path = file; dirname(path) !== path; path = dirname(path))
      remembered(folders, dirname(path), () => new Set()).add(basename(path));
  }
  return {
    stat(path) {
      const content = contents.get(path);
      if (content !== undefined) return { is: "file", size: content.length };
      return folders.has(path) ? { is: "folder" } : undefined;
    },
    list: (folder) => [...(folders.get(folder) ?? [])],
    read: (path) => contents.get(path) ?? "",
    realPath: (path) => path,
  };
}

/**
 * The files as they would be after some edits. A folder goes with the last file in it, and no path
 * to a written file is taken for a link.
 */
export function overlaid(files: FileSystem, edits: Replacements): FileSystem {
  const all = [...edits];
  const written = memoryFiles(
    all.filter((edit): edit is [string, Content] => edit[1] !== undefined),
  );
  const removed = memoryFiles(all.flatMap(([path, is]) => (is === undefined ? [[path, ""]] : [])));
  const isGone = (path: string): boolean =>
    removed.stat(path) !== undefined && !written.stat(path) && list(path).length === 0;
  const list = (folder: string): string[] =>
    [...new Set([...namesIn(files, folder), ...written.list(folder)])].filter(
      (name) => !isGone(join(folder, name)),
    );
  return {
    stat: (path) => written.stat(path) ?? (isGone(path) ? undefined : files.stat(path)),
    list,
    read: (path) => (written.stat(path) ? written : files).read(path),
    realPath: (path) => (written.stat(path) ? path : files.realPath(path)),
  };
}

type Named<Value> = Iterable<readonly [path: string, content: Value]>;

/** The same files, put into a folder. */
export function under<Value>(folder: string, files: Named<Value>): [string, Value][] {
  return [...files].map(([path, content]) => [join(folder, path), content]);
}

/** Those of the files that are in a folder, by their paths there. */
export function inside<Value>(folder: string, files: Named<Value>): Map<string, Value> {
  const start = folder.replace(/\/?$/, "/");
  const own = [...files].filter(([path]) => path.startsWith(start));
  return new Map(own.map(([path, content]) => [path.slice(start.length), content]));
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** The names in a folder that may not be there. */
export function namesIn(files: FileSystem, folder: string): readonly string[] {
  return files.stat(folder)?.is === "folder" ? files.list(folder) : [];
}

/** For a path that may not have been made yet, which has only its folders' links to follow. */
export function realPathToBe(files: FileSystem, path: string): string {
  if (files.stat(path)) return files.realPath(path);
  return dirname(path) === path ? path : join(realPathToBe(files, dirname(path)), basename(path));
}

/** A path from a folder, as it is spelt there. A Mac may save `é` as a letter and an accent. */
export function pathFrom(files: FileSystem, folder: string, typed: string): string {
  const spellings = new Set([typed, typed.normalize("NFC"), typed.normalize("NFD")]);
  const paths = spellings.size > 1 ? [...spellings].map((each) => resolve(folder, each)) : [];
  return paths.find((path) => files.stat(path)) ?? resolve(folder, typed);
}
