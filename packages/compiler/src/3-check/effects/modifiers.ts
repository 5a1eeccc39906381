import type { Modifier } from "../../1-parse/syntax.ts";
import type { Expression } from "../code.ts";
import { checkQuantity, withoutUnit } from "../formulas/arithmetic.ts";
import { localValue } from "../formulas/build.ts";
import { reportArguments } from "../formulas/calls.ts";
import { equality } from "../formulas/compare.ts";
import { coerce, settle } from "../formulas/convert.ts";
import { checkFormula } from "../formulas/formula.ts";
import type { Guard } from "../program.ts";
import { isWidened } from "../rules/decimal-modifiers.ts";
import { bindLocals, refer, report, type Scope } from "../scope.ts";
import type { FieldSymbol } from "../symbols/kinds.ts";
import { describe, numeric } from "../types.ts";
import type { CheckedRule } from "./delivery.ts";
import { checkGuards } from "./guards.ts";
import { labelOf } from "./labels.ts";
import { amongOf, type Test } from "./lines.ts";

const verbsFor: Partial<Record<string, readonly string[]>> = {
  number: ["add", "subtract", "multiply", "raise", "lower"],
  fraction: ["add", "subtract", "multiply", "raise", "lower"],
  dice: ["add", "subtract"],
  truth: ["allow", "forbid"],
};

/** `extra` are guards that come of a hole in the target. */
export function checkModifier(
  modifier: Modifier,
  named: FieldSymbol,
  tests: readonly Test[],
  outer: Scope,
  extra: readonly Guard[] = [],
): CheckedRule | undefined {
  const { verb, target, label } = modifier;
  const field = named.top ?? named;
  if (target.name.pattern === undefined) refer(outer, target.name, named);
  if (!canModify(modifier, field, outer)) return undefined;
  const inner =
    field.parameters.length > 0 ? { ...outer, locals: bindLocals(field.parameters) } : outer;
  const { guards, receiver, scope } = checkGuards(tests, inner, field, modifier.owner);
  const locals = bindLocals(amongOf(tests) ? (receiver?.slice(0, 1) ?? []) : [], outer.locals);
  const fixed = [...extra, ...fixedArguments(modifier, field, { ...scope, locals })];
  const amount = checkAmountOf(modifier, field, scope);
  return {
    guards: [...guards, ...fixed],
    receiver,
    rule: { is: "modifier", verb, field, amount, label: label && labelOf(label, scope) },
  };
}

function canModify({ verb, target }: Modifier, field: FieldSymbol, scope: Scope): boolean {
  const { name, type } = field;
  const related = [{ span: field.span, label: "declared here" }];
  if (field.storage === "stored") {
    report(scope, "modifier-on-stored", target.span, { name, declared: field.span }, { related });
    return false;
  }
  const verbs = verbsFor[type.is] ?? [];
  if (type.is !== "unknown" && !verbs.includes(verb)) {
    report(
      scope,
      "modifier-does-not-fit",
      target.span,
      { verb, name, type: describe(type), verbs },
      { related },
    );
    return false;
  }
  return true;
}

function fixedArguments({ target }: Modifier, { parameters }: FieldSymbol, scope: Scope): Guard[] {
  const given = target.arguments ?? [];
  if (given.length > parameters.length) reportArguments(target, parameters, scope);
  return parameters.flatMap((parameter, place) => {
    const formula = given[place];
    if (formula === undefined) return [];
    const { span } = formula;
    const condition = equality(
      "is",
      localValue(parameter, span),
      checkFormula(formula, scope, parameter.type),
      span,
      scope,
    );
    return [{ condition, span: target.span, cause: "argument" }];
  });
}

function checkAmountOf(
  { verb, amount, label }: Modifier,
  field: FieldSymbol,
  scope: Scope,
): Expression | undefined {
  const { type, name } = field;
  if (amount === undefined) return undefined;
  if (label && type.is === "dice" && verb !== "multiply") {
    // Amounts under one label are compared, so they stay numbers.
    const value = checkFormula(amount, scope, type);
    if (value.type.is === "dice") return report(scope, "label-on-dice", label.span, { name });
    return coerce(value, numeric("number", type.unit), scope, `"${name}"`);
  }
  if (verb === "multiply")
    return withoutUnit(checkQuantity(amount, scope, '"multiply"'), scope, '"multiply"');
  const value = checkFormula(amount, scope, type);
  return coerce(isWidened(field) ? settle(value) : value, type, scope, `"${name}"`);
}
