import { format, type SourceFile, syntaxErrorsOf } from "@houserule/compiler";
import { BrokenText, type LoadedPack } from "@houserule/packs/portable";

export interface Reformatted {
  /** As messages show it, and where it really is. */
  readonly path: string;
  readonly real: string;
  readonly text: string;
}

/** Those of a pack's own files that formatting changes. Throws the errors of any that it cannot read. */
export function reformatted({ files, filePaths }: LoadedPack): Reformatted[] {
  return files.flatMap((file, place) => {
    const text = formatted(file);
    if (text === undefined) throw new BrokenText(files.flatMap(syntaxErrorsOf));
    return text === file.text ? [] : { path: file.path, real: filePaths[place] ?? file.path, text };
  });
}

/** Line endings are left as the file has them, since git and editors on Windows choose those. */
export function formatted(file: SourceFile): string | undefined {
  const text = format(file);
  return file.text.includes("\r\n") ? text?.replaceAll("\n", "\r\n") : text;
}
