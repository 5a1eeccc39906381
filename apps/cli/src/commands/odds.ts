import type { View } from "@houserule/analysis";
import { diceExperiment } from "@houserule/project/odds";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { countUpTo, joined, repeated, wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { type ChartFlags, MOST_RUNS, withChartFlags } from "../odds/flags.ts";
import { answerExperiment, checkChartFlags, present } from "../odds/presenting.ts";
import { warn } from "../warnings.ts";

const MOST_DEPTH = 1000;

interface OddsFlags extends ChartFlags {
  readonly do?: readonly string[];
  readonly of?: string;
  readonly atLeast?: true;
  readonly atMost?: true;
  readonly depth?: number;
  readonly runs?: number;
}

export const define: Define = (command, call) =>
  withChartFlags(command)
    .argument("[dice...]", 'as players type them: 2d6+3, 4d6kh3, 3d6!, "5d10>=7"')
    .option(
      "--do <action>",
      `an action or other statement, such as "Ada's attack(Brom)"; may be repeated`,
      repeated,
    )
    .option("--of <formula>", `what to give the odds of afterwards, such as "Brom's health"`)
    .addOption(new Option("--at-least", "the chance of each value or more").conflicts("atMost"))
    .option("--at-most", "the chance of each value or less")
    .option("--depth <n>", "follow this many explosions of each die", countUpTo(MOST_DEPTH))
    .option(
      "--runs <n>",
      "simulate this many times, as is done past the limit of exact odds",
      countUpTo(MOST_RUNS),
    )
    .action((words: string[], flags: OddsFlags) =>
      words.length > 0 ? ofDice(call, joined(words), flags) : ofRules(call, flags),
    );

function viewOf({ atLeast, atMost }: OddsFlags): View {
  return atLeast ? "at least" : atMost ? "at most" : "exactly";
}

function ofDice(call: Invocation, dice: string, flags: OddsFlags): Promise<void> {
  checkChartFlags(call, flags);
  if (flags.do || flags.of) throw wrongCall("Give either dice, or --do and --of.");
  if (flags.against) {
    throw wrongCall(
      `Dice are the same under any rules. Compare a formula, as in --of "roll Club's damage".`,
    );
  }
  const { depth, runs } = flags;
  const findings = diceExperiment({ dice, view: viewOf(flags), depth, runs, seed: call.seed });
  findings.warnings.forEach(warn);
  return present(call, flags, findings);
}

function ofRules(call: Invocation, flags: OddsFlags): Promise<void> {
  const { do: actions = [], of } = flags;
  if (of === undefined) {
    const missing =
      actions.length > 0 ? "--do needs --of, the formula" : "Give dice, or --of and a formula,";
    throw wrongCall(`${missing} to work out the odds of.`);
  }
  if (flags.depth) throw wrongCall("--depth is only for dice, and not for --of.");
  return answerExperiment(call, { is: "action", actions, formula: of, view: viewOf(flags) }, flags);
}
