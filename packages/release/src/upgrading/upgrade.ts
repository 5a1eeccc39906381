import { namesOf } from "@houserule/engine/reference";
import { didYouMean, holdsRules, Mistake, resolve } from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import { type Copy, called } from "../copying/copy.ts";
import { integrityOf } from "../copying/lock.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import type { Edits } from "../files.ts";
import type { Installed } from "../installing/installed.ts";
import { placesOf } from "../installing/nesting.ts";
import { type Resolution, resolvePacks } from "../installing/resolution.ts";
import { type Fetched, fetchSource, named, type Source, sourceOf } from "../installing/sources.ts";
import { checkCompiles } from "../installing/standalone.ts";
import { chainsIn, withChainsAs } from "../installing/uses.ts";
import type { Shelf } from "../shelf.ts";
import { newsSince } from "./news.ts";
import { campaignAt, preview, type Upgrade } from "./preview.ts";
import { recordFile } from "./record.ts";

/** To the packs that are typed, or else to the newest of each from wherever it came. */
export async function planUpgrade(
  shelf: Shelf,
  typed: readonly string[],
  from: string,
): Promise<Upgrade> {
  const installed = await campaignAt(shelf);
  const present = await copiesInUse(installed);
  const pinned: Fetched[] = [];
  for (const each of typed) pinned.push(await fetchTyped(installed, present, each, from));
  const replacing = typed.length > 0 ? "unsuitable" : "all";
  const resolution = await resolvePacks(installed, { roots: installed.direct, pinned, replacing });
  return planMove(installed, present, resolution);
}

/** Takes away a pack that no other uses, with its `uses` and whatever only it needed. It is undone as an upgrade is. */
export async function planRemoval(shelf: Shelf, name: string): Promise<Upgrade> {
  const installed = await campaignAt(shelf);
  const specifiers = installed.specifiersOf(name);
  const roots = installed.direct.filter((each) => each !== name);
  const resolution = await resolvePacks(installed, { roots, replacing: "none" });
  const user = resolution.packs.find(({ needs }) => needs.some((need) => need.name === name));
  if (user) throw new Mistake("in-use", `${user.name} uses ${name}.`, `Remove ${user.name} first.`);
  if (specifiers.length === 0 || !installed.direct.includes(name))
    throw new Mistake("not-installed", `This campaign does not use ${name}.`);
  const alone = chainsIn(installed.pack?.files).flatMap((chain) =>
    chain.length === 1 ? chain : [],
  );
  const ruleEdits = withChainsAs(installed, (chain) => {
    const rest = chain.filter((each) => !specifiers.includes(each));
    const saysNoMore = chain.length > 1 && rest.length === 1 && alone.includes(rest[0] ?? "");
    return saysNoMore ? [] : rest;
  });
  return planMove(installed, await copiesInUse(installed), resolution, { name, ruleEdits });
}

async function planMove(
  installed: Installed,
  present: ReadonlyMap<string, Copy>,
  { packs, fetched, notes }: Resolution,
  removal?: { readonly name: string; readonly ruleEdits: Edits },
): Promise<Upgrade> {
  const { shelf } = installed;
  const gone = [...new Set([...(removal ? [removal.name] : []), ...present.keys()])].filter(
    (name) => !packs.some((pack) => pack.name === name),
  );
  const versionOf = (pack: Copy | undefined) => (pack ? (pack.version ?? "") : null);
  const moves = [...fetched.map(({ name }) => name), ...gone].map((name) => ({
    name,
    before: versionOf(present.get(name)) ?? (name === removal?.name ? "" : null),
    after: versionOf(fetched.find((pack) => pack.name === name)),
  }));
  const edited = moves.flatMap(({ name }) => {
    const [copy, locked] = [present.get(name), installed.lock.get(name)];
    if (!copy || !locked || integrityOf(copy) === locked.integrity) return [];
    return `The copy of ${labelOf(copy)} was edited by hand. Those edits go with it, and come back with an undo; house rules are the place for them.`;
  });

  const packEdits = new Map([...installed.editsFor(fetched, gone), ...(removal?.ruleEdits ?? [])]);
  const upgrade = await preview(installed, {
    moves,
    way: "upgraded",
    notes: [...notes, ...edited],
    packEdits,
    finish: async (edits, files) => [await recordFile(shelf, moves, edits, files)],
  });
  // A pack that is broken in itself is no fault of the house rules.
  if (upgrade.misfits.length > 0) for (const pack of fetched) await checkCompiles(pack, packs);
  const news = fetched.flatMap((pack) => newsSince(pack, present.get(pack.name)?.version));
  return { ...upgrade, news };
}

/** Those of these names, and all that they need. */
async function copiesInUse(
  installed: Installed,
  roots = installed.direct,
): Promise<Map<string, Copy>> {
  const copies = new Map<string, Copy>();
  const names = new Set(roots);
  for (const name of names) {
    const copy = await installed.copy(name);
    if (copy) copies.set(name, copy);
    for (const need of copy?.needs ?? []) names.add(need.name);
  }
  return copies;
}

async function fetchTyped(
  installed: Installed,
  present: ReadonlyMap<string, Copy>,
  typed: string,
  from: string,
): Promise<Fetched> {
  const { shelf, direct } = installed;
  const names = [...new Set([...direct, ...present.keys()])];
  const unused = (name: string) =>
    new Mistake(
      "not-installed",
      `This campaign does not use ${name}.`,
      didYouMean(name, names) ?? `To start using it: houserule add ${shellWord(typed)}`,
    );

  // What was meant is the pack, and not a folder of the campaign's that happens to bear its name.
  const isBare = names.includes(typed) && !holdsRules(shelf.files, resolve(from, typed));
  let source: Source = (isBare && named(shelf, typed)) || sourceOf(shelf, typed, from);
  if (source.is === "name" && !names.includes(source.name)) throw unused(source.name);
  if (source.is === "name" && !isOurs(source.name) && !(await shelf.network()).registry) {
    // A name never turns a pack from one place into another place's pack of the same name by chance.
    const help = `Name where it is: houserule upgrade SOURCE, or add --registry URL.`;
    const earlier =
      (await installed.sourceOf(source.name)) ??
      new Mistake("unknown-source", `Nothing says where ${source.name} came from.`, help);
    if (earlier instanceof Mistake) throw earlier;
    if (earlier.is === "name") source = { ...source, registry: earlier.registry };
    else if (!source.wanted) source = earlier;
    else throw new Mistake("unknown-source", `${source.name} did not come from a registry.`, help);
  }
  const pack = await fetchSource(shelf, source);
  if (names.includes(pack.name)) return pack;
  const host = [...present.values()].find((each) =>
    placesOf(installed, each).includes(pack.pack.place, 1),
  );
  if (host) {
    const help = `To take what is new in it: houserule upgrade ${shellWord(host.name)}`;
    throw new Mistake("not-installed", `"${typed}" came as a part of ${host.name}.`, help);
  }
  // A folder with no package.json may be called anything, such as "rules v2".
  const under = await copiesInUse(installed, namesOf(pack.needs));
  const [name, ...others] = names.filter((each) => !under.has(each) && !isOurs(each));
  if (pack.isNamed || name === undefined || others.length > 0) throw unused(pack.name);
  return called(name, pack);
}
