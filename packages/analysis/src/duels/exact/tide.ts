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
  private readonly graph: Graph;
  private readonly steps: Steps;
  private chances = new Float64Array(1);
  /** What has crossed into the next round. */
  private later = Float64Array.of(1);
  private ended = 0;
  private dropped = 0;
  /** The states at each stage of a round, earliest stage first. */
  private readonly stages: { readonly stage: number; readonly states: number[] }[] = [];
  private readonly statesOfPoint: (number[] | undefined)[] = [];
  private staged = 0;

  constructor(graph: Graph, steps: Steps) {
    this.graph = graph;
    this.steps = steps;
  }

  /** Returns the chance that the fight ends in this round. */
  runRound(): number {
    [this.chances, this.later] = [this.later, this.chances];
    this.open = 0;
    this.ended = 0;
    for (let done = Number.NEGATIVE_INFINITY; ; ) {
      this.stageNewStates();
      const next = this.stages.find(({ stage }) => stage > done);
      if (next === undefined) return this.ended;
      this.drain(next.states);
      done = next.stage;
    }
  }

  private drain(states: readonly number[]): void {
    const { graph } = this;
    let work = states.length;
    for (let at = 0; at < states.length; at++) {
      const state = states[at] as number;
      const chance = this.chances[state] as number;
      if (chance === 0) continue;
      this.chances[state] = 0;
      if (chance < SPECK && this.dropped < SPECK_ALLOWANCE) {
        this.dropped += chance;
        continue;
      }
      const move = graph.leave(state);
      if (graph.states.count > this.chances.length) this.makeRoom();
      const first = graph.firstEdge[state] as number;
      if (move.endsRound) this.cross(chance, move.chances, first);
      else spread(chance, move.chances, graph.targets, first, this.chances);
      work += move.chances.length + STATE_COST;
    }
    graph.budget.spend(work * CROSSING_COST);
  }

  private cross(chance: number, odds: Float64Array, first: number): void {
    for (let edge = 0; edge < odds.length; edge++) {
      const target = this.graph.targets[first + edge] as number;
      const share = chance * (odds[edge] as number);
      if (target < 0) {
        (this.endings[-target - 1] as number) += share;
        this.ended += share;
      } else {
        (this.later[target] as number) += share;
        this.open += share;
      }
    }
  }

  private makeRoom(): void {
    this.chances = withRoom(this.chances, this.graph.states.count);
    this.later = withRoom(this.later, this.chances.length);
  }

  private stageNewStates(): void {
    const { graph } = this;
    for (; this.staged < graph.states.count; this.staged++) {
      const point = graph.pointOf(this.staged);
      (this.statesOfPoint[point] ??= this.statesAt(this.steps.pointAt(point).stage)).push(
        this.staged,
      );
    }
  }

  private statesAt(stage: number): number[] {
    const { stages } = this;
    const place = stages.findLastIndex((each) => each.stage <= stage);
    const known = stages[place];
    if (known?.stage === stage) return known.states;
    const states: number[] = [];
    stages.splice(place + 1, 0, { stage, states });
    return states;
  }
}

function spread(
  chance: number,
  odds: Float64Array,
  targets: Int32Array,
  first: number,
  into: Float64Array,
): void {
  for (let edge = 0; edge < odds.length; edge++) {
    (into[targets[first + edge] as number] as number) += chance * (odds[edge] as number);
  }
}

/** In units of work. */
const CROSSING_COST = 0.002;
/** Leaving a state takes about as long as crossing this many edges. */
const STATE_COST = 8;
