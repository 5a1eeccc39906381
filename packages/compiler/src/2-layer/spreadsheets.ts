/** `table Weapon from "weapons.csv"`: a file's rows as entries. */
import type { Name, Row, SpreadsheetDeclaration } from "../1-parse/syntax.ts";
import { groupBy } from "../collections.ts";
import { isBlank, type Spreadsheet } from "../source.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import { findHeaders } from "./headers.ts";
import type { Kind } from "./kinds.ts";
import { importRows, linesOn } from "./sheet-rows.ts";
import { Columns, isEditedElsewhere, type TableRow } from "./tables.ts";

export function readSpreadsheet(
  context: Context,
  kind: Kind,
  table: SpreadsheetDeclaration,
): TableRow[] {
  const headersIn = (file: Spreadsheet) => findHeaders(file, kind, table);
  const imported = importRows(context, table, headersIn, kind.name.text);
  if (imported === undefined) return [];
  const { sheet, rows } = imported;
  const { header } = sheet;
  const apart = header.flatMap((name, column) =>
    linesOn(table.columns, name, column).some(({ field }) => field === "tells names apart")
      ? column
      : [],
  );

  const ignore = (unused: readonly number[]) =>
    imported.ignore(unused.filter((column) => !apart.includes(column)));

  const entries = new Columns(context, kind, table, { header, ignore }).rowsOf(rows);
  sheet.keepOnly(entries.map(({ row }) => row));
  return withoutRepeats(context, table, header, toldApart(entries, apart));
}

function byName(entries: readonly TableRow[]): TableRow[][] {
  return [...groupBy(entries, ({ entry }) => entry.name.key).values()];
}

/** Two rows called `Blaster` become `Blaster (single)` and `Blaster (burst)`. */
function toldApart(entries: TableRow[], columns: readonly number[]): TableRow[] {
  if (columns.length === 0) return entries;
  const repeated = new Set(byName(entries).flatMap((rows) => (rows.length > 1 ? rows : [])));
  return entries.map((each) => {
    const { entry, row } = each;
    const words = columns.map((column) => wordsIn(row, column)).filter(Boolean);
    if (!repeated.has(each) || words.length === 0) return each;
    const name = nameIn({
      text: `${entry.name.text} (${words.join(", ")})`,
      span: entry.name.span,
    });
    return { ...each, entry: { ...entry, name } };
  });
}

function wordsIn({ cells }: Row, column: number): string {
  const cell = cells[column];
  return cell && !isBlank(cell.text) ? nameIn(cell).text : "";
}

/** Reports a name that several rows have, with a column that would tell all such rows apart. */
function withoutRepeats(
  context: Context,
  table: SpreadsheetDeclaration,
  header: readonly Name[],
  entries: TableRow[],
): TableRow[] {
  const groups = byName(entries).filter(
    ([first, second]) => first && second && !isEditedElsewhere(context, first.entry.name),
  );
  if (groups.length === 0) return entries;
  const telling = [...header.keys()].filter((column) =>
    groups.every(
      (rows) =>
        new Set(rows.map(({ row }) => wordsIn(row, column).toLowerCase())).size === rows.length,
    ),
  );
  const isWorded = (column: number) =>
    groups.flat().every(({ row }) => !/\d/.test(wordsIn(row, column)));
  const column = telling.find(isWorded) ?? telling[0];
  const title = column === undefined ? undefined : header[column]?.text;
  const apart =
    column === undefined
      ? undefined
      : `column ${title && !title.includes('"') ? `"${title}"` : column + 1} tells names apart`;
  const end = { ...table.span, start: table.span.end };
  const fix = apart ? { span: end, replacement: `\n  ${apart}` } : undefined;
  const dropped = new Set<TableRow>();
  for (const [first, ...others] of groups) {
    const related = first && [{ span: first.entry.name.span, label: "the other one" }];
    for (const other of others) {
      const { text: name, span } = other.entry.name;
      const extras = { related, fix: dropped.size === 0 ? fix : undefined };
      context.report("repeated-name", span, { name, apart }, extras);
      dropped.add(other);
    }
  }
  return entries.filter((each) => !dropped.has(each));
}
