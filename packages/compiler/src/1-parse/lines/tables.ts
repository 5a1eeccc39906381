import type { Cursor } from "../cursor.ts";
import { readLiteral } from "../formula/literals.ts";
import { readDeclared, readVerbatim } from "../names.ts";
import type { LookupDeclaration, SpreadsheetDeclaration, TableDeclaration } from "../syntax.ts";
import type { Line } from "../text/layout.ts";
import { cursorOn, expectLines, finishHeader, reportIndented } from "./blocks.ts";
import { readGrid } from "./grids.ts";

export function readLookup(cursor: Cursor, line: Line, isChange: boolean): LookupDeclaration {
  const { reader } = cursor;
  const span = cursor.rest();
  cursor.take("keyword");
  const name = readDeclared(cursor);
  finishHeader(cursor);
  expectLines(reader, line, line.children);
  return {
    is: "lookup",
    span,
    name,
    ...readGrid(reader, line.children, { isChange, isTyped: true }),
  };
}

export function readTable(
  cursor: Cursor,
  line: Line,
  isChange: boolean,
): TableDeclaration | SpreadsheetDeclaration {
  const { reader } = cursor;
  const span = cursor.rest();
  cursor.take("keyword");
  const kind = readDeclared(cursor, ["from"], "type");
  if (!cursor.accept("from")) {
    finishHeader(cursor);
    expectLines(reader, line, line.children);
    return { is: "table", span, kind, ...readGrid(reader, line.children, { isChange }) };
  }
  const path = readLiteral(cursor, 'table Weapon from "weapons.csv"');
  finishHeader(cursor);
  const columns: SpreadsheetDeclaration["columns"][number][] = [];
  const readOther = (other: Line): void => {
    const words = cursorOn(reader, other);
    const form = 'column "Cost (gp)" is price';
    reader.attempt(() => {
      const span = words.rest();
      words.expect("column", form);
      const header = readLiteral(words, form);
      words.expect("is", form);
      columns.push({ span, header, field: readVerbatim(words).name });
    });
    reportIndented(reader, other.children[0]);
  };
  // Its rows correct the file's, so they may add and remove as a change's do.
  const grid = readGrid(reader, line.children, { isChange: true, readOther });
  return { is: "spreadsheet", span, kind, path, columns, ...grid };
}
