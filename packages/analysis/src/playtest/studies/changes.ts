/**
 * What two versions of the rules do to the same fights. Promising bouts race, and half drop out of each
 * heat. The last few are then measured afresh, so that the luck which brought them there is not counted.
 */

import type { Plays } from "../../play.ts";
import { criticalValue, estimateOf, highestFirst, meanOf, sum } from "../../statistics.ts";
import { type Results, resultsOf, type Series } from "../../trials/series.ts";
import type { Bout } from "../../trials/trial.ts";
import { namesOf, type ProvingGround } from "../proving-ground.ts";
import type { Glimpse } from "./survey.ts";

export interface FightChange {
  readonly a: string;
  readonly b: string;
  readonly now: Results;
  readonly before: Results;
  /** In `a`'s wins. It is more than noise only if it passes the margin. */
  readonly change: number;
  readonly margin: number;
  /** Set where best play was too uncertain to tell, and each choice took its first option. */
  readonly byRote?: boolean | undefined;
  /** Under each version. */
  readonly fights: number;
}

/** The chance that a report has any change in it that is only noise, or any wrong margin. */
const RISK = 0.05;
/** About how often a bout's margin is looked at, each of which is a chance to stop on a lucky streak. */
const LOOKS = 4;
/** A change is clear once its margin is this share of it, or so small that nobody could care. */
const CLEAR = 0.4;
const NEGLIGIBLE = 0.005;
const VAGUE = 0.03;
const RACING = 0.35;
const FIGHTS = { racing: 200, measuring: 500 };
/** With the automatic player, each trial has its own practice, and their spread is part of the margin. */
const PRACTICES = 8;
const MOST_LOOKS = 10;

class Comparison {
  readonly bout: Bout & { readonly plays: readonly Plays[] };
  private readonly pairs: [own: Series, other: Series][] = [];
  private isPractised = false;
  /** What its trials have taken. */
  seconds = 0;
  trials = 0;

  constructor({ a, b }: Bout, play: Plays) {
    this.bout = { a, b, plays: [play] };
  }

  static async sample(
    ground: ProvingGround,
    due: readonly Comparison[],
    fights: number,
    seconds: number,
  ): Promise<void> {
    const practice = due[0]?.bout.plays[0]?.includes("best") ? seconds / 3 : 0;
    const effort = { fights, seconds: seconds / 2 - practice, practice };
    const outcomes = await ground.runPaired(due.map(({ bout }) => ({ ...bout, ...effort })));
    for (const [at, comparison] of due.entries()) {
      const both = outcomes[at] ?? [];
      const [own, other] = both.map(({ series }) => series[0]);
      comparison.trials++;
      comparison.seconds += sum(both.map(({ seconds }) => seconds));
      comparison.isPractised ||= both.some(({ practised }) => practised);
      if (own && other) comparison.pairs.push([asLongAs(own, other), asLongAs(other, own)]);
    }
  }

  /** The truth is outside its margin with this chance. */
  measure(chance: number): FightChange {
    const trials = this.pairs.map(([own, other]) =>
      own.winners.map((winner, at) => Number(winner === 0) - Number(other.winners[at] === 0)),
    );
    const gains = trials.flat();
    const fights = gains.length;
    const change = meanOf(gains);
    // As if a few more fights had gone each way, so that a run of ties does not pass for certainty.
    const normal = criticalValue(chance);
    const variance = (sum(gains.map(Math.abs)) + normal ** 2 / 2) / fights - change ** 2;
    const byDice = fights > 0 ? normal * Math.sqrt(variance / fights) : 1;
    const byPractice = this.isPractised ? estimateOf(trials.map(meanOf), chance).margin : 0;
    return {
      ...namesOf(this.bout),
      now: resultsOf(this.pairs.map(([own]) => own)),
      before: resultsOf(this.pairs.map(([, other]) => other)),
      change,
      margin: Math.min(1, Math.max(byDice, byPractice)),
      fights,
    };
  }
}

/** One version may have had time for more fights than the other. */
function asLongAs(series: Series, { winners: { length } }: Series): Series {
  return {
    ...series,
    winners: series.winners.slice(0, length),
    rounds: series.rounds.slice(0, length),
  };
}

export function isReal({ change, margin }: FightChange): boolean {
  return Math.abs(change) > margin;
}

