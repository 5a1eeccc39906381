/** From what has changed to the next version and its changelog. */
import { type LoadedPack, Mistake } from "@houserule/packs/portable";
import { type Bump, bumps, type Diff, diff, largest } from "@houserule/project/diff";
import {
  type Consequences,
  consequencesOf,
  type PlaytestLabour,
} from "@houserule/project/playtest";
import gt from "semver/functions/gt.js";
import inc from "semver/functions/inc.js";
import prerelease from "semver/functions/prerelease.js";
import valid from "semver/functions/valid.js";
import { standalone } from "../copying/copy.ts";
import { isOurs } from "../copying/names.ts";
import { openPack, runnable } from "../installing/standalone.ts";
import type { Shelf } from "../shelf.ts";
import {
  CHANGESET_FILE,
  changelogOf,
  changesetOf,
  changesetsIn,
  keeping,
  notesOn,
  oddsNotes,
  versioned,
} from "./changesets.ts";
import { identityOf } from "./identity.ts";
import {
  changesSince,
  checkBump,
  checkVersion,
  forerunners,
  hasTextOf,
  opened,
  published,
  type Release,
  registryFor,
  remember,
  remembered,
} from "./releases.ts";
import { shippedCopies, trimmedSpreadsheets } from "./shipped.ts";

export interface VersionPlan {
  readonly name: string;
  readonly before: string;
  /** The same as `before` where there is nothing to release. */
  readonly after: string;
  readonly bump: Bump;
  /** What it was compared with, and where that was found. Undefined before a first release. */
  readonly last: { readonly version: string | undefined; readonly origin: string } | undefined;
  readonly diff: Diff;
  /** What it does to fights, which the changelog tells too. */
  readonly consequences: Consequences | undefined;
  /** What the diff comes to, as the text of a changeset's file. Undefined where nothing has changed. */
  readonly changeset: string | undefined;
  /** What would stand under the version's heading. */
  readonly changelog: string;
  /** The versions that would promise less than `after` does, the nearest first. */
  readonly larger: readonly { readonly bump: Bump; readonly version: string }[];
  /** Whether the text has changed since the release, if only in its comments. */
  isReworded(): Promise<boolean>;
  /** Writes package.json and CHANGELOG.md, and uses up the changesets in the pack's folder. */
  apply(changelog?: string): Promise<void>;
  /** Writes only the changeset, for a later `version` or for changesets' own command. */
  keepChangeset(): Promise<void>;
}

export interface VersionWish {
  /** `major`, `minor`, `patch` or a version. One raised by hand counts as asked for. */
  readonly asked?: string | undefined;
  /** The release to compare with, as it was typed, and where. */
  readonly from?: readonly [typed: string, folder: string] | undefined;
  /** False plays no fights, and says nothing of the odds. */
  readonly labour?: PlaytestLabour | false | undefined;
}

