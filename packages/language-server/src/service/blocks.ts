/** A file's shape by its indentation and headings, which holds however broken its lines are. */
import type { SourceFile } from "@houserule/compiler";
import { type Line, layOut, sourceOf } from "@houserule/compiler/editing";

export interface Block {
  readonly line: Line;
  /** The end of the last line under it. */
  readonly end: number;
  /** The lines indented under it or, for a heading, those of its section. */
  readonly children: readonly Block[];
}

export function blocksOf(file: SourceFile): Block[] {
  const { lines } = layOut(sourceOf(file));
  const levelOf = ({ kind, start, end }: Line): number =>
    kind === "heading" ? (/^#*/.exec(file.text.slice(start, end))?.[0].length ?? 1) : Infinity;
  let next = 0;
  const section = (level: number): Block[] => {
    const blocks: Block[] = [];
    for (let line = lines[next]; line !== undefined && levelOf(line) > level; line = lines[next]) {
      next++;
      blocks.push(line.kind === "heading" ? block(line, section(levelOf(line))) : indented(line));
    }
    return blocks;
  };
  return section(0);
}

function indented(line: Line): Block {
  return block(line, line.children.map(indented));
}

function block(line: Line, children: readonly Block[]): Block {
  return { line, children, end: children.at(-1)?.end ?? line.end };
}
