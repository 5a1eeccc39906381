/** One line of `play`, whether it was typed at the prompt, piped in or given on the command line. */
import { placeAmong, turnOf, type Unfinished } from "@houserule/packs/campaign";
import { Mistake } from "@houserule/packs/reference";
import type { Reply } from "../invocation.ts";
import { colours } from "../terminal/output.ts";
import { Narrator, personAt } from "./answerers.ts";
import { changeLines, entryJson } from "./journal-view.ts";
import { QUERIES, turnLine } from "./queries.ts";
import { answersIn, questionJson, questionLines } from "./question-view.ts";
import type { Attempt, Prepared, Result, Sitting } from "./sitting.ts";

export const OWN_WORDS = [
  ...new Set(QUERIES.map(([usage]) => usage.replace(/ .*/, ""))),
  "answer",
  "back",
  "cancel",
  "quit",
];

export const QUIT = /^(quit|exit|q)$/i;

export class Referee {
  private readonly sitting: Sitting;
  /** Whether questions are put at once. Otherwise they wait in the folder for a later line. */
  private readonly isPresent: boolean;

  constructor(sitting: Sitting, isPresent: boolean) {
    this.sitting = sitting;
    this.isPresent = isPresent;
  }

  async hear(typed: string, prepared: Prepared = {}): Promise<Reply> {
    const { sitting } = this;
    const line = typed.trim();
    for (const [, , pattern, answer] of QUERIES) {
      const match = pattern.exec(line);
      if (match) return answer(sitting, match[1] ?? "");
    }
    const campaign = await sitting.rules.campaign();
    const unfinished = sitting.folder.unfinished(campaign.state);
    const [, word, rest = ""] = /^(answer|back|cancel)(?:\s+(.*))?$/is.exec(line) ?? [];
    if (unfinished) {
      const reply = await this.resume(
        unfinished,
        word?.toLowerCase(),
        word ? rest : line,
        prepared,
      );
      if (reply) return reply;
    } else if (word) throw new Mistake("no-question", "No question is waiting for an answer.");
    return this.carryOut({ command: campaign.read(line, OWN_WORDS) }, new Narrator(), prepared);
  }

  /** Puts again the question that was left open, if there is one. */
  async pending(): Promise<Reply | undefined> {
    const unfinished = this.sitting.folder.unfinished(await this.sitting.folder.read());
    return unfinished && this.carryOut(unfinished, new Narrator());
  }

  /** Nothing where the line is no answer, but a command that takes the waiting one's place. */
  private async resume(
    unfinished: Unfinished,
    word: string | undefined,
    text: string,
    prepared: Prepared,
  ): Promise<Reply | undefined> {
    const { answers = [] } = unfinished;
    const narrator = new Narrator();
    if (word === "cancel" || (word === undefined && /^undo$/i.test(text))) return this.cancel();
    if (word === "back")
      return this.carryOut({ ...unfinished, answers: answers.slice(0, -1) }, narrator);
    if (word && text === "") return this.carryOut(unfinished, narrator, prepared);
    const waiting = await this.sitting.peek(unfinished);
    if (!waiting) return word ? this.carryOut(unfinished, narrator) : undefined;
    const { question, events } = waiting;
    const names = question.is === "choice" ? question.options.map(({ name }) => name) : undefined;
    const isAnswer = names ? isWholeAnswer(text, names) : /^([\d\s,+-]+|roll)$/i.test(text);
    if (!word && !isAnswer) return undefined;
    narrator.lines(events);
    return this.carryOut(
      { ...unfinished, answers: [...answers, ...answersIn(text, question.is === "die")] },
      narrator,
      prepared,
    );
  }

  private async cancel(): Promise<Reply> {
    await this.sitting.folder.leaveUnfinished(undefined);
    return { json: { status: "cancelled" }, lines: ["Cancelled. Nothing has been changed."] };
  }

  private async carryOut(
    attempt: Attempt,
    narrator: Narrator,
    prepared?: Prepared,
  ): Promise<Reply> {
    const result = await this.sitting.run(
      attempt,
      this.isPresent ? personAt(narrator) : undefined,
      prepared,
    );
    if (result.outcome.is === "asks" && this.isPresent) return this.cancel();
    await this.sitting.folder.leaveUnfinished(
      result.outcome.is === "asks" ? result.unfinished : undefined,
    );
    return this.replyTo(result, narrator);
  }

  private async replyTo({ outcome }: Result, narrator: Narrator): Promise<Reply> {
    if (outcome.is === "asks") {
      const how = colours.dim('Go on with: houserule play answer TEXT  (or "back", or "cancel")');
      return {
        json: questionJson(outcome),
        lines: [...narrator.lines(outcome.events), ...questionLines(outcome), how],
      };
    }
    const { entry } = outcome;
    const turn = turnOf(outcome.seating ?? (await this.sitting.rules.campaign()).seat());
    const lines = [
      ...(entry.reverses ? [colours.bold(entry.title)] : []),
      ...narrator.lines(entry.events),
      ...changeLines(entry),
    ];
    return {
      json: { status: "done", ...entryJson(entry), fight: turn ?? null },
      lines: [...(lines.length > 0 ? lines : ["  Nothing has changed."]), ...turnLine(turn)],
    };
  }
}

/** Without the word `answer`, the mere start of an option might as well be a command. */
function isWholeAnswer(text: string, names: readonly string[]): boolean {
  const place = placeAmong(text, names);
  return place !== undefined && (/^\d+$/.test(text) || names[place]?.length === text.length);
}
