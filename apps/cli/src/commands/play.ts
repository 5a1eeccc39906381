import { createInterface } from "node:readline";
import { Referee, Sitting } from "@houserule/project/table";
import type { Define } from "../commands.ts";
import { failureJson, failureLines } from "../failure.ts";
import { joined, wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { folderOf } from "../rules/rules.ts";
import { type AnswerFlags, isAtTerminal, person, withAnswerFlags } from "../table/answerers.ts";
import { helpLines, QUIT, tellReply } from "../table/replies.ts";
import { colours, complain, print } from "../terminal/output.ts";
import { warn } from "../warnings.ts";

export const define: Define = (command, call) =>
  withAnswerFlags(command)
    .argument("[command...]", "one command to run; without it, a prompt, or each line of input")
    .option("--auto", "let the automatic player make each choice that has no answer")
    .addHelpText("after", () => `\nAt the table:\n${helpLines().join("\n")}`)
    .action(async (words: string[], flags: AnswerFlags) => {
      const project = await call.rules();
      const sitting = new Sitting(project, { realDice: flags.realDice, fixedSeed: call.fixedSeed });
      const isPresent = isAtTerminal(call.json);
      const folder = folderOf(project.pack);
      for (const path of folder.strays())
        warn(`${path} is not read, and may hold play that is missing here.`);
      const referee = new Referee(sitting, folder, isPresent ? person : undefined);
      if (words.length > 0)
        return call.answer(
          tellReply(await referee.hear(joined(words), flags), call.json),
          () => [],
        );
      if (flags.dice || flags.choose)
        throw wrongCall("--dice and --choose need a command to answer.");
      await sitting.project.forPlay();
      return isPresent
        ? (await import("../table/prompt-loop.ts")).promptLoop(call, referee)
        : runScript(call, referee, flags);
    });

/** A line that fails changes nothing; the rest still run, and the exit code is 1. */
async function runScript(call: Invocation, referee: Referee, flags: AnswerFlags): Promise<void> {
  const { json } = call;
  const results: unknown[] = [];
  const input = createInterface({ input: process.stdin });
  for await (const typed of input) {
    const line = typed.trim();
    if (QUIT.test(line)) break;
    if (line === "" || /^(\/\/|#)/.test(line)) continue;
    if (!json) print([colours.cyan(`› ${line}`)]);
    try {
      results.push(tellReply(await referee.hear(line, flags), json));
    } catch (thrown) {
      process.exitCode = 1;
      if (json) results.push(failureJson(thrown));
      else complain(failureLines(thrown));
    }
  }
  input.close();
  call.answer({ results }, () => []);
}
