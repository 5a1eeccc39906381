/** Reading the rules as a text: what stands under a line, and which heading it stands under. */

import {
  type Compilation,
  lineText,
  nameKey,
  needsBrackets,
  positionOf,
  type Span,
  type Syntax,
} from "@houserule/compiler";
import { indentOf } from "../looking-up/quoted-lines.ts";

/** A piece of syntax with the lines indented under it, moved to the left margin. */
export function passageAt({ file, start, end }: Span): string[] {
  const first = positionOf(file, start).line;
  const margin = indentOf(lineText(file, first));
  const lines = file.text
    .slice(start, end)
    .split("\n")
    .map((line, at) => (at > 0 ? line.replace(/^\s+/, "  ") : line));
  const last = positionOf(file, file.text.length).line;
  for (let line = positionOf(file, end).line + 1; line <= last; line++) {
    const text = lineText(file, line);
    if (text === "") continue;
    if (indentOf(text) <= margin) break;
    lines.push(" ".repeat(indentOf(text) - margin) + text.trim());
  }
  return lines;
}

/** The title of the file that a line is in; where a pack is one file, the nearest heading above it. */
export function chapterAt({ layered }: Compilation, { file, start }: Span): string | undefined {
  const files = layered.layers.find(({ pack }) => pack.name === file.pack)?.files ?? [];
  const above = files
    .find((parsed) => parsed.file === file)
    ?.declarations.flatMap((each) =>
      each.is === "heading" && each.span.start < start ? each : [],
    );
  return (files.length > 1 ? above?.[0] : above?.at(-1))?.title;
}

/** Finds the declaration of that name. */
export function called(wanted: string): (declaration: { readonly name: Syntax.Name }) => boolean {
  const key = nameKey(wanted);
  return ({ name }) => name.key === key;
}

/** A name as a formula must spell it. */
export function spelt(name: string): string {
  return needsBrackets(name) ? `[${name}]` : name;
}
