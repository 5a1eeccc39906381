/** The dice that head a random table, and the totals that they can give. */
import {
  type Dice,
  DiceError,
  floatDistributionOf,
  formatDice,
  OTHER_DIE_LETTERS,
  parseDice,
  rangeOf,
} from "@houserule/dice";
import { once } from "@houserule/text";
import { orRefusal } from "../refusal.ts";

/** The dice of a header that is nothing else: `2d6`, `d%`, `W20`. */
export function diceHeading(text: string): Dice | DiceError | undefined {
  const isDice = /^\d*d(?:\d|%|f\b|\(\d)/i.test(text);
  if (!isDice && !new RegExp(`^\\d*[${OTHER_DIE_LETTERS}]\\d`, "iu").test(text)) return undefined;
  const dice = orRefusal(() => parseDice(text.replace(/ (?:roll|result|total)s?$/i, "")));
  return isDice || !(dice instanceof DiceError) ? dice : undefined;
}

/** The dice that a header only mentions: `Roll 2d6`, `Result (d20)`. */
export function diceMentioned(text: string): Dice | undefined {
  const [, bracketed, rolled] = /\(([^()]+)\)$|^roll ([^(]+)$/i.exec(text) ?? [];
  const dice = diceHeading(bracketed ?? rolled ?? "");
  return dice instanceof DiceError ? undefined : dice;
}

export class Totals {
  readonly min: number;
  readonly max: number;
  /** For dice that are read digit by digit, the die that has that many sides. */
  readonly sided: string | undefined;
  /** Undefined where none is skipped, or where they are too many to list. */
  readonly #listed: () => readonly number[] | undefined;

  constructor(dice: Dice) {
    ({ min: this.min, max: this.max } = rangeOf(dice));
    const isDigits = dice.terms.length === 1 && dice.terms[0]?.kind === "digits";
    this.sided = isDigits ? formatDice(dice).replace(/1d(\d+)/, "d($1)") : undefined;
    this.#listed = once(() => {
      const odds = dice.plain ? undefined : orRefusal(() => floatDistributionOf(dice));
      return odds instanceof DiceError ? undefined : odds?.totals;
    });
  }

  /** The least and greatest total in a stretch, if any lies there. */
  within(low: number, high: number): { from: number; to: number } | undefined {
    const [from, to] = [Math.max(low, this.min), Math.min(high, this.max)];
    if (from > to) return undefined;
    const listed = this.#listed();
    // Exploding dice go on past the list.
    if (listed === undefined || from < (listed[0] ?? 0) || to > (listed.at(-1) ?? 0))
      return { from, to };
    const [first, last] = [
      listed.find((total) => total >= from),
      listed.findLast((total) => total <= to),
    ];
    return first !== undefined && last !== undefined && first <= last
      ? { from: first, to: last }
      : undefined;
  }

  /** A row for a total that is skipped does no harm, unless it shows that the digits are misread. */
  allows(from: number, to: number): boolean {
    return this.sided ? this.within(from, to) !== undefined : to >= this.min && from <= this.max;
  }

  /** Percentile dice show 100 as `00`, and a d10 shows 10 as `0`. */
  showsAsNoughts(text: string): boolean {
    return (
      /^0+$/.test(text) &&
      this.min === 1 &&
      (this.max === 10 ** text.length || (text === "0" && this.max === 100))
    );
  }
}
