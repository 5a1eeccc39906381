import type { Entry } from "@houserule/engine/internal";
import { remembered } from "@houserule/text";
import type { Cell } from "../../exact/cells.ts";

/** More rounds than any fight has. */
const FOR_EVER = 2 ** 20;
const LEAST_LONG = 24;
/** A duration this short has few enough values for a move to be made for each. */
const BRIEF = 4;

type Held = readonly Entry[] | null;

/**
 * A duration that outlasts the fight need not be counted down, which spares a state for each of its
 * rounds. Long ones are taken never to end, for as long as none of them could have.
 */
export class Horizon {
  private long: number;
  /** Of those that have been stretched. */
  private shortest = Number.POSITIVE_INFINITY;
  private ids = new Map<Cell, number[]>();

  constructor(inUse: boolean) {
    this.long = inUse ? LEAST_LONG : Number.POSITIVE_INFINITY;
  }

  /** The id that states keep for a list. */
  stretched(cell: Cell, id: number): number {
    const ids = remembered(this.ids, cell, (): number[] => []);
    return (ids[id] ??= cell.idOf((cell.valueOf(id) as Held)?.map(this.stretch) ?? null));
  }

  private readonly stretch = (entry: Entry): Entry => {
    if (entry.left < this.long) return entry;
    this.shortest = Math.min(this.shortest, entry.left);
    return entry.with({ left: FOR_EVER });
  };

  /** True where one of them could end in this round, so that the states so far are void. */
  recedesFor(round: number): boolean {
    if (round < this.shortest) return false;
    this.long = 2 * this.shortest;
    this.shortest = Number.POSITIVE_INFINITY;
    this.ids = new Map();
    return true;
  }
}

/** Whether a list will have another value in each of many rounds. */
export function isTicking(cell: Cell, id: number): boolean {
  const held = cell.valueOf(id) as Held;
  return held?.some(({ left }) => left > BRIEF && left < FOR_EVER / 2) ?? false;
}
