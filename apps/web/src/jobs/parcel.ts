import bundledGames from "virtual:games";
import { isRulesName, packsIn } from "@houserule/packs/portable";
import { Campaign, commitInMemory, type Homeless, NEW_CAMPAIGN } from "@houserule/packs/table";
import { isUnchanged } from "@houserule/project";
import { trimmedSpreadsheets } from "@houserule/release";
import { BUNDLED } from "../workspace/bundled.ts";
import type { Files } from "../workspace/files.ts";
import { diskOf, type OpenProject } from "./project.ts";

export interface Parcel {
  /** The workspace's files that must travel, without ignored cells or other characters. */
  readonly files: Files;
  /** The character's lines that name someone who does not come along. */
  readonly leftOut: readonly string[];
  /** The folders of the bundled games that the receiver is taken to have. */
  readonly games: readonly string[];
  readonly packs: readonly { readonly name: string; readonly version: string | undefined }[];
}

/** What a link must carry for these rules, and one character, to give the same numbers elsewhere. */
export async function parcel(project: OpenProject, character: string | null): Promise<Parcel> {
  const campaign = await project.campaign();
  const paths: string[] = [];
  const games: string[] = [];
  for (const pack of packsIn(project.pack)) {
    const game = bundledGames.find(({ name }) => name === pack.name);
    const bundled = pack.origin === "path" ? undefined : project.build.host.bundled?.(pack.name);
    if (game && bundled && (await isUnchanged(pack, bundled))) games.push(game.folder);
    else
      paths.push(
        ...pack.filePaths,
        ...pack.spreadsheetPaths,
        `${pack.folder.replace(/\/$/, "")}/package.json`,
      );
  }
  const packs = packsIn(project.pack)
    .slice(1)
    .map(({ name, version }) => ({ name, version }));
  const sheets = await trimmedSpreadsheets(
    await diskOf(project.files),
    project.pack,
    await project.compilation(),
    BUNDLED,
  );
  const own = [...project.stored].filter(([path]) => paths.includes(`/${path}`));
  const files = new Map(own.map(([path, whole]) => [path, sheets.get(`/${path}`) ?? whole]));
  if (character === null) return { files, games, packs, leftOut: [] };
  const { path, text, leftOut } = alone(campaign, character);
  return { files: files.set(path, text), games, packs, leftOut };
}

/** A character's file as it reads with nobody else there: what points at the others is set aside. */
function alone(
  campaign: Campaign,
  name: string,
): { path: string; text: string; leftOut: string[] } {
  const seating = campaign.seat();
  const sheet = seating.sheet(name);
  const path = seating.characters.get(sheet) ?? "";
  const text = campaign.state.files.get(path) ?? "";
  if (!seating.seats.get(sheet)?.linked) return { path, text, leftOut: [] };
  const state = { ...NEW_CAMPAIGN, files: new Map([[path, text]]) };
  const outcome = new Campaign(campaign.rules, state).run({ is: "mend" });
  const mended = outcome.is === "done" ? commitInMemory(state, [], outcome.entry) : state;
  const apart = new Campaign(campaign.rules, mended).seat();
  const spelt = ({ field, text }: Homeless) => `${field}: ${text}`;
  const keptAlready = seating.keptOf(sheet).map(spelt);
  const leftOut = apart
    .keptOf(apart.sheet(name))
    .map(spelt)
    .filter((line) => !keptAlready.includes(line));
  return { path, text: mended.files.get(path) ?? text, leftOut };
}

/** The workspace's rules files that are no part of these rules, where it is opened on one file. */
export function strangers({ pack, files }: OpenProject): string[] {
  const used = new Set(packsIn(pack).flatMap(({ filePaths }) => filePaths));
  return [...files.keys()].filter(
    (path) => isRulesName(path) && !path.startsWith("packs/") && !used.has(`/${path}`),
  );
}
