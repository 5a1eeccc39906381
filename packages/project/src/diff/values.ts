/** Values are compared by what they come to, so `1,500`, `1500 gold` and `= 1500` are one. */
import { type Entry, type Expression, nameKey, type Syntax, type Type } from "@houserule/compiler";
import { formatDice } from "@houserule/dice";
import type { Json } from "@houserule/engine";
import { oneLine } from "@houserule/text";
import type { Quote } from "./change.ts";
import { quoteLine } from "./quoting.ts";
import type { Version } from "./version.ts";

/** A piece of the rules, ready to be compared. */
export interface Reading extends Quote {
  /** Two readings say the same if they agree in any one of these. */
  readonly shapes: readonly (string | undefined)[];
}

export function agree(a: Reading, b: Reading): boolean {
  return a.shapes.some((shape, place) => shape !== undefined && shape === b.shapes[place]);
}

export function readValue(
  version: Version,
  written: Syntax.Value | Syntax.Formula,
  meaning: Expression | undefined,
): Reading {
  const formula = "is" in written ? written : written.formula;
  const plainly =
    meaning &&
    constantOf(meaning, (entry) => `${version.keyOf(entry.kind)}: ${version.keyOf(entry)}`);
  const literal = "is" in written || formula ? undefined : oneLine(written.text);
  // Text keeps its case; in anything else, what is typed the same has not been changed.
  const typed = literal && !(meaning && holdsText(meaning.type)) ? nameKey(literal) : literal;
  return {
    text: quoteLine(formula ?? written),
    value: meaning && constantOf(meaning, ({ name }) => name),
    span: written.span,
    shapes: [formula ? version.shapeOf(formula) : typed, JSON.stringify(plainly)],
  };
}

function holdsText(type: Type): boolean {
  return "of" in type ? holdsText(type.of) : type.is === "text";
}

type Naming = (entry: Entry) => string;

/** What a formula comes to, if it reads nothing. */
export function constantOf(expression: Expression, nameOf: Naming): Json | undefined {
  const all = (items: readonly Expression[]) => {
    const values = items.map((item) => constantOf(item, nameOf));
    return values.every((value) => value !== undefined) ? values : undefined;
  };
  switch (expression.is) {
    case "number":
      return expression.numerator / expression.denominator;
    case "dice":
      return formatDice(expression.dice);
    case "truth":
    case "word":
      return expression.value;
    case "none":
      return null;
    case "entry":
      return nameOf(expression.entry);
    case "widen":
      return constantOf(expression.operand, nameOf);
    case "text":
      return expression.parts.every((part) => typeof part === "string")
        ? expression.parts.join("")
        : undefined;
    case "builtin":
      return expression.name === "ranked" ? all(expression.arguments) : undefined;
    case "list": {
      const items = all(expression.items);
      if (items === undefined || expression.type.is !== "ranks") return items;
      return Object.fromEntries(items.map((item) => (Array.isArray(item) ? item : [item, 1])));
    }
    case "roll":
    case "new":
    case "all":
    case "local":
    case "me":
    case "this":
    case "encounter":
    case "option":
    case "call":
    case "lookup":
    case "arithmetic":
    case "round":
    case "compare":
    case "and":
    case "or":
    case "not":
    case "if":
    case "roll each":
    case "rolls":
    case "built dice":
    case "roll on":
    case "draw":
    case "where":
    case "sum":
    case "highest":
    case "lowest":
    case "collect":
    case "sorted":
    case "allowed":
    case "unknown":
    case "field":
    case "select":
      return undefined;
  }
}
