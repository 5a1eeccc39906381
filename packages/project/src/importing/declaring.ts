/** The rules for one printed table: a lookup, a kind with its table, or else its text. */
import {
  groupBy,
  isBlank,
  nameKey,
  type SurveyedColumn,
  type TableSurvey,
  withoutFootnote,
} from "@houserule/compiler";
import { spelt } from "../editing/passages.ts";
import {
  doubtOn,
  hasRepeats,
  nameColumnOf,
  soundType,
  tellingApart,
  textType,
  withFields,
} from "./columns.ts";
import type { Grid } from "./grids.ts";
import { fieldsFor, kindFor, Names, titleWords, typeNames } from "./names.ts";
import { OTHER_NAMES } from "./table-lines.ts";

export interface PrintedTable {
  readonly grid: Grid;
  readonly survey: TableSurvey;
  /** Its caption, and the headings over it, the nearest first. */
  readonly titles: readonly string[];
}

export interface Declared {
  readonly kind?: string;
  readonly lookup?: string;
  readonly lines: readonly string[];
  readonly doubts: readonly string[];
}

export type Form = "lookup" | "kind";

const LONGEST_NAME = 60;

/** The forms that a table might take, the likeliest first. */
export function formsOf({ survey }: PrintedTable): Form[] {
  const { keys, columns, groups } = survey;
  const names = nameColumnOf(survey);
  if (names === undefined || groups.length === 0) return [];
  if (columns.length === 1) return ["lookup"];
  const isName = (cell: string) => /\p{L}/u.test(cell) && cell.length <= LONGEST_NAME;
  const areDistinct = !hasRepeats(names.cells) || tellingApart(names, columns) !== undefined;
  const canBeKind = names.cells.every(isName) && areDistinct && keys !== "rolled";
  const canBeLookup = keys !== "names" && groups.length > 1;
  return [...(canBeLookup ? ["lookup" as const] : []), ...(canBeKind ? ["kind" as const] : [])];
}

/** Writes the tables of one book, whose names must not clash. */
export class Declarer {
  readonly #types: Names;
  readonly #lookups = new Names();
  /** By the name that was wanted, so that like tables share a kind. */
  readonly #kinds = new Map<string, { name: string; fields: string; entries: Set<string> }>();

  constructor(units: readonly string[]) {
    this.#types = typeNames(units);
  }

  declare(table: PrintedTable, form: Form): Declared {
    const declared = form === "lookup" ? this.#lookup(table) : this.#kind(table);
    const { total } = table.survey;
    return total
      ? { ...declared, lines: [...declared.lines, "", prose(total.filter(Boolean).join(": "))] }
      : declared;
  }

  #lookup({ survey, titles }: PrintedTable): Declared {
    const [key, ...others] = survey.columns;
    const [title = "", outer = ""] = titles.map(titleWords);
    const results = withFields([...others.flatMap(withWordsApart), ...groupsOf(survey)]);
    const [result = ""] = fieldsFor((others[0] ?? key)?.header ?? "");
    const name = this.#lookups.take(
      title,
      outer && `${outer} ${title}`,
      `${title} ${result}`.trim() || "chart",
    );
    const heading =
      survey.keys === "rolled"
        ? key?.header
        : spelt(fieldsFor(key?.header ?? "")[0] || (results.length > 0 ? "key" : "result"));
    const header = [heading ?? "", ...results.map(({ field }) => spelt(field))];
    const cells = [key?.cells ?? [], ...results.map(({ cells }) => cells)];
    return {
      lookup: name,
      lines: [`lookup ${spelt(name)}`, ...rowsOf(header, cells)],
      // The results of a random table are words as often as not.
      doubts:
        survey.keys === "rolled"
          ? []
          : results.flatMap((column) => doubtOn(column, `the lookup ${name}`) ?? []),
    };
  }

  #kind({ survey, titles }: PrintedTable): Declared {
    const marked = nameColumnOf(survey) as SurveyedColumn;
    const [names, ...notes] = withFootnotesApart(marked);
    const others = [...survey.columns.filter((column) => column !== marked), ...notes];
    const fields = withFields([...others.flatMap(withWordsApart), ...groupsOf(survey)], names);
    const declared = fields
      .filter(({ field }) => field !== OTHER_NAMES)
      .map((column) => `  ${spelt(column.field)}: ${soundType(column)}`);
    const entries = toldApart(names, others);
    const [heading = ""] = fieldsFor(names.header);
    const [title = "", outer = ""] = titles.map(kindFor);
    const own = /^(?:name|type|item|goods|category|colou?r|cost|example|result|)$/.test(heading)
      ? ""
      : kindFor(heading.replace(/ name$/, ""));
    const wanted = own || title || kindFor(heading) || "Thing";

    const earlier = this.#kinds.get(wanted);
    const isShared =
      earlier?.fields === declared.join() &&
      !entries.some((entry) => earlier.entries.has(nameKey(entry)));
    const options = [wanted, title, outer && `${outer} ${wanted.toLowerCase()}`, wanted];
    const kind = isShared
      ? earlier
      : { name: this.#types.take(...options), fields: declared.join(), entries: new Set<string>() };
    for (const entry of entries) kind.entries.add(nameKey(entry));
    this.#kinds.set(wanted, kind);
    const rows = rowsOf(
      ["name", ...fields.map(({ field }) => spelt(field))],
      [entries, ...fields.map(({ cells }) => cells)],
    );
    return {
      kind: kind.name,
      lines: [
        ...(isShared ? [] : [`kind ${spelt(kind.name)}`, ...declared, ""]),
        `table ${spelt(kind.name)}`,
        ...rows,
      ],
      doubts: fields.flatMap((column) => doubtOn(column, kind.name) ?? []),
    };
  }
}

