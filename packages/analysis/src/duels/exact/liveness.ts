import { remembered } from "@houserule/text";
import { type Cell, KEPT, type Writes, written } from "../../exact/cells.ts";

/**
 * The cells that matter in each region of a round: those that may be read before they are next
 * written. It is learnt from the steps seen, so options and untaken branches cost nothing.
 */
export class Liveness {
  private readonly live = new Map<number, Set<Cell>>();
  /** From one region to another, the cells that every way there writes. */
  private readonly ways = new Map<number, Map<number, readonly Cell[]>>();

  at(region: number): Set<Cell> {
    return remembered(this.live, region, () => new Set());
  }

  get anywhere(): Cell[] {
    return [...new Set([...this.live.values()].flatMap((cells) => [...cells]))];
  }

  /** Both return whether more cells have come to matter. */
  noteReads(region: number, cells: Iterable<Cell>): boolean {
    const live = this.at(region);
    const before = live.size;
    for (const cell of cells) live.add(cell);
    if (live.size === before) return false;
    for (const [from, ways] of this.ways) if (ways.has(region)) this.passOn(from, region);
    return true;
  }

  noteWay(from: number, to: number, writes: Writes, cells: readonly Cell[]): boolean {
    const ways = remembered(this.ways, from, () => new Map<number, readonly Cell[]>());
    const before = ways.get(to);
    const isWritten = (cell: Cell): boolean => written(writes, cell) !== KEPT;
    if (before?.every(isWritten)) return false;
    ways.set(to, (before ?? cells).filter(isWritten));
    return this.passOn(from, to);
  }

  private passOn(from: number, to: number): boolean {
    const overwritten = this.ways.get(from)?.get(to);
    return this.noteReads(
      from,
      [...this.at(to)].filter((cell) => !overwritten?.includes(cell)),
    );
  }
}
