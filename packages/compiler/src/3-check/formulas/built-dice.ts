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
  const parts = written.flatMap((part): Part[] => {
    if (typeof part === "string") return [(before = part)];
    if (before === "{" || before === ",") return [checkAmount(part, scope)];
    const number = checkAs(part, numberType, scope, "a number in dice");
    // In brackets, 66 is a number of sides and not two digits.
    if (/^\d*d$/.test(before)) return ["(", number, ")"];
    const isCount = before === "" || /k[hl]?$|[dp][hl]$/.test(before);
    return [
      isCount && number.is !== "number"
        ? builtin("max", numberType, span, whole(0, span), number)
        : number,
    ];
  });
  const members = parts.filter((part, at): part is Expression =>
    ["{", ","].includes(parts[at - 1] as string),
  );
  return builtDice(parts, members, span, scope);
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
const SAMPLES = [2, 20, 1000];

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
  const readings = SAMPLES.flatMap((sides) =>
    [2, sides].map((other) => {
      const spell = (part: Part, at: number): string | number =>
        typeof part === "string"
          ? part
          : (spellFixed(part) ?? (parts[at - 1] === "(" ? sides : at === 0 ? 3 : other));
      return orRefusal(() => parseDice(parts.map(spell).join("")));
    }),
  );
  const dice = readings.find((each): each is Dice => !(each instanceof DiceError));
  if (dice === undefined)
    return report(scope, "unreadable-dice", span, { problem: (readings[0] as DiceError).message });
  return isFixed ? { is: "dice", type, span, dice } : { is: "built dice", type, span, parts };
}

function spellFixed(formula: Expression): string | undefined {
  if (formula.is === "widen") return spellFixed(formula.operand);
  if (formula.is === "dice") return `(${formatDice(formula.dice)})`;
  return formula.is === "number" && formula.denominator === 1
    ? String(formula.numerator)
    : undefined;
}
