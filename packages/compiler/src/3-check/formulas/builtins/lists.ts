import type { Expression } from "../../code.ts";
import { listOf, numberType, optional, textType } from "../../types.ts";
import { asQuantity } from "../arithmetic.ts";
import { builtin, unlessNone, whole } from "../build.ts";
import { reportMismatch } from "../convert.ts";
import { checkAs, checkFormula } from "../formula.ts";
import { checkList, checkSought, forEachItem } from "../lists.ts";
import type { Call, Signature } from "./signature.ts";

function picking(name: "first" | "last" | "item"): Signature {
  const check = ({ first, second, scope, span, role }: Call): Expression => {
    const { list, item } = checkList(first, scope, role);
    const place = name === "item" ? [checkAs(second, numberType, scope, role)] : [];
    return builtin(name, item, span, list, ...place);
  };
  return { parameters: name === "item" ? ["list", "place"] : ["list"], check };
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
  ["first", picking("first")],
  ["last", picking("last")],
  ["item", picking("item")],
  ["sum", aggregate("sum")],
  ["highest", aggregate("highest")],
  ["lowest", aggregate("lowest")],
  ["collect", aggregate("collect")],
  ["rank in", { parameters: ["ranks", "entry"], check: rankIn }],
  [
    "count",
    {
      parameters: ["list"],
      check: ({ first, scope, span, role }) =>
        builtin("count", numberType, span, checkList(first, scope, role).list),
    },
  ],
  [
    "numbers",
    {
      parameters: ["from", "to"],
      check: ({ all, scope, span, role }) =>
        builtin(
          "numbers",
          listOf(numberType),
          span,
          ...all.map((each) => checkAs(each, numberType, scope, role)),
        ),
    },
  ],
  [
    "join",
    {
      parameters: ["list", "separator"],
      check: ({ first, second, scope, span, role }) =>
        builtin(
          "join",
          textType,
          span,
          checkList(first, scope, role).list,
          checkAs(second, textType, scope, role),
        ),
    },
  ],
];
