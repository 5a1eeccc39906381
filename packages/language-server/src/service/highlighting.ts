import { type Compilation, highlight, type Role, type SourceFile } from "@houserule/compiler";
import { namesOf } from "./names/name-index.ts";
import type { Sort } from "./names/subject.ts";
import { fileIn, type Range } from "./places.ts";

/** Tokens are in order, apart, and each within one line. */
export interface Token extends Range {
  readonly role: Role;
  /** What a name stands for, once the game has been checked. */
  readonly sort?: Sort;
  readonly declares?: boolean;
}

/** By the wording alone, so it needs no other file. */
export function highlightsOf(file: SourceFile): Token[] {
  return highlight(file);
}

/** The same, with each name known for what it is, even inside a value or a cell. */
export function semanticHighlightsOf(compilation: Compilation, path: string): Token[] {
  const file = fileIn(compilation.pack, path);
  if (file === undefined) return [];
  const names = namesOf(compilation).inFile(path);
  const tokens: Token[] = [];
  let next = 0;
  for (const { role, start, end } of highlight(file)) {
    let from = start;
    for (let name = names[next]; name && name.span.start < end; name = names[++next]) {
      const { span, subject, declares } = name;
      if (span.start < from || span.end > end) continue;
      if (from < span.start) tokens.push({ role, start: from, end: span.start });
      tokens.push({ role, start: span.start, end: span.end, sort: subject.is, declares });
      from = span.end;
    }
    if (from < end) tokens.push({ role, start: from, end });
  }
  return tokens;
}
