import type { Dice, DieRoller } from "@houserule/dice";
import type {
  Asked,
  Explorer,
  OrderMatters,
  Sheet,
  Table,
  TablePart,
  Value,
} from "@houserule/engine/internal";
import { type Budget, TooLarge } from "./budget.ts";
import { NEGLIGIBLE, PATIENCE } from "./flow.ts";
import { ListMap } from "./identities.ts";
import { Memo } from "./memo.ts";
import { Rolls } from "./rolls.ts";
import { type Outcome, type Outcomes, Search, type Surroundings } from "./search.ts";
import { Surprise, Watch } from "./watch.ts";
import type { Weights } from "./weights.ts";

/**
 * Takes over a table, and follows its rules over every outcome. Each call that rolls is searched
 * once for each value of the cells that it reads; its caller then sees one draw among the merged
 * outcomes, just as it sees a pool of dice as one draw among their totals.
 */
export class OddsExplorer<Weight> implements Explorer, Surroundings<Weight> {
  readonly table: Table;
  readonly watch: Watch;
  readonly weights: Weights<Weight>;
  readonly budget: Budget;
  sampler: DieRoller | undefined = undefined;
  private readonly searches: Search<Weight>[] = [];
  private search: Search<Weight> | undefined = undefined;
  private readonly memos = new Map<unknown, ListMap<Memo<Outcomes<Weight>>>>();
  private readonly rolls: Rolls<Weight>;
  private entering = false;
  private mindsOrder = false;
  private hasIgnoredOrder = false;

  constructor(table: Table, weights: Weights<Weight>, budget: Budget) {
    this.table = table;
    this.watch = new Watch(table);
    this.weights = weights;
    this.budget = budget;
    table.explorer = this;
    this.rolls = new Rolls(this);
    table.events = null;
  }

  /** Does the work again, with nothing remembered, until it meets no surprise. */
  settle<Result>(work: () => Result): Result {
    for (;;) {
      try {
        return work();
      } catch (thrown) {
        if (thrown instanceof TooLarge) thrown.place ??= this.rolls.widest;
        if (!(thrown instanceof Surprise)) throw thrown;
        this.forget();
      }
    }
  }

  protected forget(): void {
    this.memos.clear();
  }

  searchOf(rules: () => unknown): Search<Weight> {
    return new Search(this, rules, true);
  }

  /** The outcomes of some rules, told apart by their result alone. */
  results(rules: () => unknown): Outcomes<Weight> {
    return this.settle(() => this.within(new Search(this, rules, false)));
  }

  /** Runs a search, and files its outcomes for every table that is alike in what it read. */
  protected learn(memo: Memo<Outcomes<Weight>>, search: Search<Weight>): Outcomes<Weight> {
    const outcomes = this.within(search);
    if (search.partial || this.sampler) for (const cell of outcomes.reads) cell.idOf(cell.read());
    else memo.file(outcomes.reads, outcomes);
    return outcomes;
  }

  /** Runs a search, inside the one that is under way if there is one. */
  within(search: Search<Weight>): Outcomes<Weight> {
    const { ledger } = this.watch;
    const outer = this.search;
    this.watch.forgetWorkedOut();
    this.budget.spend(SEARCH_COST);
    this.searches.push((this.search = search));
    ledger.reads = search.reads;
    if (this.watch.sidesChange) this.reads("sides");
    try {
      return search.run();
    } finally {
      this.searches.pop();
      this.search = outer;
      ledger.reads = outer?.reads ?? null;
    }
  }

  get running(): Search<Weight> {
    if (this.search === undefined) throw new Error("Dice were rolled outside a search.");
    return this.search;
  }

  intercepts(): boolean {
    const intercepts = !this.entering;
    this.entering = false;
    return intercepts;
  }

  through<Parameters extends unknown[], Result>(
    rules: (...parameters: Parameters) => Result,
    ...parameters: Parameters
  ): Result {
    return this.call(rules, parameters, () => {
      this.entering = true;
      return rules(...parameters);
    });
  }

  /** Has one outcome of `run` happen. It depends only on the table, `name` and `parameters`. */
  call<Result>(name: unknown, parameters: readonly unknown[], run: () => Result): Result {
    const search = this.running;
    const outcome = search.replaying
      ? (search.replay() as Outcome)
      : search.draw(this.outcomesOf(name, parameters, run));
    const sequel = search.sequelOfCall();
    const result = this.happen(outcome);
    sequel?.begin();
    return result as Result;
  }

  private outcomesOf(
    name: unknown,
    parameters: readonly unknown[],
    run: () => unknown,
  ): Outcomes<Weight> {
    if (this.searches.length > PATIENCE) this.leaveOffIfNegligible();
    const memo = this.memoFor(name, parameters);
    return memo.find() ?? this.learn(memo, this.searchOf(run));
  }

  protected happen({ writes, result, thrown }: Outcome): unknown {
    this.watch.writeAll(writes);
    if (thrown !== undefined) throw thrown;
    return result;
  }

  private memoFor(name: unknown, parameters: readonly unknown[]): Memo<Outcomes<Weight>> {
    const { table } = this;
    const { identities } = this.watch.ledger;
    const key = [
      +table.expiring,
      identities.of(table.fight?.sides),
      identities.of(table.fight?.state),
      identities.of(table.frame?.sheet),
    ];
    for (const parameter of parameters) if (parameter !== table) key.push(identities.of(parameter));
    let memos = this.memos.get(name);
    if (memos === undefined) this.memos.set(name, (memos = new ListMap()));
    return memos.get(key) ?? memos.add(key, new Memo());
  }

  /** An action may go on calling itself for as long as the dice say so. */
  private leaveOffIfNegligible(): void {
    const { searches, weights } = this;
    const chance = searches.reduce((all, search) => all * weights.toNumber(search.chance), 1);
    if (chance >= NEGLIGIBLE) return;
    let reach = 1;
    for (const search of searches) {
      if (reach < 1) search.partial = true;
      reach *= weights.toNumber(search.chance);
    }
    this.running.abandon();
  }

  merge(point: number, ...locals: unknown[]): void {
    this.running.merge(point, locals);
  }

  reads(part: TablePart): void {
    this.watch.parts[part].read();
  }

  changes(part: TablePart): void {
    if (part === "sides" && !this.watch.sidesChange) {
      this.watch.sidesChange = true;
      throw new Surprise();
    }
    this.reads(part);
    this.watch.markWritten(this.watch.parts[part]);
  }

  refused(): void {}

  readsRound(_alikeFrom: number): void {
    this.reads("round");
  }

  readsClock(_period: number, _roundsToGo: number): void {
    this.reads("clock");
  }

  adopt(blank: Sheet): Sheet {
    return this.watch.adopt(blank);
  }

  total(dice: Dice, site: number): number {
    return this.rolls.at(site).total(dice);
  }

  passes(dice: Dice, site: number, test: (total: number) => boolean): boolean {
    return this.rolls.at(site).passes(dice, test);
  }

  faces(dice: Dice, site: number, asked?: Asked): readonly number[] {
    return this.rolls.at(site).faces(dice, asked);
  }

  pick(items: readonly Value[], site: number, order: OrderMatters): number {
    const inAnyOrder = order === "never" || (order === "if asked" && !this.mindsOrder);
    this.hasIgnoredOrder ||= inAnyOrder && order === "if asked";
    return this.rolls.at(site).pick(items, inAnyOrder);
  }

  mindOrder(): void {
    this.mindsOrder = true;
    if (!this.hasIgnoredOrder) return;
    this.hasIgnoredOrder = false;
    throw new Surprise();
  }
}

const SEARCH_COST = 5;
