/** The lab's form as an experiment, and its findings as charts and files. */

import {
  type Chart,
  chartsAsCsv,
  chartsAsSvg,
  type Method,
  readPlays,
  type View,
} from "@houserule/analysis";
import { seedIn } from "@houserule/project";
import * as odds from "@houserule/project/odds";
import * as playtests from "@houserule/project/playtest";
import { BYTE_ORDER_MARK } from "@houserule/text";
import { strToU8, zipSync } from "fflate";
import type { Report } from "../workers/protocol.ts";
import type { OpenProject } from "./project.ts";

export { dialsOf as dials } from "@houserule/project/odds";
export { characterOf as buildCharacter } from "@houserule/project/playtest";

type Fights = "duel" | "row" | "rank" | "sweep" | "map" | "target" | "robin";
export type Sort = "dice" | "action" | Fights | "playtest";

/** One form serves every sort of experiment; each reads the parts that it needs. */
export interface Design {
  readonly dice: string;
  readonly otherDice: string;
  readonly view: View;
  readonly action: string;
  readonly formula: string;
  readonly a: string;
  readonly b: string;
  /** Formulas to read as a fight ends. */
  readonly of: readonly string[];
  /** Each thing to vary, and then its values. */
  readonly rank: string;
  readonly rankValues: string;
  readonly sweep: string;
  readonly values: string;
  readonly down: string;
  readonly downValues: string;
  readonly across: string;
  readonly acrossValues: string;
  readonly seek: string;
  readonly seekValues: string;
  /** In percent. */
  readonly target: string;
  readonly entrants: string;
  /** `best` is exact where that is quick. */
  readonly method: "best" | "exact" | "1000" | "10000" | "100000" | "1000000";
  /** As `--play` takes it. */
  readonly play: string;
  /** Seconds for the automatic player's practice, and for a whole playtest. Empty is the usual. */
  readonly effort: string;
  readonly length: string;
  readonly seed: string;
  /** Also without the house rules. */
  readonly compare: boolean;
}

export type FileType = "csv" | "svg" | "json" | "zip";

export interface Findings {
  readonly charts: readonly Chart[];
  /** Of a playtest. */
  readonly sections: readonly playtests.Section[];
  /** What holds for all of it. */
  readonly notes: readonly string[];
  /** Whether any dice were rolled for it. */
  readonly seeded: boolean;
  /** A guess has none. */
  readonly files: { readonly [Type in FileType]?: string | Uint8Array<ArrayBuffer> };
}

const NAMES = ["House rules", "As written"] as const;
const MOST_COLUMNS = 60;
/** How much of the fight before a fault is told. */
const LAST_EVENTS = 40;

function questionOf(sort: Fights | "action", design: Design): odds.Experiment {
  const { action, formula, view, entrants } = design;
  const sides = [design.a, design.b];
  const varied = (name: string, values: string): string => (values ? `${name}=${values}` : name);
  switch (sort) {
    case "action":
      return { is: sort, actions: [action], formula, view };
    case "duel":
    case "row":
      return {
        is: "duel",
        sides,
        of: design.of.filter((each) => each.trim()),
        inARow: sort === "row",
      };
    case "rank":
      return { is: sort, sides, vary: varied(design.rank, design.rankValues) };
    case "sweep":
      return { is: sort, sides, vary: varied(design.sweep, design.values) };
    case "map": {
      const { down, downValues, across, acrossValues } = design;
      return { is: "sweep", sides, vary: [varied(down, downValues), varied(across, acrossValues)] };
    }
    case "target": {
      const target = Number(design.target.replace("%", "").replace(",", ".")) / 100;
      return { is: "sweep", sides, vary: varied(design.seek, design.seekValues), target };
    }
    case "robin":
      return { is: "round robin", sides: [entrants] };
  }
}

/** An action is always exact where it can be, as its form has no method. */
function methodOf(sort: Fights | "action", { method, seed: typed, play, effort }: Design): Method {
  const seed = seedIn(typed);
  if (sort === "action") return { seed };
  const usual = { seed, play: readPlays(play), effort: Number(effort) || undefined };
  if (method === "best") return usual;
  return method === "exact" ? { ...usual, exact: true } : { ...usual, runs: Number(method) };
}

function drawn({ charts, seeded }: odds.Findings, notes: Iterable<string>): Findings {
  return { charts: charts(MOST_COLUMNS), sections: [], notes: [...notes], seeded, files: {} };
}

function filed(findings: odds.Findings, notes: Iterable<string>, { seed }: Design): Findings {
  const shown = drawn(findings, notes);
  const json = { ...findings.json(), ...(shown.seeded && { seed: seedIn(seed) }) };
  const files = {
    csv: BYTE_ORDER_MARK + chartsAsCsv(findings.charts(Number.POSITIVE_INFINITY)),
    svg: chartsAsSvg(
      shown.charts.map((chart) => ({ ...chart, notes: [...shown.notes, ...chart.notes] })),
    ),
    json: JSON.stringify(json, null, 2),
  };
  return { ...shown, files };
}

export async function experiment(
  project: OpenProject,
  { sort, design }: { sort: Sort; design: Design },
  report: Report<Findings>,
  staff?: odds.Staff,
): Promise<Findings> {
  if (sort === "dice") {
    const { dice, otherDice: beside, view } = design;
    const findings = odds.diceExperiment({ dice, beside, view, seed: seedIn(design.seed) });
    return filed(findings, findings.warnings, design);
  }
  let done = 0;
  const labour = { method: { onProgress: (share: number) => report((done = share)) }, staff };
  const guess = (findings: Findings): void => report(done, findings);
  if (sort === "playtest") return playtest(project, design, labour, guess);
  const base = design.compare && !project.build.isBare ? await project.asWritten() : undefined;
  const findings = await odds.experiment(project, questionOf(sort, design), {
    method: { ...methodOf(sort, design), ...labour.method },
    against: base && { project: base, names: NAMES, optional: true },
    onGuess: (rough) => guess(drawn(rough, project.warnings)),
    staff,
  });
  return filed(findings, project.warnings, design);
}

/** The studio tells what led to a fault in place, and so needs no command that repeats it. */
const commandFor = (): string => "";

async function playtest(
  project: OpenProject,
  { length, seed: typed, compare }: Design,
  { method, staff }: odds.Labour,
  guess: (rough: Findings) => void,
): Promise<Findings> {
  const [game, seed] = [await project.game(), seedIn(typed)];
  const told = (found: playtests.PlaytestReport): Findings => {
    const faults = found.faults.map((fault) => {
      const { events, ...rest } = playtests.retold(game, fault);
      return { ...rest, events: events.slice(-LAST_EVENTS) };
    });
    const named = { ...found, faults, name: NAMES[0], against: "the game as written" };
    const sections = playtests.sectionsOf(named, { inFull: true, commandFor });
    return { charts: [], sections, notes: [playtests.methodOf(found)], seeded: true, files: {} };
  };
  const found = await playtests.playtestOf(project, {
    method: { ...method, effort: Number(length) || undefined, seed },
    against: compare ? await playtests.usualComparison(project) : undefined,
    onGuess: (rough) => guess(told(rough)),
    staff,
  });
  const folder = [
    { path: "index.html", text: playtests.pageOf(found, commandFor) },
    ...found.builds,
  ];
  const files = {
    zip: zipSync(Object.fromEntries(folder.map(({ path, text }) => [path, strToU8(text)]))),
    json: JSON.stringify({ ...playtests.reportAsJson(found, commandFor), seed }, null, 2),
  };
  return { ...told(found), files };
}
