import { MAX_ROUNDS, type Question, Refusal, type Table } from "@houserule/engine/internal";
import type { Budget } from "../budget.ts";
import type { Cell, Writes } from "../cells.ts";
import { OddsExplorer } from "../explorer.ts";
import { ListMap } from "../identities.ts";
import { Memo } from "../memo.ts";
import type { Outcome, Outcomes } from "../search.ts";
import { Surprise } from "../watch.ts";
import { floatWeights } from "../weights.ts";
import { Calendar } from "./calendar.ts";
import { OldsWanted, Pause, Pauses, type Remainder, type Reply, withOlds } from "./pauses.ts";
import { PausingSearch } from "./pausing-search.ts";

/**
 * Stops at each choice of a side. A call that comes to one has a `Pause` for its result, and
 * `resume` goes on from that with one option, on any table.
 */
export class ChoosingExplorer extends OddsExplorer<number> {
  readonly pauses = new Pauses(this.watch.ledger.identities);
  readonly calendar = new Calendar();
  private replies = new ListMap<Memo<Outcomes<number>>>();

  constructor(table: Table, budget: Budget) {
    super(table, floatWeights, budget);
    table.chooser = (question: Question) =>
      question.side === null || question.options.length === 1
        ? 0
        : (this.running.wait(question) as number);
  }

  override get running(): PausingSearch {
    return super.running as PausingSearch;
  }

  override searchOf(rules: () => unknown): PausingSearch {
    return new PausingSearch(this, rules);
  }

  protected override forget(): void {
    super.forget();
    this.pauses.forget();
    this.replies = new ListMap();
  }

  protected override happen(outcome: Outcome): unknown {
    const result = super.happen(outcome);
    return result instanceof Pause ? this.running.wait(result) : result;
  }

  override readsRound(alikeFrom: number): void {
    super.readsRound(alikeFrom);
    this.calendar.note(alikeFrom, 1);
  }

  override readsClock(period: number, roundsToGo: number): void {
    super.readsClock(period, roundsToGo);
    if (roundsToGo + (this.table.fight?.round ?? 0) - 1 <= MAX_ROUNDS)
      this.calendar.note(1, period);
  }

  override refused(): void {
    this.running.refused();
  }

  /** Has one outcome of the option happen. Gives the outermost call's result, or the next pause. */
  resume(pause: Pause, option: number): unknown {
    try {
      return this.unwind(pause, option);
    } catch (thrown) {
      if (!(thrown instanceof OldsWanted)) throw thrown;
      this.pauses.keepOldsFromNowOn(pause.question);
      throw new Surprise();
    }
  }

  /** Each remainder is a call of its own, so it is searched once for all the stacks that it is in. */
  private unwind(pause: Pause, option: number): unknown {
    const { remainders } = pause;
    const trying = remainders.findIndex((remainder) => remainder.trying);
    let { olds } = pause;
    let answer: unknown = option;
    let refusal: Refusal | undefined;
    for (let at = 0; at < remainders.length; at++) {
      if (refusal && at !== trying) continue;
      const reply = { answer, refusal, olds: at === trying ? olds : undefined };
      const { writes, result, thrown } = this.drawFrom(remainders[at] as Remainder, reply);
      if (thrown && !(thrown instanceof Refusal)) throw thrown;
      if (olds && at < trying) olds = withOlds(olds, this.cellsOf(writes));
      this.watch.writeAll(writes);
      if (result instanceof Pause) {
        const { question } = result;
        const kept = at < trying ? this.oldsFor(question, olds) : result.olds;
        return this.pauses.pause(
          question,
          [...result.remainders, ...remainders.slice(at + 1)],
          kept,
        );
      }
      answer = result;
      refusal = thrown;
    }
    if (refusal) throw refusal;
    return answer;
  }

  private drawFrom(remainder: Remainder, reply: Reply): Outcome {
    const search = this.running;
    if (search.replaying) return search.replay() as Outcome;
    const { answer, refusal, olds } = reply;
    const key = [remainder.id, refusal ? -1 : this.watch.ledger.identities.of(answer)];
    if (olds) key.push(-1, ...olds);
    const memo = this.replies.get(key) ?? this.replies.add(key, new Memo());
    return search.draw(memo.find() ?? this.learn(memo, new PausingSearch(this, remainder, reply)));
  }

  private oldsFor(question: Question, olds: Writes | undefined): Writes | undefined {
    if (!this.pauses.keepsOlds(question)) return undefined;
    if (olds === undefined) throw new OldsWanted();
    return olds;
  }

  private cellsOf(writes: Writes): Cell[] {
    return writes.flatMap((index, at) => (at % 2 ? [] : (this.watch.ledger.cells[index] as Cell)));
  }
}
