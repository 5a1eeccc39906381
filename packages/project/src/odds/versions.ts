/** What a diff does to the odds. */
import { type DuelOdds, duelAsJson } from "@houserule/analysis";
import type { Project } from "../rules/project.ts";
import { fightOdds, type Labour, matchupIn } from "./seated.ts";

export interface Fight {
  readonly sides: readonly string[];
  readonly before: DuelOdds;
  readonly after: DuelOdds;
}

export async function compareFight(
  [old, now]: readonly [before: Project, after: Project],
  sides: readonly string[],
  labour: Labour,
): Promise<Fight> {
  const under = async (project: Project): Promise<DuelOdds> =>
    fightOdds(project, await matchupIn(project, sides), labour);
  return { sides, before: await under(await now.under(old.build)), after: await under(now) };
}

export function fightAsJson({ sides: [a, b], before, after }: Fight): unknown {
  return { a, b, before: duelAsJson(before, false), after: duelAsJson(after, false) };
}
