import {
  catalogueOf,
  type Described,
  foldName,
  type Game,
  type NameIndex,
} from "@houserule/engine/internal";
import { type Edition, renamesBetween } from "@houserule/engine/reference";

/**
 * A game, made to read files that were written under another version of it. Its own former names are
 * not enough: a name may have passed to something new, and the other version may be the later.
 */
export function readerOf(game: Game, writer: Game): Game {
  // A copy has a catalogue of its own.
  const reader = { ...game };
  const [ours, theirs] = [catalogueOf(reader), catalogueOf(writer)];
  const editions = [editionOf(writer), editionOf(game)] as const;
  follow(ours.units, theirs.units);
  follow(ours.options, theirs.options);
  follow(ours.kinds, theirs.kinds);
  for (const kind of writer.kinds) {
    const own = ours.kinds.find(kind.name);
    if (own === undefined) continue;
    follow(ours.kind(own).fields, theirs.kind(kind).fields);
    follow(ours.kind(own).entries, theirs.kind(kind).entries, true);
  }
  return reader;

  function follow<T extends Described>(
    index: NameIndex<T>,
    written: NameIndex<T>,
    mayMerge = false,
  ): void {
    const renames = [...renamesBetween<T>(written.all, index.all, editions)];
    // Rules that rename one entry to another's name have made one of the two.
    const isOnward = ([was, is]: [T, T | undefined]): boolean =>
      is?.formerNames?.includes(was.name, was.formerNames?.length) ?? false;
    const merged = new Set(renames.filter(isOnward).map(([, is]) => foldName(is?.name ?? "")));
    for (const [was, is] of renames) {
      if (is === undefined && mayMerge && merged.has(foldName(was.name))) continue;
      for (const name of [was.name, ...(was.aliases ?? [])]) index.redirect(name, is);
    }
  }
}

function editionOf({ packs, sites }: Game): Edition<Described> {
  return { packs, packOf: ({ site }) => sites[site]?.pack };
}
