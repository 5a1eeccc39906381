/** Sends every modifier, hook and `require` to the sheets that it can reach. */

import type { Hook, Modifier, Requirement } from "../../1-parse/syntax.ts";
import type { Listener } from "../../editing/listener.ts";
import { mayNeedHolder } from "../constants.ts";
import type { Effect, Kind } from "../program.ts";
import { withEachHolder } from "../rules/holders.ts";
import { type Mode, report, reportMisplaced, type Scope } from "../scope.ts";
import type { Game } from "../symbols/game.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";
import { describe, heldKind } from "../types.ts";
import { formulasOf } from "../walk.ts";
import {
  type CheckedRule,
  type Deliveries,
  deliver,
  direct,
  type Parcel,
  receivers,
  reportMissingTarget,
  reportNoReceiver,
  routesTo,
  scopeOf,
} from "./delivery.ts";
import { checkGuards } from "./guards.ts";
import { deliverWithHole } from "./hole-targets.ts";
import { checkRequirement, checkTimeHook } from "./hooks.ts";
import type { Target } from "./lines.ts";
import {
  type Condition,
  type Line,
  type Lines,
  linesOf,
  type Test,
  targetOfLine,
} from "./lines.ts";
import { deliverTo, deliverToOthers } from "./reaching.ts";
import { reportSkippedHooks } from "./skipping.ts";

export function gatherEffects(game: Game): Map<Kind, Effect[]> {
  const deliveries: Deliveries = { effects: new Map(), unreceived: new Set() };
  const written = new Map<Owner, Lines>();
  for (const owner of [...game.kinds, ...game.entries]) written.set(owner, linesOf(owner));
  const appliesWhen = (owner: Owner | undefined): Condition[] => {
    if (owner === undefined) return [];
    const inherited = appliesWhen(owner.is === "entry" ? owner.kind : owner.parent);
    return [...inherited, ...(written.get(owner)?.appliesWhen ?? [])];
  };

  for (const [owner, { lines }] of written) {
    if (lines.length === 0) continue;
    const self = owner.kind;
    const shared = appliesWhen(owner).length;
    // An entry's `applies when` guards its kind's lines too, which must then go entry by entry.
    const varies =
      owner.is === "kind" && owner.entries.some((entry) => appliesWhen(entry).length > shared);
    for (const { member, tests, binding } of lines) {
      if (game.listener && !isMinded([member, ...appliesWhen(owner), ...tests], game.listener))
        continue;
      const parcel = { member, tests, binding, owner, self, deliveries };
      if (member === undefined) {
        checkIdle(parcel);
      } else if (member.is === "require") {
        deliverRequirement(parcel, member);
      } else {
        for (const each of varies ? self.entries : [owner]) {
          deliverLine({ ...parcel, owner: each, tests: [...appliesWhen(each), ...tests] }, member);
        }
      }
    }
  }
  game.kinds.forEach(checkSources);
  for (const effects of deliveries.effects.values())
    reportSkippedHooks(game, effects.sort(innateFirst));
  return deliveries.effects;
}

function isMinded(parts: readonly (Line["member"] | Test)[], { minds }: Listener): boolean {
  return parts.some((part) => part && minds(part.is === "gate" ? part.gate.span : part.span));
}

function innateFirst(a: Effect, b: Effect): number {
  return Number(b.innate) - Number(a.innate);
}

function checkSources({ sources, game }: KindSymbol): void {
  for (const { name, span, type, parameters } of sources) {
    const hasParameters = parameters.length > 0;
    if (type.is === "unknown" || (heldKind(type) && !hasParameters)) continue;
    const details = { name, type: describe(type), hasParameters };
    report(game.scope, "source-without-entries", span, details);
  }
}

function deliverLine(parcel: Parcel, line: Modifier | Hook): void {
  const target = targetOfLine(line);
  if (target && deliverToOthers(parcel, line, target)) return;
  if (line.is === "modifier" && line.target.name.pattern)
    deliverWithHole(parcel, line, line.target.name.pattern);
  else if (target) deliverToNearest(parcel, line, target);
  else if (line.is === "hook") deliverTimeHook(parcel, line);
}

function deliverToNearest(
  parcel: Parcel,
  line: Modifier | Hook,
  { what, name, prefix }: Target,
): void {
  const isMeant = (sheet: KindSymbol) => prefix !== "its" || sheet === parcel.self;
  const routes = routesTo(parcel, (sheet) => isMeant(sheet) && sheet[what](name));
  if (routes.length === 0) reportMissingTarget(parcel, name, what);
  for (const route of routes) {
    const scope = scopeOf(parcel, what, route.holder);
    deliverTo(route.holder, route, parcel, line, scope);
    scope.game.accept(scope);
  }
}

function deliverTimeHook(parcel: Parcel, hook: Hook): void {
  const { self, tests } = parcel;
  if (self.is === "sheet" && hook.trigger.on === "every") {
    reportMisplaced(hook, "a sheet", self.game.scope);
  } else {
    const sheets = self.is === "sheet" ? [self] : receivers(parcel);
    if (sheets.length === 0) reportNoReceiver(parcel);
    else deliverToAny(parcel, sheets, "action", (scope) => checkTimeHook(hook, tests, scope));
  }
}

/** For a line with no target, which goes to each of these sheets that it makes sense for. */
function deliverToAny(
  parcel: Parcel,
  sheets: readonly KindSymbol[],
  mode: Mode,
  check: (scope: Scope) => CheckedRule,
): void {
  const attempts = withEachHolder(sheets, (holder) => scopeOf(parcel, mode, holder), check);
  const shared = attempts.find(({ scope }) => !scope.findings.usesHolder)?.body;
  const byHolder = new Map(attempts.map(({ scope, body }) => [scope.holder, body]));
  for (const { scope } of attempts) parcel.self.game.accept(scope);
  for (const sheet of sheets) deliver(parcel, direct(sheet), byHolder.get(sheet) ?? shared);
}

function deliverRequirement(parcel: Parcel, requirement: Requirement): void {
  const { self, owner, tests } = parcel;
  const check = (scope: Scope) => checkRequirement(requirement, tests, scope);
  deliverToAny(parcel, self.holders, "field", check);
  if (self.is === "sheet") return;

  const alone = { ...scopeOf(parcel, "field", undefined), suggests: false };
  const checked = check(alone);
  const needsHolder =
    alone.findings.failed || formulasOf(checked).some((each) => mayNeedHolder(each, owner));
  if (!needsHolder) deliver(parcel, direct(self), checked);
}

/** A `when` or gate over prose alone does nothing in play, but its names must still be right. */
function checkIdle(parcel: Parcel): void {
  const { self, tests } = parcel;
  // An outer `when` may read parameters, which only a line under it can supply.
  const own = tests.slice(-1).filter(({ is }) => is === "gate" || tests.length === 1);
  const open = (holder: KindSymbol | undefined) => ({
    ...scopeOf(parcel, "test", holder),
    trusting: true,
  });
  const attempts = withEachHolder(self.holders, open, (scope) => checkGuards(own, scope));
  for (const { scope } of attempts) self.game.accept(scope);
}
