/** Settles on one version of each pack that suits every pack that uses it. */

import { Mistake } from "@houserule/packs/portable";
import { shellWord } from "@houserule/text";
import lt from "semver/functions/lt.js";
import valid from "semver/functions/valid.js";
import intersects from "semver/ranges/intersects.js";
import validRange from "semver/ranges/valid.js";
import { type Copy, called } from "../copying/copy.ts";
import { integrityOf } from "../copying/lock.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import { isWebAddress, type Need, type Tested } from "../copying/package-json.ts";
import { type Installed, isSameText } from "./installed.ts";
import { withoutDouble } from "./nesting.ts";
import {
  type Fetched,
  fetchNamed,
  fetchSource,
  fits,
  isFetched,
  named,
  type Source,
  sourceOf,
} from "./sources.ts";

export interface Request {
  /** The names to start from. One that the campaign has no copy of is left to the loader. */
  readonly roots: readonly string[];
  /** Packs that are settled already. */
  readonly pinned?: readonly Copy[];
  /** Which of the campaign's copies may give way to another version. */
  readonly replacing: "none" | "unsuitable" | "all";
}

export interface Resolution {
  /** Every pack that is reached, each before those that it uses. */
  readonly packs: readonly Copy[];
  /** Those that the campaign does not have yet. */
  readonly fetched: readonly Fetched[];
  /** Why something newer was passed over, and what is deprecated. */
  readonly notes: readonly string[];
}

interface Demand extends Need {
  readonly user: Copy;
}

const PACK_LIMIT = 1000;

export async function resolvePacks(installed: Installed, request: Request): Promise<Resolution> {
  const pinned = new Map(request.pinned?.map((pack) => [pack.name, pack]));
  const chosen = new Map<string, Copy>();
  /** The demands that each choice was made under. It is made again if they change. */
  const settled = new Map<string, string>();
  const notes = new Map<string, Set<string>>();
  /** A conflict is told only at the end, when every pack that has a part in it is known. */
  const conflicts = new Map<string, Mistake>();

  for (let step = 0; step < PACK_LIMIT; step++) {
    const names = usersFirst(request.roots, chosen);
    const packs = names.flatMap((name) => chosen.get(name) ?? []);
    const all = packs.flatMap((user) => user.needs.map((need) => ({ ...need, user })));
    const demandsOn = (name: string) => all.filter((demand) => demand.name === name);
    const summary = (name: string) =>
      demandsOn(name)
        .map(({ range }) => range)
        .sort()
        .join();
    const name = names.find((each) => settled.get(each) !== summary(each));
    if (name === undefined) {
      const [unsettled] = names.flatMap((each) => conflicts.get(each) ?? []);
      if (unsettled) throw unsettled;
      const parted = await withoutDouble(installed, packs);
      for (const pack of parted) chosen.set(pack.name, pack);
      if (parted.length > 0) continue;
      const present = await Promise.all(packs.map((pack) => installed.copy(pack.name)));
      const isNew = (pack: Copy, place: number): pack is Fetched => {
        const old = present[place];
        return isFetched(pack) && !(old && isSameText(old, pack));
      };
      return {
        packs,
        fetched: packs.filter(isNew),
        notes: names.flatMap((each) => [...(notes.get(each) ?? [])]),
      };
    }
    settled.set(name, summary(name));
    notes.set(name, new Set());
    const note = (text: string) => void notes.get(name)?.add(text);
    const choice = { installed, request, name, demands: demandsOn(name), note };
    const pack = await choose(choice, pinned.get(name));
    conflicts.delete(name);
    if (pack instanceof Mistake) conflicts.set(name, pack);
    else if (pack) {
      if (request.replacing === "none") refuseNamesakes(choice, pack);
      chosen.set(name, pack);
      if (isFetched(pack)) warnOf(pack, pack, note);
    }
  }
  throw new Mistake(
    "too-many-packs",
    `These packs use more than the limit of ${PACK_LIMIT} others.`,
  );
}

