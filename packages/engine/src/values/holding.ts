/** How sheets hold entries. Every function gives a new list, so old ones serve to undo. */

import { fail } from "../faults.ts";
import type { Table } from "../play/table.ts";
import { holdCounts } from "./counting.ts";
import { Entry, UNTIMED } from "./entry.ts";
import { extreme, HIGHEST, LOWEST, sorted } from "./lists.ts";
import { isEncounterState, type Shape, type Sheet } from "./sheet.ts";
import { isList, required, type Value, type ValueType } from "./value.ts";

/** An entry whose constant fields come later, since entries may refer to each other. */
export function entry<Data>(id: number, name: string): Entry<Data> {
  return new Entry(id, name, {} as Data);
}

export function define<Data extends object>({ data }: Entry<Data>, fields: Partial<Data>): void {
  Object.assign(data, fields);
}

export function ranked<Data>({ bare }: Entry<Data>, rank: number): Entry<Data> {
  return bare.with({ rank });
}

/** For a field that holds one entry. */
export function hold<Data>(holder: Sheet, { bare, since }: Entry<Data>): Entry<Data> {
  return bare.held(holder, 1, UNTIMED, null, since);
}

/** For a worked-out source of effects: an entry of the holder's own keeps its rank and time. */
export function borrowed<Data>(
  holder: Sheet,
  entries: readonly (Entry<Data> | null)[],
): readonly Entry<Data>[] {
  return entries
    .filter((entry) => entry !== null)
    .map((entry) => (entry.holder === holder ? entry : entry.with({ holder, left: UNTIMED })));
}

export function holdList<Data>(
  holder: Sheet,
  list: readonly Entry<Data>[],
): readonly Entry<Data>[] {
  if (list.every((entry) => entry.holder === holder && entry.rank === 1)) return list;
  return list.map((entry) => entry.held(holder, 1));
}

/** An entry that stands twice keeps its higher rank. */
export function holdRanks<Data>(
  holder: Sheet,
  ranks: readonly Entry<Data>[],
): readonly Entry<Data>[] {
  if (ranks.length < 2) return ranks.map((entry) => entry.held(holder, entry.rank));
  const held = new Map<number, Entry<Data>>();
  for (const entry of ranks) {
    if (entry.rank > (held.get(entry.id)?.rank ?? Number.NEGATIVE_INFINITY)) {
      held.set(entry.id, entry.holder === holder ? entry : entry.held(holder, entry.rank));
    }
  }
  return [...held.values()];
}

/** A value as a field of this type keeps it. */
export function heldBy(holder: Sheet, value: Value, type: ValueType): Value {
  const first = isList(value) ? value[0] : value;
  if (!(first instanceof Entry) || isEncounterState(holder)) return value;
  if (!isList(value)) return hold(holder, first);
  if (value.includes(null)) return value;
  const list = required(type);
  const keep = list.is !== "ranks" ? holdList : list.counted ? holdCounts : holdRanks;
  return keep(holder, value as readonly Entry[]);
}

export function anyTimed(list: readonly Entry[] | null): boolean {
  for (const entry of list ?? []) if (entry.left !== UNTIMED) return true;
  return false;
}

export function holds(list: readonly Entry[], { id }: Entry): boolean {
  for (const entry of list) if (entry.id === id) return true;
  return false;
}

export function rankIn(ranks: readonly Entry[], { id }: Entry): number {
  for (const entry of ranks) if (entry.id === id) return entry.rank;
  return 0;
}

/** In a list, such as two ranks joined, an entry may stand twice. */
export function highestRankIn(list: readonly Entry[], { id }: Entry): number {
  return extreme(list, HIGHEST, (entry) => (entry.id === id ? entry.rank : null)) ?? 0;
}

export function taken<Data>(list: readonly Entry<Data>[], { id }: Entry): readonly Entry<Data>[] {
  const place = list.findIndex((entry) => entry.id === id);
  return place < 0 ? list : list.toSpliced(place, 1);
}

