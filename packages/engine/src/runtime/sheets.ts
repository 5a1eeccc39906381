/** The engine's ways of making sheets, typed by the generated class. */
import { fail, NOWHERE } from "../faults.ts";
import type { KindInfo } from "../game.ts";
import { copyOfReadyMade, copySheet, makeSheet, readyMade } from "../play/making.ts";
import type { Table } from "../play/table.ts";
import type { Sheet } from "../values/sheet.ts";

type Shape<Made> = new (...parameters: never[]) => Made;

/** Making a sheet costs about this many steps, which bounds the memory that one action can take. */
const SHEET_STEPS = 100;

/** What a field holds until its sheet is started. */
export const UNSET = null as never;

/** What a pool holds until then: above any top, and still a small integer. */
export const UNFILLED = 2 ** 30 - 1;

export function kindOfShape(table: Table, shape: Shape<Sheet>): KindInfo {
  const kind = table.game.kinds.find(({ sheet }) => sheet?.shape === shape);
  return kind ?? fail("unknown-name", NOWHERE, "sheet", shape.name);
}

export function ready<Made extends Sheet>(table: Table, _shape: Shape<Made>, id: number): Made {
  return readyMade(table, id) as Made;
}

export function newCopy<Made extends Sheet>(table: Table, _shape: Shape<Made>, id: number): Made {
  table.step(table.catalogue.entry(id).site, SHEET_STEPS);
  return copyOfReadyMade(table, id) as Made;
}

export function newSheet<Made extends Sheet>(table: Table, shape: Shape<Made>, site: number): Made {
  const kind = kindOfShape(table, shape);
  table.enter(site);
  table.step(site, SHEET_STEPS);
  return table.leave(makeSheet(table, kind, kind.name) as Made);
}

export function copyOf<Source extends Sheet | null>(table: Table, source: Source): Source {
  if (source === null) return source;
  table.step(source.kind.site, SHEET_STEPS);
  return copySheet(table, source);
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
