import type { Expression, Local } from "../code.ts";
import type { Type } from "../program.ts";
import { newLocal, report, type Scope, unknown, wordsOf } from "../scope.ts";
import {
  describe,
  fits,
  isNumeric,
  itemOf,
  join,
  listOf,
  type Numeric,
  numeric,
  optional,
  required,
  sameMeasure,
  unitOf,
} from "../types.ts";
import {
  builtin,
  isConstant,
  localValue,
  none,
  present,
  rounded,
  unlessNone,
  unnarrowed,
  whole,
} from "./build.ts";
import { isPartOfUnit, isWrittenDecimal } from "./decimals.ts";

/** A bare 0 is nothing of any unit. */
function isBareZero(value: Expression): boolean {
  return isConstant(value, 0) && unitOf(value.type) === undefined;
}

function convertNumeric(value: Expression, from: Numeric, to: Numeric): Expression | undefined {
  if (!sameMeasure(from.unit, to.unit)) {
    return isBareZero(value) ? convert(whole(0, value.span, to.unit), to) : undefined;
  }
  if (from.is === "dice") return to.is === "dice" ? rounded(value) : undefined;
  if (to.is === "number") return rounded(value);
  if (from.is === to.is) return value;
  const type = numeric(to.is, from.unit);
  if (value.is === "number" && to.is === "fraction") return { ...value, type };
  return { is: "widen", type, span: value.span, operand: rounded(value) };
}

function convertOptional(value: Expression, to: Type): Expression | undefined {
  const type = optional(to);
  if (value.is === "highest" || value.is === "lowest") {
    const body = to.is === "dice" ? undefined : convert(value.each.body, to);
    if (body !== undefined) return { ...value, type, each: { ...value.each, body } };
  }
  if (value.is === "if") {
    const [whenTrue, whenFalse] = [convert(value.whenTrue, type), convert(value.whenFalse, type)];
    return whenTrue && whenFalse && { ...value, type, whenTrue, whenFalse };
  }
  const converted = convert(present(value), to);
  return (
    converted && unlessNone(value, type, none(value.span), (known) => convert(known, to) ?? known)
  );
}

function convertItems(list: Expression, from: Type, to: Type): Expression | undefined {
  const { span } = list;
  const item = newLocal({ text: "it", span }, from);
  const body = convert(localValue(item, span), to);
  return body && { is: "collect", type: listOf(to), span, list, each: { item, body } };
}

export function ranked(entry: Expression, rank: Expression): Expression {
  return builtin("ranked", entry.type, entry.span, entry, rank);
}

/** The value as it is stored in, or passed to, something of that type; rounded down if need be. */
export function convert(value: Expression, to: Type): Expression | undefined {
  const from = value.type;
  if (isNumeric(from) && isNumeric(to)) return convertNumeric(value, from, to);
  if (to.is === "optional") {
    const given = unnarrowed(value);
    if (given.type.is === "nothing") return given;
    if (given.type.is !== "optional") return convert(given, to.of);
    return fits(given.type, to) ? given : convertOptional(given, to.of);
  }
  if (!fits(from, to)) {
    const [item, wanted] = [itemOf(from), itemOf(to)];
    return item && wanted && convertItems(value, item, wanted);
  }
  if (value.is !== "list" || to.is === "unknown") return value;
  if (to.is !== "ranks" || from.is === "ranks") return { ...value, type: to };
  const first = (item: Expression) =>
    item.is === "entry" || to.counted ? ranked(item, whole(1, item.span)) : item;
  return { ...value, type: to, items: value.items.map(first) };
}

const extremes = new WeakSet<Local>();

/** A `highest` or `lowest`, which is none only for an empty list, or a `let` that names one. */
function isExtreme(value: Expression): boolean {
  return value.is === "local"
    ? extremes.has(value.local)
    : ["highest", "lowest"].includes(value.is);
}

export function noteExtreme(local: Local, value: Expression): void {
  if (isExtreme(value)) extremes.add(local);
}

/**
 * The value of an optional that no test has narrowed, if that may be read here. An action may take
 * it that a list has a `highest`, as it may that it has a `first`.
 */
export function certain(value: Expression, scope: Scope): Expression {
  if (value.type.is !== "optional") return value;
  const isTrusted = scope.trusting || (scope.mode === "action" && isExtreme(value));
  if (!isTrusted) report(scope, "may-be-none", value.span, { words: wordsOf(value) });
  return present(value);
}

