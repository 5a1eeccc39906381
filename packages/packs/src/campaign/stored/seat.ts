import { foldName, type Sheet, type Value } from "@houserule/engine/internal";
import type { Block, Outline } from "./outline.ts";
import type { Reading } from "./sheet-block.ts";

export const CHARACTERS = "characters";
export const CHARACTER_EXTENSION = ".character";
/** The clock, the fight under way, and every sheet in play that is nobody's character. */
export const TABLE_FILE = "table.txt";

export interface PackVersion {
  readonly name: string;
  readonly version?: string | undefined;
}

/** Where a sheet is written down, and under what. */
export interface Home {
  readonly path: string;
  /** Its name; or, for a sheet that the rules made or that another owns, `Mail #1`. */
  readonly label: string;
}

/** A sheet that was read from a file. */
export interface Seat extends Home {
  readonly sheet: Sheet;
  /** Its label, but with the name that its ready-made sheet has now. */
  readonly present: string;
  readonly outline: Outline;
  readonly block: Block;
  reading?: Reading;
  /** Its stored fields as play found them. */
  before?: readonly Value[];
  /** Its lines name other sheets, whose labels may change while its own values do not. */
  linked?: boolean;
  /** Some line names it. */
  wanted?: boolean;
}

const NUMBERED = / #\d+$/;

export function isNumbered(label: string): boolean {
  return NUMBERED.test(label);
}

export function withoutNumber(label: string): string {
  return label.replace(NUMBERED, "");
}

/** What other files call a numbered sheet; `owner` is the character whose file holds it. */
export function fullLabel(label: string, owner: string | undefined): string {
  return isNumbered(label) ? `${label} of ${owner ?? "the table"}` : label;
}

export function isCharacterFile(path: string): boolean {
  const [folder, name = "", ...deeper] = path.split(/[/\\]/);
  return (
    folder === CHARACTERS && deeper.length === 0 && name.toLowerCase().endsWith(CHARACTER_EXTENSION)
  );
}

/** The only files that a journal entry may change, wherever the journal came from. */
export function isStoredFile(path: string): boolean {
  return path === TABLE_FILE || isCharacterFile(path);
}

/** Windows keeps these for its devices. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)\d)$/;

/** A path that every file system takes, and that none of `taken` has in any letter case. */
export function characterPath(name: string, taken: Iterable<string>): string {
  const words = foldName(name)
    .replace(/'/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["character"];
  const stem = [...words.join("-")].slice(0, 50).join("");
  const used = new Set([...taken].map(foldName));
  for (let number = RESERVED.test(stem) ? 2 : 1; ; number++) {
    const path = `${CHARACTERS}/${stem}${number > 1 ? `-${number}` : ""}${CHARACTER_EXTENSION}`;
    if (!used.has(path)) return path;
  }
}
