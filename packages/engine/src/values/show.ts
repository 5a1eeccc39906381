import { formatDice } from "@houserule/dice";
import { Fraction } from "fraction.js";
import { call, type UnitInfo } from "../game.ts";
import type { Table } from "../play/table.ts";
import { Entry } from "./entry.ts";
import { Sheet } from "./sheet.ts";
import { isDice, isList, itemType, required, type Value, type ValueType } from "./value.ts";

const MOST_PLACES = 14;

/** A value as the rules text would spell it, where no unit or rank is involved. */
export function show(value: Value): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  if (value instanceof Entry || value instanceof Sheet) return value.name;
  if (value instanceof Fraction) return showFraction(value);
  return isList(value) ? value.map(show).join(", ") : formatDice(value);
}

/** `4.14` where the decimals end, and within the digits that can be typed; otherwise `1/3`. */
function showFraction(value: Fraction): string {
  const { s: sign, n: numerator, d: denominator } = value;
  for (let places = 1; denominator > 1n && places <= MOST_PLACES; places++) {
    const scaled = numerator * 10n ** BigInt(places);
    if (scaled % denominator !== 0n) continue;
    const digits = String(scaled / denominator).padStart(places + 1, "0");
    if (digits.length > MOST_PLACES + 1) break;
    return `${sign < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
  }
  return value.toFraction();
}

/** A value as the rules text would spell it, with its units and ranks. */
export function showAs(table: Table, value: Value, type: ValueType): string {
  if (value === null) return show(value);
  if (type.is === "optional") return showAs(table, value, type.of);
  if (type.is === "list" && isList(value)) {
    return value.map((item) => showAs(table, item, type.of)).join(", ");
  }
  if (type.is === "ranks" && isList(value)) {
    return (value as readonly Entry[]).map(({ name, rank }) => `${name} ${rank}`).join(", ");
  }
  const unit = "unit" in type && table.game.units.find(({ name }) => name === type.unit);
  return unit ? showQuantity(table, value, unit) : show(value);
}

/** In the declared unit where that comes out whole, else in the largest smaller one that does. */
function showQuantity(table: Table, value: Value, declared: UnitInfo): string {
  const amount = value instanceof Fraction && value.d === 1n ? value.valueOf() : value;
  const sizeOf = (unit: UnitInfo): number => call(unit.size, table);
  const fitting = table.game.units
    .filter((unit) => unit.base === declared.base && sizeOf(unit) <= sizeOf(declared))
    .filter(
      (unit) => sizeOf(unit) === 1 || (typeof amount === "number" && amount % sizeOf(unit) === 0),
    )
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const unit = fitting.includes(declared) ? declared : (fitting[0] ?? declared);
  const count = typeof amount === "number" ? amount / sizeOf(unit) : amount;
  return `${show(count)} ${count === 1 ? unit.name : unit.plural}`;
}

export type Json =
  number | string | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** A value as `--json` gives it: quantities in base units, entries and sheets by name. */
export function toJson(value: Value, type?: ValueType): Json {
  if (value instanceof Fraction) return value.valueOf();
  if (isList(value)) {
    if (!type || required(type).is !== "ranks")
      return value.map((item) => toJson(item, type && itemType(type)));
    return Object.fromEntries((value as readonly Entry[]).map(({ name, rank }) => [name, rank]));
  }
  return value instanceof Entry || value instanceof Sheet || isDice(value) ? show(value) : value;
}

/** The compiler's types hold the units and kinds that the engine's only name. */
type Named = string | { readonly name: string; readonly plural?: string };

type AnyType =
  | { readonly is: "number" | "fraction" | "dice"; readonly unit?: Named | undefined }
  | { readonly is: "text" | "truth" | "nothing" | "unknown" }
  | { readonly is: "one of"; readonly options: readonly string[] }
  | { readonly is: "entry" | "sheet"; readonly kind: Named }
  | { readonly is: "ranks"; readonly kind: Named; readonly counted?: boolean | undefined }
  | { readonly is: "list" | "optional"; readonly of: AnyType };

function nameOf(named: Named): string {
  return typeof named === "string" ? named : (named.plural ?? named.name);
}

/** A type as the rules text spells it. */
export function showType(type: AnyType): string {
  switch (type.is) {
    case "number":
    case "fraction":
      return nameOf(type.unit ?? type.is);
    case "dice":
      return type.unit ? `dice of ${nameOf(type.unit)}` : "dice";
    case "text":
    case "nothing":
    case "unknown":
      return type.is;
    case "truth":
      return "yes or no";
    case "one of":
      return `one of ${type.options.join(", ")}`;
    case "entry":
    case "sheet":
      return nameOf(type.kind);
    case "ranks":
      return `${type.counted ? "counts" : "ranks"} of ${nameOf(type.kind)}`;
    case "list":
      return `list of ${showType(type.of)}`;
    case "optional":
      return `optional ${showType(type.of)}`;
  }
}
