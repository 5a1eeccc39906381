import type { SourceFile } from "@houserule/compiler";
import { formatted } from "@houserule/project/editing";
import type { Edit } from "./places.ts";

/** At most one edit, over just what changes. None for a file that does not parse. */
export function formattingOf(file: SourceFile): Edit[] {
  const { path, text: old } = file;
  const text = formatted(file) ?? old;
  if (text === old) return [];
  const [before, after] = [old.split(/(?<=\n)/), text.split(/(?<=\n)/)];
  let start = 0;
  let end = old.length;
  let first = 0;
  for (; before[first] === after[first]; first++) start += before[first]?.length ?? 0;
  while (Math.min(before.length, after.length) > first && before.at(-1) === after.at(-1)) {
    end -= before.pop()?.length ?? 0;
    after.pop();
  }
  return [{ path, start, end, text: after.slice(first).join("") }];
}
