/** Which files a command has to read, so that its time does not grow with the campaign. */
import type { Game } from "@houserule/engine";
import { namesOf, readyMadeNames, wordsOf } from "@houserule/engine/reference";
import { outlineOf } from "./outline.ts";
import { TABLE_FILE } from "./seat.ts";
import type { Seating } from "./seating.ts";
import { ownerOf } from "./stored-file.ts";

const UP_TO_FIRST_INDENT = /^.*?\n(?=[ \t]+[^\s/])/s;
/** Such a file keeps a sheet alive in another, which would otherwise be cleared away. */
const NAMES_A_BELONGING_ELSEWHERE = /#\d+ of /;

/**
 * A character can only be reached by name, so those are left out whose name stands neither in
 * `typed` nor in a file that is read. The files that `isNeeded` picks are read in any case, and
 * all are in a game whose rules ask who is present.
 */
export function filesConcerned(
  game: Game,
  files: ReadonlyMap<string, string>,
  typed: string,
  isNeeded: (path: string) => boolean,
): Map<string, string> {
  if (game.company) return new Map(files);
  // One who hides a ready-made sheet changes how that sheet must be written down.
  const texts = [typed, readyMadeNames(game).join(", ")];
  const concerned = new Map<string, string>();
  const others = new Map<string, string>();
  const take = (path: string): void => {
    const text = files.get(path) ?? "";
    concerned.set(path, text);
    texts.push(text);
    others.delete(path);
  };
  for (const [path, text] of files) {
    const name = ownerOf(outlineOf(path, UP_TO_FIRST_INDENT.exec(text)?.[0] ?? text));
    const mustRead =
      path === TABLE_FILE || isNeeded(path) || NAMES_A_BELONGING_ELSEWHERE.test(text);
    if (mustRead || name === undefined || wordsOf(name).trim() === "") take(path);
    else others.set(path, wordsOf(name));
  }
  for (const text of texts) {
    const words = others.size > 0 ? wordsOf(text) : "";
    for (const [path, name] of others) if (words.includes(name)) take(path);
  }
  return concerned;
}

/**
 * Whether a file that was left out names someone who may have changed, come or gone. A pool's top may
 * follow them there, a list may have to drop them, or it may be the very name that they have taken.
 */
export function concernsOthers(
  { table, outlines, characters, extras, dismissed }: Seating,
  files: ReadonlyMap<string, string>,
  written: Readonly<Record<string, unknown>>,
): boolean {
  const names = namesOf([
    ...[...characters].flatMap(([sheet, path]) => (path in written ? sheet : [])),
    ...(TABLE_FILE in written ? [...extras, ...table.readyMade.values()] : []),
    ...dismissed,
  ]);
  return [...files].some(
    ([path, text]) => !outlines.has(path) && names.some((name) => text.includes(name)),
  );
}
