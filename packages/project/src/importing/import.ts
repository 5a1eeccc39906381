import { Mistake } from "@houserule/engine/reference";
import { decodeText, refuseLargeFile } from "@houserule/packs/portable";
import { importFormatOf, stemOf } from "./formats.ts";

export interface Dropped {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Something that a person must decide, and where in the new pack. */
export interface ToDo {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

export interface Imported {
  /** By their paths in the pack's folder. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly chapters: number;
  readonly kinds: readonly string[];
  readonly lookups: readonly string[];
  readonly toDo: readonly ToDo[];
}

/** A pack that holds all that the file says. Each parser is loaded only when it is needed. */
export async function importFile(dropped: Dropped): Promise<Imported> {
  const { path, bytes } = dropped;
  const format = importFormatOf(path);
  if (format === undefined) {
    throw new Mistake(
      "bad-file",
      `"${path}" is not a Markdown, .docx, CSV, TSV or XLSX file.`,
      "Save or export it as one of those.",
    );
  }
  // A Word document is mostly its pictures, which are not read.
  if (format !== "word") refuseLargeFile(path, bytes.length);
  if (format === "spreadsheet")
    return (await import("./spreadsheet.ts")).importSpreadsheet(dropped);
  const [{ blocksIn }, { importRulebook }, { html, missed }] = await Promise.all([
    import("./blocks.ts"),
    import("./rulebook.ts"),
    format === "word"
      ? import("./word.ts").then(({ htmlOfWord }) => htmlOfWord(dropped))
      : import("./markdown.ts").then(async ({ htmlOfMarkdown }) => ({
          html: htmlOfMarkdown(await decodeText(bytes)),
          missed: [],
        })),
  ]);
  const blocks = blocksIn(html);
  if (blocks.length === 0 || html.includes("\0"))
    throw new Mistake("bad-file", `"${path}" holds no text.`);
  const imported = importRulebook(stemOf(path), blocks);
  const [file = ""] = imported.files.keys();
  const toDo = missed.map((message) => ({ file, line: 1, message }));
  return { ...imported, toDo: [...imported.toDo, ...toDo] };
}
