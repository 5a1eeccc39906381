import type { Fraction, Table } from "@houserule/engine";
import { Budget } from "./budget.ts";
import { OddsExplorer } from "./explorer.ts";
import { exactWeights } from "./weights.ts";

const WORK_LIMIT = 4_000_000;

/** An explorer whose chances are exact fractions: for one action, or one example. */
export function exactExplorer(table: Table): OddsExplorer<Fraction> {
  const budget = new Budget(WORK_LIMIT);
  return new OddsExplorer(table, exactWeights(budget), budget);
}
