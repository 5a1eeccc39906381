/** A fight at the table's pace. Between commands it rests just before somebody's turn. */
import { SeededRoller } from "@houserule/dice";
import {
  call,
  Fight,
  NOWHERE,
  type OptionInfo,
  type PlayEvent,
  Sheet,
  type Table,
  type Value,
} from "@houserule/engine/internal";
import {
  findSides,
  isOut,
  listed,
  Mistake,
  namedInSide,
  splitOutside,
} from "@houserule/engine/reference";
import type { Command } from "../journal/command.ts";
import type { Seating } from "../stored/seating.ts";
import type { Asking } from "./asking.ts";
import type { Stage } from "./perform.ts";
import { rehearse } from "./rehearsing.ts";
import { playsItself, type Stretch } from "./self-play.ts";

export function currentFight({ table, stalled }: Seating): Fight {
  if (table.fight) return table.fight;
  throw (
    stalled ??
    new Mistake(
      "no-fight",
      "There is no fight under way.",
      'Start one with "fight A, B against C".',
    )
  );
}

/** Whose turn comes next, where the fight rests before one. */
export function nextUp({ turns, turn }: Fight): Value | undefined {
  return turns?.[turn];
}

function muster(
  seating: Seating,
  sides: readonly string[],
  already: readonly Sheet[] = [],
): Sheet[][] {
  const found = findSides(seating.table, sides, seating, already);
  const strangers = found.flat().filter((sheet) => !seating.seats.has(sheet));
  for (const sheet of strangers) if (seating.nameOf(sheet) === sheet.name) seating.admit(sheet);
  return found;
}

