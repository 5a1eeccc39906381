/** Between the service's offsets and the protocol's lines and columns. Both count UTF-16 units. */
import type { SourceFile } from "@houserule/compiler";
import { oncePer } from "@houserule/text";
import type { Range as LspRange, Position } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Range } from "../service/index.ts";

const linesOf = oncePer(({ path, text }: SourceFile) =>
  TextDocument.create(path, "houserule", 0, text),
);

export function offsetIn(file: SourceFile, position: Position): number {
  return linesOf(file).offsetAt(position);
}

export function rangeIn(file: SourceFile, { start, end }: Range): LspRange {
  const lines = linesOf(file);
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
