/** A pack's text as it leaves its folder: each spreadsheet holds only the cells that the rules read. */
import {
  type CellMap,
  type Compilation,
  compile,
  groupBy,
  isIgnored,
  type Spreadsheet,
} from "@houserule/compiler";
import {
  BrokenText,
  bytesOf,
  type FileSystem,
  type LoadedPack,
  loadPackFrom,
  Mistake,
  overlaid,
  packsIn,
} from "@houserule/packs/portable";
import { diff, tellChange } from "@houserule/project/diff";
import { BYTE_ORDER_MARK, csvOfRows } from "@houserule/text";
import type { Files } from "../archive/index.ts";
import { type Copy, copiesAtHome } from "../copying/copy.ts";
import type { Shelf } from "../shelf.ts";

type Rows = Spreadsheet["rows"];

/** By their absolute paths, those of a pack's spreadsheets, and of all under it, that hold anything else. */
export async function trimmedSpreadsheets(
  files: FileSystem,
  pack: LoadedPack,
  tested: Compilation,
  bundled?: string,
): Promise<Files> {
  const trimmed = new Map<string, Uint8Array>();
  for (const [path, sheets] of packsIn(pack).flatMap((each) => sheetsRead(each, tested))) {
    const [first] = sheets;
    // A workbook holds more than its cells: comments, formulas, and who wrote them.
    if (first?.separator === undefined) trimmed.set(path, await workbookOf(sheets));
    // Each cell stays as its author wrote it.
    else if (!first.isWhole)
      trimmed.set(path, bytesOf(BYTE_ORDER_MARK + csvOfRows(first.rows, /^/, first.separator)));
  }
  if (trimmed.size === 0) return trimmed;

  const shipped = compile(
    await loadPackFrom(overlaid(files, trimmed), pack.place, { from: pack.folder, bundled }),
  );
  const [fault] = shipped.runnable
    ? diff(tested, shipped).changes.map(tellChange)
    : new BrokenText(shipped.diagnostics).errors.map(({ message }) => message);
  if (fault === undefined) return trimmed;
  throw new Mistake(
    "cannot-copy",
    "A spreadsheet would be read otherwise without the cells that are ignored, and those are never passed on.",
    `  ${fault}\nMove the ignored cells to another file, and check the rules again.`,
  );
}

/** The pack, and then all that it uses. */
export function shippedCopies(shelf: Shelf, pack: LoadedPack, trimmed: Files): [Copy, ...Copy[]] {
  return copiesAtHome(shelf, overlaid(shelf.files, trimmed), pack);
}

function sheetsRead(
  pack: LoadedPack,
  { layered }: Compilation,
): [path: string, (Spreadsheet & { isWhole: boolean })[]][] {
  // Several tables may read one file, or one sheet.
  const readings = [...pack.spreadsheets].flatMap(([specifier, file], place) =>
    layered.imports.flatMap(({ path, file: { pack: owner, cells } }) => {
      if (path !== specifier || owner !== pack.name || "problem" in file || !cells) return [];
      const sheet = file.otherSheets?.find((each) => each.sheet === cells.sheet) ?? file;
      return { path: pack.spreadsheetPaths[place] ?? "", sheet, cells };
    }),
  );
  return [...groupBy(readings, ({ path }) => path)].map(([path, own]) => [
    path,
    [...new Map(own.map(({ sheet }) => [sheet.sheet, sheet])).values()].map((sheet) => {
      const maps = own.flatMap(({ cells }) => (cells.sheet === sheet.sheet ? cells : []));
      const rows = blanked(sheet.rows, maps);
      return { ...sheet, rows, isWhole: rows.join() === sheet.rows.join() };
    }),
  ]);
}

/** Every cell keeps its place, for messages and for columns that are named by it. */
function blanked(rows: Rows, maps: readonly CellMap[]): Rows {
  return rows.map((cells, row) =>
    cells.map((cell, column) => (maps.every((map) => isIgnored(map, row, column)) ? "" : cell)),
  );
}

async function workbookOf(sheets: readonly Spreadsheet[]): Promise<Uint8Array> {
  const { writeXlsx } = await import("hucre/xlsx");
  const cellOf = (cell: string) =>
    /^-?[\d.]{1,15}$/.test(cell) && String(Number(cell)) === cell ? Number(cell) : cell || null;
  return writeXlsx({
    sheets: sheets.map(({ sheet = "Sheet1", rows }) => ({
      name: sheet,
      rows: rows.map((row) => row.map(cellOf)),
    })),
    // The same cells always give the same bytes.
    properties: { created: new Date(0), modified: new Date(0) },
  });
}
