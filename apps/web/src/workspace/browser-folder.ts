/** Workspaces kept in the browser's own database, and shared by its tabs. */
import { textIn } from "@houserule/packs/portable";
import { EARLIER, JOURNAL_FILE } from "@houserule/packs/table";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { announce } from "../ui/toast.tsx";
import { type Content, type Files, sameContent } from "./files.ts";
import type { Folder, Rewrite, WorkspaceInfo } from "./folder.ts";

export interface StoredWorkspace extends WorkspaceInfo {
  readonly changedAt: number;
  /** Until its first edit: what it was started from, so that starting again makes no duplicate. */
  readonly untouched?: string | undefined;
}

interface Schema extends DBSchema {
  workspaces: { key: string; value: StoredWorkspace };
  files: { key: [id: string, path: string]; value: { id: string; path: string; content: Content } };
  /** In pieces, numbered from 0, so that a command reads and writes only the end of a long one. */
  journals: { key: [id: string, piece: number]; value: string };
}

const STORES = ["workspaces", "files", "journals"] as const;
const LINES_A_PIECE = 32;
const PIECE = new RegExp(`(?:[^\\n]*\\n|[^\\n]+){1,${LINES_A_PIECE}}`, "g");

type Change = IDBPTransaction<
  Schema,
  ArrayLike<(typeof STORES)[number]>,
  "readwrite" | "versionchange"
>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;
let isInMemory = false;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>("houserule", 2, {
    async upgrade(database, version, _, change) {
      if (version < 1) {
        database.createObjectStore("workspaces", { keyPath: "id" });
        database.createObjectStore("files", { keyPath: ["id", "path"] });
      }
      database.createObjectStore("journals");
      // Version 1 kept each journal as one of the files.
      const files = change.objectStore("files");
      for (const id of await change.objectStore("workspaces").getAllKeys()) {
        const journal = await files.get([id, JOURNAL_FILE]);
        if (journal) await put(change, id, JOURNAL_FILE, journal.content);
        await files.delete([id, JOURNAL_FILE]);
      }
    },
    blocked: () => announce("The studio has been updated. Close its other tabs to go on."),
  });
}

/** Where the browser refuses to store anything, the work lasts as long as the page. */
function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= Promise.resolve()
    .then(open)
    .catch(async (thrown) => {
      if ((thrown as Error).name === "VersionError") throw thrown;
      await import("fake-indexeddb/auto");
      isInMemory = true;
      return open();
    });
  return opened;
}

/** Undefined removes the file. A journal's text replaces its pieces from `piece` on. */
function put(
  change: Change,
  id: string,
  path: string,
  content: Content | undefined,
  piece = 0,
): Promise<unknown> {
  const [files, journals] = [change.objectStore("files"), change.objectStore("journals")];
  if (content === undefined) return files.delete([id, path]);
  if (path !== JOURNAL_FILE) return files.put({ id, path, content });
  const pieces = textIn(content).match(PIECE) ?? [];
  return Promise.all([
    journals.delete(IDBKeyRange.bound([id, piece], [id, []])),
    ...pieces.map((lines, at) => journals.put(lines, [id, piece + at])),
  ]);
}

/** So that the other tabs that have this work open look at it again. */
function tabsOn(id: string): BroadcastChannel | undefined {
  return isInMemory ? undefined : new BroadcastChannel(`houserule:${id}`);
}

/** Arrays sort after every text, so this spans all paths. */
function filesIn(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

export async function listWorkspaces(): Promise<StoredWorkspace[]> {
  const all = await (await database()).getAll("workspaces");
  return all.sort((a, b) => b.changedAt - a.changedAt);
}

export async function findWorkspace(id: string): Promise<StoredWorkspace | undefined> {
  return (await database()).get("workspaces", id);
}

export interface NewWorkspace {
  readonly name: string;
  readonly files: Files;
  readonly entry?: string;
  readonly origin?: string;
}

/** It never replaces another: a name that is taken gets a number. Returns the new one's id. */
export async function createWorkspace(wanted: NewWorkspace): Promise<string> {
  const { files, entry = ".", origin } = wanted;
  const others = await listWorkspaces();
  const twin = origin && others.find(({ untouched }) => untouched === origin);
  if (twin) return twin.id;
  let { name } = wanted;
  for (let number = 2; others.some((other) => other.name === name); number++) {
    name = `${wanted.name} ${number}`;
  }
  const id = crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((text, n) => text + n.toString(36), "");
  const change = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    change
      .objectStore("workspaces")
      .add({ id, name, entry, changedAt: Date.now(), untouched: origin }),
    ...[...files].map(([path, content]) => put(change, id, path, content)),
    change.done,
  ]);
  // Without this, a browser may clear the database unasked.
  navigator.storage?.persist?.().catch(() => {});
  return id;
}

