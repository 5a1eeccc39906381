/** Choices and real dice. A question with no answer yet abandons the command, to be run again with it. */
import { type Dice, type DieRoller, formatDice } from "@houserule/dice";
import {
  type Question as Choice,
  Entry,
  type Fight,
  foldName,
  type PlayEvent,
  Sheet,
  type Site,
  show,
  showAs,
  showType,
  type Table,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import {
  bareName,
  type Change,
  describeFields,
  didYouMean,
  inBrief,
  Mistake,
  proseFor,
  ValueReader,
  watch,
} from "@houserule/engine/reference";
import type { Seating } from "../stored/seating.ts";
import { purposeOf } from "./purposes.ts";
import type { Outlook } from "./rehearsing.ts";
import { type Played, SelfPlay, type SelfPlaySettings } from "./self-play.ts";

export interface Option {
  /** The answer that picks it. */
  readonly name: string;
  readonly prose: string;
  /** An entry's own fields, a sheet's pools or an amount with its unit, in a few words. */
  readonly facts: string;
  /** For an action's argument, where nothing is left to chance. */
  readonly outlook?: Outlook | undefined;
}

export type Question = {
  readonly site?: Site | undefined;
} /** `closed` are what an action's argument cannot be just now, for a person who wonders why. */ & (
  | {
      readonly is: "choice";
      readonly name: string;
      readonly options: readonly Option[];
      readonly closed?: readonly Option[] | undefined;
    }
  /** Answered with its face, or with "roll" to have it rolled. `place` counts within `dice`, from 1. */
  | {
      readonly is: "die";
      readonly dice: string;
      readonly place: number;
      readonly sides: number;
      readonly lowest: number;
      /** As "initiative", or "throw, in strike". */
      readonly purpose: string;
      /** Outside anyone's turn: those whose sheets the roll goes to. */
      readonly whose?: string;
    }
  /** An argument or a field that has no list of options. `prose` is that of its action. */
  | { readonly is: "value"; readonly name: string; readonly type: string; readonly prose: string }
);

/** Thrown through the rules, which undoes all that the command has done. */
export class Waiting {
  readonly is = "asks";
  question: Question;
  /** The name of whoever is acting. */
  readonly actor: string | undefined;
  readonly events: readonly PlayEvent[];
  /** Those given so far. Run the command again with one more, or with one fewer to go back. */
  readonly answers: readonly string[];
  readonly played: Played;
  /** Whether it is a choice in a turn of a fight, for which there can be a hint. */
  readonly isTactical: boolean;

  constructor(
    question: Question,
    actor: string | undefined,
    events: PlayEvent[],
    { answers, selfPlay, isInTurn }: Asking,
  ) {
    this.question = question;
    this.actor = actor;
    this.events = events;
    this.answers = answers;
    this.played = selfPlay.played;
    this.isTactical = isInTurn && question.is === "choice";
  }
}

export interface AskingSettings extends SelfPlaySettings {
  /** For the questions in the order that they come. */
  readonly answers?: readonly string[] | undefined;
  /** Answers further questions on the spot, where it can. `first` is a choice's first option. */
  readonly respond?: ((is: Question["is"], first?: string) => string | undefined) | undefined;
  /** Whether to ask for each die. */
  readonly realDice?: boolean | undefined;
  /** Told who is asked for what, as each question comes, answered or not. */
  readonly onQuestion?: ((asked: string, table: Table) => void) | undefined;
  /** Shown the table as it stands at a question that has no answer yet. */
  readonly onWait?: ((seating: Seating, actor: Sheet | undefined) => void) | undefined;
  /** Told before each step of a fight. */
  readonly beforeTurn?: ((table: Table) => void) | undefined;
}

/** How an action's argument is put. */
export interface Guidance {
  /** Even an only option is shown first. */
  readonly insists: boolean;
  readonly closed: () => readonly Value[] | undefined;
  readonly foresee: (value: Value) => Outlook | undefined;
}

/** With more options than this, none is tried. */
const MOST_FORESEEN = 300;
/** Far past any die, so a field that takes it, or a part of it, stands out. */
const MARKED_FACE = 1009;
/** An option's place in the list, which the list shows by itself. */
const ORDER = "order";
const WHAT_CAME_UP = "what came up";
const AT_RANDOM = "At random";

export class Asking {
  readonly answers: string[] = [];
  readonly turns: [fighter: string, from: number, upTo: number][] = [];
  /** While set, it makes every choice, and no answer is used or recorded. */
  autopilot: ((count: number) => number) | undefined;
  /** Whose turn or action it is. */
  actor: Sheet | undefined;
  /** The fighter of a command that plays one turn. Answers that come with it are theirs too. */
  soloist: Sheet | undefined;
  isInTurn = false;
  /** Set while an action's argument is asked for. */
  guidance: Guidance | undefined;
  /** The next choice is put even if it has one option, as long as nothing has happened before it. */
  showsOpening = false;
  readonly selfPlay: SelfPlay;
  /** A die that is nobody's on the face of it. The rules run on a little, to show where it goes. */
  private followed: { waiting: Waiting; changes: () => readonly Change[] } | undefined;
  /** An answer that has been fetched for the question at hand. */
  private ready: string | undefined;
  private readonly seating: Seating;
  private readonly settings: AskingSettings;
  private rolling = { dice: "", place: 0, site: undefined as Site | undefined };

  /** What the faces of the die at hand stand for, in a draw. */
  private faces: readonly Value[] | undefined;

  /** Becomes the table's source of dice and choices. */
  constructor(seating: Seating, roller: DieRoller, settings: AskingSettings) {
    this.seating = seating;
    this.settings = settings;
    const { table } = seating;
    this.selfPlay = new SelfPlay(seating, settings);
    table.chooser = (choice) => this.answer(choice);
    table.dice = !settings.realDice
      ? roller
      : {
          announce: (dice: Dice, site, faces) => {
            this.stopFollowing();
            this.faces = faces;
            this.rolling = { dice: formatDice(dice), place: 0, site };
          },
          die: (sides, lowest = 1) =>
            (this.faces ? this.cameUp(this.faces) : this.face(sides, lowest)) ??
            roller.die(sides, lowest),
        };
  }

  playTurn(fight: Fight, actor: Sheet | undefined): void {
    this.actor = actor;
    this.settings.beforeTurn?.(fight.table);
    this.isInTurn = true;
    const told = (): number => fight.table.events?.length ?? 0;
    const from = told();
    try {
      fight.step();
    } catch (thrown) {
      throw this.followed?.waiting ?? thrown;
    }
    this.stopFollowing();
    this.isInTurn = false;
    if (actor && told() > from) this.turns.push([this.seating.nameOf(actor), from, told()]);
  }

  private stopFollowing(): void {
    if (this.followed === undefined) return;
    const { waiting, changes } = this.followed;
    const marked = changes().filter(
      ({ before, after }) => Math.abs(Number(after) - (Number(before) || 0)) > MARKED_FACE / 5,
    );
    const whose = [...new Set(marked.map(({ sheet }) => sheet))].join(", ");
    if (whose && waiting.question.is === "die") waiting.question = { ...waiting.question, whose };
    throw waiting;
  }

  /** The place of the option that is picked, in a choice that the rules do not put. */
  choose(name: string, options: readonly Value[]): number {
    const nobody = { actor: null, sheet: null, side: null, site: undefined, frame: null };
    return this.answer({ name, options, ...nobody });
  }

  private answer(choice: Choice): number {
    const { name, options: values, unit, site, sheet } = choice;
    const { guidance } = this;
    this.stopFollowing();
    if (this.autopilot) return this.autopilot(values.length);
    const isOpening = this.showsOpening && this.seating.table.events?.length === 0;
    this.showsOpening = false;
    if (values.length === 1 && !guidance?.insists && !isOpening) return 0;
    const names = this.namesFor(values);
    const unasked = this.selfPlay.decide(choice, names, (byItself) => {
      if (byItself && sheet !== this.soloist) return false;
      this.ready = this.given("choice", names[0]);
      return this.ready !== undefined;
    });
    if (unasked !== undefined) return unasked;
    const optionsOf = (all: readonly Value[]): Option[] =>
      this.namesFor(all).map((name, at) => ({
        ...this.describe(all[at] ?? null, name),
        ...(unit && { facts: showAs(this.seating.table, all[at] ?? null, { is: "number", unit }) }),
        outlook: all.length > MOST_FORESEEN ? undefined : guidance?.foresee(all[at] ?? null),
      }));
    const question = (): Question => {
      const closed = guidance?.closed();
      return {
        is: "choice",
        name: name.replace(/^chosen /i, ""),
        options: optionsOf(values),
        closed: closed && optionsOf(closed),
        site,
      };
    };
    const typed = this.next("choice", name, question, sheet, names[0]);
    return this.accept(typed, names, `is not one of the options for ${name}`);
  }

  /** Notes the option that an answer picks, and gives its place. */
  private accept(typed: string, names: readonly string[], complaint: string): number {
    const place = placeAmong(typed, names);
    if (place === undefined)
      throw new Mistake("bad-answer", `"${typed}" ${complaint}.`, didYouMean(typed, names));
    this.answers.push(names[place] ?? typed);
    return place;
  }

  value(name: string, type: ValueType, prose = ""): Value {
    const typed = this.next("value", name, () => ({
      is: "value",
      name,
      type: showType(type),
      prose,
    }));
    this.answers.push(typed);
    return readerFor(this.seating).read(typed, type);
  }

  /** Shown as a choice, since it has options, but answered as a die is. */
  private cameUp(faces: readonly Value[]): number | undefined {
    if (faces.length === 1) return 1;
    const { site } = this.rolling;
    const names = this.namesFor([...faces, AT_RANDOM]);
    const typed = this.next("die", WHAT_CAME_UP, () => ({
      is: "choice",
      name: WHAT_CAME_UP,
      options: names.map((name, at) => this.describe(faces[at] ?? null, name)),
      site,
    }));
    const meant = /^roll$/i.test(typed.trim()) ? names.at(-1) : undefined;
    const place = this.accept(meant ?? typed, names, "cannot come up here");
    return place < faces.length ? place + 1 : undefined;
  }

  private face(sides: number, lowest: number): number | undefined {
    if (this.followed) return lowest;
    const { game, fight } = this.seating.table;
    const place = ++this.rolling.place;
    let typed: string;
    try {
      typed = this.next("die", this.rolling.dice, () => {
        const purpose = purposeOf(game, this.rolling.site);
        return { is: "die", ...this.rolling, place, sides, lowest, purpose };
      }).trim();
    } catch (thrown) {
      if (!(thrown instanceof Waiting && fight && this.isInTurn && !this.actor)) throw thrown;
      this.followed = { waiting: thrown, changes: watch(fight.fighters) };
      return MARKED_FACE;
    }
    this.answers.push(typed);
    if (/^roll$/i.test(typed)) return undefined;
    // The highest face of a d10 shows 0, and that of a d100 00.
    const face = /^0+$/.test(typed) && (sides === 10 || sides === 100) ? sides : Number(typed);
    const highest = lowest + sides - 1;
    if (/^[+-]?\d+$/.test(typed) && face >= lowest && face <= highest) return face;
    throw new Mistake(
      "bad-answer",
      `This die of ${this.rolling.dice} shows ${lowest} to ${highest}, not "${typed}".`,
    );
  }

  private next(
    is: Question["is"],
    subject: string,
    question: () => Question,
    actor?: Sheet | null,
    first?: string,
  ): string {
    const who = actor ?? this.actor;
    const { table } = this.seating;
    this.settings.onQuestion?.(`${who?.name} ${is} ${subject}`, table);
    const answer = this.ready ?? this.given(is, first);
    this.ready = undefined;
    if (answer !== undefined) return answer;
    this.settings.onWait?.(this.seating, this.actor);
    throw new Waiting(question(), who?.name, [...(table.events ?? [])], this);
  }

  private given(is: Question["is"], first?: string): string | undefined {
    return this.settings.answers?.[this.answers.length] ?? this.settings.respond?.(is, first);
  }

  private namesFor(values: readonly Value[]): string[] {
    const counts = new Map<string, number>();
    return values.map((value) => {
      const name = (value instanceof Sheet ? this.seating.nameOf(value) : show(value)) || "nothing";
      const count = (counts.get(foldName(name)) ?? 0) + 1;
      counts.set(foldName(name), count);
      return count === 1 ? name : `${name} (${count})`;
    });
  }

  private describe(value: Value, name: string): Option {
    const { table } = this.seating;
    if (!(value instanceof Entry || value instanceof Sheet)) return { name, prose: "", facts: "" };
    const isEntry = value instanceof Entry;
    const facts = describeFields(table, value)
      .filter(({ name, worked, top }) => (isEntry ? !worked && name !== ORDER : top))
      .filter(({ value, shown }) => value && shown);
    // A table has no room for prose, so its rows keep theirs in a column.
    const sentences = facts.filter(({ value }) => typeof value === "string" && value.endsWith("."));
    const prose = isEntry ? proseFor(table, table.catalogue.entry(value.id)) : "";
    return {
      name,
      prose: [prose, ...sentences.map(({ value }) => value)].join(" ").trim(),
      facts: facts
        .filter((fact) => !sentences.includes(fact))
        .map(inBrief)
        .join(", "),
    };
  }
}

/** An answer is an option's name, or else its number in the list, or a start that only one name has. */
export function placeAmong(typed: string, names: readonly string[]): number | undefined {
  const wanted = foldName(typed);
  const folded = names.map(foldName);
  const exact = [wanted, bareName(wanted)]
    .map((name) => folded.indexOf(name))
    .find((place) => place >= 0);
  if (exact !== undefined) return exact;
  if (/^\d+$/.test(wanted)) {
    const inRange = Number(wanted) >= 1 && Number(wanted) <= names.length;
    return inRange && !areNumbers(names) ? Number(wanted) - 1 : undefined;
  }
  const starting = folded.filter((name) => name.startsWith(wanted));
  return wanted !== "" && starting.length === 1 ? folded.indexOf(starting[0] ?? "") : undefined;
}

/** Options that are numbers cannot also go by their number in the list. */
export function areNumbers(names: readonly string[]): boolean {
  return names.some((name) => /^-?\d+$/.test(name));
}

/** Reads values that may name anyone at the table. */
export function readerFor(seating: Seating): ValueReader {
  return new ValueReader(seating.table, (name) => seating.sheet(name));
}
