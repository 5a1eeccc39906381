import { poolsOf } from "../assemble.ts";
import type { Dice, Faces, Keep, Pool, Term } from "../dice.ts";
import { mustMeet } from "../pool.ts";
import { addendsOf, formatTerm, standsAlone } from "./format.ts";

const ROUNDING_WORDS = { down: "down", up: "up", nearest: "to the nearest whole number" };

/** How the notation was read, in words: `4 dice of 6 sides, keeping the highest 3`. */
export function describeDice(dice: Dice): string {
  return describeSum(dice) + (dice.whole ? "" : ", rounded down");
}

/** What is legal but may not be what was meant, each as a sentence. */
export function diceWarnings(dice: Dice): string[] {
  return [...new Set(poolsOf(dice).flatMap(poolWarnings))];
}

function poolWarnings(pool: Pool): string[] {
  const { keep, explode, success } = pool.rules ?? {};
  const text = formatTerm(pool);
  if (success && mustMeet(pool, success)) return [`${text} counts every die, whatever it shows.`];
  if (!keep) return [];
  if (keep.count > pool.count) {
    return [`${text} keeps ${keep.count} dice but rolls only ${pool.count}, so it keeps them all.`];
  }
  if (keep.count === 0) return [`${text} keeps no dice, so it always comes to 0.`];
  if (!explode || explode.afterKeeping) return [];
  return [`${text} adds each explosion to its own die before it chooses the dice.`];
}

function describeSum(dice: Dice): string {
  const addends = addendsOf(dice, describeTerm);
  const pause = addends.some(({ text }) => text.includes(",")) ? ";" : ",";
  const phrases = addends.map(({ sign, text }, index) => {
    if (sign < 0) return `minus ${text}`;
    return index === 0 ? text : `plus ${text}`;
  });
  return phrases.join(`${pause} `);
}

function describeTerm(term: Term): string {
  switch (term.kind) {
    case "pool":
      return describePool(term);
    case "digits":
      return `${term.places} dice of ${term.sides} sides, read as the digits of one number`;
    case "product":
      return `${describeOperand(term.left)}, times ${describeOperand(term.right)}`;
    case "quotient":
      return `${describeOperand(term.left)}, divided by ${describeOperand(term.right)}`;
    case "rounded":
      return `(${describeSum(term.dice)}) rounded ${ROUNDING_WORDS[term.rounding]}`;
    case "group": {
      const members = term.members.map((member) => `(${describeSum(member)})`);
      return `${describeKeep(term.keep)} of ${members.join(" and ")}`;
    }
  }
}

function describeOperand(dice: Dice): string {
  return standsAlone(dice) ? describeSum(dice) : `(${describeSum(dice)})`;
}

function describePool({ count, sides, lowest, rules = {} }: Pool): string {
  const { reroll, explode, min, max, keep, success, failure } = rules;
  const noun = count === 1 ? "die" : "dice";
  const clauses = [
    lowest === 1
      ? `${count} ${noun} of ${sides} ${sides === 1 ? "side" : "sides"}`
      : `${count} Fate ${noun} (-1, 0 or +1)`,
    reroll &&
      `rerolling ${describeFaces(reroll)} ${reroll.once ? "once" : "until another face comes up"}`,
    keep && explode?.afterKeeping && `keeping ${describeKeep(keep)}`,
    explode &&
      `${explode.afterKeeping ? "then " : ""}exploding ${explode.once ? "once " : ""}on ${describeFaces(explode)} (${explode.separate ? "roll an extra die" : "roll again and add"})`,
    min !== undefined && `treating anything below ${min} as ${min}`,
    max !== undefined && `treating anything above ${max} as ${max}`,
    keep && !explode?.afterKeeping && `keeping ${describeKeep(keep)}`,
    success && `counting the dice that show ${describeFaces(success)}`,
    failure && `less one for each that shows ${describeFaces(failure)}`,
  ];
  return clauses.filter(Boolean).join(", ");
}

function describeKeep({ end, count }: Keep): string {
  return count === 1 ? `the ${end}` : `the ${end} ${count}`;
}

function describeFaces({ from, to }: Faces): string {
  if (from === to) return `${from}`;
  if (from === -Infinity) return `${to} or less`;
  if (to === Infinity) return `${from} or more`;
  return `${from} ${to === from + 1 ? "or" : "to"} ${to}`;
}
