import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { ours } from "../contenders.ts";
import type { Case, Suite } from "../suite.ts";

/** Each go types this a letter at a time, so that the time is a mean over half-typed lines. */
const typed = "target's life";

/** A client of the real server, with a chapter of Sumyria open and a line begun at its end. */
async function openChapter(name: string) {
  const { serve } = await import("@houserule/language-server");
  const { workspacePacks } = await import("@houserule/packs");
  const { createProtocolConnection } = await import("vscode-languageserver-protocol/node");
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  serve({ bundled: workspacePacks() }, toServer, toClient);
  const client = createProtocolConnection(toClient, toServer);
  client.listen();
  await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });

  const path = join(workspacePacks(), "sumyria", name);
  const uri = pathToFileURL(path).href;
  const opening = "    let left = ";
  const text = `${readFileSync(path, "utf8")}\nextend sheet Character\n  action size up(target: Character)\n${opening}`;
  const line = text.split("\n").length - 1;
  let version = 1;
  await client.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "houserule", version, text },
  });

  return {
    type(letters: number) {
      const range = {
        start: { line, character: opening.length },
        end: { line: line + 1, character: 0 },
      };
      return client.sendNotification("textDocument/didChange", {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range, text: typed.slice(0, letters) }],
      });
    },
    diagnostics: () =>
      new Promise<number>((resolve) => {
        client.onNotification("textDocument/publishDiagnostics", (news) => {
          if (news.uri === uri && news.version === version) resolve(news.diagnostics.length);
        });
      }),
    async completions(letters: number) {
      const { items } = await client.sendRequest<{ items: unknown[] }>("textDocument/completion", {
        textDocument: { uri },
        position: { line, character: opening.length + letters },
      });
      return items.length;
    },
  };
}

function typing(chapter: string, awaited: "diagnostics" | "completions", withinMs: number): Case {
  return {
    name: `${awaited} after an edit to ${chapter}`,
    unit: "edits",
    size: typed.length,
    rounds: 6,
    withinMs,
    contenders: [
      ours("@houserule/language-server", async () => {
        const editor = await openChapter(chapter);
        return async (times) => {
          let found = 0;
          for (let stroke = 0; stroke < times * typed.length; stroke++) {
            const letters = (stroke % typed.length) + 1;
            await editor.type(letters);
            found += await editor[awaited](letters);
          }
          return found / times;
        };
      }),
    ],
  };
}

export default {
  title: "Typing in an editor, on all of Sumyria",
  cases: ["11-combat.rules", "14-spells.rules"].flatMap((chapter) => [
    typing(chapter, "diagnostics", 100),
    typing(chapter, "completions", 30),
  ]),
} satisfies Suite;
