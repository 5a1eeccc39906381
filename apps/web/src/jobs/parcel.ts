import { packsIn } from "@houserule/packs/portable";
import { isCharacterFile, Seating, TABLE_FILE } from "@houserule/packs/table";
import { campaignOf } from "./company.ts";
import { bundledGameOf, type Project } from "./project.ts";

export interface Parcel {
  /** The workspace's files that must travel. */
  readonly paths: readonly string[];
  /** The folders of the bundled games that the receiver is taken to have. */
  readonly games: readonly string[];
  readonly packs: readonly { readonly name: string; readonly version: string | undefined }[];
}

/** What a link must carry for these rules, and one character, to give the same numbers elsewhere. */
export async function parcel(project: Project, character: string | null): Promise<Parcel> {
  const rules = await project.rules();
  const paths: string[] = [];
  const games: string[] = [];
  for (const pack of packsIn(project.pack)) {
    const game = pack.origin === "path" ? undefined : await bundledGameOf(pack);
    if (game) games.push(game.folder);
    else
      paths.push(
        ...pack.filePaths,
        ...pack.spreadsheetPaths,
        `${pack.folder.replace(/\/$/, "")}/package.json`,
      );
  }
  const own = paths.map((path) => path.slice(1)).filter((path) => project.files.has(path));
  const packs = packsIn(project.pack)
    .slice(1)
    .map(({ name, version }) => ({ name, version }));
  if (character === null) return { paths: own, games, packs };

  const campaign = campaignOf(project, rules);
  const seating = campaign.seat();
  const path = seating.characters.get(seating.sheet(character));
  const alone = new Map([...campaign.state.files].filter(([each]) => each === path));
  // One who is under another's spell, or in a fight, cannot be read without the others.
  const needsOthers =
    Seating.of(rules.game(), alone).absent.length > 0 ||
    seating.seats.get(seating.sheet(character))?.linked;
  const stored = needsOthers
    ? [...project.files.keys()].filter((each) => isCharacterFile(each) || each === TABLE_FILE)
    : alone.keys();
  return { paths: [...own, ...stored], games, packs };
}
