/** A copy of the workspace in memory, for `release` to work on. The page then makes the same changes, all or none. */
import games from "virtual:games";
import { editsBetween, inside, replaceIn, under } from "@houserule/packs/portable";
import { HEAD_FILE, isStoredFile, JOURNAL_FILE } from "@houserule/packs/table";
import { memoryHost, Shelf } from "@houserule/release";
import { BUNDLED, bundledFiles } from "../../workspace/bundled.ts";
import { contentOf, type Files, sameContent } from "../../workspace/files.ts";
import type { Rewrite } from "../../workspace/folder.ts";
import type { OpenProject } from "../project.ts";
import { networkOf, type Reach } from "./network.ts";

/** What would be typed after `houserule add`; or a tarball, or a folder's files, from the user's disk. */
export type Source = string | { readonly name: string; readonly content: Uint8Array | Files };

export interface Workshop {
  readonly shelf: Shelf;
  /** For each source. */
  readonly typed: readonly string[];
  /** All that has been done to the copy. */
  rewrite(): Rewrite;
}

/** Rules with no name of their own are called "rules" on every other screen too. */
const HOME = "/rules";
const PICKED = "/picked";

export async function workshopOn(
  { files, stored }: OpenProject,
  { sources = [], ...reach }: Reach & { readonly sources?: readonly Source[] } = {},
): Promise<Workshop> {
  // A tarball holds the very bytes that are stored, but characters are read as text.
  const own = [...stored, ...[...files].filter(([path]) => isStoredFile(path))];
  const contents = new Map([...(await bundledFiles(games)), ...under(HOME, own)]);
  const start = inside(HOME, contents);
  const typed = sources.map((source) => {
    if (typeof source === "string") return source;
    const [place, { content }] = [`${PICKED}/${source.name}`, source];
    if (content instanceof Uint8Array) contents.set(place, content);
    else replaceIn(contents, under(place, content));
    return place;
  });
  const host = memoryHost(contents, BUNDLED, networkOf(reach));

  function rewrite(): Rewrite {
    const edits = editsBetween(start, inside(HOME, contents)).flatMap(([path, now]) => {
      if (path === JOURNAL_FILE || path === HEAD_FILE) return [];
      const content = now instanceof Uint8Array ? contentOf(path, now) : now;
      const expected = stored.get(path);
      return sameContent(content, expected) ? [] : { path, content, expected };
    });
    return { edits, entry: host.committed[0] };
  }

  return { shelf: new Shelf(host, HOME), typed, rewrite };
}
