/** Whole workspaces in and out: zips, packs' tarballs, and folders from the disk. */
import { isCampaignFile, isRulesName } from "@houserule/packs/portable";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Studio } from "../shell/studio.ts";
import { announce } from "../ui/toast.tsx";
import { download } from "../ui/transfer.ts";
import type { NewWorkspace } from "./browser-folder.ts";
import { bytesOf, contentOf, type Files, slug } from "./files.ts";

type Named = readonly [path: string, bytes: Uint8Array];

const MOST_BYTES = 60 * 1024 * 1024;

/** Unpacked, it is a folder that the command line takes as it is. */
function zipOf(name: string, files: Files): Uint8Array<ArrayBuffer> {
  const entries = [...files].map(([path, content]) => [`${slug(name)}/${path}`, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

/** A folder is read as one pack, so rules files that are no part of these rules go as plain text. */
async function setApart(
  { workspace, desk }: Pick<Studio, "workspace" | "desk">,
  files: Files,
): Promise<Files> {
  const others =
    workspace.info.entry === "." ? [] : await desk.run("strangers", null).catch((): string[] => []);
  if (others.length > 0)
    announce(
      `Not part of these rules, and so saved with .txt after the name: ${others.join(", ")}.`,
    );
  return new Map(
    [...files].map(([path, content]) => [others.includes(path) ? `${path}.txt` : path, content]),
  );
}

export async function exportZip(studio: Pick<Studio, "workspace" | "desk">): Promise<void> {
  const { workspace } = studio;
  const [{ name }, { files, isWhole }] = [workspace.info, await workspace.everything()];
  download(`${slug(name)}.zip`, zipOf(name, await setApart(studio, files)), "application/zip");
  if (!isWhole)
    announce("Of the journal, this has only the last entries: the rest is out of reach.");
}

/** Counts what is taken in, before it is read or unpacked. */
function allowance(): (size: number) => true {
  let left = MOST_BYTES;
  return (size) => {
    left -= size;
    if (left < 0) throw new Error("This is past the limit of 60 MB of rules and spreadsheets.");
    return true;
  };
}

/** A Mac writes a name as UTF-8 without saying so, and with its accents apart. It is then read as Latin-1. */
function nameInZip(name: string): string {
  const bytes = strToU8(name, true);
  const meant = strFromU8(bytes, true) === name ? strFromU8(bytes) : name;
  return meant === name || meant.includes("\uFFFD") ? name : meant.normalize();
}

function unzipped(name: string, bytes: Uint8Array): Named[] {
  const spend = allowance();
  const portable = (path: string): string =>
    nameInZip(path).replaceAll("\\", "/").replace(/^\.\//, "");
  try {
    const files = unzipSync(bytes, {
      // The folder that was zipped may be called `dist`.
      filter: (file) =>
        isCampaignFile(portable(file.name).replace(/^(?:dist|generated)\//, "")) &&
        spend(file.originalSize),
    });
    return Object.entries(files).map(([path, content]) => [portable(path), content]);
  } catch (thrown) {
    throw "code" in (thrown as Error)
      ? new Error(`${name} is not a zip file, or is damaged.`)
      : thrown;
  }
}

/** An archive usually holds one folder, which holds the game. */
function withoutWrapper(files: readonly Named[]): readonly Named[] {
  const wrapper = files[0]?.[0].match(/^[^/]+\//)?.[0];
  if (!wrapper || !files.every(([path]) => path.startsWith(wrapper))) return files;
  return withoutWrapper(files.map(([path, bytes]) => [path.slice(wrapper.length), bytes]));
}

async function contentsOf(picked: readonly File[]): Promise<readonly Named[]> {
  const read = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  const [first] = picked;
  if (first && picked.length === 1 && !first.webkitRelativePath) {
    if (/\.zip$/i.test(first.name)) return unzipped(first.name, await read(first));
    if (/\.t(ar\.)?gz$/i.test(first.name)) {
      const { readTarball } = await import("@houserule/release/archive");
      return [...(await readTarball(await read(first), isCampaignFile))];
    }
  }
  const spend = allowance();
  // The picked folder's own name says nothing of whether its files are wanted.
  const pathOf = (file: File): string =>
    file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;
  const wanted = picked.filter((file) => isCampaignFile(pathOf(file)) && spend(file.size));
  return Promise.all(wanted.map(async (file) => [pathOf(file), await read(file)] as const));
}

/** From a picked folder, an archive, or some loose files. */
export async function workspaceFrom(picked: readonly File[]): Promise<NewWorkspace> {
  const [first] = picked;
  const name =
    first?.webkitRelativePath?.split("/")[0] || (first?.name ?? "").replace(/(\.tar)?\.\w+$/, "");
  const all = await contentsOf(picked);
  const unbuilt = all.filter(([path]) => isCampaignFile(path));
  const contents = withoutWrapper(unbuilt.length > 0 ? unbuilt : all);
  if (!contents.some(([path]) => isRulesName(path)))
    throw new Error(`There are no .rules files in ${name || "this"}.`);
  return { name, files: new Map(contents.map(([path, bytes]) => [path, contentOf(path, bytes)])) };
}
