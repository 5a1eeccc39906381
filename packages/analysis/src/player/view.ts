/** What the player sees of the table: the traits of each fighter, and of the other sheets in play. */
import {
  Entry,
  type Fight,
  Sheet,
  same,
  storedIn,
  UNTIMED,
  type Value,
} from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import { Features } from "./features.ts";
import { lifelinesOf, vitalityOf } from "./lifelines.ts";
import { AFFLICTED, HURT, mix, PLACES, type Profile } from "./skill.ts";
import { OUT, type Traits, VITALITY } from "./traits.ts";

/** Fighters go by their place, from 0; ready-made sheets that look on count down from here. */
const ENCOUNTER = -1;
const IDENTITY = -7;

/** One sheet, as it was last looked at. */
export class Figure {
  readonly traits = new Features();
  /** One trait, that tells it from the other fighters. */
  readonly identity = new Features();
  /** Counts the changes to its traits. */
  version = 0;
  /** From 0; -1 for one that does not fight. */
  side = -1;
  /** 0 for one that is out. */
  vitality = 0;
  readonly key: number;
  private readonly profile: Profile;
  private readonly atFirst: readonly Value[];
  private seen: readonly Value[] = [];
  private readonly timed: number[] = [];
  private isStale = true;

  constructor(key: number, sheet: Sheet, profile: Profile) {
    this.key = key;
    this.profile = profile;
    this.atFirst = storedIn(sheet);
  }

  /** Finds the fields that have come to differ, so that only those need be weighed at each choice. */
  survey(sheet: Sheet): void {
    const { changing } = this.profile;
    storedIn(sheet).forEach((now, place) => {
      if (!same(now, this.atFirst[place] ?? null) && !changing.includes(place))
        changing.push(place);
    });
    this.isStale = true;
  }

  /** Whether it is under this entry for a time. */
  isUnder(id: number): boolean {
    return this.timed.includes(id);
  }

  look(sheet: Sheet, isOut: boolean, reader: Traits): void {
    const hasChanged = this.reread(sheet);
    if (hasChanged || this.isStale || isOut !== (this.vitality === 0)) this.describe(isOut, reader);
  }

  private reread(sheet: Sheet): boolean {
    const before = this.seen;
    const now = (this.seen = storedIn(sheet, before));
    return now !== before && this.profile.changing.some((place) => now[place] !== before[place]);
  }

  private describe(isOut: boolean, reader: Traits): void {
    const { seen, traits, key } = this;
    const { changing, lifelines } = this.profile;
    this.isStale = false;
    this.version++;
    this.vitality = isOut ? 0 : vitalityOf(seen, lifelines);
    traits.size = 0;
    if (isOut) traits.add(OUT, 1);
    else if (lifelines.length > 0) traits.add(VITALITY, 4 * this.vitality - 2.5);
    this.timed.length = 0;
    for (const place of changing) {
      const value = seen[place];
      reader.add(traits, mix(Math.min(key, 0), place), key, value);
      if (!Array.isArray(value)) continue;
      for (const item of value)
        if (item instanceof Entry && item.left !== UNTIMED) this.timed.push(item.id);
    }
  }
}

export class View {
  readonly fight: Fight;
  readonly reader: Traits;
  /** By place. Only the first `fight.fighters.length` are in the fight now. */
  readonly fighters: Figure[] = [];
  /** The traits of the encounter's own fields and of onlookers, together. */
  readonly world = new Features();
  priorities: readonly (readonly number[])[];
  private readonly others = new Map<number, Figure>();
  private changingOthers: readonly number[];

  constructor(fight: Fight, reader: Traits) {
    this.fight = fight;
    this.reader = reader;
    this.priorities = reader.skill.priorities;
    this.changingOthers = this.findChangingOthers();
  }

