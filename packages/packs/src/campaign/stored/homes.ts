/** Decides in which file, and under which label, each sheet on the table is written down. */
import { Entry, foldName, isList, Sheet, type Value } from "@houserule/engine/internal";
import { type Refer, storedValues } from "@houserule/engine/reference";
import { fullLabel, type Home, isNumbered, TABLE_FILE } from "./seat.ts";
import type { Seating } from "./seating.ts";
import { labelOf, sheetBlocks } from "./stored-file.ts";

function gather(value: Value, givers: boolean, found: Sheet[]): void {
  if (value instanceof Sheet) found.push(value);
  else if (isList(value)) for (const item of value) gather(item, givers, found);
  else if (givers && value instanceof Entry) gather([value.giver, value.holder], false, found);
}

/** The sheets in its fields and, with `givers`, those who gave or hold its entries. */
export function namedBy(sheet: Sheet, givers: boolean): Sheet[] {
  const found: Sheet[] = [];
  gather(storedValues(sheet), givers, found);
  return found;
}

/** Those that may be named by what could not be read: a fight, a character's file, or a kept value. */
function namedUnread({ stalled, seats, absent, outlines }: Seating): Sheet[] {
  if (stalled) return [...seats.keys()];
  const all = [...seats.values()];
  const unread = [
    ...absent.flatMap(({ path }) => outlines.get(path)?.text ?? []),
    ...all.flatMap(({ reading }) => reading?.homeless.map(({ text }) => text) ?? []),
  ].join("\n");
  return all
    .filter(({ path, label }) => path === TABLE_FILE && isNumbered(label) && unread.includes(label))
    .map(({ sheet }) => sheet);
}

export class Homes {
  readonly bySheet = new Map<Sheet, Home>();
  private readonly seating: Seating;
  private readonly labelKey: "present" | "label";
  private readonly owners = new Map<string, string>();
  private readonly labels = new Map<string, Set<string>>();

  /**
   * A sheet that gets no home is one that nothing names any more. Labels follow the rules' renames
   * only where this is for `renaming`.
   */
  constructor(seating: Seating, renaming = false) {
    this.seating = seating;
    this.labelKey = renaming ? "present" : "label";
    const { table, characters, extras, seats, dismissed } = seating;
    for (const [sheet, path] of characters) {
      this.bySheet.set(sheet, { path, label: sheet.name });
      this.owners.set(path, sheet.name);
    }
    for (const sheet of [...extras, ...table.readyMade.values()]) {
      const label = seats.get(sheet)?.[this.labelKey] ?? sheet.name;
      this.bySheet.set(sheet, { path: TABLE_FILE, label });
    }
    // What no line named may be named by a kept one, so it stays where it is.
    for (const { sheet, path, [this.labelKey]: label, wanted } of seats.values()) {
      if (path !== TABLE_FILE && !wanted) this.bySheet.set(sheet, { path, label });
    }
    if (table.sheets.length === this.bySheet.size) return;
    const inFiles = (): Sheet[] =>
      [...this.bySheet].filter(([, { path }]) => path !== TABLE_FILE).map(([sheet]) => sheet);
    const staysPut = (sheet: Sheet, path: string): boolean => seats.get(sheet)?.path === path;
    this.spread(inFiles(), false, (sheet, path) => (staysPut(sheet, path) ? path : undefined));
    this.spread(inFiles(), false, (sheet, path) =>
      dismissed.has(sheet) || staysPut(sheet, TABLE_FILE) ? undefined : path,
    );
    const { fight } = table;
    const inFight = fight
      ? [...fight.fighters, ...(fight.state ? namedBy(fight.state, true) : [])]
      : [];
    gather(fight?.turns ?? null, true, inFight);
    for (const sheet of [...inFight, ...seating.atLarge(), ...namedUnread(seating)])
      this.settle(sheet, TABLE_FILE);
    this.spread([...this.bySheet.keys()], true, () => TABLE_FILE);
  }

  /** How the file at `path` names a sheet. */
  referFrom(path: string): Refer {
    return (sheet) => {
      const home = this.bySheet.get(sheet);
      if (home === undefined) return sheet.name;
      if (isNumbered(home.label)) {
        return home.path === path ? home.label : fullLabel(home.label, this.owners.get(home.path));
      }
      return this.seating.isHidden(sheet, home.label)
        ? `${sheet.kind.name}: ${sheet.name}`
        : home.label;
    };
  }

  private spread(
    from: Sheet[],
    givers: boolean,
    pathFor: (sheet: Sheet, near: string) => string | undefined,
  ): void {
    for (const sheet of from) {
      const near = this.bySheet.get(sheet)?.path ?? TABLE_FILE;
      for (const other of namedBy(sheet, givers)) {
        const path = this.bySheet.has(other) ? undefined : pathFor(other, near);
        if (path === undefined) continue;
        this.settle(other, path);
        from.push(other);
      }
    }
  }

  private settle(sheet: Sheet, path: string): void {
    if (this.bySheet.has(sheet)) return;
    const seat = this.seating.seats.get(sheet);
    const stays = seat?.path === path && isNumbered(seat.label);
    this.bySheet.set(sheet, {
      path,
      label: stays ? seat[this.labelKey] : this.freshLabel(sheet.name, path),
    });
  }

  private freshLabel(name: string, path: string): string {
    const outline = this.seating.outlines.get(path);
    const taken =
      this.labels.get(path) ??
      new Set(outline ? sheetBlocks(outline).map(labelOf).map(foldName) : []);
    this.labels.set(path, taken);
    let number = 1;
    while (taken.has(foldName(`${name} #${number}`))) number++;
    taken.add(foldName(`${name} #${number}`));
    return `${name} #${number}`;
  }
}
