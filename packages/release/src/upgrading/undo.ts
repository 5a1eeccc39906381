/** Goes back to the packs of before the last upgrade, and keeps whatever has been played since. */
import { catalogueOf, foldName, type Game } from "@houserule/engine/internal";
import { nameIn } from "@houserule/engine/reference";
import {
  bytesOf,
  type Content,
  isRulesName,
  Mistake,
  replaceIn,
  textIn,
} from "@houserule/packs/portable";
import {
  type Block,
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
      const game = readerOf(to, from);
      const restored = (path: string, text: string) => {
        const was = textIn(before.get(path) ?? "");
        if (isUntouched(path, text)) return was;
        return restoreLines(game, was, textIn(after.get(path) ?? ""), text);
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

/** Each field that play has left as the upgrade wrote it gets back the line that it had before. */
function restoreLines(game: Game, was: string, became: string, now: string): string {
  const versions = [was, became].map((text) => sheetBlocks(outlineOf("", text)));
  const draft = new Draft(outlineOf("", now));
  const catalogue = catalogueOf(game);
  for (const block of sheetBlocks(draft.outline)) {
    const [old, upgraded] = versions.map((blocks) =>
      blocks.find((each) => labelOf(each) === labelOf(block)),
    );
    const kind = catalogue.kinds.find(block.name);
    if (!old || !upgraded || !kind) continue;
    const keyOf = ({ name }: Line) =>
      foldName(catalogue.kind(kind).fields.find(nameIn(name))?.name ?? name);
    const lineIn = ({ lines }: Block, key: string) => lines.find((line) => keyOf(line) === key);
    for (const line of block.lines) {
      const key = keyOf(line);
      const [earlier, written] = [lineIn(old, key), lineIn(upgraded, key)];
      if (line.value !== written?.value || line.value === earlier?.value) continue;
      draft.rewrite(line, earlier && `${earlier.name}: ${earlier.value}`);
      const wasKept = ({ value }: Line) =>
        old.kept.some((each) => keyOf(each) === key && each.value === value);
      for (const kept of block.kept)
        if (earlier && keyOf(kept) === key && !wasKept(kept)) draft.rewrite(kept);
    }
  }
  return draft.toString();
}
