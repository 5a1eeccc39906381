/** Duels, studies and round robins, as charts and as JSON. */

import { type Json, MAX_ROUNDS } from "@houserule/engine/internal";
import { counted, percent, uncertain } from "@houserule/text";
import type { Entrant, RoundRobin } from "../balance/round-robins.ts";
import type { Study, StudyRow } from "../balance/studies.ts";
import { type DuelOdds, ROW_LIMIT } from "../duels/result.ts";
import { sum } from "../statistics.ts";
import { apart, type Chart, type ChartRow, noted, type Other, paired } from "./chart.ts";
import { choicesChart, chosenAsJson, playNotes } from "./choices.ts";
import { type Odds, oddsAsJson, oddsChart, oddsOfNumbers, oddsOfShares } from "./distributions.ts";
import { amountsOf } from "./scale.ts";

/** Exact answers hold to 1e-10, and further digits would only be noise. */
function tidy(chance: number): number {
  return Number(chance.toFixed(10));
}

const OUTCOMES = ["aWins", "bWins", "draw"] as const;

/** An outcome is certain only where no other has any chance at all. */
export function chanceOf(odds: DuelOdds, outcome: (typeof OUTCOMES)[number]): number {
  const chance = odds[outcome];
  if (chance === 0) return 0;
  const isCertain = OUTCOMES.every((other) => other === outcome || odds[other] === 0);
  return isCertain ? 1 : uncertain(tidy(chance) || chance);
}

export function duelAsJson(odds: DuelOdds, withRounds = true): Record<string, Json> {
  const { aWins, bWins, draw, exact, margin, rounds, meanRounds, states, runs } = odds;
  const byRound = rounds.flatMap((chance, at) =>
    tidy(chance) > 0 ? [[at + 1, tidy(chance)]] : [],
  );
  return {
    "a wins": tidy(aWins),
    "b wins": tidy(bWins),
    draw: tidy(draw),
    exact,
    margin: tidy(margin),
    "mean rounds": Number(meanRounds.toFixed(6)),
    play: odds.play.join(),
    ...(withRounds && { rounds: Object.fromEntries(byRound) }),
    chosen: chosenAsJson(odds),
    ...(states !== undefined && { states, undecided: odds.undecided ?? 0 }),
    ...(runs !== undefined && { runs }),
    ...(odds.simulatedBecause !== undefined && { "simulated because": odds.simulatedBecause }),
  };
}

function methodNotes(fights: readonly DuelOdds[]): string[] {
  const simulated = fights.filter(({ exact }) => !exact);
  const [first] = simulated;
  if (first === undefined) return [...playNotes(fights), "Exact, to one part in a billion."];
  const margin = simulated.reduce((most, each) => Math.max(most, each.margin), 0);
  const some =
    simulated.length < fights.length
      ? `${simulated.length} of ${fights.length} simulated`
      : "Simulated";
  const runs = `${counted(first.runs ?? 0, "fight")}${fights.length > 1 ? " each" : ""}`;
  return [
    ...playNotes(fights),
    ...(first.simulatedBecause ? [`Not exact. ${first.simulatedBecause}`] : []),
    `${some} over ${runs}: within ${(margin * 100).toFixed(2)} points, 19 times in 20.`,
  ];
}

export function winnersChart(odds: DuelOdds, [a, b]: readonly string[]): Chart {
  // Counted sides may have one name, and rows are set beside other rules' by their labels.
  const [first, second] = a === b ? [`${a} (first)`, `${b} (second)`] : [`${a}`, `${b}`];
  return {
    title: `${a} against ${b}`,
    shape: "bars",
    heading: "winner",
    series: ["chance"],
    extras: [],
    rows: [
      { label: first, chances: [chanceOf(odds, "aWins")] },
      { label: second, chances: [chanceOf(odds, "bWins")] },
      { label: "(draw)", chances: [chanceOf(odds, "draw")] },
    ],
    full: 1,
    notes: methodNotes([odds]),
  };
}

const LONG_TAIL = 0.001;

/** The last round that is worth a row of its own. */
function lastRoundOf({ rounds }: DuelOdds): number {
  let tail = 0;
  // The fights that are called off would otherwise squeeze all others into one row.
  const ended = rounds.slice(0, MAX_ROUNDS - 1);
  return Math.max(1, ended.findLastIndex((chance) => (tail += chance) > LONG_TAIL) + 1);
}

