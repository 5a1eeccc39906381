import { DiceError } from "../errors.ts";
import type { DieRoller } from "./roller.ts";

/** Gives out faces that are known beforehand, in order. */
export class ScriptedRoller implements DieRoller {
  readonly #faces: readonly number[];
  #used = 0;

  constructor(faces: readonly number[]) {
    this.#faces = faces;
  }

  /** How many faces have not been used. */
  get left(): number {
    return this.#faces.length - this.#used;
  }

  die(sides: number, lowest = 1): number {
    const face = this.#faces[this.#used];
    const highest = lowest + sides - 1;
    if (face !== undefined && Number.isInteger(face) && face >= lowest && face <= highest) {
      this.#used++;
      return face;
    }
    const die = `number ${this.#used + 1} is ${lowest === 1 ? `a d${sides}` : "a Fate die"}`;
    throw new DiceError(
      face === undefined
        ? `The dice ran out: die ${die}, and no face is left for it.`
        : `${face} does not fit: die ${die}, which shows ${lowest} to ${highest}.`,
    );
  }
}
