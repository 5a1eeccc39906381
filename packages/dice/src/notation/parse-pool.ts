import { constantDice, digitDice, keepDice, repeatDice } from "../arithmetic.ts";
import { single } from "../assemble.ts";
import type { Dice, Explosion, Faces, Keep, Pool, PoolRules } from "../dice.ts";
import { DICE_LIMIT, DiceError, tooManyDice, withinLimit } from "../errors.ts";
import { facesOf, overlap, sizeOf } from "../pool.ts";
import { DIGIT_DICE } from "./format.ts";
import { type Places, refuseImpossible, refuseMisreading } from "./refusals.ts";
import type { Scanner } from "./scanner.ts";

export const COMPARISON = /[<>=]=?|[≤≥]/y;
const DIGITS = /\d+/y;

/** An `x` before a number or a bracket is the books' "times", as in `3d6x10`. */
const FOUNDRY_EXPLODE = /x(?!\s*[\d(.]|\s*d[\d%f]|\s+[-+]\d)/y;

type Draft = { -readonly [Rule in keyof PoolRules]: PoolRules[Rule] };

/** A die as it is written. */
export interface Die {
  readonly sides: number;
  readonly lowest: number;
  /** How many digits it is read as, if it is. */
  readonly digits?: number;
}

/** Reads the rules that follow a die. The pool's text began at `start`. */
export function readPool(scanner: Scanner, count: number, die: Die, start: number): Dice {
  if (count > DICE_LIMIT) throw tooManyDice();
  if (die.digits) return readDigitPool(scanner, count, digitDice(die.sides, die.digits), start);
  const { sides, lowest } = die;
  const bare: Pool = { kind: "pool", sign: 1, count, sides, lowest, rules: undefined };
  const rules: Draft = {};
  const places: Places = { dice: { start, end: scanner.offset } };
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
    places[name] = { start: place, end: scanner.offset };
  }
  const keepsAll = rules.keep?.count === count;
  if (rules.explode) {
    const { separate, afterKeeping } = rules.explode;
    const standsAlone = separate && rules.success !== undefined && (afterKeeping || !rules.keep);
    // Before a keep that is dropped as idle, explosions still add to their own die.
    const compounds = !rules.success && (rules.keep && !afterKeeping ? keepsAll : !separate);
    rules.explode = {
      ...rules.explode,
      ...(compounds && { compounds }),
      separate: standsAlone,
      afterKeeping: afterKeeping && !keepsAll,
    };
  }
  refuseImpossible({ ...bare, rules }, places);
  if (!scanner.isBuilt) refuseMisreading(scanner, { ...bare, rules }, places);
  if (keepsAll) delete rules.keep;
  if (count === 0) return constantDice(0);
  return single(Object.keys(rules).length > 0 ? { ...bare, rules } : bare);
}

function readDigitPool(scanner: Scanner, count: number, die: Dice, start: number): Dice {
  const typed = scanner.typed(start);
  const keep = readKeep(scanner, count);
  if (scanner.sees(/[!<>=≤≥]|(r[ro]?|e|cs|min?|max?)[\d<>=]/y)) {
    const sided = typed.replace(/\d+$/, "($&)");
    throw new DiceError(
      `${typed} is read digit by digit, so it can be kept or dropped, and no more. A die of that many sides is ${sided}.`,
      scanner.start(),
    );
  }
  return keep ? keepDice(Array<Dice>(count).fill(die), keep) : repeatDice(die, count);
}

/** What follows the `d`, unless it is in brackets. */
export function readDie(scanner: Scanner): Die {
  const start = scanner.start();
  if (scanner.take(/%/y)) return { sides: 100, lowest: 1 };
  if (scanner.take(/f/y)) return { sides: 3, lowest: -1 };
  const digits = scanner.take(/\d+(\.\d+)?/y);
  if (!digits) throw new DiceError('The number of sides is missing after "d", as in 2d6.', start);
  if (digits.includes(".")) throw new DiceError("The number of sides must be whole.", start);
  if (DIGIT_DICE.test(digits))
    return { sides: Number(digits[0]), lowest: 1, digits: digits.length };
  // Percentile dice are named for the face that stands for 100.
  return sidedDie(/^000?$/.test(digits) ? 10 ** digits.length : scanner.number(digits), start);
}

export function sidedDie(sides: number, start: number): Die {
  if (sides < 1) throw new DiceError("A die needs at least one side.", start);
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
  const explosion = readExplosion(scanner, die);
  if (explosion) return { explode: { ...explosion, afterKeeping: earlier.keep !== undefined } };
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

/** A comparison after `!` counts successes; after `x` or `e` it says which faces explode. */
function readExplosion(scanner: Scanner, die: Faces): Omit<Explosion, "afterKeeping"> | undefined {
  const chosen =
    scanner.take(/(!!)?(e(?=\s*[\d<>=≤≥])|[ex!]o(?![a-z]{3}))/y) ??
    scanner.takeAttached(FOUNDRY_EXPLODE);
  const mark = chosen ?? scanner.take(/!!?/y);
  if (!mark) return undefined;
  const isChosen = chosen !== undefined || scanner.sees(DIGITS);
  const faces = isChosen ? onTheDie(scanner, die, die.to) : { ...die, from: die.to };
  return { ...faces, separate: !mark.startsWith("!!"), once: mark.endsWith("o") };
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
