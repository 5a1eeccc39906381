import type { Keep, Pool, PoolRules } from "../dice.ts";
import { clamp, includes, kept, scoreOf } from "../pool.ts";
import type { DieRoller } from "./roller.ts";

/** Kept dice are sorted in here, so that a roll allocates nothing. Larger pools get their own. */
const scratch = /* @__PURE__ */ new Float64Array(32);

export function rollPool(pool: Pool, roller: DieRoller): number {
  const { rules } = pool;
  return rules === undefined ? rollPlain(pool, roller) : rollByRules(pool, rules, roller);
}

export function rollPlain({ count, sides, lowest }: Pool, roller: DieRoller): number {
  let total = 0;
  for (let die = 0; die < count; die++) total += roller.die(sides, lowest);
  return total;
}

/** The value of each kept die, in the order thrown. */
export function rollPoolFaces(pool: Pool, roller: DieRoller): number[] {
  const rules = pool.rules ?? {};
  const values: number[] = [];
  for (let left = pool.count; left > 0; ) {
    const value = rollDie(pool, rules, roller);
    values.push(clamp(pool, value));
    if (!bringsExtraDie(rules, value)) left--;
  }
  return rules.keep ? kept(values, rules.keep) : values;
}

function rollByRules(pool: Pool, rules: PoolRules, roller: DieRoller): number {
  if (rules.keep !== undefined) return rollKept(pool, rules, rules.keep, roller);
  let total = 0;
  for (let left = pool.count; left > 0; ) {
    const value = rollDie(pool, rules, roller);
    total += scoreOf(pool, clamp(pool, value));
    if (!bringsExtraDie(rules, value)) left--;
  }
  return total;
}

function rollKept(pool: Pool, rules: PoolRules, keep: Keep, roller: DieRoller): number {
  const { count } = pool;
  const small = count <= scratch.length;
  const sorted = small ? scratch : new Float64Array(count);
  for (let die = 0; die < count; die++) {
    const value = rollDie(pool, rules, roller);
    let place = die;
    for (; small && place > 0 && (sorted[place - 1] ?? 0) > value; place--) {
      sorted[place] = sorted[place - 1] ?? 0;
    }
    sorted[place] = value;
  }
  if (!small) sorted.sort();
  const size = Math.min(keep.count, count);
  const first = keep.end === "highest" ? count - size : 0;
  let total = 0;
  for (let place = first; place < first + size; place++) {
    total += scoreOf(pool, clamp(pool, sorted[place] ?? 0));
  }
  return total;
}

function bringsExtraDie({ explode }: PoolRules, face: number): boolean {
  return explode?.separate === true && includes(explode, face);
}

/** One die with its rerolls, and the explosions that add to it. */
function rollDie({ sides, lowest }: Pool, rules: PoolRules, roller: DieRoller): number {
  const { reroll, explode } = rules;
  let value = 0;
  for (;;) {
    let face = roller.die(sides, lowest);
    while (includes(reroll, face)) {
      face = roller.die(sides, lowest);
      if (reroll?.once) break;
    }
    value += face;
    if (explode === undefined || explode.separate || !includes(explode, face)) return value;
  }
}
