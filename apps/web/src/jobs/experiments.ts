/** The lab's questions, put to the same analysis as on the command line. */
import * as analysis from "@houserule/analysis";
import type { Compilation } from "@houserule/compiler";
import { describeDice, distributionOf, parseDice } from "@houserule/dice";
import type { Json } from "@houserule/engine";
import { findSides, queryOf, statementOf } from "@houserule/packs/reference";
import type { Report } from "../workers/protocol.ts";
import { companyOf } from "./company.ts";
import { failureIn } from "./failures.ts";
import type { Project } from "./project.ts";

export type Sort = "dice" | "action" | "duel" | "rank" | "sweep" | "robin";

/** One form serves every sort of experiment; each reads the parts that it needs. */
export interface Design {
  readonly dice: string;
  readonly otherDice: string;
  readonly view: analysis.View;
  readonly action: string;
  readonly formula: string;
  readonly a: string;
  readonly b: string;
  readonly rank: string;
  readonly sweep: string;
  readonly values: string;
  readonly entrants: string;
  /** `best` is exact where that is quick. */
  readonly method: "best" | "exact" | "1000" | "10000" | "100000" | "1000000";
  readonly seed: string;
  /** Also without the house rules. */
  readonly compare: boolean;
}

export interface Findings {
  readonly charts: readonly analysis.Chart[];
  readonly files: { readonly csv: string; readonly svg: string; readonly json: string };
}

const NAMES = ["House rules", "As written"] as const;
const MOST_COLUMNS = 60;
const QUICK_STATES = 300_000;

export function actionOddsIn(
  project: Project,
  rules: Compilation,
  { action, formula }: Pick<Design, "action" | "formula">,
): analysis.Odds {
  const company = companyOf(project, rules);
  const { table } = company.seating;
  const sheets = company.mentionedIn(`${action}\n${formula}`);
  const named = sheets.map(({ name, kind }) => ({ name, kind: kind.name }));
  const question = {
    action: action.trim() ? queryOf(rules.statements(statementOf(action), { named })) : undefined,
    formula: queryOf(rules.formula(formula, { named })),
    setting: analysis.settingOf(table),
    named: analysis.placesOf(table, sheets),
  };
  return analysis.oddsOfAction(analysis.actionOdds(table.game, question));
}

export function matchupIn(
  project: Project,
  rules: Compilation,
  sides: readonly string[],
): analysis.Matchup {
  const company = companyOf(project, rules);
  const { table } = company.seating;
  return analysis.matchupOf(table, findSides(table, sides, company));
}

function methodOf({ method, seed: typed }: Design, onProgress: Report): analysis.Method {
  const seed = String(Number(typed)) === typed.trim() ? Number(typed) : typed.trim();
  if (method === "best") return { seed, onProgress };
  return { seed, onProgress, ...(method === "exact" ? { exact: true } : { runs: Number(method) }) };
}

function paired(own: analysis.Chart, other: analysis.Chart | undefined): analysis.Chart {
  return other ? analysis.sideBySide(own, other, NAMES) : own;
}

type Trial<Found> = (
  project: Project,
  rules: Compilation,
  design: Design,
  method: analysis.Method,
) => Found | Promise<Found>;

interface Procedure<Found> {
  readonly run: Trial<Found>;
  readonly json: (found: Found, design: Design) => Json;
  readonly charts: (found: Found, without: Found | undefined, design: Design) => analysis.Chart[];
}

const action: Procedure<analysis.Odds> = {
  run: actionOddsIn,
  json: (odds, { view }) => analysis.oddsAsJson(odds, view),
  charts: (odds, without, { action, formula, view }) => [
    analysis.oddsChart(odds, {
      title: action.trim() ? `${formula} after ${action}` : formula,
      heading: formula,
      view,
      mostRows: MOST_COLUMNS,
      against: without && { odds: without, names: NAMES },
    }),
  ],
};

