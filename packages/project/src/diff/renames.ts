/** Follows each `rename`, so that all else can be compared by name. */
import { groupBy, type Kind, type Named, nameKey, type Program } from "@houserule/compiler";

/** For each old thing that is no longer known by its name: the key that it is known by now. */
export type Renames = ReadonlyMap<Named, string>;

export function findRenames(before: Program, after: Program): Renames {
  const renames = new Map<Named, string>();
  const follow = (old: readonly Named[], now: readonly Named[]) => followIn(old, now, renames);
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

function kindsIn({ kinds, encounters }: Program): Kind[] {
  return [...kinds, ...encounters.map(({ state }) => state)];
}

function followIn(old: readonly Named[], now: readonly Named[], renames: Map<Named, string>): void {
  const forwards = renamesBetween(old, now);
  // Read from the newer to the older, as when a layer is taken off, a `rename` counts too.
  const backwards = renamesBetween(now, old).map(([from, to]) => [to, from] as const);
  const taken = new Set<string>();
  for (const [from, to] of [...forwards, ...backwards]) {
    const key = nameKey(to.name);
    if (renames.has(from) || taken.has(key)) continue;
    renames.set(from, key);
    taken.add(key);
  }
  for (const thing of old) {
    const key = nameKey(thing.name);
    if (taken.has(key) && !renames.has(thing)) renames.set(thing, `removed: ${key}`);
  }
}

function renamesBetween(old: readonly Named[], now: readonly Named[]): (readonly [Named, Named])[] {
  const byName = new Map(old.map((thing) => [nameKey(thing.name), thing]));
  return now.flatMap((thing) => {
    const namesake = byName.get(nameKey(thing.name));
    const oldNews = new Set(namesake?.formerNames.map(nameKey));
    const former = thing.formerNames.map(nameKey).filter((key) => !oldNews.has(key));
    const source = former.map((key) => byName.get(key)).findLast(Boolean);
    return source && source !== namesake ? [[source, thing] as const] : [];
  });
}
