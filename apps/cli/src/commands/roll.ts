import {
  type Dice,
  DiceError,
  describeDice,
  formatDice,
  readDice,
  rollDice,
  SeededRoller,
} from "@houserule/dice";
import type { Define } from "../commands.ts";
import { countUpTo, joined } from "../flags.ts";
import { colours } from "../terminal/output.ts";
import { warn } from "../warnings.ts";

const MOST_ROLLS = 10_000_000;
const MOST_DICE = 1_000_000_000;
/** Past this many dice in all, only the totals are shown. */
const MOST_FACES = 1000;

export const define: Define = (command, call) =>
  command
    .argument("<dice...>", 'as players type them: 2d6+3, 4d6kh3, 3d6!, "5d10>=7"')
    .option("-n, --times <n>", "roll this many times", countUpTo(MOST_ROLLS), 1)
    .action((words: string[], { times }: { times: number }) => {
      const { dice, warnings } = readDice(joined(words));
      if (dice.throws * times > MOST_DICE) {
        throw new DiceError("These rolls pass the limit of 1,000 million dice in all.");
      }
      const roller = new SeededRoller(call.seed);
      const totals = Array.from({ length: times }, () => rollDice(dice, roller));
      const [read, reading] = [formatDice(dice), describeDice(dice)];
      call.answer({ totals, dice: read, reading, warnings, seed: call.seed }, () => {
        warnings.forEach(warn);
        const rolls =
          dice.throws * times > MOST_FACES
            ? [totals.join("\n")]
            : withFaces(dice, times, call.seed);
        return [colours.dim(`${read}: ${reading}`), ...rolls, ...call.seedNote.map(colours.dim)];
      });
    });

function withFaces(dice: Dice, times: number, seed: number | string): string[] {
  const roller = new SeededRoller(seed);
  return Array.from({ length: times }, () => {
    const faces: number[] = [];
    const total = rollDice(dice, {
      die: (sides, lowest) => (faces[faces.length] = roller.die(sides, lowest)),
    });
    const obvious = faces.length === 0 || (faces.length === 1 && faces[0] === total);
    return colours.bold(total) + (obvious ? "" : colours.dim(`  [${faces.join(", ")}]`));
  });
}
