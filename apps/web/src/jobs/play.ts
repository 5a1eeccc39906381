/** Commands at the table. A job changes nothing: it hands back the files for the page to save. */
import { type PlayEvent, Sheet, type Step, tell } from "@houserule/engine";
import { type Description, type FighterState, stateOf } from "@houserule/packs/reference";
import {
  type Command,
  exportJournal,
  type JournalEntry,
  type MenuItem,
  menuOf,
  type Question,
  readCommand,
  type Seating,
  standing,
  statusOf,
  tellChange,
  titleOf,
  toRedo,
  toUndo,
  writesFor,
} from "@houserule/packs/table";
import { type Failure, failureOf } from "../workers/protocol.ts";
import { campaignOf } from "./company.ts";
import type { Project } from "./project.ts";

/** A command, or a line as it would be typed at `houserule play`, with the answers given so far. */
export interface Move {
  readonly command: Command | string;
  readonly answers: readonly string[];
  readonly realDice: boolean;
  /** For a campaign that has rolled nothing yet. */
  readonly seed: number;
}

export interface Line {
  readonly is: PlayEvent["is"] | "change";
  readonly text: string;
  readonly roll?: {
    readonly dice: string;
    readonly faces: readonly number[];
    readonly total: number;
  };
}

export interface Asks {
  readonly is: "asks";
  readonly title: string;
  readonly question: Question;
  readonly actor: Description | undefined;
  readonly lines: readonly Line[];
}

export interface Done {
  readonly is: "done";
  readonly lines: readonly Line[];
  readonly writes: readonly (readonly [path: string, text: string | undefined])[];
}

function linesOf(events: readonly PlayEvent[], changes: JournalEntry["changes"] = []): Line[] {
  return [
    ...events.map(
      (event): Line => ({
        is: event.is,
        text: tell(event),
        ...(event.is === "roll" && { roll: event }),
      }),
    ),
    ...changes.map((change): Line => ({ is: "change", text: tellChange(change) })),
  ];
}

function done({ texts }: Project, entry: JournalEntry): Done {
  return {
    is: "done",
    lines: linesOf(entry.events, entry.changes),
    writes: writesFor(texts, entry),
  };
}

export async function play(project: Project, move: Move): Promise<Asks | Done> {
  const campaign = campaignOf(project, await project.rules());
  const command =
    typeof move.command === "string"
      ? readCommand(move.command, () => campaign.seat())
      : move.command;
  const outcome = campaign.run(command, { ...move, seed: campaign.newest?.seed ?? move.seed });
  if (outcome.is === "done") return done(project, outcome.entry);
  const { question, actor, events } = outcome;
  return { is: "asks", title: titleOf(command), question, actor, lines: linesOf(events) };
}

/** Through the journal, so that it can be undone. */
export async function retire(project: Project, name: string): Promise<Done> {
  const campaign = campaignOf(project, await project.rules());
  const { characters, absent } = campaign.seat();
  const path =
    [...characters].find(([sheet]) => sheet.name === name)?.[1] ??
    absent.find((each) => each.name === name)?.path;
  return done(project, campaign.edit(`retire ${name}`, new Map(path ? [[path, undefined]] : [])));
}

export async function actions(project: Project, name: string): Promise<MenuItem[]> {
  const seating = campaignOf(project, await project.rules()).seat();
  return menuOf(seating, seating.sheet(name));
}

export interface Seated extends FighterState {
  /** From 1; 0 for one who is not in the fight. */
  readonly side: number;
  readonly isCharacter: boolean;
  readonly turn: "done" | "now" | "to come";
}

export interface Scene {
  readonly time: string | undefined;
  readonly round: number | undefined;
  readonly next: string | undefined;
  /** In this round's order, and then those who have no turn in it. */
  readonly seated: readonly Seated[];
  readonly stalled: Failure | undefined;
  readonly undo: string | undefined;
  readonly redo: string | undefined;
  /** The end of the story, newest first. */
  readonly log: readonly {
    readonly number: number;
    readonly title: string;
    readonly lines: readonly Line[];
  }[];
}

const LAST_ENTRIES = 60;
const LAST_LINES = 400;

export async function scene(project: Project, _input: null): Promise<Scene> {
  const campaign = campaignOf(project, await project.rules());
  const seating = campaign.seat();
  const { clock, time, fight } = statusOf(seating);
  const { history } = campaign.state;
  const log: Scene["log"][number][] = [];
  for (const { number, title, events, changes, command } of standing(history())) {
    const lines = command.is === "create" ? [] : linesOf(events, changes).slice(-LAST_LINES);
    if (log.push({ number, title, lines }) === LAST_ENTRIES) break;
  }
  return {
    time: clock > 0 ? time : undefined,
    round: fight?.round,
    next: fight?.next,
    seated: seatedAt(seating),
    stalled: seating.stalled && failureOf(seating.stalled),
    undo: toUndo(history())?.title,
    redo: toRedo(history())?.title,
    log,
  };
}

function seatedAt(seating: Seating): Seated[] {
  const { table, characters, extras } = seating;
  const { fight } = table;
  const order = fight?.turns?.filter((each) => each instanceof Sheet) ?? [];
  const all = new Set([...order, ...(fight?.fighters ?? []), ...characters.keys(), ...extras]);
  return [...all].map((sheet) => {
    const place = fight?.turns?.indexOf(sheet, fight.turn) ?? -1;
    return {
      ...stateOf(sheet),
      name: seating.nameOf(sheet),
      side: fight?.sideOf(sheet) ?? 0,
      isCharacter: characters.has(sheet),
      turn: place < 0 ? "done" : place === fight?.turn ? "now" : "to come",
    };
  });
}

export async function transcript(project: Project, _input: null): Promise<string> {
  const { state } = campaignOf(project, await project.rules());
  return exportJournal([...standing(state.history())].reverse(), "markdown");
}

export async function whyRolled(project: Project, _input: null): Promise<readonly Step[]> {
  return campaignOf(project, await project.rules()).why().steps;
}
