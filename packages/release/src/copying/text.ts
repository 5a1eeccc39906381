/** The files that make up a pack's text, as bytes. */

import { bytesOf, type FileSystem, isPackFile } from "@houserule/packs/portable";

export function jsonBytes(value: unknown): Uint8Array {
  return bytesOf(`${JSON.stringify(value, null, 2)}\n`);
}

export function contentAt(files: FileSystem, path: string): Uint8Array | undefined {
  return files.stat(path)?.is === "file" ? bytesOf(files.read(path)) : undefined;
}

/** What stands beside the rules for people to read, and travels with them. */
export function isCompanion(path: string): boolean {
  return /^((readme|licen[cs]e|notice|changelog)(\.(md|txt))?|starter\.txt)$/i.test(path);
}

export function isPackText(path: string): boolean {
  // Excel saves a spreadsheet with tabs as `.txt`.
  const isRead = isPackFile(path.replace(/\.txt$/i, ".tsv"));
  // By its lock, the loader knows a campaign in a subfolder for no part of the pack.
  const isLock = path.endsWith("/packs/lock.json");
  return ((isRead || isLock) && !/^(packs|characters)\//.test(path)) || isCompanion(path);
}
