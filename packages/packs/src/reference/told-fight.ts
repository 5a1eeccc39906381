import { Fight, type PlayEvent, type Sheet, type Table } from "@houserule/engine";
import { describeFields, type FieldDescription } from "./describe.ts";

export interface FighterState {
  readonly name: string;
  readonly out: boolean;
  readonly pools: readonly FieldDescription[];
}

export interface ToldFight {
  /** The side that won, counting from 0; null in a draw. */
  readonly winner: number | null;
  readonly rounds: number;
  readonly events: readonly PlayEvent[];
  /** As the fight left them. */
  readonly sides: readonly (readonly FighterState[])[];
}

export function statesOf({ table, sides }: Fight): FighterState[][] {
  return sides.map((side) =>
    side.map((fighter) => ({
      name: fighter.name,
      out: table.evaluate(() => table.fight?.isOut(fighter) ?? false),
      pools: describeFields(table, fighter).filter(({ top }) => top !== undefined && top !== 0),
    })),
  );
}

/** Runs the game's encounter to its end, listening to all that happens. */
export function tellFight(table: Table, sides: readonly (readonly Sheet[])[]): ToldFight {
  const events: PlayEvent[] = [];
  table.events = events;
  return table.evaluate(() => {
    const fight = new Fight(table, sides);
    fight.run();
    const told = { winner: fight.winner, rounds: fight.round, events, sides: statesOf(fight) };
    fight.close();
    return told;
  });
}
