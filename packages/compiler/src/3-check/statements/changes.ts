/** `set`, `increase` and `decrease`. */

import type { Formula } from "../../1-parse/syntax.ts";
import type { Expression, Place } from "../code.ts";
import { combine } from "../formulas/arithmetic.ts";
import { localValue, unnarrowed } from "../formulas/build.ts";
import { certain, coerce, settle } from "../formulas/convert.ts";
import { checkFormula } from "../formulas/formula.ts";
import { afterSetting } from "../formulas/narrowing.ts";
import { checkRow, keepRow, rowNamed } from "../formulas/rows.ts";
import { asStored } from "../formulas/stored.ts";
import type { Type } from "../program.ts";
import { newLocal, report, type Scope, wordsOf } from "../scope.ts";
import { itemOf, join, numeric, unitOf, unknownType } from "../types.ts";
import { acts } from "../walk.ts";
import { type Flow, type StatementOf, step } from "./block.ts";

function asPlace(target: Expression, scope: Scope): Place | undefined {
  if (target.is === "local") return target;
  if (target.is === "select")
    return target.cases.every(({ value }) => asStored(value, scope)) ? target : undefined;
  if (
    target.is === "if" &&
    target.whenFalse.is === "builtin" &&
    target.whenFalse.name === "rank in"
  ) {
    const sought = target.whenFalse.arguments[1];
    if (sought) certain(unnarrowed(sought), scope);
    return asPlace(target.whenFalse, scope);
  }
  if (target.is !== "builtin" || target.name !== "rank in") return asStored(target, scope);
  const [list, given] = target.arguments;
  const ranks = list && asStored(list, scope);
  if (!ranks || !given) return undefined;
  if (ranks.type.is !== "ranks") {
    report(scope, "list-has-no-ranks", ranks.span, { name: ranks.field.name });
    return undefined;
  }
  const entry = coerce(given, itemOf(ranks.type) ?? unknownType, scope, `"${ranks.field.name}"`);
  return { is: "rank of", type: target.type, span: target.span, ranks, entry };
}

/** After `let best = none`, `let all = list()` or `let total = 0`, the first change shows the type. */
function revealType(target: Expression, value: Expression, scope: Scope): void {
  const open = scope.body?.openLets;
  if (target.is !== "local" || !open?.has(target.local.span) || open.get(target.local.span)) return;
  const unit = unitOf(value.type);
  const shown: Type | undefined =
    target.type.is === "number"
      ? unit && numeric("number", unit)
      : join(target.type, settle(value).type);
  if (shown && shown.is !== "unknown" && (itemOf(shown) ?? shown).is !== "nothing")
    open.set(target.local.span, shown);
}

function checkNewValue(
  is: string,
  current: Expression,
  formula: Formula,
  scope: Scope,
): Expression {
  const value = checkFormula(
    formula,
    scope,
    is === "set" ? unnarrowed(current).type : current.type,
  );
  const isCount = current.type.is === "number" || current.type.is === "fraction";
  if (is === "set" || isCount) return value;
  return combine(is === "increase" ? "+" : "-", current, value, value.span, scope);
}

type Change = StatementOf<"set" | "increase" | "decrease">;

export function checkChange(statement: Change, scope: Scope): Flow {
  const target = checkFormula(statement.target, scope);
  if (statement.is === "set" || target.is !== "field" || !acts(target.owner))
    return changeOf(target, statement, scope);
  // The field may be read and then written, but a sheet that dice pick is picked once.
  const { span, type } = target.owner;
  const local = newLocal({ text: "sheet", span }, type);
  const flow = changeOf({ ...target, owner: localValue(local, span) }, statement, scope);
  const naming = { is: "let", span, local, value: target.owner } as const;
  return { ...flow, instructions: [naming, ...flow.instructions] };
}

function changeOf(current: Expression, statement: Change, scope: Scope): Flow {
  const { span } = statement;
  const kept = rowNamed(statement.target, scope);
  if (kept) {
    const row = statement.is === "set" ? checkRow(statement.value, scope) : undefined;
    if (row?.lookup !== kept.lookup) {
      report(scope, "not-another-row", statement.value.span, {
        name: kept.local.name,
        lookup: kept.lookup.name,
      });
      return step(undefined, scope);
    }
    const columns = kept.columns.map((column) => localValue(column, span));
    const next = columns.reduce((known, column) => afterSetting(known, column, column), scope);
    return { instructions: keepRow("set", kept.local, row, span, scope), next };
  }
  const target = unnarrowed(current);
  const place = asPlace(target, scope);
  const given = checkNewValue(statement.is, current, statement.value, scope);
  if (place === undefined) return step(undefined, scope);
  revealType(target, given, scope);
  const isCount = current.type.is === "number" || current.type.is === "fraction";
  const is = isCount ? statement.is : "set";
  const role = `"${wordsOf(target)}"`;
  if (is !== "set" && place.type.is === "optional") {
    const amount = coerce(given, current.type, scope, role);
    const value = combine(is === "increase" ? "+" : "-", current, amount, span, scope);
    return step({ is: "set", span, place, value }, scope);
  }
  const value = coerce(given, place.type, scope, role);
  return step({ is, span, place, value }, afterSetting(scope, target, given));
}
