/**
 * A few fights each of many bouts, with no practice. It runs as many of the rules as it can, finds the
 * bouts that are evenly matched, and shows in which of them two versions of the rules part ways.
 */
import type { Plays } from "../../play.ts";
import { meanOf } from "../../statistics.ts";
import type { Named, Recipe } from "../../trials/recipes.ts";
import { scoreOf } from "../../trials/series.ts";
import type { Bout, Outcome } from "../../trials/trial.ts";
import { namesOf, type ProvingGround } from "../proving-ground.ts";
import type { Cast, Sort } from "./cast.ts";

export interface Glimpse extends Bout {
  /** 1 where the sides are evenly matched, and 0 where one always wins. */
  readonly evenness: number;
  /** The options that came up. */
  readonly options: readonly string[];
  /** Under the other rules: the share of fights that went otherwise, and the change in `a`'s wins. */
  readonly parted: number;
  readonly swing: number;
  readonly fights: number;
}

const PLAYS: readonly Plays[] = [
  ["random", "random"],
  ["first", "first"],
];
const WAVE = 24;
const MOST_BOUTS = 1500;
/** How often each fighter leads a bout before a small game is done with. */
const PASSES = 12;
const PARTY = 3;
const LARGEST_SIDE = 6;
const LOPSIDED = 0.85;
const HOLDERS = 8;

/** `focus` are the entries that have been changed. */
export async function survey(
  ground: ProvingGround,
  cast: Cast,
  focus: readonly Named[],
): Promise<Glimpse[]> {
  const { favoured, fighters } = await muster(ground, cast, focus);
  const glimpses: Glimpse[] = [];
  const seen = new Set<string>();
  const leaders = Array.from({ length: PASSES }, () => ground.shuffled(fighters)).flat();
  let due: Bout[] = [];
  do {
    // Where few bouts part ways, those who were in them are tried against others.
    const parted = glimpses.filter((glimpse) => glimpse.parted > 0);
    const leads =
      parted.length < glimpses.length / 3 ? parted.flatMap(({ a, b }) => [...a, ...b]) : [];
    const promising = ground.shuffled([...favoured, ...leads]).slice(0, WAVE / 3);
    const fresh = [...promising, ...leaders.splice(0, WAVE - promising.length)];
    const bouts = [...due, ...fresh.map((leader) => boutFor(ground, leader, fighters))].filter(
      (bout) => {
        const key = JSON.stringify(namesOf(bout));
        return !seen.has(key) && seen.add(key);
      },
    );
    const plans = bouts.map((bout) => ({
      ...bout,
      plays: PLAYS,
      fights: 16,
      seconds: 0.003,
      practice: 0,
    }));
    const outcomes = await ground.runPaired(plans);
    due = [];
    for (const [at, bout] of bouts.entries()) {
      const [own, other] = outcomes[at] as [Outcome, Outcome?];
      const usual = own.series[1];
      if (!usual) continue;
      const glimpse = glimpseOf(ground, bout, own, other);
      glimpses.push(glimpse);
      if (glimpse.swing === 0) due.push(...evened(bout, scoreOf(usual, 0)));
    }
  } while (ground.left > 0 && glimpses.length < MOST_BOUTS && leaders.length + due.length > 0);
  return glimpses;
}

