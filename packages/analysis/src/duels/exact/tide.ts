import { TooLarge } from "../../exact/budget.ts";
import { withRoom } from "../../room.ts";
import { ChoiceTally, type Chosen } from "../chosen.ts";
import type { Graph } from "./graph.ts";
import type { Move } from "./moves.ts";
import type { Point } from "./steps.ts";

/** Unlikely states are dropped, each if it takes no more than a share of what is left of this. */
const SPECK_ALLOWANCE = 4e-11;
const SPECK_SHARE = 1e-5;
/** Over the choices of one turn, where they lead back to one another. */
const MOST_PASSES = 20_000;

/** What the sides that play their best do. */
export interface Policy {
  /** The option to take, by state. */
  readonly options: Int32Array;
  /** The states that it can come to, in the order found. */
  readonly states: Iterable<number>;
}

interface Stage {
  readonly stage: number;
  readonly choosing: boolean;
  count: number;
  /**
   * Three numbers for each state, so that a pass reads them in order: the state, and if it is known
   * to take the same move each time, that move and its first edge.
   */
  entries: Int32Array;
  /** Of choices, by place among the states: how often each has come up. */
  passed: Float64Array;
}

/** The chance of being in each state, carried through the fight one round at a time. */
export class Tide {
  /** The chances of the endings -1, -2 and so on, so far. */
  readonly endings: number[] = [];
  /** The chance that the fight is still going on. */
  open = 1;
  private readonly graph: Graph;
  private readonly policy: Policy | undefined;
  private chances = new Float64Array(1);
  /** What has crossed into the next round. */
  private later = Float64Array.of(1);
  private ended = 0;
  private allowance = SPECK_ALLOWANCE;
  /** Earliest first. */
  private readonly stages: Stage[] = [];
  private readonly stageOf = new Map<number, Stage>();
  private staged = 0;

  constructor(graph: Graph, policy?: Policy) {
    this.graph = graph;
    this.policy = policy;
    if (policy === undefined) return;
    for (const state of policy.states) this.stage(state);
    this.staged = graph.states.count;
    this.makeRoom();
  }

  /** Returns the chance that the fight ends in this round. */
  runRound(): number {
    [this.chances, this.later] = [this.later, this.chances];
    this.ended = 0;
    for (let done = Number.NEGATIVE_INFINITY; ; ) {
      this.stageNewStates();
      const next = this.stages.find(({ stage }) => stage > done);
      if (next === undefined) break;
      for (let passes = 1; this.drain(next) && next.choosing; passes++) {
        if (passes > MOST_PASSES) throw new TooLarge("A turn's choices can go on for ever.");
      }
      done = next.stage;
    }
    this.open = sumOf(this.later, this.graph.states.count);
    return this.ended;
  }

  get chosen(): Chosen[] {
    const { steps } = this.graph.moves;
    const taken = new Float64Array(steps.points.length);
    for (const stage of this.stages.filter(({ choosing }) => choosing)) {
      stage.passed.subarray(0, stage.count).forEach((passed, at) => {
        const state = stage.entries[3 * at] as number;
        const { ways } = this.graph.pointOf(state);
        const [first, count] = this.optionsAt(state);
        for (let option = first; option < first + count; option++)
          (taken[ways[option] as number] as number) += passed / count;
      });
    }
    const tally = new ChoiceTally();
    taken.forEach((times, way) => {
      const choice = times > 0 ? steps.pointAt(way).choice : undefined;
      if (choice) tally.count(choice.pause.question, choice.option ?? 0, times);
    });
    return tally.rows();
  }

  /** The first of the options that a state takes, and how many share its chance. */
  private optionsAt(state: number): [first: number, count: number] {
    const { ways, choice } = this.graph.pointOf(state);
    return choice?.play === "best" ? [this.policy?.options[state] ?? 0, 1] : [0, ways.length];
  }

