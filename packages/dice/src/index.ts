export {
  addDice,
  constantDice,
  divideDice,
  fractionDice,
  keepDice,
  multiplyDice,
  negateDice,
  plainPool,
  repeatDice,
  roundDice,
  subtractDice,
} from "./arithmetic.ts";
export type { Dice, Rounding } from "./dice.ts";
export { DiceError } from "./errors.ts";
export { describeDice, diceWarnings } from "./notation/describe.ts";
export { formatDice } from "./notation/format.ts";
export { parseDice } from "./notation/parse.ts";
export { formatRatio, type Ratio } from "./ratio.ts";
export { rollDice, rollFaces } from "./rolling/roll.ts";
export type { DieRoller } from "./rolling/roller.ts";
export { ScriptedRoller } from "./rolling/scripted-roller.ts";
export { SeededRoller } from "./rolling/seeded-roller.ts";
