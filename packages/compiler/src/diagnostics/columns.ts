import { remembered } from "../collections.ts";
import { cellAt } from "../source.ts";
import type { Diagnostic } from "./diagnostic.ts";

/** Beyond this many faults of one sort, it is the column that is wrong and not its cells. */
const mostInColumn = 10;
const shownOfMany = 3;

/** Shows only the first few of a fault that runs down a spreadsheet's column. Keeps the order. */
export function withoutColumnFloods(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const columns = new Map<string, Diagnostic[]>();
  const peers = diagnostics.map((fault) => {
    const cell = cellAt(fault.span);
    if (cell === undefined) return [];
    const key = `${fault.code} ${cell.column} ${fault.span.file.path}`;
    const column = remembered(columns, key, () => []);
    column.push(fault);
    return column;
  });
  return diagnostics.flatMap((fault, index) => {
    const column = peers[index] ?? [];
    if (column.length <= mostInColumn) return fault;
    if (fault === column[shownOfMany - 1]) {
      const more = `${column.length - shownOfMany} more rows have the same fault in this column.`;
      return { ...fault, message: `${fault.message} ${more}` };
    }
    return column.slice(0, shownOfMany).includes(fault) ? fault : [];
  });
}
