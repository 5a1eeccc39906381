import { SeededRoller } from "@houserule/dice";
import {
  type Chooser,
  call,
  Fight,
  type Game,
  MAX_STEPS,
  Snapshot,
  saveTable,
  type Table,
  TooHasty,
  type Value,
} from "@houserule/engine/internal";
import { fightersOf, type Matchup, type Setting, seat, settingOf } from "../setting.ts";

/** A fight under way: the table before a turn, and what has been seen of that turn so far. */
export interface Situation extends Setting {
  readonly faces?: readonly number[];
  /** The place of each option that was taken, in choices of one option too. */
  readonly answers?: readonly number[];
}

export function situationOf(table: Table): Situation {
  return { ...settingOf(table), state: saveTable(table) };
}

/** Work is counted, and never timed. This much takes about a second. */
export const WORK_A_SECOND = 1.5e8;
const WORK_A_FIGHT = 300;
const WORK_A_TURN = 70;
const WORK_A_STEP = 7;

/** It is told whose turn it was, if anyone's. */
type AfterStep = (actor: Value | undefined) => void;

/** A copy of a fight, to play out again and again. It has its own dice, and knows of no others. */
export class Rehearsal {
  readonly fight: Fight;
  readonly dice: SeededRoller;
  /** What the rules have done so far. */
  work = 0;
  protected readonly restart: () => void;
  private readonly faces: readonly number[];
  private readonly answers: readonly number[];

  constructor(game: Game, opening: Matchup | Situation, dice = new SeededRoller(0)) {
    this.dice = dice;
    const table = seat(game, opening);
    const isFresh = "sides" in opening;
    const fight = isFresh
      ? table.evaluate(() => new Fight(table, fightersOf(table, opening)))
      : table.fight;
    if (fight === null) throw new RangeError("There is no fight under way.");
    this.fight = fight;
    this.faces = (!isFresh && opening.faces) || [];
    this.answers = (!isFresh && opening.answers) || [];
    const start = new Snapshot(table);
    const { progress } = fight;
    this.restart = () => {
      start.restore();
      Object.assign(fight, progress);
    };
    table.hasty = true;
  }

  /** Plays it to its end. False where that went wrong, and will not the next time. */
  play(chooser: Chooser, afterStep?: AfterStep): boolean {
    const { fight, dice, faces, answers } = this;
    const { table } = fight;
    let rolled = 0;
    let answered = 0;
    table.chooser = (question) =>
      answered < answers.length ? (answers[answered++] as number) : chooser(question);
    table.dice =
      faces.length === 0
        ? dice
        : {
            die: (sides, lowest) =>
              rolled < faces.length ? (faces[rolled++] as number) : dice.die(sides, lowest),
          };
    this.restart();
    this.work += WORK_A_FIGHT;
    try {
      table.evaluate(() => this.playOut(afterStep));
      return true;
    } catch (thrown) {
      if (!(thrown instanceof TooHasty)) throw thrown;
      table.hasty = false;
      return false;
    }
  }

  private nextToAct(): Value | undefined {
    const { fight } = this;
    const order = fight.encounter.phases[fight.phase]?.turns;
    if (order && fight.round > 0) fight.turns ??= call(order, fight.table);
    return fight.turns?.[fight.turn];
  }

  private playOut(afterStep?: AfterStep): void {
    const { fight } = this;
    const { table } = fight;
    while (!fight.over) {
      table.stepsLeft = MAX_STEPS;
      const actor = afterStep && this.nextToAct();
      fight.advance();
      this.work += WORK_A_TURN + table.sheets.length + WORK_A_STEP * (MAX_STEPS - table.stepsLeft);
      afterStep?.(actor);
    }
  }
}
