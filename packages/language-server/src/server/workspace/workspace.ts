/** The open documents, and the pack that each belongs to. */
import type { SourceFile } from "@houserule/compiler";
import {
  disk,
  isWithin,
  PackError,
  packsIn,
  realPathToBe,
  resolve,
  Watcher,
} from "@houserule/packs";
import { Snapshot } from "@houserule/project/editing";
import { remembered } from "@houserule/text";
import {
  type Connection,
  type InitializeParams,
  type Location,
  Range,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Place } from "../../service/index.ts";
import { offsetIn, rangeIn } from "../positions.ts";
import { Addresses } from "./addresses.ts";
import { chaptersIn, homeOf, layersAround } from "./homes.ts";
import { Project } from "./project.ts";

export interface WorkspaceSettings {
  /** The folder that holds the bundled packs. */
  readonly bundled: string;
  /** The folder or file to take as the pack, for the files that it holds or uses. */
  readonly rules?: string | undefined;
}

/** A file, in the pack that it belongs to. */
export interface Opened {
  readonly snapshot: Snapshot;
  readonly file: SourceFile;
}

export interface Spot extends Opened {
  readonly offset: number;
}

export class Workspace {
  readonly documents = new TextDocuments(TextDocument);
  readonly #addresses = new Addresses();
  /** Called when any text may have changed. */
  onChange: () => void = () => {};
  readonly #bundled: string;
  readonly #stated: string | undefined;
  #folders: string[];
  readonly #projects = new Map<string, Project>();
  /** Settled as a file is opened, so that it does not change packs while it is being typed in. */
  readonly #homes = new Map<string, Promise<Project>>();
  /** Not every editor tells of changes on disk, and none of those outside its open folders. */
  readonly #watcher = new Watcher(() => this.#noteDiskChange());

