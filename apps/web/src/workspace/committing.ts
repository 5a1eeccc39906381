/** Loaded with the first command, so that the first screen does without the table's code. */
import {
  follows,
  isStoredFile,
  type JournalEntry,
  stateIn,
  writesFor,
} from "@houserule/packs/table";
import { decodeApart } from "./decoding.ts";
import type { Files } from "./files.ts";

/** Nothing where the files are no longer as the entry found them. */
export async function writesOnto(
  files: Files,
  entry: JournalEntry,
): Promise<ReturnType<typeof writesFor> | undefined> {
  const texts = new Map<string, string>();
  for (const [path, content] of files)
    if (typeof content === "string") texts.set(path, content);
    else if (isStoredFile(path)) texts.set(path, await decodeApart(content));
  return follows(stateIn(texts), entry) ? writesFor(texts, entry) : undefined;
}
