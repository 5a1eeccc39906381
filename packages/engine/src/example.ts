/** An example as the compiler hands it over. Running one is the analysis package's work. */

import type { Fraction } from "fraction.js";
import type { Query } from "./game.ts";
import type { OptionSetting } from "./play/table.ts";
import type { Value, ValueType } from "./values/value.ts";

export type Comparison = "is" | "is not" | "<" | "<=" | ">" | ">=";

/** One side of a failed comparison, to show the designer what it came to. */
export interface Observed {
  readonly text: string;
  readonly value: Value;
  readonly type: ValueType;
}

/** Hears each `expect` as an example's code reaches it. */
export interface Expectations {
  /** `observed` is worked out only for the message, so call it only where `holds` is false. */
  expect(site: number, holds: boolean, observed: () => readonly Observed[]): void;
  /** Must run the action, undo it if it is refused, and fail the example if it is not. */
  refusal(site: number, action: () => unknown): void;
  /** One outcome's part in `chance of` (1 or 0) or `average of`; `digits` is there for `is about`. */
  measure(
    site: number,
    value: Fraction,
    claim: { of: "chance" | "average"; operator: Comparison; expected: Fraction; digits?: number },
  ): void;
}

/** `run` takes (table, expectations), and makes the example's own sheets first. */
export interface CompiledExample extends Query {
  /** Its `with option` lines, ready for a table's settings. */
  readonly options: readonly OptionSetting[];
  readonly dice: readonly number[] | "all";
  /** Absent without a `choices` line. */
  readonly choices?: readonly Answer[] | undefined;
}

export interface Answer {
  readonly name: string;
  readonly kind?: string;
  /** The entries that the example's pack knows by that name. */
  readonly ids?: readonly number[];
}
