import {
  countingDice,
  type Dice,
  type DieRoller,
  dieByDie,
  formatDice,
  parseDice,
  rollDice,
  rollFaces,
  SeededRoller,
} from "@houserule/dice";
import { type Catalogue, catalogueOf } from "../catalogue.ts";
import type { Trace } from "../explain/trace.ts";
import { asFault, Fault, fail, MAX_DEPTH, MAX_STEPS, NOWHERE, Refusal, refuse } from "../faults.ts";
import {
  call,
  type EntryInfo,
  type Game,
  type OptionInfo,
  type Query,
  type Site,
} from "../game.ts";
import type { Entry } from "../values/entry.ts";
import type { Sheet } from "../values/sheet.ts";
import { show } from "../values/show.ts";
import type { Value, ValueType } from "../values/value.ts";
import type { Chooser, Frame } from "./choices.ts";
import { type PlayEvent, sizeOf } from "./events.ts";
import type { Asked, Explorer, OrderMatters } from "./explorer.ts";
import type { Fight } from "./fight.ts";
import { readyMade } from "./making.ts";
import { cutTo, Undo } from "./undo.ts";

/** Where dice come from. */
export interface DiceSource extends DieRoller {
  /**
   * Hears what is about to be rolled, while someone listens: a prompt for real dice shows it. For a
   * draw, `faces` are the items that the die's faces stand for.
   */
  announce?(dice: Dice, site: Site | undefined, faces?: readonly Value[]): void;
}

/** An option's name, and what gives its value. */
export type OptionSetting = readonly [
  name: string,
  value: (table: Table, type: ValueType) => Value,
];

export interface TableSettings {
  readonly dice?: DiceSource | undefined;
  /** Without one, each `choose` takes its first option. */
  readonly chooser?: Chooser | undefined;
  /** Options are fixed for the life of a table. */
  readonly options?: Iterable<OptionSetting> | undefined;
  /** Whether to keep `events`. */
  readonly listening?: boolean | undefined;
}

/** How much one action may tell, in short events. A loop could otherwise fill the memory with them. */
const MOST_TOLD = 200_000;
const UNTOLD: PlayEvent = { is: "say", text: "(The rest is too long to tell.)" };

/** The state of one game in play, and the only way that its rules reach dice, choices and time. */
export class Table<Options = unknown> {
  readonly game: Game;
  readonly catalogue: Catalogue;
  readonly options: Options;
  undo = new Undo();
  /** Every sheet, in the order entered. */
  readonly sheets: Sheet[] = [];
  /** This table's copies of the ready-made sheets, by id, made as they are first named. */
  readonly readyMade = new Map<number, Sheet>();
  /** A remembered value that reads other sheets holds while its counter here stays the same. */
  readonly epochs: Int32Array;
  dice: DiceSource;
  chooser: Chooser | undefined;
  /** Set once a choice among several options has been made with no chooser. */
  wantsChooser = false;
  /** The last one reached. It is kept only while there is a chooser. */
  frame: Frame | null = null;
  /** Null while nobody listens; then no text is ever built. */
  events: PlayEvent[] | null;
  /** Set only while an explaining game runs. */
  trace: Trace | null = null;
  /** Set only while exact odds are worked out. */
  explorer: Explorer | null = null;
  fight: Fight | null = null;
  /** Set by a simulation, which would sooner start again than keep a trail for every turn. */
  hasty = false;
  /** Whether rules have asked who is in a fight while there was none. */
  missedFight = false;
  /** Rounds that have ended. */
  clock = 0;
  /** True once this round has been counted off, while expired entries are being removed. */
  expiring = false;
  stepsLeft = MAX_STEPS;
  depth = 0;
  private told = 0;
  private querySites: readonly Site[] = [];

  constructor(game: Game, settings: TableSettings = {}) {
    this.game = game;
    this.catalogue = catalogueOf(game);
    this.epochs = new Int32Array(game.epochs);
    this.dice = settings.dice ?? new SeededRoller(0);
    this.chooser = settings.chooser;
    this.events = settings.listening ? [] : null;
    this.options = {} as Options;
    this.evaluate(() => this.setOptions(settings.options ?? []));
  }

