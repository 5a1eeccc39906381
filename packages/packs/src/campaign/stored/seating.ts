/** A campaign's stored files, read onto a table. */
import {
  belongingsOf,
  blankSheet,
  consult,
  dropPools,
  Fault,
  foldName,
  type Game,
  GONE,
  isPresent,
  OFFSTAGE,
  ORIGINAL,
  Refusal,
  type Sheet,
  setLeft,
  startSheets,
  Table,
  type TableSettings,
  withBelongings,
} from "@houserule/engine/internal";
import {
  type Company,
  didYouMean,
  encounterFor,
  Mistake,
  modelCalled,
  namesOf,
  type Resolve,
  sheetCalled,
  storedValues,
  unknownSheet,
  ValueReader,
  wordsOf,
} from "@houserule/engine/reference";
import { groupBy } from "@houserule/text";
import { readFight } from "./fight-block.ts";
import {
  type Block,
  badLine,
  type Outline,
  outlineOf,
  placeOf,
  settingsOf,
  wholeNumberIn,
} from "./outline.ts";
import { readerOf } from "./renames.ts";
import { fullLabel, isNumbered, type Seat, TABLE_FILE, withoutNumber } from "./seat.ts";
import {
  type Homeless,
  isSwapped,
  type KnownValues,
  lifetimeOf,
  modelOf,
  readBlock,
} from "./sheet-block.ts";
import { checkFile, copiesAmong, labelOf, ownerOf, sheetBlocks } from "./stored-file.ts";

export interface SeatingSettings extends TableSettings {
  /**
   * Whether a value in this file that the rules have no place for may be set aside under `kept`.
   * Where it may not, as in a file just edited by hand, it is taken for a slip and refused.
   */
  readonly mayKeep?: ((path: string) => boolean) | undefined;
  /**
   * The game that the files belong to, where they are read under another to compare the two. A
   * default that stood in for a value there would falsify the answer, so it is refused.
   */
  readonly writtenFor?: Game | undefined;
  /** Told, of each sheet that is used, where it is not all that its file says. */
  readonly warn?: ((warning: string) => void) | undefined;
}

/** A character who cannot be read. The file is left alone, and play goes on without them. */
export interface Absence {
  readonly path: string;
  readonly name: string;
  readonly why: Mistake;
  /** For a stray copy, the file that it is a copy of. */
  readonly copyOf?: string;
}

export function tellAbsence({ name, why }: { name: string; why: { message: string } }): string {
  return `${name} takes no part. ${why.message}`;
}

