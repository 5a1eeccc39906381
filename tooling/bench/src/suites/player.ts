import type { Chooser, Sheet } from "@houserule/engine/internal";
import { Workplace } from "../command-line/running.ts";
import { ours, peer } from "../contenders.ts";
import { PARTIES } from "../fights/parties.ts";
import type { Case, Job, Suite } from "../suite.ts";

/** The bot's, for each move. */
const ITERATIONS = process.env.HOUSERULE_BENCH === "all" ? 1000 : 50;

interface Match {
  readonly game: "pig" | "fencers";
  /** Both sides are this sheet, and take turns to go first. */
  readonly fighter: string;
  readonly games: number;
  /** Ours, for the whole match. */
  readonly effort: number;
}

/** Gives a job that practises and then plays the match. It answers with the share that `rival` won. */
async function matchAgainst(match: Match, rival?: Chooser): Promise<() => number> {
  const { automaticPlayer } = await import("@houserule/analysis");
  const { SeededRoller } = await import("@houserule/dice");
  const { Fight, loadTable, Snapshot } = await import("@houserule/engine/internal");
  const { staged } = await import("../fights/ours.ts");
  const [game, matchup] = staged({ rules: match.game, sides: [match.fighter, match.fighter] });
  return () => {
    const player = automaticPlayer(matchup, { effort: match.effort });
    const table = loadTable(game, matchup.state, { dice: new SeededRoller(1) });
    const sides = matchup.sides.map((side) => side.map((place) => table.sheets[place] as Sheet));
    const fight = new Fight(table, sides);
    const start = new Snapshot(table);
    let won = 0;
    for (let played = 0; played < match.games; played++) {
      const theirs = played % 2;
      table.chooser = (question) => (rival && question.side === theirs ? rival : player)(question);
      start.restore();
      fight.restart(0);
      table.evaluate(() => fight.run());
      if (fight.winner === theirs) won++;
    }
    return won / match.games;
  };
}

function againstTheBot(match: Match): Case {
  return {
    name: `${match.game}: ${match.games} games against MCTSBot, at ${ITERATIONS} iterations a move`,
    unit: "matches",
    cold: true,
    rounds: 1,
    timesPeer: 100,
    mostForPeer: 0.5,
    contenders: [
      ours("practice, and every move", async () => {
        const play = await matchAgainst(match);
        return () => void play();
      }),
      peer("boardgame.io's MCTSBot", async () => {
        const { BOTS } = await import("../fights/mcts.ts");
        return matchAgainst(match, BOTS[match.game](ITERATIONS));
      }),
    ],
  };
}

function command(name: string, withinMs: number, prepare: () => Job): Case {
  const contenders = [ours("houserule", prepare)];
  return { name, unit: "runs", cold: true, rounds: 2, withinMs, contenders };
}

function commandsOn(rules: string, sides: readonly string[]): Case[] {
  const title = `${rules}: four against four`;
  const duel = (...more: string[]): Job => {
    const workplace = new Workplace();
    return () => workplace.houserule("duel", ...sides, "--rules", rules, "--seed", "1", ...more);
  };
  const hint = (): Job => {
    const houserule = new Workplace().campaign(rules);
    houserule("play", `fight ${sides.join(" against ")}`);
    return () => houserule("play", "hint");
  };
  return [
    command(`${title}, to two points`, 12_000, () => duel("--exact", "--threads", "2")),
    command(`${title}, told`, 1500, duel),
    command(`${title}, a hint`, 1500, hint),
  ];
}

export default {
  title: "The automatic player",
  cases: [
    againstTheBot({ game: "pig", fighter: "Ann", games: 24, effort: 0.1 }),
    againstTheBot({ game: "fencers", fighter: "Ines", games: 200, effort: 0.15 }),
    ...Object.entries(PARTIES).flatMap(([rules, sides]) => commandsOn(rules, sides)),
  ],
} satisfies Suite;
