/** A pack that reads a spreadsheet, which stays the place where its rows are edited. */
import { hasErrors, type Spreadsheet } from "@houserule/compiler";
import { basename, readSpreadsheet } from "@houserule/packs/portable";
import { capitalised } from "@houserule/text";
import { spelt } from "../editing/passages.ts";
import { commentOn } from "./declaring.ts";
import { quotableName, stemOf } from "./formats.ts";
import type { Dropped, Imported } from "./import.ts";
import { Names, slugOf, titleWords, typeNames } from "./names.ts";
import { offersFor, surveysOf } from "./offers.ts";
import { likeliestTarget, linesFor, type SheetOffer, type Target } from "./table-lines.ts";
import { compiled, gameOf, toDoFor, unitsIn } from "./units.ts";

export async function importSpreadsheet({ path: from, bytes }: Dropped): Promise<Imported> {
  const path = quotableName(basename(from));
  const file = await readSpreadsheet(path, bytes);
  const sheets = new Map<string, Spreadsheet>(
    [file, ...(file.otherSheets ?? [])].map((sheet) => [
      `${path}#${sheet.sheet}`,
      { ...sheet, otherSheets: [] },
    ]),
  );
  sheets.set(path, file);
  const units = unitsIn(surveysOf(gameOf([]), file).map(([, survey]) => survey));
  const [kinds, lookups] = [typeNames(units.names), new Names()];
  const free = (names: Names, name: string) => spelt(names.take(name.replace(/^\[|\]$/g, "")));

  function targetOf(offer: SheetOffer): Target & { name: string } {
    const likeliest = likeliestTarget(offer);
    const works = () =>
      !hasErrors(
        compiled([["", [...units.lines, linesFor(path, offer, likeliest)].join("\n")]], sheets)
          .diagnostics,
      );
    return likeliest.is === "lookup" && works()
      ? { is: "lookup", name: free(lookups, likeliest.name) }
      : { is: "new kind", name: free(kinds, offer.newKind) };
  }

  const rules = `${slugOf(stemOf(path))}.rules`;
  const lines = [
    `# ${capitalised(titleWords(stemOf(path))) || "Tables"}`,
    "",
    ...units.lines,
    ...(units.lines.length > 0 ? [""] : []),
  ];
  const tables = offersFor(gameOf(units.lines), file).map((offer) => {
    const target = targetOf(offer);
    const doubts = target.is === "lookup" ? [] : offer.columns.flatMap(({ doubt }) => doubt ?? []);
    const toDo = doubts.map((message) => ({
      file: rules,
      line: lines.push(commentOn(message)),
      message,
    }));
    for (const line of `${linesFor(path, offer, target)}\n`.split("\n")) lines.push(line);
    return { ...target, toDo };
  });
  const text = lines.join("\n");
  const faults = compiled([[rules, text]], sheets).diagnostics.map(toDoFor);
  const named = (sort: Target["is"]) => tables.flatMap(({ is, name }) => (is === sort ? name : []));
  return {
    files: new Map<string, string | Uint8Array>([
      [rules, text],
      [path, bytes],
    ]),
    chapters: 1,
    kinds: named("new kind"),
    lookups: named("lookup"),
    toDo: [...faults, ...tables.flatMap(({ toDo }) => toDo)],
  };
}
