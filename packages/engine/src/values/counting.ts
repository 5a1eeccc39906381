/** `counts of`: ranks that add up, and never go below nothing. */
import { refuse } from "../faults.ts";
import type { Table } from "../play/table.ts";
import type { Entry } from "./entry.ts";
import { type Gift, given, holdRanks, rankIn, withRank } from "./holding.ts";
import { safe } from "./numbers.ts";
import type { Sheet } from "./sheet.ts";

type Counts<Data> = readonly Entry<Data>[];

/** An entry that stands twice counts for both, and one of which there is none is left out. */
export function summed<Data>(counts: Counts<Data>, site: number): Counts<Data> {
  const sums = new Map<number, Entry<Data>>();
  for (const entry of counts) {
    const earlier = sums.get(entry.id);
    sums.set(entry.id, earlier?.with({ rank: safe(earlier.rank + entry.rank, site) }) ?? entry);
  }
  return [...sums.values()].filter(({ rank }) => rank > 0);
}

/** An entry that was read from counts knows how many there are, but in a list stands for one. */
export function oneOfEach<Data>(list: Counts<Data>): Counts<Data> {
  return list.map((entry) => entry.with({ rank: 1 }));
}

export function holdCounts<Data>(holder: Sheet, counts: Counts<Data>): Counts<Data> {
  return holdRanks(holder, summed(counts, holder.kind.site));
}

function howMany(amount: number, site: number): number {
  return amount < 0 ? refuse(`Nobody can give or take ${amount} of something.`, site) : amount;
}

/** `give`. */
export function added<Data>(
  table: Table,
  counts: Counts<Data>,
  entry: Entry<Data>,
  gift: Gift,
  site: number,
): Counts<Data> {
  const amount = howMany(gift.rank ?? 1, site);
  if (amount === 0) return counts;
  return given(table, counts, entry, { ...gift, rank: safe(rankIn(counts, entry) + amount, site) });
}

/** `take` with a number, which nobody can pay in part. */
export function spent<Data>(
  holder: Sheet,
  counts: Counts<Data>,
  entry: Entry<Data>,
  amount: number,
  site: number,
): Counts<Data> {
  const has = rankIn(counts, entry);
  if (has < howMany(amount, site))
    refuse(`${holder.name} has ${has === 0 ? "no" : `only ${has}`} ${entry.name}.`, site);
  return withRank(counts, entry, has - amount);
}

/** Less one for each entry of a list, or `byRank` as many as other counts have. */
export function lessened<Data>(
  counts: Counts<Data>,
  dropped: Counts<Data>,
  byRank: boolean,
): Counts<Data> {
  return dropped.reduce(
    (left, entry) =>
      withRank(left, entry, Math.max(0, rankIn(left, entry) - (byRank ? entry.rank : 1))),
    counts,
  );
}
