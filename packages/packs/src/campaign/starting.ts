/** The files that a campaign starts with, by path. */
import { dirname, join, relative } from "pathe";
import { type FileSystem, isWithin } from "../loading/file-system.ts";
import { type LoadedPack, packsIn } from "../loading/loaded-pack.ts";
import { campaignCopyOf, isPath } from "../loading/locate.ts";
import { Mistake } from "../mistake.ts";
import { STARTER_GAME } from "./starter-game.ts";

export type NewFiles = ReadonlyMap<string, string | Uint8Array>;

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

/** A file for house rules over a pack, and the campaign's own copy of that pack. */
export function newCampaignFiles(title: string, pack: LoadedPack, files: FileSystem): NewFiles {
  const starter = join(pack.place, "starter.txt");
  const content = isOwnFile(files, pack, starter) ? files.read(starter) : GENERAL_STARTER;
  const examples = typeof content === "string" ? content : new TextDecoder().decode(content);
  const houseRules = `# ${oneLine(title)}\n\nuses "${pack.name}"\n\n${examples}`;
  return new Map([["house.rules", houseRules], ...copiesOf(pack, files)]);
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim() || "House rules";
}

function isOwnFile(files: FileSystem, { folder }: LoadedPack, path: string): boolean {
  return files.stat(path)?.is === "file" && isWithin(folder, files.realPath(path));
}

/** The text and `package.json` of a pack and of all under it, where a campaign's loader finds them. */
export function copiesOf(root: LoadedPack, files: FileSystem): NewFiles {
  const copies = new Map<string, string | Uint8Array>();
  const homes = new Map([[root, homeOf(root)]]);
  for (const pack of packsIn(root)) {
    const home = homes.get(pack) ?? homeOf(pack);
    const moved = new Map<string, string>();
    for (const [specifier, used] of pack.uses) {
      if ("problem" in used) throw new Mistake("pack-unavailable", used.problem);
      const within = join(home, relative(pack.folder, used.folder));
      const comesAlong = isPath(specifier) && isWithin(pack.folder, used.place);
      if (!homes.has(used)) homes.set(used, comesAlong ? within : homeOf(used));
      if (!isPath(specifier) || (comesAlong && homes.get(used) === within)) continue;
      // The path led out of the pack's folder, so it must lead to the copy now.
      moved.set(specifier, join(homes.get(used) ?? "", relative(used.folder, used.place)));
    }
    const copyOf = (path: string): string => join(home, relative(pack.folder, path));
    for (const [place, path] of pack.filePaths.entries()) {
      const text = pack.files[place]?.text ?? "";
      copies.set(
        copyOf(path),
        moved.size === 0 ? text : redirected(text, moved, dirname(copyOf(path))),
      );
    }
    for (const path of [...pack.spreadsheetPaths, join(pack.place, "package.json")]) {
      if (isOwnFile(files, pack, path)) copies.set(copyOf(path), files.read(path));
    }
  }
  return copies;
}

function homeOf({ name }: LoadedPack): string {
  if (/^(@[^/\\."][^/\\"]*\/)?[^/\\."@][^/\\"]*$/.test(name) && !/^@houserule\/\./.test(name)) {
    return campaignCopyOf(".", name);
  }
  throw new Mistake(
    "bad-name",
    `A campaign cannot keep a pack called "${name}".`,
    'Give it a plain "name" in its package.json.',
  );
}

function redirected(text: string, moved: ReadonlyMap<string, string>, from: string): string {
  return text.replace(/^(\s*uses\s+)["“](.*?)["”]/gim, (line, start: string, specifier: string) => {
    const target = moved.get(specifier);
    return target === undefined
      ? line
      : `${start}"./${relative(`/${from}`, `/${target}`)}"`.replace('"./../', '"../');
  });
}
