/** Even bouts, well practised: which options are worth taking, and how much it matters to choose well. */

import { groupBy } from "@houserule/text";
import { type Estimate, highestFirst, marginOf, meanOf, scoreEstimate } from "../../statistics.ts";
import type { Named } from "../../trials/recipes.ts";
import { type Offer, type Results, resultsOf, type Series, scoreOf } from "../../trials/series.ts";
import { namesOf, type ProvingGround } from "../proving-ground.ts";
import type { Glimpse } from "./survey.ts";

export interface EvenFight {
  readonly a: string;
  readonly b: string;
  readonly now: Results;
  /** For the luck of the dice. */
  readonly margin: number;
  readonly fights: number;
}

export interface Habit extends Named {
  /** Of the times that it was on offer, in a mean bout. */
  readonly share: number;
  readonly bouts: number;
}

export interface Tactics {
  readonly fights: readonly EvenFight[];
  readonly never: readonly Habit[];
  readonly always: readonly Habit[];
  /** What best play scores against random play, where 0.5 is no gain. Absent where nobody chooses. */
  readonly skill: Estimate | undefined;
}

const PLAYS = [
  ["best", "best"],
  ["best", "random"],
  ["random", "best"],
] as const;
const BOUTS = { fewest: 4, most: 60 };
/** Practice leaves a little noise in positions where nothing matters any more. */
const [NEVER, ALWAYS] = [0.02, 0.85];
const FEWEST_OFFERS = 40;

export async function tactics(
  ground: ProvingGround,
  glimpses: readonly Glimpse[],
): Promise<Tactics> {
  const count = Math.min(
    BOUTS.most,
    Math.max(BOUTS.fewest, Math.round(5 * Math.sqrt(ground.left))),
  );
  const bouts = mostTelling(glimpses, count);
  const seconds = Math.min(2, ground.left / bouts.length);
  const effort = { plays: PLAYS, fights: 2000, seconds: seconds / 12, practice: 0.75 * seconds };
  const outcomes = await ground.run(bouts.map(({ a, b }) => ({ a, b, ...effort })));
  const played = bouts.flatMap((bout, at) => {
    const { series = [], practised } = outcomes[at] ?? {};
    return series.length > 0 ? { bout, practised, series: series as [Series, Series, Series] } : [];
  });
  const habits = habitsOf(played.flatMap(({ series: [best] }) => best.offers));
  const gains = played.flatMap(({ practised, series: [, asA, asB] }) =>
    practised ? (scoreOf(asA, 0) + scoreOf(asB, 1)) / 2 : [],
  );
  return {
    fights: played.map(({ bout, series: [best] }) => {
      const [now, fights] = [resultsOf([best]), best.winners.length];
      return { ...namesOf(bout), now, margin: marginOf(now.aWins * fights, fights), fights };
    }),
    never: habits.filter(({ most }) => most <= NEVER).map(({ habit }) => habit),
    always: habits.filter(({ habit }) => habit.share >= ALWAYS).map(({ habit }) => habit),
    skill: gains.length > 0 ? scoreEstimate(gains) : undefined,
  };
}

/** Even bouts with the options that have been seen least so far. A small one is sooner learnt. */
function mostTelling(glimpses: readonly Glimpse[], count: number): Glimpse[] {
  const seen = new Map<string, number>();
  const picked = new Set<Glimpse>();
  const worth = ({ a, b, options, evenness }: Glimpse): number => {
    const news = [...new Set(options)].reduce(
      (all, each) => all + 3 ** -(seen.get(each) ?? 0),
      0.1,
    );
    return (news * (0.1 + evenness)) / (a.length + b.length);
  };
  while (picked.size < Math.min(count, glimpses.length)) {
    const rest = glimpses.filter((glimpse) => !picked.has(glimpse));
    const best = highestFirst(rest, worth)[0] as Glimpse;
    picked.add(best);
    for (const option of new Set(best.options)) seen.set(option, (seen.get(option) ?? 0) + 1);
  }
  return [...picked];
}

function habitsOf(offers: readonly Offer[]): { habit: Habit; most: number }[] {
  const common = offers.filter(({ offered }) => offered >= FEWEST_OFFERS);
  const byOption = groupBy(common, ({ kind, name }) => `${kind}: ${name}`);
  const habits = [...byOption.values()].map((all) => {
    const [{ kind, name }] = all as [Offer];
    const shares = all.map(({ taken, offered }) => taken / offered);
    const habit = { kind, name, share: meanOf(shares), bouts: all.length };
    return { habit, most: Math.max(habit.share, Math.max(...shares) / 5) };
  });
  return highestFirst(habits, ({ habit }) => habit.bouts);
}
