import { packSizeLimit } from "@houserule/compiler/source";
import { unzipSync } from "fflate";
import readSheets, { type Sheet } from "read-excel-file/universal";
import { didYouMean } from "../mistake.ts";
import { PackError } from "./loaded-pack.ts";

/** A workbook's XML is several times the size of the text in its cells. */
const unpackedLimit = 5 * packSizeLimit;

/** The sheet of the given name, or else the first that holds anything. */
export async function readWorkbook(
  path: string,
  bytes: Uint8Array,
  name?: string,
): Promise<string[][]> {
  const sheets = await sheetsOf(path, bytes);
  const wanted = sheets.find(({ sheet, data }) =>
    name === undefined ? data.length > 0 : sheet.toLowerCase() === name.toLowerCase(),
  );
  if (name !== undefined && wanted === undefined) {
    const names = sheets.map(({ sheet }) => sheet);
    throw new PackError(`"${path}" has no sheet called "${name}".`, didYouMean(name, names));
  }
  return wanted?.data.map((row) => row.map(textOf)) ?? [];
}

async function sheetsOf(path: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    if (unpackedSize(bytes) <= unpackedLimit) return await readSheets(new Uint8Array(bytes).buffer);
  } catch {
    throw new PackError(
      `"${path}" cannot be read as an Excel workbook.`,
      "Save it again as XLSX without a password, or as CSV.",
    );
  }
  throw new PackError(`"${path}" is over the limit of 100 MB when unpacked.`);
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  return size;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/T.*/, "");
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  // Excel shows 15 digits; the rest are the residue of binary fractions.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return String(cell ?? "");
}
