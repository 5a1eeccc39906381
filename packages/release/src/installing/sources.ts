/** From what someone types after `add`, or what a lock records, to a pack's text. */

import {
  basename,
  bytesOf,
  didYouMean,
  dirname,
  holdsRules,
  isPath,
  isRulesName,
  isWithin,
  join,
  type LoadedPack,
  locatePath,
  Mistake,
  notFound,
  packsIn,
  pathsReadBy,
  relative,
  resolve,
  scope,
} from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { type Files, readTarball } from "../archive/index.ts";
import { type Apart, type Copy, called, copyOf, loadFiles } from "../copying/copy.ts";
import {
  integrityOf,
  LOCK,
  type Lock,
  type Locked,
  lockIn,
  type Provenance,
} from "../copying/lock.ts";
import { asPackageName, checkName, isOurs, labelOf } from "../copying/names.ts";
import { isWebPage } from "../copying/package-json.ts";
import { isPackText } from "../copying/text.ts";
import { type Listing, withoutSecrets } from "../host.ts";
import type { Shelf } from "../shelf.ts";

export interface Named {
  readonly is: "name";
  readonly name: string;
  /** A range or a tag. */
  readonly wanted?: string | undefined;
  /** Without one, it is that which was asked for or configured. */
  readonly registry?: string | undefined;
}

export type Source =
  | Named
  | { readonly is: "folder" | "tarball"; readonly path: string }
  | { readonly is: "git" | "url"; readonly url: string };

export interface Fetched extends Copy, Provenance {
  /** Those of every version that its registry has. */
  readonly deprecations?: Listing["deprecated"];
}

export function isFetched(copy: Copy): copy is Fetched {
  return "from" in copy;
}

const TARBALL = /\.(tgz|tar\.gz|tar)$/i;

/** Undefined for what cannot be the name of a package. */
export function named(shelf: Shelf, typed: string): Named | undefined {
  const [, name, wanted] = /^((?:@[^/@]+\/)?[^/\\@:]+)(?:@(.+))?$/.exec(typed) ?? [];
  if (!name || isPath(name) || TARBALL.test(name) || isRulesName(name)) return undefined;
  return { is: "name", name: shelf.fullName(checkName(name)), wanted };
}

