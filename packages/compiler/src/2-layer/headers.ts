/** Finding the table in a file as somebody saved it: which sheet, and which row heads it. */
import type { SpreadsheetDeclaration } from "../1-parse/syntax.ts";
import type { Spreadsheet } from "../source.ts";
import { fieldNameOf } from "./fields.ts";
import type { Kind } from "./kinds.ts";
import { headerKey } from "./tables.ts";

/** How many filled rows are looked through, past titles and notes. */
const deepestHeader = 50;

export interface Header {
  readonly sheet: Spreadsheet;
  /** From 0. */
  readonly row: number;
  readonly score: number;
}

/** The likeliest header of each sheet that is as likely as any: usually one, and maybe none. */
export function findHeaders(
  file: Spreadsheet,
  kind: Kind,
  table: SpreadsheetDeclaration,
): Header[] {
  const kindKey = headerKey(table.kind.text);
  const weights = weightsOf(kind, table);
  const headers = [file, ...(file.otherSheets ?? [])].flatMap((sheet) => {
    const filled = [...sheet.rows.entries()].filter(([, cells]) => cells.some(Boolean));
    const scored = filled.slice(0, deepestHeader).map(([row, cells]) => {
      const keys = [...new Set(cells.map((cell) => headerKey(cell.trim())))];
      return { sheet, row, score: keys.reduce((sum, key) => sum + (weights.get(key) ?? 0), 0) };
    });
    return best(scored).slice(0, 1);
  });
  const namesakes = headers.filter(({ sheet }) => headerKey(sheet.sheet ?? "").startsWith(kindKey));
  return best(namesakes.length > 0 ? namesakes : headers);
}

function best(headers: readonly Header[]): Header[] {
  const highest = Math.max(...headers.map(({ score }) => score));
  return headers.filter(({ score }) => score > 0 && score === highest);
}

/** How strongly each word marks a row as the header. */
function weightsOf(kind: Kind, table: SpreadsheetDeclaration): Map<string, number> {
  const kindKey = headerKey(table.kind.text);
  // The kind's name may head the column of names, but it may be a title too.
  const weights = new Map([[kindKey, 1]]);
  for (const { header } of table.columns) weights.set(headerKey(header), 2);
  for (const { thing } of kind.lineage()) {
    for (const line of thing.writes.flatMap(({ value }) => value.members)) {
      const name = fieldNameOf(line.is === "new" ? line.member : line);
      if (name) weights.set(headerKey(name.text), 2);
    }
  }
  return weights.set("name", 3).set(`${kindKey}name`, 3);
}
