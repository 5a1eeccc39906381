/** Finds unbracketed words that spell a declared name, but were read as something else. */

import { oncePer } from "@houserule/text";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { firstIndex } from "../search.ts";
import { cite } from "../source.ts";
import { holdsSeparator, isSeparator } from "./keywords.ts";
import type { Marks, Role } from "./marks.ts";
import { readingOf } from "./parse.ts";
import type { ParsedFile } from "./syntax.ts";
import { nameKey, sourceOf } from "./text/typography.ts";
import { needsBrackets } from "./text/words.ts";

/** A run of letters and digits, or one sign, with the spaces before it. */
const PIECE = /([ \t]*)([\p{L}\p{M}\p{N}]{1,999}|\S)/uy;

function pieceAt(text: string, start: number): { key: string; end: number } | undefined {
  PIECE.lastIndex = start;
  const [, spaces, piece] = PIECE.exec(text) ?? [];
  if (piece === undefined) return undefined;
  return { key: (spaces ? " " : "") + nameKey(piece), end: PIECE.lastIndex };
}

/** The names that could be misread, spelt as their pieces' keys in a row. */
class Splittable {
  readonly names = new Map<string, string>();
  private readonly sorted: readonly string[];

  constructor(declared: ReadonlyMap<string, string>) {
    for (const [key, name] of declared) {
      if (!holdsSeparator(key) && !needsBrackets(key)) continue;
      const pieces: string[] = [];
      for (let piece = pieceAt(key, 0); piece !== undefined; piece = pieceAt(key, piece.end))
        pieces.push(piece.key);
      this.names.set(pieces.join(""), name);
    }
    this.sorted = [...this.names.keys()].sort();
  }

  anyStartsWith(beginning: string): boolean {
    const { sorted } = this;
    const first = firstIndex(sorted.length, (index) => (sorted[index] ?? "") >= beginning);
    return sorted[first]?.startsWith(beginning) ?? false;
  }
}

const splittableOf = oncePer((declared: ReadonlyMap<string, string>) => new Splittable(declared));

const OPENING = new Set<Role>(["name", "prefix", "constant", "number", "dice", "unread"]);
const WORDY = new Set<Role>(["name", "unit", "unread"]);
const OUTSIDE_FORMULAS = new Set<Role>(["declared", "type", "value", "text", "prose", "heading"]);

interface Split {
  readonly name: string;
  readonly end: number;
  /** The index of the mark in which it ends. */
  readonly last: number;
}

/** The longest declared name that starts with the mark at `first` and takes in others. */
function splitAt(
  text: string,
  marks: Marks,
  first: number,
  splittable: Splittable,
): Split | undefined {
  let split: Split | undefined;
  let last = first;
  let mark = marks.get(first);
  let hasWords = false;
  const keywords: string[] = [];
  let piece = mark && pieceAt(text, mark.start);
  for (let spelt = piece?.key ?? ""; piece && splittable.anyStartsWith(spelt); ) {
    while (mark !== undefined && mark.end < piece.end) mark = marks.get(++last);
    if (mark === undefined || mark.start >= piece.end || OUTSIDE_FORMULAS.has(mark.role)) break;
    hasWords ||= WORDY.has(mark.role);
    if (mark.role === "keyword") keywords.push(piece.key);
    const following = pieceAt(text, piece.end);
    // In `give Flesh to Stone to me`, the second "to" shows where the name was meant to end.
    const isBorder =
      mark.end === piece.end
        ? mark.role !== "keyword"
        : following !== undefined &&
          isSeparator(following.key.trim()) &&
          keywords.includes(following.key);
    const name = splittable.names.get(spelt);
    if (name !== undefined && last > first && hasWords && isBorder) {
      split = { name, end: piece.end, last };
    }
    piece = following;
    spelt += piece?.key ?? "";
  }
  return split;
}

/** The checker reads `new Food for thought` and `draw from reserves` as one name, where there is one. */
function isRejoined(before: string, { name }: Split): boolean {
  const isMade = /\bnew\s+$/i.test(before.slice(-12)) && / for /i.test(name);
  return (isMade || /^draw from /i.test(name)) && !needsBrackets(nameKey(name));
}

/** `declared` gives each name's text by its key. */
export function findSplitNames(
  { file }: Pick<ParsedFile, "file">,
  declared: ReadonlyMap<string, string>,
  marks: Marks = readingOf(file).marks,
): Diagnostic[] {
  const splittable = splittableOf(declared);
  if (splittable.names.size === 0) return [];
  const { text } = sourceOf(file);

  const found: Diagnostic[] = [];
  for (let index = 0; index < marks.length; index++) {
    const mark = marks.get(index);
    if (mark === undefined || !OPENING.has(mark.role)) continue;
    const split = splitAt(text, marks, index, splittable);
    if (split === undefined || isRejoined(text.slice(0, mark.start), split)) continue;
    const span = { file, start: mark.start, end: split.end };
    const fix = { span, replacement: `[${file.text.slice(span.start, span.end)}]` };
    found.push(diagnostic("split-name", span, { name: split.name }, { fix }));
    index = split.last;
  }
  return found;
}

/** A split name is the cause of whatever else is wrong in its line, so it is shown alone. */
export function withoutEchoesOfSplits(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const lineOf = ({ span }: Diagnostic): string => `${span.file.pack} ${cite(span)}`;
  const isSplit = ({ code }: Diagnostic): boolean => code === "split-name";
  const lines = new Set(diagnostics.filter(isSplit).map(lineOf));
  return diagnostics.filter(
    (each) => lines.size === 0 || isSplit(each) || !lines.has(lineOf(each)),
  );
}
