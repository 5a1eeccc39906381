/**
 * Ada against Brom in floating point, for that one fight. Like `duel --exact`, it carries chance
 * from round to round until less than 1e-10 is undecided, and so knows how long the fight lasts.
 */
export function solveSkirmish(
  adaHealth: number,
  bromHealth: number,
): { ada: number; rounds: number[] } {
  const sword = blowOf([1, 1, 1, 1, 1, 1, 1, 1], 5, 18, 1);
  const chain = blowOf([1, 2, 3, 4, 3, 2, 1], 10, 10, 0);
  const stunningChain = blowOf([1, 2, 3, 4, 3, 2, 1], 10, 1, 1);
  const width = bromHealth + 1;
  const size = (adaHealth + 1) * width;
  const ready = new Float64Array(size);
  const stunned = new Float64Array(size);
  const answering = new Float64Array(size);
  const rounds: number[] = [];
  let ada = 0;
  ready[size - 1] = 1;
  for (let open = 1; open > 1e-10; ) {
    answering.set(stunned);
    let won = 0;
    let lost = 0;
    for (let state = width; state < size; state++) {
      const chance = ready[state] as number;
      if (chance === 0) continue;
      (answering[state] as number) += chance / 20;
      won += strike(sword, chance, state % width, answering, state, 1);
    }
    ready.fill(0);
    stunned.fill(0);
    for (let state = width; state < size; state++) {
      const chance = answering[state] as number;
      if (chance === 0) continue;
      const health = Math.floor(state / width);
      (ready[state] as number) += (chance * 8) / 20;
      lost += strike(chain, chance, health, ready, state, width);
      lost += strike(stunningChain, chance, health, stunned, state, width);
    }
    ada += won;
    rounds.push(won + lost);
    open -= won + lost;
  }
  return { ada, rounds };
}

interface Blow {
  readonly damages: Int32Array;
  readonly chances: Float64Array;
}

/** `ways` are those of each damage from `least` up; `hits` and `criticals` are faces of the d20. */
function blowOf(ways: readonly number[], least: number, hits: number, criticals: number): Blow {
  const all = 20 * ways.reduce((a, b) => a + b, 0);
  const chances = new Map<number, number>();
  const add = (damage: number, count: number): void => {
    if (count > 0) chances.set(damage, (chances.get(damage) ?? 0) + count / all);
  };
  ways.forEach((count, at) => {
    add(least + at, count * hits);
    add(2 * (least + at), count * criticals);
  });
  return { damages: Int32Array.from(chances.keys()), chances: Float64Array.from(chances.values()) };
}

/** Spreads a state's chance over the wounds that it can lead to, and returns that of a kill. */
function strike(
  { damages, chances }: Blow,
  chance: number,
  health: number,
  into: Float64Array,
  state: number,
  stride: number,
): number {
  let killed = 0;
  for (let at = 0; at < damages.length; at++) {
    const damage = damages[at] as number;
    const share = chance * (chances[at] as number);
    if (damage >= health) killed += share;
    else (into[state - damage * stride] as number) += share;
  }
  return killed;
}