function roundsChart({ rounds, meanRounds }: DuelOdds, last: number, mostRows: number): Chart {
  const calledOff = rounds[MAX_ROUNDS - 1] ?? 0;
  const size = Math.max(1, Math.ceil(last / mostRows));
  const count = Math.ceil(last / size);
  const rows = Array.from({ length: count + 1 }, (_, at) => {
    const [from, to] = [at * size + 1, at < count ? (at + 1) * size : undefined];
    const label = to === undefined ? `${from}+` : to === from ? `${from}` : `${from} to ${to}`;
    const chance = sum(rounds.slice(from - 1, to));
    const isOneOfSeveral =
      chance > 0 && sum(rounds.toSpliced(from - 1, to ? size : MAX_ROUNDS)) > 0;
    return { label, chances: [isOneOfSeveral ? uncertain(chance) : chance] };
  });
  return {
    title: "How long it lasts",
    shape: "columns",
    heading: "rounds",
    series: ["chance"],
    extras: [],
    rows,
    notes: [
      `${meanRounds.toFixed(2)} rounds on average.`,
      ...(calledOff >= 5e-5
        ? [`${percent(calledOff)} last 1,000 rounds, where a fight is a draw.`]
        : []),
    ],
  };
}

/** One fight's odds, with what is needed to tell them. */
export interface Duel {
  readonly odds: DuelOdds;
  /** As they were seated, so that one who fights a twin can be told from it. */
  readonly names: readonly string[];
  /** The matchup's measures, as they were typed. */
  readonly of: readonly string[];
}

function measuredIn({ measured, runs }: DuelOdds, at: number): Odds {
  return oddsOfShares(measured?.[at] ?? [], runs === undefined ? undefined : { runs });
}

function beatenIn({ beaten = [], runs = 0 }: DuelOdds): Odds {
  return oddsOfNumbers(beaten.entries(), { runs });
}

function meanAndChances(odds: Odds): Json {
  const { mean = null, chances = null } = oddsAsJson(odds);
  return { mean, chances };
}

export function measuredDuelAsJson({ odds, of }: Duel): Record<string, Json> {
  const measured = of.map((formula, at) => [formula, meanAndChances(measuredIn(odds, at))]);
  return {
    ...duelAsJson(odds),
    ...(odds.beaten && { beaten: meanAndChances(beatenIn(odds)) }),
    ...(of.length > 0 && { of: Object.fromEntries(measured) }),
  };
}

const MOST_ROUND_ROWS = 20;

export function duelCharts(duel: Duel, other: Other<Duel> | undefined, mostRows: number): Chart[] {
  const { odds, names, of } = duel;
  const both = [odds, other?.found.odds ?? odds];
  const draw = (chartOf: (odds: DuelOdds) => Chart): Chart =>
    paired(duel, other, (each) => chartOf(each.odds));
  const spread = (title: string, heading: string, oddsIn: (odds: DuelOdds) => Odds): Chart => {
    const against = other && { ...other, found: oddsIn(other.found.odds) };
    return oddsChart(oddsIn(odds), { title, heading, mostRows, against });
  };
  const winners = draw((each) => winnersChart(each, names));
  const measures = of.map((formula, at) =>
    spread(`${formula} as the ${odds.beaten ? "last " : ""}fight ends`, "value", (each) =>
      measuredIn(each, at),
    ),
  );
  const last = Math.max(...both.map(lastRoundOf));
  const mostRounds = Number.isFinite(mostRows) ? MOST_ROUND_ROWS : mostRows;
  const course = [draw((each) => roundsChart(each, last, mostRounds))];
  if (both.some(({ chosen }) => chosen.length > 0))
    course.push(draw((each) => choicesChart(each, mostRows, both)));
  if (!odds.beaten) return [winners, ...measures, ...course];
  const inARow = noted(spread(`How often ${names[0]} wins in a row`, "beaten", beatenIn), [
    ...(odds.beaten[ROW_LIMIT] ? [`The count stops at ${ROW_LIMIT}.`] : []),
    "Winners, rounds and choices are those of the first fight.",
  ]);
  return [inARow, ...measures, winners, ...course];
}

const MARKS = {
  "*": "as it is now",
  $: "a best buy: nothing as cheap does better",
  "=": "no different from now, within the margin",
};

