/** The workspace's own rules as a pack: what is new in them, and the next release. */
import type { Bump } from "@houserule/project/diff";
import { changesBetween, type RuleChange, ruleChanges } from "@houserule/project/editing";
import type { Staff } from "@houserule/project/odds";
import { type ToldConsequences, tellConsequences } from "@houserule/project/playtest";
import * as release from "@houserule/release";
import { giveIdentity, makePackage, savePackage } from "@houserule/release/packing";
import type { Report } from "../../workers/protocol.ts";
import type { Rewrite } from "../../workspace/folder.ts";
import type { OpenProject } from "../project.ts";
import { lastRelease } from "./last-release.ts";
import { type Source, type Workshop, workshopOn } from "./workshop.ts";

export async function sinceRelease(
  project: OpenProject,
): Promise<{ name: string; version: string | undefined; changes: RuleChange[] } | null> {
  const last = await lastRelease(project);
  if (last === undefined) return null;
  const changes = changesBetween(await last.compilation(), await project.compilation());
  return { name: last.pack.name, version: last.pack.version, changes };
}

export interface NextRelease {
  readonly name: string;
  /** False while the name is only a suggestion. */
  readonly isNamed: boolean;
  /** The version that it is measured from. */
  readonly last: string | undefined;
  /** The least that will do comes first. Its bump is `none` where the version stays. */
  readonly versions: readonly { readonly bump: Bump; readonly version: string }[];
  readonly changes: readonly RuleChange[];
  readonly changelog: string;
  readonly odds?: ToldConsequences | undefined;
}

interface Since {
  /** An earlier release that the workspace has no record of. */
  readonly sources: readonly Source[];
}

/** Undefined where there is nothing to measure from. No registry is asked. */
async function planOf(
  { shelf, typed }: Workshop,
  wish: Omit<release.VersionWish, "from">,
): Promise<release.VersionPlan | undefined> {
  const pack = await shelf.own();
  const from = typed[0] === undefined ? undefined : ([typed[0], shelf.folder] as const);
  if (!from && !(await release.lastRelease(shelf, pack))) return undefined;
  return release.planVersion(shelf, pack, { ...wish, from });
}

/** The odds take some seconds, so the rest comes first, as a guess. */
export async function nextRelease(
  project: OpenProject,
  { title, ...since }: Since & { readonly title: string },
  report: Report<NextRelease>,
  staff: Staff,
): Promise<NextRelease> {
  await project.compilation();
  const workshop = await workshopOn(project, since);
  const least = await planOf(workshop, { labour: false });
  if (least === undefined) {
    const { name, version = release.FIRST_VERSION, packageJson } = project.pack;
    const isNamed = typeof packageJson.name === "string";
    const named = isNamed ? name : release.asPackageName(title);
    const versions = [{ bump: "none", version } as const];
    return { name: named, isNamed, last: undefined, versions, changes: [], changelog: "" };
  }
  // A lock knows a release by its very text, so even a new comment needs a new version.
  const isReworded = least.bump === "none" && (await least.isReworded());
  const told = (plan: release.VersionPlan): NextRelease => ({
    name: plan.name,
    isNamed: true,
    last: plan.before,
    versions: [...(isReworded ? [] : [{ bump: plan.bump, version: plan.after }]), ...plan.larger],
    changes: ruleChanges(plan.diff.changes),
    changelog: plan.changelog,
    odds: plan.consequences && tellConsequences(plan.consequences),
  });
  if (least.diff.changes.length === 0) return told(least);
  report(0, told(least));
  return told(
    (await planOf(workshop, { labour: { staff, method: { onProgress: report } } })) ?? least,
  );
}

export interface Released {
  readonly rewrite: Rewrite;
  readonly fileName: string;
  readonly tarball: Uint8Array;
  /** What it holds, besides the game as JavaScript. */
  readonly paths: readonly string[];
}

/** As `houserule version` and then `houserule pack`, but nothing is kept unless both go through. */
export async function releasePack(
  project: OpenProject,
  wanted: Since & { readonly name: string; readonly version: string; readonly changelog: string },
): Promise<Released> {
  const { name, version, changelog } = wanted;
  const workshop = await workshopOn(project, wanted);
  const { shelf } = workshop;
  await giveIdentity(shelf, await shelf.own(), name);
  const least = await planOf(workshop, { labour: false });
  if (least === undefined && changelog.trim())
    await release.startChangelog(shelf, await shelf.own(), changelog);
  const isAsked = least && least.after !== version;
  await (isAsked ? await planOf(workshop, { labour: false, asked: version }) : least)?.apply(
    changelog,
  );
  const made = await makePackage(shelf, await shelf.own());
  await savePackage(shelf, made, "/out");
  const { fileName, tarball, copy } = made;
  return { rewrite: workshop.rewrite(), fileName, tarball, paths: [...copy.files.keys()].sort() };
}
