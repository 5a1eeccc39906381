/** Values as stored files spell them. `reading.ts` is the way back. */
import {
  Entry,
  isList,
  itemType,
  Sheet,
  showAs,
  type Table,
  UNTIMED,
  type Value,
  type ValueType,
} from "../internal.ts";

export type Refer = (sheet: Sheet) => string;

const NEEDS_QUOTES = /["“”[\]\n\r]|\/\/|^\s|\s$|^$/;
const NEEDS_BRACKETS = /[,;()]|^none$|^=/i;

/** A name among others. In ranks, one that ends in a number must not seem to carry its rank. */
export function spellName(name: string, ranked = false): string {
  if (NEEDS_QUOTES.test(name)) return JSON.stringify(name);
  return NEEDS_BRACKETS.test(name) || (ranked && /\s-?\d+$/.test(name)) ? `[${name}]` : name;
}

function spellText(text: string): string {
  return NEEDS_QUOTES.test(text) || NEEDS_BRACKETS.test(text) ? JSON.stringify(text) : text;
}

export function spell(table: Table, value: Value, type: ValueType, refer: Refer): string {
  if (value === null) return "none";
  if (type.is === "optional") return spell(table, value, type.of, refer);
  if (value instanceof Sheet) return spellName(refer(value));
  if (value instanceof Entry) return spellEntry(table, value, type, refer);
  if (typeof value === "string") return spellText(value);
  if (!isList(value)) return showAs(table, value, type);
  const items = value.map((item) => {
    const spelt = spell(table, item, itemType(type), refer);
    return isList(item) || spelt.startsWith("{") || spelt === "none" ? `(${spelt})` : spelt;
  });
  return items.join(", ");
}

function spellEntry(table: Table, entry: Entry, type: ValueType, refer: Refer): string {
  const kind = table.catalogue.kindToName(entry, type);
  const name = spellName(kind ? `${kind}: ${entry.name}` : entry.name, type.is === "ranks");
  const { periodic } = table.catalogue.entry(entry.id);
  const { left, giver, since, rank } = entry;
  const details = [
    ...(left === UNTIMED ? [] : [`${left} ${left === 1 ? "round" : "rounds"} left`]),
    ...(giver ? [`by ${spellName(refer(giver))}`] : []),
    ...(since !== 0 && periodic ? [`since round ${since}`] : []),
  ];
  const ranked = type.is === "ranks" ? `${name} ${rank}` : name;
  return details.length === 0 ? ranked : `${ranked} (${details.join("; ")})`;
}
