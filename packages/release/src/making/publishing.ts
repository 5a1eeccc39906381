import { Mistake } from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import gt from "semver/functions/gt.js";
import prerelease from "semver/functions/prerelease.js";
import validRange from "semver/ranges/valid.js";
import { copiesAtHome } from "../copying/copy.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import { isWebAddress } from "../copying/package-json.ts";
import type { Destination } from "../host.ts";
import { fetchSource } from "../installing/sources.ts";
import type { Shelf } from "../shelf.ts";
import { checkAlike } from "./foundations.ts";
import { type Package, rememberPackage } from "./package.ts";
import { checkVersion, published, registryFor } from "./releases.ts";

/** Refuses a release that others could not install, or that would break them without saying so. */
export async function checkPublishable(shelf: Shelf, made: Package): Promise<Destination> {
  const { name, version, manifest, pack } = made;
  if (manifest.private) {
    const help = 'To publish it, take "private" out of its package.json.';
    throw new Mistake("private", `${name} is marked as private.`, help);
  }
  const network = await shelf.network();
  const asked = network.tag ?? Object(manifest.publishConfig).tag;
  if (asked !== undefined) checkTag(name, String(asked));
  const registry = await registryFor(shelf, pack);
  await network.checkSignedIn(registry);
  const { versions = [], tags } = (await network.listing(name, registry)) ?? {};
  if (versions.includes(version)) {
    const help = 'Run "houserule version" first. If it is not yours, choose another name.';
    throw new Mistake("published-already", `${name} ${version} is in ${registry} already.`, help);
  }
  await checkUsed(shelf, made, registry);
  const releases = published(shelf, name, registry, versions);
  const isElsewhere = network.registry || manifest.publishConfig;
  const elsewhere = isElsewhere ? ` --registry ${shellWord(registry)}` : "";
  await checkVersion(
    made.compilation,
    version,
    releases,
    (before) => ` --from ${name}@${before}${elsewhere}`,
  );
  // Neither a trial nor a fix to an old version is what people get by default.
  const latest = tags?.get("latest");
  const usual = prerelease(version)
    ? "next"
    : latest && gt(latest, version)
      ? "previous"
      : "latest";
  return { registry, tag: String(asked ?? usual) };
}

function checkTag(name: string, tag: string): void {
  const isRange = validRange(tag) !== null;
  if (!isRange && /^[\w-][\w.-]*$/.test(tag) && !/\.(tgz|tar|gz)$/i.test(tag)) return;
  const why = isRange
    ? `"${name}@${tag}" would be read as a range of versions`
    : "it must be one word";
  throw new Mistake(
    "bad-tag",
    `"${tag}" cannot be a tag: ${why}.`,
    'Use a word such as "next" or "second-edition".',
  );
}

/** Each pack under it must be where `add` will look, as it is here. */
async function checkUsed(shelf: Shelf, { name: user, pack }: Package, home: string): Promise<void> {
  const network = await shelf.network();
  const [own, ...foundations] = copiesAtHome(shelf, shelf.files, pack);
  const needs = [own, ...foundations].flatMap((copy) => copy.needs);
  for (const copy of foundations) {
    const { name, version = "" } = copy;
    if (isOurs(name) || needs.some((need) => need.name === name && isWebAddress(need.declared)))
      continue;
    const isUsual = home === (await network.registryOf(user));
    const registry = network.registry ?? (isUsual ? await network.registryOf(name) : home);
    if (!(await network.listing(name, registry))?.versions.includes(version)) {
      const message = `${user} uses ${labelOf(copy)}, which is not in ${registry}, so nobody could install it.`;
      throw new Mistake("pack-unavailable", message, `Publish ${name} first.`);
    }
    const original = await fetchSource(shelf, { is: "name", name, wanted: version, registry });
    await checkAlike(original, copy, foundations);
  }
}

export async function publishPackage(shelf: Shelf, made: Package, to: Destination): Promise<void> {
  await (await shelf.network()).publish(made.manifest, made.tarball, to);
  await rememberPackage(shelf, made);
}
