/** Teaches the automatic player one fight, by having it fought again and again. */
import type { Chooser, Game } from "@houserule/engine/internal";
import type { OnProgress } from "../duels/result.ts";
import { chooserFor, type Play } from "../play.ts";
import type { Matchup } from "../setting.ts";
import { Learner } from "./learning/learner.ts";
import type { Lore } from "./learning/lore.ts";
import { Rehearsal, type Situation, WORK_A_SECOND } from "./rehearsal.ts";
import { noSkill, type Skill } from "./skill.ts";
import { skilledChooser } from "./skilled-chooser.ts";

export interface Practice {
  /** For each side. Those that play `best` learn, and by default all do. */
  readonly play?: readonly Play[] | undefined;
  readonly seed?: number | string | undefined;
  /** About how many seconds' work. It is counted, so one seed gives one skill on any machine. */
  readonly effort: number;
  /** From practice at other matchups under the same rules. */
  readonly lore?: Lore | undefined;
  /** Every other fight takes the next option of its first choice, so that it learns what follows each. */
  readonly triesEachOpening?: boolean | undefined;
}

/** Larger fights have more to learn, up to what anyone will wait for. */
export function usualEffort({ sides }: Matchup): number {
  return Math.min(6, 2 * sides.flat().length);
}

export function practise(
  game: Game,
  opening: Matchup | Situation,
  { play, seed = 0, effort, lore, triesEachOpening }: Practice,
  onProgress?: OnProgress,
): Skill {
  const skill = noSkill();
  const rehearsal = new Rehearsal(game, opening);
  const { fight, dice } = rehearsal;
  dice.reseed(`practice ${seed}`);
  const learner = new Learner(fight, skill, dice, lore);
  const plays = play ?? fight.sides.map((): Play => "best");
  let opener: number | undefined;
  const chooser = chooserFor(plays, dice, (question) => {
    if (opener === undefined) return learner.choose(question);
    const taken = opener % question.options.length;
    opener = undefined;
    return taken;
  });
  let told = 0;
  for (let progress = 0, fights = 1; progress < 1; fights++) {
    learner.begin(progress);
    opener = triesEachOpening && fights % 2 === 0 ? fights / 2 : undefined;
    if (rehearsal.play(chooser, (actor) => learner.endStep(actor)))
      fight.table.evaluate(() => learner.review());
    const seconds = (rehearsal.work + learner.work) / WORK_A_SECOND;
    skill.cost = (rehearsal.work + learner.work / 3) / WORK_A_SECOND / fights;
    progress = seconds / effort;
    if (progress >= told + 0.01) onProgress?.(Math.min(1, (told = progress)));
  }
  return skill;
}

/** A chooser for the fight that `opening` describes. It practises when it is first asked, if ever. */
export function automaticPlayer(opening: Matchup | Situation, practice: Practice): Chooser {
  let choose: Chooser | undefined;
  return (question) => {
    const fight = question.sheet?.table.fight;
    if (!fight) return 0;
    choose ??= skilledChooser(fight, practise(fight.table.game, opening, practice));
    return choose(question);
  };
}
