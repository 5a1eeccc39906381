import { type Odds, oddsAsJson, oddsChart, oddsOfDice, type View } from "@houserule/analysis";
import { diceWarnings, distributionOf, formatDice, parseDice } from "@houserule/dice";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { countUpTo, joined, wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { type ChartFlags, withChartFlags } from "../odds/flags.ts";
import {
  type Compared,
  checkChartFlags,
  jsonOf,
  present,
  underEachPack,
} from "../odds/presenting.ts";
import { complain, errorColours } from "../terminal/output.ts";

const MOST_DEPTH = 1000;

interface OddsFlags extends ChartFlags {
  readonly do?: readonly string[];
  readonly of?: string;
  readonly atLeast?: true;
  readonly atMost?: true;
  readonly depth?: number;
}

interface Asked extends Compared<Odds> {
  readonly title: string;
  readonly heading: string;
}

export const define: Define = (command, call) =>
  withChartFlags(command)
    .argument("[dice...]", 'as players type them: 2d6+3, 4d6kh3, 3d6!, "5d10>=7"')
    .option(
      "--do <action>",
      `an action or other statement, such as "Ada's attack(Brom)"; may be repeated`,
      (action: string, earlier: string[] = []) => [...earlier, action],
    )
    .option("--of <formula>", `what to give the odds of afterwards, such as "Brom's health"`)
    .addOption(new Option("--at-least", "the chance of each value or more").conflicts("atMost"))
    .option("--at-most", "the chance of each value or less")
    .option("--depth <n>", "follow this many explosions of each die", countUpTo(MOST_DEPTH))
    .action(async (words: string[], flags: OddsFlags) => {
      checkChartFlags(call, flags);
      const asked = words.length > 0 ? ofDice(joined(words), flags) : await ofRules(call, flags);
      const { own, other, title, heading } = asked;
      const view: View = flags.atLeast ? "at least" : flags.atMost ? "at most" : "exactly";
      if (view !== "exactly" && own.mean === undefined) {
        throw wrongCall("--at-least and --at-most need a formula that gives a number.");
      }
      const against = other && { odds: other.answer, names: other.names };
      await present(call, flags, {
        json: () => jsonOf(asked, (odds) => oddsAsJson(odds, view)),
        charts: (mostRows) => [oddsChart(own, { title, heading, view, mostRows, against })],
      });
    });

function ofDice(typed: string, flags: OddsFlags): Asked {
  if (flags.do || flags.of) throw wrongCall("Give either dice, or --do and --of.");
  if (flags.against) {
    throw wrongCall(
      `Dice are the same under any rules. Compare a formula, as in --of "roll Club's damage".`,
    );
  }
  const dice = parseDice(typed);
  complain(diceWarnings(dice).map((warning) => `${errorColours.yellow("warning")}: ${warning}`));
  return {
    own: oddsOfDice(distributionOf(dice, flags)),
    title: formatDice(dice),
    heading: "total",
  };
}

async function ofRules(call: Invocation, flags: OddsFlags): Promise<Asked> {
  const { do: actions = [], of } = flags;
  if (of === undefined) {
    const missing =
      actions.length > 0 ? "--do needs --of, the formula" : "Give dice, or --of and a formula,";
    throw wrongCall(`${missing} to work out the odds of.`);
  }
  const { oddsAfter } = await import("../odds/action-odds.ts");
  const compared = await underEachPack(call, flags, (rules) => oddsAfter(rules, actions, of));
  const title = actions.length > 0 ? `${of} after ${actions.join(", then ")}` : of;
  return { ...compared, title, heading: "value" };
}
