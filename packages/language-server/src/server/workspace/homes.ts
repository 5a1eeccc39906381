/** Which pack a file belongs to. A command is told so by `--rules`; an editor has to work it out. */
import {
  decodeText,
  dirname,
  disk,
  isRulesName,
  isWithin,
  join,
  PackError,
  rulesFilesIn,
} from "@houserule/packs";
import { isScratch } from "./addresses.ts";
import type { Project } from "./project.ts";

export interface Neighbourhood {
  /** The folders that are open in the editor. */
  readonly folders: readonly string[];
  /** The place that `--rules` names. */
  readonly stated: string | undefined;
  projectAt(place: string): Project;
}

/** What two games, or two sets of house rules, give when they are taken for one. */
const clashes = new Set([
  "declared-twice",
  "changed-twice",
  "renamed-twice",
  "layers-add-the-same",
]);

/**
 * A file belongs to the widest folder around it that makes sense as one pack; failing that, it
 * stands alone. A file that the folder `uses` belongs to the pack that is so named.
 */
export async function homeOf(path: string, around: Neighbourhood): Promise<Project> {
  let best: { home: Project; faults: number } | undefined;
  for (const place of placesFor(path, around)) {
    const snapshot = await around.projectAt(place).snapshot();
    const holder = snapshot instanceof PackError ? undefined : snapshot.holderOf(path);
    if (snapshot instanceof PackError || holder === undefined) continue;
    const home = around.projectAt(holder.place);
    if (holder !== snapshot.pack || place === around.stated) return home;
    if (place === dirname(path) && isMarked(place)) return home;

    const file = snapshot.files.get(path);
    const faults = snapshot.draft.diagnostics.filter(
      ({ severity, code, span }) =>
        severity === "error" && (span.file === file || clashes.has(code)),
    ).length;
    if (faults === 0) return home;
    if (best === undefined || faults < best.faults) best = { home, faults };
  }
  return best?.home ?? around.projectAt(path);
}

/** The open folders come first, widest first. Those outside them are tried only if all else fails. */
function placesFor(path: string, { folders, stated }: Neighbourhood): string[] {
  if (isScratch(path)) return [path];
  const places = [dirname(path), path];
  for (let folder = dirname(path); !isMarked(folder) && dirname(folder) !== folder; ) {
    folder = dirname(folder);
    const isOpen = folders.some((open) => isWithin(open, folder));
    const hasChapters = chaptersIn(folder).length > 0;
    if (!isOpen && !hasChapters) break;
    if (!isOpen) places.push(folder);
    else if (hasChapters || isMarked(folder) || folders.includes(folder)) places.unshift(folder);
  }
  return stated === undefined ? places : [stated, ...places];
}

/** A pack's or a campaign's own folder. */
function isMarked(folder: string): boolean {
  return ["package.json", "characters"].some((name) => disk.stat(join(folder, name)));
}

/** The files of rules that are directly in a folder, which may not be there or may not be readable. */
export function chaptersIn(folder: string): string[] {
  return unlessUnreadable(() => disk.list(folder))
    .filter(isRulesName)
    .map((name) => join(folder, name));
}

/** Files that may be layers over this one: those in the open folders, or else those near it. */
export async function layersAround(path: string, folders: readonly string[]): Promise<string[]> {
  const isOpen = folders.some((folder) => isWithin(folder, path));
  const all = isOpen
    ? folders.flatMap((folder) =>
        unlessUnreadable(() => [...rulesFilesIn(disk, folder)].map(({ realPath }) => realPath)),
      )
    : [dirname(path), dirname(dirname(path))].flatMap(chaptersIn);
  const layers: string[] = [];
  for (const file of all) {
    const [bytes = ""] = unlessUnreadable(() => [disk.read(file)]);
    if (/^\W*uses\b/im.test(await decodeText(bytes))) layers.push(file);
  }
  return layers;
}

function unlessUnreadable<Item>(read: () => readonly Item[]): readonly Item[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof PackError) return [];
    throw error;
  }
}
