/** What can be told of a stored file before any sheet is made from it. */
import { foldName, type Game } from "@houserule/engine/internal";
import { Mistake, nameIn } from "@houserule/engine/reference";
import { groupBy } from "@houserule/text";
import type { Draft } from "./draft.ts";
import {
  type Block,
  badLine,
  checkFormat,
  isMergeMark,
  type Line,
  MERGE_HELP,
  type Outline,
  placeOf,
  STORED_FORMAT,
  settingsOf,
} from "./outline.ts";
import { characterPath, type PackVersion, TABLE_FILE } from "./seat.ts";
import { likeIn } from "./sheet-block.ts";

export function sheetBlocks({ blocks }: Outline): Block[] {
  return blocks.filter(({ name, value }) => value !== undefined && name !== "format");
}

export function labelOf({ value = "" }: Block): string {
  return nameIn(value);
}

/** The name of the character in a character's file. */
export function ownerOf(outline: Outline): string | undefined {
  const [first] = outline.path === TABLE_FILE ? [] : sheetBlocks(outline);
  return first && labelOf(first);
}

/**
 * Each file that holds a character whom another holds too, with that other. A sync service or a file
 * manager gives its copy a longer name.
 */
export function copiesAmong(outlines: readonly Outline[]): [copy: Outline, real: Outline][] {
  const byName = groupBy(outlines, (outline) => foldName(ownerOf(outline) ?? ""));
  byName.delete("");
  return [...byName].flatMap(([name, files]) => {
    const rank = ({ path }: Outline) => (path === characterPath(name, []) ? 0 : path.length);
    const [real, ...copies] = files.sort((a, b) => rank(a) - rank(b));
    return real ? copies.map((copy): [Outline, Outline] => [copy, real]) : [];
  });
}

/** The packs that a character was made with. */
export function packsOf(outline: Outline): (PackVersion & { line: Block })[] {
  return settingsOf(outline, "pack").map(({ line, rest }) => {
    const [, name = rest, version] = /^["“](.*)["”]\s*(\S.*)?$/.exec(rest) ?? [];
    return { name, version, line };
  });
}

export function checkPacks(outline: Outline, present: readonly PackVersion[]): void {
  for (const { name, version, line } of packsOf(outline)) {
    if (present.some((pack) => pack.name === name)) continue;
    throw new Mistake(
      "missing-pack",
      `${ownerOf(outline) ?? "The table"} needs the pack ${name}${version ? ` ${version}` : ""}, which is not among these rules.`,
      'The file has not been touched. Bring the pack back, or delete this "pack" line to go on without it.',
      placeOf(outline, line),
    );
  }
}

/** Refuses a file that this release, or this game, must leave alone. */
export function checkFile(outline: Outline, game: Game): void {
  const first = outline.text.findIndex((line) => isMergeMark(line) && !line.startsWith(">"));
  if (first >= 0) {
    const help = `${MERGE_HELP}, and keep one version of what is between them.`;
    throw badLine(outline, { first }, `${outline.path} has the marks of a merge conflict.`, help);
  }
  checkFormat(outline);
  checkPacks(outline, game.packs);
  const isTable = outline.path === TABLE_FILE;
  const sheets = new Set(sheetBlocks(outline));
  const settings = isTable
    ? ["format", "pack", "clock", "party", "fight", "encounter"]
    : ["format", "pack"];
  const known = new Set(
    settings.flatMap((word) => settingsOf(outline, word).map(({ line }) => line)),
  );
  const labels = new Set<string>();
  for (const block of outline.blocks) {
    const refuse = (message: string, line: Line = block): Mistake =>
      badLine(outline, line, message);
    if (sheets.has(block)) {
      const label = foldName(labelOf(block));
      if (label === "") throw refuse("This sheet needs a name.");
      // A ready-made sheet cannot help its name, and is told from others by its sort.
      const isReadyMade = isTable && foldName(likeIn(block)) === label;
      const key = isReadyMade ? `${block.name}\n${label}` : label;
      if (labels.has(key)) throw refuse(`${labelOf(block)} stands in this file twice.`);
      labels.add(key);
    } else if (!known.has(block)) {
      throw refuse("This line is neither a sheet's heading nor indented under one.");
    } else if (block.lines.length > 0 && !/^(fight|encounter)$/i.test(block.name)) {
      throw refuse(
        "This line is indented, but there is no sheet's heading above it.",
        block.lines[0],
      );
    }
  }
  if (!isTable && sheets.size === 0) {
    throw new Mistake("bad-file", `${outline.path} holds no character.`);
  }
}

function packLine({ name, version }: PackVersion): string {
  return `pack "${name}"${version ? ` ${version}` : ""}`;
}

/** Its `format` and `pack` lines. */
export function headerOf(outline: Outline): Block[] {
  return ["format", "pack"].flatMap((word) => settingsOf(outline, word).map(({ line }) => line));
}

/** Brings the `format` and `pack` lines up to date. */
export function updateHeader(draft: Draft, packs: readonly PackVersion[]): void {
  const { outline } = draft;
  const [format] = settingsOf(outline, "format");
  if (!format) draft.insertAfter(-1, [`format ${STORED_FORMAT}`]);
  const listed = packsOf(outline);
  for (const pack of packs) {
    const old = listed.find(({ name }) => name === pack.name);
    if (!old) draft.insertAfter(headerOf(outline).at(-1)?.last ?? -1, [packLine(pack)]);
    else if (old.version !== pack.version) draft.rewrite(old.line, packLine(pack));
  }
}
