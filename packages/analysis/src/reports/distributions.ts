/** The odds of dice and of actions, in one form. */

import {
  type Distribution,
  formatRatio,
  plus,
  type Ratio,
  ratio,
  ratioToNumber,
  signed,
} from "@houserule/dice";
import type { Json } from "@houserule/engine";
import { percent, uncertain } from "@houserule/text";
import type { Reading, Share } from "../duels/gauges.ts";
import type { ActionOdds } from "../odds/action-odds.ts";
import type { Simulated } from "../odds/sampling.ts";
import { criticalValue, type Estimate, marginOf, sum } from "../statistics.ts";
import { type Chart, type ChartRow, type Other, paired } from "./chart.ts";

export type View = "exactly" | "at least" | "at most";

const NO_FIGHT =
  'There is no fight, so the rules found nobody standing. To start one, first do "start fight A against B".';

export interface Odds extends Partial<Pick<ActionOdds, "refused" | "missedFight" | "simulated">> {
  readonly values: readonly OddsValue[];
  /** Null where there is no end, or the values are not amounts. */
  readonly min: number | null;
  readonly max: number | null;
  readonly mean: Ratio | undefined;
  readonly meanIsExact: boolean;
  readonly leftOver: Ratio;
  readonly depth?: number | undefined;
  /** Its chances are not true fractions, so they are shown as decimals. */
  readonly isRounded?: boolean;
}

export interface OddsValue extends Reading {
  /** Reducing a long fraction is slow, so `estimate` is there for drawing. */
  chance(view: View): Ratio;
  readonly estimate: number;
}

function readingOf(amount: number): Reading {
  return { label: String(amount), key: String(amount), amount };
}

export function oddsOfDice(dice: Distribution): Odds {
  const { totals, weights, denominator, min, max, mean, meanIsExact, leftOver, depth } = dice;
  const views = { exactly: dice.chance, "at least": dice.atLeast, "at most": dice.atMost };
  const values = totals.map(
    (total, at): OddsValue => ({
      ...readingOf(total),
      chance: (view) => views[view].call(dice, total),
      estimate: ratioToNumber({ numerator: weights[at] ?? 0n, denominator }),
    }),
  );
  const finite = (end: number): number | null => (Number.isFinite(end) ? end : null);
  return { values, min: finite(min), max: finite(max), mean, meanIsExact, leftOver, depth };
}

const BILLION = 1e9;

/** Each number with its weight, out of `whole`. */
export function oddsOfNumbers(
  weights: Iterable<readonly [number, number]>,
  simulated: Simulated,
  whole = 1,
): Odds {
  const found = [...weights].filter(([, weight]) => weight > 0).sort(([a], [b]) => a - b);
  const shares = found.map(([amount, weight]) => ({
    ...readingOf(amount),
    weight: weight / whole,
  }));
  return oddsOfShares(shares, simulated);
}

export function oddsOfShares(shares: readonly Share[], simulated?: Simulated): Odds {
  const near = (amount: number): Ratio =>
    ratio(BigInt(Math.round(amount * BILLION)), BigInt(BILLION));
  const mean = sum(shares.map(({ amount = Number.NaN, weight }) => amount * weight));
  // Chances are added up before they are rounded, so that they come to 1.
  let upTo = 0;
  const values = shares.map(({ weight, ...reading }): OddsValue => {
    const views = { exactly: weight, "at least": 1 - upTo, "at most": (upTo += weight) };
    return {
      ...reading,
      chance: (view) => near(views[view]),
      estimate: ratioToNumber(near(weight)),
    };
  });
  const rounded = Number.isNaN(mean) ? undefined : near(mean);
  return {
    ...spanning(values, rounded),
    meanIsExact: !simulated,
    leftOver: ratio(0),
    simulated,
    isRounded: true,
  };
}

/** Only amounts have a mean, and they come in rising order. */
function spanning(
  values: readonly OddsValue[],
  mean: Ratio | undefined,
): Pick<Odds, "values" | "mean" | "min" | "max"> {
  const end = (at: number): number | null => (mean ? (values.at(at)?.amount ?? null) : null);
  return { values, mean, min: end(0), max: end(-1) };
}

export function oddsOfAction(odds: ActionOdds): Odds {
  const { values, mean, leftOver, simulated } = odds;
  const below = [ratio(0)];
  const chanceBelow = (place: number): Ratio => {
    for (const { chance } of values.slice(below.length - 1, place)) {
      below.push(plus(below.at(-1) as Ratio, chance));
    }
    return below[place] as Ratio;
  };
  const found = values.map(
    ({ label, value, amount, chance }, at): OddsValue => ({
      label,
      key: typeof value === "number" ? String(value) : label,
      amount: amount && ratioToNumber(amount),
      chance(view) {
        if (view === "exactly") return chance;
        return view === "at most"
          ? chanceBelow(at + 1)
          : plus(ratio(1), signed(-1, chanceBelow(at)));
      },
      estimate: ratioToNumber(chance),
    }),
  );
  const meanIsExact = leftOver.numerator === 0n && !simulated;
  const isRounded = simulated !== undefined;
  return { ...odds, ...spanning(found, mean), meanIsExact, isRounded };
}

