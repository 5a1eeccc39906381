/** Values as cells that `table … from` reads back the same, and that no spreadsheet runs. */

import {
  Entry,
  Fraction,
  foldName,
  isList,
  type KindView,
  Sheet,
  show,
  showAs,
  type Table,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import { oncePer } from "@houserule/text";

/** Read as "nothing" in a cell of any type. */
export const NOTHING = "—";

const SAYS_NOTHING = /^([-–—−]*|none)$/i;

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?";
/** What a spreadsheet would respell as a number, date, time or truth: `007`, `3/4`, `May 5`. */
const CONVERTED = new RegExp(
  `^(?:true|false|(?![1-9]\\d{0,10}$)(?=.*\\d)(?:[\\d\\s.,:/%$€£()-]|(?<=\\d)e|[ap]m|${MONTH})+)$`,
  "i",
);

export function cellOf(table: Table, value: Value, type: ValueType, isItem = false): string {
  if (value === null) return NOTHING;
  if (type.is === "optional") return cellOf(table, value, type.of, isItem);
  if (isList(value)) return listCell(table, value, type.is === "list" ? type.of : type);
  if (value instanceof Entry || value instanceof Sheet) return nameCell(table, value, type, isItem);
  if (typeof value === "string") return textCell(value, isItem);
  const shown = showAs(table, value, type);
  return value instanceof Fraction ? shown.replace(/^\S+/, fractionCell(value)) : shown;
}

function listCell(table: Table, items: readonly Value[], type: ValueType): string {
  const entries = "kind" in type ? table.catalogue.kind(type.kind).entries : undefined;
  const cells = items.map((item, at) => {
    const cell = cellOf(table, item, type, true);
    const rank = type.is === "ranks" && item instanceof Entry ? ` ${item.rank}` : "";
    // "Mark" at rank 2 is not the entry "Mark 2", nor are "Salt" and "Fine" the entry "Salt, fine".
    const runsOn = entries?.find(rank ? cell + rank : `${cell}, ${show(items[at + 1] ?? null)}`);
    return `${runsOn ? `[${cell}]` : cell}${rank}`;
  });
  return cells.join(", ") || NOTHING;
}

/** A spreadsheet takes `1/3` for a date, but `0 1/3` for a fraction. */
function fractionCell(value: Fraction): string {
  if (value.mul(100).d === 1n) return value.toString();
  return value.toFraction(true).replace(/^-?(?=\d+\/)/, (sign) => `${sign}0 `);
}

function textCell(text: string, isItem: boolean): string {
  const isMisread =
    SAYS_NOTHING.test(text) ||
    CONVERTED.test(text) ||
    /^\s|\s$|^'[-+=@]/.test(text) ||
    (isItem && /[,;[]/.test(text));
  return isMisread ? `"${text}"` : text;
}

function nameCell(
  table: Table,
  { id, name }: Entry | Sheet,
  type: ValueType,
  isItem: boolean,
): string {
  const info = table.game.entries[id];
  const hasNamesake =
    "kind" in type && sharedNames(table.catalogue.kind(type.kind)).has(foldName(name));
  if (info && hasNamesake) return `[${info.kind}: ${name}]`;
  return SAYS_NOTHING.test(name) || (isItem && /[,;]|\d\)?$/.test(name))
    ? `[${name}]`
    : ownNameCell(name);
}

export function ownNameCell(name: string): string {
  return CONVERTED.test(name) ? `[${name}]` : name;
}

/** The names that entries of two of a kind's sorts both have. */
const sharedNames = oncePer(({ entries }: KindView): ReadonlySet<string> => {
  const hidden = entries.all.filter((entry) => entries.find(foldName(entry.name)) !== entry);
  return new Set(hidden.map(({ name }) => foldName(name)));
});
