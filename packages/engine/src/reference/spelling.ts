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
import { giftKey, type LostGivers } from "./reading.ts";

export type Refer = (sheet: Sheet) => string;

const NEEDS_QUOTES = /["“”[\]\n\r]|\/\/|^\s|\s$|^$/;
const NEEDS_BRACKETS = /[,;(){}]|^none$|^=/i;

/** A name among others. `isSetOff` where a number after it must not seem a part of it. */
export function spellName(name: string, isSetOff = false): string {
  if (NEEDS_QUOTES.test(name)) return JSON.stringify(name);
  return NEEDS_BRACKETS.test(name) || isSetOff ? `[${name}]` : name;
}

function spellText(text: string): string {
  return NEEDS_QUOTES.test(text) || NEEDS_BRACKETS.test(text) ? JSON.stringify(text) : text;
}

/** What is to be said of a value's entries, besides what they say of themselves. */
export interface EntryNotes {
  /** They are held by other sheets. */
  readonly withHolders?: boolean;
  readonly lostGivers?: LostGivers | undefined;
}

export function spell(
  table: Table,
  value: Value,
  type: ValueType,
  refer: Refer,
  notes: EntryNotes = {},
): string {
  if (value === null) return "none";
  if (type.is === "optional") return spell(table, value, type.of, refer, notes);
  if (value instanceof Sheet) return spellName(refer(value));
  if (value instanceof Entry) return spellEntry(table, value, type, refer, notes);
  if (typeof value === "string") return spellText(value);
  if (!isList(value)) return showAs(table, value, type);
  const items = value.map((item) => {
    const spelt = spell(table, item, itemType(type), refer, notes);
    return isList(item) || /^[({]/.test(spelt) || spelt === "none" ? `(${spelt})` : spelt;
  });
  return items.join(", ");
}

function spellEntry(
  table: Table,
  entry: Entry,
  type: ValueType,
  refer: Refer,
  { withHolders, lostGivers }: EntryNotes,
): string {
  const kind = table.catalogue.kindToName(entry, type);
  const full = kind ? `${kind}: ${entry.name}` : entry.name;
  const { periodic } = table.catalogue.entry(entry.id);
  const { left, giver, since, rank, holder } = entry;
  const isRanked = type.is === "ranks";
  // "Potion 2" may be a name, or a name and its rank.
  const isMistakable =
    isRanked &&
    (/\s-?\d+$/.test(full) ||
      table.catalogue.kind(type.kind).entries.find(`${entry.name} ${rank}`) !== undefined);
  const name = spellName(full, isMistakable);
  const by = giver ? spellName(refer(giver)) : lostGivers?.get(giftKey(entry));
  const details = [
    ...(left === UNTIMED ? [] : [`${left} ${left === 1 ? "round" : "rounds"} left`]),
    ...(by ? [`by ${by}`] : []),
    ...(since !== 0 && periodic ? [`since round ${since}`] : []),
    ...(rank !== 1 && !isRanked ? [`rank ${rank}`] : []),
    ...(holder && withHolders ? [`held by ${spellName(refer(holder))}`] : []),
  ];
  const ranked = isRanked ? `${name} ${rank}` : name;
  return details.length === 0 ? ranked : `${ranked} (${details.join("; ")})`;
}
