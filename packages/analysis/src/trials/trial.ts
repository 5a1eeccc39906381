/** The one piece of work of which a playtest is made: some fights of one bout, under one version. */
import {
  type Chooser,
  Entry,
  Fault,
  type Game,
  type PlayEvent,
  type Question,
  Refusal,
  type Site,
} from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import type { Play, Plays } from "../play.ts";
import type { Lore } from "../player/learning/lore.ts";
import { practise } from "../player/practice.ts";
import { Rehearsal, WORK_A_SECOND } from "../player/rehearsal.ts";
import { mix, type Skill } from "../player/skill.ts";
import { skilledChooser } from "../player/skilled-chooser.ts";
import type { Matchup } from "../setting.ts";
import { PairedDice } from "./paired-dice.ts";
import { type Making, nameUnderTest, type Recipe } from "./recipes.ts";
import { DRAW, type Offer, type Series } from "./series.ts";
import { Stable, type Version } from "./stable.ts";

export interface Bout {
  readonly a: readonly Recipe[];
  readonly b: readonly Recipe[];
}

export interface Trial extends Bout, Version {
  readonly seed: string;
  /** A series is fought for each. With none, the first fighter is only made. */
  readonly plays: readonly Plays[];
  /** Each series ends at so many fights, or sooner once it has taken so many seconds' work. */
  readonly fights: number;
  readonly seconds: number;
  /** Seconds' work, if a side that plays its best meets a choice. */
  readonly practice: number;
  readonly lore?: Lore | undefined;
  /** Whether to say how the first fighter was made. */
  readonly describes?: boolean | undefined;
  /** Whether to keep what happened before a fault. */
  readonly listens?: boolean | undefined;
}

export interface Mishap {
  readonly code: string;
  readonly message: string;
  readonly place: Site | undefined;
  readonly during: "making" | "practice" | "fight";
  readonly events: readonly PlayEvent[];
}

export interface Outcome {
  /** Empty after a fault, and where a fighter cannot be made. */
  readonly series: readonly Series[];
  readonly making?: Making | undefined;
  readonly mishap?: Mishap | undefined;
  readonly practised: boolean;
  /** What its practice has seen. */
  readonly lore?: Lore | undefined;
  /** The work that it took. It is counted, so it is the same on any thread. */
  readonly seconds: number;
  /** The sites that ran, in a game that watches its lines. */
  readonly ran: readonly number[];
}

/** Seconds' work that no counter sees. */
const COST = { trial: 4e-4, fighter: 2e-4, level: 5e-4, choice: 3e-6, fault: 0.01, runaway: 0.5 };

/** Runs the trials of one game, and keeps the fighters that it has made. */
export function trialsOf(game: Game): (trial: Trial) => Outcome {
  const stables = new Map<string, Stable>();
  return (trial) => {
    const key = JSON.stringify([trial.options, trial.renames]);
    const stable = remembered(stables, key, () => new Stable(game, trial));
    return new Run(game, trial).outcome(stable);
  };
}

function takeMarks(marks: Uint8Array = new Uint8Array()): number[] {
  const sites: number[] = [];
  for (let site = marks.indexOf(1); site >= 0; site = marks.indexOf(1, site + 1)) sites.push(site);
  marks.fill(0);
  return sites;
}

class Run {
  private readonly game: Game;
  private readonly trial: Trial;
  private readonly dice = new PairedDice(0);
  /** Random play has dice of its own, so that a choice more or less shifts no roll. */
  private readonly lots = new PairedDice(0);
  private seconds = COST.trial;
  private during: Mishap["during"] = "making";
  private events: PlayEvent[] = [];
  private skill: Skill | undefined;

  constructor(game: Game, trial: Trial) {
    this.game = game;
    this.trial = trial;
  }

