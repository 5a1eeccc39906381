import {
  type CompletionItem,
  CompletionItemKind,
  CompletionTriggerKind,
  InsertTextFormat,
  type ServerCapabilities,
} from "vscode-languageserver";
import { type Completion, completionsAt } from "../../service/index.ts";
import { rangeIn } from "../positions.ts";
import type { Session } from "../session.ts";

const kinds: Record<Completion["sort"], CompletionItemKind> = {
  unit: CompletionItemKind.Unit,
  option: CompletionItemKind.Constant,
  function: CompletionItemKind.Function,
  lookup: CompletionItemKind.Function,
  column: CompletionItemKind.Field,
  kind: CompletionItemKind.Class,
  sheet: CompletionItemKind.Class,
  entry: CompletionItemKind.EnumMember,
  word: CompletionItemKind.EnumMember,
  field: CompletionItemKind.Field,
  action: CompletionItemKind.Method,
  local: CompletionItemKind.Variable,
  "built-in": CompletionItemKind.Function,
  keyword: CompletionItemKind.Keyword,
  form: CompletionItemKind.Snippet,
};

/** After a space, a list is welcome only where a name must follow, or in the middle of one. */
const invitesName = /(?:['’]s|:|\b(?:my|its|all|do|give|take|is|has|to|from)) $/i;

export function serveCompletion(session: Session): ServerCapabilities {
  const { connection, workspace, reporter, client } = session;
  const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport ?? false;
  connection.onCompletion(async (request) => {
    const at = await workspace.at(request);
    if (at === undefined) return null;
    const { snapshot, file, offset } = at;
    const { items, ...replaced } = completionsAt(snapshot, file.path, offset);
    reporter.giveWay();
    const typed = file.text.slice(replaced.start, offset);
    const { triggerKind, triggerCharacter } = request.context ?? {};
    const isUnasked =
      triggerKind === CompletionTriggerKind.TriggerCharacter && triggerCharacter === " ";
    const lead = file.text.slice(Math.max(0, offset - 8), offset);
    if (isUnasked && typed === "" && !invitesName.test(lead)) return null;

    const range = rangeIn(file, replaced);
    const itemOf = (
      { label, sort, detail, prose, text, snippet }: Completion,
      place: number,
    ): CompletionItem => {
      const blanks = takesSnippets ? snippet?.replaceAll("\t", "  ") : undefined;
      return {
        label,
        kind: kinds[sort],
        detail: detail || undefined,
        documentation: prose || undefined,
        sortText: String(place).padStart(6, "0"),
        // The editor matches against all of the range, brackets and earlier words included.
        filterText: label.toLowerCase().startsWith(typed.toLowerCase()) ? label : typed + label,
        insertTextFormat: blanks ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
        textEdit: { range, newText: blanks ?? text },
      };
    };
    // An editor's own filter stops at a space, so it must ask again as a name grows.
    return { isIncomplete: true, items: items.map(itemOf) };
  });
  return { completionProvider: { triggerCharacters: [" ", "[", "{"] } };
}
