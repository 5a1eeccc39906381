import { remembered } from "@houserule/text";
import { type Cell, KEPT, written } from "../../exact/cells.ts";
import type { OddsExplorer } from "../../exact/explorer.ts";
import { ListMap } from "../../exact/identities.ts";
import { Memo } from "../../exact/memo.ts";
import type { Outcomes } from "../../exact/search.ts";
import { CERTAIN, Foresight } from "./foresight.ts";
import type { Horizon } from "./horizon.ts";
import { Liveness } from "./liveness.ts";
import type { Packing } from "./packing.ts";
import type { Arrival, Steps } from "./steps.ts";
import type { Verdict, Verdicts } from "./verdicts.ts";

/** In `Moves.now`: to be worked out from other cells. */
const DERIVED = -1;

/** What can follow a state. A state is a row: its point, and then the id of each live cell's value. */
export interface Move {
  /** One row for each outcome. Where the fight ends, its point is the ending. */
  readonly rows: Int32Array;
  readonly chances: Float64Array;
  /** How many of the outcomes, from the first, are still in this round. */
  readonly staying: number;
  /** How many, from the first, leave the fight open. */
  readonly lasting: number;
  /** It has one outcome, after which the next step may well have only one too. */
  readonly leadsOn: boolean;
  /** The graph's own: its number for the move, how it last packed the rows, and where it put them. */
  id: number;
  packing: Packing | undefined;
  firstPatch: number;
}

export function applyOutcome(
  { rows }: Move,
  outcome: number,
  row: Int32Array,
  into: Int32Array,
): void {
  for (let column = 0; column < row.length; column++) {
    const value = rows[outcome * row.length + column] as number;
    into[column] = value === KEPT ? (row[column] as number) : value;
  }
}

interface Known {
  readonly outcomes: Outcomes<number>;
  /** By the cells that its foreseen endings depend on. */
  moves: Memo<Move>;
  layout: number;
}

/** More cells matter than the states so far have kept. */
export class Relayout {}

/** Finds each state's move. The rules run only for values of cells that no step has met before. */
export class Moves {
  columns: readonly Cell[] = [];
  /** Those of the columns' cells. */
  indices = new Int32Array(0);
  /** Set whenever a move turns out to depend on the round or the clock. */
  timely = false;
  private readonly explorer: OddsExplorer<number>;
  readonly steps: Steps;
  private readonly verdicts: Verdicts;
  readonly horizon: Horizon;
  private readonly startClock: number;
  private readonly liveness = new Liveness();
  private readonly memos: Memo<Known>[] = [];
  private equalMoves = new Map<string, Move>();
  private layout = 0;
  private round: number | undefined = undefined;
  /** The id of every cell's value in the state at hand, by the cell's index. */
  private now = new Int32Array(0);

  constructor(steps: Steps, verdicts: Verdicts, horizon: Horizon, startClock: number) {
    this.horizon = horizon;
    this.explorer = steps.explorer;
    this.verdicts = verdicts;
    this.steps = steps;
    this.startClock = startClock;
    for (const verdict of this.verdicts.all) verdict.memo = new Memo();
  }

  /** Begins again with a column for every cell that is known to matter. */
  layOut(): void {
    this.layout++;
    this.round = undefined;
    this.equalMoves = new Map();
    this.columns = this.liveness.anywhere;
    this.indices = Int32Array.from(this.columns, ({ index }) => index);
    this.now = new Int32Array(this.explorer.watch.ledger.cells.length);
    for (const { index } of this.verdicts.all) this.now[index] = DERIVED;
  }

  setRound(round: number): void {
    const { parts } = this.explorer.watch;
    this.round = this.steps.fight.round = round;
    this.explorer.table.clock = this.startClock + Math.max(0, round - 1);
    this.now[parts.round.index] = parts.round.id();
    this.now[parts.clock.index] = parts.clock.id();
  }

  /** The move from one of the ways of a state's point. */
  from(point: number, row: Int32Array): Move {
    const known = this.know(point, row);
    if (known.layout !== this.layout) {
      known.moves = new Memo();
      known.layout = this.layout;
    }
    return this.find(known.moves) ?? this.compile(point, row, known);
  }

  outcomesFrom(point: number, row: Int32Array): Outcomes<number> {
    return this.know(point, row).outcomes;
  }

  private know(point: number, row: Int32Array): Known {
    const { round } = this.steps.pointAt(point);
    if (round !== undefined && round !== this.round) this.setRound(round);
    this.takeUp(row);
    const memo = (this.memos[point] ??= new Memo());
    return this.find(memo) ?? this.learn(point, memo);
  }

  private takeUp(row: Int32Array): void {
    const { now, indices } = this;
    for (let at = 0; at < indices.length; at++) now[indices[at] as number] = row[at + 1] as number;
  }

