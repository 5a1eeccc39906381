import { disk, type FileSystem, memoryFiles, namesIn } from "@houserule/packs";

/** The disk, with these texts in the place of its files or beside them. */
export function overDisk(texts: ReadonlyMap<string, string>): FileSystem {
  const memory = memoryFiles(texts);
  return {
    stat: (path) => memory.stat(path) ?? disk.stat(path),
    list: (folder) => [...new Set([...memory.list(folder), ...namesIn(disk, folder)])],
    read: (path) => texts.get(path) ?? disk.read(path),
    realPath: (path) => (disk.stat(path) ? disk.realPath(path) : path),
  };
}
