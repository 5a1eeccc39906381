/** The files that a campaign starts with, by path. It runs in a browser too. */

import {
  type Content,
  type FileSystem,
  isRulesName,
  type LoadedPack,
  Mistake,
  packsIn,
  scope,
  textIn,
} from "@houserule/packs/portable";
import { oneLine } from "@houserule/text";
import { type Copy, copiesAtHome } from "../copying/copy.ts";
import { installing } from "../copying/lock.ts";
import { STARTER_GAME } from "./starter-game.ts";

export type NewFiles = ReadonlyMap<string, Content>;

/** A tiny game to grow into one's own. */
export function newGameFiles(title: string): NewFiles {
  return new Map([["game.rules", `# ${oneLine(title)}\n${STARTER_GAME}`]]);
}

const GENERAL_STARTER = `// Your house rules go in this file. They are written like this:
//
//   change KIND: NAME        with the lines to change indented under it
//   KIND: NAME               to add something new
//   change option NAME = VALUE
//
// "houserule list" names what the game has, and "houserule show NAME" prints its lines.
`;

/** A file for house rules over a bundled game, and the campaign's own copy of that game. */
export function newCampaignFiles(title: string, pack: LoadedPack, files: FileSystem): NewFiles {
  const copies = copiesFor(pack, files);
  return new Map([houseRulesOver(title, copies[0]), ...filesOf(copies)]);
}

export function houseRulesOver(title: string, { name, files }: Copy): [path: string, text: string] {
  // As a rule of the campaign's own, a line of the pack's could read outside the pack.
  const examples = textIn(files.get("starter.txt") ?? GENERAL_STARTER)
    .replace(/\r\n?/g, "\n")
    .replace(/^(?!\/\/|$)/gm, "// ");
  return ["house.rules", `# ${oneLine(title)}\n\nuses "${name}"\n\n${examples}`];
}

/** The text of bundled games and of all under them, where a campaign's loader finds them. */
export function copiesOf(games: readonly (readonly [LoadedPack, FileSystem])[]): NewFiles {
  return filesOf(games.flatMap((game) => copiesFor(...game)));
}

function filesOf(copies: readonly Copy[]): NewFiles {
  const files =
    copies.length > 0 ? installing(copies.map((copy) => ({ ...copy, from: copy.name }))) : [];
  const isText = (path: string) => isRulesName(path) || path.endsWith(".json");
  return new Map(files.map(([path, bytes]) => [path, isText(path) ? textIn(bytes) : bytes]));
}

function copiesFor(root: LoadedPack, files: FileSystem): [Copy, ...Copy[]] {
  const packs = packsIn(root);
  for (const used of packs.flatMap(({ uses }) => [...uses.values()])) {
    if ("problem" in used) throw new Mistake("pack-unavailable", used.problem);
  }
  const fullName = (name: string) =>
    packs.some((pack) => pack.name === scope + name) ? scope + name : name;
  return copiesAtHome({ fullName }, files, root);
}
