import { createInterface } from "node:readline";
import { type Answerer, answersIn, type Prepared } from "@houserule/project/table";
import type { Command } from "commander";
import { failureLines } from "../failure.ts";
import { eventLines } from "../terminal/events.ts";
import { complain, print } from "../terminal/output.ts";
import { hintLines, questionLines } from "./question-view.ts";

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
      answersIn(faces, "die"),
    )
    .option("--real-dice", "ask for each die");
}

export const person: Answerer = {
  async ask(asks, canGoBack) {
    print(eventLines(asks.news));
    return (await import("./prompts.ts")).prompt(asks, canGoBack);
  },
  advise: (hint) => print(hintLines(hint)),
  correct: (thrown) => complain(failureLines(thrown)),
};

/** Takes each answer from the next line of standard input. */
export function linesOfInput(quiet: boolean): Answerer & { close(): void } {
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string, undefined> | undefined;
  return {
    async ask(asks) {
      if (!quiet) print(questionLines(asks));
      reader ??= createInterface({ input: process.stdin });
      lines ??= reader[Symbol.asyncIterator]();
      return (await lines.next()).value;
    },
    advise: (hint) => quiet || print(hintLines(hint)),
    close: () => reader?.close(),
  };
}
