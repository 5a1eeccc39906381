import { Mistake } from "@houserule/engine/reference";
import { refuseLargeOfficeFile } from "@houserule/packs/office";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import type { Dropped } from "./import.ts";
import { ITEM, restated } from "./word-markup.ts";

const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='caption'] => figcaption:fresh",
  "p[style-name^='toc '] => !",
];

/** With a sentence on each sort of thing that is left out. */
export async function htmlOfWord({
  path,
  bytes,
}: Dropped): Promise<{ html: string; missed: string[] }> {
  try {
    refuseLargeOfficeFile(path, bytes, "Import it a few chapters at a time, or as Markdown.");
    const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/i.test(name) });
    // Word Online numbers its parts.
    const pathOf = (name: string) =>
      Object.keys(parts).find((each) => new RegExp(`^word/${name}\\d*\\.xml$`).test(each)) ?? "";
    const textOf = (name: string) => strFromU8(parts[pathOf(name)] ?? new Uint8Array());
    const { document, hasHiddenText } = restated({
      document: textOf("document"),
      styles: textOf("styles"),
      numbering: textOf("numbering"),
    });
    const zip = zipSync({ ...parts, [pathOf("document")]: strToU8(document) }, { level: 0 });
    // It asks for one of these in Node, and for the other in a browser.
    const input = { buffer: zip as never, arrayBuffer: zip as never };
    const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
    const { value, messages } = await mammoth.convertToHtml(input, { styleMap, convertImage });
    const hasEquations = messages.some(({ message }) => message.includes("oMath"));
    const missed = [
      hasEquations &&
        "What was written with Word's equation editor could not come along. Type it in.",
      hasHiddenText &&
        "Word's hidden text is left out. To have it, unhide it and import the file again.",
    ];
    return { html: withNumbers(value), missed: missed.filter((each) => each !== false) };
  } catch (thrown) {
    if (thrown instanceof Mistake) throw thrown;
    throw new Mistake(
      "bad-file",
      `"${path}" cannot be read as a Word document.`,
      "Save it again as .docx, without a password.",
    );
  }
}

/** Mammoth writes a bookmark as an anchor, a footnote's mark as `[1]`, and a link back from the note. */
function withNumbers(html: string): string {
  return html
    .replace(new RegExp(`<li><a id="${ITEM}(\\d+)"></a>`, "g"), '<li value="$1">')
    .replace(/(?<=note-ref-\d+">)\[(\d+)\]/g, "$1")
    .replace(/<a href="#\w+note-ref-\d+">↑<\/a>/g, "");
}
