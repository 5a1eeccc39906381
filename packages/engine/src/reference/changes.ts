/** What sheets have stored, and how that has changed. */
import {
  isList,
  type KindInfo,
  readField,
  type Sheet,
  type StoredField,
  showAs,
  type Value,
  type ValueType,
} from "../internal.ts";

const storedByKind = new WeakMap<KindInfo, readonly StoredField[]>();

/** In the order written. */
export function storedFields(kind: KindInfo): readonly StoredField[] {
  const stored =
    storedByKind.get(kind) ??
    kind.fields.filter((field): field is StoredField => field.storage !== undefined);
  storedByKind.set(kind, stored);
  return stored;
}

/** What those fields hold just now. */
export function storedValues(sheet: Sheet): Value[] {
  return storedFields(sheet.kind).map((field) => readField(sheet.table, sheet, field));
}

/** A stored field that a command changed, in the game's words. For a list, only the items that differ. */
export interface Change {
  readonly sheet: string;
  readonly field: string;
  readonly before: string;
  readonly after: string;
}

/** `any` also counts what is not worth telling, such as a round going by for a timed entry. */
export function changesOf(
  sheet: Sheet,
  before: readonly Value[],
): { any: boolean; told: Change[] } {
  const { table } = sheet;
  const itemsOf = (value: Value, type: ValueType): string[] =>
    (isList(value) ? value.map((item) => [item]) : [value]).map((item) =>
      showAs(table, item, type),
    );
  const told: Change[] = [];
  let any = false;
  for (const [place, field] of storedFields(sheet.kind).entries()) {
    const [old, now] = [before[place] ?? null, readField(table, sheet, field)];
    if (old === now) continue;
    any = true;
    const [was, is] = [itemsOf(old, field.type), itemsOf(now, field.type)];
    const [gone, come] = [beyond(was, is), beyond(is, was)];
    if (gone !== come)
      told.push({ sheet: sheet.name, field: field.name, before: gone, after: come });
  }
  return { any, told };
}

/** Notes how these sheets stand, and gives a way to ask what has changed since. */
export function watch(sheets: readonly Sheet[]): () => Change[] {
  const before = sheets.map(storedValues);
  return () => sheets.flatMap((sheet, at) => changesOf(sheet, before[at] ?? []).told);
}

/** The items that are left once each of `others` has taken one copy. */
function beyond(items: readonly string[], others: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const item of others) counts.set(item, (counts.get(item) ?? 0) + 1);
  const isMatched = (item: string): boolean => {
    const left = counts.get(item) ?? 0;
    counts.set(item, left - 1);
    return left > 0;
  };
  return items.filter((item) => !isMatched(item)).join(", ");
}

export function tellDifference({ before, after }: Change): string {
  return before === "" ? `+ ${after}` : after === "" ? `− ${before}` : `${before} → ${after}`;
}

export function tellChange(change: Change): string {
  return `${change.sheet}'s ${change.field}: ${tellDifference(change)}`;
}

/** One line for each sheet: "Zia: cash 200 → 163, shield none → Buckler". */
export function tellBySheet(changes: readonly Change[]): string[] {
  const bySheet = new Map<string, string>();
  for (const change of changes) {
    const { sheet, field } = change;
    const start = bySheet.has(sheet) ? `${bySheet.get(sheet)},` : `${sheet}:`;
    bySheet.set(sheet, `${start} ${field} ${tellDifference(change)}`);
  }
  return [...bySheet.values()];
}
