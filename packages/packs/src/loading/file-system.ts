import { basename, dirname, join, resolve } from "./paths.ts";

export type Stat = { readonly is: "file"; readonly size: number } | { readonly is: "folder" };

/** All that the loader asks of a disk. Paths are absolute, with forward slashes. */
export interface FileSystem {
  stat(path: string): Stat | undefined;
  /** The names in a folder. */
  list(folder: string): readonly string[];
  read(path: string): Uint8Array | string;
  /** The path with its symbolic links followed. */
  realPath(path: string): string;
}

/** Files held in memory, by path. Folders are implied. */
export function memoryFiles(files: Iterable<readonly [string, Uint8Array | string]>): FileSystem {
  const contents = new Map([...files].map(([path, content]) => [resolve("/", path), content]));
  const folders = new Map<string, Set<string>>();
  for (const file of contents.keys()) {
    for (let path = file; dirname(path) !== path; path = dirname(path)) {
      const names = folders.get(dirname(path)) ?? new Set();
      folders.set(dirname(path), names.add(basename(path)));
    }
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
