import { type Game, MAX_ROUNDS, type Table } from "@houserule/engine/internal";
import { Budget, TooLarge } from "../../exact/budget.ts";
import { ChoosingExplorer } from "../../exact/choosing/choosing-explorer.ts";
import { Surprise } from "../../exact/watch.ts";
import { type Playing, type Plays, playsOf } from "../../play.ts";
import { fightersOf, type Matchup, seat } from "../../setting.ts";
import { Gauges } from "../gauges.ts";
import { type DuelOdds, meanRoundsOf, type OnProgress } from "../result.ts";
import { Board } from "./best/board.ts";
import { bestPolicy } from "./best/policy.ts";
import { checkSize } from "./census/census.ts";
import { Endings } from "./endings.ts";
import { Graph } from "./graph.ts";
import { Horizon } from "./horizon.ts";
import { Moves, Relayout } from "./moves.ts";
import { Scout } from "./scouting.ts";
import { NeedsSolving, Steps } from "./steps.ts";
import { type Policy, Tide } from "./tide.ts";
import { Verdicts } from "./verdicts.ts";
import { WatchedFight } from "./watched-fight.ts";

export const STATE_LIMIT = 2_000_000;
/** Enough for veterans with several blows a round, and a hopeless attempt still ends in seconds. */
const WORK_A_STATE = 3;
/** Any fight may take this much. One that takes more is first looked at by sampling. */
const LEAST_WORK = 100_000;
/** With the specks that are dropped on the way, less than 1e-10 is left undecided. */
const UNDECIDED = 5e-11;

export interface ExactSettings extends Playing {
  readonly stateLimit?: number | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** Throws `TooLarge` where the fight has too many states. */
export function exactDuel(game: Game, matchup: Matchup, settings: ExactSettings = {}): DuelOdds {
  if (matchup.inARow) throw new TooLarge("Fights in a row are always simulated.");
  const table = seat(game, matchup);
  return table.evaluate(() => new ExactDuel(table, matchup, settings).odds());
}

class ExactDuel {
  private readonly matchup: Matchup;
  private readonly plays: Plays;
  private readonly stateLimit: number;
  private readonly onProgress: OnProgress | undefined;
  private readonly fight: WatchedFight;
  private readonly explorer: ChoosingExplorer;
  private readonly verdicts: Verdicts;
  private readonly endings: Endings;
  private readonly scout = new Scout();

  constructor(table: Table, matchup: Matchup, settings: ExactSettings) {
    this.matchup = matchup;
    this.plays = playsOf(settings);
    this.stateLimit = settings.stateLimit ?? STATE_LIMIT;
    this.onProgress = settings.onProgress;
    this.endings = new Endings(Gauges.of(table, matchup));
    this.fight = new WatchedFight(table, fightersOf(table, matchup));
    const budget = new Budget(Math.max(LEAST_WORK, WORK_A_STATE * this.stateLimit), {
      after: LEAST_WORK,
      check: () => checkSize(table.game, matchup, this.plays, this.stateLimit),
    });
    this.explorer = new ChoosingExplorer(table, budget);
    this.verdicts = new Verdicts(this.explorer);
    this.fight.watch(this.verdicts);
  }

  /** Until best play has a choice, only the states that chance really comes to are needed. */
  odds(): DuelOdds {
    return this.explorer.settle(() => {
      const steps = new Steps(this.explorer, this.fight, this.plays, this.endings);
      // Best play could wait for a duration to end, and a measure could read it.
      const horizon = new Horizon(!steps.keepRounds && !this.endings.areMeasured);
      try {
        return this.withMoves(new Moves(steps, this.verdicts, horizon, this.matchup.state.clock));
      } catch (thrown) {
        if (!(thrown instanceof NeedsSolving)) throw thrown;
        this.explorer.calendar.inUse = true;
        throw new Surprise();
      }
    });
  }

  private withMoves(moves: Moves): DuelOdds {
    for (;;) {
      moves.layOut();
      const graph = new Graph(moves, this.stateLimit);
      try {
        this.scout.explore(moves);
        const policy = moves.steps.keepRounds
          ? bestPolicy(new Board(graph, this.onProgress))
          : undefined;
        return this.follow(graph, moves, policy);
      } catch (thrown) {
        // States that must be found again would otherwise escape every limit.
        if (thrown instanceof Relayout || thrown instanceof Surprise)
          graph.budget.spend(graph.states.count);
        if (!(thrown instanceof Relayout)) throw thrown;
      }
    }
  }

  private follow(graph: Graph, moves: Moves, policy: Policy | undefined): DuelOdds {
    const tide = new Tide(graph, policy);
    moves.setRound(0);
    tide.runRound();
    const rounds: number[] = [];
    while (tide.open >= UNDECIDED && rounds.length < MAX_ROUNDS) {
      if (moves.horizon.recedesFor(rounds.length + 1)) throw new Relayout();
      moves.setRound(rounds.length + 1);
      rounds.push(tide.runRound());
      if (!policy) this.onProgress?.(Math.min(1, Math.log(tide.open) / Math.log(UNDECIDED)));
    }
    const calledOff = rounds.length === MAX_ROUNDS ? tide.open : 0;
    if (calledOff > 0) (rounds[MAX_ROUNDS - 1] as number) += calledOff;
    if (calledOff > 1e-9 && this.endings.areMeasured)
      throw new TooLarge("Some of these fights pass the limit of 1,000 rounds.");
    const { outcomes, measured } = this.endings.sumUp(tide.endings);
    const [aWins = 0, bWins = 0, draw = 0] = outcomes;
    const undecided = Math.max(0, 1 - aWins - bWins - draw - calledOff);
    if (undecided > 1e-9) {
      throw new TooLarge("The rolls that were left off pass the limit of 1e-9 in all.");
    }
    return {
      aWins,
      bWins,
      draw: draw + calledOff,
      exact: true,
      margin: 0,
      rounds,
      meanRounds: meanRoundsOf(rounds),
      play: this.plays,
      chosen: tide.chosen,
      ...(this.endings.areMeasured && { measured }),
      states: graph.states.count,
      undecided,
    };
  }
}
