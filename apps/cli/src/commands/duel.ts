import { tell } from "@houserule/engine";
import { findSides, tellFight } from "@houserule/packs/reference";
import type { Define } from "../commands.ts";
import type { Invocation } from "../invocation.ts";
import { fightLines } from "../terminal/events.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export const define: Define = (command, call) =>
  command
    .argument("<a>", 'one side: a ready-made sheet or saved character, or several, as "Ada, Cora"')
    .argument("<b>", "the other side")
    .action((a: string, b: string) => tellOne(call, [a, b]));

async function tellOne(call: Invocation, sides: readonly string[]): Promise<void> {
  const rules = await call.rules();
  const { table, company } = await rules.seat({ seed: call.seed });
  const fight = tellFight(table, findSides(table, sides, company));
  const { rounds, events } = fight;
  const winner = fight.winner === null ? null : "ab"[fight.winner];
  call.answer({ winner, rounds, log: events.map(tell), seed: call.seed }, () =>
    paragraphs(fightLines(fight), call.seedNote.map(colours.dim)),
  );
}