  outcome(stable: Stable): Outcome {
    const { a, b, plays, describes } = this.trial;
    for (const { like, level = 1 } of [...a, ...b])
      this.seconds += COST.fighter + (like ? 0 : COST.level * (1 + level));
    let found: Pick<Outcome, "series" | "making" | "mishap">;
    try {
      const making = describes && a[0] ? stable.stallOf(a[0])?.making : undefined;
      const matchup = plays.length > 0 ? stable.matchupOf([a, b]) : undefined;
      found = { making, series: matchup ? plays.map((play) => this.series(matchup, play)) : [] };
    } catch (thrown) {
      if (!(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
      const code = thrown instanceof Fault ? thrown.code : "refused";
      const { during } = this;
      const events = during === "fight" ? this.events : [];
      this.seconds += code === "step-limit" ? COST.runaway : COST.fault;
      const mishap = { code, message: thrown.message, place: thrown.place, during, events };
      found = { series: [], mishap };
    }
    const ran = takeMarks(this.game.ran);
    const { skill, seconds } = this;
    return { ...found, practised: skill !== undefined, lore: skill?.lore, seconds, ran };
  }

  private series(matchup: Matchup, plays: Plays): Series {
    const { dice, lots, trial } = this;
    this.during = "fight";
    const rehearsal = new Rehearsal(this.game, matchup, dice);
    const { fight } = rehearsal;
    const offers = new Map<unknown, Offer>();
    let skilled: Chooser | undefined;
    let weighed = 0;
    const choosers: Record<Play, Chooser> = {
      first: () => 0,
      random: (question) => this.atRandom(question),
      best: (question) => (skilled ??= skilledChooser(fight, this.skillIn(matchup)))(question),
    };
    const chooser: Chooser = (question) => {
      const play = question.options.length > 1 ? plays[question.side ?? -1] : undefined;
      if (play === undefined) return 0;
      const taken = choosers[play](question);
      weighed += play === "first" ? 0.3 : 1 + question.options.length / 8;
      this.count(offers, question, taken);
      return taken;
    };
    const series: Omit<Series, "offers"> = { winners: [], prints: [], rounds: [] };
    const spent = (): number => rehearsal.work / WORK_A_SECOND + weighed * COST.choice;
    const { winners, prints } = series;
    while (winners.length < trial.fights && (winners.length < 2 || spent() < trial.seconds)) {
      dice.begin(fight, trial.seed, winners.length);
      lots.begin(fight, `lots ${trial.seed}`, winners.length);
      if (trial.listens) fight.table.events = this.events = [];
      if (!rehearsal.play(chooser)) continue;
      const { winner, round } = fight;
      winners.push(winner ?? DRAW);
      prints.push(mix(mix(winner ?? DRAW, round), dice.thrown));
      series.rounds.push(round);
    }
    // Once, so that `at end` is put to the test too. It has no second try, so it keeps a trail.
    fight.table.hasty = false;
    fight.table.evaluate(() => fight.close());
    this.seconds += spent();
    return { ...series, offers: [...offers.values()] };
  }

  private skillIn(matchup: Matchup): Skill {
    if (this.skill) return this.skill;
    const { plays, seed, practice, lore } = this.trial;
    this.during = "practice";
    this.seconds += practice;
    this.skill = practise(this.game, matchup, { play: plays[0], seed, effort: practice, lore });
    this.during = "fight";
    return this.skill;
  }

  /** Entries stand in the order of their names, so a lot is drawn in the order of the rules under test. */
  private atRandom({ options }: Question): number {
    const drawn = this.lots.die(options.length, 0);
    if (!(options[0] instanceof Entry)) return drawn;
    const names = options.map((option) => nameUnderTest(option, this.trial.renames ?? {}));
    return names.indexOf(names.toSorted()[drawn] as string);
  }

  /** Targets and amounts are no options of the game's, and are left out. */
  private count(offers: Map<unknown, Offer>, { options, name }: Question, taken: number): void {
    for (let at = 0; at < options.length; at++) {
      const option = options[at];
      if (!(option instanceof Entry || typeof option === "string")) continue;
      const key = option instanceof Entry ? option.id : `${name} ${option}`;
      let offer = offers.get(key);
      if (offer === undefined) {
        const named = option instanceof Entry ? this.game.entries[option.id] : undefined;
        offer = {
          kind: named?.kind ?? name,
          name: named?.name ?? `${option}`,
          offered: 0,
          taken: 0,
        };
        offers.set(key, offer);
      }
      offer.offered++;
      if (at === taken) offer.taken++;
    }
  }
}
