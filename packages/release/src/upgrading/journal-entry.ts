import { textIn } from "@houserule/packs/portable";
import { type Campaign, isStoredFile, type JournalEntry, toUndo } from "@houserule/packs/table";
import type { Edits } from "../files.ts";
import type { CharacterChanges } from "./characters.ts";
import type { Proposal } from "./preview.ts";

/** What the journal says of an upgrade, or of its undo. */
export function journalEntryFor(
  campaign: Campaign,
  { way, moves }: Proposal,
  edits: Edits,
  characters: readonly CharacterChanges[],
): JournalEntry {
  const packs = moves.map(({ name, after }) =>
    after === null ? `no ${name}` : `${name} ${after}`.trim(),
  );
  const title = moves.every(({ after }) => after === null)
    ? `remove ${moves.map(({ name }) => name).join(", ")}`
    : `${way === "upgraded" ? "upgrade" : "back"} to ${packs.join(", ")}`;
  const stored = [...edits].filter(([path]) => isStoredFile(path));
  const entry = {
    ...campaign.edit(title, new Map(stored.map(([path, is]) => [path, is && textIn(is)]))),
    packs: way,
    changes: characters.flatMap(({ name, changes }) =>
      changes
        .filter(({ aside }) => aside === undefined)
        .map(({ field, before, after }) => ({
          sheet: name,
          field,
          before: before?.shown ?? "",
          after: after?.shown ?? "",
        })),
    ),
  };
  // With no play in between the two cancel out, and play's own undo can go on past them.
  const last = toUndo(campaign.state.history());
  const cancels = way === "restored" && last?.packs === "upgraded";
  return cancels ? { ...entry, command: { is: "undo" }, reverses: last.number } : entry;
}
