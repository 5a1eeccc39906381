import { soleTerm } from "../assemble.ts";
import type { Dice, Explosion, Faces, Keep, Pool, Rounding, Term } from "../dice.ts";
import { canMeet, facesOf, mustMeet } from "../pool.ts";

export const ROUNDING_NAMES: Readonly<Record<Rounding, string>> = {
  down: "floor",
  up: "ceil",
  nearest: "round",
};

/** The sizes that books write for dice that are read digit by digit. */
export const DIGIT_DICE = /^([468])\1{1,5}$/;

const texts = new WeakMap<Dice, string>();

/** The canonical notation, which `parseDice` reads back: `2d6+3`. */
export function formatDice(dice: Dice): string {
  let text = texts.get(dice);
  if (text === undefined) {
    const parts = addendsOf(dice, formatTerm).map(
      ({ sign, text }) => (sign < 0 ? "-" : "+") + text,
    );
    text = parts.join("").replace(/^\+/, "");
    texts.set(dice, text);
  }
  return text;
}

/** The terms and the constant in reading order: `2d6+3`, but `9-2d4`. */
export function addendsOf(
  { terms, constant, denominator }: Dice,
  write: (term: Term) => string,
): { sign: number; text: string }[] {
  const addends = terms.map((term) => ({ sign: term.sign, text: write(term) }));
  if (constant === 0 && terms.length > 0) return addends;
  const size = Math.abs(constant);
  const last = { sign: constant, text: denominator === 1 ? `${size}` : `${size}/${denominator}` };
  return constant > 0 && terms[0]?.sign === -1 ? [last, ...addends] : [...addends, last];
}

export function formatTerm(term: Term): string {
  switch (term.kind) {
    case "pool":
      return `${term.count}d${formatSides(term)}${formatRules(term)}`;
    case "digits":
      return `1d${String(term.sides).repeat(term.places)}`;
    case "product":
    case "quotient": {
      const left = soleTerm(term.left) ? formatDice(term.left) : formatOperand(term.left);
      if (term.kind === "product") return `${left}*${formatOperand(term.right)}`;
      const isRolled = term.right.terms.length > 0;
      return `${left}/${isRolled ? `(${formatDice(term.right)})` : formatOperand(term.right)}`;
    }
    case "rounded":
      return `${ROUNDING_NAMES[term.rounding]}(${formatDice(term.dice)})`;
    case "group":
      return `{${term.members.map(formatDice).join(",")}}${formatKeep(term.keep)}`;
  }
}

/** Whether dice can stand beside `*` or `/` without brackets. */
export function standsAlone(dice: Dice): boolean {
  if (dice.terms.length === 0) return dice.whole && dice.constant >= 0;
  const kind = soleTerm(dice)?.kind;
  return kind !== undefined && kind !== "product" && kind !== "quotient";
}

function formatOperand(dice: Dice): string {
  return standsAlone(dice) ? formatDice(dice) : `(${formatDice(dice)})`;
}

function formatSides({ sides, lowest }: Pool): string {
  if (lowest !== 1) return "F";
  return DIGIT_DICE.test(`${sides}`) ? `(${sides})` : `${sides}`;
}

export function formatRules(pool: Pool): string {
  if (!pool.rules) return "";
  const { reroll, explode, min, max, keep, success, failure } = pool.rules;
  let text = "";
  if (reroll) text += (reroll.once ? "ro" : "r") + formatFaces(reroll, facesOf(pool));
  if (keep && explode?.afterKeeping) text += formatKeep(keep);
  if (explode) text += formatExplosion(pool, explode);
  if (min !== undefined) text += `min${min}`;
  if (max !== undefined) text += `max${max}`;
  if (keep && !explode?.afterKeeping) text += formatKeep(keep);
  const isIdle = [success, failure].some((faces) => faces && !canMeet(pool, faces));
  if (success && (text.endsWith("!") || isIdle || mustMeet(pool, success))) text += "cs";
  if (success) text += formatComparison(success);
  if (failure) text += `f${formatComparison(failure).replace(/^=(?!-)/, "")}`;
  return text;
}

function formatExplosion(pool: Pool, explode: Explosion): string {
  const die = facesOf(pool);
  const isCompounded =
    explode.compounds || (pool.rules?.success && !pool.rules.keep && !explode.separate);
  if (explode.from === die.to && !explode.once) return isCompounded ? "!!" : "!";
  return `${isCompounded ? "!!" : ""}${explode.once ? "eo" : "e"}${formatFaces(explode, die)}`;
}

function formatKeep({ end, count }: Keep): string {
  return `${end === "highest" ? "kh" : "kl"}${count}`;
}

/** Faces that lie on the die, as they follow `r` or `e`. */
function formatFaces({ from, to }: Faces, die: Faces): string {
  if (from === to) return from < 0 ? `=${from}` : `${from}`;
  return from === die.from ? `<=${to}` : `>=${from}`;
}

function formatComparison({ from, to }: Faces): string {
  if (from === to) return `=${from}`;
  return from === -Infinity ? `<=${to}` : `>=${from}`;
}
