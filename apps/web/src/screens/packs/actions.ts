/** Doing something to the packs: a worker works it out, and the workspace then changes whole or not at all. */
import { oncePer } from "@houserule/text";
import { signal } from "@preact/signals";
import type { Intent, Wish } from "../../jobs/packs/upgrading.ts";
import type { Source } from "../../jobs/packs/workshop.ts";
import { go, linkTo } from "../../shell/route.ts";
import type { Studio } from "../../shell/studio.ts";
import type { Input, Output } from "../../workers/protocol.ts";
import { workspaceFrom } from "../../workspace/archive.ts";
import { SPREADSHEETS, slug } from "../../workspace/files.ts";

type Rewriting = "addPacks" | "preferPack" | "upgrade" | "releasePack";

export async function carryOut<Name extends Rewriting>(
  { workspace, lab }: Studio,
  job: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  await workspace.sync(true);
  const done = await lab.run(job, input);
  if (await workspace.rewrite((done as Output<Rewriting>).rewrite)) return done;
  throw new Error(
    `Nothing has been done, as a file was changed ${workspace.folder.elsewhere} meanwhile. Try again.`,
  );
}

let asked = 0;

/**
 * What is being looked over. It outlasts a visit to the rules, and is never in the address, so
 * no link can make the studio fetch anything.
 */
export const wishOf = oncePer((_: Studio) => signal<Wish>());

export function lookOver(studio: Studio, intent: Intent, registry?: string): void {
  wishOf(studio).value = { ...intent, id: ++asked, registry, relay: studio.workspace.folder.relay };
  go(linkTo("packs", { page: "preview" }));
}

export const PACK_FILES = { accept: `.tgz,.gz,.tar,.zip,.rules,${SPREADSHEETS}`, multiple: true };

/** Each tarball or zip is a pack. Loose files, or a folder's, are one pack together. */
export async function sourcesOf(picked: readonly File[]): Promise<Source[]> {
  const isArchive = ({ name, webkitRelativePath }: File) =>
    !webkitRelativePath && /\.(tgz|gz|tar|zip)$/i.test(name);
  const unpacked = async (files: readonly File[]): Promise<Source> => {
    const { name, files: content } = await workspaceFrom(files);
    return { name: slug(name), content };
  };
  const archives = picked
    .filter(isArchive)
    .map(async (file) =>
      /\.zip$/i.test(file.name)
        ? unpacked([file])
        : { name: file.name, content: new Uint8Array(await file.arrayBuffer()) },
    );
  const loose = picked.filter((file) => !isArchive(file));
  return Promise.all([...archives, ...(loose.length > 0 ? [unpacked(loose)] : [])]);
}
