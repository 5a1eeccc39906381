/** Follows each `rename`, so that all else can be compared by name. */
import {
  type Compilation,
  groupBy,
  type Kind,
  type Named,
  nameKey,
  type Program,
  packsIn,
} from "@houserule/compiler";
import { type Edition, renamesBetween } from "@houserule/engine/reference";

/** For each old thing that is no longer known by its name: the key that it is known by now. */
export type Renames = ReadonlyMap<Named, string>;

export function findRenames(earlier: Compilation, later: Compilation): Renames {
  const [before, after] = [earlier.checked.program, later.checked.program];
  const editions = [editionOf(earlier), editionOf(later)] as const;
  const renames = new Map<Named, string>();
  const follow = (old: readonly Named[], now: readonly Named[]): void => {
    for (const [was, is] of renamesBetween(old, now, editions))
      renames.set(was, is ? nameKey(is.name) : `removed: ${nameKey(was.name)}`);
  };
  follow(before.units, after.units);
  follow(before.options, after.options);
  follow(before.functions, after.functions);
  follow(before.lookups, after.lookups);
  follow(before.kinds, after.kinds);

  const kinds = new Map(kindsIn(after).map((kind) => [nameKey(kind.name), kind]));
  const [entries, newEntries] = [before, after].map((each) =>
    groupBy(each.entries, ({ kind }) => kind),
  );
  for (const kind of kindsIn(before)) {
    const now = kinds.get(renames.get(kind) ?? nameKey(kind.name));
    if (now === undefined) continue;
    follow([...kind.fields, ...kind.actions], [...now.fields, ...now.actions]);
    follow(entries?.get(kind) ?? [], newEntries?.get(now) ?? []);
  }
  return renames;
}

function editionOf({ pack }: Compilation): Edition<Named> {
  return { packs: packsIn(pack), packOf: ({ span }) => span.file.pack };
}

function kindsIn({ kinds, encounters }: Program): Kind[] {
  return [...kinds, ...encounters.map(({ state }) => state)];
}
