/** What rules can read of the fight under way. Outside one, everything is empty. */
import { fail } from "../faults.ts";
import { Fight, MAX_ROUNDS } from "../play/fight.ts";
import type { Table } from "../play/table.ts";
import { EMPTY } from "../values/lists.ts";
import type { Shape, Sheet } from "../values/sheet.ts";

/** For a rule that asks who is in it. */
function fightAsked(table: Table): Fight | null {
  if (table.fight === null) table.missedFight = true;
  return table.fight;
}

function fightOf<Fighter extends Sheet>(table: Table, shape: Shape<Fighter>): Fight | null {
  const fight = fightAsked(table);
  return fight?.shape === shape ? fight : null;
}

/** `comparedWith` is given where that is all the use that is made of it. */
export function roundNumber(table: Table, comparedWith: number = MAX_ROUNDS): number {
  table.explorer?.readsRound(comparedWith + 1);
  return table.fight?.askRound() ?? 0;
}

export function standing<Fighter extends Sheet>(
  table: Table,
  shape: Shape<Fighter>,
): readonly Fighter[] {
  return (fightOf(table, shape)?.lineup().standing ?? EMPTY) as readonly Fighter[];
}

export function fallen<Fighter extends Sheet>(
  table: Table,
  shape: Shape<Fighter>,
): readonly Fighter[] {
  const fight = fightOf(table, shape);
  return (fight?.fighters.filter((fighter) => fight.isOut(fighter)) ?? EMPTY) as readonly Fighter[];
}

/** `standing has x`, without looking at anyone else. */
export function isStanding(table: Table, fighter: Sheet): boolean {
  const fight = fightAsked(table);
  return fight !== null && fight.sideOf(fighter) > 0 && !fight.isOut(fighter);
}

/** `allies(x) has y`, likewise. */
export function isAlly(table: Table, fighter: Sheet, other: Sheet): boolean {
  return (
    isStanding(table, other) && other !== fighter && side(table, other) === side(table, fighter)
  );
}

/** `foes(x) has y`, likewise. */
export function isFoe(table: Table, fighter: Sheet, other: Sheet): boolean {
  const own = side(table, fighter);
  return isStanding(table, other) && own > 0 && side(table, other) !== own;
}

export function sides<Fighter extends Sheet>(
  table: Table,
  shape: Shape<Fighter>,
): readonly (readonly Fighter[])[] {
  return (fightOf(table, shape)?.lineup().sides ?? EMPTY) as readonly (readonly Fighter[])[];
}

export function foes<Fighter extends Sheet>(table: Table, fighter: Fighter): readonly Fighter[] {
  return (fightAsked(table)?.foesOf(fighter) ?? EMPTY) as readonly Fighter[];
}

export function allies<Fighter extends Sheet>(table: Table, fighter: Fighter): readonly Fighter[] {
  return (fightAsked(table)?.alliesOf(fighter) ?? EMPTY) as readonly Fighter[];
}

export function side(table: Table, fighter: Sheet): number {
  return table.fight?.sideOf(fighter) ?? 0;
}

export function encounterState<State extends Sheet>(
  table: Table,
  shape: Shape<State>,
  site: number,
): State {
  const state = table.fight?.state;
  return state instanceof shape
    ? state
    : fail("bad-fight", site, "There is no such fight under way.");
}

/** `join`, on the side of that number. Outside a fight, or for no side, there is nothing to join. */
export function joinSide(table: Table, fighter: Sheet, number: number, site: number): void {
  const { fight } = table;
  if (fight === null || number === 0 || fight.sideOf(fighter) === number) return;
  fight.join(fighter, number, site);
  if (table.events)
    table.record({ is: "say", text: `${fighter.name} joins side ${number}.` }, site);
}

/** `start fight`: it runs `at start`, and stays under way with no turn taken. */
export function startFight(table: Table, entered: readonly (readonly Sheet[])[]): void {
  table.explorer?.changes("sides");
  new Fight(table, entered).advance();
}

const ROUND_STEPS = 20;

/** The `fight` of an example. */
export function fightOut(
  table: Table,
  entered: readonly (readonly Sheet[])[],
  rounds?: number,
): void {
  if (table.fight !== null) {
    table.explorer?.changes("sides");
    table.fight.close(false);
  }
  if (table.explorer?.intercepts()) {
    table.explorer.through(fightOut, table, entered, rounds);
    return;
  }
  const { stepsLeft } = table;
  const fight = new Fight(table, entered);
  fight.run(rounds);
  fight.close();
  // Each turn has had its own steps, but a loop of fights must still come to the limit.
  table.stepsLeft = stepsLeft - fight.round * ROUND_STEPS;
}
