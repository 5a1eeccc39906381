/** The service as a language server. Only this folder knows the protocol, the disk or Node. */
import {
  createConnection,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { serveCodeActions } from "./features/code-actions.ts";
import { serveCompletion } from "./features/completion.ts";
import { Reporter } from "./features/diagnostics.ts";
import { serveExamples } from "./features/examples.ts";
import { serveHover } from "./features/hover.ts";
import { serveNavigation } from "./features/navigation.ts";
import { serveRename } from "./features/rename.ts";
import { serveSemanticTokens } from "./features/semantic-tokens.ts";
import { serveStructure } from "./features/structure.ts";
import type { Session } from "./session.ts";
import { Workspace, type WorkspaceSettings } from "./workspace/workspace.ts";

/** Each listens for its requests, and says what the server can therefore do. */
const features: readonly ((session: Session) => ServerCapabilities)[] = [
  serveCompletion,
  serveHover,
  serveNavigation,
  serveRename,
  serveStructure,
  serveSemanticTokens,
  serveExamples,
  serveCodeActions,
];

export function serve(
  settings: WorkspaceSettings,
  input: NodeJS.ReadableStream = process.stdin,
  output: NodeJS.WritableStream = process.stdout,
): void {
  const connection = createConnection(input, output);
  connection.onInitialize((client) => {
    const workspace = new Workspace(connection, settings, client);
    const reporter = new Reporter(connection, workspace);
    const session = { connection, workspace, reporter, client: client.capabilities };
    const capabilities: ServerCapabilities = {
      positionEncoding: "utf-16",
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    };
    for (const feature of features) Object.assign(capabilities, feature(session));
    return { serverInfo: { name: "houserule" }, capabilities };
  });
  connection.listen();
}
