export { append, groupBy, remembered } from "@houserule/text";

/** Most lists in a tree are empty, and all of those can be this one. */
export const NONE: readonly never[] = [];

/** The list in place of `items`, which is given up. A short one has no room to spare. */
export function grown<T>(items: readonly T[], item: T): readonly T[] {
  if (items.length === 0) return [item];
  if (items.length < 8) return items.toSpliced(items.length, 0, item);
  (items as T[]).push(item);
  return items;
}

/** As `push(...items)`, which overflows the stack when there are very many. */
export function pushAll<T>(list: T[], items: Iterable<T>): void {
  for (const item of items) list.push(item);
}

/** For a list that is kept. One that grew by `push` has room for sixteen more items. */
export function compact<T>(items: readonly T[]): readonly T[] {
  return items.length === 0 ? NONE : items.slice();
}

export function isDefined<T>(value: T | undefined): value is T {
  return value !== undefined;
}
