/** A pack together with all that it uses, in memory and apart from any campaign. */
import { type Compilation, compile } from "@houserule/compiler";
import { BrokenText, isRulesName, type LoadedPack, locateRoot } from "@houserule/packs/portable";
import type { Files } from "../archive/index.ts";
import { type Copy, loadFiles, standalone } from "../copying/copy.ts";
import { labelOf } from "../copying/names.ts";
import type { Shelf } from "../shelf.ts";
import { Installed } from "./installed.ts";
import { resolvePacks } from "./resolution.ts";
import { fetchSource, sourceOf } from "./sources.ts";

/** Throws the errors of rules that cannot run. */
export function runnable(pack: LoadedPack): Compilation {
  const compilation = compile(pack);
  if (compilation.runnable) return compilation;
  throw new BrokenText(compilation.ruleDiagnostics());
}

export async function checkCompiles(pack: Copy, others: readonly Copy[]): Promise<void> {
  const [, loaded] = await loadFiles(standalone(pack, ...others), labelOf(pack));
  runnable(loaded);
}

/** What it uses comes from this folder's copies where they suit it, and is fetched where they do not. */
export async function withAllItUses(shelf: Shelf, pack: Copy): Promise<Files> {
  const request = { roots: [pack.name], pinned: [pack], replacing: "unsuitable" } as const;
  const { packs } = await resolvePacks(await Installed.beside(shelf), request);
  return standalone(pack, ...packs);
}

/** Whether it is for `--rules` to find, and not a tarball, a URL or `name@version`. */
export function isLocal({ files, host }: Shelf, typed: string, from: string): boolean {
  const path = locateRoot(files, typed, from, host.bundled)?.path;
  return path ? files.stat(path)?.is === "folder" || isRulesName(path) : !/.@|:/.test(typed);
}

export async function openPack(shelf: Shelf, typed: string, from: string): Promise<LoadedPack> {
  if (isLocal(shelf, typed, from)) return shelf.load(typed, from);
  const pack = await fetchSource(shelf, sourceOf(shelf, typed, from));
  return (await loadFiles(await withAllItUses(shelf, pack), labelOf(pack)))[1];
}
