/** A campaign's own copies of packs. */

import {
  campaignCopyOf,
  holdsRules,
  isPath,
  join,
  type LoadedPack,
  loadPackFrom,
  Mistake,
  packsIn,
} from "@houserule/packs/portable";
import { remembered, shellWord } from "@houserule/text";
import { type Copy, copyOf } from "../copying/copy.ts";
import { installing, integrityOf, LOCK, type Lock, lockIn } from "../copying/lock.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import { type Edits, textUnder } from "../files.ts";
import type { Shelf } from "../shelf.ts";
import {
  type Fetched,
  fetchLoaded,
  fetchLocked,
  lockedSource,
  placesIn,
  type Source,
} from "./sources.ts";

/** A campaign's house rules, with the packs that they use by path. */
export function ownPacks(campaign: LoadedPack): LoadedPack[] {
  return packsIn(campaign).filter(({ origin }) => origin === "path");
}

export function isSameText(a: Copy, b: Copy): boolean {
  return a.version === b.version && integrityOf(a) === integrityOf(b);
}

export class Installed {
  readonly shelf: Shelf;
  readonly lock: Lock;
  /** Undefined for a folder that is no campaign yet. */
  readonly pack: LoadedPack | undefined;
  /** The packs that the house rules use by name. */
  readonly direct: readonly string[];
  private readonly copies = new Map<string, Promise<Copy | undefined>>();

  static async in(shelf: Shelf): Promise<Installed> {
    await shelf.host.settle(shelf.folder);
    const pack = holdsRules(shelf.files, shelf.folder) ? await shelf.own() : undefined;
    return Installed.beside(shelf, pack);
  }

  /** Without its `pack` there are only the copies, for a folder that need be no campaign. */
  static async beside(shelf: Shelf, pack?: LoadedPack): Promise<Installed> {
    return new Installed(shelf, pack, await lockIn(shelf.contentAt(LOCK)));
  }

  private constructor(shelf: Shelf, pack: LoadedPack | undefined, lock: Lock) {
    this.shelf = shelf;
    this.pack = pack;
    this.lock = lock;
    const names = (pack ? ownPacks(pack) : [])
      .flatMap(({ uses }) => [...uses.keys()])
      .filter((specifier) => !isPath(specifier));
    this.direct = [...new Set(names.map((name) => shelf.fullName(name)))].sort();
  }

  /** The pack that the house rules mean by what one of their `uses` says. */
  nameOf(specifier: string): string {
    const used = this.pack?.uses.get(specifier);
    return used && "name" in used ? used.name : this.shelf.fullName(specifier);
  }

  specifiersOf(name: string): string[] {
    return [...(this.pack?.uses.keys() ?? [])].filter((each) => this.nameOf(each) === name);
  }

  copy(name: string): Promise<Copy | undefined> {
    return remembered(this.copies, name, () => this.read(name));
  }

  private async read(name: string): Promise<Copy | undefined> {
    const { files, folder } = this.shelf;
    const home = campaignCopyOf(folder, name);
    if (!holdsRules(files, home)) return undefined;
    return copyOf(this.shelf, files, await loadPackFrom(files, home, { from: folder }), { name });
  }

  /** A pack where it lies, as this campaign would copy it. */
  lifted(pack: LoadedPack): Fetched {
    return fetchLoaded(this.shelf, pack, placesIn(this.shelf, this.lock));
  }

  /** Where a newer one would be. A `Mistake` says why that is not known. */
  async sourceOf(name: string): Promise<Source | Mistake | undefined> {
    const locked = this.lock.get(name);
    if (locked === undefined) return undefined;
    const lost = (message: string, help: string) => new Mistake("unknown-source", message, help);
    let source: Source;
    try {
      source = lockedSource(this.shelf, locked);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      const message = `${name} came from "${locked.from}", which is gone or out of reach.`;
      return lost(message, "Name its new version: houserule upgrade SOURCE.");
    }
    if (source.is !== "name" || source.registry || isOurs(name)) return source;
    // An early lock names no registry. The right one is known by its having the very same text.
    try {
      return { ...source, registry: (await fetchLocked(this.shelf, name, locked)).registry };
    } catch (thrown) {
      const elsewhere = ["not-found", "no-such-version", "changed-source", "not-a-pack"];
      if (!(thrown instanceof Mistake && elsewhere.includes(thrown.code))) throw thrown;
      const message = `The lock does not say which registry ${labelOf({ name, ...locked })} came from, and this one does not have it.`;
      return lost(
        message,
        `Name the right one: houserule upgrade ${shellWord(name)} --registry URL`,
      );
    }
  }

  /** For when time has passed since the campaign was read. */
  async checkUnchanged(): Promise<void> {
    const state = ({ pack, lock }: Installed) =>
      JSON.stringify([pack && packsIn(pack).map(({ files }) => files), [...lock]]);
    if (state(await Installed.in(this.shelf)) !== state(this)) throw changedMeanwhile();
  }

  /** What puts these packs in the place of the present copies, and takes those that are `gone` away. */
  editsFor(packs: readonly Fetched[], gone: readonly string[] = []): Edits {
    const { files, folder } = this.shelf;
    const names = [...gone, ...packs.map(({ name }) => name)];
    if (names.length === 0) return new Map();
    const old = names
      .map((name) => campaignCopyOf(".", name))
      .filter((home) => files.stat(join(folder, home)))
      .flatMap((home) =>
        [...textUnder(files, join(folder, home)).keys()].map(
          (path) => [join(home, path), undefined] as const,
        ),
      );
    const kept = new Map([...this.lock].filter(([name]) => !gone.includes(name)));
    return new Map([...old, ...installing(packs, kept)]);
  }
}

export function changedMeanwhile(): Mistake {
  const help = "Nothing has been changed. Run the command again.";
  return new Mistake(
    "changed-meanwhile",
    "The campaign was changed while this was being worked out.",
    help,
  );
}