  private setOptions(given: Iterable<OptionSetting>): void {
    const { options } = this.catalogue;
    const overrides = new Map<OptionInfo, OptionSetting[1]>();
    for (const [name, value] of given)
      overrides.set(options.own(name) ?? fail("unknown-name", NOWHERE, "option", name), value);
    for (const option of options.all) {
      const value = call(overrides.get(option) ?? option.initial, this, option.type);
      Reflect.set(this.options as object, option.key, value);
    }
  }

  /** Runs rules that change nothing. Faults leave with their line. */
  evaluate<Result>(work: () => Result): Result {
    this.stepsLeft = MAX_STEPS;
    if (this.undo.open <= 1) this.told = 0;
    const { depth, frame } = this;
    this.frame = null;
    try {
      return work();
    } catch (thrown) {
      this.depth = depth;
      throw this.located(thrown);
    } finally {
      this.frame = frame;
    }
  }

  /** Runs rules whole or not at all: whatever is thrown, every change is undone first. */
  attempt<Result>(work: () => Result): Result {
    const mark = this.undo.begin();
    try {
      const result = this.evaluate(work);
      this.undo.commit();
      return result;
    } catch (thrown) {
      this.undo.rollBack(mark);
      this.expiring = false;
      throw thrown;
    }
  }

  /** Keeps nothing. A ready-made sheet that is only read must not stay, to act on the next. */
  apart<Result>(work: () => Result): Result {
    const mark = this.undo.begin();
    try {
      return work();
    } finally {
      this.undo.rollBack(mark);
    }
  }

  /** Attempts a query; `named` are the sheets that it was compiled to know, in that order. */
  run(query: Query, ...named: readonly unknown[]): Value {
    this.querySites = query.sites;
    return this.attempt(() => call(query.run, this, ...named)) ?? null;
  }

  /** A bare entry, or this table's copy of a ready-made sheet. */
  subject(info: EntryInfo): Entry | Sheet {
    return info.entry ?? readyMade(this, this.catalogue.idOf(info));
  }

  /** Whether it is this table's copy of a ready-made sheet, and not just like one. */
  isReadyMade(sheet: Sheet): boolean {
    return this.readyMade.get(sheet.id) === sheet;
  }

  locate(site: number): Site | undefined {
    return site < 0 ? this.querySites[-site - 1] : this.game.sites[site];
  }

  private located(thrown: unknown): unknown {
    if (thrown instanceof Fault || thrown instanceof Refusal) {
      thrown.place ??= this.locate(thrown.site);
    } else if (thrown instanceof RangeError && thrown.message.includes("call stack")) {
      fail("depth-limit", NOWHERE);
    }
    return thrown;
  }

  // What follows is for generated code.

