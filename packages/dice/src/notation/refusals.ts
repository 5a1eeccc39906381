/** Pools that can be read, but that cannot be rolled or cannot mean what they would come to. */
import type { Pool, PoolRules } from "../dice.ts";
import { DiceError } from "../errors.ts";
import {
  canMeet,
  explodingFaces,
  finalFaces,
  keptCount,
  mustMeet,
  standingFaces,
} from "../pool.ts";
import type { Scanner } from "./scanner.ts";

interface Place {
  readonly start: number;
  readonly end: number;
}

/** Where the dice and each of their rules were written. */
export type Places = { readonly dice: Place } & Partial<Record<keyof PoolRules, Place>>;

export function aboutTheTotal(dice: string): string {
  return `To ask about the total, use: houserule odds "${dice}" --at-least (or --at-most).`;
}

export function refuseImpossible(pool: Pool, places: Places): void {
  const { min, max, success, failure, explode } = pool.rules ?? {};
  const refuse = (rule: keyof PoolRules, message: string): never => {
    throw new DiceError(message, places[rule]?.start);
  };
  if (standingFaces(pool).length === 0) {
    refuse("reroll", "Every face is rerolled, so this would roll forever.");
  }
  if (!explode?.once && finalFaces(pool).length === 0) {
    refuse("explode", "Every face explodes, so this would explode forever.");
  }
  if (explode && pool.lowest < 1) refuse("explode", "Fate dice cannot explode.");
  if (explode && explodingFaces(pool).length === 0) {
    refuse("explode", "The faces that explode are all rerolled first.");
  }
  if (explode?.afterKeeping && !explode.separate && (success || (min ?? max) !== undefined)) {
    refuse(
      "explode",
      "Dice that are kept and then explode take no min, max or count of their totals. Explode them first, as in 4d6!kh3max8.",
    );
  }
  if (min !== undefined && max !== undefined && min > max) {
    refuse("max", `A die cannot be at least ${min} and at most ${max}.`);
  }
  if (failure && !success) {
    refuse("failure", "Failures cancel successes, so say what succeeds too, like 5d10>=8f1.");
  }
}

/** The scanner stands just past the pool. */
export function refuseMisreading(scanner: Scanner, pool: Pool, places: Places): void {
  const typed = (place: Place | undefined) => (place ? scanner.typed(place.start, place.end) : "");
  const { success, failure, explode } = pool.rules ?? {};
  const isStated = /^cs/i.test(typed(places.success));
  const isCertain = success !== undefined && mustMeet(pool, success);

  const start = isStated ? places.success?.start : scanner.offset;
  // An attack roll has one die, of 20 sides, and a bonus. Two of the three give it away.
  const signs = [keptCount(pool) === 1, pool.sides === 20, scanner.sees(/[+-]/y)].filter(Boolean);
  const isAttack = isStated && !explode && !isCertain && signs.length > 1;
  if (scanner.take(/cf(?![a-z])(\s*[<>=]*\s*\d+)?/y) || isAttack)
    throw criticalRange(scanner, pool, start ?? 0);

  const counts = "A comparison after dice counts each die that meets it";
  const total = aboutTheTotal(typed(places.dice));
  for (const [faces, place] of [
    [success, places.success],
    [failure, places.failure],
  ] as const) {
    if (faces && !isStated && !canMeet(pool, faces)) {
      throw new DiceError(`${counts}, and no single die can. ${total}`, place?.start);
    }
  }
  if (isCertain && !isStated) {
    throw new DiceError(`${counts}, and every die does. ${total}`, places.success?.start);
  }

  const { explode: mark, success: comparison } = places;
  if (mark && comparison?.start === mark.end && !isStated && typed(mark).endsWith("!")) {
    const adding = scanner.respelt(mark.start, mark.end, "e");
    const counting = scanner.respelt(mark.end, mark.end, "cs");
    scanner.doubts.add(
      `A comparison after "!" counts successes, as ${counting} does. To explode on those faces and add them up, as Roll20 does, write ${adding}.`,
    );
  }
}

/** `cs` and `cf`, which run from `start` to where the scanner stands. */
function criticalRange(scanner: Scanner, { sides }: Pool, start: number): DiceError {
  const marks = scanner.typed(start);
  const comparison = marks
    .slice(2)
    .replace(/\s*cf.*/i, "")
    .trim()
    .replace(/^\d/, "=$&");
  const adding = scanner.respelt(start, scanner.offset, "");
  const counting = scanner.respelt(
    start,
    scanner.offset,
    comparison || (/^cf/i.test(marks) ? "=1" : `=${sides}`),
  );
  return new DiceError(
    `"${marks}" marks critical rolls in Roll20, and counts dice in Foundry. For the total, write ${adding}. To count, write ${counting}.`,
    start,
  );
}
