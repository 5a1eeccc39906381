import type { Messages } from "../../message.ts";
import { capitalised, quoted, series, withArticle } from "./words.ts";

export interface Unchangeable {
  words: string;
  why: "option" | "formula" | "entry" | "worked";
  kind: string | undefined;
}

export const statementMessages = {
  "cannot-change": ({ words, why, kind = "" }: Unchangeable) => {
    const [reason, help] = {
      option: ["is an option", 'The table sets it; an example can use "with option".'],
      formula: ["is not a stored field", 'An action changes stored fields, pools and "let" names.'],
      entry: [
        `belongs to ${withArticle(kind)}`,
        `A kind is reference material. If its values change in play, declare it as "sheet ${kind}".`,
      ],
      worked: [
        "is worked out",
        "Change a stored field that it reads, or give an entry with a modifier on it.",
      ],
    }[why];
    return { message: `${quoted(words)} ${reason}, so an action cannot change it.`, help };
  },
  "nowhere-to-keep": ({ sheet, kind }: { sheet: string; kind: string }) => ({
    message: `${capitalised(withArticle(sheet))} has no list or ranks of ${kind}.`,
    help: `Give the sheet a field of "list of ${kind}". A field that holds only one is changed with "set".`,
  }),
  "which-list": (
    {
      sheet,
      prefix,
      lists,
    }: {
      sheet: string;
      prefix: string;
      lists: readonly string[];
    },
    offer,
  ) => ({
    message: `${capitalised(withArticle(sheet))} has several lists that could hold this.`,
    help: `Name one: ${series(
      lists.map((list) => offer.instead(`${prefix} ${list}`)),
      "or",
    )}.`,
  }),
  "list-has-no-ranks": ({ name }: { name: string }) => ({
    message: `"${name}" is a list, so it keeps no ranks.`,
    help: 'Declare it as "ranks of" in place of "list of".',
  }),
  "keeps-no-count": ({ name }: { name: string }) => ({
    message: `"${name}" does not count how many it has of each.`,
    help: 'Declare it as "counts of", or leave out the number.',
  }),
  "present-needs-sheet": () => ({
    message: '"present" has to know which sort of sheet is meant.',
    help: 'Name the sheet, as in "present(Character)".',
  }),
  "not-another-row": ({ name, lookup }: { name: string; lookup: string }) => ({
    message: `"${name}" is a row of "${lookup}", so it can only be set to another.`,
    help: "Roll on the table again, or give the new value a name of its own.",
  }),
  "only-for-entries": ({ name }: { name: string }) => ({
    message: `Only an entry of a kind is given with a rank, a giver or a time, and "${name}" holds something else.`,
  }),
  "may-end-without-result": ({
    name,
    type,
    isStop,
  }: {
    name: string;
    type: string;
    isStop?: boolean;
  }) => ({
    message: `"${name}" must give ${type}, but ${isStop ? '"stop" ends it' : "it can end"} without a result.`,
    help: isStop
      ? 'Write "result …" in place of "stop".'
      : 'End every path through it with "result …".',
  }),
  "result-out-of-place": ({ name }: { name: string | undefined }) => ({
    message: name
      ? `"${name}" is not declared to give a result.`
      : "Only an action gives a result.",
    help: name
      ? `Put the type after its brackets, as in "action ${name}(…): number".`
      : 'To end here, write "stop".',
  }),
  "action-has-no-result": ({ name }: { name: string }, offer) => ({
    message: `"${name}" gives no result to name.`,
    help: `Write just ${offer.inLine(/^let\b.*?=\s*/i, "", "do …")}.`,
  }),
  "never-reached": ({ after }: { after: string }) => ({
    message: `This line can never run, because the "${after}" above it always comes first.`,
    help: "Move it up, or check the indentation.",
  }),
  "only-in-examples": ({ words }: { words: string }) => ({
    message: `${quoted(words)} can stand only in an example.`,
    help: words === "expect" ? 'In an action, write: require … else "why".' : undefined,
  }),
  "setup-out-of-place": ({ words }: { words: string }) => ({
    message: `${quoted(words)} sets up a whole example, so it must stand directly under the example's title.`,
  }),
  "odds-out-of-place": ({ words }: { words: string }) => ({
    message: `"${words}" can only begin an "expect" that compares it with a number.`,
    help: 'For the average of dice, write "average(2d6)".',
  }),
  "odds-need-all-dice": () => ({
    message: "A chance or an average is taken over every outcome.",
    help: 'Add the line "all dice" to this example, in place of "dice …".',
  }),
  "dice-and-all-dice": () => ({
    message: 'This example runs over "all dice", so it cannot also fix their faces.',
  }),
  "expected-not-a-number": () => ({
    message: 'This must be a number, written out: "19/20", or "about 7.5".',
  }),
  "data-only": ({ name, field }: { name: string; field?: string }) => ({
    message: field
      ? `"${field}" is worked out, so it cannot be given for ${name}.`
      : `${name} can hold only the values of stored fields.`,
    help: `Put the rule in a ready-made sheet, and make ${name} "like:" that one.`,
  }),
} satisfies Messages;
