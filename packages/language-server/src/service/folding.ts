import type { SourceFile } from "@houserule/compiler";
import { type Block, blocksOf } from "./blocks.ts";
import type { Range } from "./places.ts";

/** From the end of the line that stays in sight to the end of the last that is hidden. */
export interface Fold extends Range {
  readonly is: "section" | "block";
}

export function foldsOf(file: SourceFile): Fold[] {
  const foldsIn = ({ line, end, children }: Block): Fold[] =>
    children.length === 0
      ? []
      : [
          { is: line.kind === "heading" ? "section" : "block", start: line.end, end },
          ...children.flatMap(foldsIn),
        ];
  return blocksOf(file).flatMap(foldsIn);
}
