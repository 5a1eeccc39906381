import { type Lookup, type LookupRow, nameKey, spellType, syntaxOf } from "@houserule/compiler";
import { oneLine } from "@houserule/text";
import { type Change, changeOf, type Quote, type Subject } from "./change.ts";
import { latest, pairUp } from "./pairing.ts";
import { agree, constantOf, type Reading, readValue } from "./values.ts";
import type { Version } from "./version.ts";

interface Column extends Quote {
  readonly key: string;
  readonly name: string;
  readonly type: string;
}

interface Row extends Quote {
  readonly key: string;
  readonly label: string;
  readonly range: { readonly from: number; readonly to: number } | undefined;
  readonly cells: ReadonlyMap<string, Reading>;
}

export interface Grid {
  /** It is written as one column, and so a row's key is only its place. */
  readonly isList: boolean;
  readonly heading: Column;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export function gridOf(version: Version, lookup: Lookup): Grid {
  const syntax = syntaxOf(lookup);
  const [heading, ...columns] = [lookup.key, ...lookup.columns].map(({ name, type }, place) => ({
    key: lookup.columns.length === 1 && place === 1 ? "" : nameKey(name),
    name: syntax.header[place]?.text ?? name,
    type: version.shapeOfType(type) + (place === 0 && lookup.dice ? " rolled" : ""),
    text: `column ${syntax.header[place]?.text ?? name}: ${spellType(type)}`,
    span: syntax.header[place]?.span ?? lookup.span,
  }));
  const written = new Map(syntax.rows.map((row) => [row.span, row.cells]));
  const rowOf = ({ key, span, cells }: LookupRow): Row => {
    const [label, ...values] = written.get(span) ?? [];
    const readings = values.map((value, place) => readValue(version, value, cells[place]));
    return {
      key:
        "is" in key
          ? nameKey(String(constantOf(key, (entry) => version.keyOf(entry))))
          : `${key.from} ${key.to}`,
      label: oneLine(label?.text ?? ""),
      range: "is" in key ? undefined : key,
      cells: new Map(readings.map((cell, place) => [columns[place]?.key ?? "", cell])),
      text: `| ${[label?.text, ...readings.map(({ text }) => text)].join(" | ")} |`,
      span,
    };
  };
  const rows = lookup.rows.map(rowOf);
  return { isList: syntax.isList === true, heading: heading as Column, columns, rows };
}

export function compareGrids(subject: Subject, before: Grid, after: Grid): Change[] {
  const columns = pairUp(
    before.columns,
    after.columns,
    ({ name }) => nameKey(name),
    ({ key }) => key,
  );
  const shared = columns.flatMap(([old, now]) => (old && now ? [[old, now] as const] : []));
  // In a list that grows or shrinks, the die and the places of the other rows merely follow.
  const hasShifted = before.isList && after.isList && before.rows.length !== after.rows.length;
  const headings = hasShifted ? [] : [[before.heading, after.heading] as const];
  const headers = [...headings, ...columns].flatMap(([old, now]) => {
    if (old && now && old.type === now.type && nameKey(old.name) === nameKey(now.name)) return [];
    const bump = old && old.type !== now?.type ? "major" : "minor";
    const field = (now ?? old)?.name;
    return changeOf(subject, old, now, { field, member: "column", isLine: true, bump });
  });

  const oldRows = new Set(before.rows);
  const results = (row: Row) =>
    row.range &&
    JSON.stringify(
      shared.map(([old, now]) => row.cells.get((oldRows.has(row) ? old : now).key)?.shapes),
    );
  const pairs = hasShifted
    ? pairUp(before.rows, after.rows, results).filter(([old, now]) => !(old && now))
    : pairUp(before.rows, after.rows, ({ key }) => key, results);
  const rows = pairs.flatMap((pair) => {
    const [old, now] = pair;
    const field = latest(pair).label;
    if (old === undefined || now?.key !== old.key) {
      const bump = old && (hasShifted || !isCovered(old, after.rows)) ? "major" : "minor";
      return changeOf(subject, old, now, { field, isLine: true, bump });
    }
    return shared.flatMap(([oldColumn, column]) => {
      const [was, is] = [old.cells.get(oldColumn.key), now.cells.get(column.key)];
      if (was === undefined || is === undefined || agree(was, is)) return [];
      return changeOf(subject, was, is, {
        field: after.columns.length > 1 ? `${field}, ${column.name}` : field,
      });
    });
  });
  // A row with several keys stands here once for each.
  const wordsOf = ({ field, before, after, bump }: Change): string =>
    JSON.stringify([field, before?.text, after?.text, bump]);
  return [...headers, ...new Map(rows.map((change) => [wordsOf(change), change])).values()];
}

/** Ranges rise and leave no gaps, so only the two ends matter. */
function isCovered({ range }: Row, rows: readonly Row[]): boolean {
  const [lowest, highest] = [rows[0]?.range, rows.at(-1)?.range];
  return !!range && !!lowest && !!highest && lowest.from <= range.from && range.to <= highest.to;
}
