/** A sheet as its `show` and `hide` lines lay it out. */
import {
  type Entry,
  type EntryInfo,
  type FieldInfo,
  type LayoutInfo,
  readField,
  required,
  type Sheet,
  type ValueType,
} from "../internal.ts";
import { describeField, type FieldDescription } from "./describe.ts";

/** One value of a field or formula. A field that takes an entry has one for each. */
export interface Reading extends FieldDescription {
  /** What the sheet calls it. `name` adds the entry that it was asked about. */
  readonly label: string;
  readonly field: FieldInfo;
  readonly argument?: Entry;
}

export interface ReadGroup {
  readonly place: LayoutInfo["groups"][number]["place"];
  readonly title: string;
  readonly readings: readonly Reading[];
}

/** A kind so small and plain, such as elements or saving throws, is worth listing whole. */
export const FEW_ENTRIES = 8;
const FEW_FIELDS = 2;

/** What a figure that takes one entry, such as a skill's score, is asked about: those that the sheet has ranks in. */
function argumentsOf(
  sheet: Sheet,
  { parameters: [only, ...others] = [], type }: FieldInfo,
): Entry[] {
  const { table, kind } = sheet;
  if (only?.type.is !== "entry" || others.length > 0 || type.is !== "number") return [];
  const wanted = only.type.kind;
  const { entries, fields } = table.catalogue.kind(wanted);
  if (entries.all.length <= FEW_ENTRIES && fields.all.length <= FEW_FIELDS) {
    // In the order that they are written, which players know them by.
    const lineOf = ({ site }: EntryInfo): number => table.game.sites[site]?.line ?? 0;
    return entries.all
      .toSorted((a, b) => lineOf(a) - lineOf(b))
      .flatMap(({ entry }) => entry ?? []);
  }
  return table.catalogue
    .kind(kind)
    .lists.filter(({ type }) => isRanksOf(required(type), wanted))
    .flatMap((list) => (readField(table, sheet, list) ?? []) as Entry[])
    .map(({ bare }) => bare);
}

function isRanksOf(type: ValueType, kind: string): boolean {
  return type.is === "ranks" && type.kind === kind;
}

export function readingsOf(sheet: Sheet, field: FieldInfo, label = field.name): Reading[] {
  const { table } = sheet;
  if (!field.parameters?.length)
    return describeField(table, sheet, field).map((each) => ({
      ...each,
      name: label,
      label,
      field,
    }));
  return [...new Set(argumentsOf(sheet, field))].flatMap((argument) => {
    const read = () => readField(table, sheet, field, [argument]);
    return describeField(table, sheet, { ...field, parameters: [], read })
      .filter(({ fault }) => !fault)
      .map((each) => ({ ...each, name: `${label} (${argument.name})`, label, field, argument }));
  });
}

/** The groups of the card, or else those of the sheet, with all that they list. */
export function groupsOf(sheet: Sheet, of: "sheet" | "card"): ReadGroup[] {
  const { fields } = sheet.table.catalogue.kind(sheet.kind);
  return (sheet.kind.sheet?.layout?.groups ?? [])
    .filter(({ place }) => (place === "card") === (of === "card"))
    .map(({ place, title, items }) => ({
      place,
      title,
      readings: items.flatMap(({ label, field }) =>
        readingsOf(
          sheet,
          typeof field === "string" ? (fields.own(field) as FieldInfo) : field,
          label,
        ),
      ),
    }));
}

/** None, no, an empty list or text, or a pool with no top. */
function isBlank({ value, shown, top, fault }: FieldDescription): boolean {
  return !fault && (top === undefined ? value === null || value === false || !shown : !top);
}

/** A group of nothing but worked-out zeros, as a warrior's miracles are, is of no concern to its sheet. */
export function worthShowing(readings: readonly Reading[]): Reading[] {
  const filled = readings.filter((reading) => !isBlank(reading));
  return filled.some(({ worked, value }) => !worked || value !== 0) ? filled : [];
}

/** The fields that no line shows on the sheet or hides, which are left to each interface's own layout. */
export function unplacedFields({ kind }: Sheet): FieldInfo[] {
  const { groups = [], hidden = [] } = kind.sheet?.layout ?? {};
  const items = groups.flatMap(({ place, items }) => (place === "card" ? [] : items));
  const placed = new Set([...hidden, ...items.map(({ field }) => field)]);
  return kind.fields.filter(({ name }) => !placed.has(name));
}

/** As plain data. */
export function described({ label, field, argument, ...rest }: Reading): FieldDescription {
  return rest;
}

export interface Section {
  /** Empty at the top. */
  readonly title: string;
  readonly fields: readonly FieldDescription[];
}

export interface LaidOut {
  readonly sections: readonly Section[];
  /** The names of the fields that are left to the usual layout. */
  readonly unplaced: readonly string[];
}

/** The values of one field for several entries share a line. */
function joined(readings: readonly Reading[]): FieldDescription[] {
  return readings.flatMap((reading) => {
    if (!reading.argument) return described(reading);
    const all = readings.filter(({ label, argument }) => argument && label === reading.label);
    const shown = all.map(({ argument, shown }) => `${argument?.name} ${shown}`).join(", ");
    return reading === all[0] ? { ...described(reading), name: reading.label, shown } : [];
  });
}

export function laidOut(sheet: Sheet): LaidOut | undefined {
  if (sheet.kind.sheet?.layout === undefined) return undefined;
  const sections = groupsOf(sheet, "sheet").map(({ title, readings }) => ({
    title,
    fields: joined(worthShowing(readings)),
  }));
  return {
    sections: sections.filter(({ fields }) => fields.length > 0),
    unplaced: unplacedFields(sheet).map(({ name }) => name),
  };
}
