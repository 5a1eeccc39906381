import { baseline, ours, peer, repeated } from "../contenders.ts";
import {
  type Dice,
  die,
  type Fight,
  lotrimDuel,
  skirmishDuel,
  skirmishParties,
  sumyriaDuel,
} from "../fights/by-hand.ts";
import type { Bout } from "../fights/ours.ts";
import { PARTIES } from "../fights/parties.ts";
import { solvePig } from "../fights/pig.ts";
import { solveSkirmish } from "../fights/solver.ts";
import type { Case, Contender, Job, Suite } from "../suite.ts";

function shareWon(fight: Fight): Job {
  return (times) => {
    let won = 0;
    for (let go = 0; go < times; go++) if (fight()) won++;
    return won / times;
  };
}

const plainDice: Dice = (count, sides) =>
  count === 1 ? () => die(sides) : () => die(sides) + die(sides);

function simulating(bout: Bout, play: "first" | "random"): Contender {
  return ours("@houserule/analysis", async () => {
    const { simulateDuel } = await import("@houserule/analysis");
    const { staged } = await import("../fights/ours.ts");
    const [game, matchup] = staged(bout);
    let seed = 0;
    return (runs) => simulateDuel(game, matchup, { runs, seed: seed++, play }).aWins;
  });
}

/** The books' fighters have no choices, as those that are coded by hand have none. */
function weaponsOnly(text: string): string {
  return text.replace(/(: Tactic = ).*/, "$1Weapons only");
}

function simulated(
  rules: Bout["rules"],
  names: string[],
  size: number,
  byHand: (dice: Dice) => Fight,
): Case {
  const sides = names.map((name) => `${size} ${name}`);
  const contenders = [
    simulating({ rules, sides, edit: weaponsOnly }, "first"),
    peer("by hand, on rpg-dice-roller", async () => {
      const { Parser } = await import("@dice-roller/rpg-dice-roller");
      return shareWon(
        byHand((count, sides) => {
          const [dice] = Parser.parse(`${count}d${sides}`);
          return () => dice.roll().value;
        }),
      );
    }),
    baseline("by hand, on Math.random", () => shareWon(byHand(plainDice))),
  ];
  const titles = names.map((name) => (size > 1 ? `${size} of ${name}` : name));
  return {
    name: `${rules}: ${titles.join(" against ")}`,
    unit: "fights",
    tolerance: 0.04,
    timesPeer: 4,
    withinBaseline: 3,
    contenders,
  };
}

/** Nobody has coded this one by hand. Choices are random, so that every spell is cast and none is practised. */
const withSpells: Case = {
  name: "lotrim: four against four, with spells",
  unit: "fights",
  contenders: [simulating({ rules: "lotrim", sides: PARTIES.lotrim }, "random")],
};

function solved(name: string, bout: Bout, byHand: () => number): Case {
  const contenders = [
    ours("@houserule/analysis", async () => {
      const { exactDuel } = await import("@houserule/analysis");
      const { staged } = await import("../fights/ours.ts");
      const [game, matchup] = staged(bout);
      return repeated(() => exactDuel(game, matchup).aWins);
    }),
    baseline("solved by hand", () => repeated(byHand)),
  ];
  return { name, unit: "answers", tolerance: 1e-8, withinBaseline: 25, contenders };
}

const TENFOLD: Bout = {
  rules: "skirmish",
  sides: ["Ada", "Brom"],
  edit: (text) => text.replace("8 + twice strength", "10 * ($&)"),
};
const PIG: Bout = { rules: "pig", sides: ["Ann", "Bob"] };

export default {
  title: "Fights on one thread: ours from the rules text, the others coded for that one fight",
  cases: [
    simulated("skirmish", ["Ada", "Brom"], 1, skirmishDuel),
    simulated("skirmish", ["Ada", "Brom"], 4, skirmishParties),
    simulated("sumyria", ["Aldric", "Corwen"], 1, sumyriaDuel),
    simulated("lotrim", ["Korga", "Dame Isolde"], 1, lotrimDuel),
    withSpells,
    solved(
      "exact: Ada against Brom, ten times the health",
      TENFOLD,
      () => solveSkirmish(120, 160).ada,
    ),
    { ...solved("exact best play: Pig to 100", PIG, () => solvePig(100)), rounds: 3 },
  ],
} satisfies Suite;
