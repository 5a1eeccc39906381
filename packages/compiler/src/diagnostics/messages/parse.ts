import { counted } from "@houserule/text";
import type { Messages } from "../message.ts";

const HINTS = {
  comparison: 'Compare with signs: "x >= 3", "x < 3", "x is 3", or "x >= 1 and x <= 5".',
  remainder: 'For what is left after dividing, write "remainder(x, 2)".',
  "spreadsheet if": "It is written: if CONDITION then VALUE else VALUE",
  possessive: "Read a field with 's, as in: target's health",
  quotes: "Text goes in double quotes. A field is read with 's, as in: target's health",
  thousands: "Write numbers without commas, and with a point for decimals: 1000, 1.5",
  "dice count":
    "A sign such as + may be missing. For a number of dice that varies, write: 1d6 per level",
  multiply: "Multiply with *, as in: 2 * level",
  kind: "To name an entry with its kind, use square brackets: [Spell: Charm]",
  "one-line if":
    'In an action, "if" takes only its condition. What then happens goes on indented lines under it.',
  reserved: "The word before it has a meaning of its own. As a name it needs [square brackets].",
  unopened: "Nothing before it opens this bracket.",
  brackets:
    "A sign such as + may be missing. If this is part of a name, put the whole name in [square brackets].",
};

const PLACES = {
  file: 'A line at the left margin declares something, as "kind Weapon" and "Weapon: Club" do. Indent it if it belongs to the lines above, or start it with ">" if it is prose.',
  kind: 'Declare a field as "name: type" or "name = formula", and an action as "action name". Prose starts with ">".',
  entry:
    'Give a field as "name: value", or a modifier such as "add 2 to armour class". Prose starts with ">".',
  action:
    'Each line starts with a word such as let, set, increase, if, give or say. To run an action, start with "do".',
};

const CONTINUING =
  "A line goes on in the next only after a comma, after a sign such as +, or inside (round brackets).";

const writtenAs = (form: string | undefined): string | undefined =>
  form && `It is written: ${form}`;
