/** A line on its way to the sheets that it can reach. */
import { nameKey } from "../../1-parse/index.ts";
import type { Name } from "../../1-parse/syntax.ts";
import { append, NONE } from "../../collections.ts";
import { targetOf } from "../applying.ts";
import type { Effect, Entry, Field, Kind, Reach } from "../program.ts";
import { type Mode, openScope, report, type Scope } from "../scope.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";
import { heldKind, isSortOf } from "../types.ts";
import { isExcused, reportUnknownMember } from "../unknown-names.ts";
import type { Line } from "./lines.ts";

export interface CheckedRule extends Pick<Effect, "guards" | "rule"> {
  readonly receiver?: Reach["receiver"] | undefined;
}

export interface Deliveries {
  readonly effects: Map<Kind, Effect[]>;
  /** Kinds already reported as being in no sheet's `effects from`. */
  readonly unreceived: Set<Kind>;
}

export interface Parcel extends Line {
  /** Whose entries it acts for. */
  readonly owner: Owner;
  /** The kind that it is written in. */
  readonly self: KindSymbol;
  readonly deliveries: Deliveries;
}

/** A sheet that stands for `me` in a line, and the held sheets by way of which it has the line. */
export interface Route {
  readonly holder: KindSymbol;
  readonly through: readonly Kind[];
}

export function direct(holder: KindSymbol): Route {
  return { holder, through: NONE };
}

export function scopeOf(
  { self, binding }: Parcel,
  mode: Mode,
  holder: KindSymbol | undefined,
): Scope {
  return openScope(self.game, mode, { self, holder, binding });
}

export function deliver(
  parcel: Parcel,
  { holder, through }: Route,
  checked: CheckedRule | undefined,
  owner: Kind | Entry = parcel.owner,
): void {
  const { member, self, deliveries } = parcel;
  if (checked === undefined || member === undefined) return;
  const { guards, rule, receiver } = checked;
  const innate = holder === self && holder.is === "sheet";
  const reach = receiver && { bearer: holder, receiver };
  append(deliveries.effects, targetOf(rule)?.owner ?? holder, {
    owner,
    innate,
    through,
    reach,
    guards,
    rule,
    span: member.span,
  });
}

/** The same line, for a trial whose effects go nowhere. */
export function undelivered(parcel: Parcel): Parcel {
  return { ...parcel, deliveries: { ...parcel.deliveries, effects: new Map() } };
}

function canHold({ type }: Field, kind: Kind): boolean {
  const held = heldKind(type);
  return held !== undefined && isSortOf(kind, held);
}

/** The sheets whose `effects from` can hold the line's owner. */
export function receivers({ owner }: Parcel): readonly KindSymbol[] {
  const { holders } = owner.game;
  if (owner.is !== "entry") return holders.receiving(owner);
  const sources = holders.sourcesOf(owner.kind).filter((source) => canHold(source, owner.kind));
  return [...new Set(sources.map((source) => source.owner))];
}

/** A line stops at the first sheet that suits it: the one it is written in, its holder, or that one's. */
export function routesTo(parcel: Parcel, suits: (sheet: KindSymbol) => unknown): Route[] {
  const { self } = parcel;
  if (self.is === "sheet" && suits(self)) return [direct(self)];
  const reached = new Set(receivers(parcel));
  const passing = new Set<Kind>();
  for (const sheet of reached) {
    if (suits(sheet)) continue;
    passing.add(sheet);
    for (const holder of self.game.holders.receiving(sheet)) reached.add(holder);
  }
  return [...reached]
    .filter((sheet) => !passing.has(sheet))
    .map((holder) =>
      passing.size > 0 ? { holder, through: heldBy(holder, passing) } : direct(holder),
    );
}

/** Those of the sheets that the holder takes effects from, itself or by way of others of them. */
function heldBy(holder: Kind, sheets: ReadonlySet<Kind>): Kind[] {
  const found = new Set([holder]);
  for (const { sources } of found) {
    for (const held of sources.map(({ type }) => heldKind(type)))
      if (held && sheets.has(held)) found.add(held);
  }
  return [...found].slice(1);
}

export function reportMissingTarget(parcel: Parcel, name: Name, what: "field" | "action"): void {
  const { self } = parcel;
  const { scope } = self.game;
  const [sheet] = self.is === "sheet" ? [self] : receivers(parcel);
  const isOwn = self.is === "kind" && (self.field(name) ?? self.action(name)) !== undefined;
  if (isExcused(scope, name)) return;
  if (sheet === undefined) {
    reportNoReceiver(parcel);
  } else if (isOwn || (what === "field" && sheet.field(name))) {
    const details = { name: name.text, kind: self.name, sheet: sheet.name, isOwn };
    report(scope, "target-is-the-entrys", name.span, details);
  } else {
    reportUnknownMember(scope, name, sheet, what);
  }
}

function hasDoubtfulSources({ hasBrokenSources, sources }: KindSymbol): boolean {
  return hasBrokenSources || sources.some(({ type }) => type.is === "unknown");
}

/** It has one cause, so it gets one message for all of a kind's entries. */
export function reportNoReceiver({ owner: { kind, game }, member, deliveries }: Parcel): void {
  if (member === undefined || deliveries.unreceived.has(kind)) return;
  deliveries.unreceived.add(kind);
  if (game.layered.incomplete || game.kinds.some(hasDoubtfulSources)) return;
  const [sheet] = game.holders.holding(kind);
  const field = sheet?.fields.find((each) => each.parameters.length === 0 && canHold(each, kind));
  if (isExcused(game.scope, { key: nameKey(field?.name ?? kind.name) })) return;
  report(game.scope, "no-receiver", member.span, {
    kind: kind.name,
    sheet: sheet?.name,
    field: field?.name,
  });
}
