/** Runs commands on a campaign, and sees each through its questions. */
import { type PlayEvent, Refusal, tell } from "@houserule/engine";
import { describeField, Mistake, ValueReader } from "@houserule/engine/reference";
import {
  type Attempt,
  Campaign,
  type Change,
  type Command,
  change,
  type Done,
  type Paused,
  type PlayRules,
  type Question,
  type RunSettings,
  type Seating,
  type Seed,
  titleOf,
} from "@houserule/packs/table";
import type { Project } from "../rules/project.ts";
import { type Hint, hint, player } from "./automatic.ts";
import { type Absentee, absenteesOf } from "./characters.ts";
import { Storyteller } from "./story.ts";

export interface Asks extends Paused {
  /** Of the command. */
  readonly title: string;
  /** Those of its events that have not been shown yet. */
  readonly news: readonly PlayEvent[];
}

export interface Finished extends Done {
  readonly news: readonly PlayEvent[];
  /** Those of its changes that are not to internal fields. */
  readonly changes: readonly Change[];
  readonly caveat: string | undefined;
  readonly absent: readonly Absentee[];
}

/** Whoever answers. */
export interface Answerer {
  /** A line as it was typed; undefined gives up. */
  ask(asks: Asks, canGoBack: boolean): Promise<Typed | undefined>;
  advise?(hint: Hint): void;
  /** A person can be told what was wrong and asked again. A script cannot. */
  correct?(thrown: unknown): void;
}

/** An option that was picked from a list is never taken for the word `back`. */
export type Typed = string | { readonly picked: string };

/** Answers that came with the command. */
export interface Prepared {
  readonly dice?: readonly string[] | undefined;
  readonly choose?: readonly string[] | undefined;
  readonly auto?: boolean | undefined;
  /** A command that was begun with real dice has the rest of them rolled. */
  readonly rollsRest?: boolean | undefined;
  readonly onWait?: RunSettings["onWait"];
}

export interface SittingSettings {
  /** Fixes the dice from here on. */
  readonly fixedSeed?: Seed | undefined;
  readonly realDice?: boolean | undefined;
}

export class Sitting {
  /** Replaced when the rules are edited during play. */
  project: Project;
  realDice: boolean;
  readonly #fixedSeed: Seed | undefined;

  constructor(project: Project, { fixedSeed, realDice = false }: SittingSettings = {}) {
    this.project = project;
    this.realDice = realDice;
    this.#fixedSeed = fixedSeed;
  }

  /**
   * Commits the command if it comes to an end. No lock is held while anyone is being asked.
   * `told` are the events that have been shown already.
   */
  async run(
    start: Attempt,
    answerer?: Answerer,
    prepared: Prepared = {},
    told?: readonly PlayEvent[],
  ): Promise<Asks | Finished> {
    const asked: Paused[] = [];
    const realDice = this.realDice || prepared.dice !== undefined;
    const fixedSeed = this.#fixedSeed ?? start.fixedSeed;
    let outcome = await this.#attempt({ realDice, ...start, fixedSeed }, prepared);
    let shown = told;
    let drawn: Attempt["drawn"];
    while (outcome.is === "asks" && answerer) {
      const { question, events, answers, unfinished }: Paused = outcome;
      const typed = await answerer.ask(asksOf(outcome, shown), asked.length > 0);
      shown = events;
      if (typed === undefined) break;
      if (typeof typed === "string" && asked.length > 0 && /^back$/i.test(typed.trim())) {
        // Going back takes back no roll.
        drawn ??= unfinished.drawn;
        outcome = asked.pop() ?? outcome;
        continue;
      }
      if (typeof typed === "string" && outcome.isTactical && isHint(typed)) {
        answerer.advise?.(await hint(this.project, unfinished));
        continue;
      }
      const more = typeof typed === "string" ? answersIn(typed, question.is) : [typed.picked];
      try {
        const attempt = { ...unfinished, answers: [...answers, ...more], ...(drawn && { drawn }) };
        const next = await this.#attempt(attempt, { auto: prepared.auto });
        asked.push(outcome);
        [outcome, drawn] = [next, undefined];
      } catch (thrown) {
        const isInTheAnswer =
          thrown instanceof Refusal || (thrown instanceof Mistake && ANSWER_CODES.has(thrown.code));
        if (!answerer.correct || !isInTheAnswer) throw thrown;
        answerer.correct(thrown);
      }
    }
    if (outcome.is === "asks") return asksOf(outcome, shown);
    const { entry, seating } = outcome;
    return {
      ...outcome,
      news: newsIn(entry.events, shown),
      changes: new Storyteller(await this.project.game()).told(entry).changes,
      caveat: seating && caveatOn(entry.command, seating),
      absent: seating ? absenteesOf(seating) : [],
    };
  }

