/** A word or sign that stands beside every amount of a column is a unit, which the book then prints. */
import {
  type Compilation,
  compile,
  type Diagnostic,
  groupBy,
  needsBrackets,
  type Pack,
  positionOf,
  type TableSurvey,
} from "@houserule/compiler";
import { labelsOf, singular } from "./columns.ts";
import type { ToDo } from "./import.ts";
import { typeNames } from "./names.ts";

const CURRENCIES = new Map([
  ["$", "dollar, dollars"],
  ["€", "euro, euros"],
  ["£", "pound sterling, pounds sterling"],
  ["¥", "yen"],
]);

export interface Units {
  readonly lines: readonly string[];
  readonly names: readonly string[];
}

export function unitsIn(surveys: readonly TableSurvey[]): Units {
  const columns = surveys.flatMap(({ columns }) => columns);
  const labelled = columns.filter(
    ({ type, misfits, cells }) =>
      /(?:number|fraction)$/.test(type) && misfits.length === 0 && cells.length > 1,
  );
  const spellings = groupBy(labelled.flatMap(labelsOf), singular);
  const free = typeNames();
  const units = [...spellings].flatMap(([stem, labels]) => {
    const currency = CURRENCIES.get(stem);
    if (currency)
      return [{ names: currency, lines: [`unit ${currency}`, `  also called: ${stem}`] }];
    if (needsBrackets(stem) || free.take(stem) !== stem) return [];
    const names = [...new Set([stem, ...labels])].join(", ");
    return [{ names, lines: [`unit ${names}`] }];
  });
  return {
    lines: units.flatMap(({ lines }) => lines),
    names: units.flatMap(({ names }) => names.split(", ")),
  };
}

/** Rules that exist only in memory. */
export function compiled(
  texts: Iterable<readonly [path: string, text: string]>,
  spreadsheets: Pack["spreadsheets"] = new Map(),
): Compilation {
  const files = [...texts].map(([path, text]) => ({ path, pack: "imported", text }));
  return compile({ name: "imported", files, uses: new Map(), spreadsheets });
}

export function gameOf(units: Units["lines"]): Compilation {
  return compiled([["units.rules", units.join("\n")]]);
}

export function toDoFor({ span: { file, start }, message }: Diagnostic): ToDo {
  return { file: file.path, line: positionOf(file, start).line, message };
}
