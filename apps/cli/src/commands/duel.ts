import { tell } from "@houserule/engine";
import { toldFight } from "@houserule/project/told";
import type { Define } from "../commands.ts";
import { repeated } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { type FightFlags, withChartFlags, withMethodFlags } from "../odds/flags.ts";
import { fightLines } from "../terminal/events.ts";
import { paragraphs } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

interface DuelFlags extends FightFlags {
  readonly of?: readonly string[];
  readonly inARow?: true;
}

export const define: Define = (command, call) =>
  withChartFlags(withMethodFlags(command))
    .argument(
      "<a>",
      'one side: a ready-made sheet or saved character, or several, as "Ada, Cora", "6 Wolf" or party',
    )
    .argument("<b>", "the other side")
    .option(
      "--of <formula>",
      `give its odds as the fight ends, such as "Ada's health"; may be repeated`,
      repeated,
    )
    .option("--in-a-row", "fight fresh foes with wounds kept, and count how many are beaten")
    .action(async (a: string, b: string, flags: DuelFlags) => {
      if (Object.keys(flags).every((flag) => flag === "play")) return tellOne(call, [a, b], flags);
      const { answerExperiment } = await import("../odds/presenting.ts");
      const { of, inARow } = flags;
      return answerExperiment(call, { is: "duel", sides: [a, b], of, inARow }, flags);
    });

async function tellOne(
  call: Invocation,
  sides: readonly string[],
  { play }: FightFlags,
): Promise<void> {
  const fight = await toldFight(await call.rules(), sides, { play, seed: call.seed });
  const { rounds, events } = fight;
  const winner = fight.winner === null ? null : "ab"[fight.winner];
  call.answer({ winner, rounds, log: events.map(tell), seed: call.seed }, () =>
    paragraphs(fightLines(fight), [...fight.notes, ...call.seedNote].map(colours.dim)),
  );
}
