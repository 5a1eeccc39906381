/** What the rules do to the whole game, found with no question being asked. */

import { fighterKind, type Named } from "../trials/recipes.ts";
import { type Ground, type MetFault, ProvingGround } from "./proving-ground.ts";
import { type StrongBuild, strongestBuilds } from "./studies/builds.ts";
import { Cast } from "./studies/cast.ts";
import { type FightChange, findChanges } from "./studies/changes.ts";
import { type Standings, standings } from "./studies/standings.ts";
import { type Glimpse, survey } from "./studies/survey.ts";
import { type Tactics, tactics } from "./studies/tactics.ts";

export interface PlaytestSettings extends Ground {
  /** The entries that differ from the other rules', which are sure to be put in the field. */
  readonly focus?: readonly Named[] | undefined;
}

export interface Differences {
  /** How many bouts were tried under both versions, and in how many some fight went otherwise. */
  readonly tried: number;
  readonly parted: number;
  readonly changes: readonly FightChange[];
}

export interface Accounts {
  readonly fought: number;
  readonly faults: readonly MetFault[];
  /** Trials that were left out for a fault. */
  readonly spoilt: number;
  /** Whether the automatic player made any choice. */
  readonly hasPractised: boolean;
}

export interface Playtest extends Accounts {
  readonly differences: Differences | undefined;
  readonly standings: readonly Standings[];
  readonly tactics: Tactics;
  readonly builds: readonly StrongBuild[];
  /** The sites that ran, where the game watches its lines. */
  readonly ran: ReadonlySet<number>;
}

/** How the work is shared out. */
const PARTS = {
  alone: { survey: 0.15, changes: 0, standings: 0.3, tactics: 0.3, builds: 0.25 },
  against: { survey: 0.2, changes: 0.4, standings: 0.15, tactics: 0.15, builds: 0.1 },
  changesOnly: { survey: 0.4, changes: 0.6 },
};
const SHOWN = { inFull: 8, briefly: 3 };

/** Undefined for a game with no encounter. */
export async function playtest(settings: PlaytestSettings): Promise<Playtest | undefined> {
  const parts = PARTS[settings.against ? "against" : "alone"];
  const opening = await surveyed(settings, parts.survey);
  if (!opening) return undefined;
  const { ground, cast, glimpses } = opening;
  return {
    differences:
      settings.against && (await compare(ground.allow(parts.changes), glimpses, SHOWN.inFull)),
    standings: await standings(ground.allow(parts.standings), cast),
    tactics: await tactics(ground.allow(parts.tactics), glimpses),
    builds: await strongestBuilds(ground.allow(parts.builds), cast),
    ran: ground.ran,
    ...accountsOf(ground),
  };
}

/** Only what changed most. */
export async function playtestChanges(
  settings: PlaytestSettings,
): Promise<(Differences & Accounts) | undefined> {
  const opening = await surveyed(settings, PARTS.changesOnly.survey);
  if (!opening) return undefined;
  const { ground, glimpses } = opening;
  ground.allow(PARTS.changesOnly.changes);
  return { ...(await compare(ground, glimpses, SHOWN.briefly)), ...accountsOf(ground) };
}

async function surveyed(
  settings: PlaytestSettings,
  part: number,
): Promise<{ ground: ProvingGround; cast: Cast; glimpses: Glimpse[] } | undefined> {
  const kind = fighterKind(settings.rules.game);
  if (!kind) return undefined;
  const ground = new ProvingGround(settings).allow(part);
  const cast = await new Cast(ground, kind).gather();
  return { ground, cast, glimpses: await survey(ground, cast, settings.focus ?? []) };
}

async function compare(
  ground: ProvingGround,
  glimpses: readonly Glimpse[],
  count: number,
): Promise<Differences> {
  return {
    tried: glimpses.filter(({ fights }) => fights > 0).length,
    parted: glimpses.filter(({ parted }) => parted > 0).length,
    changes: await findChanges(ground, glimpses, count),
  };
}

function accountsOf({ fights, faults, spoilt, hasPractised }: ProvingGround): Accounts {
  return { fought: fights, faults: [...faults.values()], spoilt, hasPractised };
}
