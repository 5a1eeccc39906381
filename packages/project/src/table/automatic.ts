/** The automatic player at the table. It gets a copy of the table, and never the dice or their seed. */
import {
  automaticPlayer,
  marginOf,
  type Situation,
  situationOf,
  weighOptions,
} from "@houserule/analysis/player";
import type { Table } from "@houserule/engine";
import { Mistake } from "@houserule/engine/reference";
import type { Attempt, Player, Stretch } from "@houserule/packs/table";
import type { Project } from "../rules/project.ts";

/** In seconds of work. */
const EFFORTS: Record<Stretch | "hint", number> = {
  turn: 0.4,
  player: 0.5,
  round: 0.6,
  end: 1.5,
  hint: 0.8,
};

export const player: Player = (table, stretch) =>
  automaticPlayer(situationOf(table), { effort: EFFORTS[stretch] });

export interface Hint {
  readonly is: "hint";
  readonly fighter: string | undefined;
  readonly choice: string;
  /** In the order offered. Each chance is within its margin of the truth, 19 times in 20. */
  readonly options: readonly {
    readonly name: string;
    readonly chance: number;
    readonly margin: number;
    readonly suggested: boolean;
  }[];
}

/** For the question at which a command waits, or else for the choice that the next turn opens with. */
export async function hint(project: Project, waiting?: Attempt): Promise<Hint> {
  const campaign = await project.campaign();
  const turn = new TurnSoFar();
  const beforeTurn = (table: Table): void => turn.begin(table);
  const outcome = campaign.play(waiting ?? { command: { is: "next", until: "turn" } }, {
    beforeTurn,
  });
  const { situation } = turn;
  // A turn that nobody has begun must not show what its dice would be.
  const isAhead = !waiting && (turn.count > 1 || situation?.faces?.length !== 0);
  const weighed =
    outcome.is === "asks" && outcome.question.is === "choice" && situation && !isAhead
      ? weighOptions(campaign.rules.game, situation, EFFORTS.hint)
      : undefined;
  if (!weighed || outcome.is !== "asks" || outcome.question.is !== "choice") {
    throw new Mistake(
      "no-question",
      "Nobody has a choice to make in a fight just now.",
      '"next" plays on. When it asks for a choice, "hint" weighs the options.',
    );
  }
  const { name: choice, options } = outcome.question;
  return {
    is: "hint",
    fighter: outcome.actor,
    choice,
    options: weighed.options.map(({ wins, runs }, at) => ({
      name: options[at]?.name ?? "",
      chance: wins / runs,
      margin: marginOf(wins, runs),
      suggested: at === weighed.best,
    })),
  };
}

/** The table before the latest turn, with the dice and answers that the turn has had so far. */
class TurnSoFar {
  count = 0;
  situation: (Situation & { faces: number[]; answers: number[] }) | undefined;

  begin(table: Table): void {
    this.situation = { ...situationOf(table), faces: [], answers: [] };
    if (this.count++ > 0) return;
    const { dice, chooser } = table;
    table.dice = {
      ...dice,
      die: (sides, lowest) => {
        const face = dice.die(sides, lowest);
        this.situation?.faces.push(face);
        return face;
      },
    };
    table.chooser = (question) => {
      const answer = chooser?.(question) ?? 0;
      this.situation?.answers.push(answer);
      return answer;
    };
  }
}