export async function renameWorkspace(id: string, name: string): Promise<void> {
  const change = (await database()).transaction("workspaces", "readwrite");
  const stored = await change.store.get(id);
  if (stored) await change.store.put({ ...stored, name, untouched: undefined });
  await change.done;
}

export async function deleteWorkspace(id: string): Promise<void> {
  const change = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    change.objectStore("workspaces").delete(id),
    change.objectStore("files").delete(filesIn(id)),
    change.objectStore("journals").delete(filesIn(id)),
    change.done,
  ]);
  tabsOn(id)?.postMessage(null);
}

function present(stored: StoredWorkspace | undefined): StoredWorkspace {
  if (stored) return stored;
  throw new Error("This work has been deleted in another tab.");
}

/** The files at one moment, with the journal from its piece `first` on. */
async function snapshot(id: string, reach: number) {
  const look = (await database()).transaction(STORES);
  const journals = look.objectStore("journals");
  const [stored, records, last] = await Promise.all([
    look.objectStore("workspaces").get(id),
    look.objectStore("files").getAll(filesIn(id)),
    journals.openKeyCursor(filesIn(id), "prev"),
  ]);
  const files = new Map(records.map(({ path, content }) => [path, content]));
  const first = Math.max(0, (last?.key[1] ?? 0) - Math.ceil(reach / LINES_A_PIECE));
  const journal = (await journals.getAll(IDBKeyRange.bound([id, first], [id, []]))).join("");
  if (last) files.set(JOURNAL_FILE, journal);
  return { files, first, journal, changedAt: present(stored).changedAt };
}

export function browserFolder({ id }: WorkspaceInfo): Folder {
  const tabs = tabsOn(id);

  async function rewrite({ edits, entry }: Rewrite): Promise<boolean> {
    // A transaction cannot wait for anything else, so an entry is worked out before it.
    const seen = entry && (await snapshot(id, 1));
    const writes = seen
      ? await (await import("./committing.ts")).writesOnto(seen.files, entry)
      : [];
    if (!writes) return false;
    const change = (await database()).transaction(STORES, "readwrite", { durability: "strict" });
    const stored = present(await change.objectStore("workspaces").get(id));
    if (seen && seen.changedAt !== stored.changedAt) return rewrite({ edits, entry });
    for (const { path, expected } of edits) {
      const file = await change.objectStore("files").get([id, path]);
      if (!sameContent(file?.content, expected)) return false;
    }
    const changedAt = Math.max(Date.now(), stored.changedAt + 1);
    const saving = Promise.all([
      ...writes.map(([path, text]) => put(change, id, path, text, seen?.first)),
      ...edits.map(({ path, content }) => put(change, id, path, content)),
      change.objectStore("workspaces").put({ ...stored, changedAt, untouched: undefined }),
      change.done,
    ]);
    // The page may be gone by the time that it is saved. The others' reads wait for this write.
    tabs?.postMessage(null);
    await saving;
    return true;
  }

  return {
    elsewhere: "in another tab",
    async keeps() {
      if (isInMemory) return "not at all";
      return (await navigator.storage?.persisted?.().catch(() => false)) ? "for good" : "for now";
    },
    async read(reach) {
      const { files, first, journal } = await snapshot(id, reach);
      return first > 0 ? files.set(JOURNAL_FILE, `${EARLIER}\n${journal}`) : files;
    },
    rewrite,
    watch(changed) {
      tabs?.addEventListener("message", changed);
      return () => tabs?.removeEventListener("message", changed);
    },
  };
}
