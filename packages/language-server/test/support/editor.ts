import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  createProtocolConnection,
  type Diagnostic,
  type Range,
  type TextEdit,
} from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";

const fromSource = [
  "--import=tsx",
  "--conditions=houserule-source",
  fileURLToPath(new URL("serve.ts", import.meta.url)),
];

const capabilities = {
  workspace: { workspaceFolders: true },
  textDocument: {
    completion: { completionItem: { snippetSupport: true } },
    hover: { contentFormat: ["markdown"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
  },
};

/** A real client of a server in a process of its own, over a folder that is awkward to spell. */
export async function startEditor(nodeArguments = fromSource) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "Zoë's rules #1 ")));
  const server = spawn(process.execPath, nodeArguments, { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const documents = new Map<string, TextDocument>();
  const published = new Map<string, { version?: number; diagnostics: Diagnostic[] }>();
  connection.onNotification("textDocument/publishDiagnostics", (news) =>
    published.set(news.uri, news),
  );
  connection.listen();
  const { capabilities: offered } = await connection.sendRequest("initialize", {
    processId: null,
    rootUri: null,
    capabilities,
  });
  await connection.sendNotification("initialized", {});

  // The server may escape other characters in the address of a file that is not open.
  const same = (a: string, b: string) => decodeURIComponent(a) === decodeURIComponent(b);
  const uriOf = (path: string) =>
    /^\w+:/.test(path) ? path : pathToFileURL(join(root, path)).href;
  const documentOf = (path: string) => {
    const uri = uriOf(path);
    const open = [...documents.values()].find((each) => same(each.uri, uri));
    return (
      open ?? TextDocument.create(uri, "houserule", 0, readFileSync(fileURLToPath(uri), "utf8"))
    );
  };

  return {
    root,
    offered,
    uriOf,
    nameOf: (uri: string) => fileURLToPath(uri).replace(`${root}/`, ""),
    write(files: Record<string, string | Uint8Array>) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
    },
    addFolder: (path: string) =>
      connection.sendNotification("workspace/didChangeWorkspaceFolders", {
        event: { added: [{ uri: uriOf(path), name: path }], removed: [] },
      }),
    async open(path: string, text = documentOf(path).getText()) {
      const uri = uriOf(path);
      documents.set(uri, TextDocument.create(uri, "houserule", 1, text));
      const textDocument = { uri, languageId: "houserule", version: 1, text };
      await connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    async close(path: string) {
      documents.delete(uriOf(path));
      await connection.sendNotification("textDocument/didClose", {
        textDocument: { uri: uriOf(path) },
      });
    },
    async type(path: string, old: string, text: string) {
      const document = documentOf(path);
      const start = document.getText().indexOf(old);
      const range = {
        start: document.positionAt(start),
        end: document.positionAt(start + old.length),
      };
      const contentChanges = [{ range, text }];
      const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
      await connection.sendNotification("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges,
      });
    },
    /** Those for the latest text; nothing until they have come. */
    diagnostics(path: string) {
      const uri = uriOf(path);
      const news = [...published].find(([each]) => same(each, uri))?.[1];
      return news?.version === documents.get(uri)?.version ? news?.diagnostics : undefined;
    },
    /** Asks about a document, or about the "‸" in a stretch of it. */
    ask(method: string, path: string, marked?: string, more = {}) {
      const document = documentOf(path);
      const start = document.getText().indexOf(marked?.replace("‸", "") ?? "");
      const position = document.positionAt(start + (marked?.indexOf("‸") ?? 0));
      const textDocument = { uri: document.uri };
      return connection.sendRequest(`textDocument/${method}`, { textDocument, position, ...more });
    },
    request: (method: string, parameters: object) => connection.sendRequest(method, parameters),
    textAt: (path: string, range: Range) => documentOf(path).getText(range),
    applied: (path: string, edits: TextEdit[]) => TextDocument.applyEdits(documentOf(path), edits),
    /** Gives the server's exit code. */
    async stop() {
      const exited = once(server, "exit");
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      const [code] = await exited;
      connection.dispose();
      rmSync(root, { recursive: true });
      return code;
    },
  };
}
