/** The line that is being typed, and the lines that it stands under. */
import { keywords, openersOf, plain, type SourceFile } from "@houserule/compiler";
import { columnOf } from "@houserule/compiler/editing";
import { type Setting, settingUnder } from "./setting.ts";

export interface Typing {
  readonly file: SourceFile;
  /** Where the line's words start, where the cursor is, and where the line ends. */
  readonly start: number;
  readonly offset: number;
  readonly end: number;
  /** With plain typography, from its first word to the cursor, and from there on. */
  readonly before: string;
  readonly after: string;
  readonly indentation: string;
  /** The lines that it is indented under, outermost first. */
  readonly heads: readonly string[];
  readonly setting: Setting;
  /** The lines before it under the same head, nearest first. */
  readonly siblings: readonly string[];
  /** Where the outermost of `heads` starts. */
  readonly blockStart: number;
  /** It goes on from the line above. */
  readonly continues: boolean;
}

function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return start;
}

export function typingAt(file: SourceFile, offset: number): Typing {
  const { text } = file;
  const from = lineStart(text, offset);
  const end = offset + text.slice(offset).search(/[\r\n]|$/);
  const before = plain(text.slice(from, offset)).trimStart();
  const start = offset - before.length;
  const heads: string[] = [];
  const siblings: string[] = [];
  let above: string | undefined;
  let blockStart = from;
  let indent = columnOf(text, from, start);
  for (let next = from; next > 0 && indent > 0; ) {
    const at = lineStart(text, next - 1);
    const line = plain(text.slice(at, next));
    const words = line.trim();
    next = at;
    if (/^(?:$|\/\/|[>#])/.test(words)) continue;
    above ??= words;
    const depth = columnOf(text, at, at + line.length - line.trimStart().length);
    if (depth === indent && heads.length === 0) siblings.push(words);
    if (depth >= indent) continue;
    heads.unshift(words);
    indent = depth;
    blockStart = at;
  }
  return {
    file,
    start,
    offset,
    end,
    before,
    after: plain(text.slice(offset, end)),
    indentation: text.slice(from, start),
    heads,
    setting: settingUnder(heads),
    siblings,
    blockStart,
    continues: /(?:[,(]| [-+*/=<>])$/.test(above ?? ""),
  };
}

/** The signs that would close all that a half-typed line has opened, or nothing in a comment. */
export function closersOf(before: string): string | undefined {
  const open: string[] = /^[>#]/.test(before) ? ["\n"] : [];
  for (let at = 0; at < before.length; at++) {
    const character = before[at] ?? "";
    const inner = open.at(-1);
    const isText = inner === '"' || inner === "\n";
    if (isText && before.startsWith("{{", at)) at++;
    else if (character === inner) open.pop();
    else if (character === "{") open.push("}");
    else if (isText || inner === "]") continue;
    else if (before.startsWith("//", at)) return undefined;
    else if (character === '"') open.push('"');
    else if (character === "(") open.push(")");
    else if (character === "[") open.push("]");
  }
  return open.toReversed().join("");
}

export function isRow({ before }: Typing): boolean {
  return /^(?:(?:new|remove) *)?\|/i.test(before);
}

export function isHeaderRow(typing: Typing): boolean {
  return isRow(typing) && typing.siblings.length === 0;
}

/** After `new`, the words so far may still be a field's name. */
function opensForm(line: string): boolean {
  const { declarations, members, statements, exampleStatements } = keywords();
  const words = line.toLowerCase().replace(/^new +/, "");
  return openersOf(declarations, members, statements, exampleStatements).some((opener) =>
    words.startsWith(`${opener} `),
  );
}

/** So far the line is only words, and none that open a form of line. */
export function isBareName({ before, continues }: Typing): boolean {
  return !continues && !/[:=("{|>#]/.test(before) && !opensForm(before);
}

const withColonLines: readonly Setting[] = ["top", "entry", "example", "example sheet"];

/** The words so far may be the kind in `Kind: Name`, or the field in `field: value`. */
export function startsHead(typing: Typing): boolean {
  return isBareName(typing) && withColonLines.includes(typing.setting);
}

const withMembers: readonly Setting[] = ["kind", "sheet", "encounter"];

/** The words so far may be the name that a line of a kind, sheet or encounter is about. */
export function namesMember(typing: Typing): boolean {
  return (
    withMembers.includes(typing.setting) && isBareName(typing) && !/^new /i.test(typing.before)
  );
}
