import { baseline, ours, peer } from "../contenders.ts";
import { die } from "../fights/by-hand.ts";
import type { Case, Contender, Job, Suite } from "../suite.ts";

/** Each contender has a process to itself, so this loop sees only one `roll`. */
function meanOf(roll: () => number): Job {
  return (times) => {
    let sum = 0;
    for (let go = 0; go < times; go++) sum += roll();
    return sum / times;
  };
}

function houserule(notation: string): Contender {
  return ours("@houserule/dice", async () => {
    const { parseDice, rollDice, SeededRoller } = await import("@houserule/dice");
    const dice = parseDice(notation);
    const roller = new SeededRoller(1);
    return meanOf(() => rollDice(dice, roller));
  });
}

function rollParser(notation: string): Contender {
  return peer("roll-parser", async () => {
    const { parse, rollClassic } = (await import("roll-parser")).default;
    const parsed = parse(notation);
    return meanOf(() => rollClassic(parsed).value);
  });
}

function roll(notation: string): Contender {
  return peer("roll", async () => {
    const roller = new (await import("roll")).default();
    const parsed = roller.parse(notation);
    return meanOf(() => roller.roll(parsed).result);
  });
}

/** Rolls the parsed dice themselves, which is quicker than going through a `DiceRoll`. */
function rpgDiceRoller(notation: string, bonus = 0): Contender {
  return peer("@dice-roller/rpg-dice-roller", async () => {
    const { Parser } = await import("@dice-roller/rpg-dice-roller");
    const [dice] = Parser.parse(notation);
    return meanOf(() => dice.roll().value + bonus);
  });
}

function byHand(roll: () => number): Contender {
  return baseline("by hand, on Math.random", () => meanOf(roll));
}

function bestThreeOfFour(): number {
  const a = die(6);
  const b = die(6);
  const c = die(6);
  const d = die(6);
  return a + b + c + d - Math.min(a, b, c, d);
}

function eightDice(): number {
  let total = 0;
  for (let left = 8; left > 0; left--) total += die(6);
  return total;
}

function threeExploding(): number {
  let total = 0;
  for (let left = 3; left > 0; ) {
    const face = die(6);
    total += face;
    if (face < 6) left--;
  }
  return total;
}

function rolling(notation: string, rivals: Contender[]): Case {
  const contenders = [houserule(notation), ...rivals];
  return { name: notation, unit: "rolls", tolerance: 0.03, timesPeer: 2, contenders };
}

// A peer is left out where it lacks the mechanic: roll-parser reads `3d6!` as counting successes.
export default {
  title: "Rolling dice that have been parsed",
  cases: [
    rolling("1d20+5", [
      rollParser("1d20+5"),
      roll("1d20+5"),
      rpgDiceRoller("1d20", 5),
      byHand(() => die(20) + 5),
    ]),
    rolling("4d6kh3", [roll("4d6b3"), rpgDiceRoller("4d6kh3"), byHand(bestThreeOfFour)]),
    rolling("8d6", [rollParser("8d6"), roll("8d6"), rpgDiceRoller("8d6"), byHand(eightDice)]),
    rolling("3d6!", [rpgDiceRoller("3d6!"), byHand(threeExploding)]),
  ],
} satisfies Suite;
