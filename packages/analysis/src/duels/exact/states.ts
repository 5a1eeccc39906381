import { counted } from "@houserule/text";
import { type Budget, TooLarge } from "../../exact/budget.ts";
import { withRoom } from "../../room.ts";
import { Packing } from "./packing.ts";

const FIRST_ROOM = 256;
/** Wide states count for more, which bounds the memory that they take. */
const NARROW = 16;

/** In units of work, for each column of each state. */
const REPACKING_COST = 0.02;

/** Numbers rows of whole numbers, all of one width, in the order first seen. It takes them packed. */
export class States {
  count = 0;
  packing: Packing;
  private readonly width: number;
  private readonly statedLimit: number;
  /** How many of this width fit. */
  readonly limit: number;
  private readonly budget: Budget;
  private keys = new Int32Array(FIRST_ROOM);
  /**
   * A hash table with open addressing. A slot holds a state's number plus one, and then its key
   * again, so that finding a state touches only one place in memory.
   */
  private slots = new Int32Array(0);
  private room = FIRST_ROOM;

  constructor(width: number, limit: number, budget: Budget) {
    this.width = width;
    this.statedLimit = limit;
    this.limit = Math.floor(limit * Math.min(1, NARROW / width));
    this.budget = budget;
    this.packing = Packing.of(width);
    this.spread();
  }

  read(state: number, column: number): number {
    return this.packing.read(this.keys, state * this.packing.words, column);
  }

  unpack(state: number, row: Int32Array): void {
    this.packing.unpack(this.keys, state * this.packing.words, row);
  }

  /** Changes the packing if these rows need it. */
  admit(rows: Int32Array): void {
    const wider = this.packing.fitting(rows);
    if (wider === this.packing) return;
    this.budget.spend(this.count * this.width * REPACKING_COST);
    const keys = new Int32Array(this.count * wider.words);
    const row = new Int32Array(this.width);
    for (let state = 0; state < this.count; state++) {
      this.unpack(state, row);
      wider.pack(row, 0, keys, state * wider.words);
    }
    this.keys = keys;
    this.packing = wider;
    this.spread();
  }

  numberOf(keys: Int32Array, start = 0): number {
    const slot = this.slotOf(keys, start);
    const state = (this.slots[slot] as number) - 1;
    return state < 0 ? this.add(keys, start, slot) : state;
  }

  /** For keys laid end to end. Their slots are all fetched first, so that the waits for memory overlap. */
  numberAll(keys: Int32Array, count: number, into: Int32Array, at: number): void {
    const { slots } = this;
    const { words } = this.packing;
    for (let key = 0; key < count; key++)
      into[at + key] = slots[this.placeOf(keys, key * words) * (words + 1)] as number;
    for (let key = 0; key < count; key++) into[at + key] = this.numberOf(keys, key * words);
  }

  private placeOf(keys: Int32Array, start: number): number {
    const { words } = this.packing;
    let hash = Math.imul(keys[start] as number, 0x9e3779b1);
    for (let word = 1; word < words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ (keys[start + word] as number), 0x9e3779b1);
    }
    return hash >>> (Math.clz32(this.room) + 1);
  }

  /** Where a key is, or else where it belongs. */
  private slotOf(keys: Int32Array, start: number): number {
    const { slots, room } = this;
    const { words } = this.packing;
    const first = keys[start] as number;
    for (let place = this.placeOf(keys, start); ; place = (place + 1) & (room - 1)) {
      const slot = place * (words + 1);
      if (slots[slot] === 0) return slot;
      if (slots[slot + 1] !== first) continue;
      let word = 1;
      while (word < words && slots[slot + 1 + word] === keys[start + word]) word++;
      if (word === words) return slot;
    }
  }

  private add(key: Int32Array, start: number, slot: number): number {
    const { words } = this.packing;
    const state = this.count++;
    if (state >= this.limit)
      throw new TooLarge(`The fight passes the limit of ${counted(this.statedLimit, "state")}.`);
    if (this.count * words > this.keys.length) this.keys = withRoom(this.keys, this.count * words);
    const { keys } = this;
    for (let word = 0; word < words; word++)
      keys[state * words + word] = key[start + word] as number;
    this.fill(slot, state);
    if (2 * this.count > this.room) this.grow();
    return state;
  }

  /** Slots are in the order of their hashes, so this goes through both tables from end to end. */
  private grow(): void {
    const old = this.slots;
    const stride = this.packing.words + 1;
    this.room *= 2;
    const slots = (this.slots = new Int32Array(this.room * stride));
    for (let from = 0; from < old.length; from += stride) {
      if (old[from] === 0) continue;
      const slot = this.slotOf(old, from + 1);
      for (let at = 0; at < stride; at++) slots[slot + at] = old[from + at] as number;
    }
  }

  private fill(slot: number, state: number): void {
    const { slots, keys } = this;
    const { words } = this.packing;
    slots[slot] = state + 1;
    for (let word = 0; word < words; word++)
      slots[slot + 1 + word] = keys[state * words + word] as number;
  }

  private spread(): void {
    const { words } = this.packing;
    this.slots = new Int32Array(this.room * (words + 1));
    for (let state = 0; state < this.count; state++)
      this.fill(this.slotOf(this.keys, state * words), state);
  }
}