  constructor(
    connection: Connection,
    { bundled, rules }: WorkspaceSettings,
    client: InitializeParams,
  ) {
    this.#bundled = realPathToBe(disk, resolve(bundled));
    this.#stated = rules === undefined ? undefined : realPathToBe(disk, resolve(rules));
    const { documents } = this;
    documents.onDidOpen(() => this.#noteDiskChange());
    documents.onDidSave(() => this.#noteDiskChange());
    documents.onDidClose(({ document }) => {
      this.#homes.delete(this.#addresses.pathOf(document.uri));
      this.#noteDiskChange();
    });
    documents.onDidChangeContent(({ document }) => {
      const path = this.#addresses.pathOf(document.uri);
      for (const project of this.#projects.values()) project.noteEdit(path);
      this.onChange();
    });
    connection.onDidChangeWatchedFiles(() => this.#noteDiskChange());
    documents.listen(connection);

    const { workspaceFolders, rootUri, capabilities } = client;
    const folderOf = ({ uri }: { uri: string }) => this.#addresses.folderOf(uri);
    this.#folders = (workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])).map(folderOf);
    if (!capabilities.workspace?.workspaceFolders) return;
    connection.onNotification("workspace/didChangeWorkspaceFolders", ({ event }) => {
      const removed = event.removed.map(folderOf);
      const kept = this.#folders.filter((folder) => !removed.includes(folder));
      this.#folders = [...kept, ...event.added.map(folderOf)];
    });
  }

  /** Its pack as it stands now, or why that cannot be loaded. */
  async snapshotOf(uri: string): Promise<Snapshot | PackError> {
    const path = this.#addresses.pathOf(uri);
    const snapshot = await (await this.#homeOf(path)).snapshot();
    if (snapshot instanceof Snapshot && snapshot.pack.filePaths.includes(path)) return snapshot;
    // It has moved, or another file now `uses` it.
    this.#homes.delete(path);
    return (await this.#homeOf(path)).snapshot();
  }

  async open({ uri }: TextDocumentIdentifier): Promise<Opened | undefined> {
    const snapshot = await this.snapshotOf(uri);
    if (snapshot instanceof PackError) return undefined;
    const file = snapshot.files.get(this.#addresses.pathOf(uri));
    return file && { snapshot, file };
  }

  async at({ textDocument, position }: TextDocumentPositionParams): Promise<Spot | undefined> {
    const opened = await this.open(textDocument);
    return opened && { ...opened, offset: offsetIn(opened.file, position) };
  }

  locate(snapshot: Snapshot, place: Place): Location {
    const uri = this.#addresses.uriOf(snapshot.pathOf(place.path));
    const file = snapshot.fileShownAs(place.path) ?? spreadsheetShownAs(snapshot, place.path);
    return { uri, range: file ? rangeIn(file, place) : Range.create(0, 0, 0, 0) };
  }

  /** The packs of the open documents. Others are forgotten, and only these are watched. */
  async survey(): Promise<Map<TextDocument, Snapshot | PackError>> {
    const found = new Map<TextDocument, Snapshot | PackError>();
    for (const document of this.documents.all())
      found.set(document, await this.snapshotOf(document.uri));
    const inUse = new Set(await Promise.all(this.#homes.values()));
    for (const [place, project] of this.#projects)
      if (!inUse.has(project)) this.#projects.delete(place);
    for (const project of inUse) this.#projects.set(project.place, project);

    const packs = [...new Set(found.values())]
      .flatMap((snapshot) => (snapshot instanceof Snapshot ? packsIn(snapshot.pack) : []))
      .filter(({ origin }) => origin !== "bundled");
    this.#watcher.watchOnly(packs);
    return found;
  }

  /** A place as every pack in reach sees it, whether any of that pack's files is open or not. */
  async everywhere(seenIn: Snapshot, place: Place): Promise<Spot[]> {
    const path = seenIn.pathOf(place.path);
    const layers = await layersAround(path, this.#folders);
    const spots = new Map<Snapshot, Spot>();
    for (const each of new Set([path, ...this.#buffers().keys(), ...layers])) {
      const snapshot = await (await (this.#homes.get(each) ?? this.#findHome(each))).snapshot();
      if (snapshot instanceof PackError) continue;
      const file = snapshot.files.get(path);
      if (file) spots.set(snapshot, { snapshot, file, offset: place.start });
    }
    return [...spots.values()];
  }

  /** An installed or bundled pack, or a campaign's copy of one, is there only to be read. */
  mayEdit(path: string): boolean {
    const folder = this.#folders.find((each) => isWithin(each, path));
    if (isWithin(this.#bundled, path) && folder === undefined) return false;
    const [, campaign] = /^(.*)\/packs\/.+\//.exec(path) ?? [];
    const isCopy = campaign !== undefined && chaptersIn(campaign).length > 0;
    return !isCopy && !path.includes("/node_modules/");
  }

  #homeOf(path: string): Promise<Project> {
    const home = this.#homes.get(path) ?? this.#findHome(path);
    if (this.#buffers().has(path)) this.#homes.set(path, home);
    return home;
  }

  #findHome(path: string): Promise<Project> {
    const sources = { bundled: this.#bundled, buffers: () => this.#buffers() };
    const projectAt = (place: string) =>
      remembered(this.#projects, place, () => new Project(place, sources));
    return homeOf(path, { folders: this.#folders, stated: this.#stated, projectAt });
  }

  #buffers(): Map<string, string> {
    const all = this.documents.all();
    return new Map(all.map((each) => [this.#addresses.pathOf(each.uri), each.getText()]));
  }

  #noteDiskChange(): void {
    for (const project of this.#projects.values()) project.noteDiskChange();
    this.onChange();
  }
}

/** The compiler lays a spreadsheet out with a line for each row. */
function spreadsheetShownAs({ draft }: Snapshot, path: string): SourceFile | undefined {
  const spanned = [...draft.diagnostics, ...draft.layered.entries];
  return spanned.find(({ span }) => span.file.path === path)?.span.file;
}
