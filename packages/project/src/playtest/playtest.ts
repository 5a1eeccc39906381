import {
  type MetFault,
  make,
  type Playtest,
  type PlaytestSettings,
  playtest,
  type Recipe,
  type StrongBuild,
  trialsOf,
} from "@houserule/analysis/playtest";
import type { Game } from "@houserule/engine";
import { loadGame } from "@houserule/engine/live";
import { Mistake } from "@houserule/engine/reference";
import { packsNamedByCharacters } from "@houserule/packs/portable";
import { characterPath, save } from "@houserule/packs/table";
import { diff } from "../diff/index.ts";
import { sharpened } from "../odds/glimpses.ts";
import type { Project } from "../rules/project.ts";
import { type IdleRule, idleRules } from "./idle-lines.ts";
import { type PlaytestLabour, staffed, type Version } from "./staffing.ts";

export interface PlaytestConduct extends PlaytestLabour {
  /** The rules to compare with. */
  readonly against?: { readonly project: Project; readonly name: string } | undefined;
  /** Hears the report of a brief playtest, which is made first. */
  readonly onGuess?: ((guess: PlaytestReport) => void) | undefined;
}

export interface SavedBuild extends StrongBuild {
  /** Its file, as a campaign keeps it. */
  readonly path: string;
  readonly text: string;
}

export interface PlaytestReport extends Omit<Playtest, "builds" | "ran"> {
  readonly name: string;
  readonly against: string | undefined;
  readonly builds: readonly SavedBuild[];
  readonly idle: readonly IdleRule[];
  /** How many statements and modifiers the rules have. */
  readonly lines: number;
}

const USUAL_EFFORT = 30;
const BRIEF_EFFORT = 0.3;

/** For house rules: the game under them, if it has fights. */
export async function usualComparison(own: Project): Promise<PlaytestConduct["against"]> {
  const base = own.build.isBare ? undefined : await own.asWritten();
  const canFight = base && (await base.game()).encounters.length > 0;
  if (!canFight) return undefined;
  // Over several packs, the game under them has no name of its own.
  const used = [...own.pack.uses.values()].flatMap((pack) => ("problem" in pack ? [] : pack.name));
  return { project: base, name: [...new Set(used)].join(" and ") };
}

export async function playtestOf(
  project: Project,
  { against, onGuess, ...labour }: PlaytestConduct = {},
): Promise<PlaytestReport> {
  const { source, rules } = (await project.compilation()).watching();
  const game = loadGame(source);
  const watched: Version = {
    game: () => game,
    source: () => source,
    tableSettings: () => project.tableSettings(game),
  };
  const work = async (how: PlaytestLabour): Promise<PlaytestReport> => {
    const { ran, builds, ...found } = await run(project, watched, { ...how, against });
    return {
      ...found,
      name: project.pack.name,
      against: against?.name,
      builds: await Promise.all(
        builds.map(async (build) => ({ ...build, ...(await fileOf(project, build.recipe)) })),
      ),
      idle: idleRules(game, rules, ran),
      lines: new Set(rules.flatMap(({ passages }) => passages.flat())).size,
    };
  };
  if (!onGuess) return work(labour);
  return sharpened(labour, [{ effort: BRIEF_EFFORT }], work, (guess) => void onGuess(guess));
}

/** Runs the same playtest until the line faults, and gives the fault with all that led up to it. */
export async function repeatFault(
  project: Project,
  isWanted: (fault: MetFault) => boolean,
  conduct: PlaytestConduct = {},
): Promise<MetFault | undefined> {
  let met: MetFault | undefined;
  const stop = new Error("The fault has been met.");
  try {
    await run(project, project, conduct, (fault) => {
      if (!isWanted(fault)) return;
      met = fault;
      throw stop;
    });
  } catch (thrown) {
    if (thrown !== stop) throw thrown;
  }
  return met && retold(await project.game(), met);
}

/** The fault, with all that led up to it. */
export function retold(game: Game, fault: MetFault): MetFault {
  return { ...fault, ...trialsOf(game)({ ...fault.trial, listens: true }).mishap };
}

/** `played` is the project's game, perhaps in another form. */
async function run(
  project: Project,
  played: Version,
  conduct: PlaytestConduct,
  onFault?: PlaytestSettings["onFault"],
): Promise<Playtest> {
  const other = conduct.against?.project;
  const against = other && {
    version: other,
    diff: diff(await other.compilation(), await project.compilation()),
  };
  const found = await staffed(played, against, conduct, USUAL_EFFORT, (settings) =>
    playtest({ ...settings, onFault }),
  );
  if (found) return found;
  throw new Mistake(
    "no-encounter",
    "These rules have no encounter, so there are no fights to playtest.",
    'Say how a fight goes with "encounter of SHEET".',
  );
}

async function fileOf(project: Project, recipe: Recipe): Promise<{ path: string; text: string }> {
  const seating = (await project.alone.campaign()).seat();
  const path = characterPath(recipe.name, []);
  const made = make(seating.table, recipe);
  if (made) seating.admit(made.sheet, path);
  const { options } = await project.tableSettings();
  const { files } = save(seating, { packs: packsNamedByCharacters(project.pack), options });
  return { path, text: files.get(path) ?? "" };
}

/** A build as one of the campaign's characters: the file that has it already, or one that takes nobody's place. */
export async function characterOf(
  project: Project,
  recipe: Recipe,
): Promise<{ name: string; path: string; text: string }> {
  const [{ files }, { names }] = [await project.store.read(), await project.guests()];
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? recipe.name : `${recipe.name} ${copy}`;
    const { text } = await fileOf(project, { ...recipe, name });
    if (text === "") throw new Mistake("bad-question", `The rules no longer allow ${recipe.name}.`);
    const [kept] = [...files].find(([, held]) => held === text) ?? [];
    if (kept || !names.includes(name))
      return { name, text, path: kept ?? characterPath(name, files.keys()) };
  }
}
