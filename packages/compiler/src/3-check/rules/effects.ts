/** Sends every modifier, hook and `require` to the sheets that it can reach. */
import type { Hook, Modifier, Name, NamePattern, Requirement } from "../../1-parse/syntax.ts";
import { append, isDefined } from "../collections.ts";
import { compare, entryValue } from "../formulas/build.ts";
import { checkSelector, filledNames, isSkipped, reportMissingCase } from "../formulas/holes.ts";
import type { Effect, Entry, Guard, Kind } from "../program.ts";
import { type Mode, openScope, report, type Scope } from "../scope.ts";
import { reportMisplaced } from "../symbols/declare-members.ts";
import type { Game } from "../symbols/game.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";
import { describe, heldKind, isSortOf } from "../types.ts";
import { isExcused, reportUnknownMember } from "../unknown-names.ts";
import { constantEntry, mayNeedHolder } from "./constants.ts";
import { checkGuards } from "./guards.ts";
import { type Attempt, withEachHolder } from "./holders.ts";
import { checkActionHook, checkRequirement, checkTimeHook } from "./hooks.ts";
import { type Condition, type Line, type Lines, linesOf, type Test } from "./lines.ts";
import { type Checked, checkModifier } from "./modifiers.ts";

/** A line on its way to the sheets. */
interface Parcel extends Line {
  /** Whose entries it acts for. */
  readonly owner: Owner;
  /** The kind that it is written in. */
  readonly self: KindSymbol;
  readonly delivered: Map<Kind, Effect[]>;
}

export function gatherEffects(game: Game): Map<Kind, Effect[]> {
  const delivered = new Map<Kind, Effect[]>();
  const written = new Map<Owner, Lines>(
    [...game.kinds, ...game.entries].map((owner) => [owner, linesOf(owner)]),
  );
  const ownConditions = (owner: Owner): readonly Condition[] =>
    written.get(owner)?.appliesWhen ?? [];
  const conditions = (owner: Owner): Condition[] =>
    [...owner.kind.lineage.toReversed(), ...(owner.is === "entry" ? [owner] : [])].flatMap(
      ownConditions,
    );

  for (const [owner, { lines }] of written) {
    if (lines.length === 0) continue;
    const self = owner.kind;
    const inherited = conditions(owner);
    // A sort's or an entry's `applies when` also guards the kind's lines, which then go entry by entry.
    const varies =
      owner.is === "kind" &&
      owner.entries.some((entry) => conditions(entry).length > inherited.length);
    for (const line of lines) {
      const { member } = line;
      if (member === undefined) checkIdle({ ...line, owner, self, delivered });
      else if (member.is === "require")
        deliverRequirement({ ...line, owner, self, delivered }, member);
      else {
        for (const each of varies ? self.entries : [owner]) {
          const tests: Test[] = [...(varies ? conditions(each) : inherited), ...line.tests];
          const parcel = { ...line, tests, owner: each, self, delivered };
          if (member.is === "modifier") deliverModifier(parcel, member);
          else deliverHook(parcel, member);
        }
      }
    }
  }
  for (const sheet of game.kinds) checkSources(sheet);
  for (const effects of delivered.values())
    effects.sort((a, b) => Number(b.innate) - Number(a.innate));
  return delivered;
}

function checkSources({ sources, game }: KindSymbol): void {
  for (const { name, span, type, parameters } of sources) {
    if (type.is === "unknown" || (heldKind(type) && parameters.length === 0)) continue;
    report(game.scope, "source-without-entries", span, {
      name,
      type: describe(type),
      hasParameters: parameters.length > 0,
    });
  }
}

function open({ self, binding }: Parcel, mode: Mode, holder: KindSymbol | undefined): Scope {
  return openScope(self.game, mode, { self, holder, binding });
}

function deliver(
  parcel: Parcel,
  to: Kind,
  checked: Checked | undefined,
  owner: Kind | Entry = parcel.owner,
): void {
  const span = parcel.member?.span;
  if (checked && span)
    append(parcel.delivered, to, {
      ...checked,
      owner,
      innate: to.is === "sheet" && to === parcel.self,
      span,
    });
}

