/** Which files travel with a campaign: into a zip, or between a folder and the studio. */
import { isPackFile } from "./rules-files.ts";

const kept =
  /\.(?:character|mine(?:-\d+)?\.txt)$|(?:^|\/)(?:table\.txt|starter\.txt|lock\.json|journal\/(?:entries\.jsonl|head\.json)|(?:README|LICEN[CS]E|NOTICE|CHANGELOG)[^/]*)$/i;
/** Excel saves a spreadsheet with tabs as `.txt`. Outside a pack's copy, that may be anyone's notes. */
const copied = /^packs\/.*\.txt$/i;
/** What releases and upgrades remember. */
const records = /(?:^|\/)(?:\.released\.tgz|\.changeset\/[^/]+\.md|packs\/\.undo\/\d+\.tgz)$/;
const hiddenByUs = /(?<=^|\/)\.(?=(?:released\.tgz|changeset|undo)(?:\/|$))/;

/** The path is relative, with `/`. One that is absolute, or leads upwards, is no campaign's. */
export function mayHoldCampaignFiles(folder: string): boolean {
  const isInside = !/^[a-z]:|[\\\0]|^\/|\/\//i.test(folder);
  return isInside && isPackFile(`${folder.replace(hiddenByUs, "")}/package.json`);
}

export function isCampaignFile(path: string): boolean {
  const isWanted = isPackFile(path) || [kept, copied, records].some((names) => names.test(path));
  return isWanted && mayHoldCampaignFiles(path);
}

/** In a folder that the studio serves. */
export const LARGEST_FILE = 20 * 1024 * 1024;

/** What each upgrade leaves for its undo. */
export const UNDO_FOLDER = "packs/.undo";
