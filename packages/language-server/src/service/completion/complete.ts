/**
 * Puts a name that nobody has declared at the cursor, and asks the compiler what it could have meant.
 * So completion has no rules of scope of its own, and offers what would compile.
 */

import type { Compilation, Pack } from "@houserule/compiler";
import { withFiles } from "@houserule/compiler";
import { gapsAt } from "@houserule/compiler/editing";
import { fileIn } from "../places.ts";
import type { Completions } from "./items.ts";
import { mendingsOf } from "./mending.ts";
import { namesFor } from "./names.ts";
import { formsFor } from "./snippets.ts";
import { closersOf, type Typing, typingAt } from "./typing.ts";

/** It reads only the pack, so an editor need not wait for the latest edit to be compiled. */
export function completionsAt(
  { pack }: Pick<Compilation, "pack">,
  path: string,
  offset: number,
): Completions {
  const nothing = { start: offset, end: offset, items: [] };
  const file = fileIn(pack, path);
  if (file === undefined) return nothing;
  const typing = typingAt(file, offset);
  const closers = closersOf(typing.before);
  const isInText = closers === undefined || /^["\n]/.test(closers);
  if (isInText) return nothing;

  const names = namesAt(pack, typing) ?? nothing;
  const forms = formsFor(typing);
  if (forms.length === 0) return names;
  // One range must serve for all, so a name that starts later takes the words before it along.
  const lead = file.text.slice(typing.start, names.start);
  const items = names.items.map((item) => ({
    ...item,
    text: lead + item.text,
    snippet: item.snippet && lead + item.snippet,
  }));
  return { start: typing.start, end: names.end, items: [...items, ...forms] };
}

function namesAt(pack: Pack, typing: Typing): Completions | undefined {
  for (const mended of mendingsOf(typing)) {
    const trial = withFiles(pack, (file) => (file === typing.file ? mended.file : file));
    const { game, gaps } = gapsAt(trial, mended.file, mended.offset);
    if (gaps.length === 0) continue;
    // A name with a hole holds other names.
    const from = Math.max(...gaps.map(({ name }) => name.span.start));
    const innermost = gaps.filter(({ name }) => name.span.start === from);
    const start = Math.max(typing.start, typing.offset - (mended.offset - from));
    return namesFor(innermost, game, typing, start);
  }
  return undefined;
}
