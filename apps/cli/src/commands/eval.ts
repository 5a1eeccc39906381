import type { Define } from "../commands.ts";
import { joined } from "../flags.ts";
import { evaluate } from "../looking-up/evaluate.ts";

export const define: Define = (command, call) =>
  command
    .argument("<formula...>", `any formula of the rules language, such as "Ada's attack bonus"`)
    .option("-x, --explain", "show where each part came from, and what did not count")
    .action(async (words: string[], { explain = false }: { explain?: boolean }) => {
      const rules = await call.rules();
      const { table, company } = await rules.seat({ seed: call.seed, explaining: explain });
      const text = joined(words);
      const sheets = company.mentionedIn(text);
      call.reply(
        evaluate(call, await rules.compilation(), { table, text, sheets, explaining: explain }),
      );
    });
