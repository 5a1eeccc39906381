/** A pack's text, lifted from wherever it lay: what is installed, published and remembered. */
import { requirementsOf } from "@houserule/compiler/parse";
import { join, relative } from "pathe";
import validRange from "semver/ranges/valid.js";
import type { Files } from "../archive/index.ts";
import { type FileSystem, isWithin, memoryFiles, namesIn } from "../loading/file-system.ts";
import { loadPackFrom } from "../loading/load.ts";
import type { LoadedPack } from "../loading/loaded-pack.ts";
import { isPath } from "../loading/locate.ts";
import { Mistake } from "../mistake.ts";
import { bytesOf, contentAt, isCompanion, isPackText, jsonBytes, textIn, under } from "./files.ts";
import { isOurs, type Shelf } from "./shelf.ts";

export type PackageJson = Readonly<Record<string, unknown>>;

/** Another pack that a pack `uses` by name. */
export interface Need {
  readonly name: string;
  readonly range: string;
  /** Where its package.json says to get it: a range, a URL or a path. */
  readonly declared?: string | undefined;
  /** The one that it uses where it lies now. */
  readonly nearby?: LoadedPack | undefined;
}

export interface Copy {
  readonly name: string;
  readonly version: string | undefined;
  /** False where the name is only that of its folder or file. */
  readonly isNamed: boolean;
  readonly manifest: PackageJson;
  /** Its rules and spreadsheets, its `manifest`, and its companions. */
  readonly files: Files;
  readonly needs: readonly Need[];
}

/** Nothing that runs, and nothing that points at other files. */
const DESCRIPTIVE = [
  "description",
  "keywords",
  "license",
  "author",
  "contributors",
  "homepage",
  "repository",
  "bugs",
  "funding",
  "houserule",
];

export function labelOf({ name, version }: Pick<Copy, "name" | "version">): string {
  return version ? `${name} ${version}` : name;
}

export function manifestOf(files: FileSystem, { place }: LoadedPack): PackageJson {
  const path = join(place, "package.json");
  const bytes = contentAt(files, path);
  return bytes && isWithin(place, files.realPath(path)) ? Object(JSON.parse(textIn(bytes))) : {};
}

/** A folder's name, as npm would have it. */
export function asPackageName(text: string): string {
  const words = text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9_.]+/g);
  return words?.join("-").replace(/^[._-]+|[.-]+$/g, "") || "pack";
}

export function checkName(name: string): string {
  if (/^(@[a-z0-9][\w.-]*\/)?[a-z0-9]([\w.-]*[\w-])?$/i.test(name) && name.length <= 214)
    return name;
  throw new Mistake(
    "bad-name",
    `A pack cannot be called "${name}".`,
    `Its name must be like "${asPackageName(name)}" or "@you/${asPackageName(name)}".`,
  );
}

interface CopySettings {
  /** Whether the packs that it finds around it are the ones that it was written for. */
  readonly isAtHome?: boolean;
  /** For a pack that has none. */
  readonly name?: string | undefined;
}

