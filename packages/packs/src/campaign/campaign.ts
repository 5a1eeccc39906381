/** A campaign at one moment. Running a command changes nothing: it gives the journal entry to commit. */
import type { Compilation } from "@houserule/compiler";
import { DiceError, SeededRoller } from "@houserule/dice";
import {
  explaining,
  Fault,
  type Game,
  type PlayEvent,
  Refusal,
  type Step,
  type TableSettings,
} from "@houserule/engine/internal";
import { attempt, Mistake, optionSettings, type TypedOptions } from "@houserule/engine/reference";
import { BrokenText } from "../broken-text.ts";
import { type Command, titleOf } from "./journal/command.ts";
import type { JournalEntry, Seed } from "./journal/entry.ts";
import { fingerprint, patchBetween } from "./journal/patch.ts";
import { editedSince, lastRoll, reversal } from "./journal/reversing.ts";
import type { CampaignState } from "./journal/state.ts";
import { Asking, type AskingSettings, Waiting } from "./play/asking.ts";
import { type Attempt, asLeft, freshSeed } from "./play/attempt.ts";
import { Draws } from "./play/draws.ts";
import { perform } from "./play/perform.ts";
import { readCommand } from "./play/typed-command.ts";
import { concernsOthers, filesConcerned } from "./stored/concerned.ts";
import { Guests } from "./stored/guests.ts";
import { STORED_FORMAT } from "./stored/outline.ts";
import { save } from "./stored/saving.ts";
import { isStoredFile, type PackVersion, TABLE_FILE } from "./stored/seat.ts";
import { type Absence, Seating, type SeatingSettings } from "./stored/seating.ts";

export interface PlayRules extends Pick<SeatingSettings, "writtenFor" | "warn"> {
  readonly game: Game;
  /** Needed only for the `statements` command and for `why`. */
  readonly compilation?: Compilation | undefined;
  readonly options?: TypedOptions | undefined;
  /** What character files say that they need. By default, each of the game's packs that has a version. */
  readonly packs?: readonly PackVersion[] | undefined;
}

export interface RunSettings extends AskingSettings {
  /** By default that of the entry before, so a campaign needs a seed only once. */
  readonly seed?: Seed | undefined;
  /** By default the entry's number. */
  readonly stream?: number | undefined;
  /** Dice that were drawn before, and that takes in those drawn now. */
  readonly draws?: Draws | undefined;
  /** Where it comes to the same, read only the characters concerned. The outcome's seating then has only those. */
  readonly sparing?: boolean | undefined;
}

export interface Done {
  readonly is: "done";
  readonly entry: JournalEntry;
  /** The table as the command left it. Absent after `undo` and `redo`. */
  readonly seating?: Seating;
}

export type Outcome = Done | Waiting;

/** `unfinished` is to be played again, with one more answer or with one fewer. */
export type Paused = Waiting & { readonly unfinished: Attempt };

type Happening = Partial<JournalEntry> & Pick<JournalEntry, "command">;

export class Campaign {
  readonly rules: PlayRules;
  readonly state: CampaignState;
  private last: readonly [JournalEntry | undefined] | undefined;

  constructor(rules: PlayRules, state: CampaignState) {
    this.rules = rules;
    this.state = state;
  }

  /** The journal is not read until this is asked for. */
  get newest(): JournalEntry | undefined {
    if (this.last) return this.last[0];
    const [entry] = this.state.history();
    this.last = [entry];
    return entry;
  }

  /** A fresh table with everyone on it, to look at or to try things on. Nothing done there is saved. */
  seat(settings: SeatingSettings = {}): Seating {
    return this.seatFrom(this.state.files, settings);
  }

  /** The command that a typed line means. `others` are the caller's own, to suggest for a slip. */
  read(line: string, others: readonly string[] = []): Command {
    const command = attempt(() => readCommand(line, () => this.seatFor(line)));
    return command instanceof Mistake ? readCommand(line, () => this.seat(), others) : command;
  }

  /** Like `seat`, but quicker: with only the characters that this text could lead to. */
  seatFor(typed: string): Seating {
    const files = filesConcerned(this.rules.game, this.state.files, typed, (path) =>
      this.isEdited(path),
    );
    const seating = this.seatFrom(files);
    seating.isPartial = files.size < this.state.files.size;
    return seating;
  }

  /** The characters, for a question such as a duel. A table that cannot be read is no obstacle to that. */
  guests(settings: SeatingSettings = {}): Guests {
    const seating = attempt(() => this.seat(settings));
    if (!(seating instanceof Mistake)) return new Guests(seating);
    const files = new Map([...this.state.files].filter(([path]) => path !== TABLE_FILE));
    return new Guests(this.seatFrom(files, settings));
  }

