/** Which passage of the book each part of a declaration makes, or changes. */
import { nameColumnOf, nameKey, positionOf, type Span, type Syntax } from "@houserule/compiler";
import type { Block, Written } from "../book.ts";
import { anchorsIn } from "../places.ts";

type Subject = readonly [name: string, id: string];

export function writtenAt({ file, start }: Span): Written {
  return { file: file.path, line: positionOf(file, start).line };
}

/** For the declaration, and then each of its members or rows: the ids that may be its own, the closest first. */
export function subjectsOf(line: Syntax.Declaration, blocks: readonly Block[]): [Span, string[]][] {
  const subjects = blocks.flatMap(line.is === "change" ? linksIn : anchorsOn);
  const ids = new Map(subjects.map(([name, id]) => [nameKey(name), id]));
  const declared =
    line.is === "change" ? line.changed : line.is === "extend" ? line.extension : line;
  const parts = partsOf(declared);
  const whole =
    parts.length > 0 && line.is !== "change" ? [] : subjects.slice(0, 1).map(([, id]) => id);
  const own = parts.map(([span, name]): [Span, string[]] => {
    const id = ids.get(nameKey(name));
    return [span, id === undefined ? whole : [id, ...whole]];
  });
  return [[line.span, whole], ...own];
}

export function nameOn({ cells }: Syntax.Row, table: Syntax.TableDeclaration): string {
  return (cells[nameColumnOf(table.header, table) ?? 0] ?? cells[0])?.text ?? "";
}

function partsOf(declared: Syntax.Declaration | Syntax.Changeable): [Span, name: string][] {
  if (declared.is === "table") return declared.rows.map((row) => [row.span, nameOn(row, declared)]);
  if (declared.is !== "kind" && declared.is !== "sheet") return [];
  return declared.members.map((each) => [each.span, ("name" in each && each.name?.text) || ""]);
}

/** The notice of a house rule links to what is changed, and whatever is new follows it. */
function linksIn(block: Block): Subject[] {
  if (block.is !== "list" || block.style !== "bullets") return anchorsOn(block);
  return block.lines
    .flatMap(({ text }) => text)
    .flatMap((word) =>
      typeof word !== "string" && word.is === "link" ? [[word.text, word.to]] : [],
    );
}

function anchorsOn(block: Block): Subject[] {
  return anchorsIn(block).map(({ name, id }) => [name, id]);
}
