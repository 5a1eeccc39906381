import { poolsOf } from "../assemble.ts";
import type { Dice } from "../dice.ts";
import { sizeOf } from "../pool.ts";
import type { Ratio } from "../ratio.ts";

/**
 * Reduces fractions whose denominator counts the outcomes of these dice. Its only primes are those
 * of the dice's sizes, and dividing them out is far quicker than Euclid on thousands of digits.
 */
export function reducerFor(dice: Dice): (numerator: bigint, denominator: bigint) => Ratio {
  const sizes = new Set<number>();
  for (const { sides, rules } of poolsOf(dice)) {
    if (rules?.keep?.count === 0) continue;
    sizes.add(rules?.reroll && !rules.reroll.once ? sides - sizeOf(rules.reroll) : sides);
  }
  const primes = [...new Set([...sizes].flatMap(primesOf))].map(BigInt);
  return (top, bottom) => {
    if (top === 0n) return { numerator: 0n, denominator: 1n };
    let numerator = top;
    let denominator = bottom;
    for (const prime of primes) {
      // Squaring the divisor while it goes in takes out a high power in a few turns.
      for (let divisor = prime; ; ) {
        if (numerator % divisor === 0n && denominator % divisor === 0n) {
          numerator /= divisor;
          denominator /= divisor;
          divisor *= divisor;
        } else if (divisor === prime) break;
        else divisor = prime;
      }
    }
    return { numerator, denominator };
  };
}

function primesOf(size: number): number[] {
  const primes: number[] = [];
  let rest = size;
  for (let factor = 2; factor * factor <= rest; factor++) {
    if (rest % factor === 0) primes.push(factor);
    while (rest % factor === 0) rest /= factor;
  }
  return rest > 1 ? [...primes, rest] : primes;
}