  /**
   * `run`, as a table needs it: with dice that nothing stored predicts, and with questions that
   * outlast other commands for as long as they would be asked just the same.
   */
  play(
    attempt: Attempt,
    more: Pick<
      RunSettings,
      "respond" | "sparing" | "player" | "auto" | "beforeTurn" | "onWait"
    > = {},
  ): Done | Paused {
    const { command, drawn, after = this.newest?.number ?? 0 } = attempt;
    const wanted = attempt.fixedSeed ?? this.newest?.fixedSeed;
    const fixedSeed = wanted === "random" ? undefined : wanted;
    const seed = attempt.seed ?? fixedSeed ?? freshSeed();
    const [draws, sparing] = [new Draws(drawn), more.sparing && attempt.after === undefined];
    // One that the first release left waiting asked everyone, and goes on so.
    const player = attempt.after === undefined || attempt.played ? more.player : undefined;
    const { outcome, asked } = asLeft(attempt, this.state, (onQuestion) =>
      this.run(command, { ...attempt, ...more, player, seed, draws, sparing, onQuestion }),
    );
    if (outcome.is === "done")
      return { ...outcome, entry: { ...outcome.entry, fixedSeed, begun: attempt.after, drawn } };
    const { answers, played } = outcome;
    const unfinished = { ...attempt, after, answers, played, drawn: draws.drawn, asked };
    return Object.assign(outcome, { unfinished });
  }

  /** A refusal or a fault in the rules is thrown, as is a `Mistake` in the command or an answer. */
  run(command: Command, settings: RunSettings = {}): Outcome {
    if (command.is === "undo" || command.is === "redo") {
      const { files, ...reversing } = reversal(this.state, command.is);
      return { is: "done", entry: this.entryFor({ command, ...reversing }, files) };
    }
    try {
      return (
        (settings.sparing && this.amongFew(command, settings)) ||
        this.carryOut(command, settings).done
      );
    } catch (thrown) {
      if (thrown instanceof Waiting) return thrown;
      throw thrown;
    }
  }

  /** The entry for files that a program changes by itself; undefined removes one. */
  edit(title: string, files: ReadonlyMap<string, string | undefined>): JournalEntry {
    const stray = [...files.keys()].find((path) => !isStoredFile(path));
    if (stray !== undefined) throw new Mistake("bad-file", `${stray} is no character's file.`);
    return this.entryFor({ command: { is: "edit", title } }, files);
  }

  /** Runs the newest command that rolled dice again, up to that number, and says how each number in it came about. */
  why(upTo?: number): { entry: JournalEntry; steps: readonly Step[] } {
    const { compilation } = this.rules;
    if (!compilation) throw new Mistake("no-compiler", "Explaining needs the rules' compilation.");
    const { entry, files } = lastRoll(this.state, upTo);
    const rules = { ...this.rules, game: compilation.explainingGame() };
    const steps = Campaign.retell(entry, rules, files, true);
    if (!steps) throw editedSince();
    return { entry, steps };
  }

  /**
   * Runs an entry's command with its dice and answers, on the files of that time. Gives its steps, which
   * are none unless it is `traced`; or undefined where it no longer comes out the same.
   */
  static retell(
    entry: JournalEntry,
    rules: PlayRules,
    files: ReadonlyMap<string, string>,
    traced = false,
  ): readonly Step[] | undefined {
    const present = new Map([...files].filter(([path]) => !entry.absent?.includes(path)));
    const seen = new Map([...present].map(([path, text]) => [path, fingerprint(text) ?? ""]));
    const before = new Campaign(
      { ...rules, options: entry.options, warn: undefined },
      { files: present, seen, history: () => [] },
    );
    const settings = { ...entry, draws: new Draws(entry.drawn) };
    const again = unlessStopped(() => before.carryOut(entry.command, settings, { traced }));
    return again && toldBy(again.done.entry) === toldBy(entry) ? again.steps : undefined;
  }

  private seatFrom(files: CampaignState["files"], settings?: SeatingSettings): Seating {
    const { game, writtenFor, warn } = this.rules;
    return Seating.of(game, files, {
      writtenFor,
      warn,
      options: this.options,
      mayKeep: (path) => !this.isEdited(path),
      ...settings,
    });
  }

