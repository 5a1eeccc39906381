import { call, runRoundEnd, type Value } from "@houserule/engine";
import type { OddsExplorer } from "../../exact/explorer.ts";
import { ListMap } from "../../exact/identities.ts";
import { type Outcomes, Search } from "../../exact/search.ts";
import type { WatchedFight } from "./watched-fight.ts";

/** How far a round has come. */
export interface Point {
  /** -1 before `at start`. */
  readonly phase: number;
  readonly turns: readonly Value[] | null;
  readonly turn: number;
  /** Within a round, points come in rising order of stage. */
  readonly stage: number;
}

/** What a step gives in place of a point, as the fight ends. */
export const A_WINS = -1;
export const B_WINS = -2;
export const DRAW = -3;

export const START = 0;

const STAGES_A_PHASE = 2 ** 24;

/** Cuts a fight into steps, each from one numbered point to another, and finds their outcomes. */
export class Steps {
  readonly points: Point[] = [];
  private readonly ids = new ListMap<number>();
  readonly explorer: OddsExplorer<number>;
  readonly fight: WatchedFight;

  constructor(explorer: OddsExplorer<number>, fight: WatchedFight) {
    this.explorer = explorer;
    this.fight = fight;
    this.idOf(-1, null, 0);
  }

  /** `at start` counts as a round's end, since the round number changes after it. */
  endsRound(id: number): boolean {
    return this.fight.encounter.phases[this.pointAt(id).phase] === undefined;
  }

  pointAt(id: number): Point {
    return this.points[id] as Point;
  }

  /** For the table as it is. Each outcome's result is the point that comes next. */
  outcomesFrom(id: number): Outcomes<number> {
    return this.explorer.within(new Search(this.explorer, () => this.stride(id), true));
  }

  /**
   * Steps that only jot rolls down, as for initiative, run on until the rolls have been used.
   * Two d20s then make two states, one for each order of play, and never four hundred.
   */
  private stride(from: number): number {
    const search = this.explorer.running;
    for (let at = from; ; ) {
      const looks = search.reads.ofOwnWrites;
      const next = this.step(at);
      if (this.endsRound(at) || this.endsRound(next) || !search.hasDrawn) return next;
      const used = this.pointAt(next).turn === 0 && this.pointAt(next).turns !== null;
      const goesOn = (): boolean =>
        !(used && search.reads.ofOwnWrites > looks) && this.onlyJotted(search);
      if (!search.decide(goesOn)) return next;
      search.merge(next, []);
      at = next;
    }
  }

  private onlyJotted({ reads }: Search<number>): boolean {
    let jotted = false;
    for (const cell of this.explorer.watch.ledger.cells) {
      if (cell.written && reads.has(cell)) return false;
      jotted ||= cell.written;
    }
    return jotted;
  }

  private step(from: number): number {
    const { fight } = this;
    const { table, encounter } = fight;
    const point = this.pointAt(from);
    const phase = encounter.phases[point.phase];
    if (from === START) {
      if (encounter.start) call(encounter.start, table);
      return this.idOf(0, null, 0);
    }
    if (phase === undefined) return this.finishRound();
    if (phase.turns && point.turns === null)
      return this.idOf(point.phase, call(phase.turns, table), 0);
    fight.phase = point.phase;
    fight.turns = point.turns;
    fight.turn = point.turn;
    fight.advance();
    return this.idOf(fight.phase, fight.turns, fight.turn);
  }

  private finishRound(): number {
    const { fight } = this;
    runRoundEnd(fight.table);
    const { sides, standing } = fight.lineup();
    if (sides.length > 1) return this.idOf(0, null, 0);
    const [survivor] = standing;
    if (survivor === undefined) return DRAW;
    return fight.sideOf(survivor) === 1 ? A_WINS : B_WINS;
  }

  /** Turns that are done make no difference, so only those to come are part of a point. */
  private idOf(phase: number, turns: readonly Value[] | null, turn: number): number {
    const { identities } = this.explorer.watch.ledger;
    const key = [phase, turns === null ? -1 : turn];
    for (let at = turn; turns && at < turns.length; at++) key.push(identities.of(turns[at]));
    const stage = phase * STAGES_A_PHASE + (turns === null ? 0 : turn + 1);
    return (
      this.ids.get(key) ?? this.ids.add(key, this.points.push({ phase, turns, turn, stage }) - 1)
    );
  }
}
