import type {
  ActionMember,
  Name,
  Parameter,
  PoolField,
  StoredField,
  TypeSyntax,
  WorkedField,
} from "../../1-parse/syntax.ts";
import { isNamed } from "../../2-layer/fields.ts";
import { grown } from "../../collections.ts";
import type { Local } from "../code.ts";
import type { Type } from "../program.ts";
import { refer, report, reportMisplaced, type Scope, wordsOf } from "../scope.ts";
import { isOwned, resolveParameters, resolveType } from "../type-names.ts";
import { sameType, spellType } from "../types.ts";
import { reportUnknownMember } from "../unknown-names.ts";
import { enter } from "./enter.ts";
import {
  ActionSymbol,
  type EntrySymbol,
  type FieldMember,
  FieldSymbol,
  type KindSymbol,
  type Owner,
} from "./kinds.ts";

export function declareMembers(kind: KindSymbol): void {
  for (const member of kind.syntax.members) {
    if (member.is === "broken" && member.declares) kind.game.broken.add(member.declares.key);
    if (!isNamed(member)) continue;
    if (member.is === "action") {
      if (kind.parent?.action(member.name)) restateAction(kind, member);
      else declareAction(kind, member);
    } else if (member.is === "value" || kind.parent?.field(member.name)) restateField(kind, member);
    else declareField(kind, member);
  }
}

function declareField(owner: KindSymbol, member: StoredField | PoolField | WorkedField): void {
  const { scope } = owner.game;
  if (member.is === "pool" && owner.is === "kind") {
    reportMisplaced(member, "a kind", scope);
    owner.game.broken.add(member.name.key);
    return;
  }
  const field = new FieldSymbol(member, owner, member.is);
  field.lines = grown(field.lines, { owner, member });
  if (member.is === "pool") {
    const name = { ...member.name, text: `${member.name.text}'s top` };
    field.top = new FieldSymbol({ name, aliases: [], prose: [] }, owner, "top");
    field.top.topOf = field;
    field.top.lines = grown(field.top.lines, { owner, member });
  } else {
    field.statedType = member.type && resolveType(member.type, scope);
    if (member.is === "worked") field.parameters = resolveParameters(member.parameters, scope);
    else field.owned = isOwned(member.type);
  }
  if (enter(owner.fieldNames, field)) owner.fields = grown(owner.fields, field);
}

function declareAction(owner: KindSymbol, member: ActionMember): void {
  const { scope } = owner.game;
  const action = new ActionSymbol(member, owner);
  action.parameters = resolveParameters(member.parameters ?? [], scope);
  action.result = member.result && resolveType(member.result, scope);
  action.lines = grown(action.lines, { owner, member });
  if (enter(owner.actionNames, action)) owner.actions.push(action);
}

export function declareSources(sheet: KindSymbol): void {
  const { scope } = sheet.game;
  for (const member of sheet.syntax.members) {
    if (member.is !== "effects from" || sheet.is !== "sheet") continue;
    for (const name of member.fields) {
      const field = sheet.field(name);
      if (field === undefined) {
        sheet.hasBrokenSources = true;
        reportUnknownMember(scope, name, sheet, "field");
      } else if (sheet.sources.includes(field)) {
        report(scope, "stated-twice", name.span, { name: field.name, owner: "effects from" });
      } else {
        refer(scope, name, field);
        sheet.sources.push(field);
      }
    }
  }
}

/** Hands each of an entry's values and bodies to the field or action that it is for. */
export function enrolLines(entry: EntrySymbol): void {
  for (const member of entry.syntax.members) {
    if (member.is === "value" || member.is === "worked") restateField(entry, member);
    else if (member.is === "action") restateAction(entry, member);
    else if (member.is === "broken") entry.hasBrokenLines = true;
  }
}

function restateField(owner: Owner, member: FieldMember): void {
  const { scope } = owner.game;
  const field = owner.kind.field(member.name);
  if (field === undefined) {
    owner.hasBrokenLines = true;
    const { kind } = owner;
    const advice =
      member.is === "worked"
        ? `Declare it in "${kind.is} ${kind.name}"; then an entry may state it again.`
        : undefined;
    reportUnknownMember(scope, member.name, kind, "field", advice);
    if (member.is === "worked") owner.game.broken.add(member.name.key);
    return;
  }
  if (member.is === "pool") {
    reportMisplaced(member, "a kind", scope);
    return;
  }
  const faults = scope.findings.diagnostics.length;
  if (member.is === "worked" && field.owner.is === "sheet" && field.storage !== "worked") {
    const details = {
      name: field.name,
      formula: wordsOf(member.formula),
      isPool: field.storage === "pool",
    };
    report(scope, "formula-for-stored-field", member.span, details);
  }
  if (member.is === "worked" && member.parameters.length > 0) {
    matchParameters(member.name, member.parameters, field, scope);
  }
  if (member.is !== "value" && member.type) matchType(member.type, field.statedType, field, scope);
  if (scope.findings.diagnostics.length > faults) owner.hasBrokenLines = true;
  else if (isFirstFor(owner, member.name, field))
    field.lines = grown(field.lines, { owner, member });
}

function restateAction(owner: Owner, member: ActionMember): void {
  const { scope } = owner.game;
  const action = owner.kind.action(member.name);
  if (action === undefined) {
    owner.hasBrokenLines = true;
    reportUnknownMember(scope, member.name, owner.kind, "action");
    return;
  }
  if (member.parameters?.length) matchParameters(member.name, member.parameters, action, scope);
  if (member.result && action.result) matchType(member.result, action.result, action, scope);
  else if (member.result) reportDifferent(member.result, "no result", action, scope);
  if (isFirstFor(owner, member.name, action)) action.lines = grown(action.lines, { owner, member });
}

function isFirstFor(owner: Owner, name: Name, symbol: FieldSymbol | ActionSymbol): boolean {
  const { scope } = owner.game;
  const last = symbol.lines.at(-1);
  refer(scope, name, symbol);
  if (last?.owner !== owner) return true;
  const related = [{ span: last.member.span, label: "first given here" }];
  report(scope, "stated-twice", name.span, { name: symbol.name, owner: owner.name }, { related });
  return false;
}

function matchParameters(
  name: Name,
  stated: readonly Parameter[],
  symbol: FieldSymbol | ActionSymbol,
  scope: Scope,
): void {
  const { parameters } = symbol;
  const agrees = ({ type }: Local, place: number): boolean =>
    sameType(type, parameters[place]?.type ?? type);
  if (stated.length === parameters.length && resolveParameters(stated, scope).every(agrees)) return;
  const listed = parameters.map((each) => `${each.name}: ${spellType(each.type)}`).join(", ");
  reportDifferent(name, listed ? `the parameters (${listed})` : "no parameters", symbol, scope);
}

function matchType(
  stated: TypeSyntax,
  declared: Type | undefined,
  symbol: FieldSymbol | ActionSymbol,
  scope: Scope,
): void {
  const type = resolveType(stated, scope);
  if (declared !== undefined && !sameType(type, declared)) {
    reportDifferent(stated, `the type "${spellType(declared)}"`, symbol, scope);
  }
}

function reportDifferent(
  { span }: Name | TypeSyntax,
  declared: string,
  symbol: FieldSymbol | ActionSymbol,
  scope: Scope,
): void {
  const details = { name: symbol.name, owner: symbol.owner.name, declared };
  const related = [{ span: symbol.span, label: "declared here" }];
  report(scope, "restated-differently", span, details, { related });
}
