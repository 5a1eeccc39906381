import {
  BadQuestion,
  type Chart,
  type Matchup,
  matchupOf,
  type RoundRobin,
  roundRobinAsJson,
  roundRobinCharts,
  roundRobinOfSides,
  roundRobinOfVariants,
  type StudyQuestion,
  sideBySide,
  study,
  studyAsJson,
  studyChart,
} from "@houserule/analysis";
import { findSides, namesOf } from "@houserule/packs/reference";
import { Option } from "commander";
import type { Define } from "../commands.ts";
import { wrongCall } from "../flags.ts";
import type { Invocation } from "../invocation.ts";
import { type FightFlags, withChartFlags, withMethodFlags } from "../odds/flags.ts";
import { checkChartFlags, jsonOf, present, underEachPack } from "../odds/presenting.ts";
import { working } from "../odds/working.ts";
import type { Rules } from "../rules/rules.ts";

interface BalanceFlags extends FightFlags {
  readonly rank?: string;
  readonly sweep?: string;
  readonly roundRobin?: true;
  readonly price?: string;
}

const EXAMPLES = `
Examples:
  houserule balance Ada Brom --rank weapon
  houserule balance Ada Brom --sweep "Brom's strength=0..6"
  houserule balance Ada Brom --sweep "critical throw=18..20" --against ./gritty.rules
  houserule balance Ada Brom Cora --round-robin
  houserule balance Ada --rank weapon --round-robin`;

export const define: Define = (command, call) =>
  withChartFlags(withMethodFlags(command))
    .argument(
      "[sides...]",
      "as for duel; one alone fights a twin, and none means every ready-made fighter",
    )
    .addOption(
      new Option("--rank <field>", "try every entry in a field, best first").conflicts("sweep"),
    )
    .option(
      "--sweep <name=values>",
      'try a field, rank or option at 1..10, "0..50 by 10" or "1d6, 1d8"',
    )
    .option("--round-robin", "fight everyone, or every value, against every other")
    .option(
      "--price <field>",
      "the field with an entry's price, if not price, cost, worth or value",
    )
    .addHelpText("after", EXAMPLES)
    .action((sides: string[], flags: BalanceFlags) => {
      checkChartFlags(call, flags);
      const vary = flags.rank ?? flags.sweep;
      if (vary === undefined)
        return answerRoundRobin(call, flags, (rules) => ofSides(call, rules, sides, flags));
      const [a, b = a] = sides;
      if (a === undefined || b === undefined || sides.length > (flags.roundRobin ? 1 : 2)) {
        const wanted = flags.roundRobin
          ? "one fighter, who meets a twin"
          : "the two sides of a fight";
        throw wrongCall(`To vary ${vary}, name ${wanted}.`);
      }
      if (flags.roundRobin)
        return answerRoundRobin(call, flags, (rules) => ofVariants(call, rules, a, vary, flags));
      return answerStudy(
        call,
        [a, b],
        { kind: flags.rank ? "rank" : "sweep", vary, price: flags.price },
        flags,
      );
    });

async function seated(rules: Rules, sides: readonly string[]): Promise<Matchup> {
  const { table, company } = await rules.seat();
  return matchupOf(table, findSides(table, sides, company));
}

async function answerStudy(
  call: Invocation,
  sides: readonly string[],
  question: StudyQuestion,
  flags: FightFlags,
): Promise<void> {
  const compared = await underEachPack(call, flags, async (rules) => {
    const [game, matchup] = [await rules.game(), await seated(rules, sides)];
    return working(call, rules, flags, (workforce, method) =>
      study(game, workforce, matchup, question, method),
    );
  });
  const { own, other } = compared;
  await present(call, flags, {
    json: () => jsonOf(compared, studyAsJson),
    charts: () => [
      other ? sideBySide(studyChart(own), studyChart(other.answer), other.names) : studyChart(own),
    ],
    seeded: [...own.rows, ...(other?.answer.rows ?? [])].some(({ odds }) => !odds.exact),
  });
}

async function ofSides(
  call: Invocation,
  rules: Rules,
  typed: readonly string[],
  flags: FightFlags,
): Promise<RoundRobin> {
  const { entries, encounters } = await rules.game();
  if (encounters.length === 0)
    throw new BadQuestion('These rules have no "encounter" to fight by.');
  const fighters = entries.filter(({ kind }) => kind === encounters[0]?.sheet);
  const everyone = await seated(rules, typed.length > 0 ? typed : namesOf(fighters));
  return working(call, rules, flags, (workforce, method) =>
    roundRobinOfSides(workforce, everyone, method),
  );
}

async function ofVariants(
  call: Invocation,
  rules: Rules,
  side: string,
  vary: string,
  flags: FightFlags,
): Promise<RoundRobin> {
  const [game, twins] = [await rules.game(), await seated(rules, [side, side])];
  return working(call, rules, flags, (workforce, method) =>
    roundRobinOfVariants(game, workforce, twins, vary, method),
  );
}

async function answerRoundRobin(
  call: Invocation,
  flags: FightFlags,
  ask: (rules: Rules) => Promise<RoundRobin>,
): Promise<void> {
  const compared = await underEachPack(call, flags, ask);
  const { own, other } = compared;
  const charts = (): Chart[] => {
    const [scores, table] = roundRobinCharts(own);
    if (other === undefined) return [scores, table];
    const [otherScores, otherTable] = roundRobinCharts(other.answer);
    const tables = [table, otherTable].map((each, at) => ({
      ...each,
      title: `${each.title}: ${other.names[at]}`,
    }));
    return [sideBySide(scores, otherScores, other.names), ...tables];
  };
  const entrants = [...own.entrants, ...(other?.answer.entrants ?? [])];
  await present(call, flags, {
    json: () => jsonOf(compared, roundRobinAsJson),
    charts,
    seeded: entrants.some(({ fights }) => fights.some((odds) => odds?.exact === false)),
  });
}
