/** Whole numbers are plain numbers; fractions appear only where a formula keeps one. */
import { averageOf, type Dice, fractionDice, subtractDice } from "@houserule/dice";
import { Fraction } from "fraction.js";
import { asFault, fail } from "../faults.ts";

/** Past 2^53 a double silently drops digits. It also turns -0 into 0, and is short enough to be inlined always. */
export function safe(whole: number, site: number): number {
  const small = whole | 0;
  return small === whole ? small : safeLarge(whole, site);
}

function safeLarge(whole: number, site: number): number {
  return Math.abs(whole) > Number.MAX_SAFE_INTEGER ? fail("number-limit", site) : whole;
}

/** Exact for safe integers: their quotient is never close enough to a whole number to round onto it. */
export function roundDown(numerator: number, denominator: number): number {
  return Math.floor(numerator / denominator) + 0;
}

export function roundUp(numerator: number, denominator: number): number {
  return Math.ceil(numerator / denominator) + 0;
}

/** Halves go up. */
export function roundNearest(numerator: number, denominator: number): number {
  const down = roundDown(numerator, denominator);
  const twiceTheRest = 2 * Math.abs(modulo(numerator, denominator));
  return twiceTheRest >= Math.abs(denominator) ? down + 1 : down;
}

export function divisor(whole: number, site: number): number {
  return whole === 0 ? fail("division-by-zero", site) : whole;
}

/** Has the sign of the divisor, to match division that rounds down. */
export function remainder(dividend: number, by: number, site: number): number {
  return modulo(dividend, divisor(by, site));
}

/** `%` is exact, where multiplying the quotient back could pass 2^53. */
function modulo(dividend: number, by: number): number {
  const rest = dividend % by;
  return rest * by < 0 ? rest + by : rest + 0;
}

/** Most fractions are small whole numbers on their way into a product, and making one is slow. */
const SMALL_WHOLES = 1024;
const wholes = /* @__PURE__ */ new Array<Fraction | undefined>(SMALL_WHOLES);

export function fraction(numerator: number, denominator = 1): Fraction {
  const small = denominator === 1 && numerator >= 0 && numerator < SMALL_WHOLES;
  return small
    ? (wholes[numerator] ??= new Fraction(numerator))
    : new Fraction(numerator, denominator);
}

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** The mean of kept or exploding dice is a small number with a long denominator. */
const LONGEST_DENOMINATOR = 10n ** 200n;

export function isSafeFraction({ n, d }: Fraction): boolean {
  return d < LONGEST_DENOMINATOR && (n <= SAFE || n <= SAFE * d);
}

/** Keeps repeated arithmetic from growing a fraction without bound. */
export function safeFraction(exact: Fraction, site: number): Fraction {
  return isSafeFraction(exact) ? exact : fail("number-limit", site);
}

export function divide(dividend: Fraction, by: Fraction, site: number): Fraction {
  return by.n === 0n ? fail("division-by-zero", site) : safeFraction(dividend.div(by), site);
}

export function exactRemainder(dividend: Fraction, by: Fraction, site: number): Fraction {
  return dividend.sub(divide(dividend, by, site).floor().mul(by));
}

export function toWhole(exact: Fraction, mode: "down" | "up" | "nearest", site: number): number {
  if (mode === "down" && exact.s > 0n) return safe(Number(exact.n / exact.d), site);
  const whole = mode === "up" ? exact.ceil() : (mode === "down" ? exact : exact.add(1, 2)).floor();
  return safe(Number(whole.s * whole.n), site);
}

export function diceOfFraction({ s, n, d }: Fraction): Dice {
  return fractionDice(Number(s * n), Number(d));
}

/** Gives the dice package's refusals their line. */
export function withDice<Result>(site: number, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw asFault(thrown, site);
  }
}

export function diceOnly(dice: Dice): Dice {
  return subtractDice(dice, fractionDice(dice.constant, dice.denominator));
}

const averages = /* @__PURE__ */ new WeakMap<Dice, Fraction>();

export function average(dice: Dice, site: number): Fraction {
  let mean = averages.get(dice);
  if (mean === undefined) {
    const { numerator, denominator } = withDice(site, () => averageOf(dice));
    averages.set(dice, (mean = new Fraction(numerator, denominator)));
  }
  return mean;
}
