import { disk, type FileSystem, memoryFiles } from "@houserule/packs";

/** The disk, with these texts in the place of its files or beside them. */
export function overDisk(texts: ReadonlyMap<string, string>): FileSystem {
  const memory = memoryFiles(texts);
  const isOnDisk = (path: string): boolean => disk.stat(path) !== undefined;
  return {
    stat: (path) => memory.stat(path) ?? disk.stat(path),
    list: (folder) => [
      ...new Set([...memory.list(folder), ...(isOnDisk(folder) ? disk.list(folder) : [])]),
    ],
    read: (path) => texts.get(path) ?? disk.read(path),
    realPath: (path) => (isOnDisk(path) ? disk.realPath(path) : path),
  };
}
