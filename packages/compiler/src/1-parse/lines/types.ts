import type { Cursor } from "../cursor.ts";
import { readDeclared, readLocal, readVerbatim } from "../names.ts";
import type { Name, Parameter, TypeSyntax } from "../syntax.ts";

const WRAPPERS = [
  ["list of", "list"],
  ["ranks of", "ranks"],
  ["dice of", "dice of"],
  ["optional", "optional"],
  ["own", "own"],
] as const;

export function readType(cursor: Cursor): TypeSyntax {
  const { reader } = cursor;
  const first = cursor.spanOf(1);
  const span = () => reader.span(first.start, cursor.passed());
  if (cursor.accept("yes or no", "type")) return { is: "truth", span: span() };
  if (cursor.key() === "yes" && cursor.key(1) === "/") {
    const found = cursor.spanOf(3);
    const details = { found: reader.slice(found), meant: "yes or no" };
    reader.refuse("foreign-sign", found, details, reader.fix(found, details.meant));
  }
  if (cursor.accept("one of", "type")) {
    const options = readOptions(cursor);
    return { is: "one of", span: span(), options };
  }
  for (const [words, is] of WRAPPERS) {
    if (!cursor.accept(words, "type")) continue;
    const of = reader.nested(first, () => readType(cursor));
    return { is, span: span(), of };
  }
  const name = readDeclared(cursor, [], "type");
  return { is: "named", span: name.span, name };
}

const OPTION_ENDS = [",", "=", ")"];

/** Among parameters, a comma may also begin the next parameter, which a colon gives away. */
function readOptions(cursor: Cursor): Name[] {
  const options = [readVerbatim(cursor, OPTION_ENDS).name];
  while (cursor.key() === "," && cursor.key(cursor.distanceTo([...OPTION_ENDS, ":"], 1)) !== ":") {
    cursor.expect(",");
    options.push(readVerbatim(cursor, OPTION_ENDS).name);
  }
  return options;
}

/** `(target: Fighter, amount: number)`, if the line has brackets here. */
export function readParameters(cursor: Cursor): Parameter[] | undefined {
  if (!cursor.accept("(")) return undefined;
  if (cursor.accept(")")) return [];
  const parameters = cursor.list(() => {
    const name = readLocal(cursor);
    if (!cursor.accept(":")) cursor.reader.refuse("missing-type", name.span, { name: name.text });
    return { name, type: readType(cursor) };
  });
  cursor.expect(")");
  return parameters;
}
