import type { SourceFile } from "../source.ts";
import type { Mark } from "./marks.ts";
import { readingOf } from "./parse.ts";

/** Classified stretches for an editor to colour: in order, apart, and each within one line. */
export function highlight(file: SourceFile): Mark[] {
  const { marks, comments } = readingOf(file);
  const all = [...marks.all(), ...comments.map((range): Mark => ({ role: "comment", ...range }))];
  return all.flatMap((mark) => byLine(file.text, mark)).sort((a, b) => a.start - b.start);
}

function byLine(text: string, mark: Mark): Mark[] {
  const written = text.slice(mark.start, mark.end);
  if (!/[\r\n]/.test(written)) return [mark];
  return [...written.matchAll(/\S[^\r\n]*/g)].flatMap(({ 0: line, index }) => {
    const length = line.split("//", 1).join("").trimEnd().length;
    const start = mark.start + index;
    return length === 0 ? [] : [{ role: mark.role, start, end: start + length }];
  });
}
