import { compile, type Diagnostic } from "@houserule/compiler";
import { isWithin, join, type LoadedPack, Mistake, relative } from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import type { Copy } from "../copying/copy.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import { isPackText } from "../copying/text.ts";
import type { Edits } from "../files.ts";
import type { Shelf } from "../shelf.ts";
import { Installed, isSameText, ownPacks } from "./installed.ts";
import { resolvePacks } from "./resolution.ts";
import {
  type Fetched,
  fetchLocked,
  fetchSource,
  fits,
  isFetched,
  type Source,
  sourceOf,
} from "./sources.ts";
import { checkCompiles } from "./standalone.ts";
import { withChains } from "./uses.ts";

export interface Added {
  /** What the `uses` line says. */
  readonly specifier?: string;
  /** Those that were copied in. */
  readonly packs: readonly Copy[];
  /** The file that was given a `uses` line. */
  readonly file?: string | undefined;
  /** Where the pack and the house rules, or two packs, disagree. */
  readonly errors: readonly Diagnostic[];
  readonly notes?: readonly string[];
}

/** Installs a pack with all that it needs, and makes the campaign use it. `from` is where it was typed. */
export async function addPack(shelf: Shelf, typed: string, from: string): Promise<Added> {
  const installed = await Installed.in(shelf);
  const source = sourceOf(shelf, typed, from);
  const path =
    source.is === "folder" &&
    isWithin(shelf.folder, source.path) &&
    relative(shelf.folder, source.path);
  if (path === "") throw new Mistake("not-a-pack", "A campaign cannot be added to itself.");
  const isUsed = ({ place }: LoadedPack) => source.is === "folder" && place === source.path;
  if (installed.pack && ownPacks(installed.pack).some(isUsed))
    return { specifier: path ? `./${path}` : typed, packs: [], errors: [] };
  // One inside the campaign is used where it lies. A copy would declare everything twice.
  if (path && isPackText(`${path}/package.json`))
    return use(installed, `./${path}`, [], join(shelf.folder, path));

  const pack = await packFor(installed, source, typed);
  const { packs, fetched, notes } = await resolvePacks(installed, {
    roots: [...installed.direct, pack.name],
    pinned: [pack],
    replacing: "none",
  });
  if (fetched.length > 0)
    await checkCompiles(packs.find(({ name }) => name === pack.name) ?? pack, packs);
  // The same text from a registry that the lock does not name is how a campaign moves to it.
  const hasMoved = isFetched(pack) && pack.registry !== undefined && !fetched.includes(pack);
  return { ...(await use(installed, pack.name, hasMoved ? [...fetched, pack] : fetched)), notes };
}

async function use(
  installed: Installed,
  specifier: string,
  packs: readonly Fetched[],
  place?: string,
): Promise<Added> {
  const isUsed = installed.direct.includes(specifier);
  const line: Edits = isUsed ? new Map() : withChains(installed, [[specifier]], place);
  const [file] = line.keys();
  const edits = new Map([...installed.editsFor(packs), ...line]);
  return { specifier, packs, file, errors: await install(installed, edits) };
}

async function packFor(installed: Installed, source: Source, typed: string): Promise<Copy> {
  const { shelf } = installed;
  if (source.is === "name") {
    const present = await installed.copy(source.name);
    if (present && fits(present.version, source.wanted ?? "*")) {
      const asked = isOurs(source.name) ? undefined : (await shelf.network()).registry;
      if (!asked || asked === installed.lock.get(source.name)?.registry) return present;
      const same = await fetchSource(shelf, { ...source, wanted: present.version }).catch(() => {});
      if (same && isSameText(present, same)) return { ...same, from: typed } as Fetched;
    }
  }
  const pack = await fetchSource(shelf, source);
  if (pack.name === installed.pack?.name && installed.pack.version !== undefined) {
    throw new Mistake(
      "not-a-pack",
      `This folder is ${pack.name} itself, and a pack cannot use itself.`,
    );
  }
  const present = await installed.copy(pack.name);
  if (present === undefined || isSameText(present, pack)) return pack;
  throw new Mistake(
    "installed-already",
    `This campaign has ${present.version === pack.version ? "another " : ""}${labelOf(present)} already.`,
    `To see what ${labelOf(pack)} would change, and then take it: houserule upgrade ${shellWord(typed)}${pack.registry ? ` --registry ${shellWord(pack.registry)}` : ""}`,
  );
}

/** Fetches each pack of the lock that the campaign has no copy of, exactly as it was. */
export async function restorePacks(shelf: Shelf): Promise<Added> {
  const installed = await Installed.in(shelf);
  if (installed.lock.size === 0) {
    throw new Mistake(
      "nothing-to-add",
      "Name the pack to add.",
      "It may be a name, a tarball, a git URL or a folder.",
    );
  }
  const packs: Fetched[] = [];
  for (const [name, locked] of installed.lock)
    if (!(await installed.copy(name))) packs.push(await fetchLocked(shelf, name, locked));
  return { packs, errors: await install(installed, installed.editsFor(packs)) };
}

export async function install(installed: Installed, edits: Edits): Promise<readonly Diagnostic[]> {
  if (edits.size === 0) return [];
  const { shelf } = installed;
  const { diagnostics } = compile(await shelf.after(edits).own());
  await shelf.host.campaign(shelf.folder).rewrite(async () => {
    await installed.checkUnchanged();
    return { edits };
  });
  return diagnostics.filter(({ severity }) => severity === "error");
}