/** A folder with no name of its own has no version either, so only its text says which pack it is. */
function refuseNamesakes({ installed, name, demands }: Choice, chosen: Copy): void {
  for (const { user, nearby } of demands) {
    if (!nearby || nearby.packageJson.name) continue;
    if (isSameText(called(name, installed.lifted(nearby)), chosen)) continue;
    throw new Mistake(
      "version-conflict",
      `${user.name} uses a folder called ${name}, but the game has another ${name}.`,
      `If they are two packs, rename one folder. If they are one, first run: houserule upgrade ${shellWord(name)}`,
    );
  }
}

function warnOf(pack: Copy, { deprecations }: Fetched, note: Choice["note"]): void {
  const why = deprecations?.get(pack.version ?? "");
  if (why) note(`${labelOf(pack)} is deprecated: ${why}`);
}

function usersFirst(roots: readonly string[], chosen: ReadonlyMap<string, Copy>): string[] {
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (name: string) => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const need of chosen.get(name)?.needs ?? []) visit(need.name);
    order.push(name);
  };
  roots.forEach(visit);
  return order.reverse();
}

interface Choice {
  readonly installed: Installed;
  readonly request: Request;
  readonly name: string;
  readonly demands: readonly Demand[];
  note(text: string): void;
}

async function choose(
  choice: Choice,
  pinned: Copy | undefined,
): Promise<Copy | Mistake | undefined> {
  const { installed, request, name, demands } = choice;
  const suits = ({ version }: Copy) => demands.every(({ range }) => fits(version, range));
  const present = pinned ?? (await installed.copy(name));
  if (present === undefined && demands.length === 0) {
    if (installed.lock.has(name))
      choice.note(`The copy of ${name} is missing. To fetch it again: houserule add`);
    return undefined;
  }
  const fallback = present && suits(present) ? present : undefined;
  if (fallback && (pinned || request.replacing !== "all")) return fallback;
  if (present && (pinned || request.replacing === "none"))
    return conflict(choice, present, !pinned);

  let unsuitable = present;
  for await (const pack of candidates(choice, fallback !== undefined)) {
    if (pack.name !== name && pack.isNamed) {
      throw new Mistake(
        "wrong-pack",
        `"${pack.from}" should hold ${name}, but holds ${pack.name}.`,
      );
    }
    if (suits(pack) && !(fallback && isOlder(pack, fallback))) return called(name, pack);
    if (fallback) warnOf(fallback, pack, choice.note);
    unsuitable ??= pack;
    if (!suits(pack)) choice.note(heldBack(choice, pack.version));
  }
  if (fallback) return fallback;
  return conflict(choice, unsuitable, false);
}

function isOlder({ version: a }: Copy, { version: b }: Copy): boolean {
  return Boolean(a && b && valid(a) && valid(b) && lt(a, b));
}

/** From where it came before, or else from where its users say; and then the ones that lie beside them. */
async function* candidates(choice: Choice, isOptional: boolean): AsyncGenerator<Fetched> {
  const { installed, request, name, demands } = choice;
  const { shelf } = installed;
  const nearby = demands.flatMap(({ nearby }) =>
    nearby && nearby.origin !== "bundled" ? nearby : [],
  );
  const beside = () => [...new Set(nearby)].map((pack) => installed.lifted(pack));
  const source = await originOf(choice, isOptional, nearby.length > 0);
  if (source?.is === "name") {
    const wanted = isOptional || request.replacing === "all" ? source.wanted : undefined;
    const ranges = demands.map(({ range }) => range);
    const { fetched, latest } = await fetchNamed(shelf, { ...source, wanted }, ranges);
    if (latest && latest !== fetched?.version && (!fetched?.version || lt(fetched.version, latest)))
      choice.note(heldBack(choice, latest, source.wanted));
    // A folder's own copy of a bundled game, where it differs, is the one that it was written for.
    if (fetched && !installed.lock.has(name))
      yield* beside().filter((pack) => !isSameText(pack, fetched));
    if (fetched) yield fetched;
  } else if (source) yield await fetchSource(shelf, source);
  yield* beside();
}

