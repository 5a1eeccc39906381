/** Lookups and random tables. */
import {
  type Expression,
  type Lookup,
  type LookupRow,
  type Syntax,
  syntaxOf,
} from "@houserule/compiler";
import { type Dice, formatDice } from "@houserule/dice";
import { isDice } from "@houserule/engine/internal";
import type { Card, Rich } from "../book.ts";
import { capital } from "../words/rich.ts";
import { proseBlocks } from "./prose.ts";
import type { Source, Worked } from "./source.ts";
import { inTypedUnit, valueWords } from "./values.ts";

export interface Cell {
  /** Undefined for a formula that reads the key or rolls. */
  readonly worked: Worked | undefined;
  readonly words: Rich;
}

export interface LookupLine {
  readonly range: { readonly from: number; readonly to: number } | undefined;
  readonly key: Rich;
  readonly cells: readonly Cell[];
}

export interface ReadLookup {
  readonly syntax: Syntax.LookupDeclaration;
  /** Present for a random table. */
  readonly dice: Dice | undefined;
  /** The key's, then those of the results. */
  readonly header: readonly string[];
  readonly lines: readonly LookupLine[];
}

export function readLookup(source: Source, lookup: Lookup): ReadLookup {
  const syntax = syntaxOf(lookup);
  const typed = new Map(syntax.rows.map(({ span, cells }) => [span, cells]));
  const rolled = lookup.dice && source.work(lookup.dice)?.value;

  function cellOf(expression: Expression, value: Syntax.Value | undefined): Cell {
    const readsKey = value && source.names.within(value.span).includes(lookup.key);
    const worked = readsKey ? undefined : source.work(expression);
    if (worked === undefined) return { worked, words: value ? source.wording.value(value) : [] };
    const type = inTypedUnit(source, worked.type, value);
    return { worked, words: worked.value === null ? [] : valueWords(source, worked.value, type) };
  }

  function lineOf({ span, key, cells }: LookupRow): LookupLine {
    const [typedKey, ...values] = typed.get(span) ?? [];
    const results = cells.map((cell, at) => cellOf(cell, values[at]));
    if ("is" in key) return { range: undefined, key: cellOf(key, typedKey).words, cells: results };
    const dashed = (typedKey?.text ?? "")
      .replace(/(?<=\d) ?- ?(?=\d)/, "–")
      .replace(/-(?=\d)/g, "−");
    return { range: key, key: [dashed], cells: results };
  }

  return {
    syntax,
    dice: rolled && isDice(rolled) ? rolled : undefined,
    header: [syntax.header[0]?.text ?? lookup.key.name, ...lookup.columns.map(({ name }) => name)],
    lines: lookup.rows.map(lineOf),
  };
}

export function lookupCard(source: Source, lookup: Lookup): Card {
  const { syntax, dice, header, lines } = readLookup(source, lookup);
  const rows = lines.map(({ key, cells }) => ({
    cells: [key, ...cells.map(({ words }) => words)],
  }));
  // Bare keys count the unit that their header states.
  const unit = syntax.columnTypes?.[0] && "unit" in lookup.key.type && lookup.key.type.unit;
  const headings = header.map((text) => capital(source.names.spell({ text, span: lookup.span })));
  const spans = syntax.rows.flatMap(({ cells }) => cells.map(({ span }) => span));
  return {
    is: "card",
    role: "table",
    title: capital(source.names.of(lookup)),
    note: dice && `roll ${formatDice(dice)}`,
    anchor: source.names.anchorOf(lookup),
    changedBy: source.changersOf(syntax.span, spans),
    blocks: [
      ...proseBlocks(source, syntax.prose),
      {
        is: "grid",
        header: unit ? headings.with(0, `${headings[0]} (${unit.plural})`) : headings,
        rows,
      },
    ],
  };
}
