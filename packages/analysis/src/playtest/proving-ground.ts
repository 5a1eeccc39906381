/** Hands trials out, and keeps the accounts: work spent, fights fought, lines run and faults met. */
import { SeededRoller } from "@houserule/dice";
import type { Game } from "@houserule/engine";
import { groupBy } from "@houserule/text";
import { share } from "../duels/duel-odds.ts";
import type { OnProgress } from "../duels/result.ts";
import type { Workforce } from "../duels/workforce.ts";
import type { Plays } from "../play.ts";
import { addLore, type Lore } from "../player/learning/lore.ts";
import { sum } from "../statistics.ts";
import type { Making, Recipe } from "../trials/recipes.ts";
import type { Version } from "../trials/stable.ts";
import type { Bout, Mishap, Outcome, Trial } from "../trials/trial.ts";

/** One version of the rules, and whoever does its work. */
export interface Rules extends Version {
  readonly game: Game;
  readonly workforce: Workforce;
}

export interface Ground {
  readonly rules: Rules;
  /** The rules to compare with. */
  readonly against?: Rules | undefined;
  /** Seconds' work in all. */
  readonly seconds: number;
  readonly seed: number | string;
  readonly play: Plays;
  readonly onProgress?: OnProgress | undefined;
  /** Hears of each fault as it is first met. To stop there, throw. */
  readonly onFault?: ((fault: MetFault) => void) | undefined;
}

export interface MetFault extends Mishap {
  readonly a: string;
  readonly b: string;
  /** Run it with `listens` for what led up to the fault. */
  readonly trial: Trial;
}

/** A trial, before it is given its dice and its version of the rules. */
export type Plan = Omit<Trial, "seed" | keyof Version>;

const MOST_FAULTS = 50;

export class ProvingGround {
  readonly settings: Ground;
  /** For drawing up bouts. */
  readonly lots: SeededRoller;
  readonly ran = new Set<number>();
  readonly faults = new Map<string, MetFault>();
  spent = 0;
  fights = 0;
  /** Trials that a fault cut short, here or in the other rules, and that count for nothing. */
  spoilt = 0;
  hasPractised = false;
  /** Of the rules under test. */
  private readonly lore: Lore = new Map();
  private trials = 0;
  private progress = 0;
  private stage = { from: 0, seconds: 0, done: 0, part: 0 };

  constructor(settings: Ground) {
    this.settings = settings;
    this.lots = new SeededRoller(`playtest ${settings.seed}`);
  }

  /** Begins a study that may take this part of all the work. */
  allow(part: number): this {
    const done = this.stage.done + this.stage.part;
    this.stage = { from: this.spent, seconds: part * this.settings.seconds, done, part };
    return this;
  }

  /** Gives the present study so many seconds from now on. */
  extend(seconds: number): void {
    this.stage.seconds = this.spent - this.stage.from + seconds;
  }

  /** What the present study has yet to spend. */
  get left(): number {
    return Math.max(0, this.stage.seconds - (this.spent - this.stage.from));
  }

  /** One practice is too brief to try every spell, so each starts from what the earlier waves have seen. */
  async run(plans: readonly Plan[]): Promise<Outcome[]> {
    const lore = new Map(this.lore);
    const informed = plans.map((plan) => (plan.practice > 0 ? { ...plan, lore } : plan));
    const outcomes = await this.runUnder([this.settings.rules], informed);
    return outcomes.flat();
  }

  /** Under the rules and then under the others, on the same dice. */
  runPaired(plans: readonly Plan[]): Promise<Outcome[][]> {
    const { rules, against } = this.settings;
    return this.runUnder(against ? [rules, against] : [rules], plans);
  }

  async make(recipes: readonly Recipe[]): Promise<(Making | undefined)[]> {
    const only = { b: [], plays: [], fights: 0, seconds: 0, practice: 0, describes: true };
    const outcomes = await this.run(recipes.map((recipe) => ({ ...only, a: [recipe] })));
    return outcomes.map(({ making }) => making);
  }

  /** The accounts are made up in the order planned, whichever thread is done first. */
  private async runUnder(versions: readonly Rules[], plans: readonly Plan[]): Promise<Outcome[][]> {
    const { seed, rules, onProgress } = this.settings;
    const rows = plans.map((plan) => {
      const dice = `${seed} ${this.trials++}`;
      return versions.map((version) => {
        const { options, renames } = version;
        const trial: Trial = { ...plan, seed: dice, options, renames };
        return { version, trial, outcome: undefined as Outcome | undefined };
      });
    });
    let spending = this.spent - this.stage.from;
    await share(rules.workforce, rows.flat(), undefined, async (task) => {
      const answer = await task.version.workforce.run({ trial: task.trial });
      if ("outcome" in answer) task.outcome = answer.outcome;
      spending += task.outcome?.seconds ?? 0;
      const { done, part, seconds } = this.stage;
      this.progress = Math.max(this.progress, done + part * Math.min(1, spending / seconds || 0));
      onProgress?.(Math.min(1, this.progress));
    });
    return rows.map((row) =>
      row.map(({ version, trial, outcome }) => this.account(version, trial, outcome as Outcome)),
    );
  }

  private account(version: Rules, trial: Trial, outcome: Outcome): Outcome {
    const { mishap, series, seconds, ran, practised, lore } = outcome;
    this.spent += seconds;
    this.fights += sum(series.map(({ winners }) => winners.length));
    this.hasPractised ||= practised;
    if (mishap) this.spoilt++;
    if (version !== this.settings.rules) return outcome;
    for (const [entry, tally] of lore ?? []) addLore(this.lore, entry, tally);
    for (const site of ran) this.ran.add(site);
    const key = `${mishap?.place?.file}:${mishap?.place?.line} ${mishap?.code}`;
    if (mishap && !this.faults.has(key) && this.faults.size < MOST_FAULTS) {
      const fault = { ...mishap, ...namesOf(trial), trial };
      this.faults.set(key, fault);
      this.settings.onFault?.(fault);
    }
    return outcome;
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.lots.die(items.length, 0)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const drawn = items.map((item) => ({ item, lot: this.lots.die(2 ** 20) }));
    return drawn.sort((a, b) => a.lot - b.lot).map(({ item }) => item);
  }
}

/** As a side is typed: `Korga, 3 Goblin raider`. */
export function namesOf({ a, b }: Bout): { a: string; b: string } {
  const nameOf = (side: readonly Recipe[]): string =>
    [...groupBy(side, ({ name }) => name)]
      .map(([name, { length }]) => (length > 1 ? `${length} ${name}` : name))
      .join(", ");
  return { a: nameOf(a), b: nameOf(b) };
}
