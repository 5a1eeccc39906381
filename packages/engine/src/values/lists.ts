import type { Fraction } from "fraction.js";
import { fail, refuse } from "../faults.ts";
import type { Table } from "../play/table.ts";
import { fraction, safe, safeFraction } from "./numbers.ts";
import { show } from "./show.ts";
import { same, type Value } from "./value.ts";

export const EMPTY: readonly never[] = [];

const MAX_TEXT = 1_000_000;

export function present<Present>(value: Present | null, site: number): Present {
  return value ?? fail("no-value", site);
}

/** Unlike `=== null`, this leaves TypeScript no knowledge that a later `set` could make stale. */
export function isNone(value: unknown): boolean {
  return value === null;
}

export function listOf<Item>(items: readonly Item[]): readonly Item[] {
  return items;
}

/** It makes no list where all of them pass, or none, as is usual. */
export function where<Item>(list: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  let kept: Item[] | undefined;
  let leading = 0;
  for (let at = 0; at < list.length; at++) {
    const each = list[at] as Item;
    if (!test(each)) continue;
    if (at === leading) leading++;
    else if (kept) kept.push(each);
    else if (leading === 0) kept = [each];
    else (kept = list.slice(0, leading)).push(each);
  }
  if (kept || leading === list.length) return kept ?? list;
  return leading === 0 ? EMPTY : list.slice(0, leading);
}

/** `where`, up to its first item: for rules that ask only for that, or whether there is any. */
export function firstWhere<Item>(
  list: readonly Item[],
  test: (item: Item) => boolean,
): readonly Item[] {
  for (const each of list) if (test(each)) return [each];
  return EMPTY;
}

export function collect<Item, Result>(
  list: readonly Item[],
  formula: (item: Item) => Result,
): readonly Result[] {
  return list.map(formula);
}

export function item<Item>(list: readonly Item[], place: number, site: number): Item {
  if (list.length === 0) refuse("The list is empty.", site);
  if (place < 1 || place > list.length) refuse(`The list has no item ${place}.`, site);
  return list[place - 1] as Item;
}

export function last<Item>(list: readonly Item[], site: number): Item {
  return item(list, list.length, site);
}

export function includes(list: readonly Value[], wanted: Value): boolean {
  for (const other of list) if (same(other, wanted)) return true;
  return false;
}

export function concat<Item>(
  table: Table,
  a: readonly Item[],
  b: readonly Item[],
  site: number,
): readonly Item[] {
  table.step(site, a.length + b.length);
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  // For short lists, this is several times as fast as `Array.concat`.
  const both = new Array<Item>(a.length + b.length);
  for (let at = 0; at < a.length; at++) both[at] = a[at] as Item;
  for (let at = 0; at < b.length; at++) both[a.length + at] = b[at] as Item;
  return both;
}

/** Each item that is dropped takes one copy with it: the first. */
export function without<Item extends Value>(
  table: Table,
  list: readonly Item[],
  dropped: readonly Value[],
  site: number,
): readonly Item[] {
  table.step(site, list.length * dropped.length);
  const kept = [...list];
  for (const each of dropped) {
    const place = kept.findIndex((item) => same(item, each));
    if (place >= 0) kept.splice(place, 1);
  }
  return kept;
}

/** `give`, for a list of sheets. */
export function joined<Item extends Value>(list: readonly Item[], added: Item): readonly Item[] {
  return includes(list, added) ? list : [...list, added];
}

export function numbers(table: Table, from: number, to: number, site: number): readonly number[] {
  const length = Math.max(0, to - from + 1);
  table.step(site, length);
  return Array.from({ length }, (_, place) => from + place);
}

/** Counts a pass over a list against the limit on steps. */
export function over<Item>(table: Table, list: readonly Item[], site: number): readonly Item[] {
  table.step(site, list.length);
  return list;
}

export function sum<Item>(
  list: readonly Item[],
  term: (item: Item) => number,
  site: number,
): number {
  let total = 0;
  for (const each of list) total = safe(total + term(each), site);
  return total;
}

export function exactSum<Item>(
  list: readonly Item[],
  term: (item: Item) => Fraction,
  site: number,
): Fraction {
  return list.reduce((total, each) => safeFraction(total.add(term(each)), site), fraction(0));
}

type Key = number | Fraction;

function compare(a: Key, b: Key): number {
  return typeof a === "number" ? a - (b as number) : a.compare(b);
}

export const HIGHEST = -1;
export const LOWEST = 1;
export type Order = typeof HIGHEST | typeof LOWEST;

/** The highest or lowest value of a formula over a list. */
export function extreme<Item, Result extends Key>(
  list: readonly Item[],
  order: Order,
  key: (item: Item) => Result | null,
): Result | null {
  let best: Result | null = null;
  for (const each of list) {
    const value = key(each);
    if (value !== null && (best === null || order * compare(value, best) < 0)) best = value;
  }
  return best;
}

/** `min` and `max`, where some of their values may be `none`. */
export function extremeOf<Result extends Key>(
  values: readonly (Result | null)[],
  order: Order,
  site: number,
): Result {
  return present(
    extreme(values, order, (value) => value),
    site,
  );
}

/** Stable, so a second key is a sort before this one. Each key is worked out once. */
export function sorted<Item>(
  list: readonly Item[],
  order: Order,
  key: (item: Item) => Key,
): readonly Item[] {
  if (list.length < 2) return list;
  // A duel sorts two fighters every round.
  if (list.length === 2) {
    const a = list[0] as Item;
    const b = list[1] as Item;
    return order * compare(key(a), key(b)) <= 0 ? list : [b, a];
  }
  return sortedByKeys(
    list,
    order,
    list.map((each) => key(each)),
  );
}

/** The first of `sorted`, without the sorting. */
export function foremost<Item>(
  list: readonly Item[],
  order: Order,
  key: (item: Item) => Key,
  site: number,
): Item {
  let best = item(list, 1, site);
  if (list.length === 1) return best;
  let bestKey = key(best);
  for (let place = 1; place < list.length; place++) {
    const other = list[place] as Item;
    const otherKey = key(other);
    if (order * compare(bestKey, otherKey) <= 0) continue;
    best = other;
    bestKey = otherKey;
  }
  return best;
}

/** Up to this length, sorting by insertion beats the cost of calling `sort`. */
const SHORT_LIST = 24;

function sortedByKeys<Item>(list: readonly Item[], order: Order, keys: Key[]): readonly Item[] {
  if (list.length > SHORT_LIST) {
    const places = [...list.keys()].sort((a, b) => order * compare(keys[a] as Key, keys[b] as Key));
    return places.map((place) => list[place] as Item);
  }
  let items: Item[] | undefined;
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] as Key;
    let place = next;
    for (; place > 0 && order * compare(keys[place - 1] as Key, key) > 0; place--) {
      items ??= list.slice();
      items[place] = items[place - 1] as Item;
      keys[place] = keys[place - 1] as Key;
    }
    if (items === undefined) continue;
    items[place] = list[next] as Item;
    keys[place] = key;
  }
  return items ?? list;
}

/** Text that holds other text or a list, and so could be doubled again and again. */
export function safeText(table: Table, text: string, site: number): string {
  table.step(site, text.length >> 6);
  return text.length > MAX_TEXT ? fail("text-limit", site) : text;
}

export function join(
  table: Table,
  list: readonly Value[],
  separator: string,
  site: number,
): string {
  if (list.length * separator.length > MAX_TEXT) fail("text-limit", site);
  return safeText(table, over(table, list, site).map(show).join(separator), site);
}
