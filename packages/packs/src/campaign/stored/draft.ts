import { type Block, indentOf, type Line, type Outline, splitComment } from "./outline.ts";

/** Edits to a stored file. Whatever it is not told to change stays as its owner wrote it. */
export class Draft {
  readonly outline: Outline;
  private readonly replaced = new Map<number, string[]>();
  private readonly added = new Map<number, string[]>();
  private readonly tail: string[] = [];

  constructor(outline: Outline) {
    this.outline = outline;
  }

  /** Gives a line new words, or none. Its comments stay in either case. */
  rewrite({ first, last }: Pick<Line, "first" | "last">, words?: string): void {
    for (let at = first; at <= last; at++) {
      const old = this.outline.text[at] ?? "";
      const [, comment] = splitComment(old);
      if (at === first && words !== undefined)
        this.replaced.set(at, [indentOf(old) + words + comment]);
      else this.replaced.set(at, comment ? [indentOf(old) + comment.trim()] : []);
    }
  }

  /** After line -1 is before all. */
  insertAfter(at: number, lines: readonly string[]): void {
    this.added.set(at, [...(this.added.get(at) ?? []), ...lines]);
  }

  /** At the end of the file, after an empty line. */
  append(lines: readonly string[]): void {
    for (const line of ["", ...lines]) this.tail.push(line);
  }

  /** Takes a block out, and gives its lines as they have been edited. */
  cut({ first, end }: Block): string[] {
    const lines: string[] = [];
    for (let at = first; at <= end; at++) {
      lines.push(
        ...(this.replaced.get(at) ?? [this.outline.text[at] ?? ""]),
        ...(this.added.get(at) ?? []),
      );
      this.replaced.set(at, []);
      this.added.delete(at);
    }
    return lines;
  }

  toString(): string {
    const { text, newline } = this.outline;
    const lines = [...(this.added.get(-1) ?? [])];
    for (const [at, line] of text.entries()) {
      const replacement = this.replaced.get(at);
      // The empty line after a block goes with it, or they would pile up.
      const orphaned =
        line === "" && this.replaced.get(at - 1)?.length === 0 && lines.at(-1) === "";
      if (!orphaned) lines.push(...(replacement ?? [line]));
      for (const each of this.added.get(at) ?? []) lines.push(each);
    }
    while (lines.at(-1) === "") lines.pop();
    return [...lines, ...this.tail, ""].join(newline);
  }
}
