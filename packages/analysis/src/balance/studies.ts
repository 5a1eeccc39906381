import type { Game } from "@houserule/engine";
import { groupBy } from "@houserule/text";
import { BadQuestion } from "../bad-question.ts";
import type { Method } from "../duels/duel-odds.ts";
import type { DuelOdds } from "../duels/result.ts";
import type { Workforce } from "../duels/workforce.ts";
import { type Matchup, sideName } from "../setting.ts";
import type { Amendment, Axis, Step } from "./axis.ts";
import { oddsBesideFirst, oddsOfMany, STUDY_EFFORT } from "./many-fights.ts";
import { AS_NOW, withinLimit } from "./notches.ts";
import type { Price } from "./prices.ts";
import { axisOf, type Turn, type Variant, variantsOf } from "./variants.ts";
import { valued } from "./worth.ts";

export interface StudyRow {
  readonly label: string;
  /** Its names before each `rename`. */
  readonly formerLabels: readonly string[];
  readonly about?: Step["about"];
  /** The label of its value on each axis. */
  readonly values: readonly string[];
  readonly current: boolean;
  readonly price?: Price | undefined;
  /** The rules of legality that it makes a fighter break. */
  readonly problems: readonly string[];
  readonly odds: DuelOdds;
  /** Nothing as cheap does better, and nothing cheaper does as well. */
  readonly bestBuy?: boolean;
  /** The chance gained over the best of the cheapest, for each base unit of price beyond theirs. */
  readonly gainForPrice?: number | undefined;
  /** Adding it changes the odds by no more than the margin. */
  readonly isIdle?: boolean;
}

export interface Study {
  readonly kind: "rank" | "sweep";
  readonly subject: string;
  readonly name: string;
  readonly axes: readonly {
    readonly subject: string;
    readonly labels: readonly string[];
    /** No fight went otherwise for it. */
    readonly isIdle: boolean;
    readonly namesake?: Axis["namesake"];
  }[];
  readonly sides: readonly string[];
  /** The chance that matters: that of the side which is varied. A ranking has the best first. */
  readonly winner: "aWins" | "bWins";
  readonly rows: readonly StudyRow[];
  /** With a target, the rows are only those that the search tried. */
  readonly target?: { readonly chance: number; readonly nearest: StudyRow } | undefined;
}

export interface StudyQuestion {
  readonly kind: Study["kind"];
  /** Such as `weapon`, `Brom's strength=0..5` or `Wolf=1..12`. Several are tried in every combination. */
  readonly vary: string | readonly string[];
  /** The field that holds an entry's price, unless it is `price`, `cost`, `worth` or `value`. */
  readonly price?: string | undefined;
  /** A chance for the first side, from 0 to 1, to find the nearest value to. */
  readonly target?: number | undefined;
  /** Does some work under amended rules. An entry's own value cannot be varied without it. */
  readonly amending?: Amending | undefined;
}

export type Amending = <Result>(
  amendments: readonly Amendment[],
  work: (game: Game, workforce: Workforce) => Promise<Result>,
) => Promise<Result>;

/** One step on each axis. */
type Cell = readonly Turn[];

export async function study(
  game: Game,
  workforce: Workforce,
  matchup: Matchup,
  { kind, vary, price, target, amending }: StudyQuestion,
  method: Method,
): Promise<Study> {
  const axes = [vary].flat().map((typed) => axisOf(game, matchup, typed, price));
  const cells = cellsOf(axes);
  const variant = variantsOf(game, matchup);
  const under: Amending = (amendments, work) => {
    if (amendments.length === 0) return work(game, workforce);
    if (amending) return amending(amendments, work);
    throw new BadQuestion(
      "An entry's own value can be varied only where the rules' text is at hand.",
    );
  };
  const fight: Fighting = (some, how) =>
    under(amendmentsOf(some[0] ?? []), async (amended, workers) => {
      const variants = some.map((cell) => variant(amended, cell));
      const matchups = variants.map((each) => each.matchup);
      const hasBaseline = some[0]?.some(({ step }) => step.label === AS_NOW);
      const odds = await (hasBaseline ? oddsBesideFirst : oddsOfMany)(workers, matchups, how);
      return some.map((cell, at) => rowOf(cell, variants[at] as Variant, odds[at] as DuelOdds));
    });
  const rows = await (target === undefined
    ? fightAll(cells, fight, method)
    : search(cells, target, fight, method));
  const winner = target === undefined && axes.every(({ side }) => side === 1) ? "bWins" : "aWins";
  const wins = (row: StudyRow): number => row.odds[winner];
  if (kind === "rank") rows.sort((a, b) => Math.round((wins(b) - wins(a)) * 1e9));
  const gap = (row: StudyRow): number => Math.abs(wins(row) - (target ?? 0));
  const nearest = rows.reduce((best, row) => (gap(row) < gap(best) - 1e-9 ? row : best));
  return {
    kind,
    subject: axes.map(({ subject }) => subject).join(" and "),
    name: axes.map(({ name }) => name).join(", "),
    axes: axes.map(({ subject, steps, namesake }, at) => ({
      subject,
      namesake,
      labels: steps.map(({ label }) => label),
      isIdle: changesNothing(rows, at),
    })),
    sides: matchup.sides.map((side) => sideName(matchup, side)),
    winner,
    rows: valued(
      rows,
      wins,
      rows.find(({ values }) => values.every((label) => label === AS_NOW)),
    ),
    target: target === undefined ? undefined : { chance: target, nearest },
  };
}

