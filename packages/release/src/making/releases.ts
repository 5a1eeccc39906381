/** A pack's earlier releases, which each new one is measured from. */
import { type Compilation, compile } from "@houserule/compiler";
import { join, type LoadedPack, Mistake, textIn } from "@houserule/packs/portable";
import { type Bump, type Diff, diff, largest, tellChange } from "@houserule/project/diff";
import gt from "semver/functions/gt.js";
import parse from "semver/functions/parse.js";
import prerelease from "semver/functions/prerelease.js";
import rcompare from "semver/functions/rcompare.js";
import valid from "semver/functions/valid.js";
import { type Files, readTarball, writeTarball } from "../archive/index.ts";
import { type Copy, copyOf, loadFiles } from "../copying/copy.ts";
import { integrityOf } from "../copying/lock.ts";
import { contentAt } from "../copying/text.ts";
import { fetchSource } from "../installing/sources.ts";
import { withAllItUses } from "../installing/standalone.ts";
import type { Shelf } from "../shelf.ts";

/** The text of the last release and of all that it used, with the earlier ones as tarballs inside. */
const RELEASED = ".released.tgz";
const EARLIER = /^\.earlier\/(.*)\.tgz$/;
/** Marks one that has been given its version, and has not left the folder yet. */
const DRAFT = ".draft";
const MOST_REMEMBERED = 30;

export interface Release {
  readonly version: string;
  readonly isDraft?: boolean;
  /** With that of all that it used. */
  text(): Promise<Files>;
}

export async function opened({
  text,
}: Release): Promise<{ copy(shelf: Shelf): Copy; pack: LoadedPack }> {
  const [files, pack] = await loadFiles(await text(), "earlier release");
  return { pack, copy: (shelf) => copyOf(shelf, files, pack) };
}

export async function hasTextOf(shelf: Shelf, release: Release, copy: Copy): Promise<boolean> {
  return integrityOf((await opened(release)).copy(shelf)) === integrityOf(copy);
}

interface Remembered extends Release {
  tarball(): Promise<Uint8Array>;
}

/** Those made in the pack's folder, the latest first. */
export async function remembered(
  { files }: Shelf,
  { place, name }: LoadedPack,
): Promise<Remembered[]> {
  const bytes = contentAt(files, join(place, RELEASED));
  if (bytes === undefined) return [];
  const text = await readTarball(bytes).catch(() => {
    const help = "Restore it, or delete it and name the last release with --from.";
    throw new Mistake("bad-archive", `${join(place, RELEASED)} is damaged.`, help);
  });
  const { name: was, version = "" } = JSON.parse(textIn(text.get("package.json") ?? "{}"));
  // A folder that was copied to start another pack has no release yet.
  if (was !== name || !valid(version)) return [];
  const earlier = [...text].flatMap(([path, tarball]): Remembered[] => {
    const version = valid(EARLIER.exec(path)?.[1]);
    if (!version) return [];
    text.delete(path);
    return [{ version, text: () => readTarball(tarball), tarball: async () => tarball }];
  });
  const isDraft = text.delete(DRAFT);
  const last = { version, isDraft, text: async () => text, tarball: () => writeTarball(text) };
  return [last, ...earlier.sort((a, b) => rcompare(a.version, b.version))];
}

/** The latest of those that has left the folder. */
export async function lastRelease(shelf: Shelf, pack: LoadedPack): Promise<LoadedPack | undefined> {
  const last = (await remembered(shelf, pack)).find(({ isDraft }) => !isDraft);
  return last && (await opened(last)).pack;
}

export async function remember(shelf: Shelf, pack: LoadedPack, release: Release): Promise<void> {
  if (pack.origin !== "path") return;
  const files = new Map(await release.text());
  if (release.isDraft) files.set(DRAFT, new Uint8Array());
  const earlier = (await remembered(shelf, pack)).filter(
    ({ version, isDraft }) => !isDraft && version !== release.version,
  );
  for (const { version, tarball } of earlier.slice(0, MOST_REMEMBERED))
    files.set(`.earlier/${version}.tgz`, await tarball());
  await shelf.host.save(pack.place, new Map([[RELEASED, await writeTarball(files)]]));
}

export async function registryFor(
  shelf: Shelf,
  { name, packageJson }: LoadedPack,
): Promise<string> {
  const network = await shelf.network();
  return network.registry ?? network.registryOf(name, Object(packageJson.publishConfig));
}

export function published(
  shelf: Shelf,
  name: string,
  registry: string,
  versions: readonly string[],
): Release[] {
  return versions.map((version) => ({
    version,
    async text() {
      const copy = await fetchSource(shelf, { is: "name", name, wanted: version, registry });
      return withAllItUses(shelf, copy);
    },
  }));
}

/** The highest one below a version, and the highest stable one: what those who would take it have now. */
export function forerunners(releases: readonly Release[], version: string): Release[] {
  const below = releases
    .filter((each) => gt(version, each.version))
    .sort((a, b) => rcompare(a.version, b.version));
  const stable = below.find((each) => !prerelease(each.version));
  return below.filter((each) => each === below[0] || each === stable);
}

/** Undefined where the release no longer compiles, and so promises nothing. */
export async function changesSince(release: Release, now: Compilation): Promise<Diff | undefined> {
  const old = compile((await opened(release)).pack);
  return old.runnable ? diff(old, now) : undefined;
}

/** How much a step from one version to another may change. Below 1.0.0, each number counts one higher. */
function allowedBetween(before: string, after: string): Bump {
  const [old, now] = [parse(before), parse(after)];
  if (!old || !now || !gt(now, old)) return "none";
  if (now.major > old.major || old.prerelease.length > 0) return "major";
  if (now.minor > old.minor) return old.major === 0 ? "major" : "minor";
  return old.major === 0 ? "minor" : "patch";
}

/** Refuses a version that promises less change than there is. `flags` end the command that it advises. */
export function checkBump(
  { bump, changes, wording }: Diff,
  before: string,
  after: string,
  flags = "",
): void {
  const allowed = allowedBetween(before, after);
  if (largest([allowed, bump]) === allowed) return;
  const reasons = [...changes, ...wording].filter((change) => change.bump === bump).map(tellChange);
  const more = reasons.length > 5 ? [`and ${reasons.length - 5} more`] : [];
  const fault =
    before === after
      ? `${after} has been released already`
      : `${after} is too small a step from ${before}`;
  throw new Mistake(
    "bump-too-small",
    `${fault}. These changes need a ${bump} version:`,
    [
      ...[...reasons.slice(0, 5), ...more].map((line) => `  ${line}`),
      `Run "houserule version ${bump}${flags}".`,
    ].join("\n"),
  );
}

/** Against each of its forerunners. */
export async function checkVersion(
  now: Compilation,
  version: string,
  releases: readonly Release[],
  flagsFor?: (before: string) => string,
): Promise<void> {
  for (const release of forerunners(releases, version)) {
    const changes = await changesSince(release, now);
    if (changes) checkBump(changes, release.version, version, flagsFor?.(release.version));
  }
}
