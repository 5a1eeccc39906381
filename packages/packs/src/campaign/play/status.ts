import { call, type Game, Sheet, show, type Table } from "@houserule/engine/internal";
import { type FighterState, stateOf, statesOf } from "@houserule/engine/reference";
import type { Seating } from "../stored/seating.ts";
import { nextUp } from "./turns.ts";

/** The table at a glance. */
export interface Status {
  /** Rounds since the campaign began, and the same in the game's own units. */
  readonly clock: number;
  readonly time: string;
  readonly characters: readonly FighterState[];
  readonly extras: readonly FighterState[];
  readonly fight: (Turn & { readonly sides: readonly (readonly FighterState[])[] }) | undefined;
}

export interface Turn {
  readonly round: number;
  /** Whose turn it is, if anyone's. */
  readonly next: string | undefined;
}

export function turnOf(seating: Seating): Turn | undefined {
  const { fight } = seating.table;
  if (!fight) return undefined;
  const next = nextUp(fight);
  const name =
    next instanceof Sheet ? seating.nameOf(next) : next === undefined ? next : show(next);
  return { round: fight.round, next: name };
}

export function statusOf(seating: Seating): Status {
  const { table, characters, extras } = seating;
  const turn = turnOf(seating);
  return {
    clock: table.clock,
    time: showTime(table, table.clock),
    characters: [...characters.keys()].map(stateOf),
    extras: [...extras].map(stateOf),
    fight: turn && table.fight ? { ...turn, sides: statesOf(table.fight) } : undefined,
  };
}

export function timeUnits({ units }: Game): Game["units"] {
  return units.filter(({ base }) => base === "round");
}

/** "1 day, 2 hours, 3 rounds". */
export function showTime(table: Table, rounds: number): string {
  const units = timeUnits(table.game)
    .map((unit) => ({ ...unit, size: call(unit.size, table) }))
    .sort((a, b) => b.size - a.size);
  let rest = rounds;
  const parts = units.flatMap(({ name, plural, size }) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return count > 0 ? [`${count} ${count === 1 ? name : plural}`] : [];
  });
  return parts.join(", ") || "0 rounds";
}
