/** From a diff to the next version and its changelog, through changesets. */
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "pathe";
import gt from "semver/functions/gt.js";
import inc from "semver/functions/inc.js";
import parse from "semver/functions/parse.js";
import valid from "semver/functions/valid.js";
import { manifestOf } from "../../copying/package-json.ts";
import { type Bump, bumps, type Diff, largest, tellChange } from "../../diff/index.ts";
import { disk } from "../../loading/disk.ts";
import type { LoadedPack } from "../../loading/loaded-pack.ts";
import { Mistake } from "../../mistake.ts";
import { identityOf } from "./identity.ts";

export interface VersionPlan {
  readonly name: string;
  readonly before: string;
  /** The same as `before` where there is nothing to release. */
  readonly after: string;
  readonly bump: Bump;
  /** Writes package.json and CHANGELOG.md, and uses up any changesets that were written by hand. */
  apply(): Promise<void>;
}

/** How much a step from one version to another may change. Below 1.0.0, each number counts one higher. */
export function allowedBetween(before: string, after: string): Bump {
  const [old, now] = [parse(before), parse(after)];
  if (!old || !now || !gt(now, old)) return "none";
  if (now.major > old.major || old.prerelease.length > 0) return "major";
  if (now.minor > old.minor) return old.major === 0 ? "major" : "minor";
  return old.major === 0 ? "minor" : "patch";
}

/** Refuses a version that promises less change than there is. */
export function checkBump(
  { bump, changes, wording }: Diff,
  before: string,
  after: string,
  help: string,
): void {
  const allowed = allowedBetween(before, after);
  if (largest([allowed, bump]) === allowed) return;
  const reasons = [...changes, ...wording].filter((change) => change.bump === bump).map(tellChange);
  const more = reasons.length > 5 ? [`and ${reasons.length - 5} more`] : [];
  throw new Mistake(
    "bump-too-small",
    `${after} is too small a step from ${before}. These changes need a ${bump} version:`,
    [...[...reasons.slice(0, 5), ...more].map((line) => `  ${line}`), help].join("\n"),
  );
}

/** `asked` is `major`, `minor`, `patch` or a version. A version raised by hand counts as asked for. */
export async function planVersion(
  pack: LoadedPack,
  released: LoadedPack,
  diff: Diff,
  asked?: string,
): Promise<VersionPlan> {
  const { name, version } = identityOf(pack);
  const before =
    valid(released.version) && gt(version, released.version as string)
      ? (released.version as string)
      : version;
  const { assemble, apply, read, config } = await import("./changesets.ts");
  const own = existsSync(join(pack.place, ".changeset")) ? await read(pack.place) : [];
  const byHand = own.filter(({ releases }) => releases.length === 1 && releases[0]?.name === name);
  const changeset = (id: string, type: Bump, summary: string) => ({
    id: `houserule-${id}`,
    summary,
    releases: [{ name, type }],
  });
  const changesets = [
    ...byHand,
    ...diff.changes.map((change, place) =>
      changeset(String(place), change.bump, asMarkdown(tellChange(change))),
    ),
    ...(diff.wording.length > 0
      ? [changeset("wording", "patch", "Revised the prose or the examples")]
      : []),
  ];

  const root = {
    dir: pack.place,
    packageJson: { ...manifestOf(disk, pack), name, version: before },
  };
  const packages = { tool: "root" as const, root, packages: [root] };
  const needed = assemble(changesets, packages, config, undefined).releases[0]?.newVersion;
  const after = versionAsked(asked, before) ?? (version === before ? needed : version) ?? before;
  if (after !== before) checkBump(diff, before, after, `Run "houserule version ${diff.bump}".`);

  const type =
    bumps.findLast((bump) => bump !== "none" && !gt(inc(before, bump) ?? "", after)) ?? "patch";
  const stated =
    changesets.length > 0 ? changesets : [changeset("none", type, "No change to the rules")];
  const plan = assemble(stated, packages, config, undefined);
  const releases = plan.releases.map((release) => ({ ...release, newVersion: after }));
  return {
    name,
    before,
    after,
    bump: after === before ? "none" : type,
    apply: () =>
      withChangelogModule((path) =>
        apply({ ...plan, releases }, packages, { ...config, changelog: [path, null] }),
      ),
  };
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

/** Rules text stays text. */
function asMarkdown(line: string): string {
  return line.replace(/[\\`*_[\]<>&]/g, "\\$&");
}

/** changesets takes its wording from a module on disk, which a bundled program has to put there. */
async function withChangelogModule(use: (path: string) => Promise<unknown>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "houserule-"));
  const path = join(folder, "changelog.cjs");
  try {
    writeFileSync(
      path,
      `exports.getReleaseLine = async ({ summary }) => "- " + summary.replaceAll("\\n", "\\n  ");
       exports.getDependencyReleaseLine = async () => "";`,
    );
    await use(path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
