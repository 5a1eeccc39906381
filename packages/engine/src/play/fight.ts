import { fail, MAX_STEPS, NOWHERE, refuse } from "../faults.ts";
import { callable, type EncounterInfo, type KindInfo, type Phase } from "../game.ts";
import { GONE, type Sheet } from "../values/sheet.ts";
import type { Value } from "../values/value.ts";
import { makeSheet } from "./making.ts";
import { bringOn, dropPools, forgetCompany } from "./presence.ts";
import type { Table } from "./table.ts";
import { endRound } from "./time.ts";

/** A fight still open after this many rounds is a draw. */
export const MAX_ROUNDS = 1000;

/** How far a fight has come. With the sheets, it is all that is needed to go on. */
export interface Progress {
  /** 0 before `at start` has run. */
  round: number;
  /** The phase that comes next; past the last one, the round's end. */
  phase: number;
  /** That phase's list, once it has been worked out, and how many of its turns are done. */
  turns: readonly Value[] | null;
  turn: number;
  over: boolean;
}

export type Sides = readonly (readonly Sheet[])[];

/** Who is standing, worked out once for each set of fighters that are out. */
interface Lineup {
  readonly standing: readonly Sheet[];
  readonly sides: readonly (readonly Sheet[])[];
  /** By place among the fighters. */
  readonly foes: readonly (readonly Sheet[])[];
  readonly ownSide: readonly (readonly Sheet[])[];
  /** Each is worked out when first asked for, since an army's would fill a square. */
  readonly allies: (readonly Sheet[] | undefined)[];
}

const ONE_TURN: readonly Value[] = [null];
const ANY_ROUND = -1;
const NOBODY: readonly Sheet[] = [];
/** Up to this many fighters, who is out fits in the bits of a small array index. */
const REMEMBERED_FIGHTERS = 16;

function restoreProgress(fight: Fight, progress: Progress): void {
  Object.assign(fight, progress);
}

function setFight(table: Table, fight: Fight | null): void {
  table.fight?.forgetLineup();
  table.fight = fight;
  forgetCompany(table);
}

function restoreSides(fight: Fight, sides: Sides): void {
  fight.putSides(sides);
}

function setResult(fight: Fight, result: Fight["result"]): void {
  fight.result = result;
}

/** An encounter under way. It moves one turn at a time, so it can be paused, saved and branched. */
export class Fight implements Progress {
  readonly table: Table;
  readonly encounter: EncounterInfo;
  /** As entered, those who are out included. A side that all have left keeps its number. */
  sides: Sides = [];
  fighters: readonly Sheet[] = NOBODY;
  /** The fighters' generated class. */
  readonly shape: unknown;
  /** The encounter's own fields. */
  readonly state: Sheet | null;
  round = 0;
  phase = 0;
  turns: readonly Value[] | null = null;
  turn = 0;
  over = false;
  /** The winner as the fight was closed, since `at end` may put anyone back on their feet. */
  result: number | null | undefined = undefined;
  /** While it is set, these are standing, whatever `out when` says. */
  protected survivors: readonly Sheet[] | undefined = undefined;
  private sideByPlace: readonly number[] = [];
  /** Only where there are too many fighters to search. */
  private places: ReadonlyMap<Sheet, number> | undefined = undefined;
  private lineups: (Lineup | undefined)[] = [];
  /** It holds until something changes that `out when` reads. */
  private latest: Lineup | undefined = undefined;
  private latestRound = ANY_ROUND;

  /** Becomes the table's fight. One that is resumed has `blankSheet` make its state, and then fills it. */
  constructor(
    table: Table,
    sides: Sides,
    make: (table: Table, kind: KindInfo, name: string) => Sheet = makeSheet,
  ) {
    this.table = table;
    this.putSides(sides);
    this.encounter = encounterFor(table, this.fighters);
    this.shape = this.fighters[0]?.constructor;
    const stateKind = this.encounter.state;
    this.state = stateKind ? make(table, stateKind, "the encounter") : null;
    table.undo.note(setFight, table, table.fight);
    setFight(table, this);
    for (const fighter of this.fighters) bringOn(table, fighter);
    dropPools(table);
  }

  /** Leaves no trail, so it is for whoever puts a whole table back. */
  putSides(sides: Sides): void {
    if (sides === this.sides) return;
    this.sides = sides;
    this.fighters = sides.flat();
    this.sideByPlace = sides.flatMap((side, number) => side.map(() => number));
    this.places =
      this.fighters.length > REMEMBERED_FIGHTERS
        ? new Map(this.fighters.map((fighter, place) => [fighter, place]))
        : undefined;
    this.lineups = [];
    this.forgetLineup();
    forgetCompany(this.table);
  }

