import type { Formula, Reference } from "../../1-parse/syntax.ts";
import { NONE } from "../../collections.ts";
import type { Expression, Invocation, Local } from "../code.ts";
import { refer, report, type Scope, unknown } from "../scope.ts";
import type { FunctionSymbol, LookupSymbol } from "../symbols/globals.ts";
import { unknownType } from "../types.ts";
import { isExcused, memberNames, reportUnknown, reportUnknownMember } from "../unknown-names.ts";
import { certain } from "./convert.ts";
import { checkAs, checkFormula } from "./formula.ts";
import { checkLookup } from "./lookups.ts";
import { kindWithMembers, type Mention } from "./members.ts";
import { checkPronoun, reportEntryOrHolder } from "./names.ts";
import { formulaGap } from "./unresolved.ts";

/** Finds the faults in the arguments of something that is itself at fault. */
export function checkUnused(given: readonly Formula[] | undefined, scope: Scope): void {
  for (const formula of given ?? []) checkFormula(formula, scope, unknownType);
}

export function reportArguments(
  mention: Mention,
  parameters: readonly Pick<Local, "name">[],
  scope: Scope,
): Expression {
  const details = {
    name: mention.name.text,
    parameters: parameters.map(({ name }) => name),
    given: mention.arguments?.length ?? 0,
  };
  return report(scope, "wrong-arguments", mention.span, details);
}

export function checkArguments(
  mention: Mention,
  parameters: readonly Local[],
  scope: Scope,
): readonly Expression[] {
  if (mention.arguments === undefined && parameters.length === 0) return NONE;
  const given = mention.arguments ?? [];
  if (given.length !== parameters.length) {
    checkUnused(given, scope);
    const reported = reportArguments(mention, parameters, scope);
    return parameters.map(() => reported);
  }
  return given.map((formula, place) => {
    const parameter = parameters[place];
    return checkAs(formula, parameter?.type ?? unknownType, scope, `"${parameter?.name}"`);
  });
}

export function checkCall(
  callable: FunctionSymbol | LookupSymbol,
  reference: Reference,
  scope: Scope,
): Expression {
  if (callable.is === "lookup") return checkLookup(callable, reference, undefined, scope);
  const { recursion } = scope;
  refer(scope, reference.name, callable);
  const given = checkArguments(reference, callable.parameters, scope);
  const isRecursive = recursion?.function === callable;
  if (isRecursive) recursion.met = true;
  const type = isRecursive ? recursion.type : callable.type;
  return { is: "call", type, span: reference.span, function: callable, arguments: given };
}

function findActor(mention: Mention, scope: Scope): Expression {
  const { name, span } = mention;
  if (mention.is === "possessive")
    return checkFormula(mention.owner, scope, { is: "owner", of: name });
  if (mention.prefix !== undefined) return checkPronoun(mention.prefix, span, scope);
  const { self, holder, game } = scope;
  game.listener?.hear(formulaGap(name, scope, { is: "owner", of: name }));
  scope.findings.askedOfHolder.push(name);
  const [own, held] = [self?.action(name), holder?.action(name)];
  if (own && held && self !== holder) return reportEntryOrHolder(name, scope);
  if (own || (self && (self === holder || !holder))) return checkPronoun("this", span, scope);
  if (holder) return checkPronoun("me", span, scope);
  if (isExcused(scope, name)) return unknown(span);
  if (game.kinds.some((kind) => kind.action(name)))
    return report(scope, "action-without-actor", name.span, { name: name.text });
  return reportUnknown(scope, name, { what: "action" }, () =>
    game.kinds.flatMap((kind) => memberNames(kind, "action")),
  );
}

/** `x's action(args)`, as it follows `do` or stands in `allowed(…)`. */
export function checkInvocation(mention: Mention, scope: Scope): Invocation | undefined {
  const { name } = mention;
  const actor = findActor(mention, scope);
  const kind = kindWithMembers(actor, name, scope);
  const action = kind?.action(name);
  if (action === undefined) {
    if (kind !== undefined) reportUnknownMember(scope, name, kind, "action");
    checkUnused(mention.arguments, scope);
    return undefined;
  }
  refer(scope, name, action);
  return {
    actor: certain(actor, scope),
    action,
    arguments: checkArguments(mention, action.parameters, scope),
  };
}
