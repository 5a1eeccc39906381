/** Rows as entries, whether they stand in a `table` or in a spreadsheet. */
import { oncePer } from "@houserule/text";
import type {
  Declaration,
  Member,
  Name,
  Row,
  SpreadsheetDeclaration,
  TableDeclaration,
  Text,
  Value,
} from "../1-parse/syntax.ts";
import { compact, groupBy } from "../collections.ts";
import { headerKey, isBlank } from "../source.ts";
import { formulaFault, nameIn, namesIn, unquoted } from "./cells.ts";
import type { Context } from "./context.ts";
import type { EntryText } from "./entries.ts";
import { isList } from "./fields.ts";
import type { Kind } from "./kinds.ts";
import { headingsAmong, loneCell, repeatsHeader, tidied, withoutHeadings } from "./rows.ts";
import { linesOn } from "./sheet-rows.ts";
import { linesIn } from "./stack.ts";

export type Table = TableDeclaration | SpreadsheetDeclaration;

export interface TableRow {
  readonly entry: EntryText;
  readonly row: Row;
}

type Use = { readonly field: Name } | "prose" | "unused";

/** How a file's columns differ from those typed in a table. */
interface FileColumns {
  readonly header: readonly Name[];
  /** Is told of the columns that no field takes. */
  readonly ignore: (columns: readonly number[]) => void;
}

/** What `column … is …` lines make of each header. Positions count only in the file itself. */
function meaningsOf(
  header: readonly Name[],
  table: Table,
  isInFile = false,
): (Name | "left out" | undefined)[] {
  const lines = table.is === "spreadsheet" ? table.columns : [];
  return header.map((name, column) =>
    linesOn(lines, name, isInFile ? column : -1)
      .flatMap(({ field }) => (field === "tells names apart" ? [] : field))
      .at(0),
  );
}

/** The column that is headed as holding the names, if any is. */
export function nameColumnOf(
  header: readonly Name[],
  table: Table,
  isInFile = false,
): number | undefined {
  const meanings = meaningsOf(header, table, isInFile);
  const stated = meanings.findIndex((meaning) => meaning !== "left out" && meaning?.key === "name");
  const keys = header.map(({ text }, column) => (meanings[column] ? "" : headerKey(text)));
  const kind = headerKey(table.kind.text);
  const guesses = ["name", `${kind}name`, kind].map((key) => keys.indexOf(key));
  return [stated, ...guesses].find((index) => index >= 0);
}

const mentions = oncePer(({ layers }: Context) =>
  groupBy(layers.flatMap(linesIn).flatMap(namesEditedBy), ({ key }) => key),
);

/** Whether some other line changes, renames or removes an entry of this name. */
export function isEditedElsewhere(context: Context, name: Name): boolean {
  const edits = mentions(context).get(name.key) ?? [];
  return edits.some(({ span }) => span.file !== name.span.file || span.start !== name.span.start);
}

function namesEditedBy(line: Declaration): Name[] {
  if (line.is === "remove" || line.is === "rename")
    return line.subject.is === "entry" ? [line.subject.name] : [];
  const changed = line.is === "change" ? line.changed : line;
  if (changed.is === "entry") return line.is === "change" ? [changed.name] : [];
  if (changed.is !== "spreadsheet" && (changed.is !== "table" || line.is !== "change")) return [];
  const column = nameColumnOf(changed.header, changed) ?? 0;
  return changed.rows
    .flatMap(({ cells }) => cells[cells.length === 1 ? 0 : column] ?? [])
    .map(nameIn);
}

export class Columns {
  readonly #context: Context;
  readonly #kind: Kind;
  readonly #table: Table;
  readonly #import: FileColumns | undefined;
  readonly #header: readonly Name[];
  readonly #nameColumn: number;
  readonly #aliasColumn: number;
  readonly #meanings: readonly (Name | "left out" | undefined)[];
  #uses: readonly Use[] | undefined;

