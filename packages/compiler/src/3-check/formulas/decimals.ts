/** A decimal that is written down is kept, or else refused. Only products and quotients round. */
import { textOf } from "../../source.ts";
import type { Expression } from "../code.ts";
import { required } from "../types.ts";
import type { Arithmetic } from "../walk.ts";
import { isSum } from "../walk.ts";

/** Constants are folded, so it is the text that tells `6 - 0.5` from `1.5 * 3`. */
export function isWrittenDecimal(value: Expression): boolean {
  if (value.type.is !== "fraction") return false;
  if (value.is === "number") {
    const text = textOf(value.span);
    return /\.\d/.test(text) && !/[*/%×÷]|\b(?:half|twice|per)\b/i.test(text);
  }
  return isSum(value) && isWholeBut(value, isWrittenDecimal);
}

/** An amount such as `1/4 lb.` from a kind's field, or a sum or whole multiple of such. */
export function isPartOfUnit(value: Expression): boolean {
  const type = required(value.type);
  if (type.is !== "fraction" || type.unit === undefined) return false;
  if (value.is === "field") return value.field.storage === "stored";
  if (value.is === "sum") return isPartOfUnit(value.each.body);
  if (value.is === "builtin" && value.name === "present")
    return value.arguments.every(isPartOfUnit);
  const isMultiple = value.is === "arithmetic" && value.operator === "*";
  return (
    (isSum(value) || isMultiple) &&
    isWholeBut(value, (part) => isPartOfUnit(part) || (!isMultiple && isWrittenDecimal(part)))
  );
}

function isWholeBut({ left, right }: Arithmetic, isKept: (part: Expression) => boolean): boolean {
  return [left, right].every((part) => part.type.is === "number" || isKept(part));
}
