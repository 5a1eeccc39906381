/** Searches the choices of `create` and `advance` for the strongest character, by breeding from the best. */

import { groupBy } from "@houserule/text";
import {
  type Estimate,
  estimateOf,
  highestFirst,
  meanOf,
  scoreEstimate,
} from "../../statistics.ts";
import type { Making, Recipe } from "../../trials/recipes.ts";
import { scoreOf } from "../../trials/series.ts";
import type { Plan, ProvingGround } from "../proving-ground.ts";
import type { Cast } from "./cast.ts";

export interface StrongBuild extends Estimate {
  /** It scores `mean` against ordinary characters of its level. */
  readonly recipe: Recipe;
  readonly picks: readonly { readonly option: string; readonly times: number }[];
  /** The picks that it is plainly weaker without, and what it then scores. */
  readonly keys: readonly { readonly option: string; readonly without: number }[];
}

interface Candidate {
  readonly recipe: Recipe;
  readonly making: Making;
}

const BROOD = 24;
const ELITE = 4;
const RIVALS = 4;
/** Generations without a new champion, after which the search is given up. */
const PATIENCE = 25;
const [FEWEST_GENERATIONS, MOST_GENERATIONS] = [3, 80];
/** With less, a trial is too few fights to tell two characters apart. */
const LEAST_PRACTICE = 0.004;
const FIELD = 16;
const MOST_KEYS = 8;
/** Of the work, what is kept back to measure the champion. */
const JUDGING = 0.3;
/** The search is made at the first level, and at the highest up to this. */
const MIDDLE_LEVEL = 10;

export async function strongestBuilds(ground: ProvingGround, cast: Cast): Promise<StrongBuild[]> {
  if (cast.sorts.length === 0) return [];
  const middle = cast.levels.findLast((level = 0) => level <= MIDDLE_LEVEL) ?? cast.levels[0];
  const levels = [...new Set([cast.levels[0], middle])];
  const builds: StrongBuild[] = [];
  const seconds = ground.left / levels.length;
  for (const level of levels) {
    const search = new Search(ground, cast, level, seconds);
    const champion = await search.champion();
    if (champion?.making.picks.length) builds.push(await search.judged(champion));
  }
  return builds;
}

class Search {
  private readonly ground: ProvingGround;
  private readonly cast: Cast;
  private readonly level: number | undefined;
  private readonly until: number;
  private readonly effort: Omit<Plan, "a" | "b">;

  constructor(ground: ProvingGround, cast: Cast, level: number | undefined, seconds: number) {
    this.ground = ground;
    this.cast = cast;
    this.level = level;
    this.until = ground.spent + (1 - JUDGING) * seconds;
    const practice = Math.min(0.1, Math.max(LEAST_PRACTICE, seconds / 600));
    this.effort = { plays: [ground.settings.play], fights: 40, seconds: practice / 3, practice };
  }

  /** Each brood meets the champion. The best of it then meet the elite, whose places they may take. */
  async champion(): Promise<Candidate | undefined> {
    const { ground } = this;
    let elite: Candidate[] = [];
    for (
      let generation = 0, stale = 0;
      generation < MOST_GENERATIONS && stale < PATIENCE;
      generation++
    ) {
      const brood = Array.from({ length: BROOD }, (_, at) =>
        elite.length > 0 && at % 3 > 0
          ? this.mutant(ground.oneOf(elite))
          : this.ordinary(at % 2 === 0),
      );
      const rivals = elite.length > 0 ? elite.map(({ recipe }) => recipe) : brood.slice(0, RIVALS);
      const heats = await this.scores(brood, rivals.slice(0, 1));
      const hopefuls = highestFirst(brood, (recipe) => meanOf(heats.get(recipe) ?? [])).slice(
        0,
        ELITE,
      );
      const makings = await ground.make(hopefuls);
      const made = hopefuls.flatMap((recipe, at) =>
        makings[at] ? { recipe, making: makings[at] } : [],
      );
      const finalists = distinct([...elite, ...made]);
      const finals = await this.scores(
        finalists.map(({ recipe }) => recipe),
        rivals,
      );
      const before = elite[0];
      const edge = (each: Candidate): number =>
        meanOf(finals.get(each.recipe) ?? []) + (each === before ? 0.03 : 0);
      elite = highestFirst(finalists, edge).slice(0, ELITE);
      stale = elite[0] === before ? stale + 1 : 0;
      if (
        (ground.spent >= this.until && generation + 1 >= FEWEST_GENERATIONS) ||
        !elite[0]?.making.picks.length
      )
        break;
    }
    return elite[0];
  }

