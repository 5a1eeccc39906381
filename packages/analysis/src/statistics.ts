/** Means with honest margins. */

export interface Estimate {
  readonly mean: number;
  readonly margin: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function meanOf(numbers: readonly number[]): number {
  return numbers.length > 0 ? sum(numbers) / numbers.length : 0;
}

/** How many standard errors a mean strays by with this chance, either way, given two or more degrees of freedom. */
export function criticalValue(chance: number, freedom = Number.POSITIVE_INFINITY): number {
  // Hastings's approximation of the normal quantile, and from it one of Student's.
  const root = Math.sqrt(-2 * Math.log(chance / 2));
  const above = 2.515517 + root * (0.802853 + root * 0.010328);
  const normal = root - above / (1 + root * (1.432788 + root * (0.189269 + root * 0.001308)));
  if (freedom > 1e6) return normal;
  return Math.sqrt(freedom * Math.expm1((normal ** 2 * (freedom - 1.5)) / (freedom - 1) ** 2));
}

/** Of shares that are independent of each other. The truth is outside the margin with `chance`. */
export function estimateOf(shares: readonly number[], chance = 0.05): Estimate {
  const mean = meanOf(shares);
  const freedom = shares.length - 1;
  if (freedom < 2) return { mean, margin: 1 };
  const variance = sum(shares.map((share) => (share - mean) ** 2)) / freedom;
  const margin = criticalValue(chance, freedom) * Math.sqrt(variance / shares.length);
  return { mean, margin: Math.min(1, margin) };
}

/** Of scores from 0 to 1. A few that all fall at one end have no spread, yet leave room for the other. */
export function scoreEstimate(scores: readonly number[]): Estimate {
  const { mean, margin } = estimateOf(scores);
  const isAtAnEnd = mean === 0 || mean === 1;
  return { mean, margin: isAtAnEnd ? Math.max(margin, 1 - 0.05 ** (1 / scores.length)) : margin };
}

const Z_95 = 1.959964;

/** The longer arm of Wilson's interval, which stays honest where a side never or always wins. */
export function marginOf(count: number, runs: number): number {
  const share = count / runs;
  const pull = Z_95 ** 2 / runs;
  const centre = (share + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return Math.abs(centre - share) + spread;
}

/** The first of those that score highest come first. */
export function highestFirst<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scored = items.map((item) => ({ item, score: score(item) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}
