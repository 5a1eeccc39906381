import type { Formula } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression, Lambda } from "../code.ts";
import type { Type } from "../program.ts";
import { newLocal, report, type Scope, unknown, wordsOf } from "../scope.ts";
import {
  describe,
  fits,
  heldKind,
  isCounted,
  itemOf,
  join,
  listOf,
  required,
  truthType,
  unknownType,
} from "../types.ts";
import { checkQuantity } from "./arithmetic.ts";
import {
  builtin,
  compare,
  emptyList,
  localValue,
  logic,
  none,
  present,
  reusing,
  unlessNone,
  whole,
} from "./build.ts";
import { certain, coerce, ranked, reportMismatch, unify } from "./convert.ts";
import { checkCondition, checkFormula, type FormulaOf } from "./formula.ts";
import { type Hint, itemHint, suits } from "./hints.ts";
import { assuming, assumingItemOf, narrowed } from "./narrowing.ts";
import { withFilterInside } from "./picks.ts";

export interface List {
  readonly list: Expression;
  readonly item: Type;
}

export function checkList(formula: Formula, scope: Scope, role: string, hint?: Hint): List {
  const list = checkFormula(formula, scope, hint);
  const item = itemOf(required(list.type));
  if (item !== undefined) return { list: certain(list, scope), item };
  return { list: reportMismatch(list, "a list", scope, role), item: unknownType };
}

/** Checks a formula in which `it` is each item of the list. */
export function forEachItem(
  { list, item: type }: List,
  span: Span,
  scope: Scope,
  check: (inner: Scope, it: Expression) => Expression,
): Lambda {
  const item = newLocal({ text: "it", span }, type);
  const inner = assumingItemOf({ ...scope, it: item }, list, item);
  return { item, body: check(inner, narrowed(localValue(item, span), inner)) };
}

export function checkWhere(
  formula: FormulaOf<"where">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const pick = withFilterInside(formula, scope);
  if (pick) return checkFormula(pick, scope, hint);
  const { condition, span } = formula;
  const source = checkList(formula.list, scope, '"where"', hint);
  const each = forEachItem(source, condition.span, scope, (inner) =>
    checkCondition(condition, inner),
  );
  const kept = narrowed(localValue(each.item, span), assuming(scope, each.body)).type;
  const type = kept === source.item ? source.list.type : listOf(kept);
  return { is: "where", type, span, list: source.list, each };
}

export function checkSorted(
  formula: FormulaOf<"sorted">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const source = checkList(formula.list, scope, '"sorted by"', hint);
  const keys = formula.keys.map(({ order, key }) => ({
    order,
    ...forEachItem(source, key.span, scope, (inner) => checkQuantity(key, inner, '"sorted by"')),
  }));
  return { is: "sorted", type: source.list.type, span: formula.span, list: source.list, keys };
}

/** Something to look for in a list. An Item may be sought among Weapons. */
export function checkSought(formula: Formula, { list, item }: List, scope: Scope): Expression {
  const sought = checkFormula(formula, scope, item);
  const type = required(sought.type);
  if (item.is === "unknown" || item.is === "nothing" || type.is === "unknown" || suits(item, type))
    return sought;
  return coerce(sought, item, scope, `"${wordsOf(list)}"`);
}

export function checkHas(formula: FormulaOf<"binary">, scope: Scope): Expression {
  const { span } = formula;
  const source = checkList(formula.left, scope, '"has"');
  const item = checkSought(formula.right, source, scope);
  if (item.type.is !== "optional") return builtin("has", truthType, span, source.list, item);
  return reusing(item, (same) => {
    const has = builtin("has", truthType, span, source.list, present(same));
    return logic("and", compare("is not", same, none(span), span), has, span);
  });
}

/** A list of the items that are there: an optional that is none adds nothing. */
function listFrom(items: readonly Expression[], item: Type, span: Span): Expression {
  const type = listOf(required(item));
  const list = (some: readonly Expression[]): Expression => ({
    is: "list",
    type,
    span,
    items: some,
  });
  // By halves, so that a long list is not as deep as it is long.
  const joined = (some: readonly Expression[]): Expression => {
    const maybe = some.find((each) => each.type.is === "optional");
    if (maybe === undefined) return list(some);
    if (some.length === 1) return unlessNone(maybe, type, list([]), (value) => list([value]));
    const half = Math.ceil(some.length / 2);
    return builtin("concat", type, span, joined(some.slice(0, half)), joined(some.slice(half)));
  };
  return joined(items.filter((each) => each.type.is !== "nothing"));
}

export function checkListOf(
  formulas: readonly Formula[],
  span: Span,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  if (formulas.length === 0) return emptyList(span);
  let expected = itemHint(hint);
  const items = formulas.map((formula) => {
    const item = checkFormula(formula, scope, expected);
    if (expected === undefined || expected.is === "nothing") expected = item.type;
    return item;
  });
  const { type, values } = unify(items, scope);
  return type.is === "unknown" ? unknown(span) : listFrom(values, type, span);
}

/** An entry that is read from counts knows how many there are, but on its own stands for one. */
export function justOne(item: Expression): Expression {
  return item.type.is === "entry" ? ranked(item, whole(1, item.span)) : item;
}

export function combineLists(
  operator: "+" | "-",
  a: Expression,
  b: Expression,
  span: Span,
  scope: Scope,
): Expression {
  const counts = isCounted(a.type);
  const asList = (value: Expression) =>
    itemOf(value.type)
      ? value
      : listFrom([counts ? justOne(value) : value], value.type, value.span);
  const [left, right] = [asList(a), asList(b)];
  const joined = join(left.type, right.type);
  if (joined === undefined) {
    const [first, second] = [heldKind(a.type), heldKind(b.type)];
    if (first && second && operator === "+")
      return report(scope, "list-of-mixed-kinds", span, { kinds: [first.name, second.name] });
    return reportMismatch(b, describe(a.type), scope, `"${operator}"`);
  }
  const type = listOf(itemOf(joined) ?? unknownType);
  const both = [left, right].map((list) => coerce(list, type, scope));
  if (counts && operator === "-") return builtin("without", a.type, span, left, right);
  if (operator === "+")
    return builtin("concat", counts && fits(type, a.type) ? a.type : type, span, ...both);
  const keepsType = left.type.is === "ranks" || left === both[0];
  return builtin("without", keepsType ? left.type : type, span, ...both);
}
