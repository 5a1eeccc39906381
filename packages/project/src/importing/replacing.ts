/** A spreadsheet that is dropped again, perhaps under another name or in another format. */
import { nameKey, type Spreadsheet } from "@houserule/compiler";
import { extname, packsIn, resolve } from "@houserule/packs/portable";
import type { Snapshot } from "../editing/snapshot.ts";
import { stemOf } from "./formats.ts";

export interface Replacement {
  /** The real paths of the file that is in use, and of the one that takes its place. */
  readonly old: string;
  readonly path: string;
  /** Where the format changes, the rules must name the new file. */
  readonly edits: readonly { path: string; start: number; end: number; text: string }[];
}

/** What browsers, Excel and Google Sheets add to a name: `weapons (1)`, `weapons copy`, `Arms - Sheet1`. */
function familyOf(path: string): string {
  return nameKey(stemOf(path)).replace(
    /^copy of |(?: ?\(\d+\)|[ _-]+(?:copy|new|final|v\d+|sheet ?\d)(?: \d+)?|-\d)+$/g,
    "",
  );
}

function isSameFormat(a: string, b: string): boolean {
  return extname(a).toLowerCase() === extname(b).toLowerCase();
}

/** The pack's own spreadsheet that this one is a newer copy of, if only one seems to be. */
export function replacementBy(snapshot: Snapshot, dropped: Spreadsheet): Replacement | undefined {
  const own = packsIn(snapshot.pack).filter(({ origin }) => origin === "path");
  const inUse = own.flatMap(({ spreadsheets, folder }) =>
    [...spreadsheets].map(([specifier, sheet]) => ({
      specifier,
      // One that is missing or unreadable is as much in need of a new copy.
      path:
        "path" in sheet
          ? snapshot.pathOf(sheet.path)
          : resolve(folder, specifier.replace(/#[^/]*$/, "")),
    })),
  );
  const paths = [...new Set(inUse.map(({ path }) => path))];
  const family = paths.filter((path) => familyOf(path) === familyOf(dropped.path));
  const [old, rival] =
    [
      paths.filter((path) => path.endsWith(`/${dropped.path}`)),
      family.filter((path) => isSameFormat(path, dropped.path)),
    ].find(({ length }) => length > 0) ?? family;
  if (old === undefined || rival !== undefined) return undefined;
  if (isSameFormat(old, dropped.path)) return { old, path: old, edits: [] };

  const [from, to] = [extname(old), extname(dropped.path)];
  const renamed = (path: string) => path.slice(0, path.lastIndexOf(from)) + to;
  const specifiers = new Set(
    inUse.flatMap(({ specifier, path }) => (path === old ? specifier : [])),
  );
  const edits = [...snapshot.files].flatMap(([path, { text, pack }]) =>
    [...text.matchAll(/(?<=\bfrom\s+["“])[^"”\n]+/gi)]
      .filter(([specifier]) => specifiers.has(specifier) && own.some(({ name }) => name === pack))
      .map(({ 0: specifier, index }) => ({
        path,
        start: index,
        end: index + specifier.length,
        text: renamed(specifier),
      })),
  );
  return { old, path: renamed(old), edits };
}