/** Every sort at every level, one who takes each option that those passed over, and the ready-made. */
async function muster(
  ground: ProvingGround,
  cast: Cast,
  focus: readonly Named[],
): Promise<{ favoured: Recipe[]; fighters: Recipe[] }> {
  const characters = cast.levels.flatMap((level) =>
    cast.sorts.flatMap((sort) =>
      [true, false].map((narrow) => cast.character(sort, level, narrow)),
    ),
  );
  characters.push(...betweenLevels(ground, cast));
  const sampled = ground.shuffled(characters).slice(0, Math.max(8, Math.floor(ground.left * 20)));
  const makings = await ground.make(sampled);
  const taken = new Set(makings.flatMap((each) => each?.picks.map(({ option }) => option) ?? []));
  const takers = new Map<string, Recipe>();
  for (const [at, recipe] of sampled.entries()) {
    const { picks = [], seed } = makings[at] ?? {};
    for (const option of picks.flatMap(({ options }) => options)) {
      const name = `${recipe.name} with ${option}`;
      if (!takers.has(option)) takers.set(option, { ...recipe, name, seed, likes: [option] });
    }
  }
  const sorts = new Set(cast.sorts.map(({ name }) => name));
  const rare = [...takers].flatMap(([option, taker]) =>
    taken.has(option) || sorts.has(option) ? [] : taker,
  );
  const fighters = [...characters, ...rare, ...cast.readyMade];
  const favoured = focus.flatMap((entry) => {
    const themselves = fighters.filter(({ like, needs }) => (like ?? needs?.option) === entry.name);
    if (themselves.length > 0) return themselves;
    const taker = takers.get(entry.name);
    if (!taker) return cast.holdersOf(entry, fighters, HOLDERS);
    // What it gives may come only with a high rank.
    const sort = cast.sorts.find(({ needs }) => needs?.option === taker.needs?.option) as Sort;
    const master = cast.character(sort, cast.levels.at(-1), true);
    return [taker, { ...master, name: `${master.name} with ${entry.name}`, likes: [entry.name] }];
  });
  return { favoured, fighters };
}

/** One of each level that the usual ones pass over, since a rule may go wrong at any. */
function betweenLevels(ground: ProvingGround, cast: Cast): Recipe[] {
  const [first = 0, last = 0] = [cast.levels[0], cast.levels.at(-1)];
  return Array.from({ length: last - first }, (_, at) => first + at)
    .filter((level) => !cast.levels.includes(level))
    .map((level) => cast.character(ground.oneOf(cast.sorts), level));
}

/** Alone or in a party, against a peer or a ready-made fighter. */
function boutFor(ground: ProvingGround, leader: Recipe, fighters: readonly Recipe[]): Bout {
  const others = fighters.filter(({ name }) => name !== leader.name);
  const anyOf = (some: readonly Recipe[]): Recipe =>
    ground.oneOf([some, others, [leader]].find(({ length }) => length > 0) ?? []);
  const peers = others.filter(
    ({ like, level }) => !like === !leader.like && level === leader.level,
  );
  const monsters = others.filter(({ like }) => like);
  const size = ground.lots.die(6) === 1 ? PARTY : 1;
  const party = (first: Recipe) => [first, ...Array.from({ length: size - 1 }, () => anyOf(peers))];
  const foe = ground.lots.die(2) === 1 ? [anyOf(monsters)] : party(anyOf(peers));
  return { a: party(leader), b: foe };
}

/** A side that stands no chance gets more of its like, unless it is the other that has been getting them. */
function evened({ a, b }: Bout, score: number): Bout[] {
  if (score < LOPSIDED && score > 1 - LOPSIDED) return [];
  const [weak, strong] = score < 0.5 ? [a, b] : [b, a];
  const more = [...weak, ...weak.slice(0, Math.ceil(weak.length / 2))];
  if (more.length > LARGEST_SIDE || new Set(strong).size < strong.length) return [];
  return [score < 0.5 ? { a: more, b } : { a, b: more }];
}

function glimpseOf(ground: ProvingGround, bout: Bout, own: Outcome, other?: Outcome): Glimpse {
  // A new name may put another entry first, which says nothing about best play.
  const hasRenames = Object.keys(ground.settings.against?.renames ?? {}).length > 0;
  const pairs = own.series
    .slice(0, hasRenames ? 1 : undefined)
    .flatMap(({ prints, winners }, play) => {
      const theirs = other?.series[play];
      return prints.slice(0, theirs?.prints.length ?? 0).map((print, at) => ({
        parted: Number(print !== theirs?.prints[at]),
        swing: Number(winners[at] === 0) - Number(theirs?.winners[at] === 0),
      }));
    });
  const score = meanOf(own.series.slice(1).map((series) => scoreOf(series, 0)));
  return {
    ...bout,
    evenness: 4 * score * (1 - score),
    options: own.series.flatMap(({ offers }) => offers.map(({ kind, name }) => `${kind}: ${name}`)),
    parted: meanOf(pairs.map(({ parted }) => parted)),
    swing: meanOf(pairs.map(({ swing }) => swing)),
    fights: pairs.length,
  };
}
