/** Notation with formulas in it. Play writes their values in, and reads it as any other. */

import { type Dice, DiceError, formatDice, parseDice } from "@houserule/dice";
import type { Formula } from "../../1-parse/syntax.ts";
import type { Span } from "../../source.ts";
import type { Expression } from "../code.ts";
import { orRefusal } from "../refusal.ts";
import { report, type Scope, unknown } from "../scope.ts";
import { numberType, numeric, unitOf } from "../types.ts";
import { checkAmount, inOneMeasure } from "./arithmetic.ts";
import { builtin, whole } from "./build.ts";
import { coerce } from "./convert.ts";
import { checkAs } from "./formula.ts";

type Part = string | Expression;

/** `written` is text and formulas by turns. One after `{` or `,` is dice, and any other a number. */
export function checkBuiltDice(
  written: readonly (string | Formula)[],
  span: Span,
  scope: Scope,
): Expression {
  let before = "";
  const parts = written.flatMap((part, at): Part[] => {
    if (typeof part === "string")
      return [(before = at + 1 < written.length ? beforeNumber(part) : part)];
    if (before === "{" || before === ",") return [checkAmount(part, scope)];
    const number = checkAs(part, numberType, scope, "a number in dice");
    // In brackets, 66 is a number of sides and not two digits.
    if (/^\d*d$/.test(before)) return ["(", number, ")"];
    if (before !== "" && !/k[hl]?$|[dp][hl]$/.test(before)) return [number];
    if (number.is === "number") return [number.numerator < 0 ? whole(0, span) : number];
    return [builtin("max", numberType, span, whole(0, span), number)];
  });
  const members = parts.filter((part, at): part is Expression =>
    ["{", ","].includes(parts[at - 1] as string),
  );
  return builtDice(parts, members, span, scope);
}

/** A bare face gets its `=`, lest a minus sign before it be read as a subtraction. */
function beforeNumber(notation: string): string {
  return notation.replace(/(?:r|[rex!]o|e|cs|f)$/, "$&=");
}

/** `max(1, 1d4 - 2)`, before it is rolled. */
export function extremeDice(
  name: "min" | "max",
  members: readonly Expression[],
  span: Span,
  scope: Scope,
): Expression {
  const parts = members.flatMap((member, at) => [at === 0 ? `${name}(` : ",", member]);
  return builtDice([...parts, ")"], members, span, scope);
}

/** Numbers to try in the formulas' places. Only what none of them mends is refused before play. */
const SIDES = [2, 20, 1000];
const OTHERS = [2, 1, 0, 3, 4, 6, 8, 10, 12, 20, 100, 1000];

function builtDice(
  written: readonly Part[],
  members: readonly Expression[],
  span: Span,
  scope: Scope,
): Expression {
  const measured = inOneMeasure(members, scope, "these dice");
  const type = numeric("dice", measured[0] && unitOf(measured[0].type));
  const parts = written.map((part) => {
    const member = typeof part === "string" ? undefined : measured[members.indexOf(part)];
    return member ? coerce(member, type, scope) : part;
  });
  const formulas = parts.filter((part) => typeof part !== "string");
  if (formulas.some((formula) => formula.type.is === "unknown")) return unknown(span);
  const isFixed = formulas.every((formula) => spellFixed(formula) !== undefined);
  const dice = firstReading(parts);
  if (dice instanceof DiceError)
    return report(scope, "unreadable-dice", span, { problem: dice.message });
  return isFixed ? { is: "dice", type, span, dice } : { is: "built dice", type, span, parts };
}

function firstReading(parts: readonly Part[]): Dice | DiceError {
  let refusal: DiceError | undefined;
  for (const [sides, other] of SIDES.flatMap((sides) => OTHERS.map((other) => [sides, other]))) {
    const spell = (part: Part, at: number) =>
      typeof part === "string"
        ? part
        : (spellFixed(part) ?? (parts[at - 1] === "(" ? sides : at === 0 ? 3 : other));
    const reading = orRefusal(() => parseDice(parts.map(spell).join("")));
    if (!(reading instanceof DiceError)) return reading;
    refusal ??= reading;
  }
  return refusal as DiceError;
}

function spellFixed(formula: Expression): string | undefined {
  if (formula.is === "widen") return spellFixed(formula.operand);
  if (formula.is === "dice") return `(${formatDice(formula.dice)})`;
  return formula.is === "number" && formula.denominator === 1
    ? String(formula.numerator)
    : undefined;
}
