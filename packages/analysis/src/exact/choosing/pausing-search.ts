import { FINISHING, type Frame, type Question } from "@houserule/engine/internal";
import type { Cell, Writes } from "../cells.ts";
import { type Outcomes, Search } from "../search.ts";
import type { ChoosingExplorer } from "./choosing-explorer.ts";
import {
  OldsWanted,
  Pause,
  type Pauses,
  type Remainder,
  type Reply,
  type Resumption,
  type Scene,
  withOlds,
} from "./pauses.ts";

const NOT_RESUMED = -1;

/**
 * A search whose paths may end at a choice, and which may begin at one. To begin there, it replays
 * the remainder on the table that it was found with, and then swaps in the table at hand.
 */
export class PausingSearch extends Search<number> {
  /** For the remainder, if the run should come to a choice. */
  place: number | undefined = undefined;
  private readonly pauses: Pauses;
  private readonly from: Remainder | undefined;
  private readonly resumption: Resumption | undefined;
  private readonly caller: Frame | null;
  private readonly scene: Scene = [];
  private sceneWanted = false;
  /** How many attempts are open as a run begins. One more is an encounter's `do`. */
  private readonly attempts: number;
  /** The end of the trail as the table was swapped. A `do` that began before it has `olds`. */
  private resumedAt = NOT_RESUMED;
  private latest: Resumption | undefined = undefined;

  constructor(around: ChoosingExplorer, from: Remainder | (() => unknown), reply?: Reply) {
    super(around, typeof from === "function" ? from : from.rules, true);
    this.pauses = around.pauses;
    this.attempts = around.watch.open + 1;
    this.from = typeof from === "function" ? undefined : from;
    this.caller = this.from ? this.from.caller : around.table.frame;
    this.resumption = reply && { ...reply, scene: this.scene };
  }

  get resumes(): boolean {
    return this.from !== undefined;
  }

  override run(): Outcomes<number> {
    const { from, resumption } = this;
    const resuming = { branches: { items: [resumption], chances: [1] }, index: 0, chance: 1 };
    const outcomes = super.run(from ? [...from.path, resuming] : []);
    if (this.sceneWanted)
      for (const cell of this.around.watch.ledger.cells) this.scene.push(cell.get());
    return outcomes;
  }

  protected override runRules(): unknown {
    const { table, watch } = this.around;
    table.frame = this.caller;
    if (this.from === undefined) return this.rules();
    watch.ledger.reads = null;
    this.resumedAt = NOT_RESUMED;
    this.stage(this.from.scene);
    return this.rules();
  }

  /** At a choice, or at a call that has come to one. Ends the run, unless it is being replayed. */
  wait(on: Question | Pause): unknown {
    if (this.replaying) return this.resume(this.replay() as Resumption);
    const { watch } = this.around;
    const writes = watch.ledger.listWrites(this.reads.mark, []);
    const inner = on instanceof Pause ? on : undefined;
    const question = on instanceof Pause ? on.question : on;
    const own = this.remainder(inner ? null : question.options);
    if (own === undefined) return this.leave(inner, writes);
    const olds = own.trying ? this.oldsFor(question) : inner?.olds;
    return this.leave(
      this.pauses.pause(question, [...(inner?.remainders ?? []), own], olds),
      writes,
    );
  }

  /** An encounter's `do` has been undone as far as the trail goes. */
  refused(): void {
    const { watch } = this.around;
    if (watch.mark >= this.resumedAt) return;
    this.resumedAt = NOT_RESUMED;
    if (this.latest && this.latest !== this.resumption) this.stage(this.latest.scene);
    watch.writeAll(this.earlierOlds());
  }

  private resume(resumption: Resumption): unknown {
    const { watch } = this.around;
    watch.cancel(this.reads.mark);
    this.latest = resumption;
    this.resumedAt = watch.mark;
    if (resumption === this.resumption) {
      watch.forgetWorkedOut();
      watch.ledger.reads = this.reads;
    } else this.stage(resumption.scene);
    if (resumption.refusal) throw resumption.refusal;
    return resumption.answer;
  }

  private earlierOlds(): Writes {
    const olds = this.latest?.olds;
    if (olds === undefined) throw new OldsWanted();
    return olds;
  }

  private stage(scene: Scene): void {
    const { watch } = this.around;
    scene.forEach((value, index) => {
      const cell = watch.ledger.cells[index] as Cell;
      if (cell.get() !== value) watch.write(cell, value);
    });
  }

  /** Undefined where this call only hands on the result of the one that waits. */
  private remainder(options: Question["options"] | null): Remainder | undefined {
    const { table, watch } = this.around;
    const { identities } = watch.ledger;
    const key = this.place === undefined ? [] : [this.place];
    for (let frame = table.frame; frame && frame !== this.caller; frame = frame.caller) {
      if (frame.point === FINISHING) continue;
      key.push(frame.point, identities.of(frame.sheet), frame.values.length);
      for (const value of frame.values) key.push(identities.of(value));
    }
    if (key.length === 0) return undefined;
    key.push(identities.of(options), +table.expiring, +(this.place === undefined));
    return this.pauses.remainder(key, (id) => {
      this.sceneWanted = true;
      const { rules, caller, from, place } = this;
      const trying = watch.open > this.attempts;
      const scene = from?.scene ?? this.scene;
      return { id, rules, caller, scene, path: [...this.path], place, trying };
    });
  }

  /** It spoils the table, so the run must end. */
  private oldsFor(question: Question): Writes | undefined {
    if (!this.pauses.keepsOlds(question)) return undefined;
    const { watch } = this.around;
    const { cells } = watch.ledger;
    const start = watch.startOfAttempt;
    const written = cells.filter(({ writtenAt }) => writtenAt >= start);
    watch.cancel(start);
    return withOlds(start < this.resumedAt ? this.earlierOlds() : [], written);
  }
}
