/** Where rows stand along an axis, so that a line or columns are drawn to scale. */
import { widthOf } from "@houserule/text";
import { type Chart, labelOf } from "./chart.ts";

/** `3`, `1/2`, `10 feet`, `4 to 6` and `13+` all stand at their first number. */
const AMOUNT = /^(-?\d+(?:\.\d+)?)(?:\/(\d+))?(?: to -?[\d./]+|\+)?(\D*?)s?$/;

/** Undefined unless all are amounts of one unit. */
export function amountsOf(labels: readonly string[]): number[] | undefined {
  const parts = labels.map((label) => AMOUNT.exec(label));
  if (!parts.every((each) => each !== null && each[3] === parts[0]?.[3])) return undefined;
  return parts.map((each) => Number(each?.[1]) / Number(each?.[2] ?? 1));
}

export interface Scale {
  /** Of each row's middle, from the left. */
  readonly places: readonly number[];
  /** The room that each row has to itself. */
  readonly step: number;
  /** The rows whose labels fit side by side. */
  readonly labelled: readonly number[];
}

/** About how wide a character is. */
const LETTER = 7;
const NARROWEST = 2;

export function longest(texts: readonly string[]): number {
  return texts.reduce((most, each) => Math.max(most, widthOf(each)), 0) * LETTER;
}

export function scaleOf({ rows }: Chart, width: number): Scale {
  const amounts = amountsOf(rows.map(({ label }) => label)) ?? [...rows.keys()];
  const ordered = [...new Set(amounts)].sort((a, b) => a - b);
  const [least = 0, span] = [ordered[0], (ordered.at(-1) ?? 0) - (ordered[0] ?? 0)];
  const gap = ordered
    .slice(1)
    .reduce((narrowest, each, at) => Math.min(narrowest, each - (ordered[at] ?? 0)), span || 1);
  const unit = width / (span + gap);
  const places = amounts.map((amount) => (amount - least + gap / 2) * unit);
  const room = 10 + longest(rows.map(labelOf));
  let free = Number.NEGATIVE_INFINITY;
  const labelled = inOrder(places).filter((at) => {
    const place = places[at] ?? 0;
    if (place < free) return false;
    free = place + room;
    return true;
  });
  return { places, step: Math.max(NARROWEST, gap * unit), labelled };
}

/** The rows, from left to right. */
export function inOrder(places: readonly number[]): number[] {
  return [...places.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}
