/** What a diff does to the odds. */
import { type DuelOdds, duelAsJson } from "@houserule/analysis";
import { foldName } from "@houserule/engine/internal";
import type { Diff } from "../diff/index.ts";
import type { Project } from "../rules/project.ts";
import { fightOdds, type Labour, matchupIn } from "./seated.ts";

export interface Fight {
  readonly sides: readonly string[];
  readonly before: DuelOdds;
  readonly after: DuelOdds;
}

export async function compareFight(
  [old, now]: readonly [before: Project, after: Project],
  diff: Diff,
  sides: readonly string[],
  labour: Labour,
): Promise<Fight> {
  const under = async (project: Project, names: readonly string[]): Promise<DuelOdds> =>
    fightOdds(project, await matchupIn(project, names), labour);
  const before = await under(old, sides.map(formerNames(diff)));
  return { sides, before, after: await under(now, sides) };
}

/** Gives a side the names that its fighters had in the older version. */
function formerNames({ changes }: Diff): (side: string) => string {
  const renames = changes.filter(({ change, isEntry }) => change === "renamed" && isEntry);
  const former = new Map(renames.map(({ name, before }) => [foldName(name), before?.text]));
  return (side) => side.replace(/[^,]+/g, (name) => former.get(foldName(name)) ?? name);
}

export function fightAsJson({ sides: [a, b], before, after }: Fight): unknown {
  return { a, b, before: duelAsJson(before, false), after: duelAsJson(after, false) };
}
