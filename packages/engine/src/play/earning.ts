/** Finds what an action asks of a sheet, such as experience, by trying its numbers. */
import { SeededRoller } from "@houserule/dice";
import { readField, type StoredField } from "../catalogue.ts";
import { Fault, Refusal } from "../faults.ts";
import { call } from "../game.ts";
import type { Sheet } from "../values/sheet.ts";
import type { Table } from "./table.ts";

/** The amounts that are tried. Small ones come first, since a large one may fall off a lookup. */
const LADDER = Array.from({ length: 11 }, (_, rung) => 16 ** rung);

export function storedNumbers(table: Table, sheet: Sheet): StoredField[] {
  return table.catalogue.kind(sheet.kind).stored.filter(({ type }) => type.is === "number");
}

export function numberIn(table: Table, sheet: Sheet, field: StoredField): number {
  return Number(readField(table, sheet, field));
}

/** Whether `test` holds. It leaves no trace, asks nobody, and uses none of the table's dice. */
export function supposing(table: Table, test: () => boolean): boolean {
  const { dice, chooser, events, wantsChooser } = table;
  Object.assign(table, { dice: new SeededRoller(0), chooser: undefined, events: null });
  try {
    return table.apart(() => table.evaluate(test));
  } catch (thrown) {
    if (thrown instanceof Refusal || thrown instanceof Fault) return false;
    throw thrown;
  } finally {
    Object.assign(table, { dice, chooser, events, wantsChooser });
  }
}

/**
 * Raises one or two of `fields` by the least that makes `isEnough` hold, and gives those that it raised.
 * Where none will do, it changes nothing and gives undefined.
 */
export function earn(
  table: Table,
  sheet: Sheet,
  fields: readonly StoredField[],
  isEnough: () => boolean,
): StoredField[] | undefined {
  const raise = (group: readonly StoredField[], amounts: readonly number[]): void => {
    group.forEach((field, at) => {
      call(field.storage.set, table, sheet, numberIn(table, sheet, field) + (amounts[at] ?? 0));
    });
  };
  const suffices = (group: readonly StoredField[], amounts: readonly number[]): boolean =>
    supposing(table, () => {
      raise(group, amounts);
      return isEnough();
    });
  if (suffices([], [])) return [];
  for (const group of groupsOf(fields)) {
    const ample = LADDER.find((amount) => suffices(group, [amount, amount]));
    if (ample === undefined) continue;
    const amounts = group.map(() => ample);
    for (const at of amounts.keys())
      amounts[at] = least(ample, (amount) => suffices(group, amounts.with(at, amount)));
    raise(group, amounts);
    return group;
  }
  return undefined;
}

function* groupsOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (const item of items) yield [item];
  for (const [at, item] of items.entries())
    for (const other of items.slice(at + 1)) yield [item, other];
}

function least(ample: number, suffices: (amount: number) => boolean): number {
  let [short, enough] = [-1, ample];
  while (enough - short > 1) {
    const middle = Math.floor((short + enough) / 2);
    if (suffices(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}