function copyAbsent([copy, real]: [Outline, Outline]): Absence {
  const [heading = { first: 0 }] = sheetBlocks(copy);
  const help =
    "If this is a stray copy, move what you need into that file and delete this one. Otherwise give one of them another name.";
  const why = badLine(copy, heading, `There is another ${ownerOf(real)}, in ${real.path}.`, help);
  return { path: copy.path, name: copy.path.replace(/^.*\//, ""), why, copyOf: real.path };
}

/** A label that is the name of the block's ready-made sheet follows that sheet's renames. */
function presentLabel(table: Table, block: Block): string {
  const label = labelOf(block);
  const name = withoutNumber(label);
  const kind = table.catalogue.kinds.find(block.name);
  const model = kind && table.catalogue.kind(kind).entries.find(name);
  const follows =
    model &&
    table.catalogue.idOf(model) === modelOf(table, kind, block) &&
    !model.aliases?.some((alias) => foldName(alias) === foldName(name));
  return follows ? model.name + label.slice(name.length) : label;
}

/** Its present label, unless another of the blocks has that. */
function labelAmong(table: Table, block: Block, blocks: readonly Block[]): string {
  const [label, present] = [labelOf(block), presentLabel(table, block)];
  const isRival = (other: Block): boolean =>
    other !== block && foldName(presentLabel(table, other)) === foldName(present);
  return present === label || !blocks.some(isRival) ? present : label;
}

/** Runs `work`, and words whatever stops it as a mistake in that file. */
function faultIn(path: string, work: () => void): Mistake | undefined {
  try {
    work();
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown;
    if (!(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
    return new Mistake(
      "bad-file",
      `${path} does not fit the rules: ${thrown.message}`,
      undefined,
      thrown.place,
    );
  }
}

export class Seating implements Company {
  readonly table: Table;
  readonly outlines: ReadonlyMap<string, Outline>;
  readonly seats = new Map<Sheet, Seat>();
  /** Each with its file. */
  readonly characters = new Map<Sheet, string>();
  /** Sheets on the table that go by a name of their own, such as a goblin brought into a fight. */
  readonly extras = new Set<Sheet>();
  /** Extras that have left. They stay written down only while something still names them. */
  readonly dismissed = new Set<Sheet>();
  /** In the fight under way: whether each fighter that the referee has spoken of plays itself. */
  readonly controls = new Map<Sheet, boolean>();
  readonly absent: Absence[];
  /** Why the saved fight cannot go on, if it cannot. */
  stalled: Mistake | undefined;
  /** As `party is` gave it. */
  namedParty: string | undefined;
  /** Some characters were not even read, so there is no telling who else is here. */
  isPartial = false;
  private readonly settings: SeatingSettings;
  private readonly known: KnownValues = new Map();
  private readonly labelled = new Map<string, Sheet>();

  /** `files` are those of the characters and the table, by their path in the campaign. */
  static of(
    game: Game,
    files: ReadonlyMap<string, string>,
    settings: SeatingSettings = {},
  ): Seating {
    const outlines = [...files.keys()].sort().map((path) => outlineOf(path, files.get(path) ?? ""));
    const reader = settings.writtenFor ? readerOf(game, settings.writtenFor) : game;
    // A sheet that was half made when its file failed must not stay on the table.
    for (let absent = copiesAmong(outlines).map(copyAbsent); ; ) {
      const seating = new Seating(reader, outlines, absent, settings);
      if (seating.absent.length === absent.length) return seating;
      absent = seating.absent;
    }
  }

  private constructor(
    game: Game,
    outlines: Outline[],
    absent: readonly Absence[],
    settings: SeatingSettings,
  ) {
    this.settings = settings;
    this.table = new Table(game, settings);
    this.outlines = new Map(outlines.map((outline) => [outline.path, outline]));
    this.absent = [...absent];
    const present = outlines.filter(({ path }) => !absent.some((each) => each.path === path));
    const stage = (groups: readonly Outline[][], work: (group: Outline[]) => void): boolean => {
      for (const group of groups) {
        const why = faultIn(group.map(({ path }) => path).join(", "), () =>
          this.table.evaluate(() => work(group)),
        );
        if (why) for (const outline of group) this.excuse(outline, why);
      }
      return this.absent.length === absent.length;
    };
    const singly = present.map((outline) => [outline]);
    if (!stage(singly, (group) => group.map((outline) => this.makeBlanks(outline)))) return;
    const seats = [...this.seats.values()];
    const byFile = groupBy(seats, ({ outline }) => outline);
    const within = (group: Outline[]): Seat[] =>
      group.flatMap((outline) => byFile.get(outline) ?? []);
    if (!stage(singly, (group) => within(group).map((seat) => this.read(seat)))) return;
    // The top of a pool may read another sheet, so files that name other sheets start together.
    const isLinked = (outline: Outline): boolean => within([outline]).some(({ linked }) => linked);
    const groups = [...singly.filter((group) => !group.some(isLinked)), present.filter(isLinked)];
    const start = (group: Outline[]): void =>
      startSheets(
        this.table,
        within(group).map(({ sheet, reading }) => [sheet, reading?.values ?? new Map()]),
      );
    if (!stage(groups, start)) return;
    for (const seat of seats) {
      seat.before = storedValues(seat.sheet);
      const left = seat.reading && lifetimeOf(seat.reading);
      if (left !== undefined) setLeft(this.table, seat.sheet, left);
      // Whoever names it finds the ready-made sheet, and so brings it on.
      if (left === OFFSTAGE) this.unlist(seat.sheet);
    }
    this.resumeFight();
  }

  /** The side that `party` stands for. Unless one is named, it is every character who can fight. */
  get party(): string | undefined {
    const { game } = this.table;
    const fighters = [...this.characters.keys()].filter(({ kind }) =>
      encounterFor(game, kind.name),
    );
    return this.namedParty ?? (namesOf(fighters).join(", ") || undefined);
  }

  get names(): string[] {
    const absent = this.absent.filter(({ copyOf }) => !copyOf);
    return namesOf([...this.characters.keys(), ...this.extras, ...absent]);
  }

  /** A character or an extra. For a character who cannot be read, it throws the reason. */
  find(name: string): Sheet | undefined {
    const wanted = foldName(name);
    const absence = this.absent.find((each) => foldName(each.name) === wanted);
    if (absence) throw absence.why;
    const sheet =
      this.labelled.get(wanted) ?? this.labelled.get(foldName(fullLabel(name, undefined)));
    if (sheet) this.use(sheet);
    return sheet;
  }

  /** To be called for each sheet that is named, is changed or fights. */
  use(sheet: Sheet): void {
    const { warn, writtenFor } = this.settings;
    if (!warn) return;
    const path = this.characters.get(sheet);
    for (const absence of this.absent)
      if (path && absence.copyOf === path) warn(tellAbsence(absence));
    for (const homeless of this.keptOf(sheet)) {
      const { field, text, kept, missingFrom } = homeless;
      if (kept && !missingFrom) continue;
      const rules = writtenFor ? "The rules to compare with" : "The rules";
      const effect = isSwapped(homeless) ? "the default stands in" : "it does not count";
      warn(`${rules} have no place for ${sheet.name}'s "${field}: ${text}", so ${effect}.`);
    }
  }

  /** One of the company, a ready-made sheet or a belonging, or else a `Mistake`. */
  sheet(name: string): Sheet {
    const sheet = sheetCalled(this.table, name, this) ?? this.numbered(name);
    if (sheet) return sheet;
    throw unknownSheet(this.table, name, this);
  }

  /** `Idol #1 of Ann` may go by `Idol`, while there is no other. */
  private numbered(name: string): Sheet | undefined {
    if (this.isPartial) return undefined;
    const [sheet, ...others] = [...this.seats.values()]
      .filter(({ label, sheet }) => isNumbered(label) && foldName(sheet.name) === foldName(name))
      .map((seat) => seat.sheet);
    if (sheet === undefined || others.length === 0) return sheet;
    const names = [sheet, ...others].map((each) => this.nameOf(each)).join(", ");
    throw new Mistake(
      "ambiguous-name",
      `"${name}" could mean several things.`,
      `Say which: ${names}.`,
    );
  }

  /** The name by which `sheet` finds it. */
  nameOf(sheet: Sheet): string {
    if (this.isHidden(sheet)) return `${sheet.kind.name}: ${sheet.name}`;
    const seat = this.seats.get(sheet);
    return seat ? fullLabel(seat.label, ownerOf(seat.outline)) : sheet.name;
  }

  /** Whether it is a ready-made sheet whose label now means someone else. */
  isHidden(sheet: Sheet, label = this.seats.get(sheet)?.label ?? sheet.name): boolean {
    if (!this.table.isReadyMade(sheet)) return false;
    return [...this.characters.keys(), ...this.extras, ...this.absent].some(
      (other) => other !== sheet && foldName(other.name) === foldName(label),
    );
  }

  /** Those of the company whose names stand in a formula, for the compiler to know. */
  mentionedIn(text: string): Sheet[] {
    const all = wordsOf(text);
    return this.names
      .filter((name) => all.includes(wordsOf(name)))
      .flatMap((name) => this.find(name) ?? []);
  }

  /** What the rules have no place for in a sheet's file. */
  keptOf(sheet: Sheet): Homeless[] {
    const path = this.characters.get(sheet);
    const seats = [...this.seats.values()].filter(
      (seat) => seat.sheet === sheet || seat.path === path,
    );
    return seats.flatMap(({ reading }) => reading?.homeless ?? []);
  }

  /** Takes in a sheet made during play: a character, with the path of its file, or an extra. */
  admit(sheet: Sheet, path?: string): void {
    this.labelled.set(foldName(sheet.name), sheet);
    if (path === undefined) this.extras.add(sheet);
    else this.characters.set(sheet, path);
  }

  /** Afterwards, the name of a ready-made sheet means a fresh one again. */
  dismiss(sheet: Sheet): void {
    if (this.table.isReadyMade(sheet)) this.table.readyMade.delete(sheet.id);
    this.unlist(sheet);
    this.dismissed.add(sheet);
    // Only one that is timed, or that rules look for, would still act.
    if (sheet.left === GONE || (sheet.left < 0 && !this.table.game.company)) return;
    const leaving = withBelongings(this.table, sheet);
    // What a character has taken from it may still stand in its own field too.
    for (const character of leaving.size > 1 ? this.characters.keys() : [])
      for (const own of withBelongings(this.table, character)) leaving.delete(own);
    for (const each of [sheet, ...leaving]) setLeft(this.table, each, GONE);
    dropPools(this.table);
  }

  /**
   * Those that are in play although nothing may name them: timed, fighting, or of a sort that rules look
   * for. A belonging is found by way of its owner.
   */
  atLarge(): Set<Sheet> {
    const { table } = this;
    const { fight, game, sheets } = table;
    const sought = game.company?.sheets ?? [];
    const owned = new Set(
      sought.length > 0 ? sheets.flatMap((each) => belongingsOf(table, each)) : [],
    );
    const isAtLarge = (sheet: Sheet): boolean => {
      if (sheet.left === GONE || this.dismissed.has(sheet) || sheet === fight?.state) return false;
      if (sheet.timed || fight?.fighters.includes(sheet)) return true;
      return isPresent(sheet) && sought.includes(sheet.kind.name) && !owned.has(sheet);
    };
    return new Set(sheets.filter(isAtLarge));
  }

  /** After a command: those who are gone leave, and a newcomer that the rules have named goes by that name. */
  takeStock(): void {
    const { sheets, catalogue } = this.table;
    for (const sheet of sheets)
      if (sheet.left === GONE && !this.characters.has(sheet)) this.dismiss(sheet);
    for (const sheet of this.atLarge()) {
      if (this.seats.has(sheet) || this.characters.has(sheet)) continue;
      const { name, kind } = sheet;
      const isTaken =
        name === kind.name ||
        isNumbered(name) ||
        catalogue.kind(kind).entries.find(name) !== undefined ||
        this.labelled.has(foldName(name)) ||
        this.absent.some((each) => foldName(each.name) === foldName(name));
      if (!isTaken) this.admit(sheet);
    }
  }

  private unlist(sheet: Sheet): void {
    const label = this.seats.get(sheet)?.label ?? sheet.name;
    if (this.extras.delete(sheet)) this.labelled.delete(foldName(label));
  }

  private excuse(outline: Outline, why: Mistake): void {
    if (outline.path === TABLE_FILE) throw why;
    const name = ownerOf(outline) || outline.path.replace(/^.*\/|\.\w+$/g, "");
    this.absent.push({ path: outline.path, name, why });
  }

  private makeBlanks(outline: Outline): void {
    const { table } = this;
    const { path } = outline;
    checkFile(outline, table.game);
    for (const { line, rest } of settingsOf(outline, "clock"))
      table.clock = wholeNumberIn(outline, line, rest);
    for (const { rest } of settingsOf(outline, "party")) this.namedParty = rest;
    const owner = ownerOf(outline);
    const blocks = sheetBlocks(outline);
    for (const [place, block] of blocks.entries()) {
      const label = labelOf(block);
      const isCharacter = owner !== undefined && place === 0;
      const refuse = (message: string, help?: string) => badLine(outline, block, message, help);
      const kind = table.catalogue.kinds.find(block.name);
      if (!kind?.sheet) {
        // A belonging of a kind that has gone stays in its file, unread.
        if (!isCharacter && (isNumbered(label) || owner === undefined)) continue;
        const sheets = namesOf(table.game.kinds.filter(({ sheet }) => sheet));
        throw refuse(`There is no sheet called "${block.name}".`, didYouMean(block.name, sheets));
      }
      if (owner !== undefined && isCharacter === isNumbered(label)) {
        throw refuse(
          "A file holds one character, and then its belongings.",
          'A belonging has a number, as in "Mail #1". Is this line not indented?',
        );
      }
      const present = isCharacter ? label : labelAmong(table, block, blocks);
      const sheet = blankSheet(table, kind, withoutNumber(present), modelOf(table, kind, block));
      this.seats.set(sheet, { sheet, path, label, present, outline, block });
      const standsIn = sheet.id !== ORIGINAL && table.catalogue.entry(sheet.id).name === present;
      if (owner === undefined && standsIn) table.readyMade.set(sheet.id, sheet);
      const key = foldName(fullLabel(label, owner));
      if (this.labelled.has(key)) continue;
      this.labelled.set(key, sheet);
      if (isCharacter) this.characters.set(sheet, path);
      else if (!isNumbered(label)) this.extras.add(sheet);
    }
  }

  private resolverIn(outline: Outline, from?: Seat): Resolve {
    return (name, kind) => {
      const near = this.labelled.get(foldName(fullLabel(name, ownerOf(outline))));
      const ready = kind && near?.kind.name !== kind && this.consulted(`${kind}: ${name}`);
      const sheet = ready || (near ?? this.find(name) ?? this.consulted(name) ?? this.sheet(name));
      const seat = this.seats.get(sheet);
      if (seat) seat.wanted = true;
      if (from) from.linked = true;
      return sheet;
    };
  }

  /** A ready-made sheet that a line only points at has not entered. */
  private consulted(name: string): Sheet | undefined {
    const { table } = this;
    const model = modelCalled(table, name);
    return model && table.attempt(() => consult(table, table.catalogue.idOf(model)));
  }

  private read(seat: Seat): void {
    const { mayKeep, writtenFor } = this.settings;
    const { sheet, outline, block, path } = seat;
    seat.reading = readBlock(
      sheet,
      outline,
      block,
      new ValueReader(this.table, this.resolverIn(outline, seat)),
      this.known,
    );
    const namesAbsentee = ({ why }: Homeless) => this.absent.some((each) => each.why === why);
    const slip = seat.reading.homeless.find(
      (each) =>
        !each.kept && (writtenFor ? isSwapped(each) : !mayKeep?.(path) && !namesAbsentee(each)),
    );
    if (slip === undefined) return;
    if (writtenFor) {
      throw new Mistake(
        "no-counterpart",
        `The rules to compare with have no place for ${sheet.name}'s "${slip.field}: ${slip.text}".`,
        "Compare someone who has only what both sets of rules have.",
        placeOf(outline, slip.line),
      );
    }
    const mend = `If the rules have dropped it, "houserule character mend" sets it aside under "kept".`;
    const { code, message, help } = slip.why;
    throw new Mistake(code, message, help ? `${help}\n${mend}` : mend, placeOf(outline, slip.line));
  }

  private resumeFight(): void {
    const { table } = this;
    const outline = this.outlines.get(TABLE_FILE);
    const why =
      outline &&
      faultIn(TABLE_FILE, () =>
        table.evaluate(() => readFight(table, outline, this.resolverIn(outline), this.controls)),
      );
    if (!why) return;
    table.fight = null;
    const help = 'Put that right, or give up the fight with "end".';
    this.stalled = new Mistake(
      why.code,
      `The saved fight cannot go on. ${why.message}`,
      help,
      why.place,
    );
  }
}