export function nameParty(seating: Seating, fighters: string): void {
  const isNobody = /^(nobody|none)$/i.test(fighters);
  const members = isNobody ? [] : namedInSide(seating.table, fighters, seating, seating.party);
  const party = members.map((sheet) => seating.nameOf(sheet)).join(", ");
  // It is kept as a line of the table's file, where these would start a value or a comment.
  if (/:|\/\//.test(party))
    throw new Mistake("bad-value", 'A name in the party cannot hold ":" or "//".');
  seating.namedParty = party || undefined;
  say(
    seating,
    isNobody ? "The party is every character again." : `The party is ${listed(members)}.`,
  );
}

/** The option by which a game places the sides of a fight. */
export function startingGap({ catalogue }: Table): OptionInfo | undefined {
  const option = catalogue.options.find("starting gap");
  return option?.type.is === "number" ? option : undefined;
}

export function startFight(
  { seating, asking }: Stage,
  { sides, gap }: Command & { is: "fight" },
): void {
  const { table } = seating;
  if (table.fight || seating.stalled) {
    throw new Mistake(
      "fight-under-way",
      "A fight is under way already.",
      'Go on with "next", or give it up with "end".',
    );
  }
  if (sides.length < 2)
    throw new Mistake("empty-side", "A fight needs two sides.", 'As in "fight A, B against C".');
  if (gap !== undefined) {
    const option = startingGap(table);
    if (!option)
      throw new Mistake("bad-fight", 'These rules have no option "starting gap" to set.');
    Reflect.set(table.options as object, option.key, gap);
  }
  // The fallen of earlier fights have lain on the table until now, to be searched or healed.
  for (const extra of [...seating.extras]) if (isOut(extra)) seating.dismiss(extra);
  const fight = new Fight(table, muster(seating, sides));
  asking.selfPlay.begin("turn");
  settle(seating, asking, fight);
}

export function joinFight(seating: Seating, fighters: string, ally: string): void {
  const fight = currentFight(seating);
  const side = fight.sideOf(seating.sheet(ally));
  if (side === 0) throw new Mistake("bad-fight", `${ally} is not in the fight.`);
  const named = seating.find(fighters);
  // The name of a ready-made sheet that is fighting already means another of its sort.
  if (named && !seating.table.isReadyMade(named) && ![0, side].includes(fight.sideOf(named))) {
    fight.join(named, side);
    say(seating, `${named.name} changes sides.`);
    return;
  }
  const newcomers = muster(seating, [fighters], fight.fighters).flat();
  for (const newcomer of newcomers) fight.join(newcomer, side);
  say(seating, `${listed(newcomers)} will act from the next round.`);
}

/** Says who makes these fighters' choices, for the rest of the fight. */
export function control(seating: Seating, names: string, automatic: boolean): void {
  const { fighters } = currentFight(seating);
  const meant = /^(everyone|everybody|all)$/i.test(names)
    ? fighters
    : splitOutside(names, ",").map((name) => seating.sheet(name.trim()));
  for (const sheet of meant) {
    if (!fighters.includes(sheet))
      throw new Mistake("bad-fight", `${sheet.name} is not in the fight.`);
    seating.controls.set(sheet, automatic);
  }
  say(seating, `${listed(meant)} will ${automatic ? "play without being asked" : "be asked"}.`);
}

export function endFight(seating: Seating): void {
  if (seating.stalled) seating.stalled = undefined;
  else currentFight(seating).close(true);
  say(seating, "The fight is broken off.");
}

export function skipTurn({ seating, asking }: Stage): void {
  const fight = currentFight(seating);
  if (nextUp(fight) !== undefined) fight.turn++;
  asking.selfPlay.begin("turn");
  settle(seating, asking, fight);
}

export function playOn({ seating, asking }: Stage, until: Stretch): void {
  const fight = currentFight(seating);
  const { round } = fight;
  const item = nextUp(fight);
  if (until === "turn" && item instanceof Sheet) asking.soloist = item;
  const goesOn: Record<Stretch, () => boolean> = {
    turn: () => false,
    player: () => (hasPlayer(seating) ? !isPlayersTurn(seating) : fight.round === round),
    round: () => fight.round === round,
    end: () => true,
  };
  asking.selfPlay.begin(until);
  do {
    step(asking, fight);
    settle(seating, asking, fight);
  } while (!fight.over && goesOn[until]());
}

/** Whether a fighter who still stands has someone to make their choices. */
export function hasPlayer(seating: Seating): boolean {
  const fighters = seating.table.fight?.fighters ?? [];
  return fighters.some((sheet) => !playsItself(seating, sheet) && !isOut(sheet));
}

/** Whether the next turn is of someone who is asked, or of a side or the like that has such a one. */
export function isPlayersTurn(seating: Seating): boolean {
  const item = seating.table.fight && nextUp(seating.table.fight);
  const sheets = [item].flat().filter((each) => each instanceof Sheet);
  if (sheets.length === 0) return hasPlayer(seating);
  return sheets.some((sheet) => !playsItself(seating, sheet));
}

function step(asking: Asking, fight: Fight): void {
  const item = nextUp(fight);
  asking.playTurn(fight, item instanceof Sheet ? item : undefined);
}

/** Runs what needs nobody, such as initiative, up to the next turn that is worth stopping for. */
function settle(seating: Seating, asking: Asking, fight: Fight): void {
  const { table, encounter } = fight;
  // In a game that tells nothing, no turn would ever be worth it.
  for (const lastRound = Math.max(fight.round, 1) + 1; !fight.over; step(asking, fight)) {
    const turns = fight.round > 0 ? encounter.phases[fight.phase]?.turns : undefined;
    if (
      fight.round > lastRound ||
      (fight.round === lastRound && fight.phase >= encounter.phases.length)
    )
      return;
    if (turns && fight.turns === null) {
      if (fight.phase === 0) table.record({ is: "round", round: fight.round }, encounter.site);
      fight.turns = call(turns, table);
    }
    if (nextUp(fight) !== undefined && isEventful(fight)) return;
  }
  const winners = fight.sides[fight.winner ?? -1];
  say(
    seating,
    winners ? `${listed(winners)} ${winners.length === 1 ? "wins" : "win"}${WON}` : DRAW,
  );
  fight.close();
}

const WON = " the fight.";
const DRAW = "The fight is a draw.";

/** The line with which a command ended a fight, if it did. */
export function verdictIn(events: readonly PlayEvent[]): string | undefined {
  const said = events.flatMap((event) => (event.is === "say" ? event.text : []));
  return said.findLast((text) => text === DRAW || new RegExp(` wins?${WON}$`).test(text));
}

/** Tries the next turn with other dice, and takes it back: does it ask or tell anything? */
function isEventful(fight: Fight): boolean {
  const { table, phase, encounter } = fight;
  const isLastOfRound = encounter.phases.findLastIndex(({ turns }) => turns) === phase;
  const told = rehearse(table, { dice: new SeededRoller(0), chooser: () => 0 }, (events) => {
    fight.step();
    return events.some(({ is }) => is !== "roll" || isLastOfRound);
  });
  return told !== false;
}

export function say({ table }: Seating, text: string): void {
  table.record({ is: "say", text }, NOWHERE);
}
