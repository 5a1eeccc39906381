import { constantDice } from "../arithmetic.ts";
import { single } from "../assemble.ts";
import type { Dice, Faces, Keep, Pool, PoolRules } from "../dice.ts";
import { DICE_LIMIT, DiceError, tooManyDice, withinLimit } from "../errors.ts";
import {
  clamp,
  explodingFaces,
  facesOf,
  finalFaces,
  overlap,
  sizeOf,
  standingFaces,
} from "../pool.ts";
import type { Scanner } from "./scanner.ts";

export const COMPARISON = /[<>=]=?|[≤≥]/y;
const DIGITS = /\d+/y;

/** An `x` before a number or a bracket is the books' "times", as in `3d6x10`. */
const FOUNDRY_EXPLODE = /x(?!\s*[\d(.]|\s*d[\d%f]|\s+[-+]\d)/y;

type Draft = { -readonly [Rule in keyof PoolRules]: PoolRules[Rule] };

/** Reads what follows the `d`. The pool's text began at `start`. */
export function readPool(scanner: Scanner, count: number, start: number): Dice {
  if (count > DICE_LIMIT) throw tooManyDice();
  const bare: Pool = { kind: "pool", sign: 1, count, ...readDie(scanner), rules: undefined };
  const dice = scanner.typed(start);
  const rules: Draft = {};
  const places: Partial<Record<keyof Draft, number>> = {};
  for (;;) {
    const before = scanner.offset;
    const place = scanner.start();
    scanner.offset = before;
    const rule = readRule(scanner, bare, rules);
    if (!rule) break;
    const name = Object.keys(rule)[0] as keyof Draft;
    if (rules[name] !== undefined && name !== "reroll") {
      const text = scanner.typed(place);
      throw new DiceError(`"${text}" repeats a rule that these dice already have.`, place);
    }
    Object.assign(rules, rule);
    places[name] = place;
  }
  if (rules.explode && (!rules.success || rules.keep)) {
    rules.explode = { ...rules.explode, separate: false };
  }
  refuseImpossible({ ...bare, rules }, dice, places);
  if (rules.keep?.count === count) delete rules.keep;
  if (count === 0) return constantDice(0);
  return single(Object.keys(rules).length > 0 ? { ...bare, rules } : bare);
}

export function aboutTheTotal(dice: string): string {
  return `To ask about the total, use: houserule odds "${dice}" --at-least (or --at-most).`;
}

function readDie(scanner: Scanner): { sides: number; lowest: number } {
  const start = scanner.start();
  if (scanner.take(/%/y)) return { sides: 100, lowest: 1 };
  if (scanner.take(/f/y)) return { sides: 3, lowest: -1 };
  const digits = scanner.take(/\d+(\.\d+)?/y);
  if (!digits) throw new DiceError('The number of sides is missing after "d", as in 2d6.', start);
  if (digits.includes(".")) throw new DiceError("The number of sides must be whole.", start);
  const sides = scanner.number(digits);
  if (sides === 0) throw new DiceError("A die needs at least one side.", start);
  return { sides, lowest: 1 };
}

/** The next rule, alone in a draft of its own. */
function readRule(scanner: Scanner, pool: Pool, earlier: Draft): Draft | undefined {
  const die = facesOf(pool);
  const reroll = scanner.take(/r[ro]?(?![a-z]{3})/y);
  if (reroll) {
    const faces = onTheDie(scanner, die, die.from);
    return { reroll: joinRerolls(scanner, die, earlier.reroll, faces, reroll === "ro") };
  }
  // A comparison after `!` counts successes; after `x` or `e` it says which faces explode.
  const chosen = scanner.take(/(!!)?e(?=\s*[\d<>=≤≥])/y) ?? scanner.takeAttached(FOUNDRY_EXPLODE);
  if (chosen) {
    return { explode: { ...onTheDie(scanner, die, die.to), separate: chosen !== "!!e" } };
  }
  const mark = scanner.take(/!!?/y);
  if (mark) {
    const faces = scanner.sees(DIGITS) ? onTheDie(scanner, die, die.to) : { ...die, from: die.to };
    return { explode: { ...faces, separate: mark === "!" } };
  }
  if (scanner.take(/min?(?=\s*-?\d)/y)) return { min: readNumber(scanner) };
  if (scanner.take(/max?(?=\s*-?\d)/y)) return { max: readNumber(scanner) };
  const keep = readKeep(scanner, pool.count);
  if (keep) return { keep };
  if (scanner.take(/cs/y) || scanner.sees(COMPARISON)) {
    return { success: readFaces(scanner, die.to) };
  }
  if (scanner.take(/d?f(?=\s*[\d<>=≤≥])/y)) return { failure: readFaces(scanner, die.from) };
  return undefined;
}

/** Dropping is read as keeping the others. */
export function readKeep(scanner: Scanner, outOf: number): Keep | undefined {
  const rule = scanner.take(/(k[hl]?|[dp][hl])(?![a-z]{3})/y) ?? scanner.takeAttached(/d(?=\d)/y);
  if (!rule) return undefined;
  const count = scanner.number(scanner.take(DIGITS) ?? "1");
  if (rule.startsWith("k")) return { end: rule === "kl" ? "lowest" : "highest", count };
  return { end: rule.endsWith("h") ? "lowest" : "highest", count: Math.max(0, outOf - count) };
}

function readNumber(scanner: Scanner): number {
  const digits = scanner.take(/-?\d+/y);
  if (!digits) throw new DiceError("A number is missing after the comparison.", scanner.start());
  return scanner.number(digits);
}

/** A comparison, a bare face, or else nothing, which stands for the `usual` face. */
function readFaces(scanner: Scanner, usual: number): Faces {
  const comparison = scanner.take(COMPARISON);
  const face = comparison || scanner.sees(DIGITS) ? readNumber(scanner) : usual;
  switch (comparison) {
    case "<":
      return { from: -Infinity, to: withinLimit(face - 1) };
    case "<=":
    case "≤":
      return { from: -Infinity, to: face };
    case ">":
      return { from: withinLimit(face + 1), to: Infinity };
    case ">=":
    case "≥":
      return { from: face, to: Infinity };
    default:
      return { from: face, to: face };
  }
}

function onTheDie(scanner: Scanner, die: Faces, usual: number): Faces {
  const start = scanner.offset;
  const faces = overlap(readFaces(scanner, usual), die);
  if (sizeOf(faces) > 0) return faces;
  const text = scanner.typed(start);
  throw new DiceError(`No face from ${die.from} to ${die.to} matches "${text}".`, start);
}

/** `r1r2` is `r<=2`. */
function joinRerolls(
  scanner: Scanner,
  die: Faces,
  earlier: PoolRules["reroll"],
  faces: Faces,
  once: boolean,
): PoolRules["reroll"] {
  if (!earlier) return { ...faces, once };
  const joined = { from: Math.min(earlier.from, faces.from), to: Math.max(earlier.to, faces.to) };
  const unbroken = faces.from <= earlier.to + 1 && earlier.from <= faces.to + 1;
  const atAnEnd = joined.from === die.from || joined.to === die.to;
  if (once === earlier.once && unbroken && atAnEnd) return { ...joined, once };
  throw new DiceError(
    "Several rerolls must be of one sort and cover the lowest or highest faces, like r1r2.",
    scanner.offset - 1,
  );
}

function refuseImpossible(
  pool: Pool,
  dice: string,
  places: Partial<Record<keyof Draft, number>>,
): void {
  const { min, max, success, failure, explode } = pool.rules ?? {};
  if (standingFaces(pool).length === 0) {
    throw new DiceError("Every face is rerolled, so this would roll forever.", places.reroll);
  }
  const final = finalFaces(pool);
  if (final.length === 0) {
    throw new DiceError("Every face explodes, so this would explode forever.", places.explode);
  }
  if (explode && pool.lowest < 1) throw new DiceError("Fate dice cannot explode.", places.explode);
  if (explode && explodingFaces(pool).length === 0) {
    throw new DiceError("The faces that explode are all rerolled first.", places.explode);
  }
  if (min !== undefined && max !== undefined && min > max) {
    throw new DiceError(`A die cannot be at least ${min} and at most ${max}.`, places.max);
  }
  if (failure && !success) {
    const message = "Failures cancel successes, so say what succeeds too, like 5d10>=8f1.";
    throw new DiceError(message, places.failure);
  }
  const grows = explode && !explode.separate;
  const values = [...standingFaces(pool), ...(grows ? [{ from: pool.sides, to: Infinity }] : [])];
  const reachable = values.map(({ from, to }) => ({
    from: clamp(pool, from),
    to: clamp(pool, to),
  }));
  for (const name of ["success", "failure"] as const) {
    const faces = pool.rules?.[name];
    if (!faces || reachable.some((run) => sizeOf(overlap(run, faces)) > 0)) continue;
    const cause = "A comparison after dice counts each die that meets it, and no single die can.";
    throw new DiceError(`${cause} ${aboutTheTotal(dice)}`, places[name]);
  }
}
