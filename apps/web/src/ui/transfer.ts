/** Files on their way between the page and the user's disk. */

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
