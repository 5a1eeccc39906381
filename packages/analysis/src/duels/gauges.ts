/** Formulas that are read as a fight ends, and how often each of their values came. */
import { Fraction, type Query, type Sheet, showAs, type Table } from "@houserule/engine/internal";
import { loadQuery } from "@houserule/engine/live";
import { type Matchup, sheetsAt } from "../setting.ts";

export interface Reading {
  readonly label: string;
  /** Its key in JSON: a number without its unit. */
  readonly key: string;
  /** For a number, a fraction, and yes (1) or no (0). */
  readonly amount: number | undefined;
}

export interface Share extends Reading {
  /** A count of fights, or a chance. */
  readonly weight: number;
}

export class Gauges {
  private readonly table: Table;
  private readonly queries: readonly Query[];
  private readonly named: readonly Sheet[];

  /** Undefined where nothing is asked. To be made before anyone is sent from the table. */
  static of(table: Table, { measures }: Matchup): Gauges | undefined {
    if (!measures?.formulas.length) return undefined;
    const queries = measures.formulas.map((source) => loadQuery(table.game, source));
    return new Gauges(table, queries, sheetsAt(table, measures.named));
  }

  private constructor(table: Table, queries: readonly Query[], named: readonly Sheet[]) {
    this.table = table;
    this.queries = queries;
    this.named = named;
  }

  /** The fight is still on the table, so that `standing` and `round` have their last values. */
  read(): Reading[] {
    const { table } = this;
    return this.queries.map((query) => {
      const value = table.run(query, ...this.named);
      const label = showAs(table, value, query.type);
      const counts = value instanceof Fraction || ["number", "boolean"].includes(typeof value);
      const key = typeof value === "number" ? String(value) : label;
      return { label, key, amount: counts ? Number(value) : undefined };
    });
  }
}

/** The weight of each value, for each formula. */
export class ReadingTally {
  private readonly formulas: Map<string, Reading & { weight: number }>[] = [];

  count(formula: number, reading: Reading, weight: number): void {
    const shares = (this.formulas[formula] ??= new Map());
    const share = shares.get(reading.key);
    if (share) share.weight += weight;
    else shares.set(reading.key, { ...reading, weight });
  }

  add(formulas: readonly (readonly Share[])[]): void {
    for (const [at, shares] of formulas.entries())
      for (const share of shares) this.count(at, share, share.weight);
  }

  /** Amounts in rising order; any other values by falling weight. */
  shares(whole = 1): Share[][] {
    const rank = ({ amount }: Share): number => amount ?? Number.MAX_VALUE;
    return this.formulas.map((shares) =>
      [...shares.values()]
        .map((share) => ({ ...share, weight: share.weight / whole }))
        .sort((a, b) => rank(a) - rank(b) || b.weight - a.weight || (a.key < b.key ? -1 : 1)),
    );
  }
}
