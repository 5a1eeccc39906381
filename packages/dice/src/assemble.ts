import type { Dice, Pool, Term } from "./dice.ts";
import { DICE_LIMIT, NESTING_LIMIT, tooDeep, tooManyDice, withinLimit } from "./errors.ts";
import { throwsPerDie } from "./pool.ts";

/** The one place where a `Dice` is made, so that all have one shape and keep to the limits. */
export function assemble(terms: readonly Term[], constant: number, denominator: number): Dice {
  let whole = denominator === 1;
  let throws = 0;
  let reach = Math.abs(withinLimit(constant)) / withinLimit(denominator);
  let nesting = 0;
  for (const term of terms) {
    reach += reachOf(term);
    if (term.kind === "pool") {
      throws += term.count * throwsPerDie(term);
      continue;
    }
    if (term.kind === "quotient") whole = false;
    for (const part of partsOf(term)) {
      if (term.kind === "product") whole &&= part.whole;
      throws += part.throws;
      nesting = Math.max(nesting, part.nesting + 1);
    }
  }
  if (throws > DICE_LIMIT) throw tooManyDice();
  if (nesting > NESTING_LIMIT) throw tooDeep();
  withinLimit(reach);
  const [first] = terms;
  const simple = terms.length === 1 && whole && first?.kind === "pool" && first.sign > 0;
  const plain = simple && first.rules === undefined ? first : undefined;
  return { terms, constant: constant + 0, denominator, whole, throws, reach, nesting, plain };
}

export function single(term: Term): Dice {
  return assemble([term], 0, 1);
}

/** The term that is all there is to these dice, if there is one. */
export function soleTerm({ terms, constant }: Dice): Term | undefined {
  const term = terms[0];
  return terms.length === 1 && constant === 0 && term?.sign === 1 ? term : undefined;
}

export function poolsOf(dice: Dice): Pool[] {
  return dice.terms.flatMap((term) =>
    term.kind === "pool" ? term : partsOf(term).flatMap(poolsOf),
  );
}

function partsOf(term: Exclude<Term, Pool>): readonly Dice[] {
  switch (term.kind) {
    case "group":
      return term.members;
    case "digits":
    case "rounded":
      return [term.dice];
    case "product":
    case "quotient":
      return [term.left, term.right];
  }
}

function reachOf(term: Term): number {
  switch (term.kind) {
    case "pool":
      return term.count * Math.max(term.sides, term.rules?.min ?? 0, -(term.rules?.max ?? 0));
    case "product":
      return term.left.reach * term.right.reach;
    case "quotient":
      return term.left.reach;
    case "digits":
    case "rounded":
      return Math.ceil(term.dice.reach);
    case "group":
      return term.members.reduce((sum, member) => sum + member.reach, 0);
  }
}
