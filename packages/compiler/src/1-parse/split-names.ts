/** Finds unbracketed words that spell a declared name, but were read as something else. */
import { remembered } from "../collections.ts";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { cite } from "../source.ts";
import type { Marks, Role } from "./marks.ts";
import { readingOf } from "./parse.ts";
import type { ParsedFile } from "./syntax.ts";
import { nameKey, sourceOf } from "./text/typography.ts";
import { needsBrackets, SEPARATORS } from "./text/words.ts";

/** Names share their beginnings, so each place in the text is tried against all of them at once. */
interface Trie {
  next: Map<string, Trie> | undefined;
  name: string | undefined;
}

/** A run of letters and digits, or one sign, with the spaces before it. */
const PIECE = /([ \t]*)([\p{L}\p{M}\p{N}]{1,999}|\S)/uy;

function pieceAt(text: string, start: number): { key: string; end: number } | undefined {
  PIECE.lastIndex = start;
  const [, spaces, piece] = PIECE.exec(text) ?? [];
  if (piece === undefined) return undefined;
  return { key: (spaces ? " " : "") + nameKey(piece), end: PIECE.lastIndex };
}

const tries = new WeakMap<ReadonlyMap<string, string>, Trie>();

function splittableAmong(declared: ReadonlyMap<string, string>): Trie {
  const known = tries.get(declared);
  if (known !== undefined) return known;
  const root: Trie = { next: undefined, name: undefined };
  for (const [key, name] of declared) {
    const hasSeparator = key.split(" ").some((word, index) => index > 0 && SEPARATORS.has(word));
    if (!hasSeparator && !needsBrackets(key)) continue;
    let node = root;
    for (let piece = pieceAt(key, 0); piece !== undefined; piece = pieceAt(key, piece.end)) {
      node.next ??= new Map();
      node = remembered(node.next, piece.key, () => ({ next: undefined, name: undefined }));
    }
    node.name = name;
  }
  tries.set(declared, root);
  return root;
}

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
function splitAt(text: string, marks: Marks, first: number, root: Trie): Split | undefined {
  let split: Split | undefined;
  let last = first;
  let mark = marks.get(first);
  let hasWords = false;
  const keywords: string[] = [];
  let piece = mark && pieceAt(text, mark.start);
  for (let node = piece && root.next?.get(piece.key); piece && node; ) {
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
          SEPARATORS.has(following.key.trim()) &&
          keywords.includes(following.key);
    if (node.name !== undefined && last > first && hasWords && isBorder) {
      split = { name: node.name, end: piece.end, last };
    }
    piece = following;
    node = piece && node.next?.get(piece.key);
  }
  return split;
}

/** `declared` gives each name's text by its key. */
export function findSplitNames(
  { file }: Pick<ParsedFile, "file">,
  declared: ReadonlyMap<string, string>,
  marks: Marks = readingOf(file).marks,
): Diagnostic[] {
  const root = splittableAmong(declared);
  if (root.next === undefined) return [];
  const { text } = sourceOf(file);

  const found: Diagnostic[] = [];
  for (let index = 0; index < marks.length; index++) {
    const mark = marks.get(index);
    if (mark === undefined || !OPENING.has(mark.role)) continue;
    const split = splitAt(text, marks, index, root);
    if (split === undefined) continue;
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
