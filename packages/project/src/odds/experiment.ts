/** Odds, duels and balance, under one set of rules or beside another. */
import {
  type Chart,
  diceOdds,
  noted,
  type Odds,
  type Other,
  type Sampling,
  type View,
} from "@houserule/analysis";
import { type Dice, describeDice, formatDice, readDice } from "@houserule/dice";
import type { Json } from "@houserule/engine";
import { Mistake } from "@houserule/engine/reference";
import { BrokenText } from "@houserule/packs/portable";
import { failureOf } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { sharpened } from "./glimpses.ts";
import {
  type ActionExperiment,
  action,
  type DuelExperiment,
  distribution,
  duel,
  type Procedure,
  type RoundRobinExperiment,
  roundRobin,
  type StudyExperiment,
  study,
  type Telling,
} from "./procedures.ts";
import type { Labour } from "./seated.ts";

export type Experiment = ActionExperiment | DuelExperiment | StudyExperiment | RoundRobinExperiment;

export interface Conduct extends Labour {
  readonly against?: Comparison | undefined;
  /** Hears rough findings about fights: the first at once, and then sharper ones. */
  readonly onGuess?: ((guess: Findings) => void) | undefined;
}

export interface Comparison {
  readonly project: Project;
  /** These rules' name, and then that of the others. */
  readonly names: readonly [string, string];
  /** Where the others cannot be asked the question, the findings say so, and stand alone. */
  readonly optional?: boolean | undefined;
}

/** Each form is made only when it is asked for, since long fractions are slow to spell. */
export interface Findings {
  json(): Record<string, Json>;
  /** A spreadsheet takes any number of rows. */
  charts(mostRows: number): Chart[];
  /** Whether any dice were rolled for it. */
  readonly seeded: boolean;
}

export function experiment(
  project: Project,
  question: Experiment,
  conduct: Conduct = {},
): Promise<Findings> {
  switch (question.is) {
    case "action":
      return carryOut(project, action(question), conduct);
    case "duel":
      return carryOut(project, duel(question), conduct);
    case "rank":
    case "sweep":
      return carryOut(project, study(question), conduct);
    case "round robin":
      return carryOut(project, roundRobin(question), conduct);
  }
}

function carryOut<Found>(
  project: Project,
  procedure: Procedure<Found>,
  { against, onGuess, ...labour }: Conduct,
): Promise<Findings> {
  const work = (how: Labour): Promise<Findings> => compare(project, procedure, against, how);
  const glimpses = procedure.glimpses?.(labour.method ?? {});
  if (!onGuess || !glimpses) return work(labour);
  return sharpened(labour, glimpses, work, (guess) => {
    onGuess(guess);
    return guess.seeded ? undefined : "enough";
  });
}

async function compare<Found>(
  project: Project,
  procedure: Procedure<Found>,
  against: Comparison | undefined,
  { method, staff }: Labour,
): Promise<Findings> {
  if (against === undefined)
    return findingsOf(procedure, await procedure.run(project, { method, staff }), undefined);
  const done: [number, number] = [0, 0];
  const part = (place: 0 | 1, of: Project): Promise<Found> => {
    const onProgress = (share: number): void => {
      done[place] = share;
      method?.onProgress?.((done[0] + done[1]) / 2);
    };
    return procedure.run(of, { staff, method: { ...method, onProgress } });
  };
  const own = part(0, project);
  const theirs = (): Promise<Found> => part(1, against.project);
  const others = staff && procedure.leavesThreadsIdle ? theirs() : own.then(theirs);
  await Promise.allSettled([own, others]);
  const [found, { names }] = [await own, against];
  try {
    const other = await others;
    return findingsOf(procedure, found, { found: other, names });
  } catch (thrown) {
    const failure = failureOf(thrown);
    if (failure === undefined) throw thrown;
    const there = (message: string) => `It cannot be compared with "${names[1]}": ${message}`;
    const note = there(failure.message);
    if (!against.optional) {
      if (thrown instanceof Mistake)
        throw new Mistake(thrown.code, note, thrown.help, thrown.place);
      if (!(thrown instanceof BrokenText) || failure.brokenRules) throw thrown;
      throw new BrokenText(
        thrown.errors.map((each) => ({ ...each, message: there(each.message) })),
      );
    }
    const { json, charts, seeded } = findingsOf(procedure, found, undefined);
    return {
      json: () => ({ ...json(), against: { pack: names[1], error: failure.message } }),
      charts: (rows) => charts(rows).map((chart) => noted(chart, [note])),
      seeded,
    };
  }
}

function findingsOf<Found>(
  { json, charts, isSimulated }: Telling<Found>,
  found: Found,
  other: Other<Found> | undefined,
): Findings {
  return {
    json: () => ({
      ...json(found),
      ...(other && { against: { pack: other.names[1], ...json(other.found) } }),
    }),
    charts: (mostRows) => charts(found, other, mostRows),
    seeded: [found, other?.found ?? found].some(isSimulated),
  };
}

export interface DiceExperiment extends Sampling {
  readonly dice: string;
  /** Other dice to set beside them. */
  readonly beside?: string | undefined;
  readonly view?: View | undefined;
  /** How many explosions of each die to follow. */
  readonly depth?: number | undefined;
}

export interface DiceFindings extends Findings {
  readonly warnings: readonly string[];
}

/** Dice are the same under any rules. */
export function diceExperiment(question: DiceExperiment): DiceFindings {
  const { dice: typed, beside, view, depth, ...sampling } = question;
  const [own, others] = [readDice(typed), beside?.trim() ? readDice(beside) : undefined];
  const oddsOf = (dice: Dice): Odds => diceOdds(dice, depth, sampling);
  const [title, reading] = [formatDice(own.dice), describeDice(own.dice)];
  const names = [title, others ? formatDice(others.dice) : ""] as const;
  const other = others && { found: oddsOf(others.dice), names };
  const warnings = [...own.warnings, ...(others?.warnings ?? [])];
  const telling = distribution(title, "total", view, [`${title}: ${reading}`]);
  const findings = findingsOf(telling, oddsOf(own.dice), other);
  const json = () => ({ ...findings.json(), ...(warnings.length > 0 && { warnings }) });
  return { ...findings, json, warnings };
}