/** The sheets whose `effects from` can hold the line's owner. */
function receivers({ owner }: Parcel): readonly KindSymbol[] {
  const { holders } = owner.game;
  if (owner.is !== "entry") return holders.receiving(owner);
  const sources = holders
    .sourcesOf(owner.kind)
    .filter(({ type }) => isSortOf(owner.kind, heldKind(type) ?? owner.kind));
  return [...new Set(sources.map((field) => field.owner))];
}

/** A sheet's line acts on the sheet itself if that has the target, and otherwise on its holders. */
function sheetsWith(parcel: Parcel, has: (sheet: KindSymbol) => unknown): readonly KindSymbol[] {
  const { self } = parcel;
  return self.is === "sheet" && has(self) ? [self] : receivers(parcel).filter(has);
}

function reportUndeliverable(
  parcel: Parcel,
  target?: { name: Name; what: "field" | "action" },
): void {
  const { self, owner, member } = parcel;
  const { game } = self;
  const [sheet] = self.is === "sheet" ? [self] : receivers(parcel);
  const isUnsure = ({ hasBrokenSources, sources }: KindSymbol) =>
    hasBrokenSources || sources.some(({ type }) => type.is === "unknown");
  if (!member || game.layered.incomplete || (target && isExcused(game.scope, target.name))) return;
  if (
    sheet &&
    target &&
    !(self.is === "kind" && (self.field(target.name) ?? self.action(target.name)))
  ) {
    reportUnknownMember(game.scope, target.name, sheet, target.what);
  } else if (sheet && target) {
    report(game.scope, "target-is-the-entrys", target.name.span, {
      name: target.name.text,
      kind: self.name,
      sheet: sheet.name,
    });
  } else if (!game.kinds.some(isUnsure) && !game.unreceived.has(owner.kind)) {
    // One cause, so one message for all of a kind's entries.
    game.unreceived.add(owner.kind);
    const [holder] = game.holders.holding(self);
    const field = holder?.fields.find(
      ({ statedType }) =>
        statedType && heldKind(statedType) && isSortOf(self, heldKind(statedType) ?? self),
    );
    report(game.scope, "no-receiver", member.span, {
      kind: owner.kind.name,
      sheet: holder?.name,
      field: field?.name,
    });
  }
}

function deliverModifier(parcel: Parcel, modifier: Modifier): void {
  const { name, prefix } = modifier.target;
  if (name.pattern !== undefined) {
    deliverWithHole(parcel, modifier, name.pattern);
    return;
  }
  const sheets = sheetsWith(
    parcel,
    (sheet) => sheet.field(name) && (prefix !== "its" || sheet === parcel.self),
  );
  if (sheets.length === 0) reportUndeliverable(parcel, { name, what: "field" });
  for (const sheet of sheets) {
    const scope = open(parcel, "field", sheet);
    const field = sheet.field(name);
    deliver(parcel, sheet, field && checkModifier(modifier, field, parcel.tests, scope));
    sheet.game.accept(scope);
  }
}

/** One modifier for each field that the hole may name; where entries fix it, just for theirs. */
function deliverWithHole(parcel: Parcel, modifier: Modifier, pattern: NamePattern): void {
  const { self, owner, tests } = parcel;
  const { name, span } = modifier.target;
  const sheets = self.is === "sheet" ? [self, ...receivers(parcel)] : receivers(parcel);
  let missing: Scope | undefined;
  let arrived = false;
  for (const sheet of new Set(sheets)) {
    const scope = open(parcel, "field", sheet);
    const { selector, entries } = checkSelector(pattern, scope);
    const fieldFor = (entry: Entry) =>
      filledNames(name, pattern, entry)
        .map((each) => sheet.field(each))
        .find(isDefined);
    if (!entries.some(fieldFor) && (entries[0] || scope.findings.failed)) {
      if (entries[0])
        reportMissingCase(filledNames(name, pattern, entries[0])[0], entries[0], scope);
      missing ??= scope;
      continue;
    }
    const send = (entry: Entry, from: Kind | Entry, isFixed: boolean): void => {
      const [filled] = filledNames(name, pattern, entry);
      const field = fieldFor(entry);
      if (
        !isFixed &&
        field?.storage !== "worked" &&
        field?.storage !== "pool" &&
        isSkipped(filled, sheet)
      )
        return;
      const guards: Guard[] = isFixed
        ? []
        : [
            {
              condition: compare("is", selector, entryValue(entry, span), span),
              span,
              cause: "argument",
            },
          ];
      if (field === undefined) reportMissingCase(filled, entry, scope);
      else deliver(parcel, sheet, checkModifier(modifier, field, tests, scope, guards), from);
    };
    const owners = owner.is === "entry" ? [owner] : owner.is === "kind" ? owner.entries : [];
    const fixed = owners.map((each) => constantEntry(selector, each));
    if (selector.is === "entry") send(selector.entry, owner, true);
    else if (owners.length === 0 || fixed.includes(undefined))
      for (const entry of entries) send(entry, owner, false);
    else
      for (const [place, entry] of fixed.entries())
        if (entry) send(entry, owners[place] ?? owner, true);
    self.game.accept(scope);
    arrived = true;
    if (sheet === self) break;
  }
  if (arrived) return;
  if (missing) self.game.accept(missing);
  else reportUndeliverable(parcel);
}

