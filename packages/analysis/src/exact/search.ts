import type { DieRoller } from "@houserule/dice";
import { Fault, MAX_STEPS, Refusal, type Table } from "@houserule/engine/internal";
import type { Budget } from "./budget.ts";
import { type Cell, overlaid, Reads, type Writes } from "./cells.ts";
import { type Exits, Flow, type Junction } from "./flow.ts";
import { ListMap } from "./identities.ts";
import { Sequel } from "./sequel.ts";
import type { Watch } from "./watch.ts";
import type { Branches, Weights } from "./weights.ts";

/** One way that a call can end. */
export interface Outcome {
  readonly writes: Writes;
  readonly result: unknown;
  readonly thrown: Fault | Refusal | undefined;
}

export interface Outcomes<Weight> extends Branches<Weight, Outcome> {
  /** They hold wherever these cells have the values that they had. */
  readonly reads: readonly Cell[];
  /** The cells that any of them writes, in order. */
  readonly changes: readonly Cell[];
}

/** One decision along a path. `chance` is that of the path since its last junction. */
interface Draw<Weight> {
  readonly branches: Branches<Weight>;
  readonly index: number;
  readonly chance: Weight;
}

export type Path<Weight> = readonly Draw<Weight>[];
type Stop<Weight> = Junction<Weight, Path<Weight> | Outcome>;

/** Where the other outcomes of a path's last call come to, if they have this result. */
interface Shortcut<Weight> {
  readonly draws: number;
  readonly result: unknown;
  readonly ownWrites: Writes;
  stopWith(writes: Writes): Stop<Weight>;
}

/** Thrown to leave a run that has reached a junction, or that is too unlikely to go on with. */
const LEAVE = Symbol("leave this run");

export interface Surroundings<Weight> {
  readonly table: Table;
  readonly watch: Watch;
  readonly weights: Weights<Weight>;
  readonly budget: Budget;
  /** While there is one, each draw takes only the branch that it picks, and nothing is filed. */
  readonly sampler: DieRoller | undefined;
}

/**
 * Finds the outcomes of one call. Generated code cannot be resumed, so a state within the call is
 * reached by running it again with the same draws; where two paths meet, only one goes on.
 */
export class Search<Weight> {
  readonly reads: Reads;
  /** Whether some outcomes were left out for being unlikely from where the call was made. */
  partial = false;
  protected readonly around: Surroundings<Weight>;
  protected readonly rules: () => unknown;
  private readonly keepsWrites: boolean;
  private readonly flow: Flow<Weight, Path<Weight> | Outcome>;
  private readonly stops = new ListMap<Stop<Weight>>();
  protected path: Draw<Weight>[] = [];
  /** How many of the draws lead to the junction that is being left. */
  private given = 0;
  private drawn = 0;
  private reached: Stop<Weight> | undefined = undefined;
  private sequel: Sequel | undefined = undefined;
  private shortcut: Shortcut<Weight> | undefined = undefined;

  constructor(around: Surroundings<Weight>, rules: () => unknown, keepsWrites: boolean) {
    this.around = around;
    this.rules = rules;
    this.keepsWrites = keepsWrites;
    this.reads = new Reads(around.watch.mark);
    this.flow = new Flow(around.weights);
  }

  /** Every path begins with the draws of `start`. */
  run(start: Path<Weight> = []): Outcomes<Weight> {
    const { flow } = this;
    const { ledger } = this.around.watch;
    const { timesHeeded } = ledger.identities;
    flow.run(start, (path) => this.exitsOf(path as Path<Weight>));
    const items = flow.endings.map(({ item }) => item as Outcome);
    return {
      items,
      chances: flow.endings.map(({ chance }) => chance),
      reads: this.reads.cells(ledger.identities.timesHeeded > timesHeeded),
      changes: changesOf(items, ledger.cells),
    };
  }

  /** The chance of the draws since the last junction. */
  get chance(): Weight {
    const last = this.drawn > this.given ? this.path[this.drawn - 1] : undefined;
    return last === undefined ? this.around.weights.one : last.chance;
  }

  get hasDrawn(): boolean {
    return this.drawn > 0;
  }

  /** Whether the next draw is one that an earlier run has made. */
  get replaying(): boolean {
    return this.drawn < this.path.length;
  }

  replay(): unknown {
    const { branches, index } = this.path[this.drawn++] as Draw<Weight>;
    return branches.items[index];
  }

  /** Takes the first branch now; later runs take the others. */
  draw<Item>(branches: Branches<Weight, Item>): Item {
    const { items } = branches;
    const { sampler, weights } = this.around;
    if (items.length === 0) this.abandon();
    if (sampler === undefined) this.take(branches, 0);
    else this.take({ items: [items[sampler.die(items.length, 0)]], chances: [weights.one] }, 0);
    return this.replay() as Item;
  }

  /** Whether to go on, or else end the run. A path that has gone on does so whenever it is run again. */
  goesOn(decision: () => boolean): boolean {
    if (this.replaying) return this.replay() as boolean;
    return decision() && this.draw({ items: [true], chances: [this.around.weights.one] });
  }

  /** As the outcome of a call is about to happen. Undefined where no other is waiting its turn. */
  sequelOfCall(): Sequel | undefined {
    const { path, drawn } = this;
    const { branches, index } = path[drawn - 1] as Draw<Weight>;
    if (drawn <= this.given || drawn < path.length || index + 1 === branches.items.length)
      return undefined;
    const { changes } = branches as Outcomes<Weight>;
    return (this.sequel = new Sequel(this.around.watch, this.reads.mark, changes, drawn));
  }

