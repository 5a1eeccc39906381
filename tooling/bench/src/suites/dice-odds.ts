import { ours, peer } from "../contenders.ts";
import type { Case, Contender, Suite } from "../suite.ts";

/** Each job goes from notation to a whole distribution, and answers with its mean. */
function houserule(notation: string): Contender {
  return ours("@houserule/dice", async () => {
    const { distributionOf, parseDice, ratioToNumber } = await import("@houserule/dice");
    return () => ratioToNumber(distributionOf(parseDice(notation)).mean);
  });
}

function yipeBuilder(count: number, sides: number, keep?: number): Contender {
  return peer("@yipe/dice, builder", async () => {
    const { roll } = await import("@yipe/dice/builder");
    return () => {
      const dice = roll(count).d(sides);
      return (keep ? dice.keepHighest(count, keep) : dice).toPMF().mean();
    };
  });
}

function yipeParser(notation: string): Contender {
  return peer("@yipe/dice, parser", async () => {
    const { parse } = await import("@yipe/dice");
    return () => parse(notation).mean();
  });
}

function odds(notation: string, peers: Contender[]): Case {
  const contenders = [houserule(notation), ...peers];
  return { name: notation, unit: "answers", cold: true, timesPeer: 2, contenders };
}

// The peer's parser keeps dice by listing every outcome, so only its builder can do those pools.
export default {
  title: "Odds of dice: ours in exact fractions, the peer's in floating point",
  cases: [
    odds("100d6", [yipeBuilder(100, 6), yipeParser("100d6")]),
    odds("20d10kh5", [yipeBuilder(20, 10, 5)]),
    odds("50d20kh10", [yipeBuilder(50, 20, 10)]),
  ],
} satisfies Suite;
