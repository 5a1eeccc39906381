import { catalogueOf, type Described, type Game, type NameIndex } from "@houserule/engine/internal";
import { renamesBetween } from "@houserule/engine/reference";

/**
 * A game, made to read files that were written under another version of it. Its own former names are
 * not enough: a name may have passed to something new, and the other version may be the later.
 */
export function readerOf(game: Game, writer: Game): Game {
  const spellings = new Map(
    [...renamesBetween(game.units, writer.units)].map(([unit, { name, plural }]) => [
      unit,
      { ...unit, formerNames: [...(unit.formerNames ?? []), name, plural] },
    ]),
  );
  const reader = { ...game, units: game.units.map((unit) => spellings.get(unit) ?? unit) };
  const [ours, theirs] = [catalogueOf(reader), catalogueOf(writer)];
  follow(ours.kinds, theirs.kinds);
  for (const kind of writer.kinds) {
    const own = ours.kinds.find(kind.name);
    if (own === undefined) continue;
    follow(ours.kind(own).fields, theirs.kind(kind).fields);
    follow(ours.kind(own).entries, theirs.kind(kind).entries, true);
  }
  return reader;
}

function follow<T extends Described>(
  index: NameIndex<T>,
  written: NameIndex<T>,
  mayMerge = false,
): void {
  const renames = renamesBetween(written.all, index.all);
  for (const [was, { name, formerNames }] of renames) {
    // Rules that rename one entry to another's name have made one of the two.
    if (mayMerge && formerNames?.includes(was.name)) continue;
    // A name that has passed to something new does not mean the old thing.
    if (written.find(name)?.name === name) index.redirect(name, undefined);
  }
  for (const [{ name }, item] of renames) index.redirect(name, item);
}
