/** What a change of packs would do to a campaign. An upgrade and an undo are both such a change. */
import type { Diagnostic } from "@houserule/compiler";
import type { Game } from "@houserule/engine/internal";
import { Mistake, packsNamedByCharacters, type Replacements } from "@houserule/packs/portable";
import { Campaign, type JournalEntry } from "@houserule/packs/table";
import { type Change, type Diff, diff } from "@houserule/project/diff";
import {
  type Consequences,
  consequencesOf,
  type PlaytestLabour,
} from "@houserule/project/playtest";
import { labelOf } from "../copying/names.ts";
import type { Edits } from "../files.ts";
import { changedMeanwhile, Installed } from "../installing/installed.ts";
import type { Shelf } from "../shelf.ts";
import { type CharacterChanges, migrate, type Texts } from "./characters.ts";
import { type FailingExample, fit, newlyFailing, overridden } from "./house-rules.ts";
import { journalEntryFor } from "./journal-entry.ts";
import type { News } from "./news.ts";

export interface Move {
  readonly name: string;
  /** A version; empty for a pack that has none, and null where the campaign is without the pack. */
  readonly before: string | null;
  readonly after: string | null;
}

export function tellMove({ name, before, after }: Move): string {
  if (before === null) return `${name} ${after} (new)`;
  if (after === null) return `${labelOf({ name, version: before })} (no longer used)`;
  if (before === after) return `${[name, after].filter(Boolean).join(" ")}, with changed text`;
  return `${name} ${before || "(no version)"} → ${after || "(no version)"}`;
}

export interface Upgrade {
  /** Empty where there is nothing to do. */
  readonly moves: readonly Move[];
  readonly notes: readonly string[];
  readonly news?: readonly News[];
  /** Absent where the rules on one side do not compile. Misfits are left out of both. */
  readonly diff?: Diff;
  /** What the packs change, and the house rules keep from taking effect. */
  readonly overridden: readonly Change[];
  /** The campaign's own, which would no longer pass. */
  readonly examples: readonly FailingExample[];
  readonly characters: readonly CharacterChanges[];
  /** The house rules that no longer fit. These and the obstacles keep it from being applied. */
  readonly misfits: readonly Diagnostic[];
  readonly obstacles: readonly Mistake[];
  /** What it does to fights, under the house rules. It takes a few seconds. */
  consequences(labour?: PlaytestLabour): Promise<Consequences | undefined>;
  apply(): Promise<void>;
}

export interface Proposal extends Pick<Upgrade, "moves" | "notes"> {
  readonly way: NonNullable<JournalEntry["packs"]>;
  readonly packEdits: Edits;
  /** The characters' files as they should be read under the other rules. */
  prepare?(files: Texts, from: Game, to: Game): Texts;
  /** The last edits, given all the others and the characters' files as they are. */
  finish(edits: Edits, files: Texts): Promise<Replacements>;
}

export async function campaignAt(shelf: Shelf): Promise<Installed> {
  const installed = await Installed.in(shelf);
  if (installed.pack) return installed;
  throw new Mistake(
    "no-campaign",
    "There is no campaign in this folder.",
    'Start one with "houserule add" or "houserule new".',
  );
}

function refuse(): Promise<never> {
  return Promise.reject(new Mistake("does-not-fit", "The campaign does not fit these packs."));
}

export async function preview(installed: Installed, proposal: Proposal): Promise<Upgrade> {
  const { moves, notes, packEdits } = proposal;
  const nothing = {
    moves,
    notes,
    overridden: [],
    examples: [],
    characters: [],
    misfits: [],
    obstacles: [],
    consequences: async () => undefined,
    apply: async () => {},
  };
  if (moves.length === 0 || !installed.pack) return nothing;

  const { shelf } = installed;
  const pack = await shelf.after(packEdits).own();
  const { errors: misfits, compilation: after } = fit(pack);
  if (after === undefined) return { ...nothing, misfits, apply: refuse };
  // The house rules may have been made ready for the new version already.
  const before = fit(installed.pack).compilation ?? after;
  const changes = diff(before, after);

  const campaign = shelf.host.campaign(shelf.folder);
  const { files } = await campaign.read();
  const {
    characters,
    obstacles,
    unread,
    files: migrated,
  } = migrate(
    { game: before.game(), files },
    {
      game: after.game(),
      files: proposal.prepare?.(files, before.game(), after.game()) ?? files,
      packs: packsNamedByCharacters(pack),
    },
  );
  const apply = () =>
    campaign.rewrite(async () => {
      if (misfits.length + obstacles.length > 0) return refuse();
      await installed.checkUnchanged();
      const now = new Campaign({ game: before.game() }, await campaign.read());
      if (JSON.stringify([...now.state.files]) !== JSON.stringify([...files]))
        throw changedMeanwhile();
      const others: Edits = new Map([...packEdits, ...migrated]);
      const edits = new Map([...others, ...(await proposal.finish(others, files))]);
      return { edits, entry: now.newest && journalEntryFor(now, proposal, edits, characters) };
    });
  return {
    moves,
    notes: [
      ...notes,
      ...unread.map(
        ({ name, path, why }) =>
          `${name} cannot be read, so ${path} is left as it is. ${why.message}`,
      ),
    ],
    ...(before !== after && { diff: changes }),
    overridden: overridden(installed.pack, pack, changes),
    examples: before === after ? [] : newlyFailing(before, after),
    characters,
    misfits,
    obstacles,
    consequences: (labour) => consequencesOf([before, after], changes, labour),
    apply,
  };
}
