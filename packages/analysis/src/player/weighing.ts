/** What each option of a choice is worth, found by playing the fight out after it. */
import type { Game } from "@houserule/engine/internal";
import { chooserFor, type Play } from "../play.ts";
import { sum } from "../statistics.ts";
import { practise } from "./practice.ts";
import { Rehearsal, type Situation, WORK_A_SECOND } from "./rehearsal.ts";
import { skilledChooser } from "./skilled-chooser.ts";
import { Traits } from "./traits.ts";
import { View } from "./view.ts";

export interface Weighed {
  /** For each option in turn, how often its side won, and in how many fights. */
  readonly options: readonly { readonly wins: number; readonly runs: number }[];
  /** The place of the one to take. */
  readonly best: number;
}

const PRACTISING = 0.55;
/** After a first round for all, the rest of the work goes to this many. */
const FINALISTS = 4;
const FEWEST_RUNS = 10;
const MOST_RUNS = 10_000;
/** Where every option wins or every option loses, the life that is left tells them apart. */
const MARGIN = 0.2;
const WORK_A_CHOICE = 350;

/** The choice is the first that the situation has no answer for. Undefined if none comes. */
export function weighOptions(
  game: Game,
  situation: Situation,
  effort: number,
): Weighed | undefined {
  const skill = practise(game, situation, { effort: PRACTISING * effort, triesEachOpening: true });
  const rehearsal = new Rehearsal(game, situation);
  const { fight, dice } = rehearsal;
  const skilled = skilledChooser(fight, skill);
  const plays = fight.sides.map((): Play => "best");
  const choose = chooserFor(plays, dice, (question) => {
    rehearsal.work += WORK_A_CHOICE + 40 * (question.options.length + fight.fighters.length);
    return skilled(question);
  });
  let asked: { side: number | null; count: number; favourite: number } | undefined;
  const view = new View(fight, new Traits(skill, false));
  /** About 1 for a win and -1 for a loss. Each option meets the same dice in the same run. */
  const outcomeOf = (option: number, run: number): number => {
    let isDue = true;
    dice.reseed("hint", run);
    const isSound = rehearsal.play((question) => {
      if (!isDue) return choose(question);
      isDue = false;
      const { side, options } = question;
      asked ??= { side, count: options.length, favourite: choose(question) };
      return option;
    });
    if (!isSound) return outcomeOf(option, run);
    const side = asked?.side ?? 0;
    fight.table.evaluate(() => view.look());
    const lead = fight.winner === null ? 0 : fight.winner === side ? 1 : -1;
    return lead + MARGIN * view.marginOf(side);
  };
  outcomeOf(0, 0);
  if (asked === undefined || asked.side === null) return undefined;
  const { count, favourite } = asked;
  const outcomes = Array.from({ length: count }, (): number[] => []);
  const race = (options: readonly number[], share: number): void => {
    const budget = share * (1 - PRACTISING) * effort * WORK_A_SECOND;
    for (let run = outcomes[favourite]?.length ?? 0; run < MOST_RUNS; run++) {
      if (run >= FEWEST_RUNS && rehearsal.work > budget) return;
      for (const option of options) outcomes[option]?.push(outcomeOf(option, run));
    }
  };
  race([...outcomes.keys()], 0.5);
  const leads = outcomes.map(sum);
  const rivals = [...outcomes.keys()]
    .filter((option) => option !== favourite)
    .sort((a, b) => (leads[b] ?? 0) - (leads[a] ?? 0))
    .slice(0, FINALISTS - 1);
  race([favourite, ...rivals], 1);
  let best = favourite;
  for (const rival of rivals)
    if (isClearlyBetter(outcomes[rival] ?? [], outcomes[best] ?? [])) best = rival;
  const options = outcomes.map((each) => ({
    wins: each.filter((outcome) => outcome > 0.5).length,
    runs: each.length,
  }));
  return { options, best };
}

/** The player has seen far more than these few fights, so its pick stands unless they speak plainly. */
function isClearlyBetter(rival: readonly number[], best: readonly number[]): boolean {
  const gains = rival.map((outcome, run) => outcome - (best[run] ?? 0));
  return sum(gains) > 1.2 * Math.sqrt(sum(gains.map((gain) => gain * gain)));
}
