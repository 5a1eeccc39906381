/** A quick look, by playing it, at whether a fight has far too many states to be worth going on with. */
import { Entry, type Game, MAX_ROUNDS, type Value } from "@houserule/engine/internal";
import { TooLarge } from "../../../exact/budget.ts";
import { mixed } from "../../../exact/identities.ts";
import type { Plays } from "../../../play.ts";
import type { Matchup } from "../../../setting.ts";
import { fieldsThatMatter } from "./fields.ts";
import { Sparring } from "./sparring.ts";

const ROUNDS_SEEN = 1000;
/** A fight is left once this many of its rounds have begun as earlier ones did. */
const MOST_REPEATS = 5;
/**
 * How many times the limit the fields' values must allow for. Not all of them can come together,
 * least of all where no side tries every option. In the bundled games, those that fit reach 5.
 */
const EXCESS = { solving: 20, following: 500 };

/** Throws `TooLarge` only where that is plain. The answer is the same on every machine. */
export function checkSize(game: Game, matchup: Matchup, plays: Plays, stateLimit: number): void {
  const fields = fieldsThatMatter(new Sparring(game, matchup, plays));
  const sparring = new Sparring(game, matchup, plays);
  const { sheets } = sparring.fight.table;
  const valuesOfFields = fields.map(() => new Sightings());
  const stateNow = (): number =>
    fields.reduce((state, [place, key], at) => {
      const value = hashOf(Reflect.get(sheets[place] as object, key));
      valuesOfFields[at]?.add(value);
      return mixed(state, value);
    }, 0);
  const states = new Set<number>();
  while (sparring.rounds < ROUNDS_SEEN) {
    const own = new Set<number>();
    sparring.spar((round) => round - own.add(stateNow()).size < MOST_REPEATS);
    if (own.size >= MAX_ROUNDS && sparring.hasChosen)
      throw new TooLarge(
        "The sides can keep changing something for ever, so its states never end.",
      );
    for (const state of own) states.add(state);
  }
  const allowedFor = valuesOfFields.reduce((product, { variety }) => product * variety, 1);
  const excess = sparring.hasChosen ? EXCESS.solving : EXCESS.following;
  // Fields that move in step allow for many states, and yet the same few come up again and again.
  if (allowedFor > excess * stateLimit && states.size > ROUNDS_SEEN / 3) {
    const limit = stateLimit.toLocaleString("en");
    throw new TooLarge(`A sample of the fight is far past the limit of ${limit} states.`);
  }
}

/** The values that one field has been seen to have. */
class Sightings {
  private readonly times = new Map<number, number>();

  add(value: number): void {
    this.times.set(value, (this.times.get(value) ?? 0) + 1);
  }

  /** Where new ones keep coming, as for a hand of cards, Chao's estimate counts those not yet seen. */
  get variety(): number {
    const times = [...this.times.values()];
    const once = times.filter((each) => each === 1).length;
    const twice = times.filter((each) => each === 2).length;
    return times.length + (once > ROUNDS_SEEN / 4 ? (once * once) / (2 * twice + 2) : 0);
  }
}

/** It may take two values for one, which only makes the count smaller. */
function hashOf(value: Value): number {
  if (typeof value === "number") return value;
  if (value instanceof Entry) return mixed(mixed(value.id, value.rank), value.left);
  if (Array.isArray(value)) return value.reduce((hash, item) => mixed(hash, hashOf(item)), 1);
  return value === true ? 1 : 0;
}