/** Each chance is within this of the truth, 19 times in 20. */
function marginOver({ values }: Odds, runs: number): number {
  return values.reduce((most, { estimate }) => Math.max(most, marginOf(estimate * runs, runs)), 0);
}

function countsYes({ values }: Odds): boolean {
  return values.every(({ label }) => label === "yes" || label === "no");
}

function deviationOf({ values }: Odds, mean: number): number {
  return Math.sqrt(sum(values.map(({ amount = 0, estimate }) => estimate * (amount - mean) ** 2)));
}

/** The mean, which for a yes or no is the chance of yes. Undefined where the values are not amounts. */
export function meanIn(odds: Odds): (Estimate & { readonly isChance: boolean }) | undefined {
  if (odds.mean === undefined) return undefined;
  const [mean, isChance, runs] = [ratioToNumber(odds.mean), countsYes(odds), odds.simulated?.runs];
  if (isChance) {
    const margin = runs ? marginOver(odds, runs) : 0;
    return { isChance, mean: odds.values.length > 1 ? uncertain(mean) : mean, margin };
  }
  const margin = runs ? (criticalValue(0.05) * deviationOf(odds, mean)) / Math.sqrt(runs) : 0;
  return { isChance, mean, margin };
}

export function oddsAsJson(odds: Odds, view: View = "exactly"): Record<string, Json> {
  const { values, min, max, mean, meanIsExact, leftOver, depth, refused, simulated } = odds;
  const spelt = (chance: Ratio): Json =>
    odds.isRounded ? ratioToNumber(chance) : formatRatio(chance);
  const chancesOf = (wanted: View): Json =>
    Object.fromEntries(values.map(({ key, chance }) => [key, spelt(chance(wanted))]));
  return {
    min,
    max,
    mean: mean ? spelt(mean) : null,
    chances: chancesOf("exactly"),
    ...(view !== "exactly" && { [view]: chancesOf(view) }),
    ...(mean && !meanIsExact && { "mean is exact": false }),
    ...(depth !== undefined && { depth }),
    ...(leftOver.numerator > 0n && { "left over": formatRatio(leftOver) }),
    ...(refused && refused.numerator > 0n && { refused: spelt(refused) }),
    exact: !simulated,
    ...(simulated && { runs: simulated.runs, margin: marginOver(odds, simulated.runs) }),
    ...(simulated?.because && { "simulated because": simulated.because }),
    ...(odds.missedFight && { note: NO_FIGHT }),
  };
}

export interface OddsChartSettings {
  readonly title: string;
  readonly heading: string;
  readonly view?: View | undefined;
  /** Past this many rows, thin tails are left out and neighbours are joined. */
  readonly mostRows?: number | undefined;
  readonly against?: Other<Odds> | undefined;
}

/** Values that share a row. */
interface Bin {
  readonly label: string;
  readonly keys: readonly string[];
}

/** A tail is thin while it holds less than this, and its values are each this far below the mean chance. */
const [THIN_TAIL, THIN_VALUE] = [5e-5, 0.05];
const LONGEST_SHOWN = 24;

export function oddsChart(odds: Odds, settings: OddsChartSettings): Chart {
  const {
    title,
    heading,
    view = "exactly",
    mostRows = Number.POSITIVE_INFINITY,
    against,
  } = settings;
  const all = against ? [odds, against.found] : [odds];
  const numeric = all.every(({ mean }) => mean);
  const values = [
    ...new Map(all.flatMap((each) => each.values).map((value) => [value.key, value])).values(),
  ];
  if (numeric) values.sort((a, b) => (a.amount ?? 0) - (b.amount ?? 0));
  const crowded = values.length > mostRows;
  const shown = !crowded ? values : numeric ? withoutTails(values, all) : values.slice(0, mostRows);
  const bins = binsOf(shown, mostRows, view);
  const cut = shown.length < values.length;
  const chartOf = (each: Odds): Chart => {
    const rows = rowsOf(each, values, bins, view);
    const exact =
      against || each.isRounded || bins.length < shown.length
        ? []
        : fractionsOf(each, bins, view, mostRows);
    return {
      title: view === "exactly" ? title : `${title}, ${view}`,
      shape: numeric && bins.length > 2 ? "columns" : "bars",
      heading: view === "exactly" ? heading : view,
      series: ["chance"],
      extras: exact.length > 0 ? ["exactly"] : [],
      rows: rows.map((row, at) => ({ ...row, extras: exact.slice(at, at + 1) })),
      full: view === "exactly" ? undefined : 1,
      notes: [...summaryOf(each), ...(cut ? ["The least likely values are not drawn."] : [])],
    };
  };
  return paired(odds, against, chartOf);
}

function withoutTails(values: readonly OddsValue[], all: readonly Odds[]): readonly OddsValue[] {
  const endOf = (ordered: readonly OddsValue[]): number => {
    let tail = 0;
    const thin = THIN_VALUE / ordered.length;
    const first = ordered.find(({ estimate }) => (tail += estimate) > THIN_TAIL || estimate > thin);
    return first?.amount ?? 0;
  };
  const low = Math.min(...all.map((odds) => endOf(odds.values)));
  const high = Math.max(...all.map((odds) => endOf(odds.values.toReversed())));
  return values.filter(({ amount = 0 }) => amount >= low && amount <= high);
}

