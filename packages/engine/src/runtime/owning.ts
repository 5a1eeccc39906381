/** Lists of `own` sheets. Each such sheet has one holder, and may pass to another. */
import type { StoredField } from "../catalogue.ts";
import { refuse } from "../faults.ts";
import { copiesOf } from "../play/making.ts";
import { bringOn, isPresent, removeFrom, withBelongings } from "../play/presence.ts";
import type { Table } from "../play/table.ts";
import type { Sheet } from "../values/sheet.ts";

/** What a list that held `before` keeps of `after`: copies of ready-made sheets, and others themselves. */
export function acquire<Own extends Sheet>(
  table: Table,
  holder: Sheet,
  before: readonly Own[] | null,
  after: readonly Own[],
  site: number,
): readonly Own[] {
  const had = new Set(before);
  const moving = new Set(after.filter((sheet) => !had.has(sheet) && !table.isReadyMade(sheet)));
  for (const sheet of moving) {
    if (withBelongings(table, sheet).has(holder))
      refuse(`${sheet.name} cannot be put inside itself.`, site);
  }
  if (moving.size > 0) release(table, holder, moving, site, () => true);
  const kept = after.map((sheet) => (table.isReadyMade(sheet) ? copiesOf(table, sheet) : sheet));
  return [...new Set(kept)];
}

/** A sheet that is put in an `own` field leaves any `own` list, and another holder's optional field. */
export function unpacked<Own extends Sheet | null>(
  table: Table,
  holder: Sheet,
  sheet: Own,
  site: number,
): Own {
  if (sheet && !table.isReadyMade(sheet))
    release(
      table,
      holder,
      new Set([sheet]),
      site,
      (owner, { type }) => owner !== holder || type.is === "list",
    );
  return sheet;
}

function release(
  table: Table,
  taker: Sheet,
  moving: ReadonlySet<Sheet>,
  site: number,
  isMeant: (holder: Sheet, field: StoredField) => boolean,
): void {
  table.explorer?.reads("sheets");
  table.step(site, table.sheets.length);
  for (const holder of table.sheets) {
    for (const field of table.catalogue.kind(holder.kind).holdingSheets)
      if (field.storage.owned && isMeant(holder, field)) removeFrom(table, holder, field, moving);
  }
  if (isPresent(taker)) for (const sheet of moving) bringOn(table, sheet);
}

/** `take`. A ready-made sheet stands for the first of its copies. */
export function disowned<Own extends Sheet>(
  table: Table,
  list: readonly Own[],
  sheet: Own,
): readonly Own[] {
  const standsIn = table.isReadyMade(sheet);
  const place = list.findIndex((own) => own === sheet || (standsIn && own.id === sheet.id));
  return place < 0 ? list : list.toSpliced(place, 1);
}
