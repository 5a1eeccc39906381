import type { Span } from "../../../source.ts";
import type { Messages, Wording } from "../../message.ts";
import { counted, quoted, series, shortened } from "./words.ts";

export interface Unreadable {
  text: string;
  wanted: string;
  problem?: string | undefined;
  isFormula?: boolean;
  isDice?: boolean;
}

function excerpt(text: string): string {
  return quoted(shortened(text, 60));
}

export const valueMessages = {
  "unreadable-value": ({ text, wanted, problem, isFormula, isDice }: Unreadable) => ({
    message: `${excerpt(text)} cannot be read as ${wanted}.`,
    help: isDice
      ? 'For a field to hold dice, declare it as "dice".'
      : isFormula && !problem?.includes("limit")
        ? `If it is a formula, start it with "=".`
        : problem,
  }),
  "date-in-value": ({ text, wanted }: { text: string; wanted: string }) => ({
    message: `"${text}" is a date, but this needs ${wanted}.`,
    help: "Spreadsheets turn values such as 1/4 and 2-12 into dates. Format the column as text, and type the value again.",
  }),
  "range-for-dice": ({ text }: { text: string }) => ({
    message: `"${text}" is a range, which does not say what dice to roll.`,
    help: 'Write the dice: "2d6" for 2-12, or "1d4 + 1" for 2-5.',
  }),
  "ambiguous-number": ({ digits }: { digits: string }) => ({
    message: `"${digits}" could mean ${digits.replace(/[.,]/, "")} or ${Number(digits.replace(",", "."))}.`,
    help: "Write the one that you mean.",
  }),
  "sign-of-no-unit": (
    { sign, unit, declared }: { sign: string; unit: string; declared: Span },
    offer,
  ) => ({
    message: `No unit has the sign "${sign}".`,
    help: `If it stands for ${unit}, write ${offer.under(`also called: ${sign}`, declared)} under "unit ${unit}".`,
  }),
  "words-after-dice": ({ words }: { words: string }): Wording => ({
    severity: "note",
    message: `Only the dice of this column are read, and not words such as ${quoted(words)}.`,
  }),
  "not-whole": ({ text, unit }: { text: string; unit: string | undefined }) => ({
    message: `"${text}" is not a whole number${unit ? ` of ${unit}` : ""}.`,
    help: unit
      ? "Declare a smaller unit for this one to be made of."
      : 'To keep the part after the point, declare the field as a "fraction".',
  }),
  "decimal-dropped": ({ words, role }: { words: string; role: string | undefined }, offer) => ({
    message: `${quoted(words)} would lose its decimals, since ${role ?? "this place"} takes only whole numbers.`,
    help: `To keep them, declare what takes it as a "fraction"; a pool cannot be one. To drop them, write ${offer.reworded((words) => `round down(${words})`)}.`,
  }),
  "divided-by-dice": ({ bracketed }: { bracketed: string }) => ({
    message: "A slash before dice usually parts two rolls, and only one fits here.",
    help: `Write one of them, or to divide, write "${bracketed}".`,
  }),
  "value-limit": ({ text }: { text: string }) => ({
    message: `${excerpt(text)} is past the limit on numbers, which is ±2^53.`,
  }),
  "missing-value": ({
    name,
    field,
    kind,
    others,
  }: {
    name: string;
    field: string;
    kind: string;
    others: number;
  }) => ({
    message: `${name} has no "${field}"${others > 0 ? `, and nor ${others === 1 ? "has" : "have"} ${counted(others, "other")}` : ""}.`,
    help: `Give it a value, or give the field a default where the ${kind} declares it: "${field}: … = …".`,
  }),
  "empty-lookup": ({ name }: { name: string }) => ({
    message: `The lookup "${name}" needs a column of keys, a column of results and at least one row.`,
  }),
  "empty-cell": ({ column }: { column: string }) => ({
    message: `This row has nothing for "${column}".`,
    help: 'Fill it in, or put "optional" before the type in the header.',
  }),
  "unreadable-key": ({ text, isBackwards }: { text: string; isBackwards: boolean }) => ({
    message: isBackwards
      ? `The range "${text}" runs backwards.`
      : `${excerpt(text)} is not a number or a range.`,
    help: isBackwards
      ? "Put the smaller number first."
      : 'Keys look like "5", "1-3", "-5 to -1", "81+" and "39 or less".',
  }),
  "which-key-kind": ({ name, kinds }: { name: string; kinds: readonly string[] }, offer) => ({
    message: `These keys could be entries of ${series(kinds, "or")}.`,
    help: `Say which in the header: ${series(
      kinds.map((kind) => offer.instead(`${name}: ${kind}`)),
      "or",
    )}.`,
  }),
  "lookup-gap": ({ name, keys }: { name: string; keys: string }) => ({
    message: `The lookup "${name}" has no row for ${keys}.`,
    help: "Widen a range, or add a row.",
  }),
  "lookup-overlap": ({ name, keys }: { name: string; keys: string }) => ({
    message: `The lookup "${name}" has two rows for ${keys}.`,
  }),
  "row-never-rolled": ({ keys, sided }: { keys: string; sided: string | undefined }) => ({
    message: `This row can never come up, because the dice give ${keys}.`,
    help: sided && `They are read digit by digit. A die with that many sides is "${sided}".`,
  }),
  "key-outside-lookup": ({ name, key }: { name: string; key: string }) => ({
    message: `The lookup "${name}" has no row for ${key}.`,
  }),
} satisfies Messages;
