/** Taking pools apart, for rules that look at each die. */
import { assemble, single } from "./assemble.ts";
import type { Dice, Faces, Pool, Term } from "./dice.ts";
import { facesOf } from "./pool.ts";

/** One die of a pool, as it stands before any are kept or counted. */
export function dieOf(pool: Pool): Dice {
  const { keep, success, failure, ...rules } = pool.rules ?? {};
  return single({ ...pool, count: 1, rules: Object.keys(rules).length > 0 ? rules : undefined });
}

function facesPassing(pool: Pool, test: (face: number) => boolean): number[] {
  return Array.from({ length: pool.sides }, (_, place) => pool.lowest + place).filter(test);
}

/** The faces that pass, if a comparison such as `>=8` can say which they are. */
function passing(pool: Pool, test: (face: number) => boolean): Faces | undefined {
  const die = facesOf(pool);
  const faces = facesPassing(pool, test);
  const [from, to] = [faces[0], faces.at(-1)];
  if (from === undefined || to === undefined || to - from >= faces.length) return undefined;
  if (to === die.to) return { from, to: Infinity };
  if (from === die.from) return { from: -Infinity, to };
  return from === to ? { from, to } : undefined;
}

const MOST_SIDES = 1000;

function hasExtraDice(term: Term): boolean {
  if (term.kind !== "pool" || term.sides > MOST_SIDES) return false;
  const { explode, keep } = term.rules ?? {};
  return explode !== undefined && !explode.compounds && (!keep || explode.afterKeeping);
}

function separated(pool: Pool): Pool {
  const { rules } = pool;
  if (!rules?.explode || !hasExtraDice(pool)) return pool;
  return { ...pool, rules: { ...rules, explode: { ...rules.explode, separate: true } } };
}

/** `5d10!` and "8 or more" as `5d10!>=8`, where each extra die counts by itself. Nothing for other dice. */
export function countingDice(dice: Dice, test: (face: number) => boolean): Dice | undefined {
  if (dice.constant !== 0 || !dice.terms.some(hasExtraDice)) return undefined;
  const terms: Term[] = [];
  for (const pool of dice.terms) {
    if (pool.kind !== "pool" || pool.sign < 0 || pool.sides > MOST_SIDES) return undefined;
    const { rules = {} } = pool;
    const success = rules.success ? undefined : passing(pool, test);
    if (success === undefined || (rules.explode && !hasExtraDice(pool))) return undefined;
    terms.push({ ...pool, rules: { ...separated(pool).rules, success } });
  }
  return assemble(terms, 0, 1);
}

/**
 * The same dice with a face for each extra die, for a test that `countingDice` cannot spell. A test that
 * never varies, and that no face passes, can only be meant for the dice with their explosions added.
 */
export function dieByDie(dice: Dice, fixedTest?: (face: number) => boolean): Dice {
  const isTested = (term: Term): boolean =>
    term.kind === "pool" &&
    hasExtraDice(term) &&
    (!fixedTest || facesPassing(term, fixedTest).length > 0);
  if (!dice.terms.some(isTested)) return dice;
  const terms = dice.terms.map((term) => (term.kind === "pool" ? separated(term) : term));
  return assemble(terms, dice.constant, dice.denominator);
}
