import type { Messages, Wording } from "../message.ts";
import { counted, quoted } from "./check/words.ts";

const listed = (texts: readonly string[]) => texts.map(quoted).join(", ");

export const spreadsheetMessages = {
  "spreadsheet-unavailable": ({ problem }: { problem: string }) => ({ message: problem }),

  "spreadsheet-without-header": ({ path, kind }: { path: string; kind?: string }) => ({
    message: `No row of "${path}" looks like a header.`,
    help: `It needs a row ${kind ? `with "name" and fields of ${kind}` : "that names its columns"}. Or else name them by position, with lines such as: column 1 is ${kind ? "name" : "d20"}`,
  }),

  "no-such-column": (
    details: { path: string; column: string; headers: readonly string[] } & {
      guess: string | undefined;
    },
    offer,
  ) => ({
    message: `"${details.path}" has no column "${details.column}".`,
    help: details.guess
      ? `Did you mean ${offer.inLine(/["“].*?["”]/, `"${details.guess}"`, details.guess)}?`
      : `Its columns are ${listed(details.headers)}.`,
  }),

  "columns-ignored": (details: {
    path: string;
    kind?: string;
    columns: readonly string[];
  }): Wording => {
    const { path, kind, columns } = details;
    const [subject, verb] = columns.length === 1 ? ["Column", "is"] : ["Columns", "are"];
    return {
      severity: "note",
      message: `${subject} ${columns.join(", ")} of "${path}" ${verb} ignored.`,
      help: kind
        ? `To use a column, give ${kind} a field of its name, or write: column "HEADER" is FIELD`
        : `To use a column, name it: column ${columns[0]} is NAME`,
    };
  },

  "sheets-ignored": ({ path, sheets }: { path: string; sheets: readonly string[] }): Wording => ({
    severity: "note",
    message: `The sheets ${listed(sheets)} of "${path}" fit equally well, and only the first is read.`,
    help: `Name each one that you want in a table of its own: from "${path}#${sheets.at(-1)}"`,
  }),

  "total-ignored": (): Wording => ({
    severity: "note",
    message: "This last row is taken for a total, and ignored.",
  }),

  "cell-became-date": ({ text }: { text: string }) => ({
    message: `"${text}" is a date. The spreadsheet program probably made it out of dice, a range or a fraction.`,
    help: 'Format the column as text and type the value again, or correct the row under "table … from".',
  }),

  "number-ambiguous": ({ digits }: { digits: string }) => {
    const [whole, decimal] = [digits.replace(/[.,]/, ""), Number(digits.replace(",", "."))];
    return {
      message: `"${digits}" is ambiguous: it could be ${whole} or ${decimal}.`,
      help: 'Write it without a thousands separator, or correct the row under "table … from".',
    };
  },

  "column-past-the-end": ({
    path,
    column,
    width,
  }: {
    path: string;
    column: number;
    width: number;
  }) => ({
    message: `"${path}" has only ${counted(width, "column")}, so there is no column ${column}.`,
  }),

  "formula-not-saved": () => ({
    message: "This formula was saved without its value.",
    help: "Open the workbook in a spreadsheet program, and save it again.",
  }),

  "formula-failed": ({ text }: { text: string }) => ({
    message: `The formula of this cell came to the error ${text}.`,
    help: 'Mend it in the spreadsheet, or correct the row under "table … from".',
  }),

  "repeated-name": ({ name, apart }: { name: string; apart: string | undefined }) => ({
    message: `An earlier row is called "${name}" too.`,
    help: apart
      ? `To keep both, write this under the table: ${apart}`
      : "Delete one, or give it another name.",
  }),

  "headings-skipped": ({ headings }: { headings: readonly string[] }): Wording => ({
    severity: "note",
    message:
      headings.length === 1
        ? `${listed(headings)} is taken for a heading, and skipped.`
        : `${listed(headings.slice(0, 5))}${headings.length > 5 ? ` and ${headings.length - 5} more` : ""} are taken for headings, and skipped.`,
    help: "To keep such a row, put a dash in one of its cells.",
  }),

  "first-row-is-header": ({ text }: { text: string }): Wording => ({
    severity: "note",
    message: `"${text}" is taken for the header of this list.`,
    help: "If it is one of the items, write this under the lookup: column 1 is result",
  }),
} satisfies Messages;
