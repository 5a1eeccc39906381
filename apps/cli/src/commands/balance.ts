import type { Experiment } from "@houserule/project/odds";
import { InvalidArgumentError } from "commander";
import type { Define } from "../commands.ts";
import { repeated, wrongCall } from "../flags.ts";
import { type FightFlags, withChartFlags, withMethodFlags } from "../odds/flags.ts";
import { answerExperiment } from "../odds/presenting.ts";

interface BalanceFlags extends FightFlags {
  readonly rank?: readonly string[];
  readonly sweep?: readonly string[];
  readonly target?: number;
  readonly roundRobin?: true;
  readonly price?: string;
}

const EXAMPLES = `
Examples:
  houserule balance Ada Brom --rank weapon
  houserule balance Ada Brom --sweep "Brom's strength=0..6"
  houserule balance Ada Brom --sweep "critical throw=18..20" --against ./gritty.rules
  houserule balance Ada Brom --sweep "Spear's damage=1d8, 2d6" --sweep level=1,5,10
  houserule balance party Wolf --sweep Wolf=1..12 --target 70
  houserule balance Ada Brom Cora --round-robin
  houserule balance Ada --rank weapon --round-robin`;

export const define: Define = (command, call) =>
  withChartFlags(withMethodFlags(command))
    .argument(
      "[sides...]",
      "as for duel; one alone fights a twin, and none means every ready-made fighter",
    )
    .option("--rank <field>", "try every entry in a field, best first; may be repeated", repeated)
    .option(
      "--sweep <name=values>",
      `try a field, rank, option, level, count or entry's value at 1..10, "0..50 by 10" or "1d6, 1d8"; two make a heat map`,
      repeated,
    )
    .option(
      "--target <percent>",
      "find the value that comes nearest to this chance for the first side",
      chanceIn,
    )
    .option("--round-robin", "fight everyone, or every value, against every other")
    .option(
      "--price <field>",
      "the field with an entry's price, if not price, cost, worth or value",
    )
    .addHelpText("after", EXAMPLES)
    .action((sides: string[], flags: BalanceFlags) =>
      answerExperiment(call, questionOf(sides, flags), flags),
    );

/** `70` and `70%` are alike. A bare `0.7` could be either, so it is refused. */
function chanceIn(typed: string): number {
  const [, figure, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(typed.trim()) ?? [];
  const percent = Number(figure?.replace(",", "."));
  if (percent <= 100 && (sign || percent === 0 || percent >= 1)) return percent / 100;
  throw new InvalidArgumentError("Write a percentage from 0 to 100, as 70 or 0.5%.");
}

function questionOf(sides: string[], flags: BalanceFlags): Experiment {
  const { rank = [], sweep = [], roundRobin, price, target } = flags;
  const vary = [...rank, ...sweep];
  if (target !== undefined && (roundRobin || vary.length !== 1))
    throw wrongCall("--target needs one --sweep or --rank, and no --round-robin.");
  if (vary.length === 0) return { is: "round robin", sides };
  const [a, b = a] = sides;
  if (a === undefined || b === undefined || sides.length > (roundRobin ? 1 : 2)) {
    const wanted = roundRobin ? "one fighter, who meets a twin" : "the two sides of a fight";
    throw wrongCall(`To vary ${vary.join(" and ")}, name ${wanted}.`);
  }
  if (!roundRobin)
    return { is: sweep.length > 0 ? "sweep" : "rank", sides: [a, b], vary, price, target };
  if (vary.length > 1) throw wrongCall("--round-robin takes one --rank or --sweep.");
  return { is: "round robin", sides, vary: vary[0] };
}