/** For a line with no target, which goes to each of these sheets that it makes sense for. */
function deliverToAny(
  parcel: Parcel,
  sheets: readonly KindSymbol[],
  mode: Mode,
  check: (scope: Scope) => Checked,
): void {
  const attempts = withEachHolder(sheets, (holder) => open(parcel, mode, holder), check);
  const shared = attempts.find(({ scope }) => !scope.findings.usesHolder);
  for (const { scope } of attempts) parcel.self.game.accept(scope);
  for (const sheet of sheets)
    deliver(parcel, sheet, (attempts.find(({ scope }) => scope.holder === sheet) ?? shared)?.body);
}

function deliverHook(parcel: Parcel, hook: Hook): void {
  const { self, tests } = parcel;
  const { trigger } = hook;
  if (trigger.on === "before" || trigger.on === "after") {
    const sheets = sheetsWith(parcel, (sheet) => sheet.action(trigger.action));
    if (sheets.length === 0) reportUndeliverable(parcel, { name: trigger.action, what: "action" });
    for (const sheet of sheets) {
      const scope = open(parcel, "action", sheet);
      const action = sheet.action(trigger.action);
      deliver(parcel, sheet, action && checkActionHook(hook, trigger.on, action, tests, scope));
      self.game.accept(scope);
    }
    return;
  }
  const sheets = sheetsWith(parcel, () => true);
  if (self.is === "sheet" && trigger.on !== "each")
    reportMisplaced(hook, "a sheet", self.game.scope);
  else if (sheets.length === 0) reportUndeliverable(parcel);
  else deliverToAny(parcel, sheets, "action", (scope) => checkTimeHook(hook, tests, scope));
}

function deliverRequirement(parcel: Parcel, requirement: Requirement): void {
  const { self, owner, tests } = parcel;
  const check = (scope: Scope) => checkRequirement(requirement, tests, scope);
  deliverToAny(
    parcel,
    self.is === "sheet" ? [self] : self.game.holders.holding(self),
    "field",
    check,
  );
  if (self.is === "sheet") return;
  const scope = { ...open(parcel, "field", undefined), suggests: false };
  const { guards, rule } = check(scope);
  const formulas = [
    ...guards.map(({ condition }) => condition),
    ...(rule.is === "require" ? [rule.condition, rule.message] : []),
  ];
  if (!scope.findings.failed && !formulas.some((formula) => mayNeedHolder(formula, owner)))
    deliver(parcel, self, { guards, rule });
}

/** A `when` or gate over prose alone does nothing in play, but its names must still be right. */
function checkIdle(parcel: Parcel): void {
  const { self, tests } = parcel;
  const holders = self.is === "sheet" ? [self] : self.game.holders.holding(self);
  const own = tests.slice(-1).filter(({ is }) => is === "gate" || tests.length === 1);
  const attempts: Attempt<unknown>[] = withEachHolder(
    holders,
    (holder) => ({ ...open(parcel, "test", holder), trusting: true }),
    (scope) => checkGuards(own, scope),
  );
  for (const { scope } of attempts) self.game.accept(scope);
}
