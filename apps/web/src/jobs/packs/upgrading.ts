/** Upgrading, removing a pack and undoing either: first what it would do, and then just that. */
import { Mistake } from "@houserule/engine/reference";
import { type Failure, failureAt } from "@houserule/project";
import { type RuleChange, ruleChanges } from "@houserule/project/editing";
import type { Staff } from "@houserule/project/odds";
import { type ToldConsequences, tellConsequences } from "@houserule/project/playtest";
import * as release from "@houserule/release";
import type { Report } from "../../workers/protocol.ts";
import type { Files } from "../../workspace/files.ts";
import type { Rewrite } from "../../workspace/folder.ts";
import type { OpenProject } from "../project.ts";
import { withoutCommands } from "./advice.ts";
import type { Reach } from "./network.ts";
import { type Source, type Workshop, workshopOn } from "./workshop.ts";

export type Intent =
  /** With no sources, to the newest of each. */
  | { readonly to: "upgrade"; readonly sources: readonly Source[] }
  | { readonly to: "remove"; readonly name: string }
  | { readonly to: "undo" };

/** `id` tells one asking from the next, which looks at the network afresh. */
export type Wish = Intent & Reach & { readonly id: number };

export interface Preview extends Pick<release.Upgrade, "notes" | "news" | "examples"> {
  readonly moves: readonly string[];
  readonly changes: readonly RuleChange[];
  readonly overridden: readonly RuleChange[];
  readonly characters: readonly (release.CharacterChanges & { longRuns: readonly string[] })[];
  readonly disputes: readonly release.Dispute[];
  /** What keeps it from being done, besides the disputes. */
  readonly hindrances: readonly Failure[];
}

interface Planned {
  readonly id: number;
  readonly stored: Files;
  readonly workshop: Workshop;
  readonly plan: release.Upgrade;
}

let latest: Planned | undefined;

async function planned(project: OpenProject, wish: Wish): Promise<Planned> {
  if (latest?.id === wish.id && latest.stored === project.stored) return latest;
  const workshop = await workshopOn(project, wish);
  return (latest = {
    id: wish.id,
    stored: project.stored,
    workshop,
    plan: await planOf(workshop, wish),
  });
}

function planOf({ shelf, typed }: Workshop, intent: Intent): Promise<release.Upgrade> {
  switch (intent.to) {
    case "upgrade":
      return release.planUpgrade(shelf, typed, shelf.folder);
    case "remove":
      return release.planRemoval(shelf, intent.name);
    case "undo":
      return release.planUndo(shelf);
  }
}

function previewOf(plan: release.Upgrade): Preview {
  const { moves, notes, diff, overridden, examples, characters, misfits, obstacles } = plan;
  return {
    moves: moves.map(release.tellMove),
    notes: notes.map((note) => withoutCommands(note)),
    news: plan.news ?? [],
    examples,
    changes: ruleChanges(diff?.changes ?? []),
    overridden: ruleChanges(overridden),
    characters: characters.map((each) => ({
      ...each,
      longRuns: [...release.longRunsIn(each.changes).keys()],
    })),
    disputes: release.disputesIn(misfits),
    hindrances: [
      ...misfits.filter(({ collidesOn }) => !collidesOn).map(failureAt),
      ...obstacles.map(({ message, help, place }) => ({ message, help, place })),
    ],
  };
}

/** The odds take some seconds, so the rest comes first, as a guess. */
export async function upgradePreview(
  project: OpenProject,
  wish: Wish,
  report: Report<{ preview: Preview }>,
  staff: Staff,
): Promise<{ preview: Preview; odds?: ToldConsequences | undefined }> {
  const { plan } = await planned(project, wish);
  const preview = previewOf(plan);
  if (wish.to === "undo") return { preview };
  report(0, { preview });
  const found = await plan.consequences({ staff, method: { onProgress: report } });
  return { preview, odds: found && tellConsequences(found) };
}

export async function upgrade(
  project: OpenProject,
  { wish, shown }: { readonly wish: Wish; readonly shown: Preview },
): Promise<{ rewrite: Rewrite }> {
  const { plan, workshop } = await planned(project, wish);
  latest = undefined;
  if (JSON.stringify(previewOf(plan)) !== JSON.stringify(shown)) {
    const message = "Something has changed since you were shown what this would do.";
    throw new Mistake("changed-meanwhile", message, "Nothing has been done. Look it over again.");
  }
  await plan.apply();
  return { rewrite: workshop.rewrite() };
}
