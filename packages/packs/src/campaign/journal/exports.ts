/** The journal as a post for a forum. */
import { tell } from "@houserule/engine";
import { tellChange } from "@houserule/engine/reference";
import { asMarkdown, oneLine } from "@houserule/text";
import type { JournalEntry } from "./entry.ts";

interface Markup {
  /** Makes what people typed stay text. */
  plain(text: string): string;
  strong(text: string): string;
  faint(text: string): string;
  list(items: readonly string[]): string[];
}

const MARKUPS = {
  markdown: {
    // A forum would take `@Ada` for one of its members.
    plain: (text) => asMarkdown(text).replace(/[!@]/g, "\\$&"),
    strong: (text) => `**${text}**`,
    faint: (text) => `*${text}*`,
    list: (items) => ["", ...items.map((item) => `- ${item}`)],
  },
  bbcode: {
    // Forums agree on no escape, but all of them leave a tag alone that has another tag inside it.
    plain: (text) => text.replace(/\[(?=\s*[a-z*/])/gi, "[[b][/b]"),
    strong: (text) => `[b]${text}[/b]`,
    faint: (text) => `[i]${text}[/i]`,
    list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"],
  },
} satisfies Record<string, Markup>;

export type JournalFormat = keyof typeof MARKUPS;

export const JOURNAL_FORMATS = Object.keys(MARKUPS) as JournalFormat[];

export type Told = Pick<JournalEntry, "number" | "title" | "events" | "changes" | "realDice">;

export function exportJournal(entries: Iterable<Told>, format: JournalFormat): string {
  const { plain, strong, faint, list }: Markup = MARKUPS[format];
  const text = (words: string): string => plain(oneLine(words));
  const posts = [...entries].map(({ number, title, events, changes, realDice }) => {
    const items = [
      ...events.map((event) => {
        const told = text(tell(event));
        if (event.is === "round") return strong(told);
        return event.is === "roll" || event.is === "choice" ? faint(told) : told;
      }),
      ...changes.map((change) => text(tellChange(change))),
    ];
    const heading = strong(`${number}. ${text(title)}`) + (realDice ? " (real dice)" : "");
    return [heading, ...(items.length > 0 ? list(items) : [])].join("\n");
  });
  return posts.join("\n\n");
}
