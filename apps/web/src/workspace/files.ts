/** A folder's files, held in memory. Paths are relative and use `/`. */

import type { Content } from "@houserule/packs/portable";

export { bytesOf, type Content } from "@houserule/packs/portable";

/** Text for what the editor can open; spreadsheets and the like stay as they were saved. */
export type Files = ReadonlyMap<string, Content>;

const TEXT_FILE = /\.(rules|character|json|jsonl|txt|md)$/i;
const strictText = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What is not UTF-8 stays as bytes, so that saving cannot damage it and the loader can judge it. */
export function contentOf(path: string, bytes: Uint8Array): Content {
  try {
    return TEXT_FILE.test(path) ? strictText.decode(bytes) : bytes;
  } catch {
    return bytes;
  }
}

export function sameContent(a: Content | undefined, b: Content | undefined): boolean {
  if (a === b) return true;
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return false;
  return a.length === b.length && a.every((byte, place) => byte === b[place]);
}

/** The editor counts a line's end as one character, so the compiler is given text that does too. */
export function asEdited(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Gives edited text the line ends and byte-order mark of the file that it came from. */
export function savedLike(edited: string, original: string): string {
  const mark = original.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + (original.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited);
}

export function isTextFile(path: string): boolean {
  return TEXT_FILE.test(path);
}

/** For a file picker. */
export const SPREADSHEETS = ".csv,.tsv,.xlsx,.xlsm";

/** `Ada the Bold` as `ada-the-bold`, which every file system takes. */
export function slug(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "untitled";
}

/** The path itself, or the first of `name-2.ext`, `name-3.ext` and so on that is free. */
export function freePath(files: Files, path: string): string {
  const taken = new Set([...files.keys()].map((each) => each.toLowerCase()));
  let free = path;
  for (let number = 2; taken.has(free.toLowerCase()); number++) {
    free = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
  }
  return free;
}
