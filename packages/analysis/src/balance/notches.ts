/** The values that a dial is turned to. */

import {
  type Entry,
  type EntryInfo,
  itemType,
  type Json,
  readField,
  required,
  type Sheet,
  same,
  showAs,
  type Table,
  toData,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import { isListType, splitOutside, ValueReader } from "@houserule/engine/reference";
import { oneLine } from "@houserule/text";
import { BadQuestion } from "../bad-question.ts";
import { type Dial, entryKindOf } from "./dials.ts";

const VALUE_LIMIT = 1000;
/** The row of a list that has nothing added. */
export const AS_NOW = "(as now)";

export interface Notch {
  readonly label: string;
  /** What the field or option is set to. */
  readonly data: Json;
  /** It is how things stand already. */
  readonly current: boolean;
  readonly entry?: EntryInfo | undefined;
}

function presentValue(table: Table, { name, field, place }: Dial): Value {
  if (field) return readField(table, table.sheets[place ?? 0] as Sheet, field);
  return Reflect.get(table.options as object, table.catalogue.options.find(name)?.key ?? "");
}

function dataOf(table: Table, value: Value, type: ValueType): Json {
  return toData(table, value, type, (sheet) => table.sheets.indexOf(sheet));
}

function notchOf(table: Table, dial: Dial, value: Value): Notch {
  const present = presentValue(table, dial);
  const { field, ranked } = dial;
  if (field && ranked?.entry) return withRank(table, dial, ranked, value as number, String(value));
  const entry =
    entryKindOf(dial.type) && value ? table.catalogue.entry((value as Entry).id) : undefined;
  if (entry && holdsMany(dial.type)) {
    const held = heldOn(table, dial).find(({ id }) => id === entry.entry?.id);
    const rank = required(dial.type).is === "ranks" ? (held?.rank ?? 0) + 1 : 1;
    return { ...withRank(table, dial, entry, rank, entry.name), entry };
  }
  const label = showAs(table, value, dial.type);
  return { label, data: dataOf(table, value, dial.type), current: same(value, present), entry };
}

function holdsMany(type: ValueType): boolean {
  return isListType(required(type));
}

function heldOn(table: Table, dial: Dial): readonly Entry[] {
  return (presentValue(table, dial) ?? []) as readonly Entry[];
}

function withRank(
  table: Table,
  dial: Dial,
  { entry }: EntryInfo,
  rank: number,
  label: string,
): Notch {
  const held = heldOn(table, dial);
  const had = held.find(({ id }) => id === entry?.id);
  const wanted = rank !== 0 && entry ? [(had ?? entry).with({ rank })] : [];
  const list = had ? held.flatMap((each) => (each === had ? wanted : each)) : [...held, ...wanted];
  const data = dataOf(table, list, dial.field?.type ?? dial.type);
  return { label, data, current: (had?.rank ?? 0) === rank };
}

/** Every value that the dial can have. A list is tried with each entry added, and ranks with one more. */
function allNotches(table: Table, dial: Dial): Notch[] {
  const type = required(dial.type);
  if (required(itemType(type)).is === "sheet") refuseSheet(dial.name);
  const kind = entryKindOf(type);
  let values: readonly Value[];
  if (kind) values = table.catalogue.kind(kind).entries.all.flatMap(({ entry }) => entry ?? []);
  else if (type.is === "one of") values = type.options;
  else if (type.is === "truth") values = [false, true];
  else {
    const example = `${dial.name}=${type.is === "dice" ? "1d6, 1d8" : "1..10"}`;
    throw new BadQuestion(`Say which values "${dial.name}" takes, as in "${example}".`);
  }
  const none = type === dial.type || holdsMany(type) ? [] : [null];
  const notches = withinLimit([...values, ...none]).map((value) => notchOf(table, dial, value));
  if (!holdsMany(type)) return notches;
  const data = dataOf(table, presentValue(table, dial), type);
  return [{ label: AS_NOW, data, current: true }, ...notches.filter(({ current }) => !current)];
}

export function withinLimit<Values extends { readonly length: number }>(values: Values): Values {
  if (values.length <= VALUE_LIMIT) return values;
  throw new BadQuestion("This passes the limit of 1,000 values in one study.");
}

const NUMBER = String.raw`[-+]?\d+(?:\.\d+)?`;
const RANGE = new RegExp(
  String.raw`^(${NUMBER})\s*(?:\.{2,3}|…|to|[-–])\s*(${NUMBER})(?:\s*(?:by|step)\s*(${NUMBER}))?$`,
  "i",
);

/** `1..10`, `0 to 100 by 20`, or a list such as `1d6, 1d8` or `Club, Mace`. */
export function valuesIn(typed: string): string[] {
  const pieces = splitOutside(typed.replaceAll("−", "-"), ",").map(oneLine).filter(Boolean);
  return [...new Set(withinLimit(withinLimit(pieces).flatMap(spread)))];
}

export function typedNotches(table: Table, dial: Dial, pieces: readonly string[]): Notch[] {
  if (pieces.length === 0) return allNotches(table, dial);
  const values = pieces.map((piece) => valueFrom(table, dial, piece));
  const notches = values.map((value) => notchOf(table, dial, value));
  return [...new Map(notches.map((notch) => [notch.label, notch])).values()];
}

function spread(piece: string): string[] {
  const [, first, last, by = "1"] = RANGE.exec(piece) ?? [];
  if (first === undefined) return [piece];
  const [from, to] = [Number(first), Number(last)];
  const step = Math.abs(Number(by)) * (to < from ? -1 : 1);
  if (step === 0) throw new BadQuestion(`The step in "${piece}" cannot be 0.`);
  const { length } = withinLimit({ length: Math.floor((to - from) / step + 1e-9) + 1 });
  return Array.from({ length }, (_, at) => String(Number((from + at * step).toFixed(9))));
}

/** As a character's file would spell it; for a list, one of its entries. */
function valueFrom(table: Table, { name, type }: Dial, typed: string): Value {
  const kind = holdsMany(type) ? entryKindOf(type) : undefined;
  const reader = new ValueReader(table, () => refuseSheet(name));
  return reader.read(typed, kind ? { is: "entry", kind } : type);
}

function refuseSheet(name: string): never {
  throw new BadQuestion(`"${name}" holds a sheet, so it cannot be varied.`);
}
