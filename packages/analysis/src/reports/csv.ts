import type { Chart } from "./chart.ts";

/** A spreadsheet would run text that starts so as a formula, and read `1/6` as a date. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^\d+\/\d+$/;
const NUMBER = /^[-+]?\d+(\.\d+)?%?$/;

function cellOf(value: string | number | null): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = NOT_TAKEN_AS_TEXT.test(value) && !NUMBER.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Chances are decimals. Several charts stand one under another, with an empty line between. */
export function chartsAsCsv(charts: readonly Chart[]): string {
  const tables = charts.map(({ heading, series, extras, rows }) => {
    const marked = rows.some(({ marks }) => marks);
    return [
      [heading, ...series, ...extras, ...(marked ? ["marks"] : [])],
      ...rows.map((row) => [
        row.label,
        ...row.chances,
        ...extras.map((_, at) => row.extras?.[at] ?? null),
        ...(marked ? [row.marks ?? ""] : []),
      ]),
    ]
      .map((row) => `${row.map(cellOf).join(",")}\r\n`)
      .join("");
  });
  return tables.join("\r\n");
}