function binsOf(values: readonly OddsValue[], mostRows: number, view: View): Bin[] {
  const size = Math.max(1, Math.ceil(values.length / mostRows));
  return Array.from({ length: Math.ceil(values.length / size) }, (_, at) => {
    const members = values.slice(at * size, (at + 1) * size);
    const [first = "", last = ""] = [members[0]?.label, members.at(-1)?.label];
    const labels = {
      exactly: first === last ? first : `${first} to ${last}`,
      "at least": first,
      "at most": last,
    };
    return { label: labels[view], keys: members.map(({ key }) => key) };
  });
}

function rowsOf(
  odds: Odds,
  values: readonly OddsValue[],
  bins: readonly Bin[],
  view: View,
): ChartRow[] {
  const own = new Map(odds.values.map(({ key, estimate }) => [key, estimate]));
  const running = new Map<string, number>();
  // Each tail is summed from its own end, so that a tiny one is not lost beside 1.
  let tail = 0;
  for (const { key } of view === "at least" ? values.toReversed() : values) {
    running.set(key, (tail += own.get(key) ?? 0));
  }
  // What is certain or impossible is told by the values that a row takes in, not by a rounded sum.
  const places = new Map(values.map(({ key }, place) => [key, place]));
  const lowest = values.findIndex(({ key }) => own.has(key));
  const highest = values.findLastIndex(({ key }) => own.has(key));
  const isWhole =
    odds.leftOver.numerator === 0n ||
    (view === "at least" && odds.max === null && odds.min !== null);
  return bins.map(({ label, keys }) => {
    const chance =
      view === "exactly"
        ? keys.reduce((total, key) => total + (own.get(key) ?? 0), 0)
        : (running.get(keys.at(view === "at least" ? 0 : -1) ?? "") ?? 0);
    const ends = [keys[0], keys.at(-1)].map((key) => places.get(key ?? "") ?? 0);
    const [from = 0, to = 0] = [
      view === "at most" ? 0 : ends[0],
      view === "at least" ? values.length : ends[1],
    ];
    if (from <= lowest && to >= highest && isWhole) return { label, chances: [1] };
    const isPossible =
      view === "exactly" ? keys.some((key) => own.has(key)) : from <= highest && to >= lowest;
    return { label, chances: [isPossible ? uncertain(chance) : 0] };
  });
}

/** On a page, only where all of them are short enough to read. */
function fractionsOf(
  { values }: Odds,
  bins: readonly Bin[],
  view: View,
  mostRows: number,
): string[] {
  const byKey = new Map(values.map((value) => [value.key, value]));
  const fractions = bins.map(({ keys }) =>
    formatRatio(byKey.get(keys[0] ?? "")?.chance(view) ?? ratio(0)),
  );
  const fit =
    !Number.isFinite(mostRows) || fractions.every(({ length }) => length <= LONGEST_SHOWN);
  return fit ? fractions : [];
}

function briefly(amount: number): string {
  return String(Number(amount.toFixed(3)));
}

function summaryOf(odds: Odds): string[] {
  const { min, max, mean, meanIsExact, leftOver, depth, refused, missedFight, simulated } = odds;
  const notes: string[] = [];
  if (mean && !countsYes(odds)) {
    const average = ratioToNumber(mean);
    const [fraction, decimal] = [formatRatio(mean), briefly(average)];
    const exactly =
      meanIsExact && !odds.isRounded && fraction !== decimal && fraction.length <= LONGEST_SHOWN;
    const shown = `${meanIsExact ? "" : "about "}${decimal}${exactly ? ` (${fraction})` : ""}`;
    const range = `${min === null ? "No lowest" : `Lowest ${briefly(min)}`}, ${max === null ? "no highest" : `highest ${briefly(max)}`}`;
    notes.push(
      `${range}, mean ${shown}, standard deviation ${briefly(deviationOf(odds, average))}.`,
    );
  }
  if (leftOver.numerator > 0n) {
    const followed =
      depth === undefined
        ? "Rolls that can go on for ever were cut short"
        : `Each die is followed to a depth of ${depth} explosions`;
    notes.push(`${followed}; the chance left over is ${ratioToNumber(leftOver).toPrecision(2)}.`);
  }
  if (refused && refused.numerator > 0n) {
    notes.push(
      `The action is refused, and changes nothing, ${percent(ratioToNumber(refused))} of the time.`,
    );
  }
  if (missedFight) notes.push(NO_FIGHT);
  if (simulated?.because) notes.push(`Not exact. ${simulated.because}`);
  if (simulated) {
    const points = (marginOver(odds, simulated.runs) * 100).toFixed(2);
    const times = simulated.runs === 1 ? "once" : `${simulated.runs.toLocaleString("en")} times`;
    notes.push(`Simulated ${times}: each chance is within ${points} points, 19 times in 20.`);
  }
  return notes;
}
