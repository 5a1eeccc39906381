import { type ExtensionContext, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const files = workspace.createFileSystemWatcher("**/*.{rules,csv,tsv,xlsx,xlsm}");
  context.subscriptions.push(files);
  client = new LanguageClient(
    "houserule",
    "Houserule",
    { module: context.asAbsolutePath("dist/server.cjs"), transport: TransportKind.stdio },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "houserule" })),
      synchronize: { fileEvents: files },
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
