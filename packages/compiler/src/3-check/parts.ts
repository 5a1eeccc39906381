import type { Expression } from "./code.ts";

const noParts: readonly Expression[] = [];

/** The expressions directly inside one, in the order that they are worked out. */
export function partsOf(value: Expression): readonly Expression[] {
  switch (value.is) {
    case "text":
      return value.parts.filter((part) => typeof part !== "string");
    case "new":
      return "fields" in value.of ? noParts : [value.of];
    case "list":
      return value.items;
    case "field":
      return [value.owner, ...value.arguments];
    case "select":
      return [value.selector, ...value.cases.map((each) => each.value)];
    case "call":
    case "builtin":
      return value.arguments;
    case "allowed":
      return [value.actor, ...value.arguments];
    case "lookup":
      return [value.key];
    case "arithmetic":
    case "compare":
    case "and":
    case "or":
      return [value.left, value.right];
    case "round":
    case "widen":
    case "not":
      return [value.operand];
    case "if":
      return [value.condition, value.whenTrue, value.whenFalse];
    case "roll":
    case "roll each":
      return [value.dice];
    case "where":
    case "sum":
    case "highest":
    case "lowest":
    case "collect":
      return [value.list, value.each.body];
    case "sorted":
      return [value.list, ...value.keys.map(({ body }) => body)];
    default:
      return noParts;
  }
}
