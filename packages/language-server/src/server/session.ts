import type { ClientCapabilities, Connection } from "vscode-languageserver";
import type { Reporter } from "./features/diagnostics.ts";
import type { Workspace } from "./workspace/workspace.ts";

export interface Session {
  readonly connection: Connection;
  readonly client: ClientCapabilities;
  readonly workspace: Workspace;
  readonly reporter: Reporter;
}
