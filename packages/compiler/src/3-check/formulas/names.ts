/** What a name on its own means. */
import { nameKey } from "../../1-parse/index.ts";
import type { Name, Reference } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression, Local } from "../code.ts";
import { findLocal, refer, report, type Scope, unknown } from "../scope.ts";
import type { OptionSymbol } from "../symbols/globals.ts";
import type { FieldSymbol } from "../symbols/kinds.ts";
import { resolveKind } from "../type-names.ts";
import { entryValue, localValue } from "./build.ts";
import { checkBuiltinCall, checkBuiltinName, isAboutFight } from "./builtins/builtins.ts";
import { checkCall, checkUnused } from "./calls.ts";
import { boundEntry, chooseEntry, findConstant, resolveEntry } from "./entries.ts";
import { type Hint, suits } from "./hints.ts";
import { checkHole } from "./holes.ts";
import type { Mention } from "./members.ts";
import { readField, readMember } from "./members.ts";
import { reportUnresolved } from "./unresolved.ts";

export function checkPronoun(
  word: "me" | "this" | "it" | "my" | "its",
  span: Span,
  scope: Scope,
): Expression {
  const { self, holder, it, entry } = scope;
  if (it && (word === "it" || word === "its")) return localValue(it, span);
  if (word === "this" || word === "its") {
    if (entry) return entryValue(entry, span);
    if (self) return { is: self === holder ? "me" : "this", type: self.entryType, span };
  } else if (word !== "it") {
    scope.findings.usesHolder = true;
    if (holder) return { is: "me", type: holder.entryType, span };
    if (self && scope.game.layered.incomplete) return unknown(span);
    if (self) return report(scope, "no-holder", span, { word, kind: self.name });
  }
  return report(scope, "nothing-to-stand-for", span, { word });
}

/** A field that a bare name can read, and whose it is. */
export interface Reach {
  readonly is: "reach";
  readonly field: FieldSymbol;
  readonly through: "this" | "me" | "encounter";
}

export function fieldsInReach(name: Name, scope: Scope, isCalled: boolean): Reach[] {
  const { self, holder, encounter } = scope;
  const found: Reach[] = [];
  const offer = (field: FieldSymbol | undefined, through: Reach["through"]): void => {
    if (field && field.parameters.length > 0 === isCalled)
      found.push({ is: "reach", field, through });
  };
  offer(self?.field(name), "this");
  if (holder !== self) {
    scope.findings.askedOfHolder.push(name);
    offer(holder?.field(name), "me");
  }
  if (encounter && found.length === 0) offer(encounter.state.field(name), "encounter");
  return found;
}

export function reportEntryOrHolder(name: Name, scope: Scope): Expression {
  const details = {
    name: name.text,
    kind: scope.self?.name ?? "",
    sheet: scope.holder?.name ?? "",
  };
  return report(scope, "entry-or-holder", name.span, details);
}

function ownerOf({ through }: Pick<Reach, "through">, span: Span, scope: Scope): Expression {
  const { encounter } = scope;
  if (through !== "encounter") return checkPronoun(through, span, scope);
  return encounter
    ? { is: "encounter", type: encounter.state.entryType, span, encounter }
    : unknown(span);
}

/** Undefined where no field of that name is in reach. */
export function readInReach(mention: Mention, scope: Scope): Expression | undefined {
  const { name, span } = mention;
  const [reach, rival] = fieldsInReach(name, scope, Boolean(mention.arguments?.length));
  if (rival !== undefined) return reportEntryOrHolder(name, scope);
  return reach && readField(ownerOf(reach, span, scope), reach.field, mention, scope);
}

export function readOption(option: OptionSymbol, reference: Reference, scope: Scope): Expression {
  refer(scope, reference.name, option);
  return { is: "option", type: option.type, span: reference.span, option };
}

export function checkName(reference: Reference, scope: Scope, hint: Hint | undefined): Expression {
  const { name, prefix, span } = reference;
  if (prefix !== undefined) {
    const pronoun = checkPronoun(prefix, { ...span, end: span.start + prefix.length }, scope);
    return readMember(pronoun, reference, scope);
  }
  if (reference.kind !== undefined) return checkQualified(reference, reference.kind, scope, hint);
  if (name.pattern !== undefined) return checkHole(reference, name.pattern, undefined, scope);
  const found = reference.arguments?.length
    ? checkCalled(reference, scope, hint)
    : checkBare(reference, scope, hint);
  if (found !== undefined) return found;
  checkUnused(reference.arguments, scope);
  return reportUnresolved(reference, scope, hint);
}

/** `[Spell: Charm]`; or `[Power Word: Kill]`, where the colon is part of the name. */
function checkQualified(
  { name, span }: Reference,
  qualifier: Name,
  scope: Scope,
  hint: Hint | undefined,
): Expression {
  const text = `${qualifier.text}: ${name.text}`;
  const whole = { text, key: nameKey(text), span };
  if (scope.game.entryNames.get(whole))
    return checkName({ is: "name", name: whole, span }, scope, hint);
  const kind = resolveKind(qualifier, scope);
  return kind ? { ...resolveEntry(name, kind, scope), span } : unknown(span);
}

function checkCalled(
  reference: Reference,
  scope: Scope,
  hint: Hint | undefined,
): Expression | undefined {
  const read = readInReach(reference, scope);
  if (read) return read;
  const callable = scope.game.callableNames.get(reference.name);
  return callable
    ? checkCall(callable, reference, scope)
    : checkBuiltinCall(reference, scope, hint);
}

type Variable = Local | Reach | OptionSymbol;

function variablesNamed(name: Name, scope: Scope): readonly Variable[] {
  const local = findLocal(scope, name.key);
  if (local !== undefined) return [local];
  const fields = fieldsInReach(name, scope, false);
  return fields.length > 0 ? fields : scope.game.optionNames.all(name);
}

function checkBare(
  reference: Reference,
  scope: Scope,
  hint: Hint | undefined,
): Expression | undefined {
  const { name, span } = reference;
  const { game, binding } = scope;
  const variables = variablesNamed(name, scope);
  const variable = variables[0];
  if (variable?.is !== "local") {
    if (binding?.name.key === name.key) return boundEntry(binding, span, scope);
    if (scope.encounter && isAboutFight(name)) return checkBuiltinName(reference, scope);
  }
  const fitting = hint && findConstant(name, hint, scope);
  if (hint && fitting && !variables.some((each) => isSuitable(each, hint))) return fitting();
  if (variables.length > 1) return reportEntryOrHolder(name, scope);
  if (variable !== undefined) return readVariable(variable, reference, scope);
  const callable = game.callableNames.get(name);
  if (callable?.is === "function" && callable.parameters.length === 0)
    return checkCall(callable, reference, scope);
  if (reference.arguments !== undefined)
    return checkBuiltinCall(reference, scope, hint) ?? checkBuiltinName(reference, scope);
  return chooseEntry(name, scope, hint) ?? checkBuiltinName(reference, scope);
}

function isSuitable(variable: Variable, hint: Hint): boolean {
  const type = variable.is === "reach" ? variable.field.guess : variable.type;
  return type !== undefined && suits(hint, type);
}

function readVariable(variable: Variable, reference: Reference, scope: Scope): Expression {
  const { name, span } = reference;
  if (variable.is === "option") return readOption(variable, reference, scope);
  if (variable.is === "reach")
    return readField(ownerOf(variable, span, scope), variable.field, reference, scope);
  refer(scope, name, variable);
  return localValue(variable, span);
}
