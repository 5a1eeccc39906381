/** What a chooser is told: who decides, among what, and how far the rules have come. */
import type { Site } from "../game.ts";
import type { Sheet } from "../values/sheet.ts";
import type { Value } from "../values/value.ts";

/**
 * One running action, hook or turn on the way to a `choose`. The frames and the table together
 * decide all that can follow, so two choices that agree in both are the same choice.
 */
export interface Frame {
  readonly caller: Frame | null;
  /** The line that it waits at, numbered alike wherever the game is loaded. */
  readonly point: number;
  /** Whose choices it makes. */
  readonly sheet: Sheet | null;
  /** The parameters, `let`s and loop counters that it may still read, in one order for each point. */
  readonly values: readonly unknown[];
}

/** The point of a frame that has nothing left to do once its call returns. */
export const FINISHING = 0;
/** The engine's own points. Those of the rules count from 1. */
export const AMONG_TIMERS = -1;
export const AMONG_ENDINGS = -2;

export interface Question {
  /** The `x` of `choose x from …`. */
  readonly name: string;
  readonly options: readonly Value[];
  /** Where the options are amounts, which count the smallest unit: the one that they were written in. */
  readonly unit?: string | undefined;
  /** The sheet whose action asks, if any. */
  readonly actor: Sheet | null;
  /** Whose choice it is. */
  readonly sheet: Sheet | null;
  /** That sheet's side in the fight, counting from 0; null where the choice is no side's. */
  readonly side: number | null;
  readonly site: Site | undefined;
  /** The frame of the `choose` itself; null where a program asks, and not the rules. */
  readonly frame: Frame | null;
}

/** Returns the place of its answer among the options. It may throw, to abandon the action. */
export type Chooser = (question: Question) => number;
