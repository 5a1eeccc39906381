import { type Restore, type Sheet, Undo } from "@houserule/engine/internal";
import { intercept } from "../../../exact/watch.ts";
import type { Sparring } from "./sparring.ts";

const ROUNDS_WATCHED = 150;
const LONGEST_FIGHT = 15;

/** A stored field of the sheet in some place on the table. */
export type Field = readonly [place: number, key: string];

/** What the rules do with one field. */
class Use {
  readonly field: Field;
  changes = false;
  matters = false;
  /** In this round: how often it was read before it was written. */
  reads = 0;
  written = false;

  constructor(sheet: Sheet, field: Field) {
    this.field = field;
    let held: unknown = Reflect.get(sheet, field[1]);
    intercept(sheet, field[1], {
      get: () => {
        if (!this.written) this.reads++;
        return held;
      },
      set(value) {
        held = value;
      },
    });
  }
}

/** Every change is noted for undoing, so it stands in for the table's trail. */
class Changes extends Undo {
  /** By sheet, and then by the function that puts the field back. */
  readonly uses = new Map<unknown, Map<unknown, Use>>();

  override note<Target, Old>(restore: Restore<Target, Old>, target: Target, old: Old): void {
    super.note(restore, target, old);
    const use = this.uses.get(target)?.get(restore);
    if (use === undefined || use.written) return;
    // A setter fetches the old value for this note alone.
    use.reads--;
    use.written = use.changes = true;
  }
}

/** Those that change, and that some round reads before it writes them. It spoils the table. */
export function fieldsThatMatter(sparring: Sparring): Field[] {
  const { table } = sparring.fight;
  const changes = (table.undo = new Changes());
  table.sheets.forEach((sheet, place) => {
    const { stored } = table.catalogue.kind(sheet.kind);
    const uses = stored.map(
      ({ key, storage }) => [storage.put, new Use(sheet, [place, key])] as const,
    );
    changes.uses.set(sheet, new Map(uses));
  });
  const uses = [...changes.uses.values()].flatMap((ofSheet) => [...ofSheet.values()]);
  while (sparring.rounds < ROUNDS_WATCHED) {
    sparring.spar((round) => {
      for (const use of uses) {
        use.matters ||= round > 1 && use.reads > 0;
        use.reads = 0;
        use.written = false;
      }
      for (const sheet of table.sheets) sheet.forget();
      return round <= LONGEST_FIGHT;
    });
  }
  return uses.filter(({ changes, matters }) => changes && matters).map(({ field }) => field);
}
