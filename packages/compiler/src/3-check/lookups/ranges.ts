/** Keys that are numbers: `5`, `1-3`, `-5 to -1`, `81+`, `6-` and `39 or less`. */
import type { Row, Value } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import { report, type Scope, trial } from "../scope.ts";
import { type Numeric, numeric } from "../types.ts";
import { readQuantity, splitUnit } from "../values/amounts.ts";
import { parseNumeral } from "../values/numerals.ts";
import { slice, splitItems } from "../values/pieces.ts";

export interface RangeRow {
  readonly key: { readonly from: number; readonly to: number };
  readonly row: Row;
  readonly span: Span;
}

interface Ends {
  readonly from?: Value;
  readonly to?: Value;
  /** For `under 5` and `over 5`, which leave out the 5. */
  readonly isOpen?: boolean;
}

const shapes = [
  /^(?<from>.*[^\s+])\s*(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))$/di,
  /^(?<to>.+?) (?:or|and) (?:less|lower|below|under|fewer)$/di,
  /^(?<to>[-+−]?\d+)\s*[-–—−]$/d,
  /^(?:(?:>=|≥|at least)|(?<open>>|over|above|more than))\s*(?<from>.+)$/di,
  /^(?:(?:<=|≤|up to|at most)|(?<open><|under|below|less than))\s*(?<to>.+)$/di,
  /^(?<from>[-+−]?[^-–—]+?)\s*(?:[-–—]|\.\.|\sto\s)\s*(?<to>[-+−]?[\d.].*)$/di,
];

function endsOf(cell: Value): Ends {
  // `11+ feet` is `11 feet` or more.
  const plus = /(?<=\d)\+(?= \p{L})/u.exec(cell.text)?.index;
  if (plus !== undefined)
    return { from: { ...cell, text: `${cell.text.slice(0, plus)} ${cell.text.slice(plus + 1)}` } };
  for (const shape of shapes) {
    const groups = shape.exec(cell.text)?.indices?.groups;
    if (groups === undefined) continue;
    const [from, to] = [groups.from, groups.to].map((place) => place && slice(cell, ...place));
    return { ...(from && { from }), ...(to && { to }), isOpen: groups.open !== undefined };
  }
  return { from: cell, to: cell };
}

export function isRange(cell: Value): boolean {
  const { from, to } = endsOf(cell);
  return /^[-+−]?\.?\d[\d\s.,/]*(?:$|[-\s%]|[a-z]{2}\b)|^[¼-¾⅐-⅞]/.test((from ?? to ?? cell).text);
}

/** `1, 3-4` is two keys, and `1,000` is one. */
function keysIn(cell: Value): Value[] {
  return /[,;]\s|;/.test(cell.text)
    ? splitItems(cell, ({ text }) => !/[,;]\s|;/.test(text))
    : [cell];
}

export function typeOfRanges(cells: readonly Value[], outer: Scope): Numeric {
  const scope = trial(outer);
  const ends = cells.flatMap(keysIn).flatMap((cell) => {
    const { from, to } = endsOf(cell);
    return [from, to].flatMap((end) => (end ? [splitUnit(end, scope)] : []));
  });
  const unit = ends.find((end) => end.unit)?.unit;
  const isFraction =
    !unit && ends.some(({ amount }) => (parseNumeral(amount.text)?.denominator ?? 1) !== 1);
  return numeric(isFraction ? "fraction" : "number", unit);
}

export function readRanges(
  row: Row,
  stated: Numeric,
  dice: { readonly max: number } | undefined,
  scope: Scope,
): RangeRow[] {
  const [cell] = row.cells;
  return (cell ? keysIn(cell) : []).flatMap((item) => {
    const { from, to, isOpen = false } = endsOf(item);
    const { span, text } = item;
    const type = numeric(stated.is, (to && splitUnit(to, scope).unit) ?? stated.unit);
    const read = (end: Value | undefined, direction: number): number => {
      if (end === undefined) return direction * Number.POSITIVE_INFINITY;
      // Percentile dice show 100 as 00.
      if (dice && /^00+$/.test(end.text)) return 10 ** end.text.length;
      const attempt = trial(scope);
      const value = readQuantity(end, type, attempt);
      return value.is === "number"
        ? value.numerator / value.denominator - direction * Number(isOpen)
        : Number.NaN;
    };
    const key = { from: read(from, -1), to: read(to, 1) };
    if (key.from <= key.to && !(isOpen && type.is === "fraction")) return [{ key, row, span }];
    report(scope, "unreadable-key", span, { text, isBackwards: key.from > key.to });
    return [];
  });
}

function spell(from: number, to: number): string {
  if (from === to) return String(from);
  if (to === Number.POSITIVE_INFINITY) return `${from} or more`;
  return from === Number.NEGATIVE_INFINITY ? `${to} or less` : `${from} to ${to}`;
}

/** Reports overlaps and, among whole numbers, gaps. A random table must cover all of its dice. */
export function checkCoverage(
  name: string,
  rising: readonly RangeRow[],
  type: Numeric,
  dice: { readonly min: number; readonly max: number; readonly span: Span } | undefined,
  scope: Scope,
): void {
  const size = type.unit?.size;
  const step = size?.is === "number" ? size.numerator : 1;
  let furthest: RangeRow | undefined;
  for (const next of rising) {
    const { from, to } = next.key;
    const reached = furthest?.key.to ?? (dice ? dice.min - 1 : from);
    const related = furthest && [{ span: furthest.span, label: "the row before" }];
    if (furthest && from <= reached) {
      report(
        scope,
        "lookup-overlap",
        next.span,
        { name, keys: spell(from, Math.min(to, reached)) },
        { related },
      );
    } else if (type.is === "number" && from > reached + step) {
      report(
        scope,
        "lookup-gap",
        next.span,
        { name, keys: spell(reached + 1, from - 1) },
        { related },
      );
    }
    if (dice && (to < dice.min || from > dice.max))
      report(scope, "row-never-rolled", next.span, { keys: spell(dice.min, dice.max) });
    if (furthest === undefined || to > reached) furthest = next;
  }
  if (dice && furthest && furthest.key.to < dice.max) {
    report(scope, "lookup-gap", furthest.span, {
      name,
      keys: spell(furthest.key.to + 1, dice.max),
    });
  }
}
