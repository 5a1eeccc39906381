/** The rules that make a table or lookup of a spreadsheet. This is plain text work, fit for a page's own thread. */
import { headerKey } from "@houserule/compiler/source";
import { isQuotable } from "./formats.ts";

export interface ColumnOffer {
  readonly header: string;
  /** How a `column` line names it: by its header in quotes, or by its position. */
  readonly reference: string;
  /** For a kind of its own. */
  readonly field: string;
  readonly type: string;
  /** Why it is text, though most of it is something else. */
  readonly doubt: string | undefined;
  readonly sample: string;
}

export interface KindOffer {
  readonly name: string;
  readonly fields: readonly string[];
  /** For each column, the field that it seems to be; empty for none. */
  readonly guesses: readonly string[];
  /** Some rows name entries that a pack under this one has. */
  readonly overlaps: boolean;
}

export interface SheetOffer {
  /** Its name, in a workbook that has others. */
  readonly sheet: string | undefined;
  readonly rows: number;
  readonly columns: readonly ColumnOffer[];
  /** The `reference` of a column that tells repeated names apart. */
  readonly apart: string | undefined;
  readonly newKind: string;
  /** A name for it as a lookup, if its first column is of keys. */
  readonly lookup: string | undefined;
  /** It is sooner a lookup than a kind's table. */
  readonly isLookup: boolean;
  /** The game's kinds, the best fit first. */
  readonly kinds: readonly KindOffer[];
}

export type Target =
  | { readonly is: "kind"; readonly kind: KindOffer }
  | { readonly is: "new kind" | "lookup"; readonly name: string };

export const OTHER_NAMES = "also called";

/** The columns that fill no field. */
export const BUILT_IN = ["name", OTHER_NAMES];

/** The headers that any kind's table may have, and that so say nothing of which kind is meant. */
export const COMMON = ["description", "prose", OTHER_NAMES, "like"];

export function matchesOf({ guesses }: KindOffer): number {
  return guesses.filter((guess) => guess && !COMMON.includes(guess)).length;
}

export function likeliestTarget({ kinds, columns, lookup, isLookup, newKind }: SheetOffer): Target {
  if (lookup && isLookup) return { is: "lookup", name: lookup };
  const kind = kinds.find((each) => matchesOf(each) > Math.max(1, columns.length / 3));
  return kind ? { is: "kind", kind } : { is: "new kind", name: newKind };
}

/** For each column, what it becomes unless someone says otherwise; empty for one that is left out. */
export function guessedFields({ columns }: SheetOffer, target: Target): readonly string[] {
  if (target.is === "kind") return target.kind.guesses;
  if (target.is === "new kind") return columns.map(({ field }) => field);
  // The header of the keys may hold the dice, and so stays as it is.
  return columns.map(({ header, field }, at) =>
    at === 0 || field === "name" ? header || ["key", "result"][Math.min(at, 1)] || field : field,
  );
}

export function linesFor(
  path: string,
  offer: SheetOffer,
  target: Target,
  fields = guessedFields(offer, target),
): string {
  const { sheet, columns, apart } = offer;
  const renamed = columns.flatMap(({ header, reference }, at) => {
    const field = fields[at] || "left out";
    const isSame =
      reference.startsWith('"') && headerKey(header) === headerKey(field.replace(/^\[|\]$/g, ""));
    return isSame ? [] : `column ${reference} is ${field}`;
  });
  const told = apart && target.is !== "lookup" ? [`column ${apart} tells names apart`] : [];
  // Unless it is named, a sheet is found by its header.
  const source = sheet && isQuotable(sheet) ? `${path}#${sheet}` : path;
  const reading = (opening: string): string =>
    [`${opening} from "${source}"`, ...renamed, ...told].join("\n  ");
  if (target.is === "kind")
    return reading(`${target.kind.overlaps ? "change " : ""}table ${target.kind.name}`);
  if (target.is === "lookup") return reading(`lookup ${target.name}`);
  const declared = columns.flatMap(({ type }, at) =>
    fields[at] && !BUILT_IN.includes(fields[at]) ? `${fields[at]}: ${type}` : [],
  );
  return `${[`kind ${target.name}`, ...declared].join("\n  ")}\n\n${reading(`table ${target.name}`)}`;
}
