import { BadQuestion } from "../bad-question.ts";
import { type Playing, type Plays, playsOf } from "../play.ts";
import { usualEffort } from "../player/practice.ts";
import type { Skill } from "../player/skill.ts";
import type { Matchup } from "../setting.ts";
import type { ExactSettings } from "./exact/exact-duel.ts";
import type { DuelOdds, OnProgress } from "./result.ts";
import {
  batchesOf,
  FightTally,
  PRACTISING,
  RUN_LIMIT,
  type SimulationSettings,
} from "./simulation.ts";
import type { Workforce } from "./workforce.ts";

/** Its `runs` and `effort` are for each fight that needs them. */
export interface Method extends ExactSettings, Partial<SimulationSettings> {
  /** Exact where the fight is small enough, and simulated where it is not. */
  readonly exact?: boolean | undefined;
  /** Without `runs`: how many, or fewer where the automatic player makes them slow. */
  readonly usualRuns?: number | undefined;
}

const USUAL_RUNS = 100_000;
const BATCHES = 200;
/** With the automatic player: enough for two points either way, and more if half its practice pays. */
const FEWEST_RUNS = 2500;
/** Many matchups share this much effort, down to the least with which it plays well. */
const SHARED_EFFORT = 40;
const LEAST_EFFORT = 1.5;

interface Inquiry {
  job: { readonly id: number; readonly matchup: Matchup; readonly play: Plays };
  tally: FightTally;
  odds?: DuelOdds;
  tooLarge?: string;
  isUnskilled?: boolean;
  skill?: Skill;
}

/** Tells the matchups of all questions apart, so that a worker can keep the table that it has set. */
let matchupsSeen = 0;

export async function duelOdds(
  workforce: Workforce,
  matchup: Matchup,
  method: Method,
): Promise<DuelOdds> {
  const [odds] = await oddsOfEach(workforce, [matchup], method);
  return odds as DuelOdds;
}

/** Every simulation starts from the same seed, so that luck favours no matchup over another. */
export async function oddsOfEach(
  workforce: Workforce,
  matchups: readonly Matchup[],
  method: Method,
): Promise<DuelOdds[]> {
  const { exact, stateLimit, usualRuns = USUAL_RUNS, runs = usualRuns, seed, onProgress } = method;
  const play = playsOf(method);
  const fights = matchups.map(
    (matchup): Inquiry => ({ job: { id: ++matchupsSeen, matchup, play }, tally: new FightTally() }),
  );
  if (exact) {
    await share(workforce, fights, onProgress, async (fight, onPart) => {
      const answer = await workforce.run({ ...fight.job, stateLimit }, onPart);
      if ("odds" in answer) fight.odds = answer.odds;
      if ("tooLarge" in answer) fight.tooLarge = answer.tooLarge;
    });
  }
  const open = fights.filter(({ odds }) => odds === undefined);
  if (open.length * runs > RUN_LIMIT) {
    throw new BadQuestion("These fights pass the limit of 1,000 million in all.");
  }
  await simulate(workforce, open, { runs, seed, onProgress });
  const unskilled = open.filter(({ isUnskilled }) => isUnskilled);
  if (unskilled.length > 0) await practiseAndSimulate(workforce, unskilled, method, runs);
  return fights.map(
    ({ odds, tally, tooLarge }) =>
      odds ?? { ...tally.odds(play), ...(tooLarge && { simulatedBecause: tooLarge }) },
  );
}

/** In states: what takes about as long as simulating a fight, and as practising one. */
const WORTH_TRYING = { plain: 20_000, practised: 250_000 };

/** The limit within which the fight is exact and no slower than simulating it, if it is. */
export async function quickStateLimit(
  workforce: Workforce,
  matchup: Matchup,
  method: Playing,
): Promise<number | undefined> {
  const job = { id: ++matchupsSeen, matchup, play: playsOf(method) };
  const trial = await workforce.run({ ...job, batch: { seed: 0, from: 0, to: 10 } });
  const stateLimit = WORTH_TRYING["unskilled" in trial ? "practised" : "plain"];
  return "odds" in (await workforce.run({ ...job, stateLimit })) ? stateLimit : undefined;
}

/** A fight is given up as soon as it turns out to need the automatic player. */
async function simulate(
  workforce: Workforce,
  fights: readonly Inquiry[],
  settings: SimulationSettings,
): Promise<void> {
  const batches = fights.flatMap((fight) =>
    batchesOf(settings, BATCHES / fights.length).map((batch) => ({ fight, batch })),
  );
  const onProgress: OnProgress = (done) =>
    settings.onProgress?.(fights.some(({ isUnskilled }) => isUnskilled) ? 0 : done);
  await share(workforce, batches, onProgress, async ({ fight, batch }) => {
    if (fight.isUnskilled) return;
    const answer = await workforce.run({ ...fight.job, batch, skill: fight.skill });
    if ("counts" in answer) fight.tally.add(answer.counts);
    if ("unskilled" in answer) fight.isUnskilled = true;
  });
}

async function practiseAndSimulate(
  workforce: Workforce,
  fights: readonly Inquiry[],
  method: Method,
  mostRuns: number,
): Promise<void> {
  const { seed, onProgress } = method;
  const usual = Math.max(...fights.map(({ job }) => usualEffort(job.matchup)));
  const effort =
    method.effort ?? Math.min(usual, Math.max(LEAST_EFFORT, SHARED_EFFORT / fights.length));
  const onPractice: OnProgress = (done) => onProgress?.(PRACTISING * done);
  await share(workforce, fights, onPractice, async (fight, onPart) => {
    const answer = await workforce.run({ ...fight.job, effort, seed }, onPart);
    if ("skill" in answer) fight.skill = answer.skill;
    fight.job = { ...fight.job, id: ++matchupsSeen };
    fight.tally = new FightTally();
    fight.isUnskilled = false;
  });
  const cost = Math.max(...fights.map(({ skill }) => skill?.cost ?? 0));
  const affordable = FEWEST_RUNS * Math.max(1, Math.floor(effort / 2 / cost / FEWEST_RUNS));
  await simulate(workforce, fights, {
    runs: method.runs ?? Math.min(mostRuns, affordable),
    seed,
    onProgress: (done) => onProgress?.(PRACTISING + (1 - PRACTISING) * done),
  });
}

/** Keeps the workforce busy until every task is done, or one fails. */
export async function share<Task>(
  { size }: Workforce,
  tasks: readonly Task[],
  onProgress: OnProgress | undefined,
  perform: (task: Task, onPart: OnProgress) => Promise<void>,
): Promise<void> {
  let next = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    try {
      while (next < tasks.length) {
        await perform(tasks[next++] as Task, (part) => onProgress?.((done + part) / tasks.length));
        done++;
        onProgress?.(done / tasks.length);
      }
    } finally {
      next = tasks.length;
    }
  };
  await Promise.all(Array.from({ length: size }, work));
}
