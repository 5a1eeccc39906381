import { forgetCompany, type Sheet } from "@houserule/engine/internal";
import type { Company } from "@houserule/engine/reference";
import { namedBy } from "./homes.ts";
import type { Seating } from "./seating.ts";

/**
 * A campaign's characters for a question such as a duel or some odds. Only those who are named come
 * to the table, and a ready-made sheet is as the rules have it, whatever has befallen it in play.
 */
export class Guests implements Company {
  readonly seating: Seating;

  constructor(seating: Seating) {
    this.seating = seating;
    const { table, seats } = seating;
    for (const sheet of seats.keys()) if (table.isReadyMade(sheet)) seating.dismiss(sheet);
    const staying = table.sheets.filter(
      (sheet) => !seats.has(sheet) && sheet !== table.fight?.state,
    );
    table.sheets.length = 0;
    for (const sheet of staying) table.sheets.push(sheet);
    table.fight = null;
    forgetCompany(table);
  }

  get names(): string[] {
    return this.seating.names;
  }

  get party(): string | undefined {
    return this.seating.party;
  }

  find(name: string): Sheet | undefined {
    const sheet = this.seating.find(name);
    return sheet && this.invite(sheet);
  }

  /** Those whose names stand in a formula, for the compiler to know. */
  mentionedIn(text: string): Sheet[] {
    return this.seating.mentionedIn(text).map((sheet) => this.invite(sheet));
  }

  /** The characters that may change another's sheet just by being there, as an aura does. */
  inviteBystanders(): void {
    const { characters, table } = this.seating;
    const kinds = table.game.company?.sheets ?? [];
    this.inviteAll([...characters.keys()].filter(({ kind }) => kinds.includes(kind.name)));
  }

  private invite(guest: Sheet): Sheet {
    this.inviteAll([guest]);
    return guest;
  }

  private inviteAll(guests: readonly Sheet[]): void {
    const { sheets } = this.seating.table;
    const all = new Set([...sheets, ...guests]);
    for (const sheet of all) for (const other of namedBy(sheet, true)) all.add(other);
    for (const sheet of [...all].slice(sheets.length)) sheets.push(sheet);
    forgetCompany(this.seating.table);
  }
}
