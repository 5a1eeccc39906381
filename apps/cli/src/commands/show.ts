import type { Define } from "../commands.ts";
import { joined } from "../flags.ts";
import { lookUp } from "../looking-up/look-up.ts";

export const define: Define = (command, call) =>
  command
    .argument("<name...>", 'anything that the rules declare; "Spell: Charm" looks in one kind')
    .action(async (words: string[]) => {
      const rules = await call.rules();
      const { company } = await rules.seat();
      call.reply(await lookUp(rules, company.seating, joined(words), call.json));
    });
