import {
  call,
  type Game,
  type Json,
  loadTable,
  optionsFrom,
  type Sheet,
  same,
  savedSheets,
  saveTable,
  type Table,
  type TableState,
  toData,
  type Value,
} from "@houserule/engine/internal";
import type { LiveSource } from "@houserule/engine/live";

/** A table and its options as plain data, which is how every question is put and crosses threads. */
export interface Setting {
  readonly state: TableState;
  /** By name: those that differ from what the rules give. */
  readonly options?: Readonly<Record<string, Json>> | undefined;
}

/** Two sides, as places in `state.sheets`. */
export interface Matchup extends Setting {
  readonly sides: readonly (readonly number[])[];
  /** Sheets for which no time passes, so that they roll no dice. */
  readonly absent?: readonly number[] | undefined;
  /** What to note as each fight ends. */
  readonly measures?: Measures | undefined;
  /** Each time that side `a` wins, it fights a fresh side `b` as it is. */
  readonly inARow?: boolean | undefined;
}

export interface Measures {
  readonly formulas: readonly LiveSource[];
  /** The places of the sheets that they were compiled to know by name. */
  readonly named: readonly number[];
}

export function settingOf(table: Table): Setting {
  const values = table.options as Record<string, Value>;
  const options = table.game.options
    .filter(({ key, initial }) => !same(values[key] ?? null, call(initial, table)))
    .map(({ name, key, type }) => [name, toData(table, values[key] ?? null, type, () => null)]);
  const { clock, sheets } = saveTable(table);
  return { state: { clock, sheets }, options: Object.fromEntries(options) };
}

export function placesOf(table: Table, sheets: readonly Sheet[]): number[] {
  const saved = savedSheets(table);
  return sheets.map((sheet) => saved.indexOf(sheet));
}

export function matchupOf(table: Table, sides: readonly (readonly Sheet[])[]): Matchup {
  return { ...settingOf(table), sides: sides.map((side) => placesOf(table, side)) };
}

/** A table of its own, whose sheets are in their saved places. */
export function seat(game: Game, { state, options = {} }: Setting): Table {
  return loadTable(game, state, { options: optionsFrom(options) });
}

export function sheetsAt(table: Table, places: readonly number[]): Sheet[] {
  return places.map((place) => {
    const sheet = table.sheets[place];
    if (sheet === undefined) throw new RangeError(`The table has no sheet in place ${place}.`);
    return sheet;
  });
}

/** Finds the fighters, and sends away those who have no part in the fight. */
export function fightersOf(table: Table, { sides, absent = [] }: Matchup): Sheet[][] {
  const fighters = sides.map((side) => sheetsAt(table, side));
  for (const sheet of sheetsAt(table, absent)) {
    table.sheets.splice(table.sheets.indexOf(sheet), 1);
    if (table.isReadyMade(sheet)) table.readyMade.delete(sheet.id);
  }
  return fighters;
}

/** "Wolf" for "Wolf 2". */
export function sortOf({ state }: Setting, place: number): string {
  return state.sheets[place]?.name.replace(/ \d+$/, "") ?? "";
}

/** Three or more of a sort are counted, as in "Ada, 6 Wolf". */
export function sideName(setting: Setting, side: readonly number[]): string {
  const sorts = side.map((place) => sortOf(setting, place));
  const names = side.flatMap((place, at) => {
    const sort = sorts[at] ?? "";
    const { length } = sorts.filter((other) => other === sort);
    if (length < 3) return setting.state.sheets[place]?.name;
    return sorts.indexOf(sort) === at ? `${length} ${sort}` : [];
  });
  return names.join(", ");
}
