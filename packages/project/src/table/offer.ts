/** A player's turn, opened for them before they have asked. Nothing is saved until they answer. */

import { Fault, Refusal } from "@houserule/engine";
import { Mistake } from "@houserule/engine/reference";
import type { Attempt, Campaign, Done, Paused } from "@houserule/packs/table";
import { type Asks, asksOf } from "./referee.ts";
import type { Seated } from "./scene.ts";
import { type Line, linesOf } from "./story.ts";

export interface Offer extends Asks {
  readonly lines: readonly Line[];
  readonly unfinished: Attempt;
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
  const opening = tried(campaign, TURN);
  if (opening?.is !== "asks" || !isOpen(opening) || opening.actor?.name !== player.name)
    return undefined;
  const { question, unfinished, events } = opening;
  const sides = new Map(seated.map(({ name, side }) => [name, side]));
  const isFoe = (name: string): boolean => ![undefined, 0, player.side].includes(sides.get(name));
  const aimsOf = (move: string): Offer["aims"] => {
    const next = tried(campaign, { ...TURN, answers: [move] });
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
  return { ...asksOf(TURN.command, opening, events), lines: linesOf(events), unfinished, aims };
}

function isOpen({ question, events }: Paused): boolean {
  return question.is === "choice" && events.every(({ is }) => is !== "roll");
}

/** A fault is left for the turn itself to meet. */
function tried(campaign: Campaign, attempt: Attempt): Done | Paused | undefined {
  try {
    return campaign.play(attempt);
  } catch (thrown) {
    if ([Fault, Refusal, Mistake].some((sort) => thrown instanceof sort)) return undefined;
    throw thrown;
  }
}