function marksNote(marks: string): string[] {
  const used = Object.entries(MARKS).filter(([mark]) => marks.includes(mark));
  return used.length > 0
    ? [`${used.map(([mark, meaning]) => `${mark} ${meaning}`).join("; ")}.`]
    : [];
}

const PROBLEMS_SHOWN = 5;

/** Rows that break the same rule share a note. */
function problemNotes(rows: readonly { label: string; problems: readonly string[] }[]): string[] {
  const firsts = [...new Set(rows.flatMap(({ problems }) => problems.slice(0, 1)))];
  const notes = firsts.slice(0, PROBLEMS_SHOWN).map((problem) => {
    const labels = rows.flatMap(({ label, problems }) => (problems[0] === problem ? label : []));
    const more = labels.length - PROBLEMS_SHOWN;
    const named = labels.slice(0, more > 1 ? PROBLEMS_SHOWN : undefined);
    const list = named.join(named.some((label) => label.includes(",")) ? "; " : ", ");
    return `! ${list}${more > 1 ? ` and ${more} more` : ""}: ${problem}`;
  });
  const more = firsts.length - PROBLEMS_SHOWN;
  return more > 0 ? [...notes, `! And ${more} more.`] : notes;
}

function targetNotes({ name, target, rows }: Study): string[] {
  if (target === undefined) return [];
  const { chance, nearest } = target;
  const isWithin =
    rows.some(({ odds }) => odds.aWins >= chance) && rows.some(({ odds }) => odds.aWins <= chance);
  const beyond = isWithin ? "" : " The target lies beyond all that were tried.";
  return [
    `Nearest to ${Number((chance * 100).toFixed(4))}%: ${name} ${nearest.label}, at ${percent(chanceOf(nearest.odds, "aWins"))}.${beyond}`,
  ];
}

function idleNotes({ axes }: Study): string[] {
  return axes
    .filter(({ isIdle }) => isIdle)
    .map(({ subject, namesake }) => {
      const cause = namesake
        ? `The rules may use "${namesake}" in its place: vary that.`
        : "No rule here may use it, or another may take its place.";
      return `Varying ${subject} changed nothing: each value gave the very same fights. ${cause}`;
    });
}

function titleOf({ subject, sides, winner }: Study): string {
  const [own, foe] = winner === "aWins" ? sides : sides.toReversed();
  return `${own} against ${foe}, by ${subject}`;
}

/** A study of two things is a heat map. That alone neither ranks nor shows a change. */
export function studyCharts(study: Study, other: Other<Study> | undefined): Chart[] {
  const maps = study.axes.length === 2 ? apart(study, other, heatMap) : [];
  const needsList = maps.length === 0 || other !== undefined || study.kind === "rank";
  return needsList ? [...maps, paired(study, other, studyChart)] : maps;
}

type Axis = Study["axes"][number];

/** The first thing varied goes down the side, and the second along the top. */
function heatMap(study: Study): Chart {
  const { rows, winner } = study;
  const [down, across] = study.axes as readonly [Axis, Axis];
  const chances = new Map(
    rows.map(({ values, odds }) => [values.join("\n"), chanceOf(odds, winner)]),
  );
  return {
    title: titleOf(study),
    shape: "grid",
    heading: down.subject,
    series: across.labels,
    extras: [],
    rows: down.labels.map((label) => ({
      label,
      chances: across.labels.map((other) => chances.get(`${label}\n${other}`) ?? null),
    })),
    full: 1,
    notes: [
      `How often ${study.sides[winner === "aWins" ? 0 : 1]} wins. Down: ${down.subject}. Across: ${across.subject}.`,
      ...idleNotes(study),
      ...methodNotes(rows.map(({ odds }) => odds)),
      ...problemNotes(rows),
    ],
  };
}

