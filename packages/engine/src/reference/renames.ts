import { foldName } from "../names.ts";

interface Renamable {
  readonly name: string;
  readonly formerNames?: readonly string[] | undefined;
  readonly origin?: string | undefined;
}

/** One version of a game. */
export interface Edition<T> {
  readonly packs: readonly { readonly name: string; readonly version?: string | undefined }[];
  /** The pack in which a thing's present name stands. */
  packOf(thing: T): string | undefined;
}

const UNKNOWN = { packs: [], packOf: () => undefined };

/**
 * What each old thing has become, where its name no longer means it: nothing, if it has gone and that
 * name is another's. A `rename` counts whichever version has it, since a layer may as well be taken off as
 * put on. A name may have been several things', so those whose histories are most alike are paired first.
 */
export function renamesBetween<T extends Renamable>(
  old: readonly T[],
  now: readonly T[],
  [before, after]: readonly [Edition<T>, Edition<T>] = [UNKNOWN, UNKNOWN],
): Map<T, T | undefined> {
  const raised = raisedPacks(before, after);
  const kinshipOf = (was: T, is: T): Kinship => ({
    areOfOnePack: (was.origin ?? before.packOf(was)) === (is.origin ?? after.packOf(is)),
    isRenamedForGood: was.origin === before.packOf(was) && raised.has(was.origin),
  });
  const bearers = new Map<string, T[]>();
  for (const is of now)
    for (const name of historyOf(is)) bearers.set(name, [...(bearers.get(name) ?? []), is]);
  const candidates = old.flatMap((was) =>
    historyOf(was)
      .flatMap((name) => bearers.get(name) ?? [])
      .map((is) => ({
        was,
        is,
        likeness: likenessOf(historyOf(was), historyOf(is), kinshipOf(was, is)),
      })),
  );
  const renames = new Map<T, T>();
  const [left, taken] = [new Set(old), new Set<T>()];
  for (const { was, is } of candidates.sort((a, b) => b.likeness - a.likeness)) {
    if (taken.has(is) || !left.delete(was)) continue;
    taken.add(is);
    if (foldName(was.name) !== foldName(is.name)) renames.set(was, is);
  }
  const ofOthers = new Set([
    ...[...renames.values()].map(({ name }) => foldName(name)),
    ...old.flatMap((was) => (left.has(was) ? [] : historyOf(was))),
  ]);
  const gone = [...left].filter(({ name }) => ofOthers.has(foldName(name)));
  return new Map<T, T | undefined>([...renames, ...gone.map((was) => [was, undefined] as const)]);
}

function historyOf({ name, formerNames = [] }: Renamable): string[] {
  return [...formerNames, name].map(foldName);
}

function raisedPacks<T>(before: Edition<T>, after: Edition<T>): Set<string | undefined> {
  const raised = after.packs.filter(({ name, version }) => {
    const old = before.packs.find((pack) => pack.name === name)?.version;
    // A release does not sort after its prereleases as text, so they count as one.
    const [was, is] = [old, version].map((each) => each?.replace(/[-+].*/, ""));
    return was && is && was !== is && is.localeCompare(was, "en", { numeric: true }) > 0;
  });
  return new Set(raised.map(({ name }) => name));
}

interface Kinship {
  readonly areOfOnePack: boolean;
  /** By its own pack, whose later version may have dropped the `rename` line but cannot have undone it. */
  readonly isRenamedForGood: boolean;
}

/** Each sign outweighs all after it. */
function likenessOf(
  was: readonly string[],
  is: readonly string[],
  { areOfOnePack, isRenamedForGood }: Kinship,
): number {
  // Two things may pass through the same names, one behind the other. What is renamed knows its pack.
  const areStrangers = !areOfOnePack && was.length > 1 && is.length > 1;
  const signs = [
    areStrangers ? 0 : new Set(was.filter((name) => is.includes(name))).size,
    // Two that have swapped have the same names, but only a thing itself had them in this order.
    was.length > 1 && was[0] === is[0] && was[1] === is[1],
    is.slice(0, -1).includes(was.at(-1) ?? ""),
    isRenamedForGood && was.at(-1) === is.at(-1),
    was[0] === is[0],
    was.length + is.length > 2,
    areOfOnePack,
  ];
  return signs.reduce((sum: number, sign) => 2 * sum + Number(sign), 0);
}
