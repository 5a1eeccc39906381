import { SeededRoller } from "@houserule/dice";
import type { StoredField } from "../catalogue.ts";
import { fail, NOWHERE } from "../faults.ts";
import type { Game, KindInfo } from "../game.ts";
import type { Chooser } from "../play/choices.ts";
import { type PlayEvent, tell } from "../play/events.ts";
import { Fight } from "../play/fight.ts";
import { copiesOf, makeSheet, readyMade } from "../play/making.ts";
import { dropPools } from "../play/presence.ts";
import { type DiceSource, type OptionSetting, Table } from "../play/table.ts";
import { pass } from "../play/time.ts";
import type { Sheet } from "../values/sheet.ts";
import {
  type Handle,
  handleOf,
  type SheetNames,
  type Values,
  valueFrom,
  valuesOf,
} from "./handle.ts";

/** What a generated package says of its game. */
export interface GameNames {
  readonly options: object;
  readonly sheets: { readonly [kind: string]: SheetNames };
  /** The names of the ready-made sheets, by kind. */
  readonly ready: { readonly [kind: string]: string };
}

export interface SessionSettings<Names extends GameNames> {
  /** The same seed gives the same dice. */
  readonly seed?: number | string;
  /** Another source of dice, such as a `ScriptedRoller`. */
  readonly dice?: DiceSource;
  readonly chooser?: Chooser;
  readonly options?: Partial<Names["options"]>;
}

export interface FightResult {
  /** The side that won, counting from 0; null in a draw. */
  readonly winner: number | null;
  readonly rounds: number;
}

/** Turns options given as plain data into a table's settings. */
export function optionsFrom(data: object): OptionSetting[] {
  return Object.entries(data).map(([name, value]) => [
    name,
    (table, type) => valueFrom(table, value, type),
  ]);
}

/** A game in play, for programs: typed by the game's own names. */
export class Session<Names extends GameNames> {
  readonly table: Table;

  constructor(
    game: Game<Names>,
    { seed = 0, dice, chooser, options = {} }: SessionSettings<Names> = {},
  ) {
    this.table = new Table(game, {
      dice: dice ?? new SeededRoller(seed),
      chooser,
      options: optionsFrom(options),
      listening: true,
    });
  }

  get events(): readonly PlayEvent[] {
    return this.table.events ?? [];
  }

  /** What has happened so far, a line for each event. */
  get log(): string[] {
    return this.events.map(tell);
  }

  create<Kind extends keyof Names["sheets"] & string>(
    kind: Kind,
    name: string,
    values: Partial<Names["sheets"][Kind]["stored"]> = {},
  ): Handle<Names["sheets"][Kind]> {
    return handleOf(this.table.attempt(() => this.make(kind, name, values)));
  }

  /** Works out the sheet that these values would give, and keeps nothing. */
  preview<Kind extends keyof Names["sheets"] & string>(
    kind: Kind,
    values: Partial<Names["sheets"][Kind]["stored"]>,
  ): Values<Names["sheets"][Kind]> {
    const { table } = this;
    return table.apart(() => table.evaluate(() => valuesOf(this.make(kind, kind, values))));
  }

  private make(kind: string, name: string, values: Readonly<Record<string, unknown>>): Sheet {
    const { table } = this;
    const { info, stored } = table.catalogue.kind(kind);
    const data = inStartingOrder(table, info, stored, values);
    let place = 0;
    const sheet = makeSheet(table, info, name, ({ type, storage }) => {
      const datum = data[place++];
      if (datum === undefined) return undefined;
      const value = valueFrom(table, datum, type);
      return storage.owned ? copiesOf(table, value) : value;
    });
    dropPools(table);
    return sheet;
  }

  /** This session's copy of one of the game's ready-made sheets. */
  ready<Kind extends keyof Names["sheets"] & keyof Names["ready"] & string>(
    kind: Kind,
    name: Names["ready"][Kind],
  ): Handle<Names["sheets"][Kind]> {
    const { table } = this;
    const entry =
      table.catalogue.kind(kind).entries.find(name) ?? fail("unknown-name", NOWHERE, kind, name);
    return handleOf(table.attempt(() => readyMade(table, table.catalogue.idOf(entry))));
  }

  pass(rounds: number): void {
    this.table.attempt(() => pass(this.table, rounds));
  }

  /** Runs the game's encounter to its end. */
  fight(...sides: readonly (readonly { readonly sheet: Sheet }[])[]): FightResult {
    return this.table.attempt(() => {
      const fight = new Fight(
        this.table,
        sides.map((side) => side.map(({ sheet }) => sheet)),
      );
      fight.run();
      fight.close();
      return { winner: fight.winner, rounds: fight.round };
    });
  }
}

/** Values mostly come in the order of the fields, so the next field is tried before any search. */
function inStartingOrder(
  table: Table,
  kind: KindInfo,
  stored: readonly StoredField[],
  values: Readonly<Record<string, unknown>>,
): unknown[] {
  const data = new Array<unknown>(stored.length);
  let place = 0;
  for (const name in values) {
    if (stored[place]?.name !== name)
      place = stored.indexOf(table.catalogue.storedField(kind, name));
    data[place++] = values[name];
  }
  return data;
}

export function play<Names extends GameNames>(
  game: Game<Names>,
  settings?: SessionSettings<Names>,
): Session<Names> {
  return new Session(game, settings);
}
