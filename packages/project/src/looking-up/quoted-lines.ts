/** Lines of rules text, with those that a reader needs to make sense of them. */

import { lineText, positionOf, type SourceFile, type Span } from "@houserule/compiler/source";
import { remembered } from "@houserule/text";

export interface RulesLine {
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export function indentOf(text: string): number {
  return text.replaceAll("\t", "    ").search(/\S/);
}

/** Undefined for a blank line or a comment. */
function depthOf(text: string): number | undefined {
  return /^\s*(\/\/|$)/.test(text) ? undefined : indentOf(text);
}

/** The header of a line's table, or the line that it is indented under. One that is quoted will do. */
function lineOver(file: SourceFile, line: number, quoted: ReadonlySet<number>): number | undefined {
  if (file.cells) return undefined;
  const isRow = (at: number): boolean => at > 0 && /^\s*(new\s*)?\|/i.test(lineText(file, at));
  const isInTable = isRow(line) && isRow(line - 1);
  const depth = depthOf(lineText(file, line)) ?? 0;
  if (!isInTable && depth === 0) return undefined;
  for (let above = line - 1; above > 0; above--) {
    const outer = depthOf(lineText(file, above));
    if (outer === undefined) continue;
    if (quoted.has(above) || (isInTable ? !isRow(above - 1) : outer < depth)) return above;
  }
  return undefined;
}

/** File by file, in the order that the places first name them. */
export function quotedLines(places: Iterable<Span>): RulesLine[] {
  const byFile = new Map<SourceFile, Set<number>>();
  for (const { file, start, end } of places) {
    const quoted = remembered(byFile, file, () => new Set());
    const quote = (line: number | undefined): void => {
      if (line === undefined || quoted.has(line)) return;
      quoted.add(line);
      quote(lineOver(file, line, quoted));
    };
    const last = positionOf(file, Math.max(start, end - 1)).line;
    for (let { line } = positionOf(file, start); line <= last; line++) quote(line);
  }
  return [...byFile].flatMap(([file, quoted]) =>
    [...quoted]
      .sort((a, b) => a - b)
      .map((line) => ({ pack: file.pack, file: file.path, line, text: lineText(file, line) })),
  );
}
