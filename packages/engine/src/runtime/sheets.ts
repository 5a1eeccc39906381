/** The engine's ways of making sheets, typed by the generated class. */

import { readField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import type { FieldInfo, KindInfo } from "../game.ts";
import {
  consult,
  copyOfReadyMade,
  copySheet,
  makeSheet,
  readyMade,
  SHEET_STEPS,
} from "../play/making.ts";
import { dismiss, dropPools, isPresent, setLeft, sheetsIn } from "../play/presence.ts";
import type { Table } from "../play/table.ts";
import type { Shape, Sheet } from "../values/sheet.ts";

/** What a field holds until its sheet is started. */
export const UNSET = null as never;

/** What a pool holds until then: above any top, and still a small integer. */
export const UNFILLED = 2 ** 30 - 1;

export function kindOfShape(table: Table, shape: Shape<Sheet>): KindInfo {
  const kind = table.game.kinds.find(({ sheet }) => sheet?.shape === shape);
  return kind ?? fail("unknown-name", NOWHERE, "sheet", shape.name);
}

/** A ready-made sheet that an example or a command names. */
export function ready<Made extends Sheet>(table: Table, _shape: Shape<Made>, id: number): Made {
  return readyMade(table, id) as Made;
}

/** One that a rule names. */
export function consulted<Made extends Sheet>(table: Table, _shape: Shape<Made>, id: number): Made {
  return consult(table, id) as Made;
}

/** A name stands on one line of a saved table, and is what the sheet is found by. */
function asName(text: string | undefined, site: number): string | undefined {
  if (text === undefined) return text;
  return text.replace(/\s+/g, " ").trim() || fail("bad-value", site, "An empty text", "a name");
}

function made<Made extends Sheet>(table: Table, sheet: Sheet): Made {
  dropPools(table);
  return sheet as Made;
}

export function newCopy<Made extends Sheet>(
  table: Table,
  _shape: Shape<Made>,
  id: number,
  name?: string,
): Made {
  const { site } = table.catalogue.entry(id);
  table.step(site, SHEET_STEPS);
  return made(table, copyOfReadyMade(table, id, asName(name, site)));
}

export function newSheet<Made extends Sheet>(
  table: Table,
  shape: Shape<Made>,
  site: number,
  name?: string,
): Made {
  const kind = kindOfShape(table, shape);
  table.enter(site);
  table.step(site, SHEET_STEPS);
  return made(table, table.leave(makeSheet(table, kind, asName(name, site) ?? kind.name)));
}

export function copyOf<Source extends Sheet>(table: Table, source: Source, name?: string): Source {
  const { site } = source.kind;
  table.step(site, SHEET_STEPS);
  return made(table, copySheet(table, source, asName(name, site)));
}

/** `new … for TIME`. Time counts as it does for an entry that is given. */
export function lasting<Made extends Sheet>(table: Table, sheet: Made, rounds: number): Made {
  if (rounds > 0) setLeft(table, sheet, rounds - (table.expiring ? 1 : 0));
  else dismiss(table, sheet);
  if (table.game.readsTimeLeft) dropPools(table);
  return sheet;
}

export function timeToLast({ left }: Sheet): number | null {
  return left < 0 ? null : left;
}

/** `present`, in the order entered. */
export function everyone<Wanted extends Sheet>(
  table: Table,
  shape: Shape<Wanted>,
): readonly Wanted[] {
  table.explorer?.reads("sheets");
  return table.sheets.filter(
    (sheet): sheet is Wanted => sheet instanceof shape && isPresent(sheet),
  );
}

/** The sheets of one shape in a holder's `effects from`, and in theirs, by way of `through` only. */
export function carriedBy<Wanted extends Sheet>(
  table: Table,
  holder: Sheet,
  shape: Shape<Wanted>,
  through: readonly unknown[],
): readonly Wanted[] {
  const found = new Set([holder]);
  for (const sheet of found) {
    const { fields, sheet: info } = sheet.kind;
    for (const place of info?.carried ?? []) {
      const held = sheetsIn(readField(table, sheet, fields[place] as FieldInfo));
      for (const each of held) if (through.includes(each.constructor)) found.add(each);
    }
  }
  return [...found].filter((sheet): sheet is Wanted => sheet !== holder && sheet instanceof shape);
}

export function epochOf(table: Table, place: number): number {
  return table.epochs[place] ?? 0;
}

/** Makes every sheet forget one value that reads other sheets. */
export function nextEpoch(table: Table, place: number): void {
  table.epochs[place] = epochOf(table, place) + 1;
}

/** After a change that too many remembered values depend on to name each. */
export function forgetEverything(sheet: Sheet): void {
  sheet.forget();
  sheet.table.fight?.forgetLineup();
  for (let place = 0; place < sheet.table.epochs.length; place++) nextEpoch(sheet.table, place);
}
