import { type Span, textOf } from "../../../source.ts";
import type { Messages } from "../../message.ts";
import { type Offer, tight } from "../../offer.ts";
import { counting } from "../counting.ts";
import { quoted, series } from "./words.ts";

export interface Mismatch {
  words: string;
  found: string;
  wanted: string;
  role?: string | undefined;
}

function mismatch({ words, found, wanted, role }: Mismatch): string {
  const what = words === found ? `This is ${found}` : `${quoted(words)} is ${found}`;
  return `${what}, but ${role ? `${role} needs ${wanted}` : `${wanted} is needed here`}.`;
}

/** Divides an amount by its unit. */
const plain =
  (unit = "") =>
  (words: string) =>
    `(${tight(words)} / 1 ${unit})`;

function adviceOnMismatch({ found, wanted, role }: Mismatch, offer: Offer): string | undefined {
  if (wanted === "yes or no" && found === "a number")
    return `Compare it, as in ${offer.reworded((words) => `${words} > 0`)}.`;
  if (found === "yes or no" && wanted === "a number") {
    const count = counting(offer);
    return count
      ? `That compares the total. To count the dice that succeed, write ${count}.`
      : `Write ${offer.reworded((words) => `(if ${words} then 1 else 0)`)}.`;
  }
  return found === "text" && role === "arithmetic"
    ? 'To join text, put formulas in it: "{a} and {b}".'
    : undefined;
}

const deeds = {
  roll: [
    "rolls dice, which only an action can do",
    'Leave out "roll" to keep the dice as a value, and roll them in an action.',
  ],
  make: [
    "makes a sheet, which only an action or a starting value can do",
    "Keep the sheet in a stored field.",
  ],
  look: [
    "depends on who is at the table, so it is no constant",
    "Read it in a field or an action.",
  ],
  watch: [
    "can be read only in an action, a hook or an encounter",
    "Have an action keep what is needed in a stored field.",
  ],
} as const;

export const typeMessages = {
  "type-mismatch": (details: Mismatch, offer) => ({
    message: mismatch(details),
    help: adviceOnMismatch(details, offer),
  }),
  "unit-mismatch": (
    details: Mismatch & { mended: string | undefined; unit: string | undefined },
    offer,
  ) => ({
    message: mismatch(details),
    help: details.mended
      ? `Give it a unit: "${details.mended}".`
      : details.wanted === "a number"
        ? `For a plain number, divide it by ${offer.edit(offer.span, plain(details.unit)(textOf(offer.span)), `1 ${details.unit}`)}.`
        : "These measure different things.",
  }),
  "units-do-not-combine": (
    {
      operator,
      left,
      right,
      amount,
      unit,
    }: {
      operator: string;
      left: string;
      right: string;
      amount: Span;
      unit: string;
    },
    offer,
  ) => ({
    message: `This ${operator === "*" ? "multiplies" : "divides"} ${left} by ${right}, which gives neither a number nor a unit.`,
    help: `For a plain number, write ${offer.reworded(plain(unit), amount)}.`,
  }),
  "unrolled-dice": ({ words, canRoll }: { words: string; canRoll: boolean }, offer) => ({
    message: `${quoted(words)} is dice, but a number is needed here.`,
    help: canRoll
      ? `Roll them: ${offer.reworded((words) => `roll ${words}`)}.`
      : `Only an action rolls. For the usual result, write ${offer.reworded((words) => `average(${words})`)}.`,
  }),
  "nothing-to-roll": ({ words, sides }: { words: string; sides: string | undefined }, offer) => ({
    message: `${quoted(words)} is a number, so there are no dice in it to roll.`,
    help: sides
      ? `Did you mean ${offer.instead(`d${sides}`)}?`
      : `Leave out "roll", or for that many dice write ${offer.reworded((words) => `1d6 per ${tight(words)}`)}.`,
  }),
  "roll-each-of-a-sum": ({ words }: { words: string }) => ({
    message: `"roll each" gives the faces of dice, and ${quoted(words)} holds arithmetic too.`,
    help: 'Put brackets around "roll each" and its dice. For several dice, use "per": "1d10 per level".',
  }),
  "may-be-none": ({ words }: { words: string }) => ({
    message: `${quoted(words)} may be none.`,
    help: `Test it first: "if ${words} is not none".`,
  }),
  "never-equal": (
    details: {
      left: string;
      leftType: string;
      right: string;
      rightType: string;
      isList: boolean;
    },
    offer,
  ) => ({
    message: `${quoted(details.left)} is ${details.leftType} and ${quoted(details.right)} is ${details.rightType}, so they are never the same.`,
    help: details.isList
      ? `To look in a list, write ${offer.reworded((words) => words.replace(/^(.*)\sis\s+not\s/is, "not $1 has ").replace(/\sis\s/i, " has "))}.`
      : undefined,
  }),
  "list-of-mixed-kinds": ({ kinds }: { kinds: readonly string[] }) => ({
    message: `A list holds entries of one kind, and this mixes ${series(kinds, "and")}.`,
    help: 'Keep two lists ("effects from" can name both), or make both kinds sorts of a third.',
  }),
  "division-by-zero": () => ({ message: "This divides by zero." }),
  "only-in-actions": ({ deed, words }: { deed: keyof typeof deeds; words: string }) => ({
    message: `${quoted(words)} ${deeds[deed][0]}.`,
    help: deeds[deed][1],
  }),
  "new-needs-values": ({ sheet, fields }: { sheet: string; fields: readonly string[] }) => ({
    message: `A new ${sheet} would have no ${series(fields.map(quoted), "or")}.`,
    help: `Give ${fields.length > 1 ? "them defaults" : "it a default"} in "sheet ${sheet}", or copy a ready-made one with "new NAME".`,
  }),
  "unmodified-needs-field": () => ({
    message: '"unmodified" takes one field, as in "unmodified(strength)".',
  }),
  "allowed-needs-action": () => ({
    message: '"allowed" takes an action, as in "allowed(my attack(target))".',
  }),
  "formula-limit": ({ limit }: { limit: number }) => ({
    message: `This formula is past the limit of ${limit} steps in a row.`,
    help: "Give names to parts of it.",
  }),
} satisfies Messages;