  private find<Answer>(memo: Memo<Answer>): Answer | undefined {
    const { round, clock } = this.explorer.watch.parts;
    let fork: Memo<Answer> | undefined = memo;
    for (let cell = fork.cell; cell !== undefined; cell = fork.cell) {
      if (cell === round || cell === clock) this.timely = !this.steps.keepRounds;
      fork = fork.branch(this.idOf(cell));
      if (fork === undefined) return undefined;
    }
    return fork.answer;
  }

  private idOf(cell: Cell): number {
    const id = this.now[cell.index] as number;
    return id === DERIVED ? this.derive(cell as Verdict) : cell.idGiven(id);
  }

  private derive(verdict: Verdict): number {
    const known = this.find(verdict.memo);
    if (known !== undefined) return known;
    this.load();
    return this.find(verdict.memo) ?? verdict.id();
  }

  /** Puts the state at hand on the table. */
  private load(): void {
    for (const cell of this.explorer.watch.ledger.cells) {
      const value = this.isTime(cell) ? undefined : cell.valueOf(this.now[cell.index] ?? 0);
      if (value !== undefined) cell.put(value);
    }
    this.verdicts.refresh();
  }

  isTime(cell: Cell): boolean {
    const { round, clock } = this.explorer.watch.parts;
    return cell === round || cell === clock;
  }

  private learn(point: number, memo: Memo<Known>): Known {
    this.load();
    const outcomes = this.steps.outcomesFrom(point);
    const known = { outcomes, moves: new Memo<Move>(), layout: 0 };
    if (!this.explorer.sampler) memo.file(outcomes.reads, known);
    const { region } = this.steps.pointAt(point);
    const { cells } = this.explorer.watch.ledger;
    const reads = outcomes.reads.flatMap(({ inputs }) => inputs);
    let grown = this.liveness.noteReads(
      region,
      reads.filter((cell) => !this.isTime(cell)),
    );
    for (const outcome of outcomes.items) {
      // A fault may come only of a cell that the states have not kept so far.
      if (outcome.thrown) continue;
      const arrival = this.steps.arrivalOf(point, outcome);
      if (arrival.point < 0) continue;
      const next = this.steps.pointAt(arrival.point).region;
      if (this.liveness.noteWay(region, next, outcome.writes, cells)) grown = true;
    }
    if (grown) throw new Relayout();
    this.find(memo);
    return known;
  }

  private compile(point: number, row: Int32Array, { outcomes, moves }: Known): Move {
    const { timely } = this;
    const foresight = new Foresight(this, row, outcomes.reads);
    const [staying, leaving, ending] = [new Rows(), new Rows(), new Rows()];
    outcomes.items.forEach((outcome, at) => {
      const arrival = foresight.arrivalOf(point, outcome);
      const rows = arrival.point < 0 ? ending : arrival.endsRound ? leaving : staying;
      rows.add(this.rowOf(arrival), outcomes.chances[at] ?? 0);
    });
    this.timely = timely;
    this.takeUp(row);
    const move = this.moveOf(staying, leaving, ending, foresight.heldBack);
    moves.file(foresight.needs, move, (cell) => this.idOf(cell));
    return move;
  }

  /** Cells that have ceased to matter go back to 0, so outcomes that differ only in them merge. */
  private rowOf({ point: next, writes }: Arrival): number[] {
    const live = next < 0 ? undefined : this.liveness.at(this.steps.pointAt(next).region);
    const row = [next];
    for (const cell of this.columns) {
      const id = live?.has(cell) ? written(writes, cell) : 0;
      row.push(id > 0 && cell.outline ? this.horizon.stretched(cell, id) : id);
    }
    return row;
  }

  private moveOf(staying: Rows, leaving: Rows, ending: Rows, heldBack: boolean): Move {
    const rows = staying.rows.concat(leaving.rows, ending.rows);
    const chances = staying.chances.concat(leaving.chances, ending.chances);
    const move = {
      rows: new Int32Array(rows),
      chances: new Float64Array(chances),
      staying: staying.chances.length,
      lasting: chances.length - ending.chances.length,
      leadsOn: heldBack && chances.length === 1 && (chances[0] as number) > CERTAIN,
      id: 0,
      packing: undefined,
      firstPatch: 0,
    };
    if (!this.timely) return move;
    // So that a state can keep its edges from round to round while its move stays the same.
    return remembered(this.equalMoves, `${move.staying} ${rows} ${chances}`, () => move);
  }
}

/** Rows end to end, each once, with their chances. */
class Rows {
  readonly rows: number[] = [];
  readonly chances: number[] = [];
  private readonly places = new ListMap<number>();

  add(row: readonly number[], chance: number): void {
    let place = this.places.get(row);
    if (place === undefined) {
      place = this.places.add(row, this.chances.push(0) - 1);
      this.rows.push(...row);
    }
    (this.chances[place] as number) += chance;
  }
}
