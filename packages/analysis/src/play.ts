/** How each side makes its choices. */
import type { DieRoller } from "@houserule/dice";
import type { Chooser } from "@houserule/engine";

export const PLAYS = ["best", "first", "random"] as const;
export type Play = (typeof PLAYS)[number];
/** For side `a`, and for side `b`. */
export type Plays = readonly [Play, Play];

export interface Playing {
  /** One for both sides, or one for each. The default is `best`. */
  readonly play?: Play | Plays | undefined;
}

export function playsOf({ play = "best" }: Playing): Plays {
  const plays = readPlays(String(play));
  if (plays) return plays;
  throw new RangeError('The play must be "best", "first" or "random", or a pair of them.');
}

/** As it is typed: `best`, or `best,first`. */
export function readPlays(text: string): Plays | undefined {
  const words = text.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const plays = words.map((word) => PLAYS.find((play) => play === word));
  const [a, b] = [plays[0], plays.at(-1)];
  return a && b && plays.length <= 2 ? [a, b] : undefined;
}

/** Hands each choice to its side. One that is no side's takes its first option. */
export function chooserFor(plays: readonly Play[], dice: DieRoller, best: Chooser): Chooser {
  const choosers: Record<Play, Chooser> = {
    best,
    first: () => 0,
    random: ({ options }) => dice.die(options.length, 0),
  };
  return (question) => {
    const play = question.options.length > 1 ? plays[question.side ?? -1] : undefined;
    return play === undefined ? 0 : choosers[play](question);
  };
}
