/** Goes back to the packs of before the last upgrade, and keeps whatever has been played since. */
import {
  type Catalogue,
  catalogueOf,
  type Described,
  foldName,
  type Game,
  type NameIndex,
} from "@houserule/engine/internal";
import { nameIn, wordsOf } from "@houserule/engine/reference";
import {
  bytesOf,
  type Content,
  isRulesName,
  Mistake,
  replaceIn,
  textIn,
} from "@houserule/packs/portable";
import {
  Draft,
  type Line,
  labelOf,
  outlineOf,
  readerOf,
  sheetBlocks,
} from "@houserule/packs/table";
import { LOCK, lockBytes, lockIn } from "../copying/lock.ts";
import { type Edits, isSame } from "../files.ts";
import { Installed } from "../installing/installed.ts";
import { resolvePacks } from "../installing/resolution.ts";
import { type Chain, chainsIn, withChains } from "../installing/uses.ts";
import type { Shelf } from "../shelf.ts";
import { campaignAt, type Move, preview, type Upgrade } from "./preview.ts";
import { newestRecord, type UpgradeRecord } from "./record.ts";

/** What the last upgrade did; empty where there is none to undo. */
export async function lastMoves(shelf: Shelf): Promise<readonly Move[]> {
  return (await newestRecord(shelf))?.moves ?? [];
}

export async function planUndo(shelf: Shelf): Promise<Upgrade> {
  const installed = await campaignAt(shelf);
  const record = await newestRecord(shelf);
  if (record === undefined) throw new Mistake("nothing-to-undo", "There is no upgrade to undo.");
  const { before, after } = record;

  const packEdits = new Map<string, Content | undefined>(usesBefore(installed, record));
  packEdits.set(LOCK, await lockBefore(installed, record));
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    if (!path.startsWith("packs/") || path === LOCK) continue;
    const present = shelf.contentAt(path);
    if (present && ![before, after].some((side) => isSame(present, side.get(path)))) {
      const help = "Move it out of the campaign to keep your edits, and undo again.";
      throw new Mistake(
        "edited-by-hand",
        `${path} has been edited since the upgrade, and an undo would overwrite it.`,
        help,
      );
    }
    packEdits.set(path, before.get(path));
  }
  // A pack that was added since may need the newer version.
  const then = await Installed.in(shelf.after(packEdits));
  await resolvePacks(then, { roots: then.direct, replacing: "none" });

  const isUntouched = (path: string, text: string) =>
    isSame(bytesOf(text), after.get(path)) && before.has(path);
  return preview(installed, {
    moves: record.moves.map((move) => ({
      name: move.name,
      before: move.after,
      after: move.before,
    })),
    way: "restored",
    notes: [],
    packEdits,
    prepare(files, from, to) {
      const reader = catalogueOf(readerOf(to, from));
      const misleading = [...misleadingNames(reader), ...relabelled(reader, from).map(wordsOf)];
      const misleads = (text: string) => misleading.some((name) => wordsOf(text).includes(name));
      const restored = (path: string, text: string) => {
        const [was = "", became = ""] = [before, after].map((side) => textIn(side.get(path) ?? ""));
        return restoreLines(reader, misleads, was, became, text);
      };
      return new Map([...files].map(([path, text]) => [path, restored(path, text)]));
    },
    async finish(_, files) {
      const untouched = [...files].filter(([path, text]) => isUntouched(path, text));
      return [
        [record.path, undefined],
        ...untouched.map(([path]) => [path, before.get(path)] as const),
      ];
    },
  });
}

/** A removal took a pack's `uses` away. House rules that have been edited since get only that back. */
function usesBefore(installed: Installed, { moves, before, after }: UpgradeRecord): Edits {
  const paths = [...before.keys()].filter(
    (path) => isRulesName(path) && !path.startsWith("packs/"),
  );
  if (paths.every((path) => isSame(installed.shelf.contentAt(path), after.get(path))))
    return new Map(paths.map((path) => [path, before.get(path)]));
  // The pack that was asked for is the first to go, but any that were fetched stand before it.
  const name = moves.find((move) => move.after === null)?.name ?? "";
  if (installed.direct.includes(name)) return new Map();
  const texts = paths.map((path) => ({ path, pack: "", text: textIn(before.get(path) ?? "") }));
  const namesIt = (chain: Chain) => chain.some((each) => installed.nameOf(each) === name);
  return withChains(installed, chainsIn(texts).filter(namesIt));
}

async function lockBefore(
  { lock: present }: Installed,
  { moves, before }: UpgradeRecord,
): Promise<Uint8Array | undefined> {
  const old = await lockIn(before.get(LOCK));
  const lock = replaceIn(
    new Map(present),
    moves.map(({ name }) => [name, old.get(name)]),
  );
  return lock.size > 0 ? lockBytes(lock) : undefined;
}

/** The earlier names of ready-made sheets that were renamed, whose copies have other labels by now. */
function relabelled(reader: Catalogue, { entries }: Game): string[] {
  return entries.flatMap(({ entry, kind, name }) => {
    const sheet = entry ? undefined : reader.kinds.find(kind);
    const earlier = sheet && reader.kind(sheet).entries.find(name)?.name;
    return earlier === undefined || earlier === name ? [] : earlier;
  });
}

/** The earlier game's names that mean something else in the later files, as `wordsOf` has them. */
function misleadingNames(reader: Catalogue): string[] {
  const views = reader.kinds.all.map((kind) => reader.kind(kind));
  const indexes: NameIndex<Described>[] = [
    reader.units,
    reader.kinds,
    ...views.flatMap(({ fields, entries }) => [fields, entries]),
  ];
  return indexes.flatMap((index) =>
    index.all
      .flatMap(({ name, aliases = [] }) => [name, ...aliases])
      .filter((name) => index.find(name) !== index.own(name))
      .map(wordsOf),
  );
}

/**
 * Each field that play has left as the upgrade wrote it gets back the value that it had before. One
 * whose old words would mislead the reader is translated like any other.
 */
function restoreLines(
  reader: Catalogue,
  misleads: (text: string) => boolean,
  was: string,
  became: string,
  now: string,
): string {
  const versions = [was, became].map((text) => sheetBlocks(outlineOf("", text)));
  const draft = new Draft(outlineOf("", now));
  for (const block of sheetBlocks(draft.outline)) {
    const [old, upgraded] = versions.map((blocks) =>
      blocks.find((each) => labelOf(each) === labelOf(block)),
    );
    const kind = reader.kinds.find(block.name);
    if (!old || !upgraded || !kind || misleads(labelOf(block))) continue;
    const { fields } = reader.kind(kind);
    const keyOf = ({ name }: Line) => fields.find(nameIn(name)) ?? foldName(name);
    const oldKeyOf = ({ name }: Line) => fields.own(nameIn(name)) ?? foldName(name);
    for (const line of block.lines) {
      const key = keyOf(line);
      const earlier = old.lines.find((each) => oldKeyOf(each) === key);
      const written = upgraded.lines.find((each) => keyOf(each) === key);
      if (line.value !== written?.value || line.value === earlier?.value) continue;
      if (misleads(earlier?.value ?? "")) continue;
      draft.rewrite(line, earlier && `${line.name}: ${earlier.value}`);
      const wasKept = ({ value }: Line) =>
        old.kept.some((each) => oldKeyOf(each) === key && each.value === value);
      for (const kept of block.kept)
        if (earlier && keyOf(kept) === key && !wasKept(kept)) draft.rewrite(kept);
    }
  }
  return draft.toString();
}
