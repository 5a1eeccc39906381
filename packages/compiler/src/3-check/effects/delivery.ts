/** A line on its way to the sheets that it can reach. */
import { nameKey } from "../../1-parse/index.ts";
import type { Name } from "../../1-parse/syntax.ts";
import { append } from "../../collections.ts";
import type { Effect, Entry, Field, Kind } from "../program.ts";
import { type Mode, openScope, report, type Scope } from "../scope.ts";
import type { KindSymbol, Owner } from "../symbols/kinds.ts";
import { heldKind, isSortOf } from "../types.ts";
import { isExcused, reportUnknownMember } from "../unknown-names.ts";
import type { Line } from "./lines.ts";

export type CheckedRule = Pick<Effect, "guards" | "rule">;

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

export function scopeOf(
  { self, binding }: Parcel,
  mode: Mode,
  holder: KindSymbol | undefined,
): Scope {
  return openScope(self.game, mode, { self, holder, binding });
}

export function deliver(
  parcel: Parcel,
  to: Kind,
  checked: CheckedRule | undefined,
  owner: Kind | Entry = parcel.owner,
): void {
  const { member, self, deliveries } = parcel;
  if (checked === undefined || member === undefined) return;
  const { guards, rule } = checked;
  const innate = to === self && to.is === "sheet";
  append(deliveries.effects, to, { owner, innate, guards, rule, span: member.span });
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

/** A sheet's line acts on the sheet itself if that has the target, and otherwise on its holders. */
export function sheetsWith(
  parcel: Parcel,
  has: (sheet: KindSymbol) => unknown,
): readonly KindSymbol[] {
  const { self } = parcel;
  return self.is === "sheet" && has(self) ? [self] : receivers(parcel).filter(has);
}

export function reportMissingTarget(parcel: Parcel, name: Name, what: "field" | "action"): void {
  const { self } = parcel;
  const { scope } = self.game;
  const [sheet] = self.is === "sheet" ? [self] : receivers(parcel);
  if (isExcused(scope, name)) return;
  if (sheet === undefined) {
    reportNoReceiver(parcel);
  } else if (self.is === "kind" && (self.field(name) ?? self.action(name))) {
    report(scope, "target-is-the-entrys", name.span, {
      name: name.text,
      kind: self.name,
      sheet: sheet.name,
    });
  } else if (sheet.field(name) && what === "field") {
    report(scope, "target-is-the-entrys", name.span, {
      name: `its ${name.text}`,
      kind: self.name,
      sheet: sheet.name,
    });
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
