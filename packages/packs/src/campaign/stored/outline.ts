/** A stored file taken apart into blocks and lines, with no knowledge of any game. */
import { Mistake, type MistakePlace, QUOTED } from "@houserule/engine/reference";

/** The version of every file that a campaign stores. */
export const STORED_FORMAT = 1;

export interface Line {
  /** The first and last of its lines in the file, counting from 0. A comma carries a line on. */
  readonly first: number;
  readonly last: number;
  /** Before the colon; all of it where there is none. */
  readonly name: string;
  readonly value: string | undefined;
}

/** An unindented line with those under it: `Fighter: Ada`, `fight`, or a lone `format 1`. */
export interface Block extends Line {
  readonly lines: Line[];
  /** The line `kept`, and those under it. */
  keptAt?: number;
  readonly kept: Line[];
  /** Its last line that is not blank or a comment. */
  end: number;
}

export interface Outline {
  readonly path: string;
  readonly text: readonly string[];
  readonly newline: string;
  readonly blocks: readonly Block[];
}

const QUOTED_OR_COMMENT = new RegExp(`${QUOTED}|//`, "gs");

function commentAt(line: string): number | undefined {
  if (!line.includes("//")) return undefined;
  for (const match of line.matchAll(QUOTED_OR_COMMENT)) if (match[0] === "//") return match.index;
  return undefined;
}

/** A line's own words, and the comment after them with the space before it. */
export function splitComment(line: string): [words: string, comment: string] {
  const words = line.slice(0, commentAt(line)).trimEnd();
  return [words, line.slice(words.length).trimEnd()];
}

function wordsOf(line = ""): string {
  const words = splitComment(line)[0].trim();
  return words.startsWith("#") || words.startsWith(">") ? "" : words;
}

export function indentOf(line = ""): string {
  return line.slice(0, line.length - line.trimStart().length).replace("\uFEFF", "");
}

function depthOf(line?: string): number {
  return indentOf(line).replaceAll("\t", "    ").length;
}

function lineAt(text: readonly string[], first: number): Line | undefined {
  const parts = [wordsOf(text[first])];
  if (parts[0] === "") return undefined;
  let last = first;
  while (parts.at(-1)?.endsWith(",") && depthOf(text[last + 1]) > depthOf(text[first])) {
    const more = wordsOf(text[++last]);
    if (more) parts.push(more);
  }
  const words = parts.join(" ");
  const colon = words.indexOf(":", words.startsWith("[") ? words.indexOf("]") : 0);
  if (colon < 0) return { first, last, name: words, value: undefined };
  return { first, last, name: words.slice(0, colon).trim(), value: words.slice(colon + 1).trim() };
}

export function outlineOf(path: string, source: string): Outline {
  const text = source.split(/\r\n?|\n/);
  const blocks: Block[] = [];
  for (let at = 0; at < text.length; at++) {
    const line = lineAt(text, at);
    if (line === undefined) continue;
    const block = blocks.at(-1);
    const depth = depthOf(text[at]);
    at = line.last;
    if (block === undefined || depth === 0) {
      blocks.push({ ...line, lines: [], kept: [], end: at });
      continue;
    }
    block.end = at;
    if (!line.value && line.name.toLowerCase() === "kept" && isHeading(text, line))
      block.keptAt = at;
    else if (block.keptAt !== undefined && depth > depthOf(text[block.keptAt]))
      block.kept.push(line);
    else block.lines.push(line);
  }
  return { path, text, newline: source.includes("\r\n") ? "\r\n" : "\n", blocks };
}

/** A game may have a field called `kept`, so `kept:` is the block only with lines under it. */
function isHeading(text: readonly string[], { value, last }: Line): boolean {
  return value === undefined || depthOf(text[last + 1]) > depthOf(text[last]);
}

export function placeOf({ path, text }: Outline, { first }: Pick<Line, "first">): MistakePlace {
  return { file: path, line: first + 1, text: text[first] ?? "" };
}

export function badLine(
  outline: Outline,
  line: Pick<Line, "first">,
  message: string,
  help?: string,
): Mistake {
  return new Mistake("bad-file", message, help, placeOf(outline, line));
}

/** The lines such as `format 1` or `clock 120` that start with this word, and what follows it. */
export function settingsOf(outline: Outline, word: string): { line: Block; rest: string }[] {
  return outline.blocks.flatMap((line) => {
    const words = line.value === undefined ? line.name : `${line.name}: ${line.value}`;
    const [first = ""] = words.split(/[\s:]/, 1);
    const isSetting = line.value === undefined || line.name === "format";
    if (!isSetting || first.toLowerCase() !== word) return [];
    return [{ line, rest: words.slice(first.length + 1).trim() }];
  });
}

export function wholeNumberIn(outline: Outline, line: Line, text: string | undefined): number {
  if (text !== undefined && /^\d{1,15}$/.test(text)) return Number(text);
  throw badLine(outline, line, "This line needs a whole number.");
}

export function isMergeMark(line: string): boolean {
  return /^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/.test(line);
}

export const MERGE_HELP = "Delete the merge's lines of <<<<<<<, ======= and >>>>>>>";

export function newerFormat(file: string, format: number): Mistake {
  return new Mistake(
    "newer-format",
    `${file} is in format ${format}, from a newer Houserule; this one reads format ${STORED_FORMAT}.`,
    "Upgrade Houserule to open it. The file has not been touched.",
  );
}

/** A file typed by hand with no `format` line is taken to be in the present one. */
export function checkFormat(outline: Outline): void {
  for (const { line, rest } of settingsOf(outline, "format")) {
    const format = wholeNumberIn(outline, line, rest);
    if (format > STORED_FORMAT) throw newerFormat(outline.path, format);
  }
}
