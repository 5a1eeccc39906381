/** Dice in a value, as books print them: `3d6 gold`, `1d8 slashing`, `7 (2d6)`. */

import {
  averageOf,
  type Dice,
  DiceError,
  parseDice,
  rangeOf,
  ratioToNumber,
  roundDice,
} from "@houserule/dice";
import type { Value } from "../../1-parse/syntax.ts";
import { remembered } from "../../collections.ts";
import { diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Expression } from "../code.ts";
import { coerce } from "../formulas/convert.ts";
import { orRefusal } from "../refusal.ts";
import { report, type Scope } from "../scope.ts";
import { diceType, type Numeric } from "../types.ts";
import { measured, readQuantity, reportUnreadable, splitUnit } from "./amounts.ts";
import { columnAt } from "./columns.ts";
import { amountIn, isLabel, looksLikeDate, withoutFootnote } from "./numerals.ts";

const wordsAfterDice =
  /(?<=[\d)%F!]) +(\(?\p{L}[\p{L} /.,-]*?\)?)(?=$| (?:\+|plus) \d)( plus(?= ))?/gu;

/** `1d8 slashing plus 1d6 fire` is `1d8 + 1d6`, and the first of its words are `slashing`. */
export function splitWords(text: string): { dice: string; words: string | undefined } {
  let first: string | undefined;
  const dice = text.replace(wordsAfterDice, (all, words: string, plus: string | undefined) => {
    if (!isLabel(words) || /^[dkx] ?\b/.test(words)) return all;
    first ??= words;
    return plus ? " +" : "";
  });
  return { dice, words: first };
}

/** The dice of `7 (2d6)` or `2d6 (7)`, where the number is only their average. */
function besideAverage(text: string): Dice | undefined {
  const [, outer = "", inner = ""] = /^([^()]+?) ?\(([^()]+)\)$/.exec(text) ?? [];
  const [number, notation] = /^[\d.]+$/.test(outer) ? [outer, inner] : [inner, outer];
  if (!/^[\d.]+$/.test(number)) return undefined;
  const dice = orRefusal(() => parseDice(notation));
  const mean = dice instanceof DiceError ? dice : orRefusal(() => ratioToNumber(averageOf(dice)));
  const fits = typeof mean === "number" && Math.abs(mean - Number(number)) < 1;
  return fits && !(dice instanceof DiceError) && dice.terms.length > 0 ? dice : undefined;
}

function diceIn(text: string): Dice | DiceError {
  return orRefusal(() => {
    const dice = (text.endsWith(")") && besideAverage(text)) || parseDice(text);
    // `1d8/19-20` is damage and then a critical range.
    if (/\/ ?\d/.test(text) && dice.terms.length > 0 && rangeOf(dice).max <= 0) {
      throw new DiceError(
        "A slash divides, and this would never come to more than 0. Give what follows it a column of its own.",
      );
    }
    return roundDice(dice, "down");
  });
}

/** Passes over the words after dice in a cell, and says so once for its column. */
function withoutWords(value: Value, scope: Scope): Value {
  const { dice, words } = splitWords(value.text);
  const column = words === undefined ? undefined : columnAt(value.span, scope.game);
  if (words === undefined || column === undefined) return value;
  const { span } = value;
  column.firstWorded = Math.min(column.firstWorded, span.start);
  scope.findings.postponed.push(() =>
    column.firstWorded === span.start ? diagnostic("words-after-dice", span, { words }) : undefined,
  );
  return { text: dice, span };
}

export function readDice(value: Value, type: Numeric, scope: Scope): Expression {
  const { span } = value;
  const bare = { text: withoutFootnote(value.text), span };
  const { amount: counted, unit } = splitUnit(bare, scope);
  if (looksLikeDate(counted.text)) return reportUnreadable(value, type, scope);
  const amount = unit || type.unit ? counted : withoutWords(counted, scope);
  if (/^\d+ ?- ?\d+$/.test(amount.text))
    return report(scope, "range-for-dice", span, { text: value.text });
  const number = amountIn(amount.text);
  if (number && !number.before && !number.after) {
    return coerce(
      readQuantity(unit ? bare : amount, { ...type, is: "number" }, scope),
      type,
      scope,
    );
  }
  const dice = remembered(scope.game.dice, amount.text, () => diceIn(amount.text));
  if (dice instanceof DiceError) return reportUnreadable(value, type, scope, dice.message);
  return measured({ is: "dice", type: diceType, span, dice }, unit, value, type, scope);
}