export async function planVersion(
  shelf: Shelf,
  pack: LoadedPack,
  { asked, from, labour }: VersionWish = {},
): Promise<VersionPlan> {
  const { name, version } = identityOf(pack);
  const now = runnable(pack);
  const { releases, last, origin } = await historyOf(shelf, pack, version, from);
  const old = last ? runnable(last) : now;
  const found = diff(old, now);

  const released = valid(last?.version);
  const before = released && gt(version, released) ? released : version;
  const written = await changesetsIn(shelf.files, pack.place, name);
  const byHand = [...written].flatMap(([path, note]) => (path === CHANGESET_FILE ? [] : note));
  const notes = [...byHand, ...notesOn(found)];
  // A prerelease promises nothing, so the step is that from the last stable release.
  const stable =
    prerelease(before) && forerunners(releases, before).find((each) => !prerelease(each.version));
  const changed = (stable && (await changesSince(stable, now))) || found;
  const needed = largest([changed.bump, "patch", ...byHand.map(({ bump }) => bump)]);
  const isDue = notes.some(({ bump }) => bump !== "none");
  const after =
    versionAsked(asked, before) ??
    (version === before && isDue ? inc(before, needed as "patch") : undefined) ??
    version;
  if (after !== before) {
    if (releases.some((each) => each.version === after && !each.isDraft)) {
      const help = "Name one that has not: houserule version VERSION";
      throw new Mistake("released-already", `${after} has been released already.`, help);
    }
    checkBump(found, before, after);
    await checkVersion(
      now,
      after,
      releases.filter((each) => each.version !== before),
    );
  }

  // 1.1.0-beta.1 is the step that 1.1.0 is.
  const reached = prerelease(before) ? after : after.replace(/-.*/, "");
  const step =
    bumps.findLast((bump) => bump !== "none" && !gt(inc(before, bump) ?? "", reached)) ?? "patch";
  const bump = after === before ? "none" : stable ? needed : step;
  const consequences =
    labour === false ? undefined : await consequencesOf([old, now], found, labour);
  const odds = oddsNotes(consequences);
  const changeset = changesetOf(name, found, odds);
  const changelog = changelogOf(
    isDue ? notes : [{ bump, summary: "No change to the rules" }],
    odds,
  );
  const trimming = () => trimmedSpreadsheets(shelf.files, pack, now, shelf.host.bundled);
  const same = releases.find((each) => each.version === version);
  return {
    name,
    before,
    after,
    bump,
    last: last && { version: last.version, origin },
    diff: found,
    consequences,
    changeset,
    changelog,
    larger: (["patch", "minor", "major"] as const)
      .map((bump) => ({ bump, version: inc(before, bump) ?? before }))
      .filter((each) => gt(each.version, after)),
    async isReworded() {
      const [copy] = shippedCopies(shelf, pack, await trimming());
      return !!same && !(await hasTextOf(shelf, same, copy));
    },
    async apply(worded = changelog) {
      if (after === before) return;
      const trimmed = await trimming();
      const edits = await versioned(shelf.files, pack.place, { name, version: after }, worded);
      const usedUp = [...written.keys()].map((path) => [path, undefined] as const);
      await shelf.host.save(pack.place, new Map([...edits, ...usedUp]));
      const raised = await shelf.load(pack.place, pack.place);
      const text = async () => standalone(...shippedCopies(shelf, raised, trimmed));
      await remember(shelf, raised, { version: after, isDraft: true, text });
    },
    keepChangeset: () => shelf.host.save(pack.place, keeping(shelf.files, pack.place, changeset)),
  };
}

/** The releases that are known, and the one that the changes are told from. */
async function historyOf(
  shelf: Shelf,
  pack: LoadedPack,
  version: string,
  from: VersionWish["from"],
): Promise<{ releases: readonly Release[]; last: LoadedPack | undefined; origin: string }> {
  const own = await remembered(shelf, pack);
  if (from) return { releases: own, last: await openPack(shelf, ...from), origin: `in ${from[0]}` };
  const releases = own.length > 0 ? own : await inRegistry(shelf, pack);
  const latest =
    releases.find((each) => each.version === version) ??
    forerunners(releases, version)[0] ??
    own[0];
  const origin = own.length > 0 ? "as last released from this folder" : "in the registry";
  return { releases, last: latest && (await opened(latest)).pack, origin };
}

async function inRegistry(shelf: Shelf, pack: LoadedPack): Promise<Release[]> {
  if (pack.packageJson.private || isOurs(pack.name)) return [];
  try {
    const registry = await registryFor(shelf, pack);
    const listing = await (await shelf.network()).listing(pack.name, registry);
    return published(shelf, pack.name, registry, listing?.versions ?? []);
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    const help = "Name the last release with --from: a folder, a tarball or a git URL.";
    throw new Mistake(thrown.code, `The last release cannot be had. ${thrown.message}`, help);
  }
}

function versionAsked(asked: string | undefined, before: string): string | undefined {
  if (asked === undefined) return undefined;
  const after =
    asked === "major" || asked === "minor" || asked === "patch" ? inc(before, asked) : valid(asked);
  if (after && gt(after, before)) return after;
  throw new Mistake(
    "bad-version",
    `"${asked}" is no version after ${before}.`,
    "Give major, minor, patch, or a higher version.",
  );
}
