import { editsBetween, type Replacements, replaceIn } from "@houserule/packs/portable";
import { EARLIER, HEAD_FILE, JOURNAL_FILE } from "@houserule/packs/table";
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { decodeApart } from "./decoding.ts";
import { asEdited, type Content, type Files, isTextFile, sameContent } from "./files.ts";
import type { Folder, Rewrite, WorkspaceInfo } from "./folder.ts";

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

/** So many lines of the journal are held, which is enough for all but a long run of undos. */
const USUAL_REACH = 100;

/** The text of files that are not UTF-8. They are held as bytes until they are edited. */
const decoded = new WeakMap<Uint8Array, string>();

function textOf(content: Content | undefined): string | undefined {
  return content instanceof Uint8Array ? decoded.get(content) : content;
}

function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): Map<string, Value> {
  return replaceIn(new Map(map), [[key, value]]);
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
  private reach = USUAL_REACH;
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
      return editsBetween(last, files).length === 0 ? last : (last = files);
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
    await workspace.read();
    // An earlier release kept its journal among the drafts.
    const drafts = [...store.load()].filter(([path]) => ![JOURNAL_FILE, HEAD_FILE].includes(path));
    workspace.drafts.value = new Map(drafts);
    workspace.unwatch = folder.watch(() => void workspace.sync(true));
    // Nobody was watching during the first read.
    void workspace.sync(true);
    return workspace;
  }

  close(): void {
    this.unwatch?.();
  }

  text(path: string): string | undefined {
    return textOf(this.files.value.get(path));
  }

  /** Undefined removes the file. */
  write(path: string, content: Content | undefined): void {
    const { base } = this.drafts.peek().get(path) ?? { base: this.saved.peek().get(path) };
    this.setDraft(path, { content, base });
    void this.sync(false);
  }

  /** They are saved in this order. */
  writeAll(files: Replacements): void {
    batch(() => {
      for (const [path, content] of files) this.write(path, content);
    });
  }

  /** The text that this page's unsaved edit of a file was made over. */
  editedFrom(path: string): string | undefined {
    return textOf(this.drafts.peek().get(path)?.base);
  }

  /** For play and packs, which are never drafts: they are in the folder if this says so, or nowhere. */
  async rewrite(rewrite: Rewrite): Promise<boolean> {
    const isDone = await this.folder.rewrite(rewrite);
    if (isDone) this.reach = USUAL_REACH;
    await this.sync(true);
    return isDone;
  }

  /** Holds more of the journal, until the next command. */
  readFurther(): Promise<void> {
    this.reach *= 16;
    return this.sync(true);
  }

  /** With the whole journal or, where the folder cannot be reached, as much of it as is held. */
  async everything(): Promise<{ files: Files; isWhole: boolean }> {
    this.reach = Number.POSITIVE_INFINITY;
    await this.sync(true);
    this.reach = USUAL_REACH;
    const [files, journal] = [this.files.peek(), this.text(JOURNAL_FILE)];
    if (!journal?.startsWith(EARLIER)) return { files, isWhole: true };
    return {
      files: withEntry(files, JOURNAL_FILE, journal.slice(EARLIER.length + 1)),
      isWhole: false,
    };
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
    while (this.mustRead || this.mustWrite) {
      const reading = this.mustRead || this.trouble.peek() !== undefined;
      this.mustRead = this.mustWrite = false;
      const troubles: string[] = [];
      const note = ({ message }: Error): void => void troubles.push(message);
      if (reading) await this.read().catch(note);
      // One file that cannot be saved holds up no other.
      for (const path of this.drafts.peek().keys()) await this.save(path).catch(note);
      this.trouble.value = troubles[0];
    }
    this.syncing = undefined;
  }

  /** Unchanged bytes keep their identity, which is how the workers know not to read them again. */
  private async read(): Promise<void> {
    const files = await this.folder.read(this.reach);
    const before = this.saved.peek();
    const kept = [...files].map(([path, content]) => {
      const earlier = before.get(path);
      return [path, sameContent(earlier, content) ? (earlier ?? content) : content] as const;
    });
    for (const [path, content] of kept)
      if (isTextFile(path) && content instanceof Uint8Array && !decoded.has(content))
        decoded.set(content, asEdited(await decodeApart(content)));
    this.saved.value = new Map(kept);
  }

  private async save(path: string): Promise<void> {
    const draft = this.drafts.peek().get(path);
    if (draft === undefined) return;
    const held = this.saved.peek().get(path);
    if (!sameContent(held, draft.content)) {
      if (!sameContent(held, draft.base)) return;
      const edits = [{ path, content: draft.content, expected: held }];
      if (!(await this.folder.rewrite({ edits }))) {
        await this.read();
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
