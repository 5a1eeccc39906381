export {
  addDice,
  constantDice,
  divideDice,
  fractionDice,
  keepDice,
  multiplyDice,
  negateDice,
  repeatDice,
  roundDice,
  subtractDice,
} from "./arithmetic.ts";
export type { Dice, Pool, Rounding } from "./dice.ts";
export { DiceError, TooManyOutcomes } from "./errors.ts";
export { describeDice, diceWarnings } from "./notation/describe.ts";
export { formatDice } from "./notation/format.ts";
export { OTHER_DIE_LETTERS, parseBuiltDice, parseDice, readDice } from "./notation/parse.ts";
export { averageOf } from "./odds/average.ts";
export {
  type Distribution,
  distributionOf,
  type FloatDistribution,
  floatDistributionOf,
  type OddsOptions,
} from "./odds/distribution.ts";
export { type Range, rangeOf } from "./odds/range.ts";
export { countingDice, dieByDie, dieOf } from "./parts.ts";
export { formatRatio, gcd, plus, type Ratio, ratio, ratioToNumber, signed } from "./ratio.ts";
export { rollDice, rollFaces } from "./rolling/roll.ts";
export type { DieRoller } from "./rolling/roller.ts";
export { ScriptedRoller } from "./rolling/scripted-roller.ts";
export { SeededRoller } from "./rolling/seeded-roller.ts";
