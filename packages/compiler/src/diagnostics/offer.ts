import { type Span, textOf } from "../source.ts";
import type { Fix } from "./message.ts";
import { shortened } from "./messages/check/words.ts";

/**
 * How a message's help offers a spelling. Each method gives the words to show, and keeps the edit
 * that writes them, which editors offer as a quick fix and `advice.test.ts` tries on every fixture.
 */
export class Offer {
  readonly fixes: Fix[] = [];
  /** Where the fault is. */
  readonly span: Span;

  constructor(span: Span) {
    this.span = span;
  }

  /** Nothing is offered in a pack other than the one at fault, which may be someone else's. */
  edit(span: Span | undefined, replacement: string, shown: string): string {
    if (span?.file.pack === this.span.file.pack) this.fixes.push({ span, replacement });
    return `"${shown}"`;
  }

  instead(words: string, span = this.span): string {
    return this.edit(span, words, words);
  }

  /** A spelling that is made of what stands there, however long that is. */
  reworded(reword: (words: string) => string, span = this.span): string {
    const words = textOf(span);
    return this.edit(span, reword(words), reword(shortened(words)));
  }

  /** In place of the first match of `pattern` in the line of the fault. */
  inLine(pattern: RegExp, words: string, shown = words): string {
    const { file, start, end } = lineOf(this.span);
    const match = pattern.exec(file.text.slice(start, end));
    const at = start + (match?.index ?? 0);
    return this.edit(
      match ? { file, start: at, end: at + match[0].length } : undefined,
      words,
      shown,
    );
  }

  /** A new line under that of `span`. */
  under(line: string, span = this.span): string {
    const { end } = lineOf(span);
    return this.edit({ ...span, start: end, end }, `\n${indentUnder(span)}${line}`, line);
  }

  /** A new declaration, at the end of the file. */
  declaring(line: string): string {
    const { file } = this.span;
    const end = file.text.trimEnd().length;
    return this.edit({ file, start: end, end }, `\n\n${line}`, line);
  }
}

/** In brackets, unless it is a name or a number, which nothing can come between. */
export function tight(words: string): string {
  return /[-+*/<>]\s|\s(?:and|or|is|has|per|where|sorted|of|then)\s|^(?:not|roll|twice)\s/i.test(
    words,
  )
    ? `(${words})`
    : words;
}

/** The line in which a span starts, without its indentation. */
export function lineOf({ file, start: from }: Span): Span {
  const { text } = file;
  let [start, end] = [from, from];
  while (start > 0 && !"\r\n".includes(text.charAt(start - 1))) start--;
  while (start < from && /\s/.test(text.charAt(start))) start++;
  while (end < text.length && !"\r\n".includes(text.charAt(end))) end++;
  return { file, start, end };
}

/** That of the lines under a span's, or what it would be. */
export function indentUnder(span: Span): string {
  const { file, end } = lineOf(span);
  const outer = indentOf(span);
  const next = /^\s*?[\r\n]([ \t]*)\S/.exec(file.text.slice(end, end + 400))?.[1] ?? "";
  return next.length > outer.length ? next : `${outer}  `;
}

export function indentOf(span: Span): string {
  const { file, start } = lineOf(span);
  return /[ \t]*$/.exec(file.text.slice(Math.max(0, start - 400), start))?.[0] ?? "";
}