export function reportUnrolled(dice: Expression, scope: Scope): Expression {
  const { span } = dice;
  const canRoll = scope.mode === "action";
  return report(scope, "unrolled-dice", span, { words: wordsOf(dice), canRoll });
}

export function reportMismatch(
  value: Expression,
  wanted: string,
  scope: Scope,
  role?: string,
): Expression {
  if (value.type.is === "unknown") return value;
  const details = { words: wordsOf(value), found: describe(value.type), wanted, role };
  return report(scope, "type-mismatch", value.span, details);
}

/** As `convert`, and says why where it cannot. `role` names what the value is for. */
export function coerce(value: Expression, to: Type, scope: Scope, role?: string): Expression {
  const converted = convert(value, to);
  if (converted !== undefined) {
    if (required(to).is === "fraction" || to.is === "unknown" || !isWrittenDecimal(value))
      return converted;
    return report(scope, "decimal-dropped", value.span, { words: wordsOf(value), role });
  }
  const [from, wanted] = [required(value.type), required(to)];
  if (value.type.is === "optional" && convert(present(value), to)) {
    return coerce(certain(value, scope), to, scope, role);
  }
  if (!isNumeric(from) || !isNumeric(wanted))
    return reportMismatch(value, describe(to), scope, role);
  if (sameMeasure(from.unit, wanted.unit)) return reportUnrolled(value, scope);
  if (from.unit?.size.type.is === "unknown" || wanted.unit?.size.type.is === "unknown") {
    return unknown(value.span);
  }
  const words = wordsOf(value);
  const isSimple = value.is === "number" || value.is === "dice";
  const mended = from.unit
    ? undefined
    : `${isSimple ? words : `(${words})`} ${wanted.unit?.plural}`;
  const details = {
    words,
    found: describe(from),
    wanted: describe(numeric("number", wanted.unit)),
    role,
    mended,
    unit: from.unit?.name,
  };
  const fix =
    mended === undefined || words.endsWith("…")
      ? undefined
      : { span: value.span, replacement: mended };
  return report(scope, "unit-mismatch", value.span, details, { fix });
}

/** The type that all of these can be converted to. */
export function commonType(values: readonly Expression[]): Type | undefined {
  const telling = values.filter((value) => !isBareZero(value));
  const hasZero = telling.length < values.length;
  let common: Type | undefined = telling[0]?.type;
  for (const { type } of telling) common = common && join(common, type);
  if (!hasZero) return common;
  if (telling.length === 0) return values[0]?.type;
  return common && join(common, numeric("number", unitOf(required(common))));
}

/** Converts values that stand side by side, such as the branches of an `if`, to one type. */
export function unify(
  values: readonly Expression[],
  scope: Scope,
): { type: Type; values: Expression[] } {
  const common = commonType(values);
  const model = values.find((value) => !isBareZero(value) && unitOf(value.type)) ?? values[0];
  const type = common ?? model?.type ?? listOf({ is: "nothing" });
  const converted = values.map((value) => coerce(value, type, scope));
  return {
    type: converted.find((value) => value.type.is === "unknown")?.type ?? type,
    values: converted,
  };
}

const exact = new WeakSet<Expression>();
const reads: ReadonlySet<Expression["is"]> = new Set([
  "field",
  "select",
  "option",
  "local",
  "call",
  "lookup",
]);

export function keepExact(value: Expression): Expression {
  exact.add(value);
  return value;
}

function isMeantExactly(value: Expression): boolean {
  if (exact.has(value) || reads.has(unnarrowed(value).is)) return true;
  if (isWrittenDecimal(value) || isPartOfUnit(value)) return true;
  if (value.is !== "if") return false;
  return [value.whenTrue, value.whenFalse].every(
    (branch) =>
      isMeantExactly(branch) ||
      branch.is === "widen" ||
      branch.is === "none" ||
      (branch.is === "number" && branch.denominator === 1),
  );
}

/** The value that a `let`, a worked-out field or `{…}` takes: whole, unless it is meant to be exact. */
export function settle(value: Expression): Expression {
  const type = required(value.type);
  if (type.is === "dice") return rounded(value);
  if (type.is !== "fraction" || isMeantExactly(value)) return value;
  const to = numeric("number", type.unit);
  return convert(value, value.type.is === "optional" ? optional(to) : to) ?? value;
}
