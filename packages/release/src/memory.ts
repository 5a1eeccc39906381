import {
  type FileSystem,
  isWithin,
  Mistake,
  memoryFiles,
  relative,
} from "@houserule/packs/portable";
import { type JournalEntry, stateIn, writesFor } from "@houserule/packs/table";
import { textIn, under } from "./copying/text.ts";
import type { Host, Network } from "./host.ts";

type Content = string | Uint8Array;

/** Works on `contents`, by absolute path, and changes them in place. From then on, only `save` may. */
export function memoryHost(
  contents: Map<string, Content>,
  bundled: string,
  network?: Network,
): Host & { readonly committed: readonly JournalEntry[] } {
  const committed: JournalEntry[] = [];
  let files: FileSystem = memoryFiles(contents);
  const save = async (folder: string, edits: Iterable<readonly [string, Content | undefined]>) => {
    for (const [path, content] of under(folder, edits)) {
      if (content === undefined) contents.delete(path);
      else contents.set(path, content);
    }
    files = memoryFiles(contents);
  };
  const textsIn = (folder: string) =>
    new Map(
      [...contents]
        .filter(([path]) => isWithin(folder, path))
        .map(([path, content]) => [relative(folder, path), textIn(content)]),
    );
  return {
    get files() {
      return files;
    },
    bundled,
    committed,
    async network() {
      if (network) return network;
      throw new Mistake("unreachable", "There is no network here.", "Use the pack's tarball.");
    },
    save,
    settle: async () => {},
    campaign: (folder) => ({
      read: async () => stateIn(textsIn(folder)),
      async rewrite(work) {
        const { edits, entry } = await work();
        await save(folder, [...(entry ? writesFor(textsIn(folder), entry) : []), ...edits]);
        if (entry) committed.push(entry);
      },
    }),
  };
}
