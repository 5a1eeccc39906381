import { Mistake } from "@houserule/engine/reference";
import { refuseLargeOfficeFile } from "@houserule/packs/office";
import mammoth from "mammoth";
import type { Dropped } from "./import.ts";

const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='caption'] => figcaption:fresh",
  "p[style-name^='toc '] => !",
];

export async function htmlOfWord({
  path,
  bytes,
}: Dropped): Promise<{ html: string; hasEquations: boolean }> {
  try {
    refuseLargeOfficeFile(path, bytes, "Import it a few chapters at a time, or as Markdown.");
    // It asks for one of these in Node, and for the other in a browser.
    const input = { buffer: bytes as never, arrayBuffer: bytes as never };
    const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
    const { value, messages } = await mammoth.convertToHtml(input, { styleMap, convertImage });
    const hasEquations = messages.some(({ message }) => message.includes("oMath"));
    return { html: withPlainNotes(value), hasEquations };
  } catch (thrown) {
    if (thrown instanceof Mistake) throw thrown;
    throw new Mistake(
      "bad-file",
      `"${path}" cannot be read as a Word document.`,
      "Save it again as .docx, without a password.",
    );
  }
}

/** Mammoth writes a footnote's mark as `[1]`, and ends the note with a link back to it. */
function withPlainNotes(html: string): string {
  return html
    .replace(/(?<=note-ref-\d+">)\[(\d+)\]/g, "$1")
    .replace(/<a href="#\w+note-ref-\d+">↑<\/a>/g, "");
}
