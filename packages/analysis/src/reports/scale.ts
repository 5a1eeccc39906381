/** Where rows stand along an axis, so that a line or columns are drawn to scale. */
import { widthOf } from "@houserule/text";
import { type Chart, type ChartRow, labelOf } from "./chart.ts";

/** `3`, `1/2`, `10 feet`, `4 to 6` and `13+` all stand at their first number. */
const AMOUNT = /^(-?\d+(?:\.\d+)?)(?:\/(\d+))?(?: to -?[\d./]+|\+)?(\D*?)s?$/;

/** Undefined unless all are amounts of one unit. */
export function amountsOf(labels: readonly string[]): number[] | undefined {
  const parts = labels.map((label) => AMOUNT.exec(label));
  if (!parts.every((each) => each !== null && each[3] === parts[0]?.[3])) return undefined;
  return parts.map((each) => Number(each?.[1]) / Number(each?.[2] ?? 1));
}

export interface Scale {
  /** From left to right, each with the place of its middle. Only those whose labels fit are labelled. */
  readonly spots: readonly { row: ChartRow; x: number; isLabelled: boolean }[];
  /** The room that each row has to itself. */
  readonly step: number;
}

/** About how wide a character is. */
const LETTER = 7;
const NARROWEST = 2;

export function longest(texts: readonly string[]): number {
  return texts.reduce((most, each) => Math.max(most, widthOf(each)), 0) * LETTER;
}

export function scaleOf({ rows }: Chart, left: number, right: number): Scale {
  const amounts = amountsOf(rows.map(({ label }) => label)) ?? [...rows.keys()];
  const ordered = [...new Set(amounts)].sort((a, b) => a - b);
  const [least = 0, span] = [ordered[0], (ordered.at(-1) ?? 0) - (ordered[0] ?? 0)];
  const gap = ordered
    .slice(1)
    .reduce((narrowest, each, at) => Math.min(narrowest, each - (ordered[at] ?? 0)), span || 1);
  const unit = (right - left) / (span + gap);
  const room = 10 + longest(rows.map(labelOf));
  let free = Number.NEGATIVE_INFINITY;
  const spots = rows
    .map((row, at) => ({ row, x: left + ((amounts[at] ?? 0) - least + gap / 2) * unit }))
    .sort((a, b) => a.x - b.x)
    .map(({ row, x }) => {
      const isLabelled = x >= free;
      if (isLabelled) free = x + room;
      return { row, x, isLabelled };
    });
  return { spots, step: Math.max(NARROWEST, gap * unit) };
}
