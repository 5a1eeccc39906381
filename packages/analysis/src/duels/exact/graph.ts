import { type Budget, TooLarge } from "../../exact/budget.ts";
import { KEPT, type Move, type Moves } from "./moves.ts";
import { States, withRoom } from "./states.ts";

const EDGE_LIMIT = 32_000_000;
/** In units of work: finding a move, for each column of the state; and finding an edge's end. */
const LOOKUP_COST = 0.05;
const EDGE_COST = 0.04;

/** The states of a fight and the edges between them, found as chance first reaches them. */
export class Graph {
  readonly states: States;
  readonly budget: Budget;
  /** The states that edges lead to. A state's edges stand together, in the order of its move's chances. */
  targets = new Int32Array(1024);
  firstEdge = new Int32Array(256);
  private edges = 0;
  private readonly moves: Moves;
  private readonly moveOf: (Move | undefined)[] = [];
  /** The move of a state that depends on the round is looked up again each time. */
  private readonly timely: boolean[] = [];
  private readonly row: Int32Array;
  private readonly next: Int32Array;

  /** State 0 is the start. */
  constructor(moves: Moves, stateLimit: number, budget: Budget) {
    this.budget = budget;
    this.moves = moves;
    this.states = new States(moves.columns.length + 1, stateLimit);
    this.row = new Int32Array(this.states.width);
    this.next = new Int32Array(this.states.width);
    this.states.numberOf(this.row);
  }

  pointOf(state: number): number {
    return this.states.rows[state * this.states.width] as number;
  }

  /** The state's move in the present round, with its edges in place. */
  leave(state: number): Move {
    const known = state < this.moveOf.length ? this.moveOf[state] : undefined;
    return known !== undefined && !this.timely[state] ? known : this.expand(state, known);
  }

  private expand(state: number, before: Move | undefined): Move {
    const { moves, row, states } = this;
    const { width, rows } = states;
    for (let column = 0; column < width; column++)
      row[column] = rows[state * width + column] as number;
    this.budget.spend(width * LOOKUP_COST);
    moves.timely = false;
    let move = moves.from(row);
    const certain = move.chances.length === 1;
    if (certain) move = this.passThrough(move);
    while (this.moveOf.length <= state) {
      this.moveOf.push(undefined);
      this.timely.push(false);
    }
    this.moveOf[state] = move;
    this.timely[state] = moves.timely;
    if (move === before && !certain) return move;
    if (before === undefined || before.chances.length < move.chances.length) {
      this.makeRoom(state, move.chances.length);
    }
    const first = this.firstEdge[state] as number;
    for (let outcome = 0; outcome < move.chances.length; outcome++) {
      const point = this.apply(move, outcome, this.next);
      this.targets[first + outcome] = point < 0 ? point : states.numberOf(this.next);
    }
    return move;
  }

  /** Steps that can go only one way need no states between them. Gives the last, still to be made. */
  private passThrough(first: Move): Move {
    const { row, next } = this;
    let move = first;
    while (!move.endsRound && (move.chances[0] as number) > 1 - Number.EPSILON * 8) {
      this.apply(move, 0, next);
      const following = this.moves.from(next);
      if (following.chances.length !== 1) break;
      for (let column = 0; column < row.length; column++) row[column] = next[column] as number;
      move = following;
    }
    return move;
  }

  private apply({ rows }: Move, outcome: number, into: Int32Array): number {
    const { row } = this;
    const width = row.length;
    for (let column = 1; column < width; column++) {
      const value = rows[outcome * width + column] as number;
      into[column] = value === KEPT ? (row[column] as number) : value;
    }
    return (into[0] = rows[outcome * width] as number);
  }

  private makeRoom(state: number, count: number): void {
    this.firstEdge = withRoom(this.firstEdge, state + 1);
    this.firstEdge[state] = this.edges;
    this.edges += count;
    this.budget.spend(count * EDGE_COST);
    if (this.edges > EDGE_LIMIT) {
      const limit = EDGE_LIMIT.toLocaleString("en");
      throw new TooLarge(`The fight passes the limit of ${limit} ways from one state to another.`);
    }
    this.targets = withRoom(this.targets, this.edges);
  }
}
