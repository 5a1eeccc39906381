import { formatDice } from "@houserule/dice";
import { Entry, Fraction, isDice, Sheet, UNTIMED, type Value } from "@houserule/engine/internal";

/** Numbers things in the order first seen. */
export class Numbering<Item = unknown> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<Item, number>();

  of(item: Item): number {
    let number = this.numbers.get(item);
    if (number === undefined) {
      number = this.items.push(item) - 1;
      this.numbers.set(item, number);
    }
    return number;
  }
}

/** Like a sheet, it is equal only to itself. */
export class Unique {}

/** Gives one number to all the values that no rule can tell apart. */
export class Identities {
  /** How often anything has depended on the time that an entry has left. */
  timesHeeded = 0;
  private readonly numbering = new Numbering();
  private readonly bySpelling = new Map<string, object>();
  private readonly standIns = new WeakMap<object, object>();

  of(value: unknown): number {
    return this.numbering.of(this.standIn(value));
  }

  /** The first value seen that was equal to this one. */
  standIn(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Sheet || value instanceof Unique) return value;
    this.heed(value);
    let standIn = this.standIns.get(value);
    if (standIn === undefined) {
      const spelling = this.spell(value as Value & object);
      standIn = this.bySpelling.get(spelling);
      if (standIn === undefined) this.bySpelling.set(spelling, (standIn = value));
      if (standIn === value) this.standIns.set(value, standIn);
    }
    return standIn;
  }

  heed(value: unknown): void {
    if (isTimed(value)) this.timesHeeded++;
  }

  /** It says whether the entry is timed, and not for how long. */
  spellUntimed(entry: Entry): string {
    const { id, bare, holder, rank, left, giver, since } = entry;
    if (entry === bare) return `e${id}`;
    return `e${id} ${this.of(holder)} ${rank} ${this.of(giver)} ${since} ${left === UNTIMED}`;
  }

  private spell(value: Value & object): string {
    if (value instanceof Entry) return `${this.spellUntimed(value)} ${value.left}`;
    if (value instanceof Fraction) return `f${value.toFraction()}`;
    if (isDice(value)) return `d${formatDice(value)}`;
    return `[${(value as readonly unknown[]).map((item) => this.of(item))}`;
  }
}

function isTimed(value: unknown): boolean {
  if (value instanceof Entry) return value.left !== UNTIMED;
  return Array.isArray(value) && value.some(isTimed);
}

interface Slot<Item> {
  readonly key: readonly number[];
  readonly item: Item;
  readonly next: Slot<Item> | undefined;
}

/** A map whose keys are lists of whole numbers. */
export class ListMap<Item> {
  private readonly slots = new Map<number, Slot<Item>>();

  get(key: readonly number[]): Item | undefined {
    let slot = this.slots.get(hashOf(key));
    while (slot !== undefined && !sameKey(slot.key, key)) slot = slot.next;
    return slot?.item;
  }

  /** For a key that is not there yet. */
  add(key: readonly number[], item: Item): Item {
    const hash = hashOf(key);
    this.slots.set(hash, { key, item, next: this.slots.get(hash) });
    return item;
  }
}

export function mixed(hash: number, more: number): number {
  const product = Math.imul(hash + more + 1, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Thirty bits, so that it is never boxed. */
function hashOf(key: readonly number[]): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = mixed(hash, key[at] as number);
  return hash >>> 2;
}

function sameKey(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