/** Measures the `count` bouts that change most. The changes that are more than noise come first. */
export async function findChanges(
  ground: ProvingGround,
  glimpses: readonly Glimpse[],
  count: number,
): Promise<FightChange[]> {
  const promise = ({ swing, parted, evenness, fights }: Glimpse): number =>
    (Math.abs(swing) * fights) / (fights + 8) + (Math.sqrt(parted) * (0.1 + evenness)) / 4;
  const parted = glimpses.filter((glimpse) => glimpse.parted > 0);
  if (parted.length === 0) return unchanged(ground, glimpses, count);
  const entrants = varied(highestFirst(parted, promise)).slice(0, 4 * count);
  const { left, settings } = ground;
  const seek = async (play: Plays): Promise<FightChange[]> =>
    measured(ground, await raced(ground, entrants, play, count), play);
  const changes = await seek(settings.play);
  const isTold = changes.some(isReal) || changes.every(({ margin }) => margin < VAGUE);
  if (isTold || !ground.hasPractised) return changes;
  // A brief practice varies more than a small change does, and play by rote does not vary at all.
  ground.extend(left);
  const byRote = await seek(["first", "first"]);
  return byRote.some(isReal) ? byRote.map((change) => ({ ...change, byRote: true })) : changes;
}

/** Those that bring a new face come first, so that one fighter does not fill the report. */
function varied<Some extends Bout>(bouts: readonly Some[]): Some[] {
  const counts = new Map<string, number>();
  return highestFirst(bouts, ({ a, b }) => {
    const names = [...new Set([...a, ...b].map(({ name }) => name))];
    const seen = Math.max(...names.map((name) => counts.get(name) ?? 0));
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    return -Math.floor(seen / 2);
  });
}

async function raced(
  ground: ProvingGround,
  bouts: readonly Bout[],
  play: Plays,
  count: number,
): Promise<Bout[]> {
  let field = bouts.map((bout) => new Comparison(bout, play));
  const seconds = (RACING * ground.left) / (2 * field.length);
  for (let trials = 1; field.length > count; trials *= 2) {
    const due = field.flatMap((comparison) => Array<Comparison>(trials).fill(comparison));
    await Comparison.sample(ground, due, FIGHTS.racing, seconds);
    const ranked = highestFirst(field, (comparison) => {
      const { change, fights } = comparison.measure(RISK);
      return (Math.abs(change) * fights) / (fights + 20);
    });
    field = ranked.slice(0, Math.max(count, Math.floor(field.length / 2)));
  }
  return field.map(({ bout }) => bout);
}

/** Each look doubles the fights of those bouts whose change is still unclear. */
async function measured(
  ground: ProvingGround,
  bouts: readonly Bout[],
  play: Plays,
): Promise<FightChange[]> {
  const all = bouts.map((bout) => new Comparison(bout, play));
  const chance = RISK / (all.length * LOOKS);
  const seconds =
    Math.max(ground.left, ground.settings.seconds / 10) / (all.length * PRACTICES * 1.5);
  const isClear = ({ change, margin }: FightChange): boolean =>
    margin <= Math.max(NEGLIGIBLE, CLEAR * Math.abs(change));
  await Comparison.sample(ground, all, FIGHTS.measuring, seconds);
  for (let look = 0, open = all; look < MOST_LOOKS && open.length > 0; look++) {
    const cost = sum(open.map((each) => each.seconds / each.trials));
    const doubled = (each: Comparison): number =>
      each.seconds / each.trials > seconds / 2 && look === 0 ? PRACTICES - 1 : each.trials;
    const affordable = look === 0 ? PRACTICES : Math.floor(ground.left / cost);
    if (affordable < 1) break;
    const due = open.flatMap((each) =>
      Array<Comparison>(Math.min(doubled(each), affordable)).fill(each),
    );
    await Comparison.sample(ground, due, FIGHTS.measuring, seconds);
    open = open.filter((each) => !isClear(each.measure(chance)));
  }
  const changes = all.map((each) => each.measure(chance)).filter(({ fights }) => fights > 0);
  return highestFirst(changes, (each) => Number(isReal(each)) + Math.abs(each.change));
}

/** Where no fight went otherwise, a few are still worth showing, as they are. */
async function unchanged(
  ground: ProvingGround,
  glimpses: readonly Glimpse[],
  count: number,
): Promise<FightChange[]> {
  const compared = glimpses.filter(({ fights }) => fights > 0);
  const shown = highestFirst(compared, ({ evenness }) => evenness).slice(0, count);
  const effort = { plays: [ground.settings.play], fights: 2000, seconds: 0.02, practice: 0.05 };
  const outcomes = await ground.run(shown.map(({ a, b }) => ({ a, b, ...effort })));
  return shown.flatMap((glimpse, at) =>
    (outcomes[at]?.series ?? []).map((series) => ({
      ...namesOf(glimpse),
      now: resultsOf([series]),
      before: resultsOf([series]),
      change: 0,
      margin: Math.min(1, -Math.log(RISK) / glimpse.fights),
      fights: glimpse.fights,
    })),
  );
}
