import type { Game } from "@houserule/engine";
import { ours, peer } from "../contenders.ts";
import type { Suite } from "../suite.ts";

const FIGHTERS = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const SEEDS = [1, 2, 3, 4, 5];
/** Of a false find among all the pairs, as in a playtest: 1 in 20, over 28 pairs. */
const CRITICAL = 3.12;

/** One more point of health is worth about 2 points to Ada, and nothing in a fight without her. */
async function gameWith(gift: number): Promise<Game> {
  const { gameOfFiles } = await import("../compiled.ts");
  const rows = FIGHTERS.map(
    (name, at) => `  | ${name} | ${58 + (at % 4) + (at === 0 ? gift : 0)} |`,
  );
  const text = `sheet Fighter
  vigour: number = 60
  health: pool up to vigour

table Fighter
  | name | vigour |
${rows.join("\n")}

encounter of Fighter
  out when health <= 0
  each round
    for each fighter in standing
      if count(foes(fighter)) > 0 and roll d20 > 8
        decrease first(foes(fighter))'s health by roll d8
`;
  return gameOfFiles("bout", { "bout.rules": text });
}

type Attempt = (seed: number, size: number) => Promise<{ fights: number; isFound: boolean }>;

/** The mean fights of the first attempt that finds the change, where each is half as large again. */
async function fightsToFind(attempt: Attempt): Promise<number> {
  let total = 0;
  for (const seed of SEEDS) {
    let tried = await attempt(seed, 1);
    for (let size = 1.5; !tried.isFound; size *= 1.5) tried = await attempt(seed, size);
    total += tried.fights;
  }
  return total / SEEDS.length;
}

async function paired(): Promise<Attempt> {
  const { onThisThread } = await import("@houserule/analysis");
  const { isReal, playtestChanges } = await import("@houserule/analysis/playtest");
  const rulesOf = (game: Game) => ({ game, workforce: onThisThread(game) });
  const both = { rules: rulesOf(await gameWith(1)), against: rulesOf(await gameWith(0)) };
  return async (seed, size) => {
    const found = await playtestChanges({
      ...both,
      seed,
      seconds: size / 4,
      play: ["best", "best"],
    });
    return { fights: found?.fought ?? 0, isFound: found?.changes.some(isReal) ?? false };
  };
}

async function even(): Promise<Attempt> {
  const { simulateDuel } = await import("@houserule/analysis");
  const { matchupBetween } = await import("../fights/ours.ts");
  const games = [await gameWith(1), await gameWith(0)];
  const pairs = FIGHTERS.flatMap((a, at) => FIGHTERS.slice(at + 1).map((b) => [a, b]));
  return async (seed, size) => {
    const runs = Math.round(1000 * size);
    const isFound = pairs.some((pair) => {
      const [now = 0, before = 0] = games.map((game, at) => {
        const settings = { runs, seed: `${seed} ${pair} ${at}` };
        return simulateDuel(game, matchupBetween(game, pair), settings).aWins;
      });
      const error = Math.sqrt((now * (1 - now) + before * (1 - before)) / runs);
      return Math.abs(now - before) > CRITICAL * error;
    });
    return { fights: 2 * runs * pairs.length, isFound };
  };
}

const job = (prepare: () => Promise<Attempt>) => async () => {
  const attempt = await prepare();
  return () => fightsToFind(attempt);
};

export default {
  title: "Playtests",
  cases: [
    {
      name: "fights needed to find a 2-point change to one of 8 fighters",
      unit: "searches",
      cold: true,
      rounds: 1,
      answersWithWork: true,
      timesPeer: 4,
      contenders: [
        ours("paired dice, spent where needed", job(paired)),
        peer("even, independent sampling", job(even)),
      ],
    },
  ],
} satisfies Suite;
