/** Formulas that give yes or no, as clauses: `shield is not none` is "you have a shield". */
import { type Syntax, textOf } from "@houserule/compiler";
import { plainText, type Rich } from "../book.ts";
import { callWords } from "./calls.ts";
import type { Named, Wording } from "./formulas.ts";
import { articleFor, rich } from "./rich.ts";

type Formula = Syntax.Formula;

/** Each comparison, and its opposite. */
const COMPARISONS: Partial<Record<Syntax.BinaryOperator, readonly [string, string]>> = {
  is: ["", "not "],
  "is not": ["not ", ""],
  "<": ["less than ", "at least "],
  "<=": ["at most ", "more than "],
  ">": ["more than ", "at most "],
  ">=": ["at least ", "less than "],
};

const MODAL = /^(may|can|must) (.+)/i;
const NO_ADJECTIVE = / |[^su]s$/;
const DOER = /(caster|ist|ian)$/;

export function conditionWords(wording: Wording, formula: Formula, negated: boolean): Rich {
  const { inner, isNegated } = unwrapped(formula, negated);
  if (inner.is === "binary") return testWords(wording, inner, isNegated);
  const tried = inner.is === "name" && inner.name.key === "allowed" && inner.arguments?.[0];
  if (tried && isNamed(tried) && !wording.targetOf(inner))
    return callWords(wording, tried, isNegated ? "cannot" : "could");
  if (isNamed(inner))
    return flagWords(wording, inner, isNegated) ?? holdingWords(wording, inner, isNegated);
  return rich`${isNegated ? "not " : ""}${wording.operand(inner)}`;
}

/** Without the brackets and `not`s around it. */
export function unwrapped(
  formula: Formula,
  isNegated = false,
): { inner: Formula; isNegated: boolean } {
  if (formula.is === "brackets") return unwrapped(formula.inner, isNegated);
  const isNot = formula.is === "unary" && formula.operator === "not";
  return isNot ? unwrapped(formula.operand, !isNegated) : { inner: formula, isNegated };
}

function isNamed(formula: Formula): formula is Named {
  return formula.is === "name" || formula.is === "possessive";
}

function testWords(
  wording: Wording,
  test: Extract<Formula, { is: "binary" }>,
  negated: boolean,
): Rich {
  const { operator, left, right } = test;
  if (operator === "and" || operator === "or") {
    const side = (formula: Formula): Rich => {
      const { inner, isNegated } = unwrapped(formula);
      const joins = inner.is === "binary" && (inner.operator === "and" || inner.operator === "or");
      const words = wording.condition(formula, negated);
      return joins && (inner.operator === operator) === isNegated ? rich`(${words})` : words;
    };
    return rich`${side(left)} ${(operator === "and") === negated ? "or" : "and"} ${side(right)}`;
  }
  if (operator === "has") {
    const your = left.is === "name" && !left.prefix && isOfSheet(wording, left) ? "your " : "";
    const subject = withVerb(wording.operand(right), "is");
    return rich`${subject} ${negated ? "not " : ""}among ${your}${wording.operand(left)}`;
  }
  const isPresent = (operator !== "is") !== negated;
  if (right.is === "none" && isNamed(left) && !left.arguments) {
    return presenceWords(wording, left, isPresent ? articleFor(left.name.text) : "no");
  }
  const counted = left.is === "name" && left.name.key === "count" && left.arguments?.[0];
  if (counted && textOf(right.span) === "0" && ["is", "is not", ">"].includes(operator)) {
    return countWords(wording, counted, isPresent);
  }
  const comparison = COMPARISONS[operator]?.[Number(negated)] ?? "";
  return rich`${withVerb(wording.operand(left), "is")} ${comparison}${wording.operand(right)}`;
}

function withVerb(subject: Rich, verb: "is" | "has"): Rich {
  const agreeing = plainText(subject) === "you" ? { is: "are", has: "have" }[verb] : verb;
  return rich`${subject} ${agreeing}`;
}

function countWords(wording: Wording, list: Formula, isPresent: boolean): Rich {
  const some = isPresent ? "any" : "no";
  if (isNamed(list) && holderOf(wording, list)) return presenceWords(wording, list, some);
  const fighter =
    list.is === "name" && ["foes", "allies"].includes(list.name.key) && list.arguments?.[0];
  if (fighter) return rich`${withVerb(wording.operand(fighter), "has")} ${some} ${list.name.key}`;
  return rich`${wording.operand(list)} is ${isPresent ? "not " : ""}empty`;
}

function presenceWords(wording: Wording, formula: Named, some: string): Rich {
  const target = wording.targetOf(formula);
  const name = target && target.is !== "local" ? wording.names.link(target) : formula.name.text;
  const holder = holderOf(wording, formula);
  return rich`${holder ? withVerb(holder, "has") : "there is"} ${some} ${name}${wording.given(formula.arguments)}`;
}

function isOfSheet(wording: Wording, formula: Formula): boolean {
  const target = wording.targetOf(formula);
  return target?.is === "field" && target.owner.is === "sheet";
}

function holderOf(wording: Wording, formula: Named): Rich | undefined {
  if (formula.is === "possessive") return wording.operand(formula.owner);
  if (formula.prefix) return [formula.prefix === "my" ? "you" : "it"];
  if (isOfSheet(wording, formula)) return ["you"];
  return wording.targetOf(formula)?.is === "field" ? wording.self : undefined;
}

/** "you may not speak", "the armour is heavy"; undefined for a name that makes no such clause. */
export function flagWords(wording: Wording, formula: Named, negated: boolean): Rich | undefined {
  const target = wording.targetOf(formula);
  const holder = holderOf(wording, formula);
  const not = negated ? "not " : "";
  if (target?.is !== "field" || holder === undefined) return rich`${not}${wording.phrase(formula)}`;
  const given = wording.given(formula.arguments);
  const [, modal, deed] = MODAL.exec(target.name) ?? [];
  if (modal) return rich`${holder} ${modal} ${not}${wording.names.link(target, deed)}${given}`;
  if (NO_ADJECTIVE.test(target.name)) return undefined;
  const one = DOER.test(target.name) ? `${articleFor(target.name)} ` : "";
  return rich`${withVerb(holder, "is")} ${not}${one}${wording.names.link(target)}${given}`;
}

function holdingWords(wording: Wording, formula: Named, negated: boolean): Rich {
  const holder = formula.is === "name" && !formula.prefix ? undefined : holderOf(wording, formula);
  const name = rich`“${wording.name(formula.name)}”${wording.given(formula.arguments)}`;
  return rich`${name} ${negated ? "does not apply" : "applies"}${holder ? rich` to ${holder}` : ""}`;
}
