import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Mistake } from "@houserule/engine/reference";
import { type Replacements, replaceFiles } from "../../files.ts";

/** Windows makes the last two by itself, and does not show them. */
const HIDDEN = /^(\.|desktop\.ini$|thumbs\.db$)/i;

/** Writes a new campaign's files, all or none, into a folder that is new or holds only hidden files. */
export function startCampaign(folder: string, files: Replacements): void {
  const place = resolve(folder);
  if (existsSync(place) && showsFiles(place)) {
    throw new Mistake(
      "not-empty",
      `The folder "${folder}" is not empty.`,
      "Name a new one. Nothing has been changed.",
    );
  }
  replaceFiles(folder, files, { durable: false });
}

/** A start that was killed leaves folders, with only hidden files in them. */
function showsFiles(folder: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).some(
    (item) =>
      !HIDDEN.test(item.name) && (!item.isDirectory() || showsFiles(join(folder, item.name))),
  );
}
