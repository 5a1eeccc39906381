/** Values as plain data, by name: what programs pass in and what saved tables hold. */
import { constantDice, formatDice, parseDice } from "@houserule/dice";
import { Fraction } from "fraction.js";
import { fail, NOWHERE } from "../faults.ts";
import { foldName } from "../names.ts";
import type { Table } from "../play/table.ts";
import { Entry, UNTIMED } from "../values/entry.ts";
import { withDice } from "../values/numbers.ts";
import { Sheet } from "../values/sheet.ts";
import { type Json, showType } from "../values/show.ts";
import { isDice, isList, itemType, required, type Value, type ValueType } from "../values/value.ts";

/** An entry that is more than its name. `kind` is there where the name alone could mean another. */
export type HeldData = {
  readonly name: string;
  readonly kind?: string;
  readonly rank?: number;
  /** Rounds to go. */
  readonly left?: number;
  /** Rounds since it was given. */
  readonly elapsed?: number;
  readonly giver?: Json;
  /** Where that is not the sheet whose field this is. */
  readonly holder?: Json;
};

/**
 * Sheets have no name that is sure to be unique, so each user of data says how to refer to them.
 * `withHolders` is for a value whose entries are held by other sheets.
 */
export function toData(
  table: Table,
  value: Value,
  type: ValueType,
  refer: (sheet: Sheet) => Json,
  withHolders = false,
): Json {
  if (value instanceof Sheet) return refer(value);
  if (value instanceof Fraction) return value.toFraction();
  if (isDice(value)) return formatDice(value);
  if (isList(value))
    return value.map((item) => toData(table, item, itemType(type), refer, withHolders));
  if (!(value instanceof Entry)) return value;
  const kind = table.catalogue.kindToName(value, type);
  const holder = withHolders ? value.holder : null;
  const held: HeldData = {
    name: value.name,
    ...(kind && { kind }),
    ...((required(type).is === "ranks" || value.rank !== 1) && { rank: value.rank }),
    ...(value.left !== UNTIMED && { left: value.left }),
    ...(value.since !== 0 && { elapsed: table.clock - value.since }),
    ...(value.giver !== null && { giver: refer(value.giver) }),
    ...(holder !== null && { holder: refer(holder) }),
  };
  return Object.keys(held).length === 1 ? value.name : held;
}

/** Finds the sheet that data refers to. */
export type Resolve = (reference: unknown) => Sheet | undefined;

/** Checks as it reads. Ranks may also be written `{ Sword: 4 }`. */
export function fromData(table: Table, data: unknown, type: ValueType, resolve: Resolve): Value {
  const value = read(table, data, type, resolve);
  if (value !== undefined) return value;
  const given = typeof data === "object" && data !== null ? "This value" : JSON.stringify(data);
  return fail("bad-value", NOWHERE, given ?? "Nothing", `of the type "${showType(type)}"`);
}

function read(table: Table, data: unknown, type: ValueType, resolve: Resolve): Value | undefined {
  switch (type.is) {
    case "number":
      return Number.isSafeInteger(data) ? (data as number) : undefined;
    case "fraction":
      return Number.isFinite(data) ||
        (typeof data === "string" && /^-?\d+(\/[1-9]\d*|\.\d+)?$/.test(data))
        ? new Fraction(data as number | string)
        : undefined;
    case "dice":
      if (Number.isSafeInteger(data)) return constantDice(data as number);
      return typeof data === "string" ? withDice(NOWHERE, () => parseDice(data)) : undefined;
    case "text":
      return typeof data === "string" ? data : undefined;
    case "truth":
      return typeof data === "boolean" ? data : undefined;
    case "one of":
      return type.options.find(
        (option) => typeof data === "string" && foldName(option) === foldName(data),
      );
    case "nothing":
      return null;
    case "optional":
      return data === null ? null : read(table, data, type.of, resolve);
    case "entry":
      return readEntry(table, data, type.kind, resolve);
    case "sheet": {
      const sheet = resolve(data);
      return sheet?.table === table && sheet.kind.name === type.kind ? sheet : undefined;
    }
    case "list":
      return Array.isArray(data)
        ? data.map((item) => fromData(table, item, type.of, resolve))
        : undefined;
    case "ranks": {
      if (typeof data !== "object" || data === null) return undefined;
      const items = Array.isArray(data)
        ? data
        : Object.entries(data).map(([name, rank]) => ({ name, rank }));
      return items.map((item) => fromData(table, item, { is: "entry", kind: type.kind }, resolve));
    }
  }
}

function readEntry(table: Table, data: unknown, kind: string, resolve: Resolve): Entry | undefined {
  const held = (typeof data === "string" ? { name: data } : data) as HeldData | null | undefined;
  if (typeof held?.name !== "string") return undefined;
  const { name, rank = 1, left = UNTIMED, elapsed, giver, holder } = held;
  const view = table.catalogue.kind(held.kind ?? kind);
  const entry = view.entries.own(name)?.entry ?? fail("unknown-name", NOWHERE, kind, name);
  if (typeof data === "string") return entry;
  const fits = view.lineage.includes(table.catalogue.kind(kind).info);
  if (!fits || ![rank, left, elapsed ?? 0].every(Number.isSafeInteger)) return undefined;
  const since = elapsed === undefined ? 0 : table.clock - elapsed;
  const sheetAt = (place?: Json): Sheet | null =>
    place === undefined ? null : (resolve(place) ?? null);
  return entry.held(sheetAt(holder), rank, left, sheetAt(giver), since);
}
