/** Sets of files, over any file system. */
import {
  type FileSystem,
  isWithin,
  join,
  Mistake,
  memoryFiles,
  namesIn,
} from "@houserule/packs/portable";
import { comparable } from "./copying/lock.ts";
import { bytesOf, isPackText, under } from "./copying/text.ts";

/** What is to become of some files, by their path in a folder. Undefined removes one. */
export type Edits = ReadonlyMap<string, Uint8Array | undefined>;

export function isSame(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? comparable(a) === comparable(b) : a === b;
}

/** The text of the pack in a folder, which may hold no links. */
export function textUnder(files: FileSystem, root: string, inner = ""): Map<string, Uint8Array> {
  const folder = files.realPath(join(root, inner));
  return new Map(
    files.list(folder).flatMap((name): [string, Uint8Array][] => {
      const [path, place] = [join(inner, name), join(folder, name)];
      const stat = files.stat(place);
      const is = stat && files.realPath(place) === place ? stat.is : undefined;
      if (is === "folder")
        return isPackText(`${path}/package.json`) ? [...textUnder(files, root, path)] : [];
      if (!isPackText(path)) return [];
      if (is === "file") return [[path, bytesOf(files.read(place))]];
      throw new Mistake("unsafe-archive", `The pack is refused: "${path}" is a link or a device.`);
    }),
  );
}

/** The files as they would be after some edits. A folder goes with the last file in it. */
export function withEdits(files: FileSystem, root: string, edits: Edits): FileSystem {
  const all = under(root, edits);
  const written = memoryFiles(
    all.flatMap(([path, bytes]) => (bytes ? [[path, bytes] as const] : [])),
  );
  const removed = memoryFiles(all.flatMap(([path, bytes]) => (bytes ? [] : [[path, ""] as const])));
  const isGone = (path: string): boolean =>
    isWithin(root, path) && removed.stat(path) !== undefined && list(path).length === 0;
  const stat: FileSystem["stat"] = (path) =>
    written.stat(path) ?? (isGone(path) ? undefined : files.stat(path));
  const list: FileSystem["list"] = (folder) =>
    [...new Set([...namesIn(files, folder), ...written.list(folder)])].filter((name) =>
      stat(join(folder, name)),
    );
  return {
    stat,
    list,
    read: (path) => (written.stat(path) ? written : files).read(path),
    realPath: (path) => (written.stat(path) ? path : files.realPath(path)),
  };
}