/** Whether rows that differ only on this axis all had the same fights. */
function changesNothing(rows: readonly StudyRow[], axis: number): boolean {
  const others = ({ values }: StudyRow): string => values.toSpliced(axis, 1).join("\n");
  const course = ({ odds }: StudyRow): string =>
    [odds.aWins, odds.bWins, ...odds.rounds].map((chance) => chance.toFixed(9)).join();
  const { size } = new Set(rows.map(others));
  return size < rows.length && size === new Set(rows.map((row) => others(row) + course(row))).size;
}

function cellsOf(axes: readonly Axis[]): Cell[] {
  const twice = axes.find(
    (axis, at) => axes.findIndex(({ subject }) => subject === axis.subject) < at,
  );
  if (twice)
    throw new BadQuestion(`This varies ${twice.subject} twice. Give all its values at once.`);
  withinLimit({ length: axes.reduce((count, { steps }) => count * steps.length, 1) });
  const cells = axes.reduce<Cell[]>(
    (earlier, axis) =>
      earlier.flatMap((cell) => axis.steps.map((step) => [...cell, { axis, step }])),
    [[]],
  );
  if (axes.length > 0 && cells.length > 0) return cells;
  throw new BadQuestion("There are no values to try.");
}

function amendmentsOf(cell: Cell): Amendment[] {
  return cell.flatMap(({ step }) => step.amendment ?? []);
}

function rowOf(cell: Cell, { problems }: Variant, odds: DuelOdds): StudyRow {
  const values = cell.map(({ step }) => step.label);
  const only = cell.length === 1 ? cell[0]?.step : undefined;
  const current = cell.every(({ step }) => step.current);
  const formerLabels = only?.formerLabels ?? [];
  return {
    label: values.join(", "),
    formerLabels,
    about: only?.about,
    values,
    current,
    price: only?.price,
    problems,
    odds,
  };
}

/** Fights cells that have the same amendments. */
type Fighting = (cells: readonly Cell[], method: Method) => Promise<StudyRow[]>;

/** For one of several parts of a study, done in turn. */
function partOf(method: Method, done: number, parts: number): Method {
  if (parts === 1) return method;
  const onProgress = (part: number): void => method.onProgress?.((done + part) / parts);
  return { ...method, effort: method.effort ?? STUDY_EFFORT, onProgress };
}

async function fightAll(
  cells: readonly Cell[],
  fight: Fighting,
  method: Method,
): Promise<StudyRow[]> {
  const groups = [...groupBy(cells, (cell) => JSON.stringify(amendmentsOf(cell))).values()];
  const rows = new Map<Cell | undefined, StudyRow>();
  for (const [done, group] of groups.entries()) {
    const found = await fight(group, partOf(method, done, groups.length));
    for (const [at, row] of found.entries()) rows.set(group[at], row);
  }
  return cells.flatMap((cell) => rows.get(cell) ?? []);
}

/** Halves a run of numbers, over which the chance is taken to go one way. Other values are all tried. */
async function search(
  cells: readonly Cell[],
  target: number,
  fight: Fighting,
  method: Method,
): Promise<StudyRow[]> {
  if (!(target >= 0 && target <= 1)) throw new BadQuestion("The target must be from 0% to 100%.");
  if (cells[0]?.length !== 1) throw new BadQuestion("A target needs just one thing to vary.");
  const amountOf = ([turn]: Cell): number =>
    Number(/^-?\d+(\.\d+)?(?= \D*$|$)/.exec(turn?.step.label ?? "")?.[0]);
  if (cells.map(amountOf).some(Number.isNaN)) return fightAll(cells, fight, method);
  const ordered = cells.toSorted((a, b) => amountOf(a) - amountOf(b));
  const most = 2 + Math.ceil(Math.log2(ordered.length));
  const tried = new Map<number, StudyRow>();
  const isAbove = async (at: number): Promise<boolean> => {
    const row =
      tried.get(at) ??
      ((await fight([ordered[at] as Cell], partOf(method, tried.size, most)))[0] as StudyRow);
    tried.set(at, row);
    return row.odds.aWins > target;
  };
  let [low, high] = [0, ordered.length - 1];
  const startsAbove = await isAbove(low);
  const crosses = startsAbove !== (await isAbove(high));
  while (crosses && high - low > 1) {
    const middle = (low + high) >> 1;
    if ((await isAbove(middle)) === startsAbove) low = middle;
    else high = middle;
  }
  return [...tried].sort(([a], [b]) => a - b).map(([, row]) => row);
}