export function copyOf(
  shelf: Shelf,
  files: FileSystem,
  root: LoadedPack,
  settings: CopySettings = {},
): Copy {
  const stated = manifestOf(files, root);
  const declared = new Map(
    Object.entries({ ...Object(stated.peerDependencies), ...Object(stated.dependencies) }),
  );
  const nameOf = (pack: LoadedPack, otherwise = asPackageName(pack.name)) => {
    const { name } = manifestOf(files, pack);
    return shelf.fullName(checkName(typeof name === "string" && name ? name : otherwise));
  };
  const needs = new Map<string, Need>();
  const need = (name: string, found: LoadedPack | undefined): string => {
    const spec = declared.get(name);
    const nearby = settings.isAtHome ? found : undefined;
    const isRange = typeof spec === "string" && validRange(spec) !== null;
    const range = isRange ? spec : nearby?.version ? `^${nearby.version}` : "*";
    needs.set(name, { name, range, nearby, declared: typeof spec === "string" ? spec : undefined });
    return name;
  };

  const text = new Map<string, Uint8Array>();
  const keep = (path: string, content = files.read(path)) => {
    const inside = relative(root.folder, path);
    if (!isPackText(inside)) {
      const help =
        "Move it out of hidden folders and of characters, packs, dist, generated and node_modules.";
      throw new Mistake(
        "cannot-copy",
        `"${inside}" cannot be part of a pack that is shared.`,
        help,
      );
    }
    text.set(inside, bytesOf(content));
  };
  const packs = new Set([root]);
  for (const pack of packs) {
    const moved = new Map<string, string>();
    for (const [specifier, used] of pack.uses) {
      const found = "problem" in used ? undefined : used;
      if (!isPath(specifier)) need(shelf.fullName(checkName(specifier)), found);
      else if ("problem" in used) throw new Mistake("pack-unavailable", used.problem);
      else if (isWithin(root.folder, used.place)) packs.add(used);
      else moved.set(specifier, need(nameOf(used), used));
    }
    for (const sheet of pack.spreadsheets.values()) {
      if ("problem" in sheet) throw new Mistake("pack-unavailable", sheet.problem);
    }
    for (const path of pack.spreadsheetPaths) keep(path);
    for (const [place, file] of pack.files.entries()) {
      const isMoved = requirementsOf([file]).uses.some((specifier) => moved.has(specifier));
      keep(pack.filePaths[place] ?? "", isMoved ? usingNames(file.text, moved) : file.text);
    }
    const { name, version } = manifestOf(files, pack);
    if (pack !== root && name) keep(join(pack.place, "package.json"), jsonBytes({ name, version }));
  }
  for (const path of namesIn(files, root.place)
    .filter(isCompanion)
    .map((name) => join(root.place, name))) {
    if (files.stat(path)?.is === "file" && isWithin(root.place, files.realPath(path))) keep(path);
  }

  const name = nameOf(root, settings.name);
  const { version } = root;
  const manifest = {
    name,
    version,
    ...Object.fromEntries(DESCRIPTIVE.map((key) => [key, stated[key]])),
    ...dependenciesFor([...needs.values()]),
  };
  text.set("package.json", jsonBytes(manifest));
  return {
    name,
    version,
    isNamed: Boolean(stated.name),
    manifest,
    files: text,
    needs: [...needs.values()],
  };
}

/** A path that led out of the pack becomes the name of the pack that it led to. */
function usingNames(text: string, names: ReadonlyMap<string, string>): string {
  return text.replace(/^(\s*uses\s+)["“](.*?)["”]/gim, (line, start: string, path: string) =>
    names.has(path) ? `${start}"${names.get(path)}"` : line,
  );
}

export function isWebAddress(spec = ""): boolean {
  return /^((git\+)?(https?|ssh)|git|github|gitlab|bitbucket):/.test(spec);
}

/** Houserule's own packages are peers, so that npm does not look for them in a registry either. */
export function dependenciesFor(needs: readonly Need[]): PackageJson {
  const listed = (some: readonly Need[], value: (need: Need) => unknown) =>
    some.length > 0 ? Object.fromEntries(some.map((need) => [need.name, value(need)])) : undefined;
  const ours = needs.filter(({ name }) => isOurs(name));
  const others = needs.filter(({ name }) => !isOurs(name));
  return {
    dependencies: listed(others, ({ range, declared }) =>
      isWebAddress(declared) ? declared : range,
    ),
    peerDependencies: listed(ours, ({ range }) => range),
    peerDependenciesMeta: listed(ours, () => ({ optional: true })),
  };
}

/** Loads files that are on no disk. Messages show them under `label`. */
export async function loadFiles(contents: Files, label = ""): Promise<[FileSystem, LoadedPack]> {
  const folder = join("/", label.replace(/\.\./g, "_"));
  const files = memoryFiles(under(folder, contents));
  return [files, await loadPackFrom(files, folder, { from: "/" })];
}
