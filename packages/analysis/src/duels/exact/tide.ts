import type { Graph } from "./graph.ts";
import { withRoom } from "./states.ts";
import type { Steps } from "./steps.ts";

/** States less likely than this are dropped, until they add up to the allowance. */
const SPECK = 1e-16;
const SPECK_ALLOWANCE = 2e-11;

/** The chance of being in each state, carried through the fight one round at a time. */
export class Tide {
  /** The chances of A_WINS, B_WINS and DRAW so far. */
  readonly endings = new Float64Array(3);
  /** The chance that the fight is still going on. */
  open = 1;
  /** How many edges chance has crossed. */
  work = 0;
  private readonly graph: Graph;
  private readonly steps: Steps;
  private chances = new Float64Array(256);
  private dropped = 0;
  /** The states that hold some chance, by stage and again by point. */
  private readonly queues = new Map<number, number[]>();
  private readonly queueOfPoint: (number[] | undefined)[] = [];
  /** What has crossed into the next round. */
  private laterStates = [0];
  private laterChances = [1];

  constructor(graph: Graph, steps: Steps) {
    this.graph = graph;
    this.steps = steps;
  }

  /** Returns the chance that the fight ends in this round. */
  runRound(): number {
    const { laterStates, laterChances, chances } = this;
    this.laterStates = [];
    this.laterChances = [];
    for (let at = 0; at < laterStates.length; at++) {
      const state = laterStates[at] as number;
      if (chances[state] === 0) this.enqueue(state);
      (chances[state] as number) += laterChances[at] as number;
    }
    this.open = 0;
    let ended = 0;
    for (let queue = this.earliest(); queue; queue = this.earliest()) {
      for (let at = 0; at < queue.length; at++) ended += this.drain(queue[at] as number);
      queue.length = 0;
    }
    return ended;
  }

  private earliest(): number[] | undefined {
    let first = Number.POSITIVE_INFINITY;
    for (const [stage, queue] of this.queues) if (queue.length > 0) first = Math.min(first, stage);
    return this.queues.get(first);
  }

  private drain(state: number): number {
    const { graph } = this;
    const chance = this.chances[state] as number;
    this.chances[state] = 0;
    if (chance < SPECK && this.dropped < SPECK_ALLOWANCE) {
      this.dropped += chance;
      return 0;
    }
    const move = graph.leave(state);
    const odds = move.chances;
    const first = graph.firstEdge[state] as number;
    if (graph.states.count > this.chances.length)
      this.chances = withRoom(this.chances, graph.states.count);
    this.work += odds.length + STATE_COST;
    if (move.endsRound) return this.cross(chance, odds, first);
    const { chances } = this;
    const { targets } = graph;
    for (let edge = 0; edge < odds.length; edge++) {
      const target = targets[first + edge] as number;
      const before = chances[target] as number;
      if (before === 0) this.enqueue(target);
      chances[target] = before + chance * (odds[edge] as number);
    }
    return 0;
  }

  private cross(chance: number, odds: Float64Array, first: number): number {
    let ended = 0;
    for (let edge = 0; edge < odds.length; edge++) {
      const target = this.graph.targets[first + edge] as number;
      const share = chance * (odds[edge] as number);
      if (target < 0) {
        (this.endings[-target - 1] as number) += share;
        ended += share;
      } else {
        this.laterStates.push(target);
        this.laterChances.push(share);
        this.open += share;
      }
    }
    return ended;
  }

  private enqueue(state: number): void {
    const point = this.graph.pointOf(state);
    (this.queueOfPoint[point] ?? this.queueFor(point)).push(state);
  }

  private queueFor(point: number): number[] {
    const { stage } = this.steps.pointAt(point);
    const queue = this.queues.get(stage) ?? [];
    this.queues.set(stage, queue);
    return (this.queueOfPoint[point] = queue);
  }
}

/** Leaving a state takes about as long as crossing this many edges. */
const STATE_COST = 8;
