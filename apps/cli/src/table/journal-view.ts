import { type JournalEntry, tellChange } from "@houserule/packs/table";
import { eventLines } from "../terminal/events.ts";
import { spaced, wrap } from "../terminal/layout.ts";
import { colours } from "../terminal/output.ts";

export function changeLines({ changes }: Pick<JournalEntry, "changes">): string[] {
  return changes.flatMap((change) => wrap(tellChange(change), "  ")).map(colours.magenta);
}

export function journalLines(entries: readonly JournalEntry[]): string[] {
  const told = (entry: JournalEntry): string[] => [
    `${colours.bold(`${entry.number}. ${entry.title}`)}  ${colours.dim(entry.realDice ? "real dice" : `seed ${entry.seed}`)}`,
    ...Object.keys(entry.found ?? {}).map((path) =>
      colours.dim(`  (${path} had been edited by hand)`),
    ),
    ...eventLines(entry.events),
    ...changeLines(entry),
  ];
  return entries.length > 0 ? spaced(entries.map(told)) : ["The journal is empty."];
}
