/** The values of an entry's fields, as the book shows them. */
import { type Entry, type Field, type Syntax, syntaxOf } from "@houserule/compiler";
import {
  Entry as HeldEntry,
  isList,
  readField,
  required,
  Sheet,
  showAs,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import type { Rich } from "../book.ts";
import { joined, rich } from "../words/rich.ts";
import { fieldsOf, type Source } from "./source.ts";

export interface Reading {
  readonly field: Field;
  /** Undefined where it depends on who holds the entry. */
  readonly value: Value | undefined;
  readonly type: ValueType;
  /** What the entry itself says of it, if anything. */
  readonly stated: Syntax.Value | undefined;
}

/** Each field that takes no parameters. */
export function readingsOf(source: Source, entry: Entry): Reading[] {
  const { table } = source;
  const info = source.infoOf(entry);
  const known = table.catalogue.kind(info.kind).fields;
  const stated = new Map(
    syntaxOf(entry).members.flatMap((line) =>
      line.is === "value" ? [[known.find(line.name.text), line.value] as const] : [],
    ),
  );
  return table.apart(() => {
    const subject = source.tolerating(() => table.subject(info));
    return fieldsOf(entry.kind).flatMap((field) => {
      const found = known.find(field.name);
      if (found === undefined || field.parameters.length > 0) return [];
      const value = subject && source.tolerating(() => readField(table, subject, found));
      return { field, value, type: found.type, stated: stated.get(found) };
    });
  });
}

export function isAmount({ type }: Reading): boolean {
  return type.is === "number" || type.is === "fraction" || type.is === "dice";
}

/** Nought, no, none and an empty list go without saying. */
export function isNothing({ value, type }: Reading): boolean {
  if (type.is === "dice" || type.is === "fraction") return /^0?$/.test(String(amountOf(value)));
  return !value || (isList(value) && value.length === 0);
}

function amountOf(value: Value | undefined): unknown {
  if (typeof value !== "object" || value === null) return value ?? "";
  return "terms" in value ? value.terms.length || value.constant : value.valueOf();
}

export function readingWords(source: Source, reading: Reading): Rich {
  const { value, stated } = reading;
  if (value === undefined) return stated ? source.wording.value(stated) : [];
  const type = inTypedUnit(source, reading.type, stated);
  return valueWords(source, value, type, /\b1\b/.test(stated?.text ?? ""));
}

/** `5 minutes` stays so, although its field is kept in rounds. */
export function inTypedUnit(
  source: Source,
  type: ValueType,
  typed: Syntax.Value | undefined,
): ValueType {
  const { is } = required(type);
  const isAmount = is === "number" || is === "fraction";
  const unit =
    isAmount &&
    typed &&
    !typed.formula &&
    source.names.within(typed.span).findLast(({ is }) => is === "unit");
  return unit ? { is: "number", unit: unit.name } : type;
}

export function valueWords(source: Source, value: Value, type: ValueType, everyRank = true): Rich {
  if (type.is === "optional") return valueWords(source, value, type.of, everyRank);
  if (isList(value)) {
    if (value.length === 0) return ["none"];
    return joined(
      value.map((item) => {
        // Commas part the items, so they cannot also group digits.
        if (typeof item === "number" && type.is === "list")
          return [showAs(source.table, item, type.of)];
        const words = valueWords(source, item, type.is === "list" ? type.of : type);
        const ranked =
          type.is === "ranks" && item instanceof HeldEntry && (everyRank || item.rank !== 1);
        return ranked ? rich`${words} ${item.rank}` : words;
      }),
    );
  }
  const entry =
    (value instanceof HeldEntry || value instanceof Sheet) && source.program.entries[value.id];
  if (entry) return [source.names.link(entry)];
  const shown = showAs(source.table, value, type);
  if (type.is !== "number" && type.is !== "fraction") return shown === "" ? [] : [shown];
  return [
    shown
      .replace(/^-/, "−")
      .replace(/(?<![\d.])\d{5,}/, (digits) => BigInt(digits).toLocaleString("en")),
  ];
}
