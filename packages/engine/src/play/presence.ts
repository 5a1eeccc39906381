/** Who is on the table: sheets arrive, may have a time to last, and go. */
import { readField, type StoredField } from "../catalogue.ts";
import { NOWHERE } from "../faults.ts";
import { call } from "../game.ts";
import { UNTIMED } from "../values/entry.ts";
import { GONE, OFFSTAGE, Sheet } from "../values/sheet.ts";
import { isList, type Value } from "../values/value.ts";
import type { Table } from "./table.ts";

export function isPresent({ left }: Sheet): boolean {
  return left >= UNTIMED;
}

/** Forgets what was worked out from who is present, and on which side. */
export function forgetCompany({ game, epochs, fight }: Table): void {
  if (game.company === undefined) return;
  for (const place of game.company.epochs) epochs[place] = (epochs[place] ?? 0) + 1;
  fight?.forgetLineup();
}

/** Follows a coming or going, since pools drop with a top that someone's aura no longer raises. */
export function dropPools(table: Table): void {
  const drop = table.game.company?.dropPools;
  if (drop && table.trace) table.trace.aside(() => call(drop, table));
  else if (drop) call(drop, table);
}

function putLeft(sheet: Sheet, left: number): void {
  sheet.left = left;
  if (left >= 0) sheet.timed = true;
  forgetCompany(sheet.table);
}

export function setLeft(table: Table, sheet: Sheet, left: number): void {
  table.undo.note(putLeft, sheet, sheet.left);
  putLeft(sheet, left);
}

/** A sheet's `left`, for whoever keeps track of all that can change on it. */
export const LIFETIME: StoredField = {
  name: "lasts for",
  site: NOWHERE,
  type: { is: "number", unit: "round" },
  worked: false,
  key: "left",
  storage: { put: putLeft, set: setLeft, stage: 0 },
};

/** Ends a sheet's making. Undoing that takes it off the table, so `left` needs no note of its own. */
export function arrive(table: Table, sheet: Sheet, left: number = UNTIMED): void {
  putLeft(sheet, left);
  if (table.game.company) table.undo.note(forgetCompany, table, undefined);
}

export function sheetsIn(value: Value): Sheet[] {
  if (value instanceof Sheet) return [value];
  return isList(value) ? value.flatMap(sheetsIn) : [];
}

/** The sheets in its `own` fields. */
export function belongingsOf(table: Table, owner: Sheet): Sheet[] {
  return table.catalogue
    .kind(owner.kind)
    .holdingSheets.flatMap((field) =>
      field.storage.owned ? sheetsIn(readField(table, owner, field)) : [],
    );
}

/** A sheet, its belongings, theirs, and so on. */
export function withBelongings(table: Table, owner: Sheet): Set<Sheet> {
  const all = new Set([owner]);
  for (const sheet of all) for (const own of belongingsOf(table, sheet)) all.add(own);
  return all;
}

/** For a ready-made sheet that has just been made, and only to be read. */
export function keepOffstage(table: Table, sheet: Sheet): void {
  for (const each of withBelongings(table, sheet)) arrive(table, each, OFFSTAGE);
}

/** A ready-made sheet that rules have only read so far takes part from now on. */
export function bringOn(table: Table, sheet: Sheet): void {
  if (sheet.left !== OFFSTAGE) return;
  for (const each of withBelongings(table, sheet))
    if (each.left === OFFSTAGE) setLeft(table, each, UNTIMED);
  dropPools(table);
}

/** Empties a field of these sheets, as far as its type lets it be empty. */
export function removeFrom(
  table: Table,
  holder: Sheet,
  field: StoredField,
  leaving: ReadonlySet<Value>,
): void {
  const without = (value: Value): Value =>
    isList(value) ? value.filter((item) => !leaving.has(item)).map(without) : value;
  const value = readField(table, holder, field);
  if (!sheetsIn(value).some((sheet) => leaving.has(sheet))) return;
  if (isList(value)) call(field.storage.set, table, holder, without(value));
  else if (field.type.is === "optional") call(field.storage.set, table, holder, null);
}

/** It leaves the table, the fight, and every list and optional field; its belongings go with it. */
export function dismiss(table: Table, sheet: Sheet, site: number = sheet.kind.site): void {
  if (sheet.left === GONE) return;
  table.explorer?.reads("sheets");
  table.step(site, table.sheets.length);
  const leaving = withBelongings(table, sheet);
  for (const each of leaving) setLeft(table, each, GONE);
  table.fight?.leave(leaving);
  for (const holder of table.sheets) {
    if (holder.left === GONE) continue;
    for (const field of table.catalogue.kind(holder.kind).holdingSheets)
      removeFrom(table, holder, field, leaving);
  }
  dropPools(table);
  if (table.events) table.record({ is: "say", text: `${sheet.name} is gone.` }, site);
}
