/** Others install what a pack uses by name and version, so that must be the game that it was tested on. */
import { compile } from "@houserule/compiler";
import {
  campaignCopyOf,
  isPath,
  type LoadedPack,
  Mistake,
  resolve,
} from "@houserule/packs/portable";
import { diff, tellChange } from "@houserule/project/diff";
import { indented } from "@houserule/text";
import { type Copy, copiesAtHome, loadFiles, standalone } from "../copying/copy.ts";
import { integrityOf } from "../copying/lock.ts";
import { isOurs, labelOf } from "../copying/names.ts";
import { Installed } from "../installing/installed.ts";
import { fetchLocked, fetchNamed } from "../installing/sources.ts";
import type { Shelf } from "../shelf.ts";
import { changeLines } from "./change-lines.ts";
import { opened, remembered } from "./releases.ts";

/** By all that is known here. Gives, for each name, the integrities of the texts that play as it does. */
export async function checkFoundations(
  shelf: Shelf,
  root: LoadedPack,
): Promise<Map<string, string[]>> {
  const { lock } = await Installed.beside(shelf);
  const alike = new Map<string, string[]>();
  const [, ...foundations] = copiesAtHome(shelf, shelf.files, root);
  for (const copy of foundations) {
    const { name, version, pack } = copy;
    const checkAgainst = (original: Copy | undefined, restore?: string) =>
      checkAlike(original, copy, foundations, restore);
    const locked = pack.origin === "campaign" ? lock.get(name) : undefined;
    if (locked && locked.integrity !== integrityOf(copy)) {
      const restore = `delete ${campaignCopyOf(".", name)}, and run "houserule add" to get it back as it was`;
      await checkAgainst(await fetchLocked(shelf, name, locked).catch(() => undefined), restore);
    } else if (isOurs(name) && !locked && pack.origin !== "bundled") {
      const { fetched } = await fetchNamed(shelf, { is: "name", name, wanted: version });
      const restore = `use the ${name} that comes with Houserule in place of this copy`;
      if (fetched) await checkAgainst(fetched, restore);
    }
    // A folder may have moved on from its release, before or after it was copied.
    const place = locked && isPath(locked.from) ? resolve(shelf.folder, locked.from) : pack.place;
    const release = (await remembered(shelf, { ...pack, place })).find(
      (each) => each.version === version && !each.isDraft,
    );
    const released = release && (await opened(release)).copy(shelf);
    if (released) await checkAgainst(released);
    alike.set(name, [
      locked?.integrity ?? integrityOf(copy),
      ...(released ? [integrityOf(released)] : []),
    ]);
  }
  return alike;
}

/**
 * Refuses a copy that plays otherwise than `original`; without that, it is known only to differ.
 * For a copy that was edited, `restore` ends the advice to move the edits into house rules.
 */
export async function checkAlike(
  original: Copy | undefined,
  copy: Copy,
  all: readonly Copy[],
  restore?: string,
): Promise<void> {
  if (original && integrityOf(original) === integrityOf(copy)) return;
  const compiled = async (each: Copy) => compile((await loadFiles(standalone(each, ...all)))[1]);
  const [old, now] = original ? [await compiled(original), await compiled(copy)] : [];
  const changes = old?.runnable && now?.runnable ? diff(old, now).changes : undefined;
  if (changes?.length === 0) return;

  const refusal = (...help: string[]) => {
    const message = `The ${labelOf(copy)} here is not the one that others would get, so they would play another game.`;
    return new Mistake("edited-by-hand", message, help.join("\n"));
  };
  if (restore === undefined) {
    const told = indented(changes?.slice(0, 5).map(tellChange) ?? []);
    throw refusal(
      ...told,
      `Release ${copy.name} under a new version first, or use the one that was released.`,
    );
  }
  if (!(old && now && changes))
    throw refusal(`Make each edit a "change" in your own rules. Then ${restore}.`);
  const { lines, isExact } = changeLines(old, now, changes);
  const opening = isExact
    ? "These lines say the same."
    : "These lines say most of it; check the rest.";
  throw refusal(
    `${opening} Put them in your own rules:`,
    "",
    ...indented(lines),
    "",
    `Then ${restore}.`,
  );
}
