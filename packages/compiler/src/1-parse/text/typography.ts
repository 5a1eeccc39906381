import { plain } from "@houserule/engine/internal";
import { oncePer } from "@houserule/text";
import type { SourceFile } from "../../source.ts";

export { foldName as nameKey, nameText, plain } from "@houserule/engine/internal";

/** Full-width digits and signs, and the `ｄ` of dice. Quotes and bars are left to be part of a text. */
const WIDE = /[！％（-：＜-＞［］｛｝、]|[ｄＤ](?=[０-９％])/g;

/** As `plain`, for what a Chinese or Japanese keyboard types. Names and texts are kept from it. */
export function narrow(text: string): string {
  return text.replace(WIDE, (wide) => (wide === "、" ? "," : wide.normalize("NFKC")));
}

export interface Source {
  readonly file: SourceFile;
  /** `plain(file.text)`, from which names, values and texts are taken. */
  readonly wording: string;
  /** `narrow(wording)`, in which signs and numbers are looked for. */
  readonly text: string;
}

export const sourceOf = oncePer((file: SourceFile): Source => {
  const wording = plain(file.text);
  return { file, wording, text: narrow(wording) };
});
