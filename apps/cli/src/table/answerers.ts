import { createInterface } from "node:readline";
import { type PlayEvent, tell } from "@houserule/engine";
import type { Command } from "commander";
import { eventLines } from "../terminal/events.ts";
import { print } from "../terminal/output.ts";
import { answersIn, questionLines } from "./question-view.ts";
import { type Answerer, BACK, type Prepared } from "./sitting.ts";

export function isAtTerminal(json: boolean): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && !json;
}

export interface AnswerFlags extends Prepared {
  readonly realDice?: boolean;
}

/** The flags by which a command's questions are answered beforehand. */
export function withAnswerFlags(command: Command): Command {
  return command
    .option(
      "--choose <answer>",
      "answer the next choice; may be repeated",
      (answer: string, earlier: string[] = []) => [...earlier, answer.trim()],
    )
    .option("--dice <faces>", 'the faces that real dice showed, as "9, 6"', (faces: string) =>
      answersIn(faces, true),
    )
    .option("--real-dice", "ask for each die");
}

/** Tells what happens between questions, each thing once although the command runs again and again. */
export class Narrator {
  private told: readonly string[] | undefined;

  lines(events: readonly PlayEvent[]): string[] {
    const { told } = this;
    this.told = events.map(tell);
    const first = this.told.findIndex((line, at) => line !== told?.[at]);
    // After a step back, the last thing said is as a rule what the question is about.
    const isBack = told !== undefined && events.length < told.length;
    const news = first >= 0 ? events.slice(first) : isBack ? events.slice(-1) : [];
    // The prompt has just shown the answer.
    return eventLines(told && news[0]?.is === "choice" ? news.slice(1) : news);
  }
}

export function personAt(narrator: Narrator): Answerer {
  return {
    isPatient: true,
    async ask(waiting, canGoBack) {
      print(narrator.lines(waiting.events));
      return (await import("./prompts.ts")).prompt(waiting, canGoBack);
    },
  };
}

/** Takes each answer from the next line of standard input. */
export function linesOfInput(narrator: Narrator, quiet: boolean): Answerer & { close(): void } {
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string> | undefined;
  return {
    isPatient: false,
    async ask(waiting, canGoBack) {
      if (!quiet) print([...narrator.lines(waiting.events), ...questionLines(waiting)]);
      reader ??= createInterface({ input: process.stdin });
      lines ??= reader[Symbol.asyncIterator]();
      const { done, value } = await lines.next();
      if (done) return undefined;
      return canGoBack && /^back$/i.test(value.trim())
        ? BACK
        : answersIn(value, waiting.question.is === "die");
    },
    close: () => reader?.close(),
  };
}
