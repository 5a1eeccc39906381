/** A whole table as plain data: for workers, for another build of the same game, and for storage. */

import { readField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import type { Game } from "../game.ts";
import { Fight, type Progress } from "../play/fight.ts";
import { blankSheet, type Given, startSheets } from "../play/making.ts";
import { setLeft } from "../play/presence.ts";
import { Table, type TableSettings } from "../play/table.ts";
import { UNTIMED } from "../values/entry.ts";
import { isEncounterState, ORIGINAL, type Sheet } from "../values/sheet.ts";
import type { Json } from "../values/show.ts";
import type { Value, ValueType } from "../values/value.ts";
import { fromData, type Resolve, toData } from "./data.ts";

/** Sheets refer to each other by their place in `TableState.sheets`. */
export interface SheetState {
  readonly kind: string;
  readonly name: string;
  /** The ready-made sheet whose own rules it follows. */
  readonly like?: string;
  /** It is the table's copy of that ready-made sheet, which the rules reach by name. */
  readonly ready?: boolean;
  /** Its `left`, unless it is simply there. */
  readonly left?: number;
  /** By field name. A field that is left out takes its starting value. */
  readonly values: Readonly<Record<string, Json>>;
}

export interface FightState extends Omit<Progress, "turns"> {
  readonly sides: readonly (readonly number[])[];
  readonly turns: Json;
  /** The encounter's own fields. */
  readonly values: Readonly<Record<string, Json>>;
}

export interface TableState {
  readonly clock: number;
  readonly sheets: readonly SheetState[];
  readonly fight?: FightState | undefined;
}

/** The sheets that a saved table lists: all but those that hold an encounter's own fields. */
export function savedSheets(table: Table): readonly Sheet[] {
  return table.sheets.filter((sheet) => !isEncounterState(sheet));
}

export function turnsType({ encounter }: Fight, phase: number): ValueType {
  return {
    is: "optional",
    of: { is: "list", of: encounter.phases[phase]?.item ?? { is: "nothing" } },
  };
}

export function saveTable(table: Table): TableState {
  const sheets = savedSheets(table);
  const places = new Map(sheets.map((sheet, place) => [sheet, place]));
  const refer = (sheet: Sheet): number => places.get(sheet) ?? -1;
  const valuesOf = (sheet: Sheet): Record<string, Json> =>
    Object.fromEntries(
      sheet.kind.fields
        .filter(({ storage }) => storage)
        .map((field) => [
          field.name,
          toData(table, readField(table, sheet, field), field.type, refer, isEncounterState(sheet)),
        ]),
    );
  const { fight } = table;
  return {
    clock: table.clock,
    sheets: sheets.map((sheet) => ({
      kind: sheet.kind.name,
      name: sheet.name,
      ...(sheet.id !== ORIGINAL && { like: table.catalogue.entry(sheet.id).name }),
      ...(table.isReadyMade(sheet) && { ready: true }),
      ...(sheet.left !== UNTIMED && { left: sheet.left }),
      values: valuesOf(sheet),
    })),
    ...(fight && {
      fight: {
        ...fight.progress,
        sides: fight.sides.map((side) => side.map(refer)),
        turns: toData(table, fight.turns, turnsType(fight, fight.phase), refer, true),
        values: fight.state ? valuesOf(fight.state) : {},
      },
    }),
  };
}

/** The loaded sheets come first in `table.sheets`, in their saved order. */
export function loadTable(game: Game, state: TableState, settings?: TableSettings): Table {
  const table = new Table(game, settings);
  table.clock = state.clock;
  table.evaluate(() => {
    const seated = state.sheets.map((saved) => ({ ...saved, sheet: blankOf(table, saved) }));
    const resolve: Resolve = (place) =>
      typeof place === "number" ? seated[place]?.sheet : undefined;
    startSheets(
      table,
      seated.map(({ sheet, values }) => [sheet, givenTo(sheet, values ?? {}, resolve)]),
    );
    for (const { sheet, left } of seated) setLeft(table, sheet, left ?? UNTIMED);
    if (state.fight) resume(table, state.fight, resolve);
  });
  return table;
}

function blankOf(table: Table, { kind, name, like, ready }: SheetState): Sheet {
  const { info, entries } = table.catalogue.kind(kind);
  const model =
    like === undefined
      ? undefined
      : (entries.own(like) ?? fail("unknown-name", NOWHERE, kind, like));
  const sheet = blankSheet(table, info, name, model && table.catalogue.idOf(model));
  if (ready) table.readyMade.set(sheet.id, sheet);
  return sheet;
}

function givenTo({ table, kind }: Sheet, values: SheetState["values"], resolve: Resolve): Given {
  const given = new Map<string, Value>();
  for (const [name, data] of Object.entries(values)) {
    const { key, type } = table.catalogue.storedField(kind, name);
    given.set(key, fromData(table, data, type, resolve));
  }
  return given;
}

function resume(table: Table, saved: FightState, resolve: Resolve): void {
  const fighterAt = (place: number): Sheet =>
    resolve(place) ?? fail("bad-fight", NOWHERE, "A fighter of the saved fight is missing.");
  const fight = new Fight(
    table,
    saved.sides.map((side) => side.map(fighterAt)),
    blankSheet,
  );
  if (fight.state) startSheets(table, [[fight.state, givenTo(fight.state, saved.values, resolve)]]);
  const { round, phase, turn, over } = saved;
  const turns = fromData(table, saved.turns, turnsType(fight, phase), resolve) as Progress["turns"];
  Object.assign(fight, { round, phase, turns, turn, over } satisfies Progress);
}
