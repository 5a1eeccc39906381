/** The folder that `houserule studio` serves. */
import { bytesOf, type Content, contentOf, sameContent } from "./files.ts";
import type { Folder, WorkspaceInfo } from "./folder.ts";

const POLL_MS = 600;

/** What the server writes into the page; on the static site it is empty. */
export function serverNote(): string {
  return document.querySelector<HTMLMetaElement>('meta[name="houserule-folder"]')?.content ?? "";
}

export function servedWorkspace(): WorkspaceInfo | undefined {
  const note = serverNote();
  return note === "" || note === "none" ? undefined : JSON.parse(decodeURIComponent(note));
}

export function servedFolder({ id }: WorkspaceInfo): Folder {
  let known = new Map<string, { version: string; content: Content }>();

  /** Naming the folder keeps an old tab from writing into the next one served on this port. */
  async function ask(path: string, request?: RequestInit): Promise<Response> {
    const address = `folder/${id}/${path.split("/").map(encodeURIComponent).join("/")}`;
    const response = await fetch(address, { cache: "no-store", ...request }).catch(() => {
      throw new Error("The studio's server does not answer. Start `houserule studio` again.");
    });
    if (response.ok || response.status === 412) return response;
    throw new Error(await response.text());
  }

  async function fetchFile(path: string): Promise<{ version: string; content: Content }> {
    const response = await ask(path);
    const content = contentOf(path, new Uint8Array(await response.arrayBuffer()));
    return { version: response.headers.get("etag") ?? "", content };
  }

  return {
    elsewhere: "on disk",
    async read() {
      const listed: [path: string, version: string][] = await (await ask("")).json();
      const files = listed.map(async ([path, version]) => {
        const file = known.get(path);
        return [path, file?.version === version ? file : await fetchFile(path)] as const;
      });
      known = new Map(await Promise.all(files));
      return new Map([...known].map(([path, { content }]) => [path, content]));
    },
    async write(path, content, expected) {
      const file = known.get(path);
      if (!sameContent(file?.content, expected)) return false;
      const response = await ask(path, {
        headers: file ? { "if-match": file.version } : {},
        ...(content === undefined
          ? { method: "DELETE" }
          : { method: "PUT", body: bytesOf(content) }),
      });
      if (!response.ok) return false;
      if (content === undefined) known.delete(path);
      else known.set(path, { version: response.headers.get("etag") ?? "", content });
      return true;
    },
    watch(changed) {
      const timer = setInterval(() => document.hidden || changed(), POLL_MS);
      return () => clearInterval(timer);
    },
  };
}
