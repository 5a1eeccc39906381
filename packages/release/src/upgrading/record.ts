/** What an upgrade leaves for its undo: each file that it touched, as it was and as it became. */

import { bytesOf, inside, join, namesIn, textIn, UNDO_FOLDER } from "@houserule/packs/portable";
import { type Files, readTarball, writeTarball } from "../archive/index.ts";
import { jsonBytes } from "../copying/text.ts";
import type { Edits } from "../files.ts";
import type { Shelf } from "../shelf.ts";
import type { Texts } from "./characters.ts";
import type { Move } from "./preview.ts";

export interface UpgradeRecord {
  readonly path: string;
  readonly moves: readonly Move[];
  readonly before: Files;
  readonly after: Files;
}

function newestNumber({ files, folder }: Shelf): number {
  return Math.max(
    0,
    ...namesIn(files, join(folder, UNDO_FOLDER)).map((name) =>
      Number(/^(\d+)\.tgz$/.exec(name)?.[1] ?? 0),
    ),
  );
}

/** `stored` are the characters and the table, which are kept as the text that they were read as. */
export async function recordFile(
  shelf: Shelf,
  moves: readonly Move[],
  edits: Edits,
  stored: Texts,
): Promise<[string, Uint8Array]> {
  const files = new Map([["moves.json", jsonBytes(moves)]]);
  for (const [path, after] of edits) {
    const before = stored.get(path) ?? shelf.contentAt(path);
    if (before !== undefined) files.set(join("before", path), bytesOf(before));
    if (after !== undefined) files.set(join("after", path), bytesOf(after));
  }
  return [`${UNDO_FOLDER}/${newestNumber(shelf) + 1}.tgz`, await writeTarball(files)];
}

export async function newestRecord(shelf: Shelf): Promise<UpgradeRecord | undefined> {
  const number = newestNumber(shelf);
  if (number === 0) return undefined;
  const path = `${UNDO_FOLDER}/${number}.tgz`;
  const files = await readTarball(bytesOf(shelf.files.read(join(shelf.folder, path))));
  const moves = JSON.parse(textIn(files.get("moves.json") ?? "[]"));
  return { path, moves, before: inside("before", files), after: inside("after", files) };
}