  look(): void {
    const { fight, reader, world } = this;
    const { fighters } = fight;
    const { standing } = fight.lineup();
    for (let place = 0; place < fighters.length; place++) {
      const sheet = fighters[place] as Sheet;
      const figure = (this.fighters[place] ??= this.meet(place, sheet));
      figure.side = fight.sideOf(sheet) - 1;
      figure.look(sheet, !standing.includes(sheet), reader);
    }
    world.size = 0;
    for (const key of this.changingOthers) {
      const sheet = key === ENCOUNTER ? fight.state : fight.table.readyMade.get(onlooker(key));
      if (!sheet) continue;
      const figure = this.other(key, sheet);
      figure.look(sheet, false, reader);
      world.addAll(figure.traits, 1, 0);
    }
  }

  survey(): void {
    const { fighters, state, table } = this.fight;
    fighters.forEach((sheet, place) => {
      (this.fighters[place] ??= this.meet(place, sheet)).survey(sheet);
    });
    if (state) this.other(ENCOUNTER, state).survey(state);
    for (const [id, sheet] of table.readyMade)
      if (!fighters.includes(sheet)) this.other(onlooker(id), sheet).survey(sheet);
    this.changingOthers = this.findChangingOthers();
  }

  figureOf(value: unknown): Figure | undefined {
    const place = value instanceof Sheet ? this.fight.fighters.indexOf(value) : -1;
    return place < 0 ? undefined : this.fighters[place];
  }

  /** Those who stand against a side. */
  foesOf(own: number): Figure[] {
    const foes: Figure[] = [];
    for (let place = 0; place < this.fight.fighters.length; place++) {
      const figure = this.fighters[place] as Figure;
      if (figure.side !== own && figure.vitality > 0) foes.push(figure);
    }
    return foes;
  }

  /** The foe whom a side means to bring down next. */
  markOf(side: number): Figure | undefined {
    const priorities = this.priorities[side] ?? [];
    let mark: Figure | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < this.fight.fighters.length; place++) {
      const figure = this.fighters[place] as Figure;
      if (figure.side === side || figure.vitality === 0) continue;
      const priority =
        (priorities[PLACES + place] ?? 0) +
        (priorities[HURT] ?? 0) * 2 * (1 - figure.vitality) +
        (this.fight.fighters[place]?.timed ? 3 * (priorities[AFFLICTED] ?? 0) : 0);
      if (priority <= highest) continue;
      mark = figure;
      highest = priority;
    }
    return mark;
  }

  /** The mean vitality of a side, or of all the others. */
  strength(side: number, isOwn: boolean): number {
    let sum = 0;
    let count = 0;
    for (let place = 0; place < this.fight.fighters.length; place++) {
      const figure = this.fighters[place] as Figure;
      if ((figure.side === side) !== isOwn) continue;
      sum += figure.vitality;
      count++;
    }
    return sum / Math.max(1, count);
  }

  marginOf(side: number): number {
    return this.strength(side, true) - this.strength(side, false);
  }

  private findChangingOthers(): number[] {
    return [...this.reader.skill.profiles].flatMap(([key, { changing }]) =>
      key < 0 && changing.length > 0 ? key : [],
    );
  }

  private other(key: number, sheet: Sheet): Figure {
    return remembered(this.others, key, () => this.meet(key, sheet));
  }

  private meet(key: number, sheet: Sheet): Figure {
    const { skill, learning } = this.reader;
    let profile = skill.profiles.get(key);
    if (profile === undefined) {
      const lifelines = learning && key >= 0 ? lifelinesOf(this.fight, sheet) : [];
      profile = { changing: [...new Set(lifelines.map(({ place }) => place))], lifelines };
    }
    if (learning) skill.profiles.set(key, profile);
    const figure = new Figure(key, sheet, profile);
    this.reader.addFlag(figure.identity, mix(IDENTITY, key), 1);
    return figure;
  }
}

/** A ready-made sheet's key from its id, and the other way round. */
function onlooker(id: number): number {
  return ENCOUNTER - 1 - id;
}
