export interface Difference {
  /** How many items the two have in common at the start, and then at the end. */
  readonly head: number;
  readonly tail: number;
}

/** The one stretch in which two texts, or two lists of words, differ. */
export function differenceOf(old: ArrayLike<string>, now: ArrayLike<string>): Difference {
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old[old.length - tail - 1] === now[now.length - tail - 1]) tail++;
  return { head, tail };
}
