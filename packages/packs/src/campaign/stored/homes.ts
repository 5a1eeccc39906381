/** Decides in which file, and under which label, each sheet on the table is written down. */
import {
  belongingsOf,
  Entry,
  foldName,
  isList,
  Sheet,
  type Value,
} from "@houserule/engine/internal";
import { type Refer, storedValues } from "@houserule/engine/reference";
import { fullLabel, type Home, isNumbered, type Seat, TABLE_FILE } from "./seat.ts";
import type { Seating } from "./seating.ts";
import { labelOf, ownerOf, sheetBlocks } from "./stored-file.ts";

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

/** The numbered sheets that may be named by what could not be read: a character's file, a fight, or a kept value. */
function namedUnread({ seats, absent, stalled, outlines }: Seating): Seat[] {
  const all = [...seats.values()];
  const files = stalled ? [...absent, { path: TABLE_FILE }] : absent;
  const unread = [
    ...files.map(({ path }) => ({ path, text: outlines.get(path)?.text.join("\n") ?? "" })),
    ...all.flatMap(
      ({ path, reading }) => reading?.homeless.map(({ text }) => ({ path, text })) ?? [],
    ),
  ];
  return all.filter(
    ({ path, label, outline }) =>
      isNumbered(label) &&
      unread.some((each) =>
        each.text.includes(each.path === path ? label : fullLabel(label, ownerOf(outline))),
      ),
  );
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
    // These stay where they are, and so does what no line of a character's file named.
    const unwanted = [...seats.values()].filter(
      ({ path, wanted }) => path !== TABLE_FILE && !wanted,
    );
    for (const { sheet, path, [this.labelKey]: label } of [...unwanted, ...namedUnread(seating)])
      this.bySheet.set(sheet, { path, label });
    if (table.sheets.length === this.bySheet.size) return;
    const inFiles = (): Sheet[] =>
      [...this.bySheet].filter(([, { path }]) => path !== TABLE_FILE).map(([sheet]) => sheet);
    const staysPut = (sheet: Sheet, path: string): boolean => seats.get(sheet)?.path === path;
    const pointedAt = (sheet: Sheet): Sheet[] => namedBy(sheet, false);
    this.spread(
      [...this.bySheet.keys()],
      (sheet) => belongingsOf(table, sheet),
      (_, path) => path,
    );
    this.spread(inFiles(), pointedAt, (sheet, path) => (staysPut(sheet, path) ? path : undefined));
    this.spread(inFiles(), pointedAt, (sheet, path) =>
      dismissed.has(sheet) || staysPut(sheet, TABLE_FILE) ? undefined : path,
    );
    const { fight } = table;
    const inFight = fight
      ? [...fight.fighters, ...(fight.state ? namedBy(fight.state, true) : [])]
      : [];
    gather(fight?.turns ?? null, true, inFight);
    const unsure = seating.stalled ? seats.keys() : [];
    for (const sheet of [...inFight, ...seating.atLarge(), ...unsure])
      this.settle(sheet, TABLE_FILE);
    this.spread(
      [...this.bySheet.keys()],
      (sheet) => namedBy(sheet, true),
      () => TABLE_FILE,
    );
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
    nextOf: (sheet: Sheet) => readonly Sheet[],
    pathFor: (sheet: Sheet, near: string) => string | undefined,
  ): void {
    for (const sheet of from) {
      const near = this.bySheet.get(sheet)?.path ?? TABLE_FILE;
      for (const other of nextOf(sheet)) {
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
