import type { Formula } from "../../1-parse/syntax.ts";
import type { Expression } from "../code.ts";
import { checkQuantity } from "../formulas/arithmetic.ts";
import { rounded, whole } from "../formulas/build.ts";
import { settle } from "../formulas/convert.ts";
import { checkAs, checkFormula, withoutBrackets } from "../formulas/formula.ts";
import type { Type } from "../program.ts";
import { bindLocals, openScope, type Recursion, report, type Scope } from "../scope.ts";
import type { FunctionSymbol, OptionSymbol, UnitSymbol } from "../symbols/globals.ts";
import { numberType, numeric, unitOf, unknownType } from "../types.ts";
import { readDefault } from "../values/value.ts";

/** The size of a unit, whose type names the base unit. */
export function unitSize(unit: UnitSymbol): Expression {
  const { game, name, syntax } = unit;
  if (syntax.size === undefined) return whole(1, unit.span, unit);
  const scope = openScope(game, "constant");
  let size = checkQuantity(syntax.size, scope, "a unit's size");
  const smaller = unitOf(size.type);
  const isUnfit = size.is === "number" && (size.denominator !== 1 || size.numerator < 1);
  if (size.type.is !== "unknown" && (smaller === undefined || isUnfit)) {
    size = report(scope, "unit-size", syntax.size.span, { name, smaller: smaller?.base.name });
  } else if (smaller !== undefined) {
    size = { ...rounded(size), type: numeric("number", smaller.base) };
  }
  game.accept(scope);
  return size;
}

export function optionValue({ game, syntax, type }: OptionSymbol): Expression {
  const scope = openScope(game, "constant");
  const value = readDefault(syntax.value, type, scope);
  game.accept(scope);
  return value;
}

function branchesOf(written: Formula): Formula[] {
  const formula = withoutBrackets(written);
  return formula.is === "if"
    ? [...branchesOf(formula.whenTrue), ...branchesOf(formula.whenFalse)]
    : [formula];
}

export function functionFormula(declared: FunctionSymbol): Expression {
  const { game, name, statedType, syntax } = declared;
  const open = (type: Type): Scope & { recursion: Recursion } => ({
    ...openScope(game, "field", { locals: bindLocals(declared.parameters) }),
    recursion: { function: declared, type, met: false },
  });
  let type = statedType;
  if (type === undefined) {
    const scope = open(unknownType);
    const formula = settle(checkFormula(syntax.formula, scope));
    if (!scope.recursion.met) {
      game.accept(scope);
      return formula;
    }
    // It calls itself, so its type is that of a branch which does not.
    const types = branchesOf(syntax.formula).map(
      (branch) => settle(checkFormula(branch, open(unknownType))).type,
    );
    const known = types.filter(({ is }) => is !== "unknown");
    type = known.find((each) => each.is === "dice" || unitOf(each)) ?? known[0] ?? numberType;
  }
  const scope = open(type);
  const formula = checkAs(syntax.formula, type, scope, `"${name}"`);
  game.accept(scope);
  return formula;
}
