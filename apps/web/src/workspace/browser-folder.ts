/** Workspaces kept in the browser's own database, and shared by its tabs. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Content, type Files, sameContent } from "./files.ts";
import type { Folder, WorkspaceInfo } from "./folder.ts";

export interface StoredWorkspace extends WorkspaceInfo {
  readonly changedAt: number;
  /** Until its first edit: what it was started from, so that starting again makes no duplicate. */
  readonly untouched?: string | undefined;
}

interface Schema extends DBSchema {
  workspaces: { key: string; value: StoredWorkspace };
  files: { key: [id: string, path: string]; value: { id: string; path: string; content: Content } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("houserule", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("workspaces", { keyPath: "id" });
      fresh.createObjectStore("files", { keyPath: ["id", "path"] });
    },
  });
  return opened;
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
  const change = (await database()).transaction(["workspaces", "files"], "readwrite");
  await Promise.all([
    change
      .objectStore("workspaces")
      .add({ id, name, entry, changedAt: Date.now(), untouched: origin }),
    ...[...files].map(([path, content]) => change.objectStore("files").add({ id, path, content })),
    change.done,
  ]);
  // Without this, a browser that is short of space may clear the database unasked.
  void navigator.storage?.persist?.();
  return id;
}

export async function renameWorkspace(id: string, name: string): Promise<void> {
  const change = (await database()).transaction("workspaces", "readwrite");
  const stored = await change.store.get(id);
  if (stored) await change.store.put({ ...stored, name, untouched: undefined });
  await change.done;
}

export async function deleteWorkspace(id: string): Promise<void> {
  const change = (await database()).transaction(["workspaces", "files"], "readwrite");
  await Promise.all([
    change.objectStore("workspaces").delete(id),
    change.objectStore("files").delete(filesIn(id)),
    change.done,
  ]);
}

export function browserFolder(info: WorkspaceInfo): Folder {
  const { id, name, entry } = info;
  const tabs = new BroadcastChannel(`houserule:${id}`);
  return {
    elsewhere: "in another tab",
    async read() {
      const records = await (await database()).getAll("files", filesIn(id));
      return new Map(records.map(({ path, content }) => [path, content]));
    },
    async write(path, content, expected) {
      const change = (await database()).transaction(["workspaces", "files"], "readwrite");
      const [files, workspaces] = [change.objectStore("files"), change.objectStore("workspaces")];
      if (!sameContent((await files.get([id, path]))?.content, expected)) return false;
      await (content === undefined ? files.delete([id, path]) : files.put({ id, path, content }));
      const stored = (await workspaces.get(id)) ?? { id, name, entry };
      await workspaces.put({ ...stored, changedAt: Date.now(), untouched: undefined });
      await change.done;
      tabs.postMessage(path);
      return true;
    },
    watch(changed) {
      tabs.addEventListener("message", changed);
      return () => tabs.removeEventListener("message", changed);
    },
  };
}
