/** `give` and `take`. */

import { nameKey } from "../../1-parse/index.ts";
import type { Formula } from "../../1-parse/syntax.ts";
import type { Expression, FieldRead, Instruction } from "../code.ts";
import { certain, coerce, reportMismatch } from "../formulas/convert.ts";
import { checkAs, checkFormula } from "../formulas/formula.ts";
import { asFormula } from "../formulas/making.ts";
import { asStored } from "../formulas/stored.ts";
import { kindOf, report, type Scope, wordsOf } from "../scope.ts";
import type { KindSymbol } from "../symbols/kinds.ts";
import {
  describe,
  fits,
  heldKind,
  isCounted,
  itemOf,
  numberType,
  optional,
  unknownType,
} from "../types.ts";
import { isExcused } from "../unknown-names.ts";
import type { StatementOf } from "./block.ts";

interface Transfer {
  readonly item: Expression;
  readonly list: FieldRead;
}

/** Finds the sheet's one list for the item: of its own kind, or else of the nearest parent. */
function intoSheet(
  formula: Formula,
  owner: Expression,
  sheet: KindSymbol,
  scope: Scope,
): Transfer | undefined {
  const { lists } = sheet;
  const item = certain(
    checkFormula(formula, scope, { is: "any", of: lists.map(({ type }) => itemOf(type) ?? type) }),
    scope,
  );
  if (item.type.is === "unknown") return undefined;
  const fitting = lists.filter(({ type }) => fits(item.type, itemOf(type) ?? type));
  const nearest = kindOf(item.type)?.lineage.find((kind) =>
    fitting.some(({ type }) => heldKind(type) === kind),
  );
  const fields = fitting.filter(({ type }) => heldKind(type) === nearest);
  const [field, rival] = fields;
  if (field !== undefined && rival === undefined) {
    return {
      item,
      list: { is: "field", type: field.type, span: owner.span, owner, field, arguments: [] },
    };
  }
  if (field === undefined) {
    const kind = kindOf(item.type)?.name ?? describe(item.type);
    const isDoubtful =
      isExcused(scope, { key: `of ${nameKey(kind)}` }) ||
      sheet.fields.some(({ storage, type }) => storage === "stored" && type.is === "unknown");
    if (!isDoubtful) {
      report(scope, "nowhere-to-keep", item.span, { sheet: sheet.name, kind });
    }
  } else {
    const prefix = owner.is === "me" ? "my" : `${wordsOf(owner)}'s`;
    report(scope, "which-list", owner.span, {
      sheet: sheet.name,
      prefix,
      lists: fields.map(({ name }) => name),
    });
  }
  return undefined;
}

function checkTransfer(formula: Formula, destination: Formula, scope: Scope): Transfer | undefined {
  const target = certain(checkFormula(destination, scope), scope);
  const sheet = kindOf(target.type);
  if (sheet?.is === "sheet") return intoSheet(formula, target, sheet, scope);
  const type = itemOf(target.type);
  if (type === undefined) reportMismatch(target, "a sheet, or one of its lists", scope);
  const list = type && asStored(target, scope);
  const item = coerce(
    checkFormula(formula, scope, type ?? unknownType),
    type ?? unknownType,
    scope,
    `"${wordsOf(target)}"`,
  );
  return list && { item, list };
}

interface Portion {
  readonly entry: Formula;
  readonly amount?: Formula;
}

/** `5 Ration` parses as an amount of some unit, and `2 spell's herb` as a field of one. */
function portionOf(formula: Formula, scope: Scope): Portion {
  if (formula.is === "unit" && scope.game.typeNames.get(formula.unit)?.is !== "unit")
    return { amount: formula.amount, entry: asFormula(formula.unit) };
  if (formula.is !== "possessive") return { entry: formula };
  const { amount, entry: owner } = portionOf(formula.owner, scope);
  const span = { ...formula.span, start: owner.span.start };
  return amount ? { amount, entry: { ...formula, owner, span } } : { entry: formula };
}

function checkAmount(
  { amount }: Portion,
  transfer: Transfer | undefined,
  scope: Scope,
): Expression | undefined {
  if (amount === undefined) return undefined;
  if (transfer && !isCounted(transfer.list.type))
    report(scope, "keeps-no-count", amount.span, { name: transfer.list.field.name });
  return checkAs(amount, numberType, scope, "how many");
}

export function checkGive(statement: StatementOf<"give">, scope: Scope): Instruction | undefined {
  const { span } = statement;
  const portion = portionOf(statement.entry, scope);
  const transfer = checkTransfer(portion.entry, statement.to, scope);
  const amount = checkAmount(portion, transfer, scope);
  const holder = transfer?.list.owner.type ?? unknownType;
  const rank = statement.rank && checkAs(statement.rank, numberType, scope, '"at rank"');
  const giver = statement.giver && checkAs(statement.giver, optional(holder), scope, '"by"');
  const duration =
    statement.duration && checkAs(statement.duration, scope.game.duration, scope, '"for"');
  if (transfer === undefined) return undefined;
  const { item, list } = transfer;
  const extra = rank ?? giver ?? duration;
  if (extra && itemOf(list.type)?.is !== "entry")
    report(scope, "only-for-entries", extra.span, { name: list.field.name });
  else if (rank && list.type.is !== "ranks")
    report(scope, "list-has-no-ranks", rank.span, { name: list.field.name });
  else if (rank && amount)
    report(scope, "stated-twice", rank.span, { name: "how many", owner: "this line" });
  return { is: "give", span, item, to: list, rank: amount ?? rank, giver, duration };
}

export function checkTake(
  { entry, from, span }: StatementOf<"take">,
  scope: Scope,
): Instruction | undefined {
  const portion = portionOf(entry, scope);
  const transfer = checkTransfer(portion.entry, from, scope);
  const amount = checkAmount(portion, transfer, scope);
  return transfer && { is: "take", span, item: transfer.item, from: transfer.list, amount };
}
