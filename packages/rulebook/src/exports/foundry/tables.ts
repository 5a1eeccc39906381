/** Random tables as roll tables. */
import type { Lookup } from "@houserule/compiler";
import { type Dice, floatDistributionOf, rangeOf } from "@houserule/dice";
import type { Rich } from "../../book.ts";
import { readLookup } from "../../compose/lookups.ts";
import { proseBlocks } from "../../compose/prose.ts";
import type { Source } from "../../compose/source.ts";
import type { BlockWriter } from "../../html/blocks.ts";
import { html } from "../../html/markup.ts";
import { capital, joined, rich, strong } from "../../words/rich.ts";
import { formulaOf } from "./formula.ts";
import { type Ids, type Stored, stored } from "./ids.ts";

interface TableResult extends Stored {
  readonly range: readonly [number, number];
}

/** Foundry needs an end to every range; exploding dice as good as never pass this one. */
const FAR = 9999;
const FINENESS = 1_000_000;

/** Undefined for a lookup that is not rolled on. */
export function rollTableOf(
  source: Source,
  lookup: Lookup,
  writer: BlockWriter,
  ids: Ids,
): Stored | undefined {
  const { syntax, dice, header, lines } = readLookup(source, lookup);
  if (dice === undefined) return undefined;
  const { identity } = source.names.anchorOf(lookup);
  const id = ids.of(identity);
  const { min, max } = rangeOf(dice);
  const results = lines.flatMap(({ range, cells }): TableResult[] => {
    const low = Math.max(range?.from ?? min, Number.isFinite(min) ? min : -FAR);
    const high = Math.min(range?.to ?? max, Number.isFinite(max) ? max : Math.max(FAR, low));
    if (low > high) return [];
    const labelled = cells.flatMap(({ words }, at): Rich[] =>
      words.length === 0
        ? []
        : [cells.length === 1 ? words : rich`${strong(capital(header[at + 1] ?? ""))}: ${words}`],
    );
    const result = stored("tables.results", ids.of(`${identity}/${low}`), id);
    const description =
      html`<p>${labelled.length > 0 ? writer.rich(joined(labelled, "; ")) : "Nothing"}</p>`.source;
    const weight = high === FAR || low === -FAR ? 1 : high - low + 1;
    return [{ ...result, type: "text", name: "", description, range: [low, high], weight }];
  });
  const formula = formulaOf(dice);
  return {
    ...stored("tables", id),
    name: capital(lookup.name),
    description: html`${writer.blocks(proseBlocks(source, syntax.prose))}`.source,
    replacement: true,
    displayRoll: true,
    ...(formula ? { formula, results } : onOneDie(dice, results)),
  };
}

/** For dice that Foundry cannot throw: one die, on which each row has the chance that it has with them. */
function onOneDie(
  dice: Dice,
  rows: readonly TableResult[],
): { formula: string; results: TableResult[] } {
  const { totals, chances } = floatDistributionOf(dice);
  let last = 0;
  const results = rows.map((row): TableResult => {
    const [low, high] = row.range;
    const chance = totals.reduce(
      (sum, total, at) => (low <= total && total <= high ? sum + (chances[at] ?? 0) : sum),
      0,
    );
    const weight = Math.max(1, Math.round(chance * FINENESS));
    return { ...row, range: [last + 1, (last += weight)], weight };
  });
  return { formula: `1d${last}`, results };
}
