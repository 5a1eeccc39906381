/** Files on their way between the page and the user's disk. */
import { mayHoldCampaignFiles } from "@houserule/packs/portable";

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The files under a dropped entry, with the paths that a picked folder's would have. */
async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [Object.defineProperty(file, "webkitRelativePath", { value: entry.fullPath.slice(1) })];
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return files;
    const wanted = some.filter(({ name, isFile }) => isFile || mayHoldCampaignFiles(name));
    files.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

/** Among a drop's own files, a folder is only an empty one. */
export async function droppedFiles({ dataTransfer }: DragEvent): Promise<File[]> {
  const { files = [], items = [] } = dataTransfer ?? {};
  const folder = [...items]
    .map((item) => item.webkitGetAsEntry())
    .find((entry) => entry?.isDirectory);
  if (folder && files.length > 1) throw new Error("Drop a folder by itself.");
  return folder ? filesUnder(folder) : [...files];
}

/** Resolves with nothing if the user thinks better of it. */
export function pickFiles(
  wanted: { accept: string; multiple?: boolean } | "folder",
): Promise<File[]> {
  const input = Object.assign(
    document.createElement("input"),
    { type: "file" },
    wanted === "folder" ? { webkitdirectory: true } : wanted,
  );
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
