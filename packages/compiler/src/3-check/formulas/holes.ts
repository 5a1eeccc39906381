/** Names with a hole, such as `base {attribute}`, which pick a field in play. */

import type { Name, NamePattern } from "../../1-parse/syntax.ts";
import { fillHole } from "../../2-layer/families.ts";
import type { Expression } from "../code.ts";
import type { Entry } from "../program.ts";
import { kindOf, report, type Scope, unknown } from "../scope.ts";
import type { KindSymbol } from "../symbols/kinds.ts";
import { describe, required, sameType } from "../types.ts";
import { isExcused } from "../unknown-names.ts";
import { certain, reportMismatch } from "./convert.ts";
import { checkFormula } from "./formula.ts";
import { type Mention, readField } from "./members.ts";
import { readInReach, readOption } from "./names.ts";

/** The name for one entry; after a `rename` of the entry, also the names for what it was called. */
export function filledNames(name: Name, entry: Entry): [Name, ...Name[]] {
  const fill = (text: string): Name => ({
    ...fillHole(name, { text }),
    isFinal: true,
  });
  return [fill(entry.name), ...entry.formerNames.map(fill)];
}

export function isSkipped(name: Name, kind: KindSymbol | undefined): boolean {
  const skips = ({ syntax }: KindSymbol) => syntax.skippedFields.includes(name.key);
  return kind?.lineage.some(skips) ?? false;
}

/** The formula in the hole, which may be optional, and the entries that it can give. */
export function checkSelector(
  { hole }: NamePattern,
  scope: Scope,
): { selector: Expression; entries: readonly Entry[] } {
  const selector = checkFormula(hole, scope);
  const type = required(selector.type);
  if (type.is === "entry")
    return { selector, entries: selector.is === "entry" ? [selector.entry] : type.kind.entries };
  return { selector: reportMismatch(selector, "an entry", scope, "a hole in a name"), entries: [] };
}

export function reportMissingCase(name: Name, entry: Entry, scope: Scope): Expression {
  if (isExcused(scope, name)) return unknown(name.span);
  return report(scope, "hole-without-field", name.span, {
    entry: entry.name,
    kind: entry.kind.name,
    name: name.text,
  });
}

function readCase(
  mention: Mention,
  owner: Expression | undefined,
  scope: Scope,
): Expression | undefined {
  const { name, span } = mention;
  if (owner !== undefined) {
    const field = kindOf(owner.type)?.field(name);
    return field && readField(owner, field, mention, scope);
  }
  const option = scope.game.optionNames.get(name);
  return (
    readInReach(mention, scope) ?? (option && readOption(option, { is: "name", name, span }, scope))
  );
}

export function checkHole(
  mention: Mention,
  pattern: NamePattern,
  owner: Expression | undefined,
  scope: Scope,
): Expression {
  const { span } = mention;
  const { selector, entries } = checkSelector(pattern, scope);
  const owners = owner ? [kindOf(owner.type)] : [scope.self, scope.holder];
  const { references } = scope.findings;
  const cases: { entry: Entry; value: Expression }[] = [];
  for (const entry of entries) {
    const names = filledNames(mention.name, entry);
    const known = references.length;
    let value: Expression | undefined;
    for (const name of names) value ??= readCase({ ...mention, name }, owner, scope);
    // The text does not spell the field's name, so it is no reference to rename.
    references.splice(known, 1);
    const first = cases[0]?.value;
    const isAlike = value !== undefined && sameType(value.type, first?.type ?? value.type);
    if (value && isAlike) cases.push({ entry, value });
    else if (selector.is !== "entry" && owners.some((kind) => isSkipped(names[0], kind))) continue;
    else if (value && first) {
      const details = {
        name: names[0].text,
        found: describe(value.type),
        wanted: describe(first.type),
      };
      return report(scope, "hole-of-mixed-types", mention.name.span, details);
    } else return reportMissingCase(names[0], entry, scope);
  }
  const first = cases[0]?.value;
  if (first === undefined) {
    return selector.type.is === "unknown"
      ? unknown(span)
      : report(scope, "hole-without-entries", span, { found: describe(required(selector.type)) });
  }
  if (selector.is === "entry") return first;
  return { is: "select", type: first.type, span, selector: certain(selector, scope), cases };
}
