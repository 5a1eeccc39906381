import { asMarkdown } from "@houserule/text";
import { MarkupKind, type ServerCapabilities } from "vscode-languageserver";
import { type Hover, hoverAt } from "../../service/index.ts";
import { rangeIn } from "../positions.ts";
import type { Session } from "../session.ts";

interface Dress {
  rules(text: string): string;
  words(text: string): string;
}

const markdown: Dress = {
  rules(text) {
    const longest = [...text.matchAll(/`+/g)].reduce(
      (most, [run]) => Math.max(most, run.length),
      2,
    );
    const fence = "`".repeat(longest + 1);
    return `${fence}houserule\n${text}\n${fence}`;
  },
  words: asMarkdown,
};

const plainText: Dress = { rules: (text) => text, words: (text) => text };

const mostValues = 40;

export function serveHover({ connection, workspace, client }: Session): ServerCapabilities {
  const formats = client.textDocument?.hover?.contentFormat ?? [];
  const kind = formats.includes(MarkupKind.Markdown) ? MarkupKind.Markdown : MarkupKind.PlainText;
  connection.onHover(async (request) => {
    const at = await workspace.at(request);
    const hover = at && hoverAt(at.snapshot.draft, at.file.path, at.offset);
    if (!at || !hover) return null;
    const value = paragraphsOf(hover, kind === MarkupKind.Markdown ? markdown : plainText);
    return {
      range: rangeIn(at.file, hover),
      contents: { kind, value: value.filter(Boolean).join("\n\n") },
    };
  });
  return { hoverProvider: true };
}

function paragraphsOf(hover: Hover, { rules, words }: Dress): (string | false)[] {
  const { signature, rule, prose, aliases, values, changes } = hover;
  const shown = values.slice(0, mostValues).map(({ name, shown }) => `${name}: ${shown}`.trimEnd());
  if (values.length > mostValues) shown.push(`// and ${values.length - mostValues} more`);
  const packs = [...new Set(changes.map(({ pack }) => pack))];
  return [
    rules([signature, ...(rule ? [rule] : [])].join("\n")),
    words(prose),
    aliases.length > 0 && words(`Also called ${aliases.join(", ")}.`),
    shown.length > 0 && rules(shown.join("\n")),
    ...packs.flatMap((pack) => [
      words(`Changed by ${pack}:`),
      rules(
        changes
          .filter((change) => change.pack === pack)
          .map(({ text, path, line }) => `${text}  // ${path}:${line}`)
          .join("\n"),
      ),
    ]),
  ];
}
