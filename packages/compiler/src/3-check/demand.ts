import type { Declared } from "./program.ts";

const unwind = new Error("The agenda takes this work up again from a shallower stack.");
const deepestNesting = 150;
const costOfDemand = 5;

/**
 * The demands being worked on, each waiting for the next. When the call stack grows deep it is
 * thrown away and the last demand started afresh, so a chain of any length can be followed.
 */
export class Agenda {
  /** How deep the checker is in formulas and demands. */
  depth = 0;
  /** Each of these needed its own answer. */
  readonly cycles = new Map<Declared, readonly Declared[]>();
  private readonly waiting: Demand<unknown>[] = [];

  resolve(demand: Demand<unknown>): void {
    if (demand.place !== undefined) {
      this.breakCycle(demand, demand.place);
      return;
    }
    demand.place = this.waiting.push(demand) - 1;
    if (demand.place === 0) this.workThrough();
    else if (this.depth > deepestNesting) throw unwind;
    else this.finish(demand);
  }

  private workThrough(): void {
    const { depth } = this;
    for (let last = this.waiting.at(-1); last !== undefined; last = this.waiting.at(-1)) {
      this.depth = 0;
      try {
        this.finish(last);
      } catch (thrown) {
        if (thrown !== unwind) throw thrown;
      }
    }
    this.depth = depth;
  }

  private finish(demand: Demand<unknown>): void {
    this.depth += costOfDemand;
    demand.answer = demand.work();
    this.depth -= costOfDemand;
    demand.done = true;
    this.waiting.pop();
  }

  private breakCycle({ subject }: Demand<unknown>, start: number): void {
    const cycle = this.waiting.slice(start);
    const guess = cycle.findLast(({ isGuess }) => isGuess);
    if (guess === undefined) {
      this.cycles.set(
        subject,
        cycle.map((demand) => demand.subject),
      );
      return;
    }
    guess.done = true;
    for (const abandoned of this.waiting.splice(this.waiting.lastIndexOf(guess))) {
      abandoned.place = undefined;
    }
    throw unwind;
  }
}

/** An answer, such as a field's type, that is worked out when first asked for. */
export class Demand<T> {
  done = false;
  /** Its place on the agenda, once started. */
  place: number | undefined;
  answer: T;
  /** May be started several times, so it has no effect until its last step. */
  readonly work: () => T;
  readonly subject: Declared;
  /** A cycle through a guess is no fault: the guess just keeps its fallback. */
  readonly isGuess: boolean;
  private readonly agenda: Agenda;

  constructor(agenda: Agenda, subject: Declared, fallback: T, work: () => T, isGuess = false) {
    this.agenda = agenda;
    this.subject = subject;
    this.answer = fallback;
    this.work = work;
    this.isGuess = isGuess;
  }

  get(): T {
    if (!this.done) this.agenda.resolve(this);
    return this.answer;
  }
}
