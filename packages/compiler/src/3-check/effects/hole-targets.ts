/** `add 1 to {its statistic}`: one modifier for each field that the hole may name. */
import type { Modifier, NamePattern } from "../../1-parse/syntax.ts";
import { isDefined } from "../../collections.ts";
import type { Expression } from "../code.ts";
import { constantEntry } from "../constants.ts";
import { compare, entryValue } from "../formulas/build.ts";
import { checkSelector, filledNames, isSkipped, reportMissingCase } from "../formulas/holes.ts";
import type { Entry, Guard, Kind } from "../program.ts";
import type { Scope } from "../scope.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";
import {
  deliver,
  direct,
  type Parcel,
  type Route,
  reportNoReceiver,
  routesTo,
  scopeOf,
  undelivered,
} from "./delivery.ts";
import { checkModifier } from "./modifiers.ts";

interface Case {
  /** What the hole gives. */
  readonly entry: Entry;
  readonly owner: Kind | Entry;
  /** Only play can tell that the hole gives this. */
  readonly isGuarded: boolean;
}

/** Where each entry fixes the hole, it gets just its own modifier, and no false loops are seen. */
function casesOf(selector: Expression, possible: readonly Entry[], owner: Owner): Case[] {
  if (selector.is === "entry") return [{ entry: selector.entry, owner, isGuarded: false }];
  const owners = owner.is === "entry" ? [owner] : owner.is === "kind" ? owner.entries : [];
  const fixed = owners.map((each) => ({ entry: constantEntry(selector, each), owner: each }));
  if (fixed.length === 0 || fixed.some(({ entry }) => entry === undefined)) {
    return possible.map((entry) => ({ entry, owner, isGuarded: true }));
  }
  return fixed.flatMap(({ entry, owner }) => (entry ? [{ entry, owner, isGuarded: false }] : []));
}

/** Says whether the sheet has any of the fields. */
export function deliverToHole(
  sheet: KindSymbol,
  route: Route,
  parcel: Parcel,
  modifier: Modifier,
  pattern: NamePattern,
  scope: Scope,
): boolean {
  const { name, span } = modifier.target;
  const { selector, entries } = checkSelector(pattern, scope);
  const namesFor = (entry: Entry) => filledNames(name, entry);
  const fieldFor = (entry: Entry) =>
    namesFor(entry)
      .map((each) => sheet.field(each))
      .find(isDefined);
  const [first] = entries;
  if (first === undefined) return !scope.findings.failed;
  if (!entries.some(fieldFor)) {
    reportMissingCase(namesFor(first)[0], first, scope);
    return false;
  }
  for (const { entry, owner, isGuarded } of casesOf(selector, entries, parcel.owner)) {
    const [filled] = namesFor(entry);
    const field = fieldFor(entry);
    const isModifiable = field !== undefined && field.storage !== "stored";
    if (isGuarded && !isModifiable && isSkipped(filled, sheet)) continue;
    const condition = compare("is", selector, entryValue(entry, span), span);
    const guards: Guard[] = isGuarded ? [{ condition, span, cause: "argument" }] : [];
    if (field === undefined) reportMissingCase(filled, entry, scope);
    else deliver(parcel, route, checkModifier(modifier, field, parcel.tests, scope, guards), owner);
  }
  return true;
}

export function deliverWithHole(parcel: Parcel, modifier: Modifier, pattern: NamePattern): void {
  const attempt = (sent: Parcel, route: Route): { scope: Scope; suits: boolean } => {
    const scope = scopeOf(sent, "field", route.holder);
    return { scope, suits: deliverToHole(route.holder, route, sent, modifier, pattern, scope) };
  };
  const { game } = parcel.self;
  let missed: Scope | undefined;
  const routes = routesTo(parcel, (sheet) => {
    const { scope, suits } = attempt(undelivered(parcel), direct(sheet));
    if (!suits) missed ??= scope;
    return suits;
  });
  for (const route of routes) game.accept(attempt(parcel, route).scope);
  if (routes.length > 0) return;
  if (missed) game.accept(missed);
  else reportNoReceiver(parcel);
}