  /** Returns whether there was any chance to carry. */
  private drain(stage: Stage): boolean {
    const { movesById } = this.graph;
    const { choosing } = stage;
    let work = 0;
    for (let at = 0; at < stage.count; at++) {
      const { entries } = stage;
      const state = entries[3 * at] as number;
      const chance = this.chances[state] as number;
      if (chance === 0) continue;
      this.chances[state] = 0;
      if (chance < SPECK_SHARE * this.allowance) {
        this.allowance -= chance;
        continue;
      }
      if (choosing) (stage.passed[at] as number) += chance;
      const move = movesById[entries[3 * at + 1] as number];
      work += move
        ? this.carry(move, entries[3 * at + 2] as number, chance)
        : this.leave(stage, at, chance);
    }
    this.graph.budget.spend((stage.count + work) * CROSSING_COST);
    return work > 0;
  }

  private leave(stage: Stage, at: number, chance: number): number {
    const { graph } = this;
    const state = stage.entries[3 * at] as number;
    const [first, count] = this.optionsAt(state);
    let work = 0;
    for (let option = first; option < first + count; option++) {
      const way = graph.leave(state, option);
      const [move, firstEdge] = [graph.moveOf(way), graph.firstEdge[way] as number];
      if (graph.states.count > this.chances.length) this.makeRoom();
      work += this.carry(move, firstEdge, chance / count);
      if (count > 1 || (graph.moveIds[way] as number) < 0) continue;
      stage.entries[3 * at + 1] = move.id;
      stage.entries[3 * at + 2] = firstEdge;
    }
    if (stage.choosing) this.stageNewStates();
    return work;
  }

  /** Returns the work that it took. */
  private carry({ staying, lasting, chances }: Move, first: number, chance: number): number {
    const { targets } = this.graph;
    const { chances: now, later } = this;
    for (let edge = 0; edge < staying; edge++)
      (now[targets[first + edge] as number] as number) += chance * (chances[edge] as number);
    for (let edge = staying; edge < lasting; edge++)
      (later[targets[first + edge] as number] as number) += chance * (chances[edge] as number);
    for (let edge = lasting; edge < chances.length; edge++)
      this.end(targets[first + edge] as number, chance * (chances[edge] as number));
    return chances.length + STATE_COST;
  }

  private end(ending: number, chance: number): void {
    while (this.endings.length < -ending) this.endings.push(0);
    (this.endings[-ending - 1] as number) += chance;
    this.ended += chance;
  }

  private makeRoom(): void {
    this.chances = withRoom(this.chances, this.graph.states.count);
    this.later = withRoom(this.later, this.chances.length);
  }

  private stageNewStates(): void {
    for (; this.staged < this.graph.states.count; this.staged++) this.stage(this.staged);
  }

  private stage(state: number): void {
    const point = this.graph.pointOf(state);
    const stage = this.stageOf.get(point.stage) ?? this.addStage(point);
    const at = stage.count++;
    stage.entries = withRoom(stage.entries, 3 * stage.count);
    stage.entries[3 * at] = state;
    if (stage.choosing) stage.passed = withRoom(stage.passed, stage.count);
  }

  private addStage({ stage, choice }: Point): Stage {
    const choosing = choice !== undefined;
    const added = {
      stage,
      choosing,
      count: 0,
      entries: new Int32Array(0),
      passed: new Float64Array(0),
    };
    this.stages.splice(this.stages.findLastIndex((each) => each.stage < stage) + 1, 0, added);
    this.stageOf.set(stage, added);
    return added;
  }
}

function sumOf(chances: Float64Array, count: number): number {
  let sum = 0;
  for (let at = Math.min(count, chances.length) - 1; at >= 0; at--) sum += chances[at] as number;
  return sum;
}

/** In units of work. */
const CROSSING_COST = 0.002;
/** Leaving a state takes about as long as crossing this many edges. */
const STATE_COST = 8;