  abandon(): never {
    throw LEAVE;
  }

  /** Ends the run here, with this for its outcome. */
  protected leave(result: unknown, writes: Writes): never {
    this.reached = this.ending(result, writes);
    throw LEAVE;
  }

  protected runRules(): unknown {
    return this.rules();
  }

  merge(point: number, locals: readonly unknown[]): void {
    if (this.drawn <= this.given) return;
    const { ledger } = this.around.watch;
    const place = [-1, point, locals.length];
    for (const local of locals) place.push(ledger.identities.of(local));
    this.reached = this.arrive((writes) => {
      const key = place.concat(writes);
      return this.stops.get(key) ?? this.stops.add(key, this.flow.junction([...this.path]));
    });
    throw LEAVE;
  }

  private arrive(stopWith: Shortcut<Weight>["stopWith"]): Stop<Weight> {
    const { sequel, drawn: draws } = this;
    const writes = this.around.watch.ledger.listWrites(this.reads.mark, []);
    const ownWrites = sequel?.draws === draws ? sequel.ownAmong(writes) : undefined;
    if (ownWrites) this.shortcut = { draws, result: this.lastOutcome.result, ownWrites, stopWith };
    return stopWith(writes);
  }

  private get lastOutcome(): Outcome {
    const { branches, index } = this.path[this.path.length - 1] as Draw<Weight>;
    return branches.items[index] as Outcome;
  }

  private takeShortcut(): Stop<Weight> | undefined {
    const { shortcut } = this;
    if (shortcut?.draws !== this.path.length) return undefined;
    const { result, writes, thrown } = this.lastOutcome;
    if (thrown !== undefined || result !== shortcut.result) return undefined;
    this.drawn = shortcut.draws;
    this.around.budget.spend(SHORTCUT_COST);
    return shortcut.stopWith(overlaid(shortcut.ownWrites, writes));
  }

  private take(branches: Branches<Weight>, index: number): void {
    const chance = this.around.weights.times(this.chance, branches.chances[index] as Weight);
    this.path.push({ branches, index, chance });
  }

  private exitsOf(path: Path<Weight>): Exits<Weight, Path<Weight> | Outcome> {
    const exits: Exits<Weight, Path<Weight> | Outcome> = new Map();
    this.path = [...path];
    this.given = path.length;
    this.shortcut = undefined;
    do {
      const stop = this.takeShortcut() ?? this.runOnce();
      if (stop !== undefined) this.flow.join(exits, stop, this.chance);
    } while (this.nextPath());
    return exits;
  }

  private nextPath(): boolean {
    while (this.path.length > this.given) {
      const { branches, index } = this.path.pop() as Draw<Weight>;
      if (index + 1 === branches.items.length) continue;
      this.drawn = this.path.length;
      this.take(branches, index + 1);
      return true;
    }
    return false;
  }

  private runOnce(): Stop<Weight> | undefined {
    const { table, watch, budget } = this.around;
    const { depth, expiring, stepsLeft, frame } = table;
    const mark = watch.begin();
    this.drawn = 0;
    this.reached = this.sequel = this.shortcut = undefined;
    table.stepsLeft = MAX_STEPS;
    try {
      const result = this.runRules();
      if (!this.keepsWrites) return this.ending(result, []);
      return this.arrive((writes) => this.ending(result, writes));
    } catch (thrown) {
      if (thrown === LEAVE) {
        budget.spend(LEAVING_COST);
        return this.reached;
      }
      if (thrown instanceof Fault || thrown instanceof Refusal) return this.failure(thrown);
      throw thrown;
    } finally {
      const work =
        1 + (this.drawn + watch.mark - mark + MAX_STEPS - table.stepsLeft) / STEPS_A_UNIT;
      watch.rewind(mark);
      table.depth = depth;
      table.expiring = expiring;
      table.stepsLeft = stepsLeft;
      table.frame = frame;
      budget.spend(work);
    }
  }

  private ending(result: unknown, writes: Writes): Stop<Weight> {
    const key = [this.around.watch.ledger.identities.of(result), ...writes];
    const known = this.stops.get(key);
    if (known !== undefined) return known;
    // One of a great many is slow to file, and takes memory to the end.
    if (this.flow.endings.length > MANY_ENDINGS) this.around.budget.spend(KEEPING_COST);
    return this.stops.add(key, this.flow.ending({ writes, result, thrown: undefined }));
  }

  /** Whoever catches it undoes the call, so its changes to the table do not matter. */
  private failure(thrown: Fault | Refusal): Stop<Weight> {
    const { watch, budget } = this.around;
    budget.spend(LEAVING_COST);
    const writes = watch.lastingWrites(this.reads.mark);
    const key = [-2, thrown.site, watch.ledger.identities.of(thrown.message), ...writes];
    return (
      this.stops.get(key) ??
      this.stops.add(key, this.flow.ending({ writes, result: undefined, thrown }))
    );
  }
}

function changesOf(outcomes: readonly Outcome[], cells: readonly Cell[]): Cell[] {
  const indices: number[] = [];
  for (const { writes } of outcomes) {
    for (let at = 0; at < writes.length; at += 2)
      if (!indices.includes(writes[at] as number)) indices.push(writes[at] as number);
  }
  return indices.sort((a, b) => a - b).map((index) => cells[index] as Cell);
}

/** A unit of work is one short run of the rules. */
const STEPS_A_UNIT = 8;
const SHORTCUT_COST = 0.5;
const LEAVING_COST = 10;
const MANY_ENDINGS = 10_000;
const KEEPING_COST = 8;
