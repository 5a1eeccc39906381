import type { Pack, SourceFile, Span } from "@houserule/compiler";

/** UTF-16 offsets; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Place extends Range {
  readonly path: string;
}

export interface Edit extends Place {
  readonly text: string;
}

export function placeOf({ file, start, end }: Span): Place {
  return { path: file.path, start, end };
}

/** A pack and all those under it, each once, and each before those that it uses directly. */
export function packsOf(root: Pack): Pack[] {
  const packs = new Set([root]);
  for (const { uses } of packs) {
    for (const used of uses.values()) if (!("problem" in used)) packs.add(used);
  }
  return [...packs];
}

export function fileIn(root: Pack, path: string): SourceFile | undefined {
  return packsOf(root)
    .flatMap(({ files }) => files)
    .find((file) => file.path === path);
}

/** The same packs, with other files in the place of some. */
export function withFiles(root: Pack, replace: (file: SourceFile) => SourceFile): Pack {
  const copy = (pack: Pack) => ({
    ...pack,
    files: pack.files.map(replace),
    uses: new Map(pack.uses),
  });
  const copies = new Map(packsOf(root).map((pack) => [pack, copy(pack)]));
  for (const { uses } of copies.values()) {
    for (const [specifier, used] of uses)
      if (!("problem" in used)) uses.set(specifier, copies.get(used) ?? used);
  }
  return copies.get(root) ?? root;
}

/** The edits must be apart. */
export function edited(text: string, edits: readonly (Range & { text: string })[]): string {
  let result = "";
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}
