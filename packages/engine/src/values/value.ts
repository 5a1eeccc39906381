import { type Dice, formatDice } from "@houserule/dice";
import { Fraction } from "fraction.js";
import { Entry } from "./entry.ts";
import { Sheet } from "./sheet.ts";

/** `none` is null, and ranks are lists whose entries carry their rank. Lists are never mutated. */
export type Value =
  number | Fraction | Dice | string | boolean | Entry | Sheet | null | readonly Value[];

/** A quantity is kept in its base unit; `unit` is the one that it is shown in. */
export type ValueType =
  | { readonly is: "number" | "fraction" | "dice"; readonly unit?: string }
  | { readonly is: "text" | "truth" | "nothing" }
  | { readonly is: "one of"; readonly options: readonly string[] }
  | { readonly is: "entry" | "sheet"; readonly kind: string }
  /** `counted` for `counts of`, whose ranks add up. */
  | { readonly is: "ranks"; readonly kind: string; readonly counted?: boolean }
  | { readonly is: "list" | "optional"; readonly of: ValueType };

/** The types that have nothing more to say, for generated code to share. */
export const TYPES = {
  number: { is: "number" },
  fraction: { is: "fraction" },
  dice: { is: "dice" },
  text: { is: "text" },
  truth: { is: "truth" },
  nothing: { is: "nothing" },
} as const satisfies Record<string, ValueType>;

/** The type of a value that is known not to be `none`. */
export function required(type: ValueType): ValueType {
  return type.is === "optional" ? type.of : type;
}

/** The type of a list's items. Those of ranks need their rank, so they have the type of the whole. */
export function itemType(type: ValueType): ValueType {
  const list = required(type);
  return list.is === "list" ? list.of : list;
}

export function isList(value: unknown): value is readonly Value[] {
  return Array.isArray(value);
}

export function isDice(value: Value): value is Dice {
  return (
    typeof value === "object" &&
    value !== null &&
    !(
      isList(value) ||
      value instanceof Entry ||
      value instanceof Sheet ||
      value instanceof Fraction
    )
  );
}

/** The language's `is`. An entry is the same whoever holds it. */
export function same(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a !== "object" && typeof b !== "object") return false;
  if (a instanceof Entry) return b instanceof Entry && a.id === b.id;
  if (a instanceof Sheet || a === null || b === null) return false;
  if (a instanceof Fraction) return (typeof b === "number" || b instanceof Fraction) && a.equals(b);
  if (b instanceof Fraction) return same(b, a);
  if (isList(a)) {
    return (
      isList(b) && a.length === b.length && a.every((item, at) => sameItem(item, b[at] ?? null))
    );
  }
  if (isDice(a)) return formatDice(a) === (isDice(b) ? formatDice(b) : String(b));
  return isDice(b) && same(b, a);
}

function sameItem(a: Value, b: Value): boolean {
  return same(a, b) && !(a instanceof Entry && b instanceof Entry && a.rank !== b.rank);
}
