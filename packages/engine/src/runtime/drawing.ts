/** `roll on` a list, `draw from` one, and dice whose numbers are worked out in play. */
import { type Dice, formatDice, parseBuiltDice, rangeOf } from "@houserule/dice";
import { fail } from "../faults.ts";
import type { OrderMatters } from "../play/explorer.ts";
import type { Table } from "../play/table.ts";
import type { Entry } from "../values/entry.ts";
import { withDice } from "../values/numbers.ts";
import type { Value } from "../values/value.ts";

export function rollOn<Item extends Value>(
  table: Table,
  list: readonly Item[],
  site: number,
): Item {
  return list[table.pick(list, site, "never")] as Item;
}

/** `keep` is handed the items that are left. */
export function drawFrom<Item extends Value>(
  table: Table,
  list: readonly Item[],
  keep: (rest: readonly Item[]) => void,
  order: OrderMatters,
  site: number,
): Item {
  table.step(site, list.length >> 3);
  const place = table.pick(list, site, order);
  keep(list.toSpliced(place, 1));
  return list[place] as Item;
}

/** Counts as a list with one item for each that they count. */
export function oneByOne<Data>(
  table: Table,
  counts: readonly Entry<Data>[],
  site: number,
): readonly Entry<Data>[] {
  return counts.flatMap((entry) => {
    table.step(site, entry.rank);
    return new Array<Entry<Data>>(Math.max(0, entry.rank)).fill(entry.with({ rank: 1 }));
  });
}

/** Play builds the same few again and again, and reading them takes far longer than rolling them. */
const built = /* @__PURE__ */ new Map<string, Dice>();
const MOST_BUILT = 4096;

export function buildDice(parts: readonly (string | number | Dice)[], site: number): Dice {
  let notation = "";
  for (const part of parts) notation += typeof part === "object" ? `(${formatDice(part)})` : part;
  let dice = built.get(notation);
  if (dice === undefined) {
    if (built.size >= MOST_BUILT) built.clear();
    built.set(notation, (dice = withDice(site, () => parseBuiltDice(notation))));
  }
  return dice;
}

/** `maximum` and `minimum`. */
export function endOf(dice: Dice, end: "max" | "min", site: number): number {
  const total = withDice(site, () => rangeOf(dice))[end];
  if (Number.isFinite(total)) return total;
  const which = end === "max" ? "highest" : "lowest";
  return fail("bad-dice", site, `${formatDice(dice)} explodes, so it has no ${which} total.`);
}
