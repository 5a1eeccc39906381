/** Which thing of one version is which thing of the other. */
import { groupBy } from "@houserule/compiler";

export type Pair<T> =
  readonly [before: T, after: T | undefined] | readonly [before: undefined, after: T];

/** Two things are paired when this gives them the same text. Undefined pairs with nothing. */
export type Likeness<T> = (item: T) => string | undefined;

/**
 * Pairs by each likeness in turn, among those that earlier ones left single.
 * The pairs come in the order of `after`, followed by what only `before` has.
 */
export function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  ...likenesses: Likeness<T>[]
): Pair<T>[] {
  const single = new Set(before);
  const partners = new Map<T, T>();
  for (const likeness of likenesses) {
    const waiting = groupBy([...single].reverse(), likeness);
    waiting.delete(undefined);
    for (const item of after) {
      const partner = partners.has(item) ? undefined : waiting.get(likeness(item))?.pop();
      if (partner === undefined) continue;
      partners.set(item, partner);
      single.delete(partner);
    }
  }
  return [
    ...after.map((item) => [partners.get(item), item] as Pair<T>),
    ...[...single].map((item): Pair<T> => [item, undefined]),
  ];
}

/** The newer of a pair, or else the only one. */
export function latest<T>([before, after]: Pair<T>): T {
  return (after ?? before) as T;
}
