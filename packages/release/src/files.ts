/** Sets of files, over any file system. */
import { bytesOf, type Content, type FileSystem, join, Mistake } from "@houserule/packs/portable";
import { comparable } from "./copying/lock.ts";
import { isPackText } from "./copying/text.ts";

/** What is to become of some files, by their path in a folder. Undefined removes one. */
export type Edits = ReadonlyMap<string, Content | undefined>;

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
