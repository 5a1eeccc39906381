import type { JournalEntry } from "@houserule/packs/table";
import type { Content, Files } from "./files.ts";

export type Keeping = "for good" | "for now" | "not at all";

/** Changes to any files, and perhaps an entry for the journal. Undefined is no file. */
export interface Rewrite {
  readonly edits: readonly {
    readonly path: string;
    readonly content: Content | undefined;
    readonly expected: Content | undefined;
  }[];
  readonly entry?: JournalEntry | undefined;
}

/** Where a workspace's files are kept. Others may change them at any time. */
export interface Folder {
  /** Who else may be writing, to finish the sentence "It was changed …". */
  readonly elsewhere: string;
  /** The address of a server that fetches packs for it. */
  readonly relay?: string;
  /** How well it keeps what is saved there. A browser that has not promised to may clear it. */
  keeps(): Promise<Keeping>;
  /** Of the journal, it need give only the last `reach` lines. */
  read(reach: number): Promise<Files>;
  /** All or none. It says false unless each file is still as `expected`, and play has not moved on. */
  rewrite(rewrite: Rewrite): Promise<boolean>;
  /** Calls back when there may be something new to read, until the function it returns is called. */
  watch(changed: () => void): () => void;
}

export interface WorkspaceInfo {
  readonly id: string;
  readonly name: string;
  /** The pack to compile: "." for the whole folder, or one file. */
  readonly entry: string;
}
