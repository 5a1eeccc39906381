/** A table of chances, ready to be drawn in any form. */
export interface Chart {
  readonly title: string;
  /** How it is best drawn where there is room. A grid has one series for each row. */
  readonly shape: "bars" | "columns" | "line" | "grid";
  /** What the rows are. */
  readonly heading: string;
  readonly series: readonly string[];
  /** The headings of the rows' further cells. */
  readonly extras: readonly string[];
  readonly rows: readonly ChartRow[];
  /** The chance at which a bar is full; else the largest that there is. */
  readonly full?: number | undefined;
  /** Sentences to stand under it. */
  readonly notes: readonly string[];
}

export interface ChartRow {
  readonly label: string;
  /** Other labels that the same row may have under other rules. */
  readonly aliases?: readonly string[] | undefined;
  /** One for each series. */
  readonly chances: readonly (number | null)[];
  readonly extras?: readonly (string | number | null)[] | undefined;
  /** Signs that the notes explain. */
  readonly marks?: string | undefined;
  readonly about?: Mention | undefined;
}

/** What may be the name of an entry, for an interface that can lead to its rule. */
export interface Mention {
  readonly name: string;
  /** Its kind; or the name of the choice that offered it, which often is. */
  readonly kind?: string | undefined;
}

/** A difference of two chances, in percentage points. */
export function points(difference: number): string {
  const text = Math.abs(difference * 100).toFixed(2);
  return Number(text) === 0 ? text : `${difference < 0 ? "-" : "+"}${text}`;
}

export function fullOf({ full, rows }: Chart): number {
  return (
    full ?? (rows.reduce((most, { chances }) => Math.max(most, ...chances.map(Number)), 0) || 1)
  );
}

export function labelOf({ label, marks }: ChartRow): string {
  return marks ? `${label} ${marks}` : label;
}

export function noted(chart: Chart, notes: readonly string[]): Chart {
  return { ...chart, notes: [...chart.notes, ...notes] };
}

/** The same under other rules, and the names of both, these rules' first. */
export interface Other<Found> {
  readonly found: Found;
  readonly names: readonly [string, string];
}

/** One chart of what was found, beside what other rules gave if there are any. */
export function paired<Found>(
  found: Found,
  other: Other<Found> | undefined,
  draw: (found: Found) => Chart,
): Chart {
  return other ? sideBySide(draw(found), draw(other.found), other.names) : draw(found);
}

/** The same for grids, which have no room for a second series: one for each set of rules. */
export function apart<Found>(
  found: Found,
  other: Other<Found> | undefined,
  draw: (found: Found) => Chart,
): Chart[] {
  if (!other) return [draw(found)];
  return [found, other.found]
    .map(draw)
    .map((chart, at) => ({ ...chart, title: `${chart.title}: ${other.names[at]}` }));
}

/** One chart from the same under two sets of rules, with the change from the second to the first. */
export function sideBySide(own: Chart, other: Chart, names: readonly [string, string]): Chart {
  const byLabel = new Map<string, ChartRow>();
  for (const row of other.rows) for (const alias of row.aliases ?? []) byLabel.set(alias, row);
  for (const row of other.rows) byLabel.set(row.label, row);
  const unmatched = new Set(other.rows);
  const rows = own.rows.map((row): ChartRow => {
    const twin = [row.label, ...(row.aliases ?? [])].map((name) => byLabel.get(name)).find(Boolean);
    if (twin) unmatched.delete(twin);
    const [now = null, before = null] = [row.chances[0], twin?.chances[0]];
    const change = now === null || before === null ? null : points(now - before);
    return { ...row, chances: [now, before], extras: [change] };
  });
  for (const row of unmatched)
    rows.push({ ...row, marks: "", chances: [null, row.chances[0] ?? null], extras: [null] });
  const notesOf = ({ notes }: Chart, rest: Chart, name: string): string[] =>
    notes.filter((note) => !rest.notes.includes(note)).map((note) => `${name}: ${note}`);
  const notes = [
    ...notesOf(own, other, names[0]),
    ...notesOf(other, own, names[1]),
    ...own.notes.filter((note) => other.notes.includes(note)),
  ];
  return { ...own, series: names, extras: ["change"], rows, notes };
}
