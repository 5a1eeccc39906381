/** Sheets that own their like, as bags do, whose fields may then read the same field further in. */
import { oncePer } from "@houserule/text";
import type { Formula } from "../../1-parse/syntax.ts";
import { remembered } from "../../collections.ts";
import type { Expression, Local } from "../code.ts";
import { Demand } from "../demand.ts";
import { settle } from "../formulas/convert.ts";
import { checkFormula, withoutBrackets } from "../formulas/formula.ts";
import type { Kind, Type } from "../program.ts";
import type { FieldSymbol } from "../symbols/kinds.ts";
import { heldKind, numberType, truthType, unitOf } from "../types.ts";
import { scopeOfField } from "./fields.ts";

export const ownsItsLike = oncePer((sheet: Kind): boolean => {
  const ownedBy = ({ fields }: Kind): Kind[] =>
    fields.flatMap((field) => (field.owned && heldKind(field.type)) || []);
  const within = new Set(ownedBy(sheet));
  for (const each of within) for (const inner of ownedBy(each)) within.add(inner);
  return within.has(sheet);
});

/** Whether it gives only `own` sheets of `me`, or of those in `items`. No sheet is inside itself. */
export function liesWithin(value: Expression, items: ReadonlySet<Local>): boolean {
  if (value.is === "local") return items.has(value.local);
  if (value.is === "where" || value.is === "sorted") return liesWithin(value.list, items);
  if (value.is === "field")
    return value.field.owned && (value.owner.is === "me" || liesWithin(value.owner, items));
  const picks = value.is === "builtin" && ["first", "last", "item", "present"].includes(value.name);
  return picks && value.arguments[0] !== undefined && liesWithin(value.arguments[0], items);
}

/** The parts of a formula that each have the type of the whole. */
function termsOf(written: Formula): Formula[] {
  const formula = withoutBrackets(written);
  if (formula.is === "if") return [formula.whenTrue, formula.whenFalse].flatMap(termsOf);
  if (formula.is === "binary" && (formula.operator === "+" || formula.operator === "-"))
    return [formula.left, formula.right].flatMap(termsOf);
  const isExtreme = formula.is === "name" && ["min", "max"].includes(formula.name.key);
  return isExtreme ? (formula.arguments ?? []).flatMap(termsOf) : [formula];
}

const TESTS = ["or", "and", "is", "is not", "<", "<=", ">", ">=", "has", "not"];
const guesses = oncePer((_: FieldSymbol) => new Map<Formula, Demand<Type | undefined>>());

/** The type of a field that is still being inferred, from the terms that do not wait for it. */
export function assumedType(field: FieldSymbol): Type {
  const [line] = field.lines;
  if (line?.member.is !== "worked") return numberType;
  const types = termsOf(line.member.formula).flatMap((term) => {
    if ("operator" in term && TESTS.includes(term.operator)) return truthType;
    const work = (): Type =>
      settle(checkFormula(term, scopeOfField(field, line, field.owner))).type;
    const guess = () =>
      new Demand<Type | undefined>(field.game.agenda, field, undefined, work, true);
    const type = remembered(guesses(field), term, guess).get();
    return type && type.is !== "unknown" ? type : [];
  });
  return types.find((type) => type.is === "dice" || unitOf(type)) ?? types[0] ?? numberType;
}
