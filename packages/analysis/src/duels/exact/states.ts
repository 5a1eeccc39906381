import { TooLarge } from "../../exact/budget.ts";

/** The same array with room for `size` items. */
export function withRoom<List extends Int32Array | Float64Array>(list: List, size: number): List {
  if (size <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(
    Math.max(size, 2 * list.length),
  );
  larger.set(list);
  return larger;
}

const FIRST_ROOM = 256;
/** Wide states count for more, which bounds the memory that they take. */
const NARROW = 16;

/** Numbers rows of whole numbers, all of one width, in the order first seen. */
export class States {
  readonly width: number;
  count = 0;
  rows: Int32Array;
  /** A hash table of state numbers plus one, with open addressing. */
  private slots = new Int32Array(2 * FIRST_ROOM);
  private readonly limit: number;

  constructor(width: number, limit: number) {
    this.width = width;
    this.limit = Math.floor(limit * Math.min(1, NARROW / width));
    this.rows = new Int32Array(width * FIRST_ROOM);
  }

  numberOf(row: Int32Array): number {
    const { width, rows, slots } = this;
    const mask = slots.length - 1;
    for (let slot = this.hash(row, 0) & mask; ; slot = (slot + 1) & mask) {
      const state = (slots[slot] as number) - 1;
      if (state < 0) return this.add(row, slot);
      let column = 0;
      while (column < width && rows[state * width + column] === row[column]) column++;
      if (column === width) return state;
    }
  }

  private hash(rows: Int32Array, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.width; at++) {
      hash = Math.imul(hash + (rows[at] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private add(row: Int32Array, slot: number): number {
    const { width } = this;
    const state = this.count++;
    if (state >= this.limit) {
      throw new TooLarge(
        `The fight passes the limit of ${this.limit.toLocaleString("en")} states.`,
      );
    }
    const rows = (this.rows = withRoom(this.rows, this.count * width));
    for (let column = 0; column < width; column++)
      rows[state * width + column] = row[column] as number;
    this.slots[slot] = state + 1;
    if (2 * this.count > this.slots.length) this.spread();
    return state;
  }

  private spread(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    const mask = slots.length - 1;
    for (let state = 0; state < this.count; state++) {
      let slot = this.hash(this.rows, state * this.width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = state + 1;
    }
  }
}
