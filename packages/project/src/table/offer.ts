/** A player's turn, opened for them before they have asked. Nothing is saved until they answer. */

import { type Campaign, type Paused, unlessStopped } from "@houserule/packs/table";
import type { Seated } from "./scene.ts";
import { type Asks, asksOf } from "./sitting.ts";

export interface Offer extends Asks {
  /** For each foe that one of the first moves can be aimed at, the answers that do so. */
  readonly aims: readonly { readonly target: string; readonly answers: readonly string[] }[];
}

/** Games offer the plain attack first, and then closing in. */
const AIMED_MOVES = 2;

const TURN = { command: { is: "next", until: "turn", guided: true } } as const;

/** Only where it opens with a choice of theirs. One that rolls first must be begun, so that its dice stand. */
export function offerOf(
  campaign: Campaign,
  player: Seated,
  seated: readonly Seated[],
): Offer | undefined {
  // A fault is left for the turn itself to meet.
  const tried = (...answers: string[]) => unlessStopped(() => campaign.play({ ...TURN, answers }));
  const opening = tried();
  if (opening?.is !== "asks" || !isOpen(opening) || opening.actor !== player.name) return undefined;
  const { question, events } = opening;
  const sides = new Map(seated.map(({ name, side }) => [name, side]));
  const isFoe = (name: string): boolean => ![undefined, 0, player.side].includes(sides.get(name));
  const aimsOf = (move: string): Offer["aims"] => {
    const next = tried(move);
    const after = (next?.is === "done" ? next.entry : next)?.events[events.length + 1];
    // With one target alone, nobody is asked.
    if (after) return after.is === "choice" ? [{ target: after.answer, answers: [move] }] : [];
    if (next?.is !== "asks" || next.question.is !== "choice") return [];
    return next.question.options.map(({ name }) => ({ target: name, answers: [move, name] }));
  };
  const moves = question.is === "choice" ? question.options.slice(0, AIMED_MOVES) : [];
  const aims = moves
    .filter(({ name }) => !sides.has(name))
    .map(({ name }) => aimsOf(name))
    // A move that could fall on a friend is never taken at one press.
    .filter((all) => all.every(({ target }) => isFoe(target)))
    .flat();
  return { ...asksOf(opening), aims };
}

function isOpen({ question, events }: Paused): boolean {
  return question.is === "choice" && events.every(({ is }) => is !== "roll");
}
