import { DiceError, withinLimit } from "../errors.ts";

const SPACE = /\s*/y;

/** A place in dice text. Patterns must be sticky, and see the text in plain lower case. */
export class Scanner {
  readonly #typed: string;
  readonly #text: string;
  /** A program has written its numbers, so they are no sign that something else was meant. */
  readonly isBuilt: boolean;
  offset = 0;
  /** Spellings met so far that another roller reads another way, each as a sentence. */
  readonly doubts = new Set<string>();

  constructor(typed: string, isBuilt = false) {
    this.isBuilt = isBuilt;
    this.#typed = typed;
    this.#text = plain(typed);
  }

  /** Moves past any space, to where the next thing starts. */
  start(): number {
    this.takeAttached(SPACE);
    return this.offset;
  }

  /** Takes a match that follows with no space between. */
  takeAttached(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.#text)?.[0];
    this.offset += match?.length ?? 0;
    return match;
  }

  take(pattern: RegExp): string | undefined {
    const before = this.offset;
    this.start();
    const match = this.takeAttached(pattern);
    if (match === undefined) this.offset = before;
    return match;
  }

  sees(pattern: RegExp): boolean {
    const before = this.offset;
    const match = this.take(pattern);
    this.offset = before;
    return match !== undefined;
  }

  /** The user's own spelling, shortened to fit a message. */
  typed(from: number, to = this.offset): string {
    const text = this.#typed.slice(from, to).trim();
    return text.length > 40 ? `${text.slice(0, 40)}…` : text;
  }

  /** All that was typed, with one stretch spelt another way. */
  respelt(from: number, to: number, spelling: string): string {
    const text = (this.#typed.slice(0, from) + spelling + this.#typed.slice(to)).trim();
    return text.length > 80 ? `…${spelling}…` : text;
  }

  /** Reads the digits just taken. */
  number(digits: string): number {
    return located(this.offset - digits.length, () => withinLimit(Number(digits)));
  }
}

/** Gives a place to errors that come from building dice, which knows nothing of text. */
export function located<T>(offset: number, build: () => T): T {
  try {
    return build();
  } catch (error) {
    if (error instanceof DiceError) error.offset ??= offset;
    throw error;
  }
}

/** Swaps one character for one, so that offsets still point into what was typed. */
function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕·⋅∗]/g, "*")
    .replace(/[÷∕⁄]/g, "/")
    .replace(/[\u00ad\u200b-\u200f\u2060]/g, " ")
    .replace(/[хХ]/g, "x")
    .replace(/[A-ZКД]+/g, (capitals) => capitals.toLowerCase());
}