  /** The question at which a command stopped, or else what stands in its way now. */
  async peek(unfinished: Attempt): Promise<Paused | { is: "withdrawn" | "hindered" }> {
    const rules = { ...(await this.#rulesFor(unfinished.command)), warn: undefined };
    try {
      const outcome = new Campaign(rules, await this.project.store.read()).play(unfinished, {
        player,
      });
      return outcome.is === "asks" ? outcome : { is: "withdrawn" };
    } catch (thrown) {
      return { is: isWithdrawal(thrown) ? "withdrawn" : "hindered" };
    }
  }

  async #attempt(attempt: Attempt, prepared: Prepared): Promise<Done | Paused> {
    const rules = await this.#rulesFor(attempt.command);
    return change(this.project.store, (state) => {
      const [dice, choices] = [[...(prepared.dice ?? [])], [...(prepared.choose ?? [])]];
      const { auto, rollsRest, onWait } = prepared;
      const respond = (is: Question["is"]): string | undefined =>
        is === "die" ? (dice.shift() ?? (rollsRest ? "roll" : undefined)) : choices.shift();
      const outcome = new Campaign(rules, state).play(attempt, {
        respond,
        player,
        auto,
        onWait,
        sparing: true,
      });
      const used = (outcome.is === "done" ? outcome.entry : outcome).answers?.length ?? 0;
      const unused = [...(attempt.answers?.slice(used) ?? []), ...dice, ...choices];
      if (unused.length === 0) return outcome;
      const why = outcome.is === "done" ? "The command was over" : "Another question came";
      throw new Mistake(
        "bad-answer",
        `${why} with ${unused.join(", ")} left unused.`,
        "Nothing has been changed.",
      );
    });
  }

  #rulesFor({ is }: Command): Promise<PlayRules> {
    return this.project.forPlay({ compiled: is === "statements" });
  }
}

export function asksOf(paused: Paused, shown?: readonly PlayEvent[]): Asks {
  const { unfinished, events } = paused;
  return { ...paused, title: titleOf(unfinished.command), news: newsIn(events, shown) };
}

/** A pool that is set past one of its ends stops there. */
function caveatOn(command: Command, seating: Seating): string | undefined {
  if (command.is !== "set") return undefined;
  const { table } = seating;
  const sheet = seating.sheet(command.sheet);
  const field = table.catalogue.kind(sheet.kind).fields.find(command.field);
  if (!field?.top) return undefined;
  const [pool] = describeField(table, sheet, field);
  const past = Number(new ValueReader(table).read(command.value, field.type)) - Number(pool?.value);
  if (!pool || !past) return undefined;
  return `${sheet.name}'s ${pool.name} can go no ${past > 0 ? "higher" : "lower"}, so it is ${pool.shown}.`;
}

function isHint(line: string): boolean {
  return /^hint\??$/i.test(line.trim());
}

export function isWithdrawal(thrown: unknown): boolean {
  return thrown instanceof Mistake && thrown.code === "withdrawn";
}

const ANSWER_CODES = new Set([
  "bad-answer",
  "bad-value",
  "bad-dice",
  "unknown-name",
  "number-limit",
]);

/** `9, 6` or `9 6` is two dice. Any other answer is one, whatever it holds. */
export function answersIn(typed: string, is: Question["is"]): string[] {
  return is === "die" ? typed.split(/[\s,]+/).filter(Boolean) : [typed.trim()];
}

/** Each thing is told once, although the command runs again and again. */
function newsIn(events: readonly PlayEvent[], shown?: readonly PlayEvent[]): readonly PlayEvent[] {
  if (shown === undefined) return events;
  const told = shown.map(tell);
  const first = events.findIndex((event, at) => tell(event) !== told[at]);
  // After a step back, the last thing said is as a rule what the question is about.
  const news =
    first >= 0 ? events.slice(first) : events.length < told.length ? events.slice(-1) : [];
  // The answer has just been seen.
  return news[0]?.is === "choice" ? news.slice(1) : news;
}