  private setSides(sides: Sides): void {
    const { table } = this;
    table.explorer?.changes("sides");
    table.undo.note(restoreSides, this, this.sides);
    this.putSides(sides);
  }

  /** Brings a newcomer in on a side, counting from 1, or has a fighter change to it. */
  join(fighter: Sheet, side: number, site: number = NOWHERE): void {
    const { table, sides } = this;
    if (fighter.constructor !== this.shape) {
      const wanted = this.encounter.sheet;
      fail("bad-fight", site, `${fighter.name} is not a ${wanted}, as the other fighters are.`);
    }
    if (fighter.left === GONE) refuse(`${fighter.name} is gone.`, site);
    if (sides[side - 1] === undefined) refuse(`The fight has no side ${side}.`, site);
    if (this.sideOf(fighter) === side) return;
    table.step(site, this.fighters.length);
    bringOn(table, fighter);
    this.setSides(
      sides.map((members, place) =>
        place === side - 1 ? [...members, fighter] : members.filter((other) => other !== fighter),
      ),
    );
    dropPools(table);
  }

  leave(leaving: ReadonlySet<Sheet>): void {
    if (!this.fighters.some((fighter) => leaving.has(fighter))) return;
    this.setSides(this.sides.map((side) => side.filter((fighter) => !leaving.has(fighter))));
  }

  get progress(): Progress {
    const { round, phase, turns, turn, over } = this;
    return { round, phase, turns, turn, over };
  }

  /** The side that has won, counting from 0; null in a draw, and while the fight is open. */
  get winner(): number | null {
    if (this.result !== undefined) return this.result;
    const { sides, standing } = this.lineup();
    const survivor = standing[0];
    return this.over && survivor && sides.length === 1 ? this.sideOf(survivor) - 1 : null;
  }

  /** Runs what comes next, whole or not at all: the start, a turn, the lines between, or a round's end. */
  step(): void {
    this.table.attempt(() => {
      this.table.undo.note(restoreProgress, this, this.progress);
      this.advance();
    });
  }

  /** Runs to the end of the fight or of round `lastRound`. It undoes nothing by itself. */
  run(lastRound: number = MAX_ROUNDS): void {
    const { table } = this;
    const unwatched = table.explorer === null && table.events === null;
    while (!this.over && this.round <= lastRound) {
      table.stepsLeft = MAX_STEPS;
      table.explorer?.merge(this.phase, this.round, this.turns, this.turn);
      if (this.round === 0) this.start();
      else if (unwatched && this.phase === 0 && this.turns === null) this.playRound();
      else this.advance();
    }
  }

  private start(): void {
    const { start } = this.encounter;
    if (start) callable(start)(this.table);
    this.round = 1;
  }

  /** A whole round at once, with no record of how far it has come. */
  private playRound(): void {
    const { table } = this;
    const { phases } = this.encounter;
    let stopped: boolean | void = false;
    for (let place = 0; place < phases.length && !stopped; place++) {
      const { turns, run } = phases[place] as Phase;
      const items = turns === undefined ? ONE_TURN : callable(turns)(table);
      for (let turn = 0; turn < items.length && !stopped; turn++) {
        table.stepsLeft = MAX_STEPS;
        stopped = callable(run)(table, items[turn]);
      }
    }
    this.finishRound();
  }

  /** Back to a round's beginning; 0 is before `at start`. Putting the sheets back is the caller's part. */
  restart(round: number): void {
    this.round = round;
    this.over = false;
    this.moveTo(0);
  }

  /** Leaves the table without a fight. One that is only cut short, as in an example, has no `at end`. */
  close(hasEnded: boolean = this.over): void {
    const { table, encounter } = this;
    if (hasEnded && encounter.end) {
      table.undo.note(setResult, this, this.result);
      this.result = this.winner;
      callable(encounter.end)(table);
    }
    table.undo.note(setFight, table, table.fight);
    setFight(table, null);
    dropPools(table);
  }

  /** `step` without its safety: for callers that guard many steps at once. */
  advance(): void {
    const { table, encounter } = this;
    if (this.round === 0) {
      this.start();
      return;
    }
    if (table.events !== null && this.phase === 0 && this.turns === null) {
      table.record({ is: "round", round: this.round }, encounter.site);
    }
    const phase = encounter.phases[this.phase];
    if (phase === undefined) {
      this.finishRound();
      return;
    }
    let stopped: boolean | void = false;
    if (phase.turns === undefined) {
      stopped = callable(phase.run)(table);
    } else {
      const turns = (this.turns ??= callable(phase.turns)(table));
      if (this.turn < turns.length) stopped = callable(phase.run)(table, turns[this.turn++]);
      if (!stopped && this.turn < turns.length) return;
    }
    this.moveTo(stopped ? encounter.phases.length : this.phase + 1);
  }