  /** Nothing where it may concern others: time passes, a question is asked, or a name is unknown. */
  private amongFew(
    command: Command,
    { answers = [], seed, stream, realDice }: RunSettings,
  ): Done | undefined {
    if (command.is === "next" && command.auto) return undefined;
    if (command.is === "act" && command.asTurn) return undefined;
    if (answers.length > 0 || !MAY_CONCERN_FEW.has(command.is)) return undefined;
    return unlessStopped(() => {
      const seating = this.seatFor(titleOf(command));
      const { clock } = seating.table;
      const { done } = this.carryOut(command, { seed, stream, realDice }, { seating });
      if (!seating.isPartial) return done;
      const isWider =
        seating.table.clock !== clock ||
        concernsOthers(seating, this.state.files, done.entry.patches);
      return isWider ? undefined : done;
    });
  }

  private get options(): TableSettings["options"] {
    return optionSettings(this.rules.options ?? []);
  }

  private isEdited(path: string): boolean {
    return fingerprint(this.state.files.get(path)) !== (this.state.seen.get(path) ?? null);
  }

  private carryOut(
    command: Command,
    settings: RunSettings,
    {
      traced = false,
      seating = this.seat(command.is === "mend" ? { mayKeep: () => true } : {}),
    } = {},
  ): { done: Done; steps: readonly Step[] } {
    const { game, compilation, packs = game.packs.filter(({ version }) => version) } = this.rules;
    const { seed = this.newest?.seed ?? 0, stream = (this.newest?.number ?? 0) + 1 } = settings;
    const everything = command.is === "mend";
    const { table } = seating;
    const events: PlayEvent[] = [];
    table.events = events;
    if (command.is === "next") for (const each of table.fight?.fighters ?? []) seating.use(each);
    const { draws = new Draws() } = settings;
    const asking = new Asking(seating, draws.from(new SeededRoller(seed, stream), "d"), settings);
    const chance = draws.from(new SeededRoller(`choices ${seed}`, stream), "lot");
    const work = (): void =>
      perform({ seating, asking, chance, compilation, explaining: traced }, command);
    const steps = traced ? explaining(table, work).steps : [];
    if (!traced) table.attempt(work);
    const { files, changes } = table.evaluate(() =>
      save(seating, { packs, options: this.options, everything, settling: false }),
    );
    const { played } = asking.selfPlay;
    const happening: Happening = {
      command,
      seed,
      stream,
      ...(asking.answers.length > 0 && { answers: asking.answers }),
      ...(played.some(Boolean) && { played }),
      ...(settings.realDice && { realDice: true }),
      ...(this.rules.options?.length ? { options: this.rules.options } : {}),
      events: events.map(({ site: _, ...event }) => event),
      ...(asking.turns.length > 0 && { turns: asking.turns }),
      changes,
    };
    return {
      done: { is: "done", entry: this.entryFor(happening, files, seating.absent), seating },
      steps,
    };
  }

  private absentees(): readonly Pick<Absence, "path">[] {
    const seating = attempt(() => this.seat());
    return seating instanceof Mistake ? [{ path: TABLE_FILE }] : seating.absent;
  }

  private entryFor(
    happening: Happening,
    written: ReadonlyMap<string, string | undefined>,
    absentees = this.absentees(),
  ): JournalEntry {
    const { files, seen } = this.state;
    const number = (this.newest?.number ?? 0) + 1;
    const absent = absentees.map(({ path }) => path);
    const found = [...new Set([...files.keys(), ...seen.keys()])]
      .filter((path) => (written.has(path) || !absent.includes(path)) && this.isEdited(path))
      .map((path) => [path, files.get(path) ?? null]);
    return {
      format: STORED_FORMAT,
      number,
      title: titleOf(happening.command),
      seed: this.newest?.seed ?? 0,
      stream: number,
      fixedSeed: this.newest?.fixedSeed,
      events: [],
      changes: [],
      ...happening,
      ...(found.length > 0 && { found: Object.fromEntries(found) }),
      ...(absent.length > 0 && { absent }),
      patches: Object.fromEntries(
        [...written].map(([path, text]) => [path, patchBetween(files.get(path), text)]),
      ),
    };
  }
}

const MAY_CONCERN_FEW = new Set<Command["is"]>([
  "act",
  "set",
  "statements",
  "next",
  "skip",
  "roll",
  "note",
]);

/** Undefined where the rules, a file or a question has stopped it. */
export function unlessStopped<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    const expected = [Waiting, Mistake, BrokenText, Fault, Refusal, DiceError];
    if (expected.some((sort) => thrown instanceof sort)) return undefined;
    throw thrown;
  }
}

/** A fraction is the same number whether it is told as 3/2 or as 1.5. */
function toldBy({ events, changes }: JournalEntry): string {
  const told = JSON.stringify([events, changes]);
  return told.replace(/(\d+)\/(\d+)/g, (_, top, bottom) => `${top / bottom}`);
}