function toldApart(names: SurveyedColumn, others: readonly SurveyedColumn[]): readonly string[] {
  const telling = tellingApart(names, others)?.cells;
  if (telling === undefined) return names.cells;
  const namesakes = groupBy(names.cells, nameKey);
  return names.cells.map((name, row) =>
    namesakes.get(nameKey(name))?.length === 1 || isBlank(telling[row] ?? "")
      ? name
      : `${name} (${telling[row]})`,
  );
}

function textColumn(header: string, cells: readonly string[]): SurveyedColumn {
  return { position: 0, header, cells, type: textType(cells), misfits: [] };
}

/** The headings between the rows become a column, so that they are not lost. */
function groupsOf({ groups }: TableSurvey): SurveyedColumn[] {
  return groups.some(Boolean) ? [textColumn("group", groups)] : [];
}

/** Nor are the words of `1d8 slashing`. */
function withWordsApart(column: SurveyedColumn): SurveyedColumn[] {
  if (!soundType(column).endsWith("dice")) return [column];
  const parts = column.cells.map((cell) =>
    /^((?:\P{L}|\p{L}(?!\p{L}))*[\d)]) +(\p{L}\D*)$/u.exec(cell),
  );
  const words = column.cells.map(
    (cell, row) => parts[row]?.[2] ?? cell.match(/\p{L}{3,}/gu)?.join(" ") ?? "",
  );
  if (!words.some(Boolean)) return [column];
  return [
    { ...column, cells: column.cells.map((cell, row) => parts[row]?.[1] ?? cell) },
    textColumn(`${column.header} type`, words),
  ];
}

/** Nor is the footnote's mark of `Club†`. In `Cloth, 1 m²` there is none. */
function withFootnotesApart(names: SurveyedColumn): [SurveyedColumn, ...SurveyedColumn[]] {
  const cells = names.cells.map((cell) =>
    /\b(?:[ck]?m|ft|yd|in)[²³]$/.test(cell) ? cell : withoutFootnote(cell),
  );
  const marks = names.cells.map((cell, row) => cell.slice(cells[row]?.length).trim());
  return marks.some(Boolean) ? [{ ...names, cells }, textColumn("footnote", marks)] : [names];
}

function rowsOf(header: readonly string[], columns: readonly (readonly string[])[]): string[] {
  const rows = (columns[0] ?? []).map((_, row) =>
    columns.map((cells) => literal(cells[row] ?? "")),
  );
  return [header, header.map(() => "---"), ...rows].map((cells) => `  | ${cells.join(" | ")} |`);
}

/** A cell that the compiler takes as these very words. The dash keeps a row from being taken for a heading. */
function literal(cell: string): string {
  if (!/\||\/\/|^[=＝"“„]/.test(cell)) return cell || "—";
  // A text cannot hold a quotation mark, and an apostrophe in its place would make feet of inches.
  const unquoted = cell.replace(/(?<=\d)["”]/g, "″").replace(/["“”„]/g, "'");
  return `"${escaped(unquoted)}"`;
}

function escaped(text: string): string {
  return text.replace(/[{}]/g, "$&$&");
}

export function prose(line: string): string {
  return `> ${escaped(line)}`.trimEnd();
}

/** Each row as an item of a list, with its headers. */
export function asText({ rows: [header = [], ...body] }: Grid): string[] {
  const itemOf = (row: readonly string[]) =>
    row
      .flatMap((cell, at) =>
        cell && header[at] && row.filter(Boolean).length > 1
          ? `**${header[at]}:** ${cell}`
          : cell || [],
      )
      .join("; ");
  const shown = (at: number) => body.some((row) => row[at] && row.filter(Boolean).length > 1);
  const unshown = header.filter((text, at) => text && !shown(at));
  const items = [...(unshown.length > 0 ? [unshown.join("; ")] : []), ...body.map(itemOf)];
  return items.map((item) => prose(`- ${item}`));
}

export function commentOn(toDo: string): string {
  return `// To do: ${toDo.replace(/\s+/g, " ")}`;
}
