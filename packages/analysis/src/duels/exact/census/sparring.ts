import { type Chooser, type Game, show } from "@houserule/engine/internal";
import { chooserFor, type Plays } from "../../../play.ts";
import { Rehearsal } from "../../../player/rehearsal.ts";
import type { Matchup } from "../../../setting.ts";

/** In one round, so that a side which is set on an option cannot take it for ever within a turn. */
const MOST_STUBBORN = 40;

/** Fights in which the sides that would play their best try everything, and often stick to one thing. */
export class Sparring extends Rehearsal {
  /** In all its fights. */
  rounds = 0;
  /** Whether such a side has had a choice. */
  hasChosen = false;
  /** How much each side likes each option, in every other fight. */
  private likings: Map<string, number> | undefined = undefined;
  private stubborn = 0;

  constructor(game: Game, matchup: Matchup, plays: Plays) {
    super(game, matchup);
    const { table } = this.fight;
    // Changes are seen by their notes for undoing, so none may be spared.
    table.hasty = false;
    table.dice = this.dice;
    table.chooser = chooserFor(plays, this.dice, this.tryOne);
  }

  private readonly tryOne: Chooser = ({ options, name, side }) => {
    const { likings, dice } = this;
    this.hasChosen = true;
    if (!likings || this.stubborn++ > MOST_STUBBORN) return dice.die(options.length, 0);
    const liked = options.map((option) => {
      const key = `${side} ${name} ${show(option)}`;
      if (!likings.has(key)) likings.set(key, dice.die(1000));
      return likings.get(key) ?? 0;
    });
    return liked.indexOf(liked.reduce((a, b) => Math.max(a, b)));
  };

  /** `goesOn` is asked as each round begins. */
  spar(goesOn: (round: number) => boolean): void {
    const { fight } = this;
    this.likings = this.likings ? undefined : new Map();
    fight.table.evaluate(() => {
      this.restart();
      fight.run(0);
      for (; !fight.over && goesOn(fight.round); this.rounds++) {
        this.stubborn = 0;
        fight.run(fight.round);
      }
    });
  }
}
