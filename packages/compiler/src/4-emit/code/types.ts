import type { Kind, Type } from "../../3-check/program.ts";
import { isCounted, required, rootOf } from "../../3-check/types.ts";
import type { Naming } from "./naming.ts";
import { array, quote, record } from "./text.ts";

/** A kind and all its sorts share one interface, so a list of items may hold weapons. */
export function subjectType(naming: Naming, kind: Kind): string {
  return kind.is === "sheet" ? naming.kind(kind) : `Entry<${naming.kind(rootOf(kind))}>`;
}

export function typeScriptOf(naming: Naming, type: Type): string {
  switch (type.is) {
    case "number":
      return "number";
    case "fraction":
      return "Fraction";
    case "dice":
      return "Dice";
    case "text":
    case "one of":
      return "string";
    case "truth":
      return "boolean";
    case "entry":
    case "sheet":
      return subjectType(naming, type.kind);
    case "ranks":
      return `readonly ${subjectType(naming, type.kind)}[]`;
    case "list":
      return type.of.is === "nothing" ? "readonly never[]" : arrayOf(typeScriptOf(naming, type.of));
    case "optional":
      return `${typeScriptOf(naming, type.of)} | null`;
    case "nothing":
    case "unknown":
      return "null";
  }
}

export function arrayOf(item: string): string {
  return item.includes(" ") ? `readonly (${item})[]` : `readonly ${item}[]`;
}

/** The engine's description of a type, as code. */
export function valueTypeOf(type: Type): string {
  const is = quote(type.is);
  switch (type.is) {
    case "number":
    case "fraction":
    case "dice":
      return type.unit ? record({ is, unit: quote(type.unit.name) }) : `TYPES.${type.is}`;
    case "entry":
    case "sheet":
    case "ranks":
      return record({ is, kind: quote(type.kind.name), counted: isCounted(type) || undefined });
    case "list":
    case "optional":
      return record({ is, of: valueTypeOf(type.of) });
    case "one of":
      return record({ is, options: array(type.options.map(quote)) });
    case "text":
    case "truth":
      return `TYPES.${type.is}`;
    case "nothing":
    case "unknown":
      return "TYPES.nothing";
  }
}

/** The type of one item of a list or ranks; any other type, without its `optional`. */
export function itemOf(type: Type): Type {
  const whole = required(type);
  if (whole.is === "ranks") return { is: "entry", kind: whole.kind };
  return whole.is === "list" ? whole.of : whole;
}

export function holdsEntries(type: Type): boolean {
  return itemOf(type).is === "entry";
}

export function isCollection(type: Type): boolean {
  return required(type).is === "list" || required(type).is === "ranks";
}

/** What a field of this type holds when nothing is said, if anything. */
export function emptyOf(type: Type): string | undefined {
  if (type.is === "optional") return "null";
  return isCollection(type) ? "EMPTY" : undefined;
}
