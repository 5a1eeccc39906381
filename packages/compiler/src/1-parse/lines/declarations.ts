/** The lines of a file, each read by the grammar or else salvaged. */
import type { Cursor } from "../cursor.ts";
import { guessName } from "../names.ts";
import type { Reader } from "../reader.ts";
import type { Declaration, Text } from "../syntax.ts";
import { type Line, letGo } from "../text/layout.ts";
import {
  asLine,
  cursorOn,
  isReadable,
  readHeading,
  readLine,
  readProse,
  reportStrayRow,
} from "./blocks.ts";
import { readBody } from "./members.ts";
import { colon } from "./shapes.ts";
import { keywordMeant } from "./unknown-lines.ts";

export function readDeclarations(reader: Reader, lines: readonly Line[]): Declaration[] {
  const declarations: Declaration[] = [];
  lines.forEach((line, index) => {
    if (!isReadable(reader, line)) return;
    if (line.kind === "heading") declarations.push(readHeading(reader, line));
    else if (line.kind === "prose") declarations.push(asLine(readProse(reader, line)));
    else if (line.kind === "row") reportStrayRow(reader, line, lines[index - 1]);
    else {
      // Prose under a line that declares nothing to describe stands after it.
      const prose: Text[] = [];
      const cursor = cursorOn(reader, line, { notes: { prose } });
      declarations.push(readLine(cursor, "declaration", salvage));
      for (const text of prose) declarations.push(asLine(text));
    }
    letGo(line);
  });
  return declarations;
}

function salvage(cursor: Cursor): Declaration {
  const span = cursor.rest();
  const isChange = cursor.key() === "change";
  if (isChange) cursor.index++;
  cursor.place = { ...cursor.place, isChange };
  if (cursor.seesAny(["kind", "sheet", "encounter"])) readBody(cursor, false);
  else if (colon(cursor) && cursor.key() !== "option") readBody(cursor, true);
  if (isChange || cursor.opens("directive") || cursor.seesAny(["table", "encounter"]))
    return { is: "broken", span };
  // After a misspelt keyword, as in `knid Weapon`, the name is still worth having.
  const hasKeyword = !cursor.has("(") && keywordMeant(cursor, "definition") !== undefined;
  return { is: "broken", span, declares: guessName(cursor, hasKeyword ? 1 : 0, ["is"]) };
}
