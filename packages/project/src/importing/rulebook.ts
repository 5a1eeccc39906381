/** A document's chapters as files of rules. The compiler has the last word on each table. */
import { type Compilation, format, surveyTable } from "@houserule/compiler";
import { counted } from "@houserule/text";
import type { Block } from "./blocks.ts";
import {
  asText,
  commentOn,
  Declarer,
  type Form,
  formsOf,
  type PrintedTable,
  prose,
} from "./declaring.ts";
import { type Grid, squared } from "./grids.ts";
import type { Imported, ToDo } from "./import.ts";
import { slugOf } from "./names.ts";
import { compiled, gameOf, toDoFor, type Units, unitsIn } from "./units.ts";

interface Table extends PrintedTable {
  readonly is: "table";
  /** Those that are still to be tried. With none left, it stays as text. */
  readonly forms: Form[];
  /** What the compiler said against the first. */
  objection?: string;
}

type Part = Exclude<Block, { is: "table" }> | Table;

interface Draft extends Imported {
  readonly files: Map<string, string>;
  /** For each file, the table that each line belongs to. */
  readonly owners: Map<string, (Table | undefined)[]>;
}

export function importRulebook(title: string, blocks: readonly Block[]): Imported {
  const { parts, units } = surveyed(title, withChapters(title, blocks));
  for (;;) {
    const { owners, ...draft } = written(parts, units);
    const faults = compiled(draft.files)
      .diagnostics.filter(({ severity }) => severity !== "note")
      .map(toDoFor);
    const blamed = new Set<Table>();
    for (const { file, line, message } of faults) {
      const table = owners.get(file)?.[line - 1];
      if (table === undefined) continue;
      table.objection ??= message;
      blamed.add(table);
    }
    if (blamed.size === 0) return { ...draft, toDo: [...faults, ...draft.toDo] };
    for (const table of blamed) table.forms.shift();
  }
}

/** The highest headings are the chapters, and what comes before them is one too. */
function withChapters(title: string, blocks: readonly Block[]): Block[] {
  const levels = [
    ...new Set(blocks.flatMap((block) => (block.is === "heading" ? block.level : []))),
  ];
  const top = Math.min(...levels);
  const ranked = blocks.map((block) =>
    block.is === "heading" ? { ...block, level: block.level - top + 1 } : block,
  );
  const first = ranked.find(({ is }) => is !== "picture");
  const opening: Block = {
    is: "heading",
    level: 1,
    text: title.replace(/[\s_-]+/g, " ").trim() || "Rules",
  };
  if (first?.is !== "heading" || first.level !== 1) return [opening, ...ranked];
  return [first, ...ranked.filter((block) => block !== first)];
}

/** A line in bold, or one such as `Table 3: Arms`, names the table under it. */
function captionIn(block: Block | undefined): string | undefined {
  if (block?.is !== "prose" || block.lines.length > 1) return undefined;
  const [, bold, labelled] =
    /^(?:\*\*([^*]{1,60})\*\*|(table\b[\s\d.–-]*[:.].{1,60}))$/i.exec(block.lines[0] ?? "") ?? [];
  return bold ?? labelled;
}

function surveyed(title: string, blocks: readonly Block[]): { parts: Part[]; units: Units } {
  const squares = blocks.map((block) =>
    block.is === "table" ? { ...block, ...squared(block) } : block,
  );
  const surveyIn = (game: Compilation, { rows }: Grid) =>
    surveyTable(game, { path: title, rows, separator: "|" }, 0);
  const bare = gameOf([]);
  const surveys = squares.flatMap((block) => (block.is === "table" ? surveyIn(bare, block) : []));
  const units = unitsIn(surveys.filter(({ keys }) => keys !== "rolled"));
  const game = gameOf(units.lines);
  let over: Extract<Block, { is: "heading" }>[] = [];
  const parts = squares.flatMap((block, at): Part[] => {
    if (block.is === "heading") over = [block, ...over.filter(({ level }) => level < block.level)];
    if (block.is !== "table") return [block];
    const titles = [
      block.caption ?? captionIn(blocks[at - 1]) ?? [],
      over.map(({ text }) => text),
    ].flat();
    const table = { grid: block, survey: surveyIn(game, block), titles };
    const caption: Part[] = block.caption ? [{ is: "prose", lines: [`**${block.caption}**`] }] : [];
    return [...caption, { is: "table", ...table, forms: formsOf(table) }];
  });
  return { parts, units };
}

function written(parts: readonly Part[], units: Units): Draft {
  const chapters = parts.filter((part) => part.is === "heading" && part.level === 1).length;
  const declarer = new Declarer(units.names);
  const [kinds, lookups] = [new Set<string>(), new Set<string>()];
  const pages: { file: string; lines: string[]; owners: (Table | undefined)[] }[] = [];
  const pictures: ToDo[] = [];
  const strips: ToDo[] = [];
  const toDo: ToDo[] = [];

  for (const part of parts) {
    if (part.is === "heading" && part.level === 1) {
      const number = chapters > 1 ? `${String(pages.length + 1).padStart(2, "0")}-` : "";
      pages.push({ file: `${number}${slugOf(part.text)}.rules`, lines: [], owners: [] });
    }
    const { file, lines, owners } = pages.at(-1) as (typeof pages)[number];
    const here = (message: string): ToDo => ({ file, line: lines.length + 1, message });
    const add = (more: readonly string[], owner?: Table): void => {
      for (const line of [...more, ""]) owners[lines.push(line) - 1] = owner;
    };
    const leave = (message: string): void => {
      toDo.push(here(message));
      lines.push(commentOn(message));
    };
    switch (part.is) {
      case "heading":
        add([`${"#".repeat(part.level)} ${part.text}`]);
        break;
      case "prose":
        add(part.lines.map(prose));
        break;
      case "picture":
        pictures.push(here(part.name));
        add([`// A picture stood here${part.name ? `: ${part.name}` : "."}`]);
        break;
      case "table": {
        const [form] = part.forms;
        if (form === undefined && part.grid.rows.length <= 2) {
          strips.push(here(""));
          add(asText(part.grid));
          break;
        }
        if (form === undefined) {
          const why = part.objection ?? "No column has a name or a number for each row.";
          leave(`The table under "${part.titles[0]}" stays as text. ${why}`);
          add(asText(part.grid));
          break;
        }
        const { kind, lookup, lines: declared, doubts } = declarer.declare(part, form);
        if (kind) kinds.add(kind);
        if (lookup) lookups.add(lookup);
        doubts.forEach(leave);
        add(tidy(declared), part);
        break;
      }
    }
  }
  if (units.lines.length > 0) for (const line of [...units.lines, ""]) pages[0]?.lines.push(line);
  // These may be hundreds, and so are told once.
  const once = ([first]: readonly ToDo[], message: string) =>
    first ? [{ ...first, message }] : [];
  const missed = [
    ...once(
      strips,
      `A table of one row, such as a creature's scores, stays as text. The book has ${strips.length}.`,
    ),
    ...once(
      pictures,
      `${counted(pictures.length, "picture")} could not come along. A comment marks each place.`,
    ),
  ];
  return {
    files: new Map(pages.map(({ file, lines }) => [file, lines.join("\n")])),
    owners: new Map(pages.map(({ file, owners }) => [file, owners])),
    chapters,
    kinds: [...kinds],
    lookups: [...lookups],
    toDo: [...toDo, ...missed],
  };
}

function tidy(lines: readonly string[]): string[] {
  const text = lines.join("\n");
  return (format({ path: "", pack: "", text }) ?? text).trimEnd().split("\n");
}
