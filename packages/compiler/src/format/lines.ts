/** Walks the lines in order: indents them, and carries over the comments and blank lines between. */
import { columnOf, type Line, layOut } from "../1-parse/text/layout.ts";
import { type Token, trimmed } from "../1-parse/text/scanner.ts";
import type { Draft } from "./draft.ts";
import { type Marked, printTokens } from "./spacing.ts";
import { printRows } from "./tables.ts";

const INDENT = "  ";
const BLANK: Draft = { code: "" };

/** What a line of the file holds besides code: a comment, or with no text, nothing. */
interface Aside {
  readonly text: string;
  readonly column: number;
}

export class Drafting {
  private readonly source: Marked;
  private readonly drafts: Draft[] = [];
  /** The latest line, after those that it stands under. */
  private readonly path: Line[] = [];
  /** How much of the file has been dealt with. */
  private at = 0;

  constructor(source: Marked) {
    this.source = source;
  }

  all(): Draft[] {
    this.block(layOut(this.source).lines, 0);
    this.leadUpTo(this.source.text.length, 0, false);
    return this.drafts;
  }

  private add(depth: number, code: string): void {
    this.drafts.push({ code: INDENT.repeat(depth) + code });
  }

  private block(lines: readonly Line[], depth: number): void {
    const rows = printRows(this.source, lines);
    lines.forEach((line, index) => {
      this.leadUpTo(line.start, depth, depth === 0 && standApart(lines[index - 1], line));
      if (line.kind === "code") this.code(line, depth);
      else this.add(depth, rows.get(line) ?? this.prose(line));
      this.at = line.end;
      this.path.splice(depth, this.path.length, line);
      if (line.children.length > 0) this.block(line.children, depth + 1);
    });
  }

  private prose({ start, end }: Line): string {
    return this.source.file.text
      .slice(start, end)
      .replace(/^((?:new\s*)?>|#+(?!#))\s?(?=.)/is, "$1 ");
  }

  private code({ tokens, children }: Line, depth: number): void {
    // A line that goes on is set off from the lines under it.
    const hanging = depth + (children.length > 0 ? 2 : 1);
    byLine(this.source.text, tokens).forEach((part, index) => {
      const [first] = part;
      for (const { text } of this.asidesUpTo(index > 0 ? (first?.start ?? 0) : this.at)) {
        if (text !== "") this.add(hanging, text);
      }
      this.add(index === 0 || first?.key === ")" ? depth : hanging, printTokens(this.source, part));
      this.at = part.at(-1)?.end ?? this.at;
    });
  }

  /** Passes to `end`. A comment beside the latest code stays there; those on later lines are returned. */
  private asidesUpTo(end: number): Aside[] {
    const { file, text } = this.source;
    const asides: Aside[] = [];
    const from = this.at;
    for (const { 0: whole, 1: content = "", index } of text
      .slice(from, end)
      .matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      const start = from + index;
      const range = trimmed(text, start, start + content.length);
      const comment = file.text.slice(range.start, range.end);
      const beside = index === 0 ? this.drafts.at(-1) : undefined;
      if (beside !== undefined && from > 0) {
        if (comment !== "") beside.comment = comment;
      } else if (comment !== "" || whole !== content) {
        asides.push({ text: comment, column: columnOf(file.text, start, range.start) });
      }
    }
    this.at = end;
    return asides;
  }

  /** Carries over what stands before a line. A comment stays in the block that it was indented to. */
  private leadUpTo(end: number, depth: number, wantsBlank: boolean): void {
    const asides = this.asidesUpTo(end);
    let needsBlank = wantsBlank && asides.every(({ text }) => text !== "");
    for (const { text, column } of asides) {
      const own = Math.max(depth, this.path.findLastIndex(({ indent }) => indent < column) + 1);
      if (text === "" || (needsBlank && own === depth)) {
        this.drafts.push(BLANK);
        needsBlank = false;
      }
      if (text !== "") this.add(Math.min(own, Math.max(depth, this.deepest())), text);
    }
    if (needsBlank) this.drafts.push(BLANK);
  }

  /** Only a line of code can have a comment under it. */
  private deepest(): number {
    return this.path.length - (this.path.at(-1)?.kind === "code" ? 0 : 1);
  }
}

/** At the left margin, headings and blocks have a blank line on each side. */
function standApart(above: Line | undefined, below: Line): boolean {
  if (above === undefined) return false;
  if (above.kind === "heading" || below.kind === "heading" || above.children.length > 0)
    return true;
  return below.children.length > 0 && above.kind !== "prose";
}

function byLine(text: string, tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  tokens.forEach((token, index) => {
    const previous = tokens[index - 1];
    if (!previous || /[\r\n]/.test(text.slice(previous.end, token.start))) parts.push([]);
    parts.at(-1)?.push(token);
  });
  return parts;
}
