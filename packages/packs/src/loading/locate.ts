/** From the text of a `uses`, or of `--rules`, to the place where the pack is. */

import { type FileSystem, namesIn, pathFrom } from "./file-system.ts";
import type { Origin } from "./loaded-pack.ts";
import { basename, dirname, isAbsolute, join } from "./paths.ts";
import { holdsRules, isRulesName } from "./rules-files.ts";

export interface Place {
  /** A real path, to a folder or to one file. */
  readonly path: string;
  readonly origin: Origin;
  /** The folder of the installed pack that this is, or is part of. */
  readonly installation?: string | undefined;
}

export interface Surroundings {
  readonly campaign: string | undefined;
  readonly bundled: string | undefined;
}

export const scope = "@houserule/";

const packageName = /^(?:@[^/\\.][^/\\]*\/)?[^/\\.][^/\\]*$/;

export function isPath(specifier: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(specifier) || isAbsolute(specifier);
}

function shortName(name: string): string {
  return name.startsWith(scope) ? name.slice(scope.length) : name;
}

/** Where a campaign keeps its own copy of a pack's text. */
export function campaignCopyOf(campaign: string, name: string): string {
  return join(campaign, "packs", shortName(name));
}

export function bundledNames(files: FileSystem, bundled: string | undefined): string[] {
  if (bundled === undefined) return [];
  return namesIn(files, bundled)
    .filter((name) => holdsRules(files, join(bundled, name)))
    .sort();
}

/** `./skirmish` is a folder of rules, or else `skirmish.rules`. */
export function locatePath(files: FileSystem, folder: string, path: string): string | undefined {
  const target = pathFrom(files, folder, path);
  const namesake = pathFrom(files, dirname(target), `${basename(target)}.rules`);
  const hasNamesake = files.stat(namesake)?.is === "file";
  const isMeant = files.stat(target) && (!hasNamesake || holdsRules(files, target));
  if (isMeant) return files.realPath(target);
  return hasNamesake ? files.realPath(namesake) : undefined;
}

export function locateName(
  files: FileSystem,
  name: string,
  from: string,
  { campaign, bundled }: Surroundings,
): Place | undefined {
  if (!packageName.test(name)) return undefined;
  const candidates: [Origin, string][] = [];
  if (campaign !== undefined) {
    candidates.push(["campaign", campaignCopyOf(campaign, name)]);
    candidates.push(["campaign", join(campaign, "packs", name)]);
  }
  if (bundled !== undefined) candidates.push(["bundled", join(bundled, shortName(name))]);
  for (let folder = from; ; folder = dirname(folder)) {
    candidates.push(["node_modules", join(folder, "node_modules", name)]);
    if (dirname(folder) === folder) break;
  }
  const [origin, folder] = candidates.find(([, path]) => files.stat(path)?.is === "folder") ?? [];
  if (origin === undefined || folder === undefined) return undefined;
  const path = files.realPath(folder);
  return { path, origin, installation: path };
}

/** On the command line a path needs no `./`, and wins over a name so long as it holds rules. */
export function locateRoot(
  files: FileSystem,
  specifier: string,
  from: string,
  bundled: string | undefined,
): Place | undefined {
  const path = locatePath(files, from, specifier);
  const named = locateName(files, specifier, from, { campaign: from, bundled });
  if (path === undefined) return named;
  return named && !isRulesName(path) && !holdsRules(files, path) ? named : { path, origin: "path" };
}
