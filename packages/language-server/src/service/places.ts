import { type Pack, packsIn, type SourceFile, type Span } from "@houserule/compiler";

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

export function fileIn(root: Pack, path: string): SourceFile | undefined {
  return packsIn(root)
    .flatMap(({ files }) => files)
    .find((file) => file.path === path);
}
