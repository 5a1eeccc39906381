/** Editing a campaign's `uses` lines, and nothing else in its files. */
import { positionOf, type SourceFile, type Syntax } from "@houserule/compiler";
import { basename, isWithin, join } from "@houserule/packs/portable";
import { usesIn } from "../copying/copy.ts";
import type { Edits } from "../files.ts";
import type { Installed } from "./installed.ts";

/** What one line names, each over the next. */
export type Chain = readonly string[];

function lineOf(chain: Chain): string {
  return `uses ${chain.map((specifier) => `"${specifier}"`).join(" over ")}`;
}

function chainOf({ specifier, over = [] }: Syntax.Uses): Chain {
  return [specifier, ...over];
}

export function chainsIn(files: readonly SourceFile[] = []): Chain[] {
  return files.flatMap(usesIn).map(chainOf);
}

/** New lines join the other `uses`, or else stand under the opening heading. They never go into `place`. */
export function withChains(
  { pack, shelf }: Installed,
  chains: readonly Chain[],
  place?: string,
): Edits {
  const added = chains.map(lineOf);
  const files =
    pack?.files.filter(({ path }) => !(place && isWithin(place, join(shelf.folder, path)))) ?? [];
  const file = files.find((each) => usesIn(each).length > 0) ?? files[0];
  if (file === undefined) {
    const title = basename(shelf.folder).replace(/\s+/g, " ");
    return new Map([["house.rules", `# ${title}\n\n${added.join("\n")}\n`]]);
  }
  const { path, text } = file;
  const lines = text.split(/\r\n?|\n/);
  const lastUses = usesIn(file).at(-1);
  // Text that was pasted may all be indented.
  const margin = /^[ \t]*(?=[^\s/#>])/m.exec(text.replace(/^\uFEFF/, ""))?.[0] ?? "";
  const margined = added.map((line) => margin + line);
  if (lastUses) lines.splice(positionOf(file, lastUses.span.start).line, 0, ...margined);
  else if (/^\uFEFF?[ \t]*#/.test(text)) lines.splice(1, 0, "", ...margined);
  else lines.unshift(...margined, "");
  return new Map([[path, lines.join(/\r\n?|\n/.exec(text)?.[0] ?? "\n")]]);
}

/** A line that is left naming nothing goes, though any comment on it stays. */
export function withChainsAs({ pack }: Installed, rewrite: (chain: Chain) => Chain): Edits {
  const edits = new Map<string, string>();
  for (const file of pack?.files ?? []) {
    let { text } = file;
    for (const line of usesIn(file).toReversed()) {
      const chain = rewrite(chainOf(line));
      if (lineOf(chain) === lineOf(chainOf(line))) continue;
      const [before, after] = [text.slice(0, line.span.start), text.slice(line.span.end)];
      const rest =
        chain.length > 0 ? lineOf(chain) + after : after.replace(/^[ \t]*(\r\n?|\n)?/, "");
      text = before + rest;
    }
    if (text !== file.text) edits.set(file.path, text);
  }
  return edits;
}
