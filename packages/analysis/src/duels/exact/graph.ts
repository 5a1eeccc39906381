import { type Budget, TooLarge } from "../../exact/budget.ts";
import { withRoom } from "../../room.ts";
import { applyOutcome, type Move, type Moves } from "./moves.ts";
import { States } from "./states.ts";
import type { Point } from "./steps.ts";

const EDGE_LIMIT = 32_000_000;
/** In units of work: finding a move, for each column of the state; and finding an edge's end. */
const LOOKUP_COST = 0.05;
const EDGE_COST = 0.04;

/**
 * The states of a fight, found as they are first reached. A state has one way on, or one for each
 * option of its choice, and a way has an edge for each outcome of its move.
 */
export class Graph {
  readonly states: States;
  readonly budget: Budget;
  /** The states that edges lead to. A way's edges stand together, in the order of its move's chances. */
  targets = new Int32Array(1024);
  firstEdge = new Int32Array(256);
  /** A state's ways stand together. They count from 1, and 0 is for a state that was never left. */
  firstWay = new Int32Array(256);
  ways = 1;
  edges = 0;
  /** By way: the number of its move, from 1. It is negated where the move depends on the round. */
  moveIds = new Int32Array(256);
  readonly movesById: (Move | undefined)[] = [undefined];
  readonly moves: Moves;
  private readonly row: Int32Array;
  private readonly next: Int32Array;
  /** `row`, packed; and the rows that it leads to. */
  private readonly key: Int32Array;
  private nextKeys = new Int32Array(0);
  /** For each outcome of each move: the bits of a key that it keeps, and then those that it sets. */
  private patches = new Int32Array(1024);
  private patched = 0;

  /** State 0 is the start. */
  constructor(moves: Moves, stateLimit: number) {
    this.budget = moves.steps.explorer.budget;
    this.moves = moves;
    const width = moves.columns.length + 1;
    this.states = new States(width, stateLimit, this.budget);
    this.row = new Int32Array(width);
    this.next = new Int32Array(width);
    this.key = new Int32Array(width);
    this.states.numberOf(this.key);
  }

  pointOf(state: number): Point {
    return this.moves.steps.pointAt(this.states.read(state, 0));
  }

  /** The way of one of a state's options, with its move for the present round and its edges in place. */
  leave(state: number, option: number): number {
    const first = state < this.firstWay.length ? (this.firstWay[state] as number) : 0;
    const way = (first === 0 ? this.addWays(state) : first) + option;
    if ((this.moveIds[way] as number) <= 0) this.expand(state, option, way);
    return way;
  }

  moveOf(way: number): Move {
    return this.movesById[Math.abs(this.moveIds[way] as number)] as Move;
  }

  private addWays(state: number): number {
    const first = this.ways;
    this.ways += this.pointOf(state).ways.length;
    if (state >= this.firstWay.length) this.firstWay = withRoom(this.firstWay, state + 1);
    if (this.ways > this.moveIds.length) {
      this.moveIds = withRoom(this.moveIds, this.ways);
      this.firstEdge = withRoom(this.firstEdge, this.moveIds.length);
    }
    this.firstWay[state] = first;
    return first;
  }

  private expand(state: number, option: number, way: number): void {
    const { moves, row, states } = this;
    const before: Move | undefined = this.moveOf(way);
    states.unpack(state, row);
    this.budget.spend(row.length * LOOKUP_COST);
    moves.timely = false;
    let move = moves.from(moves.steps.pointAt(row[0] as number).ways[option] as number, row);
    const { leadsOn } = move;
    if (leadsOn) move = this.passThrough(move);
    if (move.id === 0) move.id = this.movesById.push(move) - 1;
    this.moveIds[way] = moves.timely ? -move.id : move.id;
    if (move === before && move.chances.length > 1) return;
    if (before === undefined || before.chances.length < move.chances.length) {
      this.makeRoom(way, move.chances.length);
    }
    if (leadsOn) states.admit(row);
    if (move.packing !== states.packing) this.pack(move);
    this.link(move, this.firstEdge[way] as number);
  }

  private pack(move: Move): void {
    const { rows, chances } = move;
    this.states.admit(rows);
    const { packing } = this.states;
    const { words } = packing;
    move.packing = packing;
    move.firstPatch = this.patched;
    this.patches = withRoom(this.patches, this.patched + 2 * words * chances.length);
    for (let start = 0; start < rows.length; start += this.row.length) {
      packing.packGaps(rows, start, this.patches, this.patched);
      packing.pack(rows, start, this.patches, this.patched + words);
      this.patched += 2 * words;
    }
  }

  /** Finds where each outcome leads from `row`. */
  private link({ rows, chances, lasting, firstPatch }: Move, firstEdge: number): void {
    const { states, row, key, patches, targets } = this;
    const { words } = states.packing;
    const nextKeys = (this.nextKeys = withRoom(this.nextKeys, lasting * words));
    states.packing.pack(row, 0, key, 0);
    for (let outcome = 0; outcome < lasting; outcome++) {
      const patch = firstPatch + 2 * words * outcome;
      for (let word = 0; word < words; word++) {
        const kept = (key[word] as number) & (patches[patch + word] as number);
        nextKeys[outcome * words + word] = kept | (patches[patch + words + word] as number);
      }
    }
    states.numberAll(nextKeys, lasting, targets, firstEdge);
    for (let outcome = lasting; outcome < chances.length; outcome++)
      targets[firstEdge + outcome] = rows[outcome * row.length] as number;
  }

  /** Steps that can go only one way need no states between them. Gives the last, still to be made. */
  private passThrough(first: Move): Move {
    const { row, next } = this;
    let move = first;
    while (move.leadsOn) {
      applyOutcome(move, 0, row, next);
      const following = this.moves.from(next[0] as number, next);
      if (following.chances.length !== 1) break;
      for (let column = 0; column < row.length; column++) row[column] = next[column] as number;
      move = following;
    }
    return move;
  }

  private makeRoom(way: number, count: number): void {
    this.firstEdge[way] = this.edges;
    this.edges += count;
    this.budget.spend(count * EDGE_COST);
    if (this.edges > EDGE_LIMIT) {
      const limit = EDGE_LIMIT.toLocaleString("en");
      throw new TooLarge(`The fight passes the limit of ${limit} ways from one state to another.`);
    }
    if (this.edges > this.targets.length) this.targets = withRoom(this.targets, this.edges);
  }
}
