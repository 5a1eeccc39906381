/** A lookup's rows as books print them and files hold them, brought to one column of keys. */
import { formatDice, parseDice } from "@houserule/dice";
import type { Grid, LookupDeclaration, Name, Row, Value } from "../1-parse/syntax.ts";
import { headerKey, spanning } from "../source.ts";
import { nameIn } from "./cells.ts";
import type { Context } from "./context.ts";
import { headerByShape, preferNamesakes, sheetsOf } from "./headers.ts";
import { unwrappedOfMarks } from "./markdown.ts";
import { headingsAmong, isEmpty, repeatsHeader, tidied, withoutHeadings } from "./rows.ts";
import { importRows, linesOn } from "./sheet-rows.ts";

/** Undefined where the file cannot be read, which is reported. */
export function gridInFile(
  context: Context,
  lookup: LookupDeclaration,
  path: string,
): Grid | undefined {
  const { span, name, columns = [] } = lookup;
  const imported = importRows(context, { span, path, columns }, (file) => {
    const all = sheetsOf(file).map((sheet) => headerByShape(sheet, columns));
    const headers = preferNamesakes(all, name);
    return headers[0]?.row === -1 && columns.length === 0 ? [] : headers;
  });
  if (imported === undefined) return undefined;
  const { sheet, rows, ignore } = imported;
  const taken = sheet.header.flatMap((title, column) => {
    const field = linesOn(columns, title, column)[0]?.field ?? title;
    return typeof field !== "string" && field.text !== "" ? { column, title: field } : [];
  });
  const used = new Set(taken.map(({ column }) => column));
  ignore([...sheet.header.keys()].filter((column) => !used.has(column)));
  // Wherever a file has its one column of dice, they head the keys.
  const [rolled, second] = taken.filter(({ title }) => /^\d*d(?:\d+|%)$/.test(title.key));
  if (rolled && !second) taken.unshift(...taken.splice(taken.indexOf(rolled), 1));
  const header = taken.map(({ title }) => title);
  const [only] = header;
  const isUsual = ({ text }: Name) =>
    /^(?:name|result|item)s?$/i.test(text) ||
    headerKey(name.text).includes(headerKey(text).replace(/s$/, ""));
  if (only && header.length === 1 && columns.length === 0 && !isUsual(only)) {
    context.report("first-row-is-header", only.span, { text: only.text });
  }
  const cellsOf = (row: Row) =>
    taken.map(
      ({ column }) => row.cells[column] ?? { text: "", span: { ...row.span, start: row.span.end } },
    );
  return withEndsJoined({
    header,
    rows: rows.map((row) => ({ span: row.span, cells: cellsOf(row) })),
  });
}

/** A spreadsheet has `d20 from` and `d20 to`, since it would make a date of `1-3`. */
function withEndsJoined(grid: Grid): Grid {
  const [low, high, ...results] = grid.header;
  const key = /^(.*?)(?:_| ?\b)(?:from|min|low)$/i.exec(low?.text ?? "")?.[1];
  if (
    !low ||
    key === undefined ||
    results.length === 0 ||
    !/(?:_|\b)(?:to|max|high)$/i.test(high?.text ?? "")
  )
    return grid;
  const joined = (from: Value, to: Value): Value => {
    const span = spanning(from.span, to.span);
    if (!from.text || !to.text)
      return { text: from.text ? `${from.text}+` : to.text && `${to.text} or less`, span };
    return { text: from.text === to.text ? from.text : `${from.text} to ${to.text}`, span };
  };
  return {
    header: [key ? nameIn({ text: key, span: low.span }) : low, ...results],
    rows: grid.rows.map(({ span, cells: [from, to, ...cells] }) => ({
      span,
      cells: from && to ? [joined(from, to), ...cells] : [],
    })),
  };
}

/** Books set a long table as several blocks side by side, each under the same header. */
function stacked({ header, rows }: Grid): Grid {
  const width = header.findIndex(({ key }, column) => column > 0 && key === header[0]?.key);
  if (
    width < 0 ||
    header.length % width !== 0 ||
    header.some(({ key }, column) => key !== header[column % width]?.key)
  )
    return { header, rows };
  const blocks = Array.from({ length: header.length / width }, (_, block) =>
    rows.map(({ span, cells: all }) => {
      const cells = all.slice(block * width, (block + 1) * width);
      return {
        span: block === 0 ? span : { ...span, start: cells[0]?.span.start ?? span.end },
        cells,
      };
    }),
  );
  return { header: header.slice(0, width), rows: blocks.flat() };
}

/** Without Markdown in its header and keys, and without the rows that hold no data. */
export function plainGrid(context: Context, grid: Grid): Grid {
  const { header, rows: all } = stacked({ header: tidied(grid.header), rows: grid.rows });
  const rows = all.filter(
    (row) => !isEmpty(row) && (header.length === 1 || !repeatsHeader(row, header)),
  );
  const isNumbered = ({ text }: Value) => /^\P{L}*\d/u.test(text);
  const amongNumbers =
    rows.filter(({ cells: [key] }) => key && isNumbered(key)).length * 2 >= rows.length;
  const headings = headingsAmong(rows, {
    looksLikeOne: (cell) => amongNumbers && !isNumbered(cell),
    needsValues: false,
  });
  // `| **7** | |` is a key with nothing for it.
  for (const [row, cell] of headings) if (/^[\P{L}]+$/u.test(cell.text)) headings.delete(row);
  const withPlainKey = (row: Row): Row => {
    const [key, ...cells] = row.cells;
    return key && unwrappedOfMarks(key) !== key
      ? { ...row, cells: [unwrappedOfMarks(key), ...cells] }
      : row;
  };
  return { header, rows: withoutHeadings(context, rows, headings).map(withPlainKey) };
}

/** A list of one column is a random table, with one side of a die for each row. */
export function withKeys(lookup: LookupDeclaration): LookupDeclaration {
  const { header, rows, columnTypes = [] } = lookup;
  if (header.length !== 1 || rows.length === 0) return lookup;
  const nowhere = ({ span }: Pick<Row, "span">) => ({ ...span, end: span.start });
  const die = formatDice(parseDice(`d(${rows.length})`)).slice(1);
  return {
    ...lookup,
    isList: true,
    header: [{ text: die, key: die, span: nowhere(lookup) }, ...header],
    columnTypes: [undefined, ...columnTypes],
    rows: rows.map((row, at) => ({
      ...row,
      cells: [{ text: `${at + 1}`, span: nowhere(row) }, ...row.cells],
    })),
  };
}
