/** Random tables as roll tables. */
import type { Lookup } from "@houserule/compiler";
import { type Dice, formatDice, rangeOf } from "@houserule/dice";
import type { Rich } from "../../book.ts";
import { readLookup } from "../../compose/lookups.ts";
import { proseBlocks } from "../../compose/prose.ts";
import type { Source } from "../../compose/source.ts";
import type { BlockWriter } from "../../html/blocks.ts";
import { html } from "../../html/markup.ts";
import { capital, joined, rich, strong } from "../../words/rich.ts";
import type { Ids } from "./ids.ts";

export interface TableResult {
  readonly _id: string;
  readonly _key: string;
  readonly type: "text";
  readonly name: string;
  readonly description: string;
  readonly range: readonly [number, number];
  readonly weight: number;
}

export interface RollTable {
  readonly _id: string;
  readonly _key: string;
  readonly name: string;
  readonly description: string;
  readonly formula: string;
  readonly replacement: true;
  readonly displayRoll: true;
  readonly results: readonly TableResult[];
}

/** Foundry needs an end to every range; exploding dice as good as never pass this one. */
const FAR = 9999;

/** Undefined for a lookup that is not rolled on. */
export function rollTableOf(
  source: Source,
  lookup: Lookup,
  writer: BlockWriter,
  ids: Ids,
): RollTable | undefined {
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
    const result = ids.of(`${identity}/${low}`);
    const description =
      html`<p>${labelled.length > 0 ? writer.rich(joined(labelled, "; ")) : "Nothing"}</p>`.source;
    const weight = high === FAR || low === -FAR ? 1 : high - low + 1;
    return [
      {
        _id: result,
        _key: `!tables.results!${id}.${result}`,
        type: "text",
        name: "",
        description,
        range: [low, high],
        weight,
      },
    ];
  });
  return {
    _id: id,
    _key: `!tables!${id}`,
    name: capital(lookup.name),
    description: html`${writer.blocks(proseBlocks(source, syntax.prose))}`.source,
    formula: formulaOf(dice),
    replacement: true,
    displayRoll: true,
    results,
  };
}

/** Foundry explodes with `x`, rerolls once with `r` and for ever with `rr`, and counts with `cs`. */
function formulaOf(dice: Dice): string {
  const formula = formatDice(dice)
    .replace(/(?<=[\dF])r(o?)(?=[\d<=>])/g, (_, once) => (once ? "r" : "rr"))
    .replace(/(?<=[\dF!])e([<>]?=?-?\d+)/g, "x$1")
    .replace(/!+x?/g, "x")
    .replace(/(?<=[\dF])(?=[<>]?=-?\d)/g, "cs")
    .replace(/(?<=\d)f(?=[\d<=>])/g, "df");
  return dice.whole ? formula : `floor(${formula})`;
}
