import { addDice, constantDice, type Dice, subtractDice } from "@houserule/dice";
import { Fraction } from "fraction.js";
import { fraction, safe, safeFraction, toWhole, withDice } from "./numbers.ts";
import { isDice } from "./value.ts";

export type Verb = "add" | "subtract" | "multiply" | "raise" | "lower" | "allow" | "forbid";
export type Amount = number | Fraction | Dice;
export type Modifiable = Amount | boolean;

export interface Applied {
  readonly verb: Verb;
  readonly amount: Amount;
  readonly label: string | undefined;
  /** Why it made no difference after all; settled by `total`. */
  unused: "outranked" | "already past" | "forbidden" | undefined;
}

/** The modifiers on one field, settled in the language's order whatever order they came in. */
export class Tally {
  private applied: Applied[] | undefined = undefined;

  apply(verb: Verb, amount: Amount = 0, label?: string): Applied {
    const applied = { verb, amount, label, unused: undefined };
    if (this.applied) this.applied.push(applied);
    else this.applied = [applied];
    return applied;
  }

  total<Total extends Modifiable>(base: Total, site: number): Total {
    const { applied } = this;
    return applied === undefined ? base : (settle(base, applied, site) as Total);
  }
}

function settle(base: Modifiable, applied: readonly Applied[], site: number): Modifiable {
  if (typeof base === "boolean") return settleTruth(base, applied);
  const counting = applied.length > 1 ? outrank(applied) : applied;
  if (isDice(base)) return withDice(site, () => settleDice(base, counting));
  return settleNumber(base, counting, site);
}

function settleTruth(base: boolean, applied: readonly Applied[]): boolean {
  const allowing = applied.filter(({ verb }) => verb === "allow");
  if (allowing.length === applied.length) return base || allowing.length > 0;
  for (const each of allowing) each.unused = "forbidden";
  return false;
}

/** How far a modifier pulls, and which way. One that adds dice is never compared with another. */
function pullOf({ verb, amount }: Applied): number {
  const size = (amount as number | Fraction).valueOf();
  if (verb === "multiply") return size - 1;
  return verb === "subtract" ? -size : size;
}

/** Of those with one label, only the largest bonus and the largest penalty count. Gives those that do. */
function outrank(applied: readonly Applied[]): readonly Applied[] {
  let leaders: Map<string, Applied> | undefined;
  for (const each of applied) {
    if (each.label === undefined || each.verb === "raise" || each.verb === "lower") continue;
    const contest = `${each.verb === "multiply"} ${pullOf(each) < 0} ${each.label}`;
    const leader = (leaders ??= new Map()).get(contest);
    const loser = leader && Math.abs(pullOf(leader)) >= Math.abs(pullOf(each)) ? each : leader;
    if (loser) loser.unused = "outranked";
    if (loser !== each) leaders.set(contest, each);
  }
  return leaders ? applied.filter(({ unused }) => unused === undefined) : applied;
}

function exact(amount: Amount): Fraction {
  return amount instanceof Fraction ? amount : fraction(amount as number);
}

function settleNumber(
  base: number | Fraction,
  applied: readonly Applied[],
  site: number,
): number | Fraction {
  const plain =
    typeof base === "number" && applied.every(({ amount }) => typeof amount === "number");
  let total = plain ? wholeProduct(base, applied, site) : exactProduct(exact(base), applied, site);
  if (typeof base === "number" && total instanceof Fraction) total = toWhole(total, "down", site);
  total = bound(bound(total, applied, "raise"), applied, "lower");
  return typeof base === "number" ? total : exact(total);
}

function wholeProduct(base: number, applied: readonly Applied[], site: number): number {
  let sum = base;
  let factor = 1;
  for (const { verb, amount } of applied) {
    if (verb === "add") sum = safe(sum + (amount as number), site);
    else if (verb === "subtract") sum = safe(sum - (amount as number), site);
    else if (verb === "multiply") factor = safe(factor * (amount as number), site);
  }
  return safe(sum * factor, site);
}

function exactProduct(base: Fraction, applied: readonly Applied[], site: number): Fraction {
  let sum = base;
  let factor = fraction(1);
  for (const { verb, amount } of applied) {
    if (verb === "add") sum = sum.add(exact(amount));
    else if (verb === "subtract") sum = sum.sub(exact(amount));
    else if (verb === "multiply") factor = factor.mul(exact(amount));
  }
  return safeFraction(sum.mul(factor), site);
}

/** Applies the highest `raise` or the lowest `lower`. */
function bound(
  total: number | Fraction,
  applied: readonly Applied[],
  verb: Verb,
): number | Fraction {
  const way = verb === "raise" ? 1 : -1;
  let result = total;
  let decisive: Applied | undefined;
  for (const each of applied) {
    if (each.verb !== verb) continue;
    each.unused = "already past";
    if (way * (pullOf(each) - result.valueOf()) > 0) {
      result = each.amount as number | Fraction;
      decisive = each;
    }
  }
  if (decisive) decisive.unused = undefined;
  return result;
}

/** Dice are only added to and subtracted from, by dice or by whole numbers. */
function settleDice(base: Dice, applied: readonly Applied[]): Dice {
  return applied.reduce((total, { verb, amount }) => {
    const dice = isDice(amount) ? amount : constantDice(amount as number);
    return verb === "add" ? addDice(total, dice) : subtractDice(total, dice);
  }, base);
}