const duel: Procedure<analysis.DuelOdds> = {
  run: (project, rules, { a, b, method: chosen }, method) =>
    analysis.duelOdds(analysis.onThisThread(rules.game()), matchupIn(project, rules, [a, b]), {
      ...method,
      ...(chosen === "best" && { exact: true, stateLimit: QUICK_STATES, runs: 20_000 }),
    }),
  json: (odds) => analysis.duelAsJson(odds),
  charts(odds, without, { a, b }) {
    const last = Math.max(...[odds, without ?? odds].map(analysis.lastRoundOf));
    return [
      paired(
        analysis.winnersChart(odds, [a, b]),
        without && analysis.winnersChart(without, [a, b]),
      ),
      paired(
        analysis.roundsChart(odds, last, 30),
        without && analysis.roundsChart(without, last, 30),
      ),
    ];
  },
};

function studyOf(kind: "rank" | "sweep"): Procedure<analysis.Study> {
  return {
    run(project, rules, { a, b, rank, sweep, values }, method) {
      const game = rules.game();
      const vary = kind === "rank" ? rank : `${sweep}=${values}`;
      return analysis.study(
        game,
        analysis.onThisThread(game),
        matchupIn(project, rules, [a, b]),
        { kind, vary },
        method,
      );
    },
    json: analysis.studyAsJson,
    charts: (study, without) => [
      paired(analysis.studyChart(study), without && analysis.studyChart(without)),
    ],
  };
}

const robin: Procedure<analysis.RoundRobin> = {
  run(project, rules, { entrants }, method) {
    const together = matchupIn(project, rules, [entrants]);
    const sides = together.sides.flat().map((place) => [place]);
    return analysis.roundRobinOfSides(
      analysis.onThisThread(rules.game()),
      { ...together, sides },
      method,
    );
  },
  json: analysis.roundRobinAsJson,
  charts(found, without) {
    const [scores, table] = analysis.roundRobinCharts(found);
    return [paired(scores, without && analysis.roundRobinCharts(without)[0]), table];
  },
};

function findings(charts: analysis.Chart[], json: Json): Findings {
  const files = {
    csv: analysis.chartsAsCsv(charts),
    svg: analysis.chartsAsSvg(charts),
    json: JSON.stringify(json, null, 2),
  };
  return { charts, files };
}

function rollOdds({ dice: typed, otherDice, view }: Design): Findings {
  const oddsOf = (text: string): analysis.Odds =>
    analysis.oddsOfDice(distributionOf(parseDice(text)));
  const odds = oddsOf(typed);
  const against = otherDice.trim()
    ? { odds: oddsOf(otherDice), names: [typed, `${otherDice} `] as const }
    : undefined;
  const chart = analysis.oddsChart(odds, {
    title: typed,
    heading: "total",
    view,
    mostRows: MOST_COLUMNS,
    against,
  });
  return findings(
    [{ ...chart, notes: [describeDice(parseDice(typed)), ...chart.notes] }],
    analysis.oddsAsJson(odds, view),
  );
}

async function carryOut<Found>(
  project: Project,
  { run, json, charts }: Procedure<Found>,
  design: Design,
  report: Report,
): Promise<Findings> {
  const rules = await project.rules();
  const base = design.compare ? await project.base() : undefined;
  const parts = base && base !== rules ? 2 : 1;
  const found = await run(
    project,
    rules,
    design,
    methodOf(design, (done) => report(done / parts)),
  );
  if (base === undefined || parts === 1)
    return findings(charts(found, undefined, design), json(found, design));
  try {
    const without = await run(
      project,
      base,
      design,
      methodOf(design, (done) => report((1 + done) / parts)),
    );
    return findings(charts(found, without, design), json(found, design));
  } catch (thrown) {
    const note = `It cannot be compared with the game as written: ${failureIn(thrown).message}`;
    const alone = charts(found, undefined, design).map((chart) => ({
      ...chart,
      notes: [...chart.notes, note],
    }));
    return findings(alone, json(found, design));
  }
}

export async function experiment(
  project: Project,
  { sort, design }: { sort: Sort; design: Design },
  report: Report,
): Promise<Findings> {
  switch (sort) {
    case "dice":
      return rollOdds(design);
    case "action":
      return carryOut(project, action, design, report);
    case "duel":
      return carryOut(project, duel, design, report);
    case "robin":
      return carryOut(project, robin, design, report);
    default:
      return carryOut(project, studyOf(sort), design, report);
  }
}
