import type { Content } from "@houserule/packs/portable";
import type { Copy } from "../copying/copy.ts";
import { installing } from "../copying/lock.ts";
import type { Shelf } from "../shelf.ts";
import { houseRulesOver, type NewFiles } from "../starting/index.ts";
import { Installed } from "./installed.ts";
import { resolvePacks } from "./resolution.ts";
import { type Fetched, fetchLoaded, fetchSource, sourceOf } from "./sources.ts";
import { isLocal } from "./standalone.ts";

/** The files of a new campaign in the shelf's folder, with a lock so that it can be upgraded. */
export async function campaignOver(
  shelf: Shelf,
  title: string,
  typed: string,
  from: string,
): Promise<{ pack: Copy; files: NewFiles; notes: readonly string[] }> {
  const pack = await packFor(shelf, typed, from);
  const installed = await Installed.beside(shelf);
  const request = { roots: [pack.name], pinned: [pack], replacing: "none" } as const;
  const { fetched, notes } = await resolvePacks(installed, request);
  return {
    pack,
    files: new Map<string, Content>([houseRulesOver(title, pack), ...installing(fetched)]),
    notes,
  };
}

/** A bare name never goes to a registry, where a slip could fetch a stranger's pack. */
async function packFor(shelf: Shelf, typed: string, from: string): Promise<Fetched> {
  if (!isLocal(shelf, typed, from)) return fetchSource(shelf, sourceOf(shelf, typed, from));
  return fetchLoaded(shelf, await shelf.load(typed, from));
}
