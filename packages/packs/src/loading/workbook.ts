import type { Spreadsheet } from "@houserule/compiler";
import { packSizeLimit } from "@houserule/compiler/source";
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import readSheets, { type Sheet } from "read-excel-file/universal";
import { didYouMean } from "../mistake.ts";
import { PackError } from "./loaded-pack.ts";

/** A workbook's XML is several times the size of the text in its cells. */
const unpackedLimit = 5 * packSizeLimit;

/** The sheet of the given name, or else all that hold anything. */
export async function readWorkbook(
  path: string,
  bytes: Uint8Array,
  name?: string,
): Promise<Spreadsheet> {
  const sheets = await sheetsOf(path, bytes);
  const [first, ...otherSheets] = sheets
    .filter(({ sheet, data }) =>
      name ? sheet.toLowerCase() === name.toLowerCase() : data.length > 0,
    )
    .map(({ sheet, data }) => ({ path, sheet, rows: data.map((row) => row.map(textOf)) }));
  if (first) return { ...first, otherSheets };
  if (name === undefined) return { path, rows: [] };
  const names = sheets.map(({ sheet }) => sheet);
  throw new PackError(`"${path}" has no sheet called "${name}".`, didYouMean(name, names));
}

async function sheetsOf(path: string, bytes: Uint8Array): Promise<Sheet[]> {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    const isNeeded = /\.(?:xml|rels)$/.test(name);
    if (isNeeded) size += originalSize;
    return isNeeded && size <= unpackedLimit;
  };
  try {
    const parts = Object.entries(unzipSync(bytes, { filter }));
    if (size <= unpackedLimit) {
      const shown = Object.fromEntries(parts.map(([name, xml]) => [name, withErrorsAsText(xml)]));
      return await readSheets(new Uint8Array(zipSync(shown, { level: 0 })).buffer);
    }
  } catch {
    throw new PackError(
      `"${path}" cannot be read as an Excel workbook.`,
      "Save it again as XLSX without a password, or as CSV.",
    );
  }
  throw new PackError(`"${path}" is over the limit of 100 MB when unpacked.`);
}

/** The reader gives `#DIV/0!` as an empty cell, which would silently take its field's default. */
function withErrorsAsText(xml: Uint8Array): Uint8Array {
  return strToU8(strFromU8(xml).replace(/(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g, '$1"str"'));
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/T.*/, "");
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  // Excel shows 15 digits; the rest are the residue of binary fractions.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return String(cell ?? "");
}
