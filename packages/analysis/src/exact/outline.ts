import type { Entry } from "@houserule/engine/internal";
import { Cell } from "./cells.ts";
import { Numbering } from "./identities.ts";

/**
 * A list of entries, less the time that each has left. Most rules ask only what is in the list, so
 * one run of them serves for every round of a spell.
 */
export class Outline extends Cell<readonly Entry[] | null> {
  private readonly list: Cell<readonly Entry[] | null>;
  private readonly spellings = new Numbering<string>();
  private readonly idsOfLists = new WeakMap<object, number>();
  private readonly idsOfIds: number[] = [];

  constructor(list: Cell<readonly Entry[] | null>) {
    super(list.ledger, list.get, list.put, list.index);
    this.list = list;
    this.inputs = [list as Cell];
  }

  override get valuesSeen(): number {
    return this.spellings.items.length;
  }

  override read(): readonly Entry[] | null {
    return this.list.read();
  }

  override idOf(entries: readonly Entry[] | null): number {
    let id = entries ? this.idsOfLists.get(entries) : undefined;
    if (id !== undefined) return id;
    const { identities } = this.ledger;
    id = this.spellings.of(`${entries?.map((entry) => identities.spellUntimed(entry))}`);
    if (entries) this.idsOfLists.set(entries, id);
    return id;
  }

  override idGiven(listId: number): number {
    return (this.idsOfIds[listId] ??= this.idOf(this.list.valueOf(listId)));
  }
}
