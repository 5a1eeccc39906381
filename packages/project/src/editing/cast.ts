import { encounterFor, namesOf } from "@houserule/engine/reference";
import { packsIn } from "@houserule/packs/portable";
import { characterKinds } from "@houserule/packs/table";
import { type Failure, failureOf } from "../rules/failure.ts";
import type { Project } from "../rules/project.ts";
import { type Blow, blowOf } from "./blow.ts";

/** Who and what there is, for menus and for first suggestions. */
export interface Cast {
  readonly characters: readonly { readonly name: string; readonly trouble?: Failure | undefined }[];
  readonly readyMade: readonly { readonly kind: string; readonly names: readonly string[] }[];
  /** The sheets that a character can be, the likeliest first. */
  readonly kinds: readonly string[];
  readonly fighters: readonly string[];
  /** A fight to start from. */
  readonly sides: readonly [string, string] | undefined;
  /** An action of the first side's upon the second, and what it is likely to change. */
  readonly blow: Blow | undefined;
  readonly hasBase: boolean;
}

export async function cast(project: Project): Promise<Cast> {
  const company = (await project.guests()).seating;
  const { game, catalogue } = company.table;
  const characters = [...company.characters.keys()];
  const readyMade = game.kinds
    .filter(({ sheet }) => sheet)
    .map((kind) => ({ kind: kind.name, names: namesOf(catalogue.kind(kind).entries.all) }))
    .filter(({ names }) => names.length > 0);
  const able = [
    ...characters.map(({ kind, name }) => ({ kind: kind.name, name })),
    ...readyMade.flatMap(({ kind, names }) => names.map((name) => ({ kind, name }))),
  ].filter(({ kind }) => encounterFor(game, kind));
  const fighters = namesOf(able);
  const peers = namesOf(able.filter(({ kind }) => kind === able[0]?.kind));
  const suggested = duelOf(project)?.filter((name) => fighters.includes(name)) ?? [];
  const [a, b = a] = suggested.length === 2 ? suggested : peers;
  const pair = a && b ? ([company.sheet(a), company.sheet(b)] as const) : undefined;
  return {
    characters: [
      ...characters.map(({ name }) => ({ name })),
      ...company.absent.map(({ name, why }) => ({ name, trouble: failureOf(why) })),
    ].sort((one, other) => one.name.localeCompare(other.name)),
    readyMade,
    kinds: namesOf(characterKinds(company.table)),
    fighters,
    hasBase: project.pack.uses.size > 0,
    sides: pair && [pair[0].name, pair[1].name],
    blow: pair && blowOf(...pair),
  };
}

/** The fight that a game's `package.json` offers for trying house rules on. */
function duelOf({ pack }: Project): readonly string[] | undefined {
  const duels = packsIn(pack).map(({ packageJson }) => Object(packageJson.houserule).duel);
  return duels.find(Array.isArray);
}
