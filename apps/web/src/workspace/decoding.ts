/** Guessing an encoding takes WebAssembly, which the page's own policy forbids it. */
export function decodeApart(bytes: Uint8Array): Promise<string> {
  const worker = new Worker(new URL("./decoder.ts", import.meta.url), { type: "module" });
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("A file could not be read as text. Reload the page."));
    worker.postMessage(bytes);
  }).finally(() => worker.terminate());
}