  step(site: number, steps = 1): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) fail("step-limit", site);
  }

  enter(site: number): void {
    if (++this.depth > MAX_DEPTH) fail("depth-limit", site);
    this.step(site);
  }

  leave<Result>(result: Result): Result {
    this.depth--;
    return result;
  }

  /** Every 8 dice are a step. Only a loop can throw enough to matter, and its own steps check. */
  private countThrows(dice: Dice): void {
    this.stepsLeft -= dice.throws >> 3;
  }

  roll(dice: Dice, site: number): number {
    const { plain } = dice;
    try {
      // Most rolls are of one die, with nobody looking on.
      if (plain?.count === 1 && this.events === null && this.explorer === null)
        return this.dice.die(plain.sides, plain.lowest) + dice.constant;
      return this.total(dice, site);
    } catch (thrown) {
      throw asFault(thrown, site);
    }
  }

  private total(dice: Dice, site: number): number {
    this.countThrows(dice);
    if (this.events !== null) return this.aloud(dice, site, rollDice, (total) => total);
    return this.explorer === null ? rollDice(dice, this.dice) : this.explorer.total(dice, site);
  }

  /** A roll of which the rules want to know only whether it passes a test. */
  passes(dice: Dice, site: number, test: (total: number) => boolean): boolean {
    if (this.explorer === null) return test(this.roll(dice, site));
    try {
      return this.explorer.passes(dice, site, test);
    } catch (thrown) {
      throw asFault(thrown, site);
    }
  }

  rollEach(dice: Dice, site: number, asked?: Asked): readonly number[] {
    this.countThrows(dice);
    try {
      if (this.explorer !== null) return this.explorer.faces(dice, site, asked);
      if (this.events === null) return rollFaces(dice, this.dice);
      return this.aloud(dice, site, rollFaces, (faces) => faces.reduce((a, b) => a + b, 0));
    } catch (thrown) {
      throw asFault(thrown, site);
    }
  }

  /** `count(roll each … where …)`, in which an extra die counts by itself, as it does in notation. */
  countFaces(dice: Dice, site: number, test: (face: number) => boolean, isFixed = false): number {
    const counting = dice.plain ? undefined : countingDice(dice, test);
    if (counting) return this.roll(counting, site);
    const each = dice.plain ? dice : dieByDie(dice, isFixed ? test : undefined);
    return this.rollEach(each, site, { of: test }).filter(test).length;
  }

  /** The place, from 0, of the item that comes up on one die with a face for each. */
  pick(items: readonly Value[], site: number, order: OrderMatters): number {
    const sides = items.length;
    if (sides === 0) refuse("There is nothing to draw from.", site);
    this.step(site);
    if (this.explorer !== null) return this.explorer.pick(items, site, order);
    try {
      return (this.events === null ? this.dice.die(sides) : this.pickAloud(items, site)) - 1;
    } catch (thrown) {
      throw asFault(thrown, site);
    }
  }

  private pickAloud(items: readonly Value[], site: number): number {
    const sides = items.length;
    const dice = parseDice(`1d(${sides})`);
    this.dice.announce?.(dice, this.locate(site), items);
    const face = this.dice.die(sides);
    const item = show(items[face - 1] ?? null);
    const event = { is: "roll", dice: formatDice(dice), faces: [face], total: face, item } as const;
    this.record(event, site);
    this.trace?.rolled(event, site);
    return face;
  }

  private aloud<Result>(
    dice: Dice,
    site: number,
    roll: (dice: Dice, roller: DieRoller) => Result,
    totalOf: (result: Result) => number,
  ): Result {
    const faces: number[] = [];
    this.dice.announce?.(dice, this.locate(site));
    if (this.told > MOST_TOLD) return roll(dice, this.dice);
    const result = roll(dice, {
      die: (sides, lowest) => {
        const face = this.dice.die(sides, lowest);
        faces.push(face);
        return face;
      },
    });
    if (faces.length === 0) return result;
    const event = { is: "roll", dice: formatDice(dice), faces, total: totalOf(result) } as const;
    this.record(event, site);
    this.trace?.rolled(event, site);
    return result;
  }

  /** Says where the running rules stand, as they come to a `choose` or to a call that leads to one. */
  reach(
    caller: Frame | null,
    point: number,
    owner: Sheet | null,
    values: readonly unknown[],
  ): void {
    this.frame = { caller, point, sheet: this.deciding(owner, caller), values };
  }

  /** An entry that nobody holds, or a sheet that has no part in the fight, leaves it to the frame. */
  private deciding(owner: Sheet | null, frame: Frame | null): Sheet | null {
    const decides = owner !== null && this.fight?.sideOf(owner) !== 0;
    return decides ? owner : (frame?.sheet ?? owner);
  }

  choose<Item extends Value>(
    options: readonly Item[],
    name: string,
    actor: Sheet | null,
    site: number,
    by: Sheet | null = null,
    unit?: string,
  ): Item {
    if (options.length === 0) refuse(`There is no ${name} to choose.`, site);
    if (this.chooser === undefined) {
      this.wantsChooser ||= options.length > 1;
      return options[0] as Item;
    }
    const { frame } = this;
    const sheet = this.deciding(by, frame) ?? actor;
    const number = sheet === null ? 0 : (this.fight?.sideOf(sheet) ?? 0);
    const side = number === 0 ? null : number - 1;
    const question = { name, options, unit, actor, sheet, side, site: this.locate(site), frame };
    const answer = options[this.chooser(question)];
    if (answer === undefined) fail("bad-value", site, "The answer", "one of the options");
    if (this.events !== null) this.record({ is: "choice", name, answer: show(answer) }, site);
    return answer;
  }

  /** Does nothing while nobody listens. */
  record(event: PlayEvent, site: number): void {
    const { events } = this;
    if (events === null || this.told > MOST_TOLD) return;
    this.undo.note(cutTo, events, events.length);
    events.push({ ...event, site: this.locate(site) });
    this.told += sizeOf(event);
    if (this.told > MOST_TOLD) events.push(UNTOLD);
  }

  enrol(sheet: Sheet): void {
    this.undo.note(cutTo, this.sheets, this.sheets.length);
    this.sheets.push(sheet);
  }
}
