import { firstIndex } from "../search.ts";
import type { Range } from "./text/scanner.ts";

const ROLES = [
  "keyword",
  // A word that opens a value, such as `roll` or `my`, or a minus sign that does.
  "prefix",
  "operator",
  "punctuation",
  "constant",
  "number",
  "dice",
  // A name in a formula.
  "name",
  // A name outside formulas: the one that a line declares, changes or lists.
  "declared",
  "type",
  "unit",
  "value",
  "text",
  "prose",
  "heading",
  "comment",
  // What follows the fault in a broken line.
  "unread",
] as const;

/** What a piece of text turned out to be. */
export type Role = (typeof ROLES)[number];

export interface Mark extends Range {
  readonly role: Role;
}

const NUMBERS = Object.fromEntries(ROLES.map((role, number) => [role, number])) as Record<
  Role,
  number
>;

/** A role and a length share one number. No text is so long that they would not fit. */
const ROLE_BITS = 5;

/** In the order of the text. There is one for each token, so they are kept as plain numbers. */
export class Marks {
  length = 0;
  #numbers = new Uint32Array(16);

  add(role: Role, start: number, end: number): void {
    if (start >= end) return;
    const at = 2 * this.length++;
    let numbers = this.#numbers;
    if (at === numbers.length) {
      numbers = new Uint32Array(2 * at);
      numbers.set(this.#numbers);
      this.#numbers = numbers;
    }
    numbers[at] = start;
    numbers[at + 1] = ((end - start) << ROLE_BITS) | NUMBERS[role];
  }

  get(index: number): Mark | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const start = this.#numbers[2 * index] ?? 0;
    const packed = this.#numbers[2 * index + 1] ?? 0;
    const role = ROLES[packed & ((1 << ROLE_BITS) - 1)];
    return role && { role, start, end: start + (packed >>> ROLE_BITS) };
  }

  /** The one that covers an offset. */
  at(offset: number): Mark | undefined {
    const mark = this.get(firstIndex(this.length, (index) => (this.get(index)?.end ?? 0) > offset));
    return mark && mark.start <= offset ? mark : undefined;
  }

  all(): Mark[] {
    return Array.from({ length: this.length }).flatMap((_, index) => this.get(index) ?? []);
  }
}