const codePoint = (character: string): string =>
  `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
/** The user's text on one short line, with any invisible character spelt out. */
const excerpt = (text: string): string =>
  (text.length > 60 ? `${text.slice(0, 60)}…` : text)
    .replace(/\s+/g, " ")
    .replace(/\p{C}/gu, codePoint);
const quoted = (text: string): string =>
  text.startsWith('"') ? excerpt(text) : `"${excerpt(text)}"`;

export interface Expectation {
  /** Absent where the line should have ended. */
  readonly wanted: string | undefined;
  readonly form: string | undefined;
}

export const parseMessages = {
  // Within a line

  "out-of-place": ({
    found,
    wanted,
    form,
    hint,
  }: Expectation & { found: string; hint: keyof typeof HINTS | undefined }) => ({
    message: wanted
      ? `This line needs ${wanted} here, but has ${quoted(found)}.`
      : `${quoted(found)} does not fit after what comes before it.`,
    help: hint && (hint !== "brackets" || !form) ? HINTS[hint] : writtenAs(form),
  }),
  "unfinished-line": ({
    wanted = "more",
    after,
    form,
  }: Expectation & { after: string | undefined }) => ({
    message: after
      ? `This line needs ${wanted} after ${quoted(after)}.`
      : `This needs ${wanted} but is empty.`,
    help:
      writtenAs(form) ?? (/^(and|or|then|else|where)$/i.test(after ?? "") ? CONTINUING : undefined),
  }),
  unclosed: ({ opener, closer }: { opener: string; closer: string }) => ({
    message:
      opener === '"' ? "This quoted text is never closed." : `This "${opener}" is never closed.`,
    help:
      opener === "{"
        ? 'End the formula with "}". For a plain brace in text, write "{{".'
        : `Add ${closer} where it should end${opener === '"' ? ", on the same line" : ""}.`,
  }),
  "needless-ending": ({ found }: { found: string }) => ({
    message: `This line needs no "${found}" at its end.`,
    help: "Take it out: the end of the line, and the indentation of the next, say enough.",
  }),
  "foreign-sign": ({ found, meant }: { found: string; meant: string }) => ({
    message: `"${found}" has no meaning here.`,
    help: `Write "${meant}" in its place.`,
  }),
  "unreadable-dice": ({ problem }: { problem: string }) => ({
    message: problem,
    help: "Dice are written like 2d6, d%, 4dF, 4d6kh3, 3d6! or 2d6r1.",
  }),
  "missing-colon": ({ meant }: { meant: string }) => ({
    message: "This line seems to lack a colon.",
    help: `Write ${quoted(meant)}.`,
  }),
  "unknown-line": ({
    word,
    place,
    meant,
  }: {
    word: string;
    place: keyof typeof PLACES;
    meant: string | undefined;
  }) => ({
    message: `A line that starts with ${quoted(word)} has no meaning here.`,
    help: meant ? `Did you mean "${meant}"?` : PLACES[place],
  }),

  // Names

  "missing-name": () => ({ message: "The name is missing here." }),
  "split-name": ({ name }: { name: string }) => ({
    message: `"${name}" is a name, but without square brackets its words are read one by one.`,
    help: `Write [${name}].`,
  }),
  "name-needs-brackets": ({ name }: { name: string }) => ({
    message: `${quoted(name)} has more than words in it, so as a name it needs square brackets.`,
    help: `Write [${excerpt(name)}].`,
  }),
  "reserved-word": ({ name, word }: { name: string; word: string }) => ({
    message: `A formula could not use the name "${name}", because "${word}" has a meaning of its own there.`,
    help: `Choose another name, or write [${name}] each time.`,
  }),
  "second-hole": () => ({
    message: "A name can have only one part in {braces}.",
    help: "For a value that depends on two things, use parameters: bonus(skill: Skill, foe: Creature) = …",
  }),

  // Fields and modifiers

  "missing-type": ({ name }: { name: string }, offer) => ({
    message: `The parameter "${name}" needs a type.`,
    help: `Put it after a colon, as in ${offer.reworded((name) => `${name}: number`)}.`,
  }),
  "value-for-type": ({ name, meant }: { name: string; meant: string }) => ({
    message: `This line declares "${name}", so its type comes after the colon, not a value.`,
    help: `Write "${name}: ${excerpt(meant)}".`,
  }),
  "result-needs-brackets": ({ name }: { name: string }) => ({
    message: "An action with a result needs round brackets after its name, or it reads as a field.",
    help: `Write "action ${name}()".`,
  }),
  "hook-needs-action": () => ({
    message: "A hook names an action, and has its parameters without repeating them.",
    help: `As in "before attack", or "before ward's suffer".`,
  }),
  "modifier-needs-field": () => ({
    message: "A modifier changes one field of its holder, and names just that field here.",
    help: 'As in "add 2 to armour class". For a pool\'s top, name the pool. For a condition, put the line under a "when".',
  }),
  "statement-outside-action": ({ word }: { word: string }) => ({
    message: `"${word}" can only stand in an action, or under a line such as "each round" or "after attack".`,
    help: 'For a change that lasts while an entry is held, use a modifier: "add 2 to armour class".',
  }),
  "nothing-to-call": () => ({
    message: '"also called" has nothing to name here.',
    help: "Put it directly under the entry, field or action that has the other names.",
  }),

  // Statements

  "change-without-verb": ({ meant }: { meant: string }) => ({
    message: 'An action changes a value with "set", "increase" or "decrease".',
    help: `Write ${quoted(meant)}.${meant.startsWith("set") ? ' To name a new value, write "let NAME = VALUE".' : ""}`,
  }),
  "missing-do": ({ call }: { call: string }) => ({
    message: 'To run an action, start the line with "do".',
    help: `Write "do ${excerpt(call)}".`,
  }),
  "not-a-call": () => ({
    message: "Only an action can stand here, one to a line.",
    help: "It is written: Ada's attack(Brom)",
  }),
  "else-without-if": () => ({
    message: 'This "else" has no "if" of its own.',
    help: 'It must follow the lines of an "if" or "else if", and be indented exactly as far as that.',
  }),

  // House rules

  "edit-outside-change": ({ word }: { word: string }) => ({
    message: `A line can start with "${word}" only inside a "change".`,
    help: 'To alter what another pack declares, put "change" before the line that this stands under. If the word is part of a name, put the name in [square brackets].',
  }),
  "unclear-subject": () => ({
    message: "This does not say what sort of thing is meant.",
    help: 'Name an entry as "Weapon: Club" and a field as "Fighter\'s speed". Otherwise start with kind, sheet, option, lookup, unit or function.',
  }),

  // Indentation and tables

  "uneven-indentation": () => ({
    message:
      "This line does not line up with any line above it, so it is unclear what it belongs to.",
    help: "Indent it exactly as far as the lines that it goes with. A tab stops every four columns.",
  }),
  "needless-indentation": ({ continues }: { continues: boolean }) => ({
    message: "This line is indented under one that takes no such lines.",
    help: continues ? CONTINUING : "Line it up with the lines that it goes with.",
  }),
  "nothing-under": () => ({
    message: "Nothing stands under this line, so it does nothing.",
    help: "Indent the lines that belong to it.",
  }),
  "row-outside-table": () => ({
    message: "This row is not part of any table.",
    help: 'Indent rows under a line such as "table Weapon" or "lookup reflex bonus".',
  }),
  "not-a-row": () => ({
    message: "A table holds only rows and prose.",
    help: 'Start a row with "|", and a line of prose with ">".',
  }),
  "missing-header": () => ({
    message: "The first row must name the columns.",
    help: "Put a row such as | name | price | above this one.",
  }),
  "unnamed-column": () => ({
    message: "This column has no name.",
    help: "Name it in the first row, or take the column out.",
  }),
  "ragged-row": ({ cells, columns }: { cells: number; columns: number }) => ({
    message: `This row has ${counted(cells, "cell")}, but the table has ${counted(columns, "column")}.`,
    help:
      cells < columns
        ? "An empty cell still needs its bars: | |"
        : 'If a cell holds a "|", put its text in double quotes.',
  }),
  "comment-in-cell": () => ({
    message: '"//" starts a comment, which would cut this cell short.',
    help: 'Put the cell\'s text in double quotes, or end the row with "|" before the comment.',
  }),

  // Limits

  "nested-too-deep": ({ limit }: { limit: number }) => ({
    message: `This is nested deeper than the limit of ${limit}.`,
    help: "Give some of its parts names of their own.",
  }),
  "chain-too-long": ({ limit, of }: { limit: number; of: "operator" | "argument" | "else" }) => ({
    message: {
      operator: `This formula is past the limit of ${counted(limit, "operator")}.`,
      argument: `These brackets are past the limit of ${counted(limit, "value")}.`,
      else: `This "if" is past the limit of ${counted(limit, '"else" line')}.`,
    }[of],
    help: "Give some of its parts names of their own, or use a lookup.",
  }),
  "number-too-long": () => ({
    message:
      "This number has too many digits: the limit is 9,007,199,254,740,991, or 15 decimal places.",
  }),
} satisfies Messages;
