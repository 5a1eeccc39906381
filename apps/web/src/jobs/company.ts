/** The campaign that a workspace holds: its characters, its table and its journal. */
import type { Compilation } from "@houserule/compiler";
import type { Game } from "@houserule/engine";
import { packsNamedByCharacters } from "@houserule/packs/portable";
import { Campaign, Guests, stateIn } from "@houserule/packs/table";
import type { Project } from "./project.ts";

export function campaignOf(
  project: Project,
  compilation: Compilation,
  game: Game = compilation.game(),
): Campaign {
  return new Campaign(
    { game, compilation, packs: packsNamedByCharacters(project.pack) },
    stateIn(project.texts),
  );
}

/** The characters as they stand, and every ready-made sheet fresh, whatever play has done to it. */
export function companyOf(project: Project, rules: Compilation, game?: Game): Guests {
  return new Guests(campaignOf(project, rules, game).seat());
}
