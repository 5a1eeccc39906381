import { assemble, single, soleTerm } from "./assemble.ts";
import type { Dice, Keep, Pool, Rounding, Term } from "./dice.ts";
import { DICE_LIMIT, DiceError, tooManyDice, withinLimit } from "./errors.ts";
import { formatRules } from "./notation/format.ts";
import { kept } from "./pool.ts";
import { constantOf, over, plus, type Ratio, ratio, rounded, times } from "./ratio.ts";

const NO_TERMS: readonly Term[] = [];

export function constantDice(value: number): Dice {
  return assemble(NO_TERMS, wholeNumber(value), 1);
}

export function fractionDice(numerator: number, denominator: number): Dice {
  return withConstant(NO_TERMS, ratio(wholeNumber(numerator), wholeNumber(denominator)));
}

export function addDice(a: Dice, b: Dice): Dice {
  let terms = a.terms.length === 0 ? b.terms : a.terms;
  if (a.terms.length > 0 && b.terms.length > 0) terms = append([...a.terms], b.terms);
  if (a.denominator === 1 && b.denominator === 1) {
    return assemble(terms, a.constant + b.constant, 1);
  }
  return withConstant(terms, plus(constantOf(a), constantOf(b)));
}

/** Like `addDice` over a list, in linear time. */
export function sumDice(parts: readonly Dice[]): Dice {
  const terms: Term[] = [];
  let constant = constantDice(0);
  for (const part of parts) {
    append(terms, part.terms);
    constant = addDice(constant, assemble(NO_TERMS, part.constant, part.denominator));
  }
  return assemble(terms, constant.constant, constant.denominator);
}

export function negateDice({ terms, constant, denominator }: Dice): Dice {
  const negated = terms.map((term): Term => ({ ...term, sign: term.sign === 1 ? -1 : 1 }));
  return assemble(negated, -constant, denominator);
}

export function subtractDice(a: Dice, b: Dice): Dice {
  return addDice(a, negateDice(b));
}

export function multiplyDice(a: Dice, b: Dice): Dice {
  if (b.terms.length === 0) return scale(a, b.constant, b.denominator);
  if (a.terms.length === 0) return scale(b, a.constant, a.denominator);
  return single({ kind: "product", sign: 1, left: a, right: b });
}

/** Exact: nothing is rounded until the whole total is. */
export function divideDice(a: Dice, b: Dice): Dice {
  if (b.terms.length > 0) return single({ kind: "quotient", sign: 1, left: a, right: b });
  if (b.constant > 0) return scale(a, b.denominator, b.constant);
  return multiplyDice(a, withConstant(NO_TERMS, over(ratio(1), constantOf(b))));
}

export function roundDice(dice: Dice, rounding: Rounding): Dice {
  if (dice.whole) return dice;
  if (dice.terms.length === 0) return constantDice(Number(rounded(constantOf(dice), rounding)));
  return single({ kind: "rounded", sign: 1, rounding, dice });
}

/** So many separate rolls, added. A fractional number of rolls rounds down. */
export function repeatDice(dice: Dice, rolls: number): Dice {
  const count = withinLimit(Math.floor(rolls));
  if (count <= 0) return constantDice(0);
  if (count === 1) return dice;
  if (dice.throws * count > DICE_LIMIT) throw tooManyDice();
  const terms: Term[] = [];
  for (const term of dice.terms) {
    if (isDivisible(term)) terms.push({ ...term, count: term.count * count });
    else for (let roll = 0; roll < count; roll++) terms.push(term);
  }
  if (dice.denominator === 1) return assemble(terms, dice.constant * count, 1);
  return withConstant(terms, times(constantOf(dice), ratio(count)));
}

/** The sum of the highest or lowest of several totals, each rounded down. */
export function keepDice(totals: readonly Dice[], keep: Keep): Dice {
  const members = totals.map((member) => roundDice(member, "down"));
  if (keep.count >= members.length) return sumDice(members);
  if (members.some((member) => member.terms.length > 0)) {
    return single({ kind: "group", sign: 1, members, keep });
  }
  const constants = members.map((member) => member.constant);
  return sumDice(kept(constants, keep).map(constantDice));
}

/** One die for each of so many digits, the highest first. */
export function digitDice(sides: number, places: number): Dice {
  const die = single({ kind: "pool", sign: 1, count: 1, sides, lowest: 1, rules: undefined });
  const digits = Array.from({ length: places }, (_, at) => scale(die, 10 ** (places - 1 - at), 1));
  return single({ kind: "digits", sign: 1, sides, places, dice: sumDice(digits) });
}

function scale(dice: Dice, numerator: number, denominator: number): Dice {
  if (dice.terms.length === 0) {
    return withConstant(NO_TERMS, times(constantOf(dice), ratio(numerator, denominator)));
  }
  if (denominator !== 1) {
    const left = scale(dice, numerator, 1);
    return single({ kind: "quotient", sign: 1, left, right: constantDice(denominator) });
  }
  if (numerator === 1) return dice;
  const term = soleTerm(dice);
  if (term?.kind === "product" && term.right.terms.length === 0) {
    return scale(term.left, withinLimit(term.right.constant * numerator), 1);
  }
  // Even times 0 the dice stay: whoever types in real dice expects to be asked for them.
  return single({ kind: "product", sign: 1, left: dice, right: constantDice(numerator) });
}

/** Joins like pools only where they meet, which leaves the order of the throws as it was. */
function append(terms: Term[], more: readonly Term[]): Term[] {
  for (const term of more) {
    const last = terms.at(-1);
    if (last && isDivisible(last) && isDivisible(term) && areAlike(last, term)) {
      terms[terms.length - 1] = { ...last, count: last.count + term.count };
    } else {
      terms.push(term);
    }
  }
  return terms;
}

/** Whether a term is a pool whose dice have no bearing on each other. */
function isDivisible(term: Term): term is Pool {
  return term.kind === "pool" && !term.rules?.keep;
}

function areAlike(a: Pool, b: Pool): boolean {
  const sameDie = a.sign === b.sign && a.sides === b.sides && a.lowest === b.lowest;
  return sameDie && formatRules(a) === formatRules(b);
}

function withConstant(terms: readonly Term[], { numerator, denominator }: Ratio): Dice {
  return assemble(terms, Number(numerator), Number(denominator));
}

function wholeNumber(value: number): number {
  if (Number.isInteger(withinLimit(value))) return value;
  throw new DiceError(`Dice are built from whole numbers and fractions, and ${value} is neither.`);
}
