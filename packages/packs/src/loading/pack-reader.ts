import type { SourceFile, Spreadsheet } from "@houserule/compiler";
import { didYouMean } from "@houserule/engine/reference";
import { decodeText } from "./decode.ts";
import { type FileSystem, isWithin, namesIn, pathFrom } from "./file-system.ts";
import { PackError } from "./loaded-pack.ts";
import { isPath, locatePath, type Place, scope } from "./locate.ts";
import { type Manifest, manifestIn } from "./manifest.ts";
import { basename, dirname, join, relative, resolve } from "./paths.ts";
import { type Chapter, requirementsIn, withoutUsedPacks } from "./requirements.ts";
import {
  isImageName,
  isRulesName,
  isSpreadsheetName,
  type RulesFile,
  rulesFilesIn,
} from "./rules-files.ts";
import { refuseLargeFile, refuseOversize } from "./sizes.ts";
import { readSpreadsheet } from "./spreadsheet.ts";

const IMAGE = /!\[[^\][\n]*\]\((?:<([^<>\n]+)>|([^\s()]+))/g;

/** What all the packs of one load have in common. */
export interface Workplace {
  readonly files: FileSystem;
  readonly from: string;
  /** The files of an earlier load, by the paths that are shown. */
  readonly previous: ReadonlyMap<string, SourceFile>;
}

/** Reads the files of one pack, and none outside its folder. */
export class PackReader {
  readonly place: Place;
  readonly folder: string;
  readonly #files: FileSystem;
  readonly #from: string;
  readonly #previous: Workplace["previous"];

  constructor({ files, from, previous }: Workplace, place: Place) {
    this.place = place;
    this.folder = files.stat(place.path)?.is === "file" ? dirname(place.path) : place.path;
    this.#files = files;
    this.#from = from;
    this.#previous = previous;
  }

  /** A path as messages show it. Where the bundled packs lie would mean nothing to a user. */
  show(path: string = this.place.path): string {
    const { origin, installation } = this.place;
    if (origin !== "bundled" || !installation) return relative(this.#from, path) || ".";
    return join(scope, basename(installation), relative(installation, path));
  }

  async manifest(): Promise<Manifest> {
    const path = join(this.place.path, "package.json");
    const files = this.#files;
    const isThere = files.stat(path)?.is === "file" && isWithin(this.folder, files.realPath(path));
    return isThere ? manifestIn(await this.#text(path), this.show(path)) : { packageJson: {} };
  }

  /** `users` are the places of the packs over this one, which may lie inside its folder. */
  async chapters(pack: string, users: readonly string[]): Promise<Chapter[]> {
    const { folder } = this;
    const inner = users.filter((user) => !isWithin(user, folder));
    const found = this.#rulesFiles().filter(
      (file) => !inner.some((user) => isWithin(user, file.realPath)),
    );
    refuseOversize(
      `The pack "${pack}"`,
      found.reduce((total, { size }) => total + size, 0),
    );

    const all = await Promise.all(found.map((file) => this.#chapter(pack, file)));
    const chapters = folder === this.place.path ? withoutUsedPacks(folder, all) : all;
    for (const { path, realPath } of chapters) this.#confine(realPath, path);
    if (chapters.length > 0) return chapters;
    throw new PackError(
      `There are no .rules files in ${this.show() === "." ? "this folder" : `"${this.show()}"`}.`,
      users.length > 0 ? undefined : 'Start a game with "houserule new", or name one with --rules.',
    );
  }

  /** Where a `uses` with a path leads, if anywhere. */
  usedPath(asker: RulesFile, specifier: string): string | undefined {
    const found = this.#basesOf(asker).map((base) => locatePath(this.#files, base, specifier));
    return found.find((path) => path !== undefined);
  }

  spreadsheetPath(asker: RulesFile, file: string): string {
    const paths = this.#basesOf(asker).map((base) => pathFrom(this.#files, base, file));
    return paths.find((path) => this.#files.stat(path)) ?? resolve(this.folder, file);
  }

  /** Those that are there, and inside the pack. */
  imagesIn(chapter: Chapter): [written: string, path: string][] {
    return [...chapter.source.text.matchAll(IMAGE)].flatMap(([, bracketed, bare]) => {
      const written = bracketed ?? bare ?? "";
      const path = this.spreadsheetPath(chapter, written.replaceAll("%20", " "));
      const isOwn =
        isImageName(path) && isWithin(this.folder, path) && this.#files.stat(path)?.is === "file";
      return isOwn && isWithin(this.folder, this.#files.realPath(path)) ? [[written, path]] : [];
    });
  }

  async spreadsheet(path: string, sheet: string | undefined): Promise<Spreadsheet> {
    const files = this.#files;
    const shown = this.show(path);
    this.#confine(path, path);
    const stat = files.stat(path);
    if (stat?.is !== "file") {
      const beside = namesIn(files, dirname(path)).filter(isSpreadsheetName);
      throw new PackError(`There is no file "${shown}".`, didYouMean(basename(path), beside));
    }
    this.#confine(files.realPath(path), path);
    refuseLargeFile(shown, stat.size);
    return readSpreadsheet(shown, files.read(path), sheet);
  }

  /** A path starts from its file's folder, or else from its pack's. */
  #basesOf({ path }: RulesFile): string[] {
    return [dirname(path), this.folder];
  }

  #rulesFiles(): RulesFile[] {
    const { path } = this.place;
    const stat = this.#files.stat(path);
    if (stat?.is !== "file") return [...rulesFilesIn(this.#files, path)];
    if (isRulesName(path)) return [{ path, realPath: path, size: stat.size }];
    throw new PackError(`"${this.show()}" is not a .rules file.`);
  }

  async #chapter(pack: string, file: RulesFile): Promise<Chapter> {
    // A link to elsewhere is left unread: it is either another pack's, or about to be refused.
    const text = isWithin(this.folder, file.realPath) ? await this.#text(file.path) : "";
    const path = this.show(file.path);
    const earlier = this.#previous.get(path);
    const source = earlier?.pack === pack && earlier.text === text ? earlier : { path, pack, text };
    const requirements = await requirementsIn(source);
    const usedPlaces = requirements.uses
      .filter(isPath)
      .flatMap((path) => this.usedPath(file, path) ?? []);
    return { ...file, ...requirements, source, usedPlaces };
  }

  async #text(path: string): Promise<string> {
    const content = this.#files.read(path);
    // Our own files are UTF-8, so a bundled game starts without loading the detector.
    const isOurs = this.place.origin === "bundled" && typeof content !== "string";
    return isOurs ? new TextDecoder().decode(content) : decodeText(content);
  }

  #confine(realPath: string, path: string): void {
    if (isWithin(this.folder, realPath)) return;
    throw new PackError(
      `"${this.show(path)}" leads outside the pack's folder, and a pack reads only its own files.`,
      "Copy the file into the pack.",
    );
  }
}
