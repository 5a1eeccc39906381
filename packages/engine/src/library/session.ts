import { SeededRoller } from "@houserule/dice";
import { fail, NOWHERE } from "../faults.ts";
import type { Game } from "../game.ts";
import { type PlayEvent, tell } from "../play/events.ts";
import { Fight } from "../play/fight.ts";
import { copySheet, makeSheet, readyMade } from "../play/making.ts";
import { type Chooser, type DiceSource, Table, type TableSettings } from "../play/table.ts";
import { pass } from "../play/time.ts";
import { Sheet } from "../values/sheet.ts";
import type { Value } from "../values/value.ts";
import { type Handle, handleOf, type SheetNames, valueFrom } from "./handle.ts";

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
export function optionsFrom(data: object): NonNullable<TableSettings["options"]> {
  return Object.entries(data).map(([name, value]) => [
    name,
    (table) =>
      valueFrom(table, value, table.catalogue.options.find(name)?.type ?? { is: "nothing" }),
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
    const { table } = this;
    const { info } = table.catalogue.kind(kind);
    return table.attempt(() => {
      const given = new Map<string, Value>();
      for (const [field, data] of Object.entries(values)) {
        const { key, type, storage } = table.catalogue.storedField(info, field);
        const value = valueFrom(table, data, type);
        given.set(key, storage.owned && value instanceof Sheet ? copySheet(table, value) : value);
      }
      return handleOf(makeSheet(table, info, name, given));
    });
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

export function play<Names extends GameNames>(
  game: Game<Names>,
  settings?: SessionSettings<Names>,
): Session<Names> {
  return new Session(game, settings);
}
