import { nameKey } from "../../1-parse/index.ts";
import type { Parameter } from "../../1-parse/syntax.ts";
import { isStored } from "../applying.ts";
import type { Expression, Local } from "../code.ts";
import { checkQuantity } from "../formulas/arithmetic.ts";
import { coerce, settle } from "../formulas/convert.ts";
import { checkAs, checkFormula } from "../formulas/formula.ts";
import type { Definition } from "../program.ts";
import { bindAs, bindLocals, type Locals, report, type Scope, unknown } from "../scope.ts";
import type { FieldMember, FieldSymbol, KindSymbol, Owner, Stated } from "../symbols/kinds.ts";
import { numeric, startsEmpty, unitOf } from "../types.ts";
import { inValueOf, readDefault, readValue, takesDefault } from "../values/value.ts";
import { widened } from "./decimal-modifiers.ts";
import { type Attempt, define, scopeOfLine, withEachHolder } from "./holders.ts";

export type Inference = Attempt<Expression>;

/** A line that states the parameters again may call them something else. */
export function bindParameters(
  parameters: readonly Local[],
  restated: readonly Parameter[] = [],
): Locals | undefined {
  let bound = bindLocals(parameters);
  for (const [place, { name }] of restated.entries()) {
    const local = parameters[place];
    if (local && nameKey(local.name) !== name.key) bound = bindAs(name.key, local, bound);
  }
  return bound;
}

export function scopeOfField(
  field: FieldSymbol,
  line: Stated<FieldMember>,
  holder: KindSymbol | undefined,
): Scope {
  const scope = scopeOfLine(line, isStored(field) ? "start" : "field", holder);
  if (field.parameters.length === 0) return scope;
  const restated = line.member.is === "worked" ? line.member.parameters : undefined;
  return { ...scope, locals: bindParameters(field.parameters, restated) };
}

/** A field with no stated type has that of the formula in its declaration. */
export function inferField(field: FieldSymbol): Inference | undefined {
  const [line] = field.lines;
  if (line === undefined) return undefined;
  const { member } = line;
  const check = (scope: Scope): Expression => {
    if (member.is === "pool") {
      const top = checkQuantity(member.top, scope, "a pool's top");
      return coerce(top, numeric("number", unitOf(top.type)), scope);
    }
    if (member.is !== "worked") return unknown(member.span);
    const value = settle(checkFormula(member.formula, scope));
    return widened(field, value, scope);
  };
  const attempt = (holder: KindSymbol | undefined): Inference => {
    const scope = scopeOfField(field, line, holder);
    return { scope, body: check(scope) };
  };
  const { owner, game } = field;
  if (owner.is === "sheet") return attempt(owner);
  const [first, ...others] = game.holders.storing(owner);
  const usual = attempt(first);
  if (!usual.scope.findings.failed) return usual;
  for (const holder of new Set([...others, ...game.holders.possible])) {
    const other = holder === first ? usual : attempt(holder);
    if (!other.scope.findings.failed) return other;
  }
  return usual;
}

function checkLine(field: FieldSymbol, member: FieldMember, scope: Scope): Expression {
  const { type } = field;
  switch (member.is) {
    case "worked":
      return checkAs(member.formula, type, inValueOf(type, scope), `"${field.name}"`);
    case "value":
      return readValue(member.value, type, scope);
    case "stored":
      return member.initial ? readDefault(member.initial, type, scope) : unknown(member.span);
    case "pool":
      return unknown(member.span);
  }
}

function givesValue(field: FieldSymbol, { member }: Stated<FieldMember>): boolean {
  if (member.is === "stored") return member.initial !== undefined;
  if (member.is === "pool") return field.storage === "top";
  return member.is === "worked" || !takesDefault(member.value, field.type, field.game.scope);
}

export function fieldDefinitions(field: FieldSymbol): Definition<Expression>[] {
  const lines = field.lines.filter((line) => givesValue(field, line));
  if (field.storage === "stored") reportMissingValues(field, lines);
  return lines.flatMap((line) => {
    const isInferred = line === field.lines[0] && field.statedType === undefined;
    const inference = isInferred ? field.inference : undefined;
    if (inference && (field.owner.is === "sheet" || field.type.is === "unknown"))
      return define(line, [inference]);
    const attempts = withEachHolder(
      line.owner.kind.holders,
      (holder) => scopeOfField(field, line, holder),
      (scope) => checkLine(field, line.member, scope),
    );
    return define(line, attempts);
  });
}

const mostShown = 5;

function reportMissingValues(field: FieldSymbol, lines: readonly Stated<FieldMember>[]): void {
  const { owner: kind, type, game } = field;
  if (startsEmpty(type) || type.is === "unknown") return;
  const givers = new Set<Owner>(lines.map(({ owner }) => owner));
  if (givers.has(kind)) return;
  if (game.encounters.some(({ state }) => state === kind)) {
    report(game.scope, "missing-value", field.span, {
      name: "The encounter",
      field: field.name,
      kind: "encounter",
      others: 0,
    });
    return;
  }
  const [first, ...others] = kind.entries.filter(
    (entry) =>
      !givers.has(entry) &&
      !entry.hasBrokenLines &&
      !entry.kind.lineage.some((sort) => givers.has(sort) || sort.hasBrokenLines),
  );
  if (first === undefined) return;
  const related = others.slice(0, mostShown).map(({ span }) => ({ span, label: "nor has this" }));
  const details = { name: first.name, field: field.name, kind: kind.name, others: others.length };
  report(game.scope, "missing-value", first.span, details, { related });
}

export function poolFloor(field: FieldSymbol): Expression | undefined {
  const [line] = field.lines;
  if (line?.member.is !== "pool" || line.member.floor === undefined) return undefined;
  const scope = scopeOfLine(line, "field", field.owner);
  const floor = checkAs(line.member.floor, field.type, scope, `the least of "${field.name}"`);
  field.game.accept(scope);
  return floor;
}
