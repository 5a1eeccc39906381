import type { Cursor } from "../cursor.ts";
import { readFormula } from "../formula/read.ts";
import { readDeclared } from "../names.ts";
import type { Formula, Modifier, ModifierVerb, Reference } from "../syntax.ts";

export function readModifier(cursor: Cursor, verb: ModifierVerb): Modifier {
  const span = cursor.rest();
  cursor.take("keyword");
  const effect = readEffect(cursor, verb);
  const label = cursor.accept("as") && { label: readDeclared(cursor) };
  return { is: "modifier", span, verb, ...effect, ...label };
}

function readEffect(cursor: Cursor, verb: ModifierVerb): { target: Reference; amount?: Formula } {
  if (verb === "allow" || verb === "forbid") return { target: readTarget(cursor, "as") };
  if (verb === "add" || verb === "subtract") {
    const separator = verb === "add" ? "to" : "from";
    const amount = readFormula(cursor, [separator]);
    cursor.expect(separator, `${verb} AMOUNT ${separator} FIELD`);
    return { amount, target: readTarget(cursor, "as") };
  }
  const separator = verb === "multiply" ? "by" : "to";
  const target = readTarget(cursor, separator);
  cursor.expect(separator, `${verb} FIELD ${separator} AMOUNT`);
  return { target, amount: readFormula(cursor, ["as"]) };
}

function readTarget(cursor: Cursor, separator: string): Reference {
  const target = readFormula(cursor, [separator]);
  return target.is === "name"
    ? target
    : cursor.reader.refuse("modifier-needs-field", target.span, {});
}
