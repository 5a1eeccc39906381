/** The folder that `houserule studio` serves. */
import { LARGEST_FILE } from "@houserule/packs/portable";
import { JOURNAL_FILE } from "@houserule/packs/table";
import { bytesOf, type Content, contentOf, sameContent } from "./files.ts";
import type { Folder } from "./folder.ts";

const POLL_MS = 600;

interface Known {
  readonly version: string;
  readonly content: Content;
}

/** `studio` is the address that the server printed. */
export function servedFolder(studio: string): Folder {
  let known = new Map<string, Known>();

  async function ask(path: string, request?: RequestInit, query = ""): Promise<Response> {
    const address = `folder/${path.split("/").map(encodeURIComponent).join("/")}${query}`;
    const response = await fetch(new URL(address, studio), { cache: "no-store", ...request }).catch(
      () => {
        throw new Error("The studio's server does not answer. Start `houserule studio` again.");
      },
    );
    if (response.ok || response.status === 404 || response.status === 412) return response;
    throw new Error(await response.text());
  }

  /** Nothing where it has gone since it was listed. */
  async function fetchFile(path: string): Promise<Known | undefined> {
    const response = await ask(path);
    const content = contentOf(path, new Uint8Array(await response.arrayBuffer()));
    return response.ok ? { version: response.headers.get("etag") ?? "", content } : undefined;
  }

  return {
    elsewhere: "on disk",
    relay: new URL("errand", studio).href,
    keeps: async () => "for good",
    async read(reach) {
      const query = `?reach=${reach}&held=${known.get(JOURNAL_FILE)?.version ?? ""}`;
      const listed: [path: string, version: string, text?: string][] = await (
        await ask("", {}, query)
      ).json();
      const files = listed.map(async ([path, version, content]) => {
        const held = content === undefined ? known.get(path) : { version, content };
        const file = held?.version === version ? held : await fetchFile(path);
        return file ? [[path, file] as const] : [];
      });
      known = new Map((await Promise.all(files)).flat());
      return new Map([...known].map(([path, { content }]) => [path, content]));
    },
    async rewrite({ edits, entry }) {
      if (edits.some(({ path, expected }) => !sameContent(known.get(path)?.content, expected)))
        return false;
      const contents = edits.map(({ content }) => bytesOf(content ?? ""));
      const listed = edits.map(({ path, content }, at) => ({
        path,
        size: content === undefined ? undefined : contents[at]?.length,
        expected: known.get(path)?.version,
      }));
      const body = new Blob([JSON.stringify({ edits: listed, entry }), "\n", ...contents]);
      if (body.size > LARGEST_FILE) {
        const what = edits.map(({ path }) => path).join(", ") || "This command";
        throw new Error(`${what} would pass the limit of 20 MB.`);
      }
      const response = await ask("", { method: "PATCH", body });
      if (!response.ok) return false;
      const versions: string[] = await response.json();
      for (const [at, { path, content }] of edits.entries()) {
        if (content === undefined) known.delete(path);
        else known.set(path, { version: versions[at] ?? "", content });
      }
      return true;
    },
    watch(changed) {
      const timer = setInterval(() => document.hidden || changed(), POLL_MS);
      return () => clearInterval(timer);
    },
  };
}