export function withRank<Data>(
  ranks: readonly Entry<Data>[],
  entry: Entry<Data>,
  rank: number,
): readonly Entry<Data>[] {
  if (rank === 0) return taken(ranks, entry);
  if (!holds(ranks, entry)) return [...ranks, ranked(entry, rank)];
  return ranks.map((held) => (held.id === entry.id ? held.with({ rank }) : held));
}

export interface Gift {
  readonly rank?: number;
  readonly giver?: Sheet | null;
  readonly rounds?: number;
}

/** Exact odds merge more states if the time is left out where no `every` hook counts from it. */
function givenAt({ explorer, catalogue, clock }: Table, { id }: Entry): number {
  if (explorer !== null && !catalogue.entry(id).periodic) return 0;
  explorer?.reads("clock");
  return clock;
}

/** What `set` brings to a sheet counts its `every` hooks from now, as what is given does. */
export function dated<Held extends Entry | readonly Entry[]>(
  holder: Sheet,
  before: Held | null,
  value: Held,
): Held {
  const isNew = (entry: Entry): boolean =>
    entry.holder ? entry.holder !== holder : entry.since === 0;
  const date = (entry: Entry): Entry => {
    if (!isNew(entry)) return entry;
    const held = ([before].flat() as (Entry | null)[]).find((each) => each?.id === entry.id);
    return entry.with({ since: held?.since ?? givenAt(holder.table, entry) });
  };
  if (value instanceof Entry) return date(value) as Held;
  return value.some(isNew) ? (value.map(date) as readonly Entry[] as Held) : value;
}

/** `give`. Giving an entry again keeps the longer time and the higher rank. */
export function given<Data>(
  table: Table,
  list: readonly Entry<Data>[],
  entry: Entry<Data>,
  { rank = 1, giver = null, rounds }: Gift,
): readonly Entry<Data>[] {
  if (rounds !== undefined && rounds <= 0) return list;
  const left = rounds === undefined ? UNTIMED : rounds - (table.expiring ? 1 : 0);
  const held = list.find(({ id }) => id === entry.id);
  if (held === undefined)
    return [...list, entry.bare.held(null, rank, left, giver, givenAt(table, entry))];
  const renewed = held.with({
    rank: Math.max(rank, held.rank),
    giver: giver ?? held.giver,
    left: left === UNTIMED || held.left === UNTIMED ? UNTIMED : Math.max(left, held.left),
  });
  return list.map((other) => (other === held ? renewed : other));
}

/** Lists are never changed in place, and most are asked for on every blow. */
const inNameOrder = /* @__PURE__ */ new WeakMap<object, unknown>();

/** Hooks run in the order of their entries' names, which is that of their ids. */
export function byName<Item extends { readonly id: number }>(
  list: readonly Item[],
): readonly Item[] {
  if (list.length < 2) return list;
  let ordered = inNameOrder.get(list) as readonly Item[] | undefined;
  if (ordered === undefined)
    inNameOrder.set(list, (ordered = sorted(list, LOWEST, ({ id }) => id)));
  return ordered;
}

/** The entry itself, where a rule needs the rank, giver or time that only a held one has. */
export function carried<Data>(entry: Entry<Data>, site: number): Entry<Data> {
  return entry === entry.bare ? fail("not-held", site, entry.name) : entry;
}

export function giverOf<Giver extends Sheet>({ giver }: Entry, shape: Shape<Giver>): Giver | null {
  return giver instanceof shape ? giver : null;
}

export function timeLeft({ left }: Entry): number | null {
  return left === UNTIMED ? null : left;
}

/** For a rule that needs its holder and fits none of the sheets that the entry has now. */
export function notHeld(self: Entry, site: number): never {
  if (self.holder === null) fail("not-held", site, self.name);
  return fail("wrong-holder", site, self.name, self.holder.name);
}
