/** Each sort of experiment: how it is run under one set of rules, and how its findings are told. */
import * as analysis from "@houserule/analysis";
import type { Game, Json } from "@houserule/engine";
import { Mistake, namesOf } from "@houserule/engine/reference";
import type { Project } from "../rules/project.ts";
import { amended } from "./amended.ts";
import { type Glimpse, glimpsesOf } from "./glimpses.ts";
import {
  fightOdds,
  type Labour,
  matchupIn,
  mayBeExact,
  oddsAfter,
  seatedIn,
  working,
} from "./seated.ts";

export interface Telling<Found> {
  json(found: Found): Record<string, Json>;
  charts(
    found: Found,
    other: analysis.Other<Found> | undefined,
    mostRows: number,
  ): analysis.Chart[];
  /** Whether any dice were rolled for it. */
  isSimulated(found: Found): boolean;
}

export interface Procedure<Found> extends Telling<Found> {
  run(project: Project, labour: Labour): Promise<Found>;
  /** Rougher methods than this one, the quickest first. */
  glimpses?(method: analysis.Method): Glimpse[];
  /** Much of its work is one job, so two sets of rules may as well be worked on at once. */
  readonly leavesThreadsIdle?: boolean;
}

/** About how many fights a matchup gets where the automatic player is needed, alone and among many. */
const USUAL_RUNS = { duel: 10_000, study: 2500 };
/** A duel that is this small needs no more guesses. */
const GLIMPSED_STATES = 10_000;

function glimpsesOfMany(method: analysis.Method): Glimpse[] {
  return glimpsesOf(method, USUAL_RUNS.study);
}

export function distribution(
  title: string,
  heading: string,
  view: analysis.View | undefined,
  notes: readonly string[],
): Telling<analysis.Odds> {
  return {
    json: (odds) => analysis.oddsAsJson(odds, view),
    charts(odds, against, mostRows) {
      const chart = analysis.oddsChart(odds, { title, heading, view, mostRows, against });
      return [analysis.noted(chart, notes)];
    },
    isSimulated: ({ simulated }) => simulated !== undefined,
  };
}

export interface ActionExperiment {
  readonly is: "action";
  /** Actions or other statements, in turn. */
  readonly actions: readonly string[];
  readonly formula: string;
  readonly view?: analysis.View | undefined;
}

export function action({ actions, formula, view }: ActionExperiment): Procedure<analysis.Odds> {
  const done = actions.filter((each) => each.trim()).join(", then ");
  const notes = done ? ["Any choice takes its first option."] : [];
  return {
    ...distribution(done ? `${formula} after ${done}` : formula, "value", view, notes),
    async run(project, { method }) {
      const sampling = method?.exact ? { ...method, runs: undefined } : method;
      const odds = await oddsAfter(project, actions, formula, sampling);
      if (odds.mean || view === undefined || view === "exactly") return odds;
      const help = odds.refused?.numerator
        ? "Sometimes the action is refused, and the formula then has no value."
        : undefined;
      throw new Mistake(
        "needs-number",
        `"${view}" needs a formula that always gives a number.`,
        help,
      );
    },
  };
}

export interface DuelExperiment {
  readonly is: "duel";
  /** Each is one name or several, as in `Ada, Cora` or `6 Wolf`. */
  readonly sides: readonly string[];
  /** Formulas to give the odds of, as the fight ends. */
  readonly of?: readonly string[] | undefined;
  /** The first side fights fresh foes, with its wounds kept, until it fails to win. */
  readonly inARow?: boolean | undefined;
}

/** Each run of fights in a row may be a hundred fights. */
const ROW_RUNS = 10_000;

export function duel({ sides, of = [], inARow }: DuelExperiment): Procedure<analysis.Duel> {
  const usual = inARow ? { usualRuns: ROW_RUNS } : {};
  return {
    async run(project, { method, staff }) {
      const matchup = { ...(await matchupIn(project, sides, of)), inARow };
      const odds = await fightOdds(project, matchup, { method: { ...usual, ...method }, staff });
      return { odds, names: matchup.sides.map((side) => analysis.sideName(matchup, side)), of };
    },
    glimpses: (method) =>
      glimpsesOf(method, inARow ? USUAL_RUNS.study : USUAL_RUNS.duel).map((rough, at) =>
        at === 1 && mayBeExact(method)
          ? { ...rough, exact: true, stateLimit: GLIMPSED_STATES }
          : rough,
      ),
    leavesThreadsIdle: true,
    json: analysis.measuredDuelAsJson,
    charts: analysis.duelCharts,
    isSimulated: ({ odds }) => !odds.exact,
  };
}

export interface StudyExperiment extends Omit<analysis.StudyQuestion, "kind" | "amending"> {
  readonly is: "rank" | "sweep";
  readonly sides: readonly string[];
}

export function study({ is, sides, ...question }: StudyExperiment): Procedure<analysis.Study> {
  return {
    async run(project, labour) {
      const { game, matchup } = await seatedIn(project, sides);
      const amending: analysis.Amending = async (amendments, work) =>
        working(await amended(project, amendments), labour, work);
      const asked = { kind: is, ...question, amending };
      return working(project, labour, (_, workforce) =>
        analysis.study(game, workforce, matchup, asked, labour.method ?? {}),
      );
    },
    glimpses: glimpsesOfMany,
    json: analysis.studyAsJson,
    charts: analysis.studyCharts,
    isSimulated: ({ rows }) => rows.some(({ odds }) => !odds.exact),
  };
}

export interface RoundRobinExperiment {
  readonly is: "round robin";
  /** None means every ready-made fighter. The members of one side alone each fight for themselves. */
  readonly sides: readonly string[];
  /** Then the one side meets its twin, with each value against each other. */
  readonly vary?: string | undefined;
}

export function roundRobin({ sides, vary }: RoundRobinExperiment): Procedure<analysis.RoundRobin> {
  return {
    async run(project, labour) {
      const { method = {} } = labour;
      if (vary === undefined) {
        const everyone = await entrantsIn(project, sides);
        return working(project, labour, async (game, workforce) =>
          withFormerNames(game, await analysis.roundRobinOfSides(workforce, everyone, method)),
        );
      }
      const { game, matchup } = await seatedIn(project, [...sides, ...sides]);
      return working(project, labour, (_, workforce) =>
        analysis.roundRobinOfVariants(game, workforce, matchup, vary, method),
      );
    },
    glimpses: glimpsesOfMany,
    json: analysis.roundRobinAsJson,
    charts: analysis.roundRobinCharts,
    isSimulated: ({ entrants }) =>
      entrants.some(({ fights }) => fights.some((odds) => odds?.exact === false)),
  };
}

/** So that a renamed fighter stands beside its old self. */
function withFormerNames({ entries }: Game, robin: analysis.RoundRobin): analysis.RoundRobin {
  const entrants = robin.entrants.map((entrant) => {
    const fighter = entries.find(({ name, entry }) => !entry && name === entrant.label);
    return { ...entrant, formerLabels: fighter?.formerNames ?? [] };
  });
  return { ...robin, entrants };
}

async function entrantsIn(project: Project, sides: readonly string[]): Promise<analysis.Matchup> {
  const { entries, encounters } = await project.game();
  if (encounters.length === 0)
    throw new analysis.BadQuestion('These rules have no "encounter" to fight by.');
  const fighters = entries.filter(({ kind }) => kind === encounters[0]?.sheet);
  const matchup = await matchupIn(project, sides.length > 0 ? sides : namesOf(fighters));
  if (sides.length !== 1) return matchup;
  return { ...matchup, sides: matchup.sides.flat().map((place) => [place]) };
}
