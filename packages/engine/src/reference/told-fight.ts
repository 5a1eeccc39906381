import {
  call,
  type Entry,
  Fight,
  type FightResult,
  type PlayEvent,
  readField,
  type Sheet,
  type Table,
  UNTIMED,
} from "../internal.ts";
import { tellBySheet, watch } from "./changes.ts";
import { describeField, type FieldDescription, inBrief, tolerating } from "./describe.ts";
import { encounterFor } from "./finding.ts";
import { described, groupsOf, worthShowing } from "./layout.ts";

export interface FighterState {
  readonly name: string;
  readonly out: boolean;
  readonly pools: readonly FieldDescription[];
  /** What else the rules put on its card. */
  readonly figures: readonly FieldDescription[];
  /** What it holds for a time, with the rounds to go. */
  readonly effects: readonly { readonly name: string; readonly left: number }[];
}

export interface ToldFight extends FightResult {
  readonly events: readonly PlayEvent[];
  /** The names on each side when it began. */
  readonly entered: readonly (readonly string[])[];
  /** As the fight left them. */
  readonly sides: readonly (readonly FighterState[])[];
}

/** With no fight under way, whether it would be out of one, as the dead are. */
export function isOut(sheet: Sheet): boolean {
  const { table, kind } = sheet;
  const { fight, game } = table;
  if (fight) return fight.sideOf(sheet) > 0 && table.evaluate(() => fight.isOut(sheet));
  const encounter = encounterFor(game, kind.name);
  if (encounter === undefined) return false;
  return tolerating(
    table,
    () => call(encounter.out, table, sheet),
    () => false,
  );
}

export function stateOf(sheet: Sheet): FighterState {
  const { table, name, kind } = sheet;
  const layout = kind.sheet?.layout;
  const card = layout
    ? groupsOf(sheet, "card").flatMap(({ readings }) => worthShowing(readings).map(described))
    : kind.fields.filter(({ top }) => top).flatMap((field) => describeField(table, sheet, field));
  const held = table.catalogue
    .kind(kind)
    .lists.filter(({ name }) => !layout?.hidden.includes(name))
    .flatMap((field) => (readField(table, sheet, field) ?? []) as Entry[]);
  return {
    name,
    out: isOut(sheet),
    pools: card.filter(({ top }) => top),
    figures: card.filter(({ top }) => top === undefined),
    effects: held.filter(({ left }) => left !== UNTIMED).map(({ name, left }) => ({ name, left })),
  };
}

/** "life 3 of 6, armour rating 12, Asleep for 2 rounds". */
export function tellState({ pools, figures, effects, out }: FighterState): string {
  return [
    ...[...pools, ...figures].map(inBrief),
    ...effects.map(({ name, left }) => `${name} for ${left} ${left === 1 ? "round" : "rounds"}`),
    ...(out ? ["out"] : []),
  ].join(", ");
}

export function statesOf({ sides }: Fight): FighterState[][] {
  return sides.map((side) => side.map(stateOf));
}

/** Runs the fight. If its rules say nothing at all, each round ends with what it changed. */
function narrated(fight: Fight, events: readonly PlayEvent[]): readonly PlayEvent[] {
  const rounds: PlayEvent[][] = [];
  for (let heard = 0; !fight.over; heard = events.length) {
    const changes = watch(fight.sides.flat());
    fight.run(Math.max(1, fight.round));
    const latest = events.slice(heard);
    if (latest.some(({ is }) => is === "say")) {
      fight.run();
      return events;
    }
    const told = tellBySheet(changes()).map((text): PlayEvent => ({ is: "say", text }));
    rounds.push([...latest, ...told]);
  }
  return rounds.flat();
}

/** Runs the game's encounter to its end, listening to all that happens. */
export function tellFight(table: Table, sides: readonly (readonly Sheet[])[]): ToldFight {
  const events: PlayEvent[] = [];
  table.events = events;
  return table.evaluate(() => {
    const fight = new Fight(table, sides);
    const entered = fight.sides.map((side) => side.map(({ name }) => name));
    const story = [...narrated(fight, events)];
    const { winner, round } = fight;
    const told = { winner, rounds: round, entered, sides: statesOf(fight) };
    const heard = events.length;
    fight.close();
    return { ...told, events: [...story, ...events.slice(heard)] };
  });
}
