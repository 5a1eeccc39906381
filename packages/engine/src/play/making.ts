/** Making sheets: new ones, ready-made ones and copies. */

import { readField, type StoredField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import { call, type KindInfo } from "../game.ts";
import { UNTIMED } from "../values/entry.ts";
import { heldBy } from "../values/holding.ts";
import { GONE, OFFSTAGE, ORIGINAL, Sheet } from "../values/sheet.ts";
import { isList, type Value } from "../values/value.ts";
import { arrive, bringOn, keepOffstage } from "./presence.ts";
import type { Table } from "./table.ts";

/** Starting values by field key. A function is worked out once the plain values are in place. */
export type Given = ReadonlyMap<string, Value | (() => Value)>;

const NOTHING_GIVEN: Given = new Map();
const POOLS = 2;
const STAGES = [0, 1, POOLS];

/** A sheet on the table that has no values yet. Sheets that point at each other begin so. */
export function blankSheet(
  table: Table,
  kind: KindInfo,
  name: string,
  id: number = ORIGINAL,
): Sheet {
  const shape = kind.sheet?.shape ?? fail("unknown-name", NOWHERE, "sheet", kind.name);
  const blank = new shape(table, kind, name, id);
  const sheet = table.explorer?.adopt(blank) ?? blank;
  table.enrol(sheet);
  return sheet;
}

/** Fills blank sheets stage by stage, so that a pool's top may read any of them. */
export function startSheets(
  table: Table,
  sheets: readonly (readonly [Sheet, Given])[],
  left: number = UNTIMED,
): void {
  for (const stage of STAGES) {
    if (stage === POOLS) for (const [sheet] of sheets) arrive(table, sheet, left);
    for (const [sheet, given] of sheets) {
      for (const field of table.catalogue.kind(sheet.kind).stored) {
        const value = given.get(field.key);
        if (stageOf(field, value) === stage) startField(table, sheet, field, value);
      }
    }
  }
}

function stageOf({ storage, top }: StoredField, given: Value | (() => Value) | undefined): number {
  if (given === undefined || top) return storage.stage;
  return typeof given === "function" ? Math.max(storage.stage, 1) : 0;
}

function startField(
  table: Table,
  sheet: Sheet,
  field: StoredField,
  given: Value | (() => Value) | undefined,
): void {
  const { put, set, start, social } = field.storage;
  let value: Value | undefined;
  if (given === undefined) value = start && call(start, table, sheet);
  else value = typeof given === "function" ? given() : given;
  if (value === undefined) fail("value-needed", field.site, sheet.name, field.name);
  if (field.top && !social) call(set, table, sheet, value);
  else call(put, sheet, typeof value === "object" ? heldBy(sheet, value, field.type) : value);
}

/** One sheet with plain values needs no stages: the starting order is enough. */
export function makeSheet(
  table: Table,
  kind: KindInfo,
  name: string,
  given?: (field: StoredField) => Value | undefined,
  id: number = ORIGINAL,
): Sheet {
  const sheet = blankSheet(table, kind, name, id);
  for (const field of table.catalogue.kind(kind).stored) {
    if (field.storage.social) arrive(table, sheet);
    startField(table, sheet, field, given?.(field));
  }
  arrive(table, sheet);
  return sheet;
}

function forgetReadyMade(key: { table: Table; id: number }): void {
  key.table.readyMade.delete(key.id);
}

/** The table's copy of a ready-made sheet, which is present from now on. */
export function readyMade(table: Table, id: number): Sheet {
  const sheet = consult(table, id);
  bringOn(table, sheet);
  return sheet;
}

/** The same for a rule that names it, which may only want a model or a figure. */
export function consult(table: Table, id: number): Sheet {
  table.explorer?.reads("sheets");
  const known = table.readyMade.get(id);
  if (known) return known;
  const { kind, name } = table.catalogue.entry(id);
  const sheet = blankSheet(table, table.catalogue.kind(kind).info, name, id);
  // Known before it is filled, since two ready-made sheets may point at each other.
  table.undo.note(forgetReadyMade, { table, id }, undefined);
  table.readyMade.set(id, sheet);
  const start = (): void => startSheets(table, [[sheet, NOTHING_GIVEN]], OFFSTAGE);
  // Filling its pools is no part of whatever is being explained.
  if (table.trace) table.trace.aside(start);
  else start();
  keepOffstage(table, sheet);
  return sheet;
}

/** `new Wolf`: a copy of the ready-made sheet as it is now, or a fresh one if it is not on the table. */
export function copyOfReadyMade(table: Table, id: number, called?: string): Sheet {
  table.explorer?.reads("sheets");
  const known = table.readyMade.get(id);
  if (known && known.left !== GONE) return copySheet(table, known, called);
  const { kind, name, site } = table.catalogue.entry(id);
  table.enter(site);
  const { info } = table.catalogue.kind(kind);
  return table.leave(makeSheet(table, info, called ?? name, undefined, id));
}

/** A separate sheet with the same values, and with copies of its `own` sheets. */
export function copySheet<Shape extends Sheet>(
  table: Table,
  source: Shape,
  name: string = source.name,
): Shape {
  const copy = blankSheet(table, source.kind, name, source.id);
  table.enter(source.kind.site);
  for (const field of table.catalogue.kind(source.kind).stored) {
    const value = readField(table, source, field);
    const own = field.storage.owned ? copiesOf(table, value) : value;
    call(field.storage.put, copy, heldBy(copy, own, field.type));
  }
  arrive(table, copy);
  return table.leave(copy as Shape);
}

/** Making a sheet costs about this many steps, which bounds the memory that one action can take. */
export const SHEET_STEPS = 100;

/** What an `own` field keeps when it is given this value. */
export function copiesOf<Held extends Value>(table: Table, value: Held): Held {
  if (isList(value)) return value.map((item) => copiesOf(table, item)) as Value as Held;
  if (!(value instanceof Sheet)) return value;
  table.step(value.kind.site, SHEET_STEPS);
  return copySheet(table, value);
}
