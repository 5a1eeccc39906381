import type { Dice, Rounding } from "./dice.ts";
import { divisionByZero } from "./errors.ts";

/** An exact fraction in lowest terms, with a positive denominator. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function gcd(first: bigint, second: bigint): bigint {
  let a = first;
  let b = second;
  while (b !== 0n) {
    const remainder = a % b;
    a = b;
    b = remainder;
  }
  return a < 0n ? -a : a;
}

export function ratio(numerator: bigint | number, denominator: bigint | number = 1n): Ratio {
  const top = BigInt(numerator);
  const bottom = BigInt(denominator);
  if (bottom === 0n) throw divisionByZero();
  const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
  return { numerator: top / common, denominator: bottom / common };
}

export function constantOf(dice: Dice): Ratio {
  return { numerator: BigInt(dice.constant), denominator: BigInt(dice.denominator) };
}

export function plus(a: Ratio, b: Ratio): Ratio {
  const numerator = a.numerator * b.denominator + b.numerator * a.denominator;
  return ratio(numerator, a.denominator * b.denominator);
}

export function times(a: Ratio, b: Ratio): Ratio {
  return ratio(a.numerator * b.numerator, a.denominator * b.denominator);
}

export function over(a: Ratio, b: Ratio): Ratio {
  return ratio(a.numerator * b.denominator, a.denominator * b.numerator);
}

export function signed(sign: number, value: Ratio): Ratio {
  return sign < 0 ? { numerator: -value.numerator, denominator: value.denominator } : value;
}

/** `nearest` rounds halves up. */
export function rounded({ numerator, denominator }: Ratio, rounding: Rounding): bigint {
  if (rounding === "up") return -floorDivide(-numerator, denominator);
  if (rounding === "nearest") return floorDivide(2n * numerator + denominator, 2n * denominator);
  return floorDivide(numerator, denominator);
}

function floorDivide(numerator: bigint, denominator: bigint): bigint {
  return numerator / denominator - (numerator % denominator < 0n ? 1n : 0n);
}

/** `19/20`, or `7` for a whole number. */
export function formatRatio({ numerator, denominator }: Ratio): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Works for parts of any size, where `Number(a) / Number(b)` would overflow. */
export function ratioToNumber({ numerator, denominator }: Ratio): number {
  const bottom = Number(denominator);
  const top = Number(numerator);
  if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
  const shift = bitsOf(denominator) - bitsOf(numerator) + 64;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -64 * 2 ** (64 - shift);
}

/** The length of a number in binary, to within a few bits. */
export function bitsOf(value: bigint): number {
  return value.toString(16).length * 4;
}
