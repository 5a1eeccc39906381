import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Content, type Files, sameContent } from "./files.ts";
import type { Folder, WorkspaceInfo } from "./folder.ts";

/** An edit that the folder does not hold yet, and the content that it was made over. */
export interface Draft {
  readonly content?: Content | undefined;
  readonly base?: Content | undefined;
}

/** A file that was edited both here and elsewhere. */
export interface Clash {
  readonly path: string;
  readonly mine: Content | undefined;
  readonly theirs: Content | undefined;
}

/** Keeps drafts across a reload. */
export interface DraftStore {
  load(): ReadonlyMap<string, Draft>;
  save(drafts: ReadonlyMap<string, Draft>): void;
}

function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): Map<string, Value> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(key);
  else changed.set(key, value);
  return changed;
}

/**
 * The files being worked on: what the folder holds, with unsaved edits over it. Every edit is saved
 * at once, but never over a version that it was not made from: that is a clash, for the user to settle.
 */
export class Workspace {
  readonly info: WorkspaceInfo;
  readonly folder: Folder;
  readonly files: ReadonlySignal<Files>;
  readonly clashes: ReadonlySignal<readonly Clash[]>;
  readonly unsaved: ReadonlySignal<boolean>;
  /** Why the folder cannot be reached just now. */
  readonly trouble = signal<string | undefined>(undefined);
  private readonly saved = signal<Files>(new Map());
  private readonly drafts = signal<ReadonlyMap<string, Draft>>(new Map());
  private readonly store: DraftStore;
  private syncing: Promise<void> | undefined;
  private mustRead = false;
  private mustWrite = false;
  private unwatch: (() => void) | undefined;

  private constructor(info: WorkspaceInfo, folder: Folder, store: DraftStore) {
    this.info = info;
    this.folder = folder;
    this.store = store;
    let last: Files = new Map();
    this.files = computed(() => {
      let files = this.saved.value;
      for (const [path, { content }] of this.drafts.value) files = withEntry(files, path, content);
      // Saving a draft changes nothing that a reader sees, and so must start no new work.
      const same =
        files.size === last.size && [...files].every(([path, is]) => last.get(path) === is);
      return same ? last : (last = files);
    });
    this.clashes = computed(() =>
      [...this.drafts.value].flatMap(([path, { content: mine, base }]) => {
        const theirs = this.saved.value.get(path);
        return sameContent(theirs, base) || sameContent(theirs, mine)
          ? []
          : [{ path, mine, theirs }];
      }),
    );
    this.unsaved = computed(() => this.drafts.value.size > 0);
  }

  static async open(info: WorkspaceInfo, folder: Folder, store: DraftStore): Promise<Workspace> {
    const workspace = new Workspace(info, folder, store);
    workspace.saved.value = await folder.read();
    workspace.drafts.value = store.load();
    workspace.unwatch = folder.watch(() => void workspace.sync(true));
    void workspace.sync(false);
    return workspace;
  }

  close(): void {
    this.unwatch?.();
  }

  text(path: string): string | undefined {
    const content = this.files.value.get(path);
    return typeof content === "string" ? content : undefined;
  }

  /** Undefined removes the file. */
  write(path: string, content: Content | undefined): void {
    const { base } = this.drafts.peek().get(path) ?? { base: this.saved.peek().get(path) };
    this.setDraft(path, { content, base });
    void this.sync(false);
  }

  /** They are saved in this order. */
  writeAll(files: Iterable<readonly [string, Content | undefined]>): void {
    batch(() => {
      for (const [path, content] of files) this.write(path, content);
    });
  }

  settle({ path, mine, theirs }: Clash, keep: "mine" | "theirs"): void {
    this.setDraft(path, keep === "mine" ? { content: mine, base: theirs } : undefined);
    void this.sync(false);
  }

  /** Resolves once everything that can be saved has been. One exchange with the folder runs at a time. */
  sync(read: boolean): Promise<void> {
    this.mustRead ||= read;
    this.mustWrite = true;
    this.syncing ??= Promise.resolve().then(() => this.exchange());
    return this.syncing;
  }

  private async exchange(): Promise<void> {
    try {
      while (this.mustRead || this.mustWrite) {
        const reading = this.mustRead;
        this.mustRead = this.mustWrite = false;
        if (reading) this.take(await this.folder.read());
        for (const path of this.drafts.peek().keys()) await this.save(path);
      }
      this.trouble.value = undefined;
    } catch (thrown) {
      this.trouble.value = thrown instanceof Error ? thrown.message : String(thrown);
    } finally {
      this.syncing = undefined;
    }
  }

  /** Unchanged bytes keep their identity, which is how the workers know not to read them again. */
  private take(files: Files): void {
    const before = this.saved.peek();
    const kept = [...files].map(([path, content]) => {
      const earlier = before.get(path);
      return [path, sameContent(earlier, content) ? (earlier ?? content) : content] as const;
    });
    this.saved.value = new Map(kept);
  }

  private async save(path: string): Promise<void> {
    const draft = this.drafts.peek().get(path);
    if (draft === undefined) return;
    const held = this.saved.peek().get(path);
    if (!sameContent(held, draft.content)) {
      if (!sameContent(held, draft.base)) return;
      if (!(await this.folder.write(path, draft.content, held))) {
        this.take(await this.folder.read());
        if (sameContent(this.saved.peek().get(path), held))
          throw new Error(`${path} cannot be saved.`);
        return;
      }
    }
    const newest = this.drafts.peek().get(path);
    batch(() => {
      this.saved.value = withEntry(this.saved.peek(), path, draft.content);
      const typedSince = newest !== undefined && newest !== draft;
      this.setDraft(
        path,
        typedSince ? { content: newest.content, base: draft.content } : undefined,
      );
    });
  }

  private setDraft(path: string, draft: Draft | undefined): void {
    this.drafts.value = withEntry(this.drafts.peek(), path, draft);
    this.store.save(this.drafts.peek());
  }
}
