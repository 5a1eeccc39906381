/** Runs commands on a campaign's folder, and sees each through its questions. */
import { Refusal } from "@houserule/engine";
import {
  Campaign,
  CampaignFolder,
  type Command,
  type Outcome,
  type PlayRules,
  type Question,
  type Seating,
  type Unfinished,
  type Waiting,
} from "@houserule/packs/campaign";
import { Mistake } from "@houserule/packs/reference";
import { failureLines } from "../failure.ts";
import type { Invocation } from "../invocation.ts";
import type { Rules } from "../rules/rules.ts";
import { complain, errorColours } from "../terminal/output.ts";

export const BACK = Symbol("back");

/** Whoever answers. Several answers are for that many questions in a row; undefined gives up. */
export interface Answerer {
  ask(waiting: Waiting, canGoBack: boolean): Promise<readonly string[] | typeof BACK | undefined>;
  /** A person can be told what was wrong and asked again. A script cannot. */
  readonly isPatient: boolean;
}

/** Answers that came with the command line. */
export interface Prepared {
  readonly dice?: readonly string[] | undefined;
  readonly choose?: readonly string[] | undefined;
  readonly auto?: boolean | undefined;
}

export type Attempt = Omit<Unfinished, "after">;

export interface Result {
  readonly outcome: Outcome;
  /** What it takes to go on, where it stopped at a question. */
  readonly unfinished: Unfinished;
}

export class Sitting {
  readonly call: Invocation;
  readonly folder: CampaignFolder;
  rules: Rules;
  realDice: boolean;
  private readonly warned = new Set<string>();

  constructor(call: Invocation, rules: Rules, realDice = false) {
    this.call = call;
    this.rules = rules;
    this.folder = new CampaignFolder(rules.folder);
    this.realDice = realDice;
  }

  /** Commits the command if it comes to an end. No lock is held while anyone is being asked. */
  async run(start: Attempt, answerer?: Answerer, prepared: Prepared = {}): Promise<Result> {
    const asked: Result[] = [];
    let result = await this.attempt(
      { realDice: this.realDice || prepared.dice !== undefined, ...start },
      prepared,
    );
    while (result.outcome.is === "asks" && answerer) {
      const more = await answerer.ask(result.outcome, asked.length > 0);
      if (more === undefined) break;
      if (more === BACK) {
        result = asked.pop() ?? result;
        continue;
      }
      try {
        const next = await this.attempt(
          { ...result.unfinished, answers: [...result.outcome.answers, ...more] },
          { auto: prepared.auto },
        );
        asked.push(result);
        result = next;
      } catch (thrown) {
        const isInTheAnswer =
          thrown instanceof Refusal || (thrown instanceof Mistake && ANSWER_CODES.has(thrown.code));
        if (!answerer.isPatient || !isInTheAnswer) throw thrown;
        complain(failureLines(thrown));
      }
    }
    return result;
  }

  /** The question at which a command stopped, if it would still stop there. */
  async peek(unfinished: Unfinished): Promise<Waiting | undefined> {
    const campaign = new Campaign(
      await this.rulesFor(unfinished.command),
      await this.folder.read(),
    );
    try {
      const outcome = campaign.run(unfinished.command, unfinished);
      return outcome.is === "asks" ? outcome : undefined;
    } catch {
      return undefined;
    }
  }

  /** Says once of each character who cannot be read that they take no part. */
  warnOfAbsent({ absent }: Seating): void {
    for (const { name, why } of absent) {
      const warning = `${errorColours.yellow("warning")}: ${name} takes no part. ${why.message}`;
      if (!this.warned.has(warning)) complain([warning]);
      this.warned.add(warning);
    }
  }

  private async attempt(attempt: Attempt, prepared: Prepared): Promise<Result> {
    const { call } = this;
    const { command } = attempt;
    // Compiling is slow, so it is done before anyone else is kept waiting.
    const playRules = await this.rulesFor(command);
    let settled = { ...attempt, after: 0 };
    const outcome = await this.folder.change((state) => {
      const campaign = new Campaign(playRules, state);
      const { number = 0, seed: campaignSeed = call.seed } = campaign.newest ?? {};
      const {
        seed = call.flags.seed === undefined ? campaignSeed : call.seed,
        stream = number + 1,
      } = attempt;
      settled = { ...attempt, seed, stream, after: number };
      const [dice, choices] = [[...(prepared.dice ?? [])], [...(prepared.choose ?? [])]];
      const respond = (is: Question["is"], first?: string): string | undefined =>
        is === "die" ? dice.shift() : (choices.shift() ?? (prepared.auto ? first : undefined));
      const outcome = campaign.run(command, { ...settled, respond, sparing: true });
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
    if (outcome.is === "done" && outcome.seating) this.warnOfAbsent(outcome.seating);
    return {
      outcome,
      unfinished: { ...settled, answers: outcome.is === "asks" ? outcome.answers : [] },
    };
  }

  private async rulesFor({ is }: Command): Promise<PlayRules> {
    const rules = await this.rules.forPlay();
    return is === "statements" ? { ...rules, compilation: await this.rules.compilation() } : rules;
  }
}

const ANSWER_CODES = new Set([
  "bad-answer",
  "bad-value",
  "bad-dice",
  "unknown-name",
  "number-limit",
]);
