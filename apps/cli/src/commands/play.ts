import { createInterface } from "node:readline";
import type { Define } from "../commands.ts";
import { failureJson, failureLines } from "../failure.ts";
import { joined, wrongCall } from "../flags.ts";
import { type AnswerFlags, isAtTerminal, withAnswerFlags } from "../table/answerers.ts";
import { helpLines } from "../table/queries.ts";
import { QUIT, Referee } from "../table/referee.ts";
import { Sitting } from "../table/sitting.ts";
import { colours, complain, print } from "../terminal/output.ts";

export const define: Define = (command, call) =>
  withAnswerFlags(command)
    .argument("[command...]", "one command to run; without it, a prompt, or each line of input")
    .option("--auto", "take the first option of each choice that has no answer")
    .addHelpText("after", () => `\nAt the table:\n${helpLines().join("\n")}`)
    .action(async (words: string[], flags: AnswerFlags) => {
      const sitting = new Sitting(call, await call.rules(), flags.realDice);
      const isPresent = isAtTerminal(call.json);
      if (words.length > 0)
        return call.reply(await new Referee(sitting, isPresent).hear(joined(words), flags));
      if (flags.dice || flags.choose)
        throw wrongCall("--dice and --choose need a command to answer.");
      await sitting.rules.forPlay();
      return isPresent
        ? (await import("../table/prompt-loop.ts")).promptLoop(sitting)
        : runScript(sitting, flags);
    });

/** A line that fails changes nothing; the rest still run, and the exit code is 1. */
async function runScript(sitting: Sitting, flags: AnswerFlags): Promise<void> {
  const { json } = sitting.call;
  const referee = new Referee(sitting, false);
  const results: object[] = [];
  const input = createInterface({ input: process.stdin });
  for await (const typed of input) {
    const line = typed.trim();
    if (QUIT.test(line)) break;
    if (line === "" || /^(\/\/|#)/.test(line)) continue;
    if (!json) print([colours.cyan(`› ${line}`)]);
    try {
      const reply = await referee.hear(line, flags);
      if (json) results.push(reply.json);
      else print(reply.lines);
    } catch (thrown) {
      process.exitCode = 1;
      if (json) results.push(failureJson(thrown));
      else complain(failureLines(thrown));
    }
  }
  input.close();
  if (json) print([JSON.stringify({ results })]);
}
