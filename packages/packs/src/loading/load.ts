import { packsIn, type Spreadsheet, type Unavailable } from "@houserule/compiler/source";
import { type FileSystem, isWithin } from "./file-system.ts";
import { type LoadedPack, PackError } from "./loaded-pack.ts";
import { isPath, locateName, locateRoot, type Place, type Surroundings } from "./locate.ts";
import type { Manifest } from "./manifest.ts";
import { notFound } from "./not-found.ts";
import { PackReader, type Workplace } from "./pack-reader.ts";
import { basename, relative, resolve } from "./paths.ts";
import type { Chapter } from "./requirements.ts";
import { splitSheetName } from "./spreadsheet.ts";

export interface LoadSettings {
  /** The folder that paths start from, and that messages show files relative to. */
  readonly from: string;
  /** The folder that holds the bundled packs, each under its short name. */
  readonly bundled?: string | undefined;
  /** An earlier load. Files whose text is the same are taken from it, and so not parsed again. */
  readonly previous?: LoadedPack | undefined;
}

/** Loads a pack and all that it uses. Throws a `PackError` if the pack itself cannot be had. */
export async function loadPackFrom(
  files: FileSystem,
  specifier: string,
  settings: LoadSettings,
): Promise<LoadedPack> {
  const { bundled } = settings;
  const from = files.stat(settings.from) ? files.realPath(settings.from) : settings.from;
  const place = locateRoot(files, specifier, from, bundled);
  if (place === undefined) throw notFound(files, specifier, from, bundled);
  const sources = settings.previous ? packsIn(settings.previous).flatMap((pack) => pack.files) : [];
  const workplace = { files, from, previous: new Map(sources.map((file) => [file.path, file])) };
  const { folder } = new PackReader(workplace, place);
  const campaign = { path: folder, campaign: from, node_modules: from, bundled: undefined }[
    place.origin
  ];
  return new Loader(workplace, { campaign, bundled }).load(place, []);
}

class Loader {
  readonly #workplace: Workplace;
  readonly #surroundings: Surroundings;
  readonly #byPath = new Map<string, LoadedPack>();
  /** Each pack by its name, with the first pack to use it. */
  readonly #byName = new Map<string, { pack: LoadedPack; user: LoadedPack | undefined }>();

  constructor(workplace: Workplace, surroundings: Surroundings) {
    this.#workplace = workplace;
    this.#surroundings = surroundings;
  }

  /** `users` are the packs on the way here, the root first. */
  async load(place: Place, users: readonly LoadedPack[]): Promise<LoadedPack> {
    const known = this.#byPath.get(place.path);
    if (known) return known;
    const reader = new PackReader(this.#workplace, place);
    const manifest = await reader.manifest();
    const name = this.#nameFor(reader, manifest, users.at(-1));
    const chapters = await reader.chapters(
      name,
      users.map((user) => user.place),
    );

    const pack = {
      ...manifest,
      name,
      files: chapters.map(({ source }) => source),
      uses: new Map<string, LoadedPack | Unavailable>(),
      spreadsheets: new Map<string, Spreadsheet | Unavailable>(),
      origin: place.origin,
      place: place.path,
      folder: reader.folder,
      filePaths: chapters.map(({ path }) => path),
      spreadsheetPaths: [] as string[],
      images: new Map(chapters.flatMap((chapter) => reader.imagesIn(chapter))),
    };
    this.#byPath.set(place.path, pack);
    this.#byName.set(name, { pack, user: users.at(-1) });

    for (const [specifier, askers] of requests(chapters, "spreadsheets")) {
      const { file, sheet } = splitSheetName(specifier);
      const read = () => {
        const path = agreed(
          specifier,
          askers.map((asker) => reader.spreadsheetPath(asker, file)),
        );
        pack.spreadsheetPaths.push(path);
        return reader.spreadsheet(path, sheet);
      };
      pack.spreadsheets.set(specifier, await orUnavailable(read));
    }
    for (const [specifier, askers] of requests(chapters, "uses")) {
      const read = () => this.load(this.#locate(reader, specifier, askers), [...users, pack]);
      pack.uses.set(specifier, await orUnavailable(read));
    }
    return pack;
  }

  /** A name that no other pack has. Two copies of one published pack are refused. */
  #nameFor(reader: PackReader, manifest: Manifest, user: LoadedPack | undefined): string {
    const { origin, path } = reader.place;
    const plain = origin === "bundled" ? reader.show() : basename(path).replace(/\.rules$/i, "");
    const name = manifest.name ?? (plain || "rules");
    const rival = this.#byName.get(name);
    if (rival === undefined) return name;
    if (manifest.name === undefined || rival.user === undefined)
      return `${name} (${reader.show()})`;

    const copy = (version: string | undefined, shown: string) =>
      `${version ?? "the one"} in "${shown}"`;
    const theirs = copy(rival.pack.version, relative(this.#workplace.from, rival.pack.place));
    const ours = copy(manifest.version, reader.show());
    throw new PackError(
      `A game can hold one "${name}", but "${rival.user.name}" uses ${theirs} and "${user?.name}" uses ${ours}.`,
      "Make both use the same one.",
    );
  }

  #locate(user: PackReader, specifier: string, askers: readonly Chapter[]): Place {
    const { folder, place } = user;
    const { files } = this.#workplace;
    const missing = () => notFound(files, specifier, folder, this.#surroundings.bundled);
    if (!isPath(specifier)) {
      const named = locateName(files, specifier, folder, this.#surroundings);
      if (named === undefined) throw missing();
      return named;
    }
    const paths = askers.map(
      (asker) => user.usedPath(asker, specifier) ?? resolve(folder, specifier),
    );
    const path = agreed(specifier, paths);
    if (place.installation !== undefined && !isWithin(place.installation, path)) {
      throw new PackError(
        `An installed pack cannot use "${specifier}", which is outside its own folder.`,
        "It must use other packs by name.",
      );
    }
    if (files.stat(path) === undefined) throw missing();
    return { ...place, path };
  }
}

/** Each thing that the chapters ask for, in a fixed order, with those that ask. */
function requests(
  chapters: readonly Chapter[],
  sort: "uses" | "spreadsheets",
): [string, Chapter[]][] {
  const specifiers = [...new Set(chapters.flatMap((chapter) => chapter[sort]))].sort();
  return specifiers.map((each) => [
    each,
    chapters.filter((chapter) => chapter[sort].includes(each)),
  ]);
}

/** One path means one thing throughout a pack, although its files may be in several folders. */
function agreed(specifier: string, meanings: readonly string[]): string {
  const [path = specifier, ...others] = new Set(meanings);
  if (others.length === 0) return path;
  throw new PackError(
    `"${specifier}" means different files in different folders of this pack.`,
    "Write each path from the pack's top folder.",
  );
}

async function orUnavailable<T>(load: () => Promise<T>): Promise<T | Unavailable> {
  try {
    return await load();
  } catch (error) {
    if (error instanceof PackError) return error.unavailable;
    throw error;
  }
}