  /** On fresh dice, against characters that it has not been bred to beat. */
  async judged({ recipe, making }: Candidate): Promise<StrongBuild> {
    const { cast, level } = this;
    const byOption = groupBy(making.picks, ({ option }) => option);
    const picks = [...byOption].map(([option, { length }]) => ({ option, times: length }));
    const sort = recipe.needs?.option;
    const name = `Strongest ${level === undefined ? "" : `level ${level} `}${sort ?? cast.sorts[0]?.name}`;
    const champion = { ...recipe, name };
    const lessers = highestFirst(picks, (pick) => pick.times)
      .filter(({ option }) => option !== sort)
      .slice(0, MOST_KEYS)
      .map(({ option }) => ({ ...champion, shuns: option }));
    const field = Array.from({ length: FIELD }, () => this.ordinary(false));
    const scores = await this.scores([champion, ...lessers], field);
    const own = scores.get(champion) ?? [];
    const keys = lessers.flatMap((lesser) => {
      const theirs = scores.get(lesser) ?? [];
      const losses =
        theirs.length === own.length ? own.map((score, at) => score - (theirs[at] ?? 0)) : [];
      const { mean, margin } = estimateOf(losses, 0.05 / lessers.length);
      return mean > margin ? { option: lesser.shuns, without: meanOf(theirs) } : [];
    });
    return {
      recipe: champion,
      picks,
      ...scoreEstimate(own),
      keys: highestFirst(keys, (key) => -key.without),
    };
  }

  private ordinary(narrow: boolean): Recipe {
    return this.cast.character(this.ground.oneOf(this.cast.sorts), this.level, narrow);
  }

  /** Another option in one or two choices, or one option wherever it is offered. */
  private mutant({ recipe, making: { picks, seed } }: Candidate): Recipe {
    const { ground } = this;
    const open = picks.filter(({ choice }) => choice !== recipe.needs?.choice);
    if (open.length === 0) return this.ordinary(false);
    const kept = Object.fromEntries(picks.map(({ key, option }) => [key, option]));
    const changed = Array.from({ length: ground.lots.die(2) }, () => ground.oneOf(open));
    for (const { key, choice, options } of changed) {
      const option = ground.oneOf(options);
      const isEverywhere = ground.lots.die(4) === 1;
      for (const pick of open)
        if (isEverywhere ? pick.choice === choice : pick.key === key) kept[pick.key] = option;
    }
    return { ...recipe, seed, picks: kept };
  }

  /** What each scores against each rival. They take turns to be entered first. */
  private async scores(
    recipes: readonly Recipe[],
    rivals: readonly Recipe[],
  ): Promise<Map<Recipe, number[]>> {
    const meetings = recipes.flatMap((recipe) =>
      rivals.map((rival, at) => ({ recipe, rival, side: at % 2 })),
    );
    const outcomes = await this.ground.run(
      meetings.map(({ recipe, rival, side }) => ({
        a: [side === 0 ? recipe : rival],
        b: [side === 0 ? rival : recipe],
        ...this.effort,
      })),
    );
    const scores = new Map(recipes.map((recipe): [Recipe, number[]] => [recipe, []]));
    for (const [at, { recipe, side }] of meetings.entries())
      for (const series of outcomes[at]?.series ?? [])
        scores.get(recipe)?.push(scoreOf(series, side));
    return scores;
  }
}

function distinct(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ making: { seed, picks } }) => {
    const key = JSON.stringify([seed, picks.map(({ option }) => option)]);
    return !seen.has(key) && seen.add(key);
  });
}
