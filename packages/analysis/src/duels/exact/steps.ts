import { call, runRoundEnd, type Value } from "@houserule/engine/internal";
import { TooLarge } from "../../exact/budget.ts";
import { KEPT, type Writes, written } from "../../exact/cells.ts";
import type { ChoosingExplorer } from "../../exact/choosing/choosing-explorer.ts";
import { Pause } from "../../exact/choosing/pauses.ts";
import { ListMap, Numbering } from "../../exact/identities.ts";
import type { Outcome, Outcomes, Search } from "../../exact/search.ts";
import type { Play, Plays } from "../../play.ts";
import { A_WINS, B_WINS, DRAW, type Endings } from "./endings.ts";
import type { WatchedFight } from "./watched-fight.ts";

/** How far a round has come. */
export interface Point {
  /** -1 before `at start`. */
  readonly phase: number;
  readonly turns: readonly Value[] | null;
  readonly turn: number;
  /** Undefined where the states do not keep the round. */
  readonly round: number | undefined;
  /** Within a round, points come in rising order of stage. The choices in a step share one. */
  readonly stage: number;
  /** The points that share it are taken to need the same cells. */
  readonly region: number;
  /** The points that its moves start from: itself, or one for each option that may be taken. */
  readonly ways: readonly number[];
  readonly choice?: Choice;
}

export interface Choice {
  readonly pause: Pause;
  readonly play: Play;
  /** Of a way. */
  readonly option?: number;
}

/** Where an outcome comes to. */
export interface Arrival {
  /** Or the ending. */
  readonly point: number;
  /** The latest first. */
  readonly writes: Writes;
  readonly endsRound: boolean;
}

const START = 0;

const STAGES_A_PHASE = 2 ** 24;

/** A side that plays its best has a choice, so the states must all be found, and keep the round. */
export class NeedsSolving {}

/** Cuts a fight into steps, each from one numbered point to another, and finds their outcomes. */
export class Steps {
  readonly points: Point[] = [];
  readonly explorer: ChoosingExplorer;
  readonly fight: WatchedFight;
  private readonly plays: Plays;
  private readonly endings: Endings;
  private readonly ids = new ListMap<number>();
  private readonly choices = new Map<Pause, number>();
  private readonly regions = new Numbering<string>();

  constructor(explorer: ChoosingExplorer, fight: WatchedFight, plays: Plays, endings: Endings) {
    this.endings = endings;
    this.explorer = explorer;
    this.fight = fight;
    this.plays = plays;
    this.idOf(this.keepRounds ? 0 : undefined, -1, null, 0);
  }

  get keepRounds(): boolean {
    return this.explorer.calendar.inUse;
  }

  /** `at start` counts as a round's end, since the round number changes after it. */
  private endsRound(id: number): boolean {
    return this.fight.encounter.phases[this.pointAt(id).phase] === undefined;
  }

  pointAt(id: number): Point {
    return this.points[id] as Point;
  }

  /** For the table as it is. */
  outcomesFrom(way: number): Outcomes<number> {
    const { explorer } = this;
    const { pause, option = 0 } = this.pointAt(way).choice ?? {};
    const rules = pause ? () => explorer.resume(pause, option) : () => this.stride(way);
    return explorer.within(explorer.searchOf(rules));
  }

  arrivalOf(from: number, { result, writes, thrown }: Outcome): Arrival {
    if (thrown) throw thrown;
    if (written(writes, this.explorer.watch.parts.clock) !== KEPT)
      throw new TooLarge("A fight in which time is made to pass is past the limit of exact odds.");
    if (!(result instanceof Pause))
      return { point: result as number, writes, endsRound: this.endsRound(from) };
    return { point: this.choices.get(result) ?? this.addChoice(result), writes, endsRound: false };
  }

  private addChoice(pause: Pause): number {
    const { points } = this;
    const { side, options, frame } = pause.question;
    const play = this.plays[side ?? 0] as Play;
    if (play === "best" && !this.keepRounds) throw new NeedsSolving();
    const step = this.pointAt(pause.remainders.at(-1)?.place as number);
    const id = points.length;
    const point = {
      ...step,
      stage: step.stage + 0.5,
      region: this.regions.of(`${step.stage} ${frame?.point}`),
    };
    const ways = (play === "first" ? [0] : options).map((_, option) => id + 1 + option);
    points.push({ ...point, ways, choice: { pause, play } });
    for (const option of ways.keys()) points.push({ ...point, choice: { pause, play, option } });
    this.choices.set(pause, id);
    return id;
  }

  /**
   * Steps that only jot rolls down, as for initiative, run on until the rolls have been used.
   * Two d20s then make two states, one for each order of play, and never four hundred.
   */
  private stride(from: number): number {
    const search = this.explorer.running;
    for (let at = from; ; ) {
      const looks = search.reads.ofOwnWrites;
      search.place = at;
      const next = this.step(at);
      if (this.endsRound(at) || this.endsRound(next) || !search.hasDrawn) return next;
      const used = this.pointAt(next).turn === 0 && this.pointAt(next).turns !== null;
      const goesOn = (): boolean =>
        !search.resumes && !(used && search.reads.ofOwnWrites > looks) && this.onlyJotted(search);
      if (!search.goesOn(goesOn)) return next;
      search.merge(next, []);
      at = next;
    }
  }

  private onlyJotted({ reads }: Search<number>): boolean {
    let jotted = false;
    for (const cell of this.explorer.watch.ledger.cells) {
      if (cell.written && reads.has(cell)) return false;
      jotted ||= cell.written;
    }
    return jotted;
  }

  private step(from: number): number {
    const { fight } = this;
    const { table, encounter } = fight;
    const point = this.pointAt(from);
    const phase = encounter.phases[point.phase];
    table.frame = null;
    if (from === START) {
      if (encounter.start) call(encounter.start, table);
      return this.nextRound(point);
    }
    if (phase === undefined) return this.finishRound(point);
    if (phase.turns && point.turns === null)
      return this.idOf(point.round, point.phase, call(phase.turns, table), 0);
    fight.phase = point.phase;
    fight.turns = point.turns;
    fight.turn = point.turn;
    fight.advance();
    return this.idOf(point.round, fight.phase, fight.turns, fight.turn);
  }

  private finishRound(point: Point): number {
    const { fight } = this;
    runRoundEnd(fight.table);
    const { sides, standing } = fight.lineup();
    if (sides.length > 1) return this.nextRound(point);
    const [survivor] = standing;
    if (survivor === undefined) return this.endings.of(fight, DRAW);
    return this.endings.of(fight, fight.sideOf(survivor) === 1 ? A_WINS : B_WINS);
  }

  private nextRound({ round }: Point): number {
    if (round === undefined) return this.idOf(round, 0, null, 0);
    const next = this.explorer.calendar.after(round);
    return next === undefined ? this.endings.of(this.fight, DRAW) : this.idOf(next, 0, null, 0);
  }

  /** Turns that are done make no difference, so only those to come are part of a point. */
  private idOf(round: Point["round"], phase: number, turns: Point["turns"], turn: number): number {
    const { identities } = this.explorer.watch.ledger;
    const key = [round ?? -1, phase, turns === null ? -1 : turn];
    for (let at = turn; turns && at < turns.length; at++) key.push(identities.of(turns[at]));
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    const stage = phase * STAGES_A_PHASE + (turns === null ? 0 : turn + 1);
    const id = this.points.length;
    const region = this.regions.of(`${stage}`);
    this.points.push({ phase, turns, turn, round, stage, region, ways: [id] });
    return this.ids.add(key, id);
  }
}
