import { foldName } from "../names.ts";

interface Renamable {
  readonly name: string;
  readonly formerNames?: readonly string[] | undefined;
}

/**
 * What each old thing has become, where its name has changed. A `rename` counts whichever version has
 * it, since a layer may as well be taken off as put on.
 */
export function renamesBetween<T extends Renamable>(
  old: readonly T[],
  now: readonly T[],
): Map<T, T> {
  const backwards = renamedIn(old, now).map(([from, to]) => [to, from] as const);
  const renames = new Map<T, T>();
  const taken = new Set<T>();
  for (const [from, to] of [...renamedIn(now, old), ...backwards]) {
    if (renames.has(from) || taken.has(to)) continue;
    renames.set(from, to);
    taken.add(to);
  }
  return renames;
}

function renamedIn<T extends Renamable>(
  things: readonly T[],
  others: readonly T[],
): (readonly [from: T, to: T])[] {
  const formerKeys = (thing?: T): string[] => thing?.formerNames?.map(foldName) ?? [];
  const names = new Set(things.map(({ name }) => foldName(name)));
  const byName = new Map(others.map((other) => [foldName(other.name), other]));
  // Each version may have given the same thing a new name of its own.
  const lost = others.filter(({ name }) => !names.has(foldName(name)));
  const byFormer = new Map(lost.flatMap((other) => formerKeys(other).map((key) => [key, other])));
  return things.flatMap((thing) => {
    const namesake = byName.get(foldName(thing.name));
    const former = formerKeys(thing).filter((key) => !formerKeys(namesake).includes(key));
    const source = former.map((key) => byFormer.get(key) ?? byName.get(key)).findLast(Boolean);
    return source && source !== namesake ? [[source, thing] as const] : [];
  });
}
