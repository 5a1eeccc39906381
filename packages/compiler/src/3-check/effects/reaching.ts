/** Modifiers and hooks on other sheets: `add 2 to ally's nerve`, `before ward's suffer`. */
import type { Formula, Hook, Modifier } from "../../1-parse/syntax.ts";
import { reportMismatch } from "../formulas/convert.ts";
import { checkFormula } from "../formulas/formula.ts";
import { checkList } from "../formulas/lists.ts";
import { kindOf, report, type Scope, trial, wordsOf } from "../scope.ts";
import type { KindSymbol } from "../symbols/kinds.ts";
import { required } from "../types.ts";
import { reportUnknownMember } from "../unknown-names.ts";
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
import { deliverToHole } from "./hole-targets.ts";
import { checkActionHooks } from "./hooks.ts";
import type { Target } from "./lines.ts";
import { type Among, amongOf } from "./lines.ts";
import { checkModifier } from "./modifiers.ts";

/** Says whether the line is one of these. Its bearer is the first holder that it makes sense for. */
export function deliverToOthers(parcel: Parcel, line: Modifier | Hook, target: Target): boolean {
  const { game } = parcel.self;
  const among = amongOf(parcel.tests);
  const whom = among ?? target.owner;
  if (whom === undefined) return false;
  if (among && !isItem(target.owner, among)) {
    const { span } = target.owner ?? target.name;
    const whole = { ...span, end: target.name.span.end };
    const details = { item: among.name.text, name: wordsOf(target.name), target: whole };
    report(game.scope, "target-is-not-the-item", span, details);
    return true;
  }
  const attempt = (sent: Parcel, route: Route): Scope => {
    const scope = scopeOf(sent, target.what, route.holder);
    const sheet = sheetReached(whom, scope);
    if (sheet) deliverTo(sheet, route, sent, line, scope);
    return scope;
  };
  const failures: { route: Route; faults: number }[] = [];
  const routes = routesTo(parcel, (holder) => {
    const route = direct(holder);
    const { diagnostics } = attempt(undelivered(parcel), route).findings;
    if (diagnostics.length > 0) failures.push({ route, faults: diagnostics.length });
    return diagnostics.length === 0;
  });
  const [nearest] = failures.sort((a, b) => a.faults - b.faults);
  if (routes.length === 0 && nearest) routes.push(nearest.route);
  if (routes.length === 0) reportNoReceiver(parcel);
  for (const route of routes) game.accept(attempt(parcel, route));
  return true;
}

function isItem(owner: Formula | undefined, { name }: Among): boolean {
  return owner?.is === "name" && owner.name.key === name.key && !owner.prefix && !owner.arguments;
}

/** Only the type is wanted yet, as the formula may read parameters that the target has to supply. */
function sheetReached(whom: Among | Formula, scope: Scope): KindSymbol | undefined {
  const reading = { ...trial(scope), trusting: true };
  const among = whom.is === "among" ? checkList(whom.list, reading, '"for each"') : undefined;
  const value =
    whom.is === "among" ? among?.list : checkFormula(whom, reading, { is: "any sheet" });
  const sheet = value && kindOf(among?.item ?? required(value.type));
  if (sheet?.is === "sheet") return sheet;
  scope.findings.absorb(reading.findings);
  if (value) reportMismatch(value, among ? "a list of sheets" : "a sheet", scope);
  return undefined;
}

/** Checks the line against one sheet's field or action, and sends it there. */
export function deliverTo(
  sheet: KindSymbol,
  route: Route,
  parcel: Parcel,
  line: Modifier | Hook,
  scope: Scope,
): void {
  const { tests } = parcel;
  if (line.is === "modifier") {
    const { name } = line.target;
    const field = sheet.field(name);
    if (name.pattern) deliverToHole(sheet, route, parcel, line, name.pattern, scope);
    else if (field) deliver(parcel, route, checkModifier(line, field, tests, scope));
    else reportUnknownMember(scope, name, sheet, "field");
  } else if ("action" in line.trigger) {
    const { action: name } = line.trigger;
    const action = sheet.action(name);
    if (action === undefined) reportUnknownMember(scope, name, sheet, "action");
    const rules = action ? checkActionHooks(line, line.trigger, action, tests, scope) : [];
    for (const rule of rules) deliver(parcel, route, rule);
  }
}
