/** `roll on` and `draw from`. */
import { drawAsName } from "../../1-parse/index.ts";
import type { Formula } from "../../1-parse/syntax.ts";
import type { Expression } from "../code.ts";
import { findLocal, type Scope, trial, unknown } from "../scope.ts";
import { itemOf, listOf, required } from "../types.ts";
import { unnarrowed } from "./build.ts";
import { checkFormula, type FormulaOf, may } from "./formula.ts";
import { expectedType, type Hint } from "./hints.ts";
import { checkList } from "./lists.ts";
import { checkLookup, lookupRolledOn, reportUnknownLookup } from "./lookups.ts";
import { asStored } from "./stored.ts";

type Pick = FormulaOf<"pick">;

export function checkPick(formula: Pick, scope: Scope, hint: Hint | undefined): Expression {
  const meant = asMeant(formula, scope);
  if (meant !== formula) return checkFormula(meant, scope, hint);
  const { verb, from, span } = formula;
  const lookup = lookupRolledOn(formula, scope);
  if (lookup) return checkLookup(lookup, formula, undefined, scope);
  const isBareName = from.is === "name" && !from.prefix && !from.arguments && !from.name.pattern;
  if (verb === "roll on" && isBareName && tryOut(from, scope).type.is === "unknown")
    return reportUnknownLookup(from.name, scope);
  const isAllowed = may("roll", formula, scope);
  const { list, item: type } = checkList(from, scope, `"${verb}"`, listHint(hint));
  if (!isAllowed || type.is === "unknown") return unknown(span);
  if (verb === "roll on") return { is: "roll on", type, span, from: list };
  const pile = unnarrowed(list);
  const place = pile.is === "local" ? pile : asStored(pile, scope);
  return place ? { is: "draw", type, span, from: place } : unknown(span);
}

function listHint(hint: Hint | undefined): Hint | undefined {
  const item = expectedType(hint);
  return item && listOf(item);
}

function tryOut(formula: Formula, scope: Scope): Expression {
  return checkFormula(formula, { ...trial(scope), suggests: false });
}

/** It is read as far as the end of the `'s`, but picks from the first thing there that it can. */
function asMeant(formula: Pick, scope: Scope): Formula {
  if (isDeclared(formula, scope)) return drawAsName(formula);
  const { from, span } = formula;
  if (from.is !== "possessive") return formula;
  const nearer = { ...formula, from: from.owner, span: { ...span, end: from.owner.span.end } };
  const owner = asMeant(nearer, scope);
  const picks =
    owner !== nearer ||
    lookupRolledOn(nearer, scope) ||
    itemOf(required(tryOut(from.owner, scope).type));
  return picks ? { ...from, span, owner } : formula;
}

function isDeclared({ words }: Pick, scope: Scope): boolean {
  if (words === undefined) return false;
  const { optionNames, callableNames, entryNames, kinds, encounters } = scope.game;
  const owners = [...kinds, ...encounters.map(({ state }) => state)];
  return (
    findLocal(scope, words.key) !== undefined ||
    [optionNames, callableNames, entryNames, scope.game.words].some((names) => names.get(words)) ||
    owners.some((owner) => owner.field(words) ?? owner.action(words))
  );
}

/** `roll on foes(me) where …` filters the list, though it parses as filtering the result. */
export function withFilterInside(formula: FormulaOf<"where">, scope: Scope): Formula | undefined {
  const { list, span } = formula;
  if (list.is !== "pick" || lookupRolledOn(list, scope) || asMeant(list, scope) !== list)
    return undefined;
  const from = { ...formula, list: list.from, span: { ...span, start: list.from.span.start } };
  return { ...list, span, from };
}
