/** The journal as it is read: what was said and rolled, without the rules' bookkeeping. */

import { type Game, type PlayEvent, tell } from "@houserule/engine";
import { tellBySheet } from "@houserule/engine/reference";
import type { Change, Command, JournalEntry } from "@houserule/packs/table";

export type Line = (PlayEvent | { readonly is: "change"; readonly text: string }) & {
  /** The story can do without it. */
  readonly isDetail?: boolean;
};

/** One command. */
export interface Passage {
  readonly number: number;
  readonly title: string;
  /** Its lines say what was done, so it can do without its title. */
  readonly isSelfEvident: boolean;
  /** Each is a fighter's turn, or what happened between turns. */
  readonly paragraphs: readonly (readonly Line[])[];
}

/** The commands that carry a fight on, and those that say in words what they have done. */
const OF_A_FIGHT = new Set<Command["is"]>(["fight", "next", "skip", "end"]);
const SELF_TOLD = new Set<Command["is"]>([
  "next",
  "end",
  "control",
  "party",
  "enter",
  "dismiss",
  "pass",
  "note",
]);

export class Storyteller {
  /** A change names no sort of sheet, so a field is internal if every sheet that has it says so. */
  readonly #internal = new Set<string>();
  readonly #pools = new Set<string>();

  constructor({ kinds }: Game) {
    for (const { sheet } of kinds)
      for (const name of sheet?.layout?.hidden ?? []) this.#internal.add(name);
    for (const { sheet, fields } of kinds) {
      const hidden = new Set(sheet?.layout?.hidden);
      for (const { name, top } of sheet ? fields : []) {
        if (!hidden.has(name)) this.#internal.delete(name);
        if (top) this.#pools.add(name);
      }
    }
  }

  /** Without its changes to internal fields. A correction by hand is told whatever it changes. */
  told(entry: JournalEntry): JournalEntry {
    const { command, changes } = entry;
    if (command.is === "set" || command.is === "statements") return entry;
    return { ...entry, changes: changes.filter(({ field }) => !this.#internal.has(field)) };
  }

  passage(entry: JournalEntry): Passage {
    const { number, title, command, events, changes } = entry;
    const isFight = OF_A_FIGHT.has(command.is) || (command.is === "act" && command.asTurn === true);
    const isCreation = command.is === "create";
    // Where the rules tell a fight in words, only its wounds need figures too.
    const isNarrated = isFight && (command.is !== "next" || events.some(({ is }) => is === "say"));
    const telling = new Set(
      this.told(entry).changes.filter(
        (change) => !isNarrated || (this.#pools.has(change.field) && !isSaid(change, events)),
      ),
    );
    const paragraphs = paragraphsOf(entry).map(({ isTurn, lines }): Line[] => {
      // Such as initiative: outside any turn, with nothing said of them.
      const areIdle = isFight && !isTurn && !lines.some(({ is }) => is === "say");
      const isDetail = ({ is }: Line): boolean =>
        isCreation || (is === "choice" && isNarrated) || (is === "roll" && areIdle && isNarrated);
      return lines.map((line) => ({ ...line, isDetail: isDetail(line) }));
    });
    const figures = [
      ...changeLines([...telling], isCreation),
      ...changeLines(
        changes.filter((change) => !telling.has(change)),
        true,
      ),
    ];
    // A new round begins after the wounds of the last.
    const end = paragraphs.findLastIndex((lines) =>
      lines.some(({ is, isDetail }) => !isDetail && is !== "round"),
    );
    paragraphs.splice(end < 0 ? paragraphs.length : end + 1, 0, figures);
    return {
      number,
      title,
      isSelfEvident: SELF_TOLD.has(command.is) && (end >= 0 || telling.size > 0),
      paragraphs: paragraphs.filter((lines) => lines.length > 0),
    };
  }
}

/** As "Brigand loses 6 life and has 24 left." says what Brigand's life has come to. */
function isSaid({ sheet, field, after }: Change, events: readonly PlayEvent[]): boolean {
  const last = events.findLast(
    (event) => event.is === "say" && event.text.startsWith(sheet) && event.text.includes(field),
  );
  return last !== undefined && tell(last).match(/-?\d+/g)?.at(-1) === after;
}

interface Paragraph {
  readonly isTurn: boolean;
  readonly lines: Line[];
}

/** Cut where a turn or a round begins or ends. */
function paragraphsOf({ command, events, turns = [] }: JournalEntry): Paragraph[] {
  const starts = new Set(turns.map(([, from]) => from));
  const ends = new Set(turns.map(([, , upTo]) => upTo));
  const paragraphs: Paragraph[] = [];
  for (const [at, event] of events.entries()) {
    const isTurn = starts.has(at) || (at === 0 && command.is === "act");
    const isNew = at === 0 || isTurn || ends.has(at) || event.is === "round";
    if (isNew) paragraphs.push({ isTurn, lines: [] });
    paragraphs.at(-1)?.lines.push(event);
  }
  return paragraphs;
}

function changeLines(changes: readonly Change[], isDetail: boolean): Line[] {
  return tellBySheet(changes).map((text) => ({ is: "change", text, isDetail }));
}