async function originOf(
  { installed, name, demands, note }: Choice,
  isOptional: boolean,
  isBeside: boolean,
): Promise<Source | undefined> {
  const { shelf } = installed;
  const locked = await installed.sourceOf(name);
  if (locked instanceof Mistake) return void note(`${locked.message} ${locked.help}`);
  if (locked) return locked;
  if (isOurs(name)) return { is: "name", name };
  if (isBeside) return undefined;
  // A registry may have a stranger's pack of the same name.
  if (isOptional)
    return void note(
      `Nothing says where ${name} came from. Name its new version: houserule upgrade SOURCE.`,
    );
  // A pack may name a registry's pack or a URL, and never a path on this computer.
  const url = demands.find(({ declared }) => isWebAddress(declared))?.declared;
  if (url) return sourceOf(shelf, url, shelf.folder);
  const { user } = demands.find(({ declared }) => validRange(declared) !== null) ?? {};
  const unknown = (message: string) =>
    new Mistake("pack-unavailable", message, `Add ${name} first, from wherever you have it.`);
  if (user === undefined)
    throw unknown(
      `${demands[0]?.user.name} uses "${name}", but does not say which registry version or URL that is.`,
    );
  // A pack from a registry of its own has what it uses there too, as `publish` has checked.
  const { registry } = (isFetched(user) ? user : installed.lock.get(user.name)) ?? {};
  const isUsual = registry === (await (await shelf.network()).registryOf(user.name));
  const source = { is: "name", name, registry: isUsual ? undefined : registry } as const;
  const { version, integrities }: Tested = Object(Object(user.manifest.testedWith)[name]);
  if (registry || !Array.isArray(integrities)) return source;
  const { fetched } = await fetchNamed(shelf, { ...source, wanted: String(version) });
  if (fetched && integrities.includes(integrityOf(fetched))) return source;
  throw unknown(
    `The registry's ${name} is not the ${name} ${version} that ${user.name} was made with.`,
  );
}

function heldBack({ name, demands }: Choice, version: string | undefined, wanted?: string): string {
  const blocker = demands.find(({ range }) => !fits(version, range));
  const reason = blocker
    ? `${labelOf(blocker.user)} needs ${blocker.range}.`
    : `this campaign asked for ${wanted}. To take it: houserule upgrade ${shellWord(name)}`;
  return `There is a ${labelOf({ name, version })}, but ${reason}`;
}

function conflict(
  { installed, request, name, demands }: Choice,
  present: Copy | undefined,
  mayUpgrade: boolean,
): Mistake {
  const told = ({ user, range }: Demand) => `${labelOf(user)} needs ${name} ${range}`;
  const refusal = (message: string, help: string) => new Mistake("version-conflict", message, help);
  for (const first of demands) {
    const second = demands.find(({ range }) => !intersects(first.range, range));
    if (second === undefined) continue;
    return refusal(
      `${told(first)}, but ${told(second)}, and a game can hold only one ${name}.`,
      `Use versions of ${first.user.name} and ${second.user.name} that agree. Several packs can be upgraded in one command.`,
    );
  }
  const unmet = demands.find(({ range }) => !present || !fits(present.version, range)) as Demand;
  const { wanted } = named(installed.shelf, installed.lock.get(name)?.from ?? "") ?? {};
  if (wanted && request.replacing === "all")
    return refusal(
      `${told(unmet)}, but this campaign asked for ${wanted}.`,
      `To take both: houserule upgrade ${shellWord(unmet.user.name)}`,
    );
  if (present === undefined)
    return refusal(
      `${demands.map(told).join(" and ")}, but there is no such version.`,
      "Nothing has been changed.",
    );
  return refusal(
    `${told(unmet)}, but this campaign ${mayUpgrade ? "uses" : "would have"} ${labelOf(present)}.`,
    mayUpgrade
      ? `First run: houserule upgrade ${shellWord(`${name}@${unmet.range}`)}`
      : `Upgrade ${unmet.user.name} in the same command, to a version that suits it.`,
  );
}