/** As for `--rules`, a path needs no `./` so long as something is there. `from` is where it was typed. */
export function sourceOf(shelf: Shelf, typed: string, from: string): Source {
  // Git would take `file:../game` for a place on a computer called "file".
  const [, nearby, ref = ""] = /^git\+file:(?:\/\/(?=\.)|(?![/\\]))([^#]*)(.*)/.exec(typed) ?? [];
  if (nearby) return { is: "git", url: gitUrlOf(resolve(from, nearby)) + ref };
  if (/^(git(\+\w+)?|github|gitlab|bitbucket):/.test(typed)) return { is: "git", url: typed };
  if (/^[\w.-]+@[\w.-]+\.\w+:/.test(typed)) return { is: "git", url: `git+ssh://${typed}` };
  const isRepository =
    /^ssh:\/\/|^(https?|file):\/\/.*\.git\/?(#.*)?$|^https:\/\/(github|gitlab)\.com(\/[^/]+){2}\/?$/;
  if (isRepository.test(typed)) return { is: "git", url: `git+${typed}` };
  if (isWebPage(typed)) return { is: "url", url: typed };

  const { files } = shelf;
  const local = typed.startsWith("file:///")
    ? unescaped(new URL(typed).pathname).replace(/^\/(?=[a-z]:)/i, "")
    : typed.replace(/^file:(\/\/)?/, "");
  const path = locatePath(files, from, local);
  if (path && (isRulesName(path) || holdsRules(files, path))) return { is: "folder", path };
  if (path && files.stat(path)?.is === "file") return { is: "tarball", path };
  if (path && ["HEAD", "objects"].every((name) => files.stat(join(path, name))))
    return { is: "git", url: gitUrlOf(path) };
  // What was meant for a folder is never sent to a registry, where a stranger's pack may bear its name.
  const name = /^[^@]*\s/.test(typed) ? undefined : named(shelf, typed);
  if (name && (!path || isOurs(name.name))) return name;
  if (!path) throw notFound(files, isPath(local) ? local : `./${local}`, from);
  const help = name && `For the pack of that name in a registry, write ${name.name}@latest.`;
  throw new Mistake("not-a-pack", `There are no .rules files in the folder "${typed}".`, help);
}

function gitUrlOf(path: string): string {
  const spelt = encodeURI(path).replace(/[#?]/g, encodeURIComponent);
  return `git+${new URL(spelt.replace(/^(?!\/)/, "/"), "file://")}`;
}

/** One that was typed by hand may hold a `%` that stands for itself. */
function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A lock spells every path as one, so a name there is a name whatever folders lie about. */
export function lockedSource(shelf: Shelf, { from, registry }: Provenance): Source {
  const name = named(shelf, from);
  return name ? { ...name, registry } : sourceOf(shelf, from, shelf.folder);
}

/** The very text that a lock records. Any registry will do for that, and one may have been asked for. */
export async function fetchLocked(shelf: Shelf, name: string, locked: Locked): Promise<Fetched> {
  const { version, from, resolved, integrity } = locked;
  let source = lockedSource(shelf, { ...locked, from: resolved ?? from });
  if (source.is === "name") {
    const asked = isOurs(name) ? undefined : (await shelf.network()).registry;
    source = { ...source, wanted: version, registry: asked ?? source.registry };
  }
  const pack = await fetchSource(shelf, source);
  if (integrityOf(pack) === integrity)
    return { ...called(name, pack), from, registry: locked.registry ?? pack.registry };
  const where = pack.registry ?? `"${from}"`;
  const message = `${where} no longer holds the ${labelOf({ name, version })} that ${LOCK} records.`;
  throw new Mistake(
    "changed-source",
    message,
    `To take it as it is now: houserule add ${shellWord(from)}`,
  );
}

function pathFrom({ folder }: Shelf, path: string): string {
  const way = relative(folder, path);
  return isPath(way) ? way : `./${way}`;
}

/** For one that has been loaded where it lies, with the packs that it uses there. */
export function fetchLoaded(shelf: Shelf, pack: LoadedPack, apart?: Apart): Fetched {
  const copy = copyOf(shelf, shelf.files, pack, { isAtHome: true, apart });
  return { ...copy, from: pack.origin === "bundled" ? copy.name : pathFrom(shelf, pack.place) };
}

/** The paths that a lock's packs came from. */
export function placesIn({ folder }: Shelf, lock: Lock): Apart {
  const local = [...lock].filter(([, { from }]) => isPath(from));
  return new Map(local.map(([name, { from }]) => [resolve(folder, from), name]));
}

/** A folder is less the packs inside it that use it, which only loading those can tell. */
async function fetchFolder(shelf: Shelf, path: string, apart: Apart): Promise<Fetched> {
  // The campaign may be such a pack, and is known for one by the lock that it is about to have.
  const around = shelf.after(new Map([[LOCK, ""]]));
  let pack = await around.load(path, dirname(path));
  const sizeOf = (each: LoadedPack) =>
    pathsReadBy(packsIn(each)).filter((file) => isWithin(path, file)).length;
  for (const place of apart.keys()) {
    const isPack = isRulesName(place) ? shelf.files.stat(place) : holdsRules(shelf.files, place);
    if (place === path || !isWithin(path, place) || !isPack) continue;
    for (const used of packsIn(await around.load(place, dirname(place))))
      if (used.place === path && sizeOf(used) < sizeOf(pack)) pack = used;
  }
  return fetchLoaded(shelf, pack, apart);
}

/** For one that was typed in full. */
export async function fetchSource(shelf: Shelf, source: Source): Promise<Fetched> {
  const lock = await lockIn(shelf.contentAt(LOCK));
  // One that states no name keeps the one that it has in the campaign.
  const coming = (from: string, copy: Copy): Fetched => {
    const [name] = [...lock].find(([, locked]) => locked.from === from) ?? [];
    return { ...(name && !copy.isNamed ? called(name, copy) : copy), from };
  };
  switch (source.is) {
    case "folder":
      return fetchFolder(shelf, source.path, placesIn(shelf, lock));
    case "tarball": {
      const copy = await copyIn(shelf, bytesOf(shelf.files.read(source.path)), source.path);
      return coming(pathFrom(shelf, source.path), copy);
    }
    case "url": {
      const bytes = await (await shelf.network()).download(source.url);
      return coming(withoutSecrets(source.url), await copyIn(shelf, bytes, source.url));
    }
    case "git": {
      const { files, resolved } = await (await shelf.network()).clone(source.url);
      const copy = await copyOfFiles(shelf, files, resolved.split("::path:")[1] ?? source.url);
      return { ...coming(withoutSecrets(source.url), copy), resolved: withoutSecrets(resolved) };
    }
    case "name": {
      const { versions, fetched } = await fetchNamed(shelf, source);
      if (fetched) return fetched;
      const help = `There ${versions.length === 1 ? "is" : "are"}: ${versions.slice(0, 10).join(", ") || "none"}.`;
      const message = `No version of ${source.name} matches "${source.wanted ?? "latest"}".`;
      throw new Mistake("no-such-version", message, help);
    }
  }
}

export function fits(version: string | undefined, range: string): boolean {
  return version === undefined || range === "*" || satisfies(version, range);
}

interface Offer {
  /** All that there are, the highest first. */
  readonly versions: readonly string[];
  /** Undefined where that one is deprecated. */
  readonly latest: string | undefined;
  readonly fetched: Fetched | undefined;
}

/** The latest version that is `wanted`, and within each of the `ranges`. */
export async function fetchNamed(
  shelf: Shelf,
  source: Named,
  ranges: readonly string[] = [],
): Promise<Offer> {
  const { name, wanted } = source;
  const from = wanted && wanted !== "latest" ? `${name}@${wanted}` : name;
  const range = wanted !== undefined && validRange(wanted) !== null ? wanted : undefined;
  const suits = (version?: string) =>
    [...ranges, range ?? "*"].every((each) => fits(version, each));
  if (isOurs(name)) {
    const names = shelf.bundledNames.map((each) => scope + each);
    if (!names.includes(name)) {
      const message = `Houserule comes with no pack called "${name}".`;
      throw new Mistake("not-found", message, didYouMean(name, names));
    }
    const copy = fetchLoaded(shelf, await shelf.load(name, shelf.host.bundled));
    const latest = copy.version;
    const fetched = suits(latest) ? { ...copy, from } : undefined;
    return { versions: latest ? [latest] : [], latest, fetched };
  }

  const network = await shelf.network();
  const registry = source.registry ?? network.registry ?? (await network.registryOf(name));
  const listing = await network.listing(name, registry);
  if (listing === undefined) {
    const help = didYouMean(name, shelf.bundledNames)?.replace(
      /^Choose from:/,
      "The bundled games are",
    );
    throw new Mistake("not-found", `There is no pack called "${name}" in ${registry}.`, help);
  }
  const { versions, tags, deprecated } = listing;
  const latest = deprecated.has(tags.get("latest") ?? "") ? undefined : tags.get("latest");
  // As in npm: a prerelease has to be asked for, a tag means its version, and deprecated ones come last.
  const within = versions.filter((each) => satisfies(each, range ?? "*"));
  const preferred =
    wanted && !range
      ? [tags.get(wanted)]
      : [latest, ...within.filter((each) => !deprecated.has(each)), tags.get("latest"), ...within];
  const version = preferred.find((each) => each && suits(each));
  if (version === undefined) return { versions, latest, fetched: undefined };
  const copy = await copyIn(shelf, await listing.tarball(version), name);
  if (copy.name !== name || copy.version !== version) {
    const message = `The archive of ${name} ${version} is refused: it holds ${labelOf(copy)}.`;
    throw new Mistake("unsafe-archive", message);
  }
  return { versions, latest, fetched: { ...copy, from, registry, deprecations: deprecated } };
}

async function copyIn(shelf: Shelf, tarball: Uint8Array, origin: string): Promise<Copy> {
  return copyOfFiles(shelf, await readTarball(tarball, isPackText), origin);
}

async function copyOfFiles(shelf: Shelf, contents: Files, origin: string): Promise<Copy> {
  const stem = basename(origin.replace(/[#?].*/, ""))
    .replace(TARBALL, "")
    .replace(/\.git$/, "");
  if (![...contents.keys()].some(isRulesName)) {
    throw new Mistake("not-a-pack", `"${stem}" is not a Houserule pack: it has no .rules files.`);
  }
  const name = asPackageName(stem);
  return copyOf(shelf, ...(await loadFiles(contents, name)), { name });
}
