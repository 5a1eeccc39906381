/** One line of play, whether it was typed at a prompt or in the studio, piped in or given on the command line. */
import type { PlayEvent } from "@houserule/engine";
import { Mistake } from "@houserule/engine/reference";
import { type Attempt, placeAmong, type Turn, titleOf, turnOf } from "@houserule/packs/table";
import { type Board, boardOf, mayHaveMoved } from "./board.ts";
import { type Answer, answerQuery, QUERY_WORDS } from "./queries.ts";
import {
  type Answerer,
  type Asks,
  answersIn,
  type Finished,
  isWithdrawal,
  type Prepared,
  type Sitting,
} from "./sitting.ts";

export const OWN_WORDS = [...QUERY_WORDS, "answer", "back", "cancel"];

export interface Done extends Omit<Finished, "seating"> {
  readonly turn: Turn | undefined;
  /** Where the command may have moved something on it. */
  readonly board: Board | undefined;
  /** The titles of earlier commands that still wait for an answer, and of those that no longer can. */
  readonly waiting: readonly string[];
  readonly withdrawn: readonly string[];
}

/** Where commands wait for their answers, the newest first. */
export interface Anteroom {
  waiting(): readonly Attempt[];
  leaveWaiting(edit: (waiting: readonly Attempt[]) => readonly Attempt[]): Promise<void>;
}

export type Reply = Answer | Asks | Done | { readonly is: "cancelled" };

export class Referee {
  readonly sitting: Sitting;
  readonly #anteroom: Anteroom;
  /** With one, questions are put at once. Otherwise they wait in the anteroom for a later line. */
  readonly #answerer: Answerer | undefined;

  constructor(sitting: Sitting, anteroom: Anteroom, answerer?: Answerer) {
    this.#anteroom = anteroom;
    this.sitting = sitting;
    this.#answerer = answerer;
  }

  async hear(typed: string, prepared: Prepared = {}): Promise<Reply> {
    const { sitting } = this;
    const line = typed.trim();
    const [unfinished] = this.#anteroom.waiting();
    const answer = await answerQuery(sitting.project, line, unfinished);
    if (answer?.is === "dice") sitting.realDice = answer.real;
    if (answer?.is === "dice" && !answer.real && unfinished?.realDice)
      return this.carryOut(unfinished, { rollsRest: true });
    if (answer) return answer;
    const [, word, rest = ""] = /^(answer|back|cancel)(?:\s+(.*))?$/is.exec(line) ?? [];
    if (unfinished) {
      const reply = await this.#resume(
        unfinished,
        word?.toLowerCase(),
        word ? rest : line,
        prepared,
      );
      if (reply) return reply;
    } else if (word) throw new Mistake("no-question", "No question is waiting for an answer.");
    const campaign = await sitting.project.campaign();
    const command = campaign.read(line, OWN_WORDS);
    const isGuided = command.is === "act" && this.#answerer?.correct !== undefined;
    return this.carryOut({ command: isGuided ? { ...command, guided: true } : command }, prepared);
  }

  /** Puts again the question that was left open, if there is one. */
  async pending(): Promise<Reply | undefined> {
    const [unfinished] = this.#anteroom.waiting();
    return unfinished && this.carryOut(unfinished);
  }

  async carryOut(
    attempt: Attempt,
    prepared?: Prepared,
    told?: readonly PlayEvent[],
  ): Promise<Reply> {
    const { sitting } = this;
    const outcome = await sitting
      .run(attempt, this.#answerer, prepared, told)
      .catch(async (thrown) => {
        if (isWithdrawal(thrown)) await this.#replace(attempt);
        throw thrown;
      });
    if (outcome.is === "asks" && this.#answerer) return this.#cancel(attempt);
    await this.#replace(attempt, outcome.is === "asks" ? outcome.unfinished : undefined);
    if (outcome.is === "asks") return outcome;
    const { seating = (await sitting.project.campaign()).seat(), ...finished } = outcome;
    return {
      ...finished,
      turn: turnOf(seating),
      board: mayHaveMoved(finished.entry) ? boardOf(seating) : undefined,
      ...(await this.#review()),
    };
  }

  /** Takes a command out of the anteroom, and puts it back at the front if it still waits. */
  #replace({ command }: Attempt, unfinished?: Attempt): Promise<void> {
    return this.#anteroom.leaveWaiting((waiting) => [
      ...(unfinished ? [unfinished] : []),
      ...waiting.filter((each) => titleOf(each.command) !== titleOf(command)),
    ]);
  }

  async #review(): Promise<Pick<Done, "waiting" | "withdrawn">> {
    const [waiting, withdrawn]: [string[], string[]] = [[], []];
    for (const attempt of this.#anteroom.waiting()) {
      const isStale = (await this.sitting.peek(attempt)).is === "withdrawn";
      if (isStale) await this.#replace(attempt);
      (isStale ? withdrawn : waiting).push(titleOf(attempt.command));
    }
    return { waiting, withdrawn };
  }

  /** Nothing where the line is no answer, but another command. */
  async #resume(
    unfinished: Attempt,
    word: string | undefined,
    text: string,
    prepared: Prepared,
  ): Promise<Reply | undefined> {
    const { answers = [] } = unfinished;
    if (word === "cancel" || (word === undefined && /^undo$/i.test(text)))
      return this.#cancel(unfinished);
    if (word === "back") return this.carryOut({ ...unfinished, answers: answers.slice(0, -1) });
    if (word && text === "") return this.carryOut(unfinished, prepared);
    const waiting = await this.sitting.peek(unfinished);
    if (waiting.is !== "asks") return word ? this.carryOut(unfinished) : undefined;
    const { question, events } = waiting;
    const names = question.is === "choice" ? question.options.map(({ name }) => name) : undefined;
    const isAnswer = names ? isWholeAnswer(text, names) : /^([\d\s,+-]+|roll)$/i.test(text);
    if (!word && !isAnswer) return undefined;
    const attempt = { ...unfinished, answers: [...answers, ...answersIn(text, question.is)] };
    return this.carryOut(attempt, prepared, events);
  }

  async #cancel(attempt: Attempt): Promise<Reply> {
    await this.#replace(attempt);
    return { is: "cancelled" };
  }
}

/** Without the word `answer`, the mere start of an option might as well be a command. */
function isWholeAnswer(text: string, names: readonly string[]): boolean {
  const place = placeAmong(text, names);
  return place !== undefined && (/^\d+$/.test(text) || names[place]?.length === text.length);
}
