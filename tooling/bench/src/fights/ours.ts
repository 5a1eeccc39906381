import { readdirSync, readFileSync } from "node:fs";
import { type Matchup, matchupOf } from "@houserule/analysis";
import { type Game, Table } from "@houserule/engine";
import { findSides } from "@houserule/engine/reference";
import { gameOfFiles } from "../compiled.ts";

const FOLDERS = {
  skirmish: "../../rules/",
  pig: "../../rules/choices/pig/",
  fencers: "../../rules/choices/fencers/",
  sumyria: "../../../../rules/sumyria/",
  lotrim: "../../../../rules/lotrim/",
};

export interface Bout {
  readonly rules: keyof typeof FOLDERS;
  /** As they are typed: `4 Ada`, or `Ada, Cora`. */
  readonly sides: readonly string[];
  /** Changes the text of each file. */
  readonly edit?: (text: string) => string;
}

export function staged({ rules, sides, edit = (text) => text }: Bout): [Game, Matchup] {
  const folder = new URL(FOLDERS[rules], import.meta.url);
  const texts = readdirSync(folder)
    .filter((path) => path.endsWith(".rules"))
    .map((path) => [path, edit(readFileSync(new URL(path, folder), "utf8"))]);
  const game = gameOfFiles(rules, Object.fromEntries(texts));
  return [game, matchupBetween(game, sides)];
}

export function matchupBetween(game: Game, sides: readonly string[]): Matchup {
  const table = new Table(game);
  return matchupOf(table, findSides(table, sides));
}
