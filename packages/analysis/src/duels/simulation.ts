import { SeededRoller } from "@houserule/dice";
import {
  type Chooser,
  Fight,
  type Game,
  GONE,
  type Sheet,
  Snapshot,
  setLeft,
  type Table,
  TooHasty,
  withBelongings,
} from "@houserule/engine/internal";
import { chooserFor, type Playing, type Plays, playsOf } from "../play.ts";
import { practise, usualEffort } from "../player/practice.ts";
import type { Skill } from "../player/skill.ts";
import { skilledChooser } from "../player/skilled-chooser.ts";
import { fightersOf, type Matchup, seat } from "../setting.ts";
import { marginOf, sum } from "../statistics.ts";
import { DRAW } from "../trials/series.ts";
import { ChoiceTally, type Chosen } from "./chosen.ts";
import { Gauges, ReadingTally, type Share } from "./gauges.ts";
import { type DuelOdds, meanRoundsOf, type OnProgress, ROW_LIMIT } from "./result.ts";

export const RUN_LIMIT = 1_000_000_000;
/** Each block of fights has its own stream of dice, so it is the same on whichever thread. */
const BLOCK = 250;

/** Some of the fights of a simulation: from the start of one block, up to a fight's number. */
export interface Batch {
  readonly seed: number | string;
  readonly from: number;
  readonly to: number;
}

/** Whole numbers, so that they add up alike in any order. */
export interface Counts {
  /** Won by `a`, won by `b`, and drawn. */
  readonly outcomes: readonly number[];
  /** How many fights ended in each round, from round 1. */
  readonly rounds: readonly number[];
  /** Of fights in a row: by the number won, from 0. */
  readonly beaten: readonly number[];
  /** In all the fights together, and in no order. */
  readonly chosen: readonly Chosen[];
  readonly measured: readonly (readonly Share[])[];
}

/** Some fights, or some batches of them, added up. */
export class FightTally {
  readonly outcomes = [0, 0, 0];
  readonly rounds: number[] = [];
  readonly beaten: number[] = [];
  readonly choices = new ChoiceTally();
  readonly readings = new ReadingTally();

  add(more: Counts): void {
    for (const list of ["outcomes", "rounds", "beaten"] as const)
      for (const [at, count] of more[list].entries()) addAt(this[list], at, count);
    this.choices.add(more.chosen);
    this.readings.add(more.measured);
  }

  counts(): Counts {
    const { outcomes, rounds, beaten, choices, readings } = this;
    return { outcomes, rounds, beaten, chosen: choices.totals(), measured: readings.shares() };
  }

  odds(play: Plays): DuelOdds {
    const runs = sum(this.outcomes);
    const sharesOf = (counts: readonly number[]): number[] => counts.map((count) => count / runs);
    const [aWins = 0, bWins = 0, draw = 0] = sharesOf(this.outcomes);
    const rounds = sharesOf(this.rounds);
    const measured = this.readings.shares(runs);
    return {
      aWins,
      bWins,
      draw,
      exact: false,
      margin: Math.max(...this.outcomes.map((count) => marginOf(count, runs))),
      rounds,
      meanRounds: meanRoundsOf(rounds),
      play,
      chosen: this.choices.rows(runs),
      ...(measured.length > 0 && { measured }),
      ...(this.beaten.length > 0 && { beaten: sharesOf(this.beaten) }),
      runs,
    };
  }
}

function addAt(counts: number[], at: number, count: number): void {
  while (counts.length <= at) counts.push(0);
  (counts[at] as number) += count;
}

/** A side that plays its best has come to a choice, and has had no practice. */
export class Unskilled {}

function unskilled(): never {
  throw new Unskilled();
}

/** One matchup, fought again and again on one table. */
export class Arena {
  private readonly table: Table;
  private readonly fight: Fight;
  private readonly start: Snapshot;
  private readonly firstRound: number;
  private readonly dice = new SeededRoller(0);
  /** The table gets it only when a choice comes up, so a fight with none keeps no frames. */
  private readonly chooser: Chooser;
  private tally = new FightTally();
  private readonly gauges: Gauges | undefined;
  /** Of fights in a row: side `b` as it is entered, and all the sheets that are fresh each time. */
  private readonly row: { foes: readonly Sheet[]; fresh: ReadonlySet<Sheet> } | undefined;
  private isFirstFight = true;

  constructor(game: Game, matchup: Matchup, plays: Plays, skill?: Skill) {
    const table = (this.table = seat(game, matchup));
    table.dice = this.dice;
    this.gauges = Gauges.of(table, matchup);
    const sides = fightersOf(table, matchup);
    this.fight = table.evaluate(() => new Fight(table, sides));
    const foes = matchup.inARow ? sides[1] : undefined;
    const fresh = foes?.flatMap((foe) => [...withBelongings(table, foe)]) ?? [];
    this.row = foes && { foes, fresh: new Set(fresh.concat(this.fight.state ?? [])) };
    const choose = chooserFor(
      plays,
      this.dice,
      skill ? skilledChooser(this.fight, skill) : unskilled,
    );
    this.chooser = (question) => {
      const taken = choose(question);
      if (this.isFirstFight) this.tally.choices.count(question, taken);
      return taken;
    };
    const before = new Snapshot(table);
    this.firstRound = this.row || this.startsByChance() ? 0 : 1;
    this.start = this.firstRound === 0 ? before : new Snapshot(table);
    table.hasty = true;
  }

