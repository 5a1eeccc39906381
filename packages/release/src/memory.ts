import {
  type Content,
  inside,
  Mistake,
  memoryFiles,
  type Replacements,
  replaceIn,
  textIn,
  under,
} from "@houserule/packs/portable";
import { type JournalEntry, stateIn, writesFor } from "@houserule/packs/table";
import type { Host, Network } from "./host.ts";

/** Works on `contents`, by absolute path, and changes them in place. From then on, only `save` may. */
export function memoryHost(
  contents: Map<string, Content>,
  bundled: string,
  network?: Network,
): Host & { readonly committed: readonly JournalEntry[] } {
  const committed: JournalEntry[] = [];
  let files = memoryFiles(contents);
  const save = async (folder: string, edits: Replacements) => {
    files = memoryFiles(replaceIn(contents, under(folder, edits)));
  };
  const textsIn = (folder: string) =>
    new Map([...inside(folder, contents)].map(([path, content]) => [path, textIn(content)]));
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