  constructor(context: Context, kind: Kind, table: Table, imported?: FileColumns) {
    this.#context = context;
    this.#kind = kind;
    this.#table = table;
    this.#import = imported;
    this.#header = imported?.header ?? tidied(table.header);
    this.#meanings = meaningsOf(this.#header, table, imported !== undefined);
    const isFree = (_: Name, column: number) => this.#meanings[column] === undefined;
    const firstHeaded = this.#header.findIndex(
      (name, column) => name.text !== "" && isFree(name, column),
    );
    this.#nameColumn =
      nameColumnOf(this.#header, table, imported !== undefined) ??
      (firstHeaded < 0 ? Math.max(0, this.#header.findIndex(isFree)) : firstHeaded);
    this.#aliasColumn = this.#titles().indexOf("alsocalled");
  }

  /** What each column goes by, as a `headerKey`. */
  #titles(): string[] {
    return this.#header.map((header, column) => {
      const meaning = this.#meanings[column] ?? header;
      return meaning === "left out" ? "" : headerKey(meaning.text);
    });
  }

  /** Whether a column is for a field that has no default. Only the kind's text is known so far. */
  #needsValues(): boolean {
    const titles = new Set(this.#titles());
    const lines = this.#kind.writtenLines();
    const given = new Set(
      lines.flatMap((line) =>
        line.is === "value" || (line.is === "stored" && line.initial) ? line.name.key : [],
      ),
    );
    return lines.some(
      (line) =>
        line.is === "stored" &&
        titles.has(headerKey(line.name.text)) &&
        !given.has(line.name.key) &&
        !isList(line.type) &&
        line.type.is !== "optional",
    );
  }

  #withoutHeadings(all: readonly Row[]): readonly Row[] {
    const rows =
      this.#header.length > 1 ? all.filter((row) => !repeatsHeader(row, this.#header)) : all;
    if (!rows.some(loneCell)) return rows;
    const plurals = ["s", "es"].map((ending) => ` ${this.#table.kind.key}${ending}`);
    const looksLikeOne = (cell: Value) =>
      plurals.some((plural) => ` ${nameIn(cell).key}`.endsWith(plural));
    const headings = headingsAmong(rows, { looksLikeOne, needsValues: this.#needsValues() });
    for (const [row, cell] of headings)
      if (isEditedElsewhere(this.#context, nameIn(cell))) headings.delete(row);
    return withoutHeadings(this.#context, rows, headings);
  }

  rowsOf(rows: readonly Row[]): TableRow[] {
    return this.#withoutHeadings(rows).flatMap((row) => {
      const { span, cells, edit } = row;
      const named = cells[edit === "remove" && cells.length === 1 ? 0 : this.#nameColumn];
      if (named === undefined || isBlank(named.text)) {
        const filled = cells.some(({ text }) => !isBlank(text));
        if (filled) this.#context.report("row-without-name", named?.span ?? span, {});
        return [];
      }
      const fault = formulaFault(named);
      if (fault) {
        this.#context.add(fault);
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
      return { entry, row };
    });
  }

  #read(cells: readonly Value[]): ReturnType<EntryText["read"]> {
    this.#uses ??= this.#match();
    const members: Member[] = [];
    const prose: Text[] = [];
    for (const [column, value] of cells.entries()) {
      const use = this.#uses[column] ?? "unused";
      const { span, text } = value;
      if (use === "unused" || text === "") continue;
      if (use === "prose") {
        const fault = formulaFault(value);
        if (fault) this.#context.add(fault);
        else if (!isBlank(text))
          prose.push({ is: "text", span, parts: [this.#import ? text : unquoted(text)] });
      } else if (use.field.key !== "like" || !isBlank(text)) {
        members.push({ is: "value", span, name: use.field, value });
      }
    }
    return { members: compact(members), prose: compact(prose) };
  }

  #match(): Use[] {
    const unknown: number[] = [];
    const taken = new Map<string, Name>();
    const meanings = this.#meanings.map((meaning) =>
      meaning === "left out" ? undefined : meaning,
    );
    const stated = new Set(meanings.map((field) => field && this.#kind.fields.idOf(field)));

    const uses = this.#header.map((header, column): Use => {
      if (column === this.#nameColumn || column === this.#aliasColumn) return "unused";
      if (this.#import && this.#meanings[column] === "left out") {
        unknown.push(column);
        return "unused";
      }
      const meaning = meanings[column];
      const field = this.#fieldCalled(meaning ?? header);
      if (field === undefined) {
        if (["prose", "description"].includes((meaning ?? header).key)) return "prose";
        if (meaning || !this.#import) this.#reportUnknown(meaning ?? header);
        else unknown.push(column);
        return "unused";
      }
      const id = this.#kind.fields.idOf(field);
      const rival = taken.get(id);
      const isAction = this.#kind.fields.lineOf(id)?.is === "action";
      if (this.#import && meaning === undefined && (stated.has(id) || isAction)) {
        unknown.push(column);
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