  /** Runs `at start`. If it neither rolls nor chooses, every fight can go on from there. */
  private startsByChance(): boolean {
    const before = String(this.dice.state());
    this.table.evaluate(() => this.fight.advance());
    return String(this.dice.state()) !== before || this.table.wantsChooser;
  }

  run(batch: Batch): Counts {
    const { table } = this;
    for (;;) {
      try {
        return this.runBatch(batch);
      } catch (thrown) {
        if (this.lacksChooser) table.chooser = this.chooser;
        else if (thrown instanceof TooHasty) table.hasty = false;
        else throw thrown;
      }
    }
  }

  private get lacksChooser(): boolean {
    return this.table.wantsChooser && this.table.chooser === undefined;
  }

  private runBatch({ seed, from, to }: Batch): Counts {
    this.tally = new FightTally();
    this.table.evaluate(() => {
      for (let first = from; first < to; first += BLOCK) {
        this.dice.reseed(seed, first / BLOCK);
        this.runBlock(Math.min(BLOCK, to - first));
      }
    });
    return this.tally.counts();
  }

  private runBlock(size: number): void {
    const { fight, start, gauges, row, tally } = this;
    for (let left = size; left > 0; left--) {
      this.isFirstFight = true;
      start.restore();
      fight.restart(this.firstRound);
      fight.run();
      if (this.lacksChooser) throw START_AGAIN;
      const { winner, round } = fight;
      addAt(tally.outcomes, winner === 0 || winner === 1 ? winner : DRAW, 1);
      addAt(tally.rounds, round - 1, 1);
      if (row) addAt(tally.beaten, this.fightOn(row), 1);
      else if (gauges) this.finish(true);
      if (this.lacksChooser) throw START_AGAIN;
    }
  }

  private finish(isLast: boolean): void {
    const readings = this.fight.aftermath(() => (isLast ? this.gauges?.read() : undefined));
    for (const [at, reading] of readings?.entries() ?? [])
      this.tally.readings.count(at, reading, 1);
  }

  /** Goes on from the end of the first fight, and gives how many side `a` wins. */
  private fightOn({ foes, fresh }: NonNullable<Arena["row"]>): number {
    const { fight, table, start } = this;
    this.isFirstFight = false;
    for (let won = 0; ; won++) {
      const wins = fight.winner === 0;
      const isLast = !wins || won + 1 === ROW_LIMIT || this.lacksChooser;
      this.finish(isLast);
      if (isLast) return won + Number(wins);
      // Whoever the beaten side has called in goes with it.
      for (const foe of fight.sides[1] ?? []) if (!start.holds(foe)) setLeft(table, foe, GONE);
      const victors = fight.fighters.filter((sheet) => !fresh.has(sheet) && sheet.left !== GONE);
      start.renew(fresh);
      fight.putSides([victors, foes]);
      fight.restart(0);
      fight.run();
    }
  }
}

const START_AGAIN = Symbol("start the batch again");

export interface SimulationSettings extends Playing {
  readonly runs: number;
  readonly seed?: number | string | undefined;
  /** About how many seconds the automatic player practises, where a side needs it. */
  readonly effort?: number | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** Cuts a simulation into about `parts` batches of whole blocks. */
export function batchesOf({ runs, seed = 0 }: SimulationSettings, parts: number): Batch[] {
  if (!(Number.isInteger(runs) && runs >= 1 && runs <= RUN_LIMIT)) {
    throw new RangeError("The runs must be a whole number from 1 to the limit of 1,000 million.");
  }
  const size = BLOCK * Math.min(Math.ceil(runs / parts / BLOCK), MOST_BLOCKS);
  return Array.from({ length: Math.ceil(runs / size) }, (_, at) => ({
    seed,
    from: at * size,
    to: Math.min(runs, (at + 1) * size),
  }));
}

/** In one batch, so that progress is heard often. */
const MOST_BLOCKS = 200;

/** The part of the work that practice is, where there is any. */
export const PRACTISING = 0.8;

export function simulateDuel(game: Game, matchup: Matchup, settings: SimulationSettings): DuelOdds {
  const { seed, effort = usualEffort(matchup), onProgress } = settings;
  const play = playsOf(settings);
  const simulate = (skill?: Skill): DuelOdds => {
    const arena = new Arena(game, matchup, play, skill);
    const tally = new FightTally();
    const before = skill ? PRACTISING : 0;
    for (const batch of batchesOf(settings, 100)) {
      tally.add(arena.run(batch));
      onProgress?.(before + ((1 - before) * batch.to) / settings.runs);
    }
    return tally.odds(play);
  };
  try {
    return simulate();
  } catch (thrown) {
    if (!(thrown instanceof Unskilled)) throw thrown;
    const onPractice: OnProgress = (done) => onProgress?.(PRACTISING * done);
    return simulate(practise(game, matchup, { play, seed, effort }, onPractice));
  }
}
