/** What needs only a document's own text: its outline, its folds and its layout. */
import type { SourceFile } from "@houserule/compiler";
import {
  type DocumentSymbol,
  FoldingRangeKind,
  type ServerCapabilities,
  type SymbolInformation,
  SymbolKind,
  type TextDocumentIdentifier,
} from "vscode-languageserver";
import { foldsOf, formattingOf, type OutlineItem, outlineOf } from "../../service/index.ts";
import { rangeIn } from "../positions.ts";
import type { Session } from "../session.ts";

export const symbolKinds: Record<OutlineItem["sort"], SymbolKind> = {
  heading: SymbolKind.Namespace,
  unit: SymbolKind.Number,
  option: SymbolKind.Constant,
  function: SymbolKind.Function,
  lookup: SymbolKind.Array,
  table: SymbolKind.Array,
  column: SymbolKind.Field,
  kind: SymbolKind.Class,
  sheet: SymbolKind.Class,
  encounter: SymbolKind.Class,
  entry: SymbolKind.EnumMember,
  word: SymbolKind.EnumMember,
  field: SymbolKind.Field,
  action: SymbolKind.Method,
  hook: SymbolKind.Event,
  example: SymbolKind.Event,
  local: SymbolKind.Variable,
};

export function serveStructure({ connection, workspace, client }: Session): ServerCapabilities {
  const fileOf = async (document: TextDocumentIdentifier): Promise<SourceFile> => {
    const text = workspace.documents.get(document.uri)?.getText() ?? "";
    return (await workspace.open(document))?.file ?? { path: document.uri, pack: "", text };
  };

  connection.onDocumentSymbol(async ({ textDocument }) => {
    const file = await fileOf(textDocument);
    const nested = (item: OutlineItem): DocumentSymbol => ({
      name: item.name,
      detail: item.detail,
      kind: symbolKinds[item.sort],
      range: rangeIn(file, item),
      selectionRange: rangeIn(file, item.selection),
      children: item.children.map(nested),
    });
    const flat = (symbol: DocumentSymbol, containerName?: string): SymbolInformation[] => {
      const { name, kind, range, children = [] } = symbol;
      const own = { name, kind, containerName, location: { uri: textDocument.uri, range } };
      return [own, ...children.flatMap((child) => flat(child, name))];
    };
    const symbols = outlineOf(file).map(nested);
    const nests = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
    return nests ? symbols : symbols.flatMap((symbol) => flat(symbol));
  });

  connection.onFoldingRanges(async ({ textDocument }) => {
    const file = await fileOf(textDocument);
    return foldsOf(file).map((fold) => {
      const { start, end } = rangeIn(file, fold);
      const kind = fold.is === "section" ? FoldingRangeKind.Region : undefined;
      return { startLine: start.line, endLine: end.line, kind };
    });
  });

  connection.onDocumentFormatting(async ({ textDocument }) => {
    const file = await fileOf(textDocument);
    return formattingOf(file).map((edit) => ({ range: rangeIn(file, edit), newText: edit.text }));
  });

  return {
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    documentFormattingProvider: true,
  };
}
