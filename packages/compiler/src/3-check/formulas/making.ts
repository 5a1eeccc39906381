/** `new`, with the name and the time to last that may follow it. */
import { nameKey } from "../../1-parse/index.ts";
import type { Formula, Name, Possessive } from "../../1-parse/syntax.ts";
import { spanning, textOf } from "../../source.ts";
import type { Expression } from "../code.ts";
import { findLocal, kindOf, report, type Scope, trial, unknown } from "../scope.ts";
import { resolveKind } from "../type-names.ts";
import { required } from "../types.ts";
import { certain, reportMismatch } from "./convert.ts";
import { checkAs, checkFormula, checkText, type FormulaOf, may } from "./formula.ts";
import { expectedType, type Hint } from "./hints.ts";
import { fieldsInReach } from "./names.ts";

/** `new Fighter` starts from the defaults; `new Goblin` and `new template` copy a sheet. */
export function checkNew(
  formula: FormulaOf<"new" | "all">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const { name, span } = formula;
  if (!may("make", formula, scope)) return unknown(span);
  if (meansBlankSheet(name, scope)) {
    const kind = resolveKind(name, scope, "sheet");
    if (kind === undefined) return unknown(span);
    const needed = kind.fields.filter((field) => field.mustBeGiven).map((field) => field.name);
    if (needed.length > 0)
      report(scope, "new-needs-values", span, { sheet: kind.name, fields: needed });
    return { is: "new", type: kind.entryType, span, of: kind };
  }
  const anySheet: Hint = { is: "any sheet" };
  const of = certain(checkFormula(asFormula(name), scope, expectedType(hint) ?? anySheet), scope);
  if (kindOf(of.type)?.is !== "sheet") return reportMismatch(of, "a sheet", scope, '"new"');
  return { is: "new", type: of.type, span, of };
}

/** With a `squad` at hand, `new squad` copies it; only the sheet's own spelling, `Squad`, does not. */
function meansBlankSheet(name: Name, scope: Scope): boolean {
  const sheet = scope.game.typeNames.get(name);
  if (sheet?.is !== "sheet") return false;
  const fields = scope.mode === "action" ? fieldsInReach(name, scope, false) : [];
  const variable = findLocal(scope, name.key) ?? fields[0]?.field;
  if (variable === undefined || required(variable.type).is !== "sheet") return true;
  return name.text === sheet.name && name.text !== variable.name;
}

/** A word that was read as a plain name, where it may be a pronoun. */
export function asFormula(name: Name): Formula {
  const { key, span } = name;
  return key === "me" || key === "it" || key === "this"
    ? { is: key, span }
    : { is: "name", name, span };
}

/** `a's b`, for `new a's b`. */
function withoutNew(formula: Formula): Formula | undefined {
  if (formula.is === "new") return asFormula(formula.name);
  if (formula.is !== "possessive") return undefined;
  const owner = withoutNew(formula.owner);
  return owner && { ...formula, owner, span: { ...formula.span, start: owner.span.start } };
}

/** `new spell's creature` copies the creature, although it parses as a field of `new spell`. */
export function checkNewOfField(formula: Possessive, scope: Scope): Expression | undefined {
  const original = withoutNew(formula);
  if (original === undefined) return undefined;
  const attempt = trial(scope);
  const of = checkFormula(original, attempt);
  if (kindOf(required(of.type))?.is !== "sheet") return undefined;
  scope.findings.absorb(attempt.findings);
  const { span } = formula;
  if (!may("make", formula, scope)) return unknown(span);
  return { is: "new", type: required(of.type), span, of: certain(of, scope) };
}

export function checkMade(
  formula: FormulaOf<"made">,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const { span, called, duration } = formula;
  const whole = asOneName(formula, scope);
  if (whole) return checkFormula(whole, scope, hint);
  const made = checkFormula(formula.sheet, scope, hint);
  const name = called && checkText(called, scope);
  const rounds = duration && checkAs(duration, scope.game.duration, scope, '"for"');
  if (made.is === "new") return { ...made, span, name, rounds };
  return reportMismatch(made, "a new sheet", scope, called ? '"named"' : '"for"');
}

/** `new Food for thought`, where the "for" is part of a declared name. */
function asOneName({ sheet, called, span }: FormulaOf<"made">, scope: Scope): Formula | undefined {
  if (called || (sheet.is !== "new" && sheet.is !== "possessive")) return undefined;
  const place = spanning(sheet.name.span, span);
  const text = textOf(place).replace(/\s+/g, " ");
  const name = { text, key: nameKey(text), span: place };
  const { typeNames, entryNames, kinds } = scope.game;
  const isDeclared =
    findLocal(scope, name.key) ??
    typeNames.get(name) ??
    entryNames.get(name) ??
    kinds.find((kind) => kind.field(name));
  return isDeclared && { ...sheet, name, span };
}
