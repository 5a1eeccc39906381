/** A pack's text, lifted from wherever it lay: what is installed, published and remembered. */

import type { Syntax } from "@houserule/compiler";
import { parseFile } from "@houserule/compiler/parse";
import { type SourceFile, textOf } from "@houserule/compiler/source";
import {
  bytesOf,
  campaignCopyOf,
  type FileSystem,
  isPath,
  isWithin,
  join,
  type LoadedPack,
  loadPackFrom,
  Mistake,
  memoryFiles,
  namesIn,
  type PackageJson,
  relative,
  under,
} from "@houserule/packs/portable";
import { edited } from "@houserule/text";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import type { Files } from "../archive/index.ts";
import { asPackageName, checkName, type Naming } from "./names.ts";
import { dependenciesFor, descriptionIn, type Need } from "./package-json.ts";
import { isCompanion, isPackText, jsonBytes } from "./text.ts";

export interface Copy {
  readonly name: string;
  readonly version: string | undefined;
  /** False where the name is only that of its folder or file. */
  readonly isNamed: boolean;
  readonly manifest: PackageJson;
  /** Its rules, spreadsheets and pictures, its `manifest`, and its companions. */
  readonly files: Files;
  readonly needs: readonly Need[];
  /** The pack that it was lifted from. */
  readonly pack: LoadedPack;
  /** The paths in it of the packs that travel along. */
  readonly inner: readonly string[];
}

/** The places of the packs that have copies of their own, with the names of those that are known. */
export type Apart = ReadonlyMap<string, string | undefined>;

interface CopySettings {
  /** Whether the packs that it finds around it are the ones that it was written for. */
  readonly isAtHome?: boolean;
  /** For a pack that has none. */
  readonly name?: string | undefined;
  /** These are used by name even where they lie inside it. */
  readonly apart?: Apart | undefined;
}

export function copyOf(
  naming: Naming,
  files: FileSystem,
  root: LoadedPack,
  settings: CopySettings = {},
): Copy {
  const stated = root.packageJson;
  const declared = new Map(
    Object.entries({ ...Object(stated.peerDependencies), ...Object(stated.dependencies) }),
  );
  const nameOf = (pack: LoadedPack, known = settings.apart?.get(pack.place)) => {
    const { name } = pack.packageJson;
    const otherwise = known ?? asPackageName(pack.name);
    return naming.fullName(checkName(typeof name === "string" && name ? name : otherwise));
  };
  const needs = new Map<string, Need>();
  const need = (name: string, found: LoadedPack | undefined): string => {
    const spec = declared.get(name);
    const nearby = settings.isAtHome ? found : undefined;
    const isRange = typeof spec === "string" && validRange(spec) !== null;
    const range = isRange ? spec : valid(nearby?.version) ? `^${nearby?.version}` : "*";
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
      if (!isPath(specifier)) need(naming.fullName(checkName(specifier)), found);
      else if ("problem" in used) throw new Mistake("pack-unavailable", used.problem);
      else if (isWithin(root.place, used.place) && !settings.apart?.has(used.place))
        packs.add(used);
      else moved.set(specifier, need(nameOf(used), used));
    }
    for (const sheet of pack.spreadsheets.values()) {
      if ("problem" in sheet) throw new Mistake("pack-unavailable", sheet.problem);
    }
    for (const path of [...pack.spreadsheetPaths, ...pack.images.values()]) keep(path);
    for (const [place, file] of pack.files.entries()) {
      keep(pack.filePaths[place] ?? "", usingNames(file, moved));
    }
    const { name, version } = pack.packageJson;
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
    ...descriptionIn(stated),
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
    pack: root,
    inner: [...packs].slice(1).map(({ place }) => relative(root.place, place)),
  };
}

/** A path that led out of the pack becomes the name of the pack that it led to. */
function usingNames(file: SourceFile, names: ReadonlyMap<string, string>): string {
  if (names.size === 0) return file.text;
  const named = (quoted: string, path: string) =>
    names.has(path) ? `"${names.get(path)}"` : quoted;
  const edits = usesIn(file).map(({ span }) => ({
    ...span,
    text: textOf(span).replace(/["“”„](.*?)["“”„]/g, named),
  }));
  return edited(file.text, edits);
}

export function usesIn(file: SourceFile): Syntax.Uses[] {
  return parseFile(file).declarations.filter((line) => line.is === "uses");
}

/** The same text, to take the place of the pack that is known by `name`. */
export function called<Pack extends Copy>(name: string, pack: Pack): Pack {
  const manifest = { ...pack.manifest, name };
  const files = new Map(pack.files).set("package.json", jsonBytes(manifest));
  return { ...pack, name, manifest, files };
}

/** A pack where it lies, and then every pack that it uses there. */
export function copiesAtHome(
  naming: Naming,
  files: FileSystem,
  root: LoadedPack,
): [Copy, ...Copy[]] {
  const first = copyOf(naming, files, root, { isAtHome: true });
  const copies = new Map([[first.name, first]]);
  for (const { needs } of copies.values()) {
    for (const { name, nearby } of needs) {
      if (!nearby || copies.has(name)) continue;
      copies.set(name, { ...copyOf(naming, files, nearby, { isAtHome: true, name }), name });
    }
  }
  return [first, ...[...copies.values()].slice(1)];
}

/** Each pack's files, where a campaign's loader finds them. */
export function inCampaign(packs: readonly Copy[]): [path: string, content: Uint8Array][] {
  return packs.flatMap(({ name, files }) => under(campaignCopyOf(".", name), files));
}

/** The files of a campaign that is the pack itself. */
export function standalone(pack: Copy, ...others: readonly Copy[]): Files {
  return new Map([...pack.files, ...inCampaign(others.filter(({ name }) => name !== pack.name))]);
}

/** Loads files that are on no disk. Messages show them under `label`. */
export async function loadFiles(contents: Files, label = ""): Promise<[FileSystem, LoadedPack]> {
  const folder = join("/", label.replace(/\.\./g, "_"));
  const files = memoryFiles(under(folder, contents));
  return [files, await loadPackFrom(files, folder, { from: "/" })];
}