  private moveTo(phase: number): void {
    this.phase = phase;
    this.turns = null;
    this.turn = 0;
  }

  private finishRound(): void {
    endRound(this.table);
    this.moveTo(0);
    if (this.lineup().sides.length <= 1 || this.round >= MAX_ROUNDS) this.over = true;
    else this.round++;
  }

  /** Runs `at end`, which may stand everyone down, and then looks on with `standing` as the fight left it. */
  aftermath<Result>(look: () => Result): Result {
    const { table, encounter } = this;
    if (!encounter.end) return look();
    const hold = (survivors: Fight["survivors"]): void => {
      this.survivors = survivors;
      this.forgetLineup();
      forgetCompany(table);
    };
    const { standing } = this.lineup();
    callable(encounter.end)(table);
    hold(standing);
    try {
      return look();
    } finally {
      hold(undefined);
    }
  }

  isOut(fighter: Sheet): boolean {
    if (this.survivors) return !this.survivors.includes(fighter);
    return callable(this.encounter.out)(this.table, fighter);
  }

  /** From 1; 0 for one who is not in the fight. */
  sideOf(fighter: Sheet): number {
    return (this.sideByPlace[this.placeOf(fighter)] ?? -1) + 1;
  }

  foesOf(fighter: Sheet): readonly Sheet[] {
    return this.lineup().foes[this.placeOf(fighter)] ?? NOBODY;
  }

  alliesOf(fighter: Sheet): readonly Sheet[] {
    const { allies, ownSide } = this.lineup();
    const place = this.placeOf(fighter);
    return (allies[place] ??= ownSide[place]?.filter((ally) => ally !== fighter) ?? NOBODY);
  }

  /** The number of fighters for one who is not among them. */
  private placeOf(fighter: Sheet): number {
    const { fighters, places } = this;
    if (places) return places.get(fighter) ?? fighters.length;
    let place = 0;
    while (place < fighters.length && fighters[place] !== fighter) place++;
    return place;
  }

  lineup(): Lineup {
    const { latest, latestRound } = this;
    const holds = latestRound === ANY_ROUND || latestRound === this.round;
    return holds && latest !== undefined ? latest : this.findLineup();
  }

  forgetLineup(): void {
    this.latest = undefined;
  }

  /** The round, for rules. A lineup that depends on it holds only until the next. */
  askRound(): number {
    if (this.latest === undefined) this.latestRound = this.round;
    return this.round;
  }

  private findLineup(): Lineup {
    const { table } = this;
    this.latest = undefined;
    this.latestRound = ANY_ROUND;
    const lineup = this.lineupOfThoseOut();
    // Exact odds must see each look at the sheets.
    if (table.game.seesOuts && table.fight === this && table.explorer === null)
      this.latest = lineup;
    return lineup;
  }

  private lineupOfThoseOut(): Lineup {
    const { fighters } = this;
    if (fighters.length > REMEMBERED_FIGHTERS) return this.lineUp();
    let out = 0;
    for (let place = 0; place < fighters.length; place++) {
      if (this.isOut(fighters[place] as Sheet)) out |= 1 << place;
    }
    return (this.lineups[out] ??= this.lineUp());
  }

  private lineUp(): Lineup {
    const sides = this.sides.map((side) => side.filter((fighter) => !this.isOut(fighter)));
    const foesBySide = sides.map((own) => sides.filter((side) => side !== own).flat());
    return {
      standing: sides.flat(),
      sides: sides.filter((side) => side.length > 0),
      foes: this.sideByPlace.map((side) => foesBySide[side] ?? NOBODY),
      ownSide: this.sideByPlace.map((side) => sides[side] ?? NOBODY),
      allies: this.sideByPlace.map(() => undefined),
    };
  }
}

function encounterFor(table: Table, fighters: readonly Sheet[]): EncounterInfo {
  const kind = fighters[0]?.kind ?? fail("bad-fight", NOWHERE, "A fight needs fighters.");
  const seen = new Set<Sheet>();
  for (const fighter of fighters) {
    if (fighter.kind !== kind) {
      fail(
        "bad-fight",
        NOWHERE,
        `${fighter.name} is not a ${kind.name}, as the other fighters are.`,
      );
    }
    if (seen.has(fighter)) fail("bad-fight", NOWHERE, `${fighter.name} is in the fight twice.`);
    if (fighter.left === GONE) fail("bad-fight", NOWHERE, `${fighter.name} is gone.`);
    seen.add(fighter);
  }
  return (
    table.game.encounters.find(({ sheet }) => sheet === kind.name) ??
    fail("bad-fight", kind.site, `These rules have no "encounter of ${kind.name}" to fight by.`)
  );
}
