/** What was on offer in a fight, and how often each option was taken. */
import { type Question, show } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";

export interface Chosen {
  /** From 0. */
  readonly side: number;
  readonly fighter: string;
  readonly choice: string;
  readonly option: string;
  /** The mean for one fight. It is 0 for an option that was offered and never taken. */
  readonly times: number;
}

const newMap = <Item>(): Map<string, Item> => new Map();

export class ChoiceTally {
  /** By side, fighter, choice and option. */
  private readonly sides: Map<string, Map<string, Map<string, number>>>[] = [];

  /** A choice of one option is no decision, and is left out. */
  count({ side, sheet, name, options }: Question, taken: number, times = 1): void {
    if (side === null || sheet === null || options.length < 2) return;
    const counts = this.countsOf(side, sheet.name, name);
    for (let at = 0; at < options.length; at++) {
      const option = show(options[at] ?? null);
      if (at === taken) counts.set(option, (counts.get(option) ?? 0) + times);
      else if (!counts.has(option)) counts.set(option, 0);
    }
  }

  add(rows: readonly Chosen[]): void {
    for (const { side, fighter, choice, option, times } of rows) {
      const counts = this.countsOf(side, fighter, choice);
      counts.set(option, (counts.get(option) ?? 0) + times);
    }
  }

  private countsOf(side: number, fighter: string, choice: string): Map<string, number> {
    const fighters = (this.sides[side] ??= newMap());
    const choices = remembered(fighters, fighter, newMap<Map<string, number>>);
    return remembered(choices, choice, newMap<number>);
  }

  /** In no order, for adding to another tally: sorting names is slow. */
  totals(): Chosen[] {
    return this.sides.flatMap((fighters, side) =>
      [...fighters].flatMap(([fighter, choices]) =>
        [...choices].flatMap(([choice, counts]) =>
          [...counts].map(([option, times]) => ({ side, fighter, choice, option, times })),
        ),
      ),
    );
  }

  /** In an order that does not depend on which came first: by name, and the commonest option first. */
  rows(fights = 1): Chosen[] {
    const rows = this.totals().map((row) => ({ ...row, times: row.times / fights }));
    return rows.sort(
      (a, b) =>
        a.side - b.side ||
        byName(a.fighter, b.fighter) ||
        byName(a.choice, b.choice) ||
        b.times - a.times ||
        byName(a.option, b.option),
    );
  }
}

function byName(a: string, b: string): number {
  return a === b ? 0 : a.localeCompare(b, "en", { numeric: true }) || (a < b ? -1 : 1);
}
