import { type Span, textOf } from "../../../source.ts";
import type { Messages } from "../../message.ts";
import { type Offer, tight } from "../../offer.ts";
import { capitalised, counted, quoted, series, withArticle } from "./words.ts";

export type Advice = string | ((offer: Offer) => string);

export interface Unknown {
  name: string;
  what?: string | undefined;
  owner?: string | undefined;
  advice?: Advice | undefined;
  near?: string | undefined;
  place?: string | undefined;
}

const pronouns: Record<string, string> = {
  me: "a sheet, an entry that a sheet holds, or a kind",
  my: "a sheet, an entry that a sheet holds, or a kind",
  this: "a kind, a sheet or an entry",
  its: 'an entry, or after "where" or "sorted by"',
  it: 'a formula over a list, as after "where" or in "sum"',
};

export const nameMessages = {
  "unknown-name": ({ name, what, owner, advice, near, place }: Unknown, offer) => ({
    message: owner
      ? `${capitalised(owner)} has no ${what} called "${name}".`
      : what
        ? `There is no ${what} called "${name}".`
        : `Nothing here is called "${name}".`,
    help:
      [
        near && `Did you mean "${near}"${place ? ` (${place})` : ""}?`,
        typeof advice === "function" ? advice(offer) : advice,
      ]
        .filter(Boolean)
        .join(" ") || undefined,
  }),
  "removed-name": ({
    name,
    pack,
    canWiden,
  }: {
    name: string;
    pack: string;
    canWiden: boolean;
  }) => ({
    message: `This still refers to "${name}", which was removed by ${pack}.`,
    help: canWiden
      ? 'Change this rule too, or end the "remove" line "with all that needs it".'
      : "Change or remove this rule too, or keep what it refers to.",
  }),
  "ambiguous-name": ({ name, kinds }: { name: string; kinds: readonly string[] }, offer) => ({
    message: `"${name}" could be ${series(kinds.map(withArticle), "or")}.`,
    help: `Say which: ${series(
      kinds.map((kind) => offer.instead(`[${kind}: ${name}]`).slice(1, -1)),
      "or",
    )}.`,
  }),
  "entry-or-holder": (
    { name, kind, sheet }: { name: string; kind: string; sheet: string },
    offer,
  ) => ({
    message: `Both ${withArticle(kind)} and the ${sheet} who holds it have "${name}".`,
    help: `Write ${offer.reworded((name) => `its ${name}`)} for the ${kind}'s, or ${offer.reworded((name) => `my ${name}`)} for the ${sheet}'s.`,
  }),
  "wrong-sort-of-name": (
    {
      name,
      is,
      wanted,
      fitsList,
    }: { name: string; is: string; wanted: string; fitsList?: boolean },
    offer,
  ) => ({
    message: `"${name}" is ${withArticle(is)}, not ${withArticle(wanted)}.`,
    help:
      is === "action"
        ? `An action is done on a line of its own: "do ${name}", or "let x = do ${name}" for its result.`
        : wanted !== "value"
          ? undefined
          : is === "unit"
            ? `Put a number before it: ${offer.reworded((name) => `1 ${name}`)}.`
            : `Name one of its entries${fitsList ? `, or write ${offer.reworded((name) => `all ${name}`)} for the list of them` : ""}.`,
  }),
  "nothing-to-stand-for": ({ word }: { word: string }) => ({
    message: `There is nothing here for "${word}" to stand for.`,
    help: `"${word}" has a meaning only in ${pronouns[word]}.`,
  }),
  "no-holder": ({ word, kind }: { word: string; kind: string }) => ({
    message: `"${word}" needs the sheet that holds this ${kind}, and here there is none.`,
    help: `Only the rules of a held entry have one. A sheet holds ${withArticle(kind)} in a field of that kind.`,
  }),
  "bare-entry": ({ entry, name, part }: { entry: string; name: string; part: string }) => ({
    message:
      name === part
        ? `On its own, ${entry} has no ${part}.`
        : `"${name}" depends on the ${part}, and on its own ${entry} has none.`,
    help: `Read ${entry} from the sheet that holds it, as in "first(… where it is ${entry})".`,
  }),
  "sheet-in-constant": ({ name }: { name: string }) => ({
    message: `${name} changes in play, so an option or a unit cannot depend on it.`,
  }),
  "missing-parameter": ({
    name,
    guarded,
    lender,
  }: {
    name: string;
    guarded: string;
    lender: string;
  }) => ({
    message: `This tests "${name}", but it guards a line about "${guarded}", which has no such parameter.`,
    help: `"${lender}" has one. Move the line about "${guarded}" out from under this test.`,
  }),
  "wrong-arguments": ({
    name,
    parameters,
    given,
  }: {
    name: string;
    parameters: readonly string[];
    given: number;
  }) => ({
    message:
      parameters.length === 0
        ? `"${name}" takes nothing in brackets.`
        : `"${name}" is written ${name}(${parameters.join(", ")}), but here it is given ${given > 0 ? counted(given, "value") : "no values"}.`,
  }),
  "has-no-fields": (
    {
      words,
      found,
      name,
      list,
    }: {
      words: string;
      found: string;
      name: string;
      list: Span | undefined;
    },
    offer,
  ) => ({
    message: `${quoted(words)} is ${found}, so it has no "${name}".`,
    help: list
      ? `Pick one item, as in ${offer.reworded((words) => `first(${words})`, list).replace(/"$/, `'s ${name}"`)}, or go over them all, as in ${offer.edit({ ...list, end: offer.span.end }, `sum(${textOf(list)}, its ${textOf(offer.span)})`, `sum(${words}, its ${name})`)}.`
      : /^(?:highest|lowest)\b/i.test(words)
        ? 'That gives the value. For the item that has it, write "first(LIST sorted by highest …)".'
        : name === "top"
          ? "Only a pool has a top."
          : undefined,
  }),
  "action-without-actor": ({ name }: { name: string }) => ({
    message: `This does not say whose "${name}" it is.`,
    help: `Put the name of whoever does it first: "…'s ${name}".`,
  }),
  "hole-without-field": ({ entry, kind, name }: { entry: string; kind: string; name: string }) => ({
    message: `For the ${kind} ${entry} this name would be "${name}", and there is no such field.`,
    help: `Declare the fields under "for each … in all ${kind}", with "except ${entry}" if it is to have none.`,
  }),
  "hole-of-mixed-types": ({
    name,
    found,
    wanted,
  }: {
    name: string;
    found: string;
    wanted: string;
  }) => ({
    message: `The fields that this name may pick must be of one type, but "${name}" is ${found} and the first is ${wanted}.`,
  }),
  "hole-without-entries": ({ found }: { found: string }) => ({
    message: `This name picks a field by ${found}, and there is none to pick by.`,
    help: "Add an entry of that kind.",
  }),
  "which-column": (
    {
      name,
      columns,
    }: {
      name: string;
      columns: readonly string[];
    },
    offer,
  ) => ({
    message: `The lookup "${name}" has several columns: ${series(columns, "and")}.`,
    help: `Name one, as in ${offer.reworded((words) => `${tight(words)}'s ${columns[0]}`)}.`,
  }),
  "not-a-random-table": ({ name, roll }: { name: string; roll: Span }, offer) => ({
    message: `"${name}" is not a random table, so there is nothing to roll.`,
    help: `Give it a key, as in ${offer.edit(roll, `${textOf(offer.span)}(roll d20)`, `${name}(roll d20)`)}, or make its first header dice.`,
  }),
  "as-before-outside-change": () => ({
    message: '"as before" has a meaning only in a "change", where it stands for the earlier rule.',
  }),
  "no-encounter": ({ sheet }: { sheet: string | undefined }) => ({
    message: `This needs a fight, and the game has no encounter${sheet ? ` of ${sheet}` : ""}.`,
    help: `Declare one with "encounter of ${sheet ?? "…"}", and put "out when" and "each round" under it.`,
  }),
} satisfies Messages;
