/** Rows as entries, whether they stand in a `table` or in a spreadsheet. */
import { nameKey } from "../1-parse/index.ts";
import type {
  Member,
  Name,
  Row,
  SpreadsheetDeclaration,
  TableDeclaration,
  Text,
  Value,
} from "../1-parse/syntax.ts";
import { isBlank, nameIn, namesIn, unquoted } from "./cells.ts";
import type { Context } from "./context.ts";
import type { EntryText } from "./entries.ts";
import type { Kind } from "./kinds.ts";

export type Table = TableDeclaration | SpreadsheetDeclaration;

export interface TableRow {
  readonly entry: EntryText;
  readonly edit: Row["edit"];
}

type Use = { readonly field: Name } | "prose" | "unused";

/** How a file's columns differ from those typed in a table. */
export interface Import {
  readonly header: readonly Name[];
  /** Reports the columns that match no field. */
  readonly ignore: (columns: readonly Name[]) => void;
  readonly valueLine: (field: Name, cell: Value, column: number) => Member;
}

/** `Hit_Points`, `hit-points` and `hitPoints` are all the header of `hit points`. */
export function headerKey(text: string): string {
  return nameKey(text).replace(/[\s_-]+|[:*]+$/g, "");
}

/** A header as the field that a `column "…" is …` line makes of it. */
function meaningOf(header: Name, table: Table): Name | undefined {
  if (table.is !== "spreadsheet") return undefined;
  return table.columns.find((column) => headerKey(column.header) === headerKey(header.text))?.field;
}

/** The column that is headed as holding the names, if any is. */
export function nameColumnOf(header: readonly Name[], table: Table): number | undefined {
  const stated = header.findIndex((each) => meaningOf(each, table)?.key === "name");
  const keys = header.map((each) => (meaningOf(each, table) ? "" : headerKey(each.text)));
  const kind = headerKey(table.kind.text);
  const guesses = ["name", `${kind}name`, kind].map((key) => keys.indexOf(key));
  return [stated, ...guesses].find((index) => index >= 0);
}

export class Columns {
  readonly #context: Context;
  readonly #kind: Kind;
  readonly #table: Table;
  readonly #import: Import | undefined;
  readonly #header: readonly Name[];
  readonly #nameColumn: number;
  readonly #aliasColumn: number;
  #uses: readonly Use[] | undefined;

  constructor(context: Context, kind: Kind, table: Table, imported?: Import) {
    this.#context = context;
    this.#kind = kind;
    this.#table = table;
    this.#import = imported;
    this.#header = imported?.header ?? table.header;
    const firstHeaded = this.#header.findIndex(({ text }) => text !== "");
    this.#nameColumn = nameColumnOf(this.#header, table) ?? Math.max(0, firstHeaded);
    this.#aliasColumn = this.#header.findIndex(
      (header) => headerKey((meaningOf(header, table) ?? header).text) === "alsocalled",
    );
  }

  rowsOf(rows: readonly Row[]): TableRow[] {
    return rows.flatMap(({ span, cells, edit }) => {
      const named = cells[edit === "remove" && cells.length === 1 ? 0 : this.#nameColumn];
      if (named === undefined || isBlank(named.text)) {
        const filled = cells.some(({ text }) => !isBlank(text));
        if (filled) this.#context.report("row-without-name", named?.span ?? span, {});
        return [];
      }
      const others = cells[this.#aliasColumn];
      const entry = {
        kind: this.#kind,
        kindName: this.#table.kind,
        name: nameIn(named),
        aliases: others ? namesIn(others) : [],
        span,
        read: () => this.#read(cells),
      };
      return { entry, edit };
    });
  }

  #read(cells: readonly Value[]): { members: Member[]; prose: Text[] } {
    this.#uses ??= this.#match();
    const members: Member[] = [];
    const prose: Text[] = [];
    for (const [column, value] of cells.entries()) {
      const use = this.#uses[column] ?? "unused";
      const { span, text } = value;
      if (use === "unused" || text === "") continue;
      if (use === "prose") {
        if (!isBlank(text))
          prose.push({ is: "text", span, parts: [this.#import ? text : unquoted(text)] });
      } else if (use.field.key !== "like" || !isBlank(text)) {
        const imported = this.#import?.valueLine(use.field, value, column);
        members.push(imported ?? { is: "value", span, name: use.field, value });
      }
    }
    return { members, prose };
  }

  #match(): Use[] {
    const unknown: Name[] = [];
    const taken = new Map<string, Name>();
    const meanings = this.#header.map((header) => meaningOf(header, this.#table));
    const stated = new Set(meanings.map((field) => field && this.#kind.fields.idOf(field)));

    const uses = this.#header.map((header, column): Use => {
      if (column === this.#nameColumn || column === this.#aliasColumn) return "unused";
      const meaning = meanings[column];
      const field = this.#fieldCalled(meaning ?? header);
      if (field === undefined) {
        if (["prose", "description"].includes((meaning ?? header).key)) return "prose";
        if (meaning || !this.#import) this.#reportUnknown(meaning ?? header);
        else unknown.push(header);
        return "unused";
      }
      const id = this.#kind.fields.idOf(field);
      const rival = taken.get(id);
      const isAction = this.#kind.fields.lineOf(id)?.is === "action";
      if (this.#import && meaning === undefined && (stated.has(id) || isAction)) {
        unknown.push(header);
      } else if (rival) {
        const related = [{ span: rival.span, label: "the other one" }];
        this.#context.report("column-twice", header.span, { field: field.text }, { related });
      } else {
        taken.set(id, header);
        return { field };
      }
      return "unused";
    });
    this.#import?.ignore(unknown);
    return uses;
  }

  /** The header, spelt as the field that it stands for. */
  #fieldCalled(header: Name): Name | undefined {
    const { fields } = this.#kind;
    if (header.key === "like" || fields.find(header) || fields.removalOf(header.key)) return header;
    const loose = headerKey(header.text);
    const spelling = fields.spellings().find(({ text }) => headerKey(text) === loose);
    return spelling && { ...spelling, span: header.span };
  }

  #reportUnknown(header: Name): void {
    const context = this.#context;
    if (header.text === "") context.report("unnamed-column", header.span, {});
    if (header.text === "" || context.excuses(header)) return;
    const { guess, extras } = context.suggest(header, () => this.#kind.fields.names());
    const details = { kind: this.#kind.name.text, column: header.text, guess };
    context.report("unknown-column", header.span, details, extras);
  }
}
