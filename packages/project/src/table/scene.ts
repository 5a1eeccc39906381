/** The whole table at once, as a screen shows it. */
import { Sheet } from "@houserule/engine";
import {
  attempt,
  type FighterState,
  Mistake,
  namedInSide,
  stateOf,
} from "@houserule/engine/reference";
import {
  playsItself,
  type Seating,
  showTime,
  startingGap,
  tellAbsence,
  toRedo,
  toUndo,
  turnOf,
  verdictIn,
} from "@houserule/packs/table";
import { type Failure, failureOf } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { type Board, type Bounds, boardOf, strideOf } from "./board.ts";
import { type Absentee, absenteesOf } from "./characters.ts";
import { recentEntries } from "./journal.ts";
import { type Offer, offerOf } from "./offer.ts";
import { type Passage, Storyteller } from "./story.ts";

export interface Seated extends FighterState {
  /** From 1; 0 for one who is not in the fight. */
  readonly side: number;
  readonly isCharacter: boolean;
  readonly playsItself: boolean;
  readonly turn: "done" | "now" | "to come";
}

/** What changes in the course of a turn. */
export interface Glance {
  /** In this round's order, and then those who have no turn in it. */
  readonly seated: readonly Seated[];
  readonly board: Board | undefined;
}

export interface Scene extends Glance {
  readonly time: string | undefined;
  readonly round: number | undefined;
  readonly next: string | undefined;
  readonly offer: Offer | undefined;
  /** Whoever is next, if the board can move them, with how far they get. */
  readonly mover: { readonly name: string; readonly stride: Bounds } | undefined;
  /** How the fight ended, if the newest command ended it. */
  readonly verdict: string | undefined;
  /** Those named by `party is`, or else every character who can fight. */
  readonly party: readonly string[];
  /** The game's option `starting gap`, if it has one. */
  readonly gap: number | undefined;
  readonly absent: readonly Absentee[];
  readonly warnings: readonly string[];
  readonly stalled: Failure | undefined;
  readonly undo: string | undefined;
  readonly redo: string | undefined;
}

export async function scene(project: Project): Promise<Scene> {
  const campaign = await project.campaign();
  const warnings = new Set<string>();
  const seating = campaign.seat({ warn: (warning) => warnings.add(warning) });
  const { table } = seating;
  for (const sheet of [...seating.characters.keys(), ...seating.extras]) seating.use(sheet);
  for (const absence of seating.absent) warnings.delete(tellAbsence(absence));
  const fight = turnOf(seating);
  const { history } = campaign.state;
  const glance = glanceAt(seating);
  const [newest] = recentEntries(campaign.state, { last: 1 });
  const gap = startingGap(table);
  const up = glance.seated.find(({ turn }) => turn === "now");
  const stride = up && glance.board && strideOf(seating.sheet(up.name), glance.board);
  return {
    ...glance,
    time: table.clock > 0 ? showTime(table, table.clock) : undefined,
    round: fight?.round,
    next: fight?.next,
    offer: up && !up.playsItself ? offerOf(campaign, up, glance.seated) : undefined,
    mover: up && stride ? { name: up.name, stride } : undefined,
    verdict: fight || newest?.command.is === "note" ? undefined : verdictIn(newest?.events ?? []),
    party: partyAt(seating),
    gap: gap && Reflect.get(table.options as object, gap.key),
    absent: absenteesOf(seating),
    warnings: [...warnings],
    stalled: failureOf(seating.stalled),
    undo: toUndo(history())?.title,
    redo: toRedo(history())?.title,
  };
}

export interface Story {
  /** Oldest first. */
  readonly passages: readonly Passage[];
  readonly hasEarlier: boolean;
}

/** The end of the story, so many commands long. */
export async function story(project: Project, last: number): Promise<Story> {
  const teller = new Storyteller(await project.game());
  const entries = recentEntries(await project.store.read(), { last: last + 1 });
  const passages = entries.slice(-last).map((entry) => teller.passage(entry));
  return { passages, hasEarlier: entries.length > last };
}

/** `actor` is in the middle of a turn, which the fight has already counted as taken. */
export function glanceAt(seating: Seating, actor?: Sheet): Glance {
  return { seated: seatedAt(seating, actor), board: boardOf(seating) };
}

function partyAt(seating: Seating): string[] {
  const members = attempt(() => namedInSide(seating.table, "party", seating, seating.party));
  return members instanceof Mistake ? [] : members.map((sheet) => seating.nameOf(sheet));
}

function seatedAt(seating: Seating, actor: Sheet | undefined): Seated[] {
  const { table, characters, extras } = seating;
  const { fight } = table;
  const order = fight?.turns?.filter((each) => each instanceof Sheet) ?? [];
  const all = new Set([...order, ...(fight?.fighters ?? []), ...characters.keys(), ...extras]);
  return [...all].map((sheet) => {
    const place = fight?.turns?.indexOf(sheet, fight.turn) ?? -1;
    const isUp = actor ? sheet === actor : place === fight?.turn;
    return {
      ...stateOf(sheet),
      name: seating.nameOf(sheet),
      side: fight?.sideOf(sheet) ?? 0,
      isCharacter: characters.has(sheet),
      playsItself: playsItself(seating, sheet),
      turn: isUp ? "now" : place < 0 ? "done" : "to come",
    };
  });
}
