/** The lines of one declaration as a tree of places, each with all that was ever written there. */

import { append } from "../collections.ts";
import type { Span } from "../source.ts";
import { type Author, latest, outranks, Stage, type Write } from "./history.ts";
import type { Layer, LayeredMember } from "./layered.ts";

/** Without a value it is a removal. */
export interface LineWrite extends Write<LayeredMember | undefined> {
  /** It only passes through this `when` or gate, on the way to a line inside. */
  readonly passing?: boolean;
}

export class Slot {
  readonly parent: Slot | undefined;
  /** Its key, after those of the slots around it. */
  readonly path: string;
  readonly writes: LineWrite[] = [];
  readonly children: Slot[] = [];

  constructor(parent: Slot | undefined, path: string) {
    this.parent = parent;
    this.path = path;
  }

  /** What an author finds here. A removal counts only once no rival layer disputes it. */
  seenBy(viewer: Author): LayeredMember | undefined {
    const line = latest(this.writes, viewer).find(({ value }) => value)?.value;
    const { parent } = this;
    return line && (parent?.parent === undefined || parent.seenBy(viewer)) ? line : undefined;
  }

  write({ layer, stage }: Author, span: Span, value: LayeredMember | undefined): void {
    this.writes.push({ layer, stage, span, value });
  }

  /** Takes back a layer's edit, for another of its own that goes further. */
  forget(layer: Layer): void {
    const last = this.writes.at(-1);
    if (last?.layer === layer && last.stage === Stage.changed) this.writes.pop();
  }

  /** Marks the `when`s and gates around an edit, so that a rival who removes one is noticed. */
  touch(author: Author, span: Span): void {
    if (this.parent === undefined) return;
    const { layer, stage } = author;
    const value = this.seenBy(author);
    if (value && this.writes.at(-1)?.layer !== layer) {
      this.writes.push({ layer, stage, span, value, passing: true });
    }
    this.parent.touch(author, span);
  }

  /** The writes that decide what stands here. Passing through matters only against a removal. */
  get claims(): LineWrite[] {
    const heads = latest(this.writes);
    if (heads.some(({ value }) => value === undefined)) return heads;
    const removals = this.writes.filter(({ value }) => value === undefined);
    const isUndone = (write: LineWrite) => removals.some((removal) => outranks(removal, write));
    const stated = this.writes.filter((write) => write.value && !write.passing && !isUndone(write));
    return stated.length > 0 ? stated : heads.slice(0, 1);
  }
}

export class Slots {
  readonly root = new Slot(undefined, "");
  readonly #byPath = new Map<string, Slot[]>();
  readonly #nestedByKey = new Map<string, Slot[]>();

  create(parent: Slot, key: string): Slot {
    const slot = new Slot(parent, pathOf(parent, key));
    parent.children.push(slot);
    append(this.#byPath, slot.path, slot);
    if (parent !== this.root) append(this.#nestedByKey, key, slot);
    return slot;
  }

  /** Those with this key under any `when` or gate that reads as `parent` does. */
  at(parent: Slot, key: string): readonly Slot[] {
    return this.#byPath.get(pathOf(parent, key)) ?? [];
  }

  /** Those with this key, under whatever conditions. */
  anywhere(key: string): Slot[] {
    return [...this.at(this.root, key), ...(this.#nestedByKey.get(key) ?? [])];
  }
}

export function pathOf(parent: Slot, key: string): string {
  return `${parent.path}\n${key}`;
}
