/** A spreadsheet for each kind that has entries, and one for each lookup. */

import {
  type Compilation,
  type Entry,
  type Kind,
  type Lookup,
  nameKey,
  syntaxOf,
} from "@houserule/compiler";
import { BYTE_ORDER_MARK, csvOfRows } from "@houserule/text";
import { type OutputFile, plainText } from "../book.ts";
import { readLookup } from "../compose/lookups.ts";
import { proseAsTyped } from "../compose/prose.ts";
import { fieldsOf, type Settings, Source } from "../compose/source.ts";
import { inTypedUnit, type Reading, readingsOf } from "../compose/values.ts";
import { Slugs } from "../slugs.ts";
import { cellOf, NOTHING, ownNameCell } from "./cells.ts";

export interface Spreadsheets {
  readonly files: readonly (OutputFile & { readonly kind?: string })[];
  /** The values that are left out because they depend on who holds the entry, as "Club's damage". */
  readonly omitted: readonly string[];
}

export function csvOf(compilation: Compilation, settings: Settings = {}): Spreadsheets {
  const source = new Source(compilation, settings);
  const { kinds, lookups } = source.program;
  const [kindSlugs, lookupSlugs] = [new Slugs(), new Slugs()];
  const omitted: string[] = [];
  const entryFiles = kinds.flatMap((kind) => {
    const entries = kind.entries.filter((entry) => entry.kind === kind);
    if (entries.length === 0) return [];
    const text = BYTE_ORDER_MARK + csvOfRows(entryRows(source, kind, entries, omitted));
    return { path: `${kindSlugs.of(kind.name)}.csv`, text, kind: kind.name };
  });
  const lookupFiles = lookups.map((lookup) => ({
    path: `lookups/${lookupSlugs.of(lookup.name)}.csv`,
    text: BYTE_ORDER_MARK + csvOfRows(lookupRows(source, lookup)),
  }));
  return { files: [...entryFiles, ...lookupFiles], omitted };
}

function entryRows(
  source: Source,
  kind: Kind,
  entries: readonly Entry[],
  omitted: string[],
): string[][] {
  const readings = entries.map(
    (entry) => new Map(readingsOf(source, entry).map((each) => [each.field, each])),
  );
  // A sheet has many fields, most of them for use in play.
  const fields = fieldsOf(kind).filter(
    (field) =>
      readings.some((each) => each.get(field)?.stated) ||
      (kind.is === "kind" && field.storage === "stored"),
  );
  const hasAliases = entries.some(({ aliases }) => aliases.length > 0);
  const taken = new Set(
    fieldsOf(kind).flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)),
  );
  const proseHeader = ["description", "prose"].filter((title) => !taken.has(title)).slice(0, 1);

  function cell(entry: Entry, reading: Reading | undefined): string {
    if (reading === undefined || (kind.is === "sheet" && !reading.stated)) return "";
    const { field, value, type, stated } = reading;
    if (value === undefined) {
      if (stated) omitted.push(`${entry.name}'s ${field.name}`);
      return "";
    }
    const text = cellOf(source.table, value, inTypedUnit(source, type, stated));
    const hasDefault = field.definitions.some(({ owner }) => owner.is !== "entry");
    return text === NOTHING && !(stated && hasDefault) ? "" : text;
  }

  const rows = entries.map((entry, at) => [
    ownNameCell(entry.name),
    ...(hasAliases
      ? [entry.aliases.map((alias) => (/[,;]/.test(alias) ? `[${alias}]` : alias)).join(", ")]
      : []),
    ...fields.map((field) => cell(entry, readings[at]?.get(field))),
    ...proseHeader.map(() => proseAsTyped(source, syntaxOf(entry).prose, entry)),
  ]);
  const header = [
    "name",
    ...(hasAliases ? ["also called"] : []),
    ...fields.map(({ name }) => name),
    ...proseHeader,
  ];
  return [header, ...rows];
}

/** A range takes two columns, since a spreadsheet makes a date of `1-3`. */
function lookupRows(source: Source, lookup: Lookup): string[][] {
  const { header, lines } = readLookup(source, lookup);
  const [key = "", ...columns] = header;
  const end = (bound: number): string => (Number.isFinite(bound) ? String(bound) : "");
  const rows = lines.map(({ range, key: words, cells }) => [
    ...(range ? [end(range.from), end(range.to)] : [plainText(words)]),
    ...cells.map(({ worked, words }) =>
      worked ? cellOf(source.table, worked.value, worked.type) : plainText(words),
    ),
  ]);
  const base = "unit" in lookup.key.type && lookup.key.type.unit?.base;
  const ends = ["from", "to"].map((word) => `${key} ${word}${base ? ` (${base.plural})` : ""}`);
  return [[...(lines[0]?.range ? ends : [key]), ...columns], ...rows];
}
