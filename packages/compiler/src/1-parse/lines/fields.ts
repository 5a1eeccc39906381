/** Words followed by `:` or `=` declare a field, whatever those words are. */
import type { Cursor } from "../cursor.ts";
import { readFormula, readLastFormula } from "../formula/read.ts";
import { lengthOfDeclared, readDeclared } from "../names.ts";
import type { PoolField, StoredField, WorkedField } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { isProse, newNotes, readNotes } from "./blocks.ts";
import { readParameters, readType } from "./types.ts";
import { readValue } from "./values.ts";

/** The sign after the name that opens a line; with parameters, only a later `=` makes it a field. */
export function fieldSign(cursor: Cursor): ":" | "=" | undefined {
  const length = lengthOfDeclared(cursor);
  if (length === 0) return undefined;
  const sign = cursor.key(length);
  if (sign === ":" || sign === "=") return sign;
  if (sign !== "(") return undefined;
  const after = cursor.distancePastBrackets(length) ?? length;
  const isSigned = cursor.key(after) === "=" || cursor.key(after) === ":";
  return isSigned && cursor.has("=") ? "=" : undefined;
}

export function readWorkedField(cursor: Cursor, lines: readonly Line[]): WorkedField {
  const span = cursor.rest();
  const name = readDeclared(cursor);
  const parameters = readParameters(cursor) ?? [];
  const type = cursor.accept(":") && { type: readType(cursor) };
  cursor.expect("=");
  const formula = readLastFormula(cursor);
  // Lines under a broken formula are most likely the rest of it.
  const under = formula.is === "broken" ? lines.filter(isProse) : lines;
  const { prose, aliases } = readNotes(cursor.reader, under, newNotes());
  const field = { is: "worked", span, name, parameters, formula, prose, aliases } as const;
  return type ? { ...field, ...type } : field;
}

export function readStoredField(cursor: Cursor, lines: readonly Line[]): StoredField | PoolField {
  const { reader } = cursor;
  const span = cursor.rest();
  const name = readDeclared(cursor);
  cursor.expect(":");
  if (cursor.key() === "pool" && !cursor.has("=") && cursor.token(1) !== undefined) {
    cursor.take("type");
    const floor = cursor.accept("from") && { floor: readFormula(cursor, ["up to"]) };
    cursor.expect("up to", "health: pool up to 10, or health: pool from 0 up to 10");
    const top = readLastFormula(cursor);
    return { is: "pool", span, name, ...floor, top, ...readNotes(reader, lines, newNotes()) };
  }
  refuseUntyped(cursor, name.text);
  const type = readType(cursor);
  const hasDefault = cursor.accept("=");
  if (hasDefault && cursor.done) cursor.refuse("a value");
  const initial = hasDefault && { initial: readValue(cursor) };
  cursor.finish("NAME: TYPE = DEFAULT");
  return { is: "stored", span, name, type, ...initial, ...readNotes(reader, lines, newNotes()) };
}

/** Catches `damage: 1d6` where a field or option is declared, and its type is due. */
export function refuseUntyped(cursor: Cursor, name: string): void {
  const type = typeOfValue(cursor);
  if (type === undefined) return;
  const { reader } = cursor;
  const value = cursor.rest();
  const meant = `${type} = ${reader.slice(value)}`;
  reader.refuse("value-for-type", value, { name, meant }, reader.fix(value, meant));
}

function typeOfValue(cursor: Cursor): string | undefined {
  const signed = cursor.key() === "-" ? 1 : 0;
  const next = cursor.token(signed + 1);
  if (next === undefined && cursor.seesAny(["yes", "no"])) return "yes or no";
  switch (cursor.token(signed)?.kind) {
    case "number":
      return next?.kind === "word" ? next.key : "number";
    case "dice":
      return "dice";
    case "quoted":
      return "text";
    default:
      return undefined;
  }
}
