import {
  type Chart,
  type DuelOdds,
  duelAsJson,
  duelOdds,
  lastRoundOf,
  matchupOf,
  roundsChart,
  sideBySide,
  sideName,
  winnersChart,
} from "@houserule/analysis";
import { findSides } from "@houserule/packs/reference";
import type { Invocation } from "../invocation.ts";
import type { FightFlags } from "./flags.ts";
import { checkChartFlags, jsonOf, present, underEachPack } from "./presenting.ts";
import { working } from "./working.ts";

const MOST_ROUND_ROWS = 20;

/** `duel` with `--exact` or `--runs`. With only `--against` or a chart to draw, it is exact. */
export async function answerDuel(
  call: Invocation,
  typed: readonly string[],
  flags: FightFlags,
): Promise<void> {
  checkChartFlags(call, flags);
  const exact = flags.exact ?? (flags.runs === undefined || undefined);
  const compared = await underEachPack(call, flags, async (rules) => {
    const { table, company } = await rules.seat();
    const matchup = matchupOf(table, findSides(table, typed, company));
    const odds = await working(call, rules, { ...flags, exact }, (workforce, method) =>
      duelOdds(workforce, matchup, method),
    );
    return { odds, sides: matchup.sides.map((side) => sideName(matchup, side)) };
  });
  const { own, other } = compared;
  const all = other ? [own.odds, other.answer.odds] : [own.odds];
  const last = Math.max(...all.map(lastRoundOf));
  const chartOf = (draw: (odds: DuelOdds) => Chart): Chart =>
    other ? sideBySide(draw(own.odds), draw(other.answer.odds), other.names) : draw(own.odds);
  await present(call, flags, {
    json: () => jsonOf(compared, ({ odds }) => duelAsJson(odds)),
    charts: (mostRows) => [
      chartOf((odds) => winnersChart(odds, own.sides)),
      chartOf((odds) =>
        roundsChart(odds, last, Number.isFinite(mostRows) ? MOST_ROUND_ROWS : mostRows),
      ),
    ],
    seeded: all.some((odds) => !odds.exact),
  });
}
