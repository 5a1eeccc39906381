/** How a fight's choices were made, and what came of them. */
import type { Json } from "@houserule/engine";
import { capitalised, counted, groupBy } from "@houserule/text";
import type { Chosen } from "../duels/chosen.ts";
import type { DuelOdds } from "../duels/result.ts";
import type { Chart } from "./chart.ts";

type Ways = readonly [one: string, both: string];

const WAYS = {
  none: ["has no choice to make", "have no choice to make"],
  first: ["takes the first option of each choice", "take the first option of each choice"],
  random: ["chooses at random", "choose at random"],
  best: ["makes the best choices", "make the best choices"],
  good: [
    "is played by the automatic player, whose play is good but not proven best",
    "are played by the automatic player, whose play is good but not proven best",
  ],
} as const satisfies Record<string, Ways>;

type Way = keyof typeof WAYS;

function wayOf(fights: readonly DuelOdds[], side: 0 | 1): Way {
  const choosing = fights.filter(({ chosen }) => chosen.some((row) => row.side === side));
  const play = choosing[0]?.play[side] ?? "none";
  return play === "best" && choosing.some(({ exact }) => !exact) ? "good" : play;
}

/** For fights that were all asked for with the same play. */
export function playNotes(fights: readonly DuelOdds[]): string[] {
  return notesOnPlay(wayOf(fights, 0), wayOf(fights, 1));
}

export function notesOnPlay(first: Way = "none", second: Way = "none"): string[] {
  const [a, b] = [WAYS[first], WAYS[second]];
  if (a === b) return [a === WAYS.none ? "Nobody has a choice to make." : `Both sides ${a[1]}.`];
  return [`The first side ${a[0]}.`, `The second side ${b[0]}.`];
}

export function chosenAsJson({ chosen }: DuelOdds): Json {
  return chosen.map(({ side, fighter, choice, option, times }) => ({
    side: side === 0 ? "a" : "b",
    fighter,
    choice,
    option,
    times: Number(times.toPrecision(10)),
  }));
}

/** One fighter's options at the choices of one name. */
function decisionsIn({ chosen }: DuelOdds): Chosen[][] {
  const keyOf = ({ side, fighter, choice }: Chosen): string => `${side}\n${fighter}\n${choice}`;
  return [...groupBy(chosen, keyOf).values()];
}

const MOST_NAMED = 8;

function unusedNote({ play, exact }: DuelOdds, options: readonly Chosen[]): string[] {
  const unused = options.filter(({ times }) => times === 0);
  if (unused[0] === undefined) return [];
  const { side, fighter, choice } = unused[0];
  const verdict = play[side] === "best" && exact ? "never worth it" : "never chosen";
  const names = unused.slice(0, MOST_NAMED).map(({ option }) => option);
  const more = unused.length > MOST_NAMED ? ` and ${unused.length - MOST_NAMED} more` : "";
  return [`${capitalised(verdict)} as ${fighter}'s ${choice}: ${names.join(", ")}${more}.`];
}

function labelOf({ fighter, choice, option }: Chosen): string {
  return `${fighter}'s ${choice}: ${option}`;
}

/**
 * Each option's share of the times that its choice was made. Past `mostRows`, the rarest are left out.
 * An option that is never taken has a row only if one of the fights `beside` it takes it.
 */
export function choicesChart(
  odds: DuelOdds,
  mostRows: number,
  beside: readonly DuelOdds[] = [],
): Chart {
  const decisions = decisionsIn(odds);
  const made = [odds, ...beside].flatMap(({ chosen }) => chosen.filter(({ times }) => times > 0));
  const labels = new Set(made.map(labelOf));
  const taken = odds.chosen.filter((row) => labels.has(labelOf(row)));
  const shown = new Set(taken.toSorted((a, b) => b.times - a.times).slice(0, mostRows));
  const rows = decisions.flatMap((options) => {
    const all = options.reduce((sum, { times }) => sum + times, 0);
    return options
      .filter((row) => shown.has(row))
      .map((row) => ({
        label: labelOf(row),
        about: { name: row.option, kind: row.choice },
        chances: [row.times / all],
        extras: [row.times < 0.005 ? row.times.toExponential(0) : row.times.toFixed(2)],
      }));
  });
  const rare = taken.length - shown.size;
  return {
    title: "What they choose",
    shape: "bars",
    heading: "choice",
    series: ["share"],
    extras: ["times a fight"],
    rows,
    full: 1,
    notes: [
      ...(rare > 0
        ? [`${counted(rare, "rarer option")} left out; the CSV and JSON have all.`]
        : []),
      ...decisions.flatMap((options) => unusedNote(odds, options)),
    ],
  };
}
