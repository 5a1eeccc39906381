import type { Builtin, Expression } from "../../code.ts";
import type { Type } from "../../program.ts";
import { listOf, numberType, optional, textType } from "../../types.ts";
import { asQuantity } from "../arithmetic.ts";
import { builtin, unlessNone, whole } from "../build.ts";
import { reportMismatch } from "../convert.ts";
import { checkAs, checkFormula } from "../formula.ts";
import { checkList, checkSought, forEachItem } from "../lists.ts";
import type { Call, Signature } from "./signature.ts";

/** One that takes a list, and perhaps a second value of a known type. */
function onList(
  name: Builtin,
  resultOf: (item: Type) => Type,
  other?: readonly [name: string, type: Type],
): Signature {
  const check = ({ first, second, scope, span, role }: Call): Expression => {
    const { list, item } = checkList(first, scope, role);
    const rest = other ? [checkAs(second, other[1], scope, role)] : [];
    return builtin(name, resultOf(item), span, list, ...rest);
  };
  return { parameters: other ? ["list", other[0]] : ["list"], check };
}

function numbers({ all, scope, span, role }: Call): Expression {
  const ends = all.map((each) => checkAs(each, numberType, scope, role));
  return builtin("numbers", listOf(numberType), span, ...ends);
}

function aggregate(is: "sum" | "highest" | "lowest" | "collect"): Signature {
  const check = ({ first, second, all, scope, span, role }: Call): Expression => {
    const source = checkList(first, scope, role);
    const each = forEachItem(source, second.span, scope, (inner, it) => {
      const value = all.length > 1 ? checkFormula(second, inner) : it;
      return is === "collect" ? value : asQuantity(value, inner, role);
    });
    const { type } = each.body;
    const result = is === "sum" ? type : is === "collect" ? listOf(type) : optional(type);
    return { is, type: result, span, list: source.list, each };
  };
  return { parameters: ["list", "formula"], takes: [is === "collect" ? 2 : 1, 2], check };
}

function rankIn({ first, second, scope, span, role }: Call): Expression {
  const source = checkList(first, scope, role);
  if (source.item.is !== "entry") return reportMismatch(source.list, "ranks", scope, role);
  const entry = checkSought(second, source, scope);
  const rank = (known: Expression) => builtin("rank in", numberType, span, source.list, known);
  return entry.type.is === "optional"
    ? unlessNone(entry, numberType, whole(0, span), rank)
    : rank(entry);
}

export const listBuiltins: readonly [string, Signature][] = [
  ["first", onList("first", (item) => item)],
  ["last", onList("last", (item) => item)],
  ["item", onList("item", (item) => item, ["place", numberType])],
  ["sum", aggregate("sum")],
  ["highest", aggregate("highest")],
  ["lowest", aggregate("lowest")],
  ["collect", aggregate("collect")],
  ["rank in", { parameters: ["ranks", "entry"], check: rankIn }],
  ["count", onList("count", () => numberType)],
  ["numbers", { parameters: ["from", "to"], check: numbers }],
  ["join", onList("join", () => textType, ["separator", textType])],
];