export function studyChart(study: Study): Chart {
  const { kind, name, winner, rows, target } = study;
  const priced =
    rows.some(({ price }) => price && price.amount > 0) && idleNotes(study).length === 0;
  const drawn = rows.some(({ odds }) => odds.draw >= 5e-5);
  const priceCells = ({ price, gainForPrice }: StudyRow): (string | number | null)[] => [
    price?.label ?? null,
    gainForPrice === undefined ? null : Number((gainForPrice * 100).toPrecision(2)),
  ];
  const marksOf = ({ current, bestBuy, isIdle, problems }: StudyRow): string =>
    `${current ? "*" : ""}${priced && bestBuy ? "$" : ""}${isIdle ? "=" : ""}${problems.length > 0 ? "!" : ""}`;
  return {
    title: titleOf(study),
    shape:
      kind === "sweep" && !target && rows.length > 2 && amountsOf(rows.map(({ label }) => label))
        ? "line"
        : "bars",
    heading: name,
    series: ["wins"],
    extras: [...(drawn ? ["draw"] : []), "rounds", ...(priced ? ["price", "gain/price"] : [])],
    rows: rows.map((row) => ({
      label: row.label,
      about: row.about,
      aliases: row.formerLabels,
      chances: [chanceOf(row.odds, winner)],
      marks: marksOf(row),
      extras: [
        ...(drawn ? [percent(chanceOf(row.odds, "draw"))] : []),
        row.odds.meanRounds.toFixed(2),
        ...(priced ? priceCells(row) : []),
      ],
    })),
    full: 1,
    notes: [
      ...idleNotes(study),
      ...targetNotes(study),
      ...methodNotes(rows.map(({ odds }) => odds)),
      ...marksNote(rows.map(marksOf).join("")),
      ...problemNotes(rows),
    ],
  };
}

export function studyAsJson(study: Study): Record<string, Json> {
  const { kind, subject, axes, sides, rows, target } = study;
  const idle = axes.filter(({ isIdle }) => isIdle).map(({ subject }) => subject);
  return {
    study: kind,
    varies: subject,
    a: sides[0] ?? null,
    b: sides[1] ?? null,
    ...(target && { nearest: target.nearest.label }),
    ...(idle.length > 0 && { "no difference": idle }),
    rows: rows.map(({ label, values, odds, price, ...row }) => ({
      name: label,
      ...(axes.length > 1 && {
        values: Object.fromEntries(axes.map((axis, at) => [axis.subject, values[at] ?? null])),
      }),
      ...duelAsJson(odds, false),
      ...(row.isIdle && { "no difference": true }),
      current: row.current,
      ...(price && {
        price: price.amount,
        "best buy": row.bestBuy ?? false,
        "gain for price": row.gainForPrice ?? null,
      }),
      problems: row.problems,
    })),
  };
}

/** Each entrant's overall score, and then the table of who beats whom. */
export function roundRobinCharts(robin: RoundRobin, other?: Other<RoundRobin>): Chart[] {
  return [paired(robin, other, scoresChart), ...apart(robin, other, pairingsChart)];
}

function entrantRow(
  { label, formerLabels, problems }: Entrant,
  chances: ChartRow["chances"],
): ChartRow {
  const marks = problems.length > 0 ? "!" : "";
  return { label, about: { name: label }, aliases: formerLabels, marks, chances };
}

const BY_ENTRANT = { heading: "entrant", extras: [], full: 1 };

function scoresChart({ subject, entrants }: RoundRobin): Chart {
  const fights = entrants.flatMap((entrant) => entrant.fights.filter((odds) => odds !== null));
  return {
    ...BY_ENTRANT,
    title: subject ? `Round robin, by ${subject}` : "Round robin",
    shape: "bars",
    series: ["wins"],
    rows: entrants.map((entrant) => entrantRow(entrant, [entrant.score])),
    notes: [...methodNotes(fights), ...problemNotes(entrants)],
  };
}

function pairingsChart({ entrants }: RoundRobin): Chart {
  const wins = (odds: DuelOdds | null): number | null => odds && chanceOf(odds, "aWins");
  return {
    ...BY_ENTRANT,
    title: "How often the row beats the column",
    shape: "grid",
    series: entrants.map(({ label }) => label),
    rows: entrants.map((entrant) => entrantRow(entrant, entrant.fights.map(wins))),
    notes: ["The row is entered first."],
  };
}

export function roundRobinAsJson({ kind, subject, entrants }: RoundRobin): Record<string, Json> {
  return {
    study: kind,
    varies: subject ?? null,
    rows: entrants.map(({ label, score, problems, fights }) => ({
      name: label,
      score: tidy(score),
      problems,
      fights: fights.flatMap((odds, at) =>
        odds ? [{ against: entrants[at]?.label ?? null, ...duelAsJson(odds, false) }] : [],
      ),
    })),
  };
}
