/** Users' text stays text, wherever it is put. */

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

export function asHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** The signs of emphasis, links, tables and formulas, and what would start a list. */
export function asMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&|~#$]|^[-+=]|(?<=^\d+)[.)](?!\S)/gm, "\\$&");
}

/** The source of a pattern for any of these, which tries the longest first. */
export function anyOf(texts: readonly string[]): string {
  return texts
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
    .join("|");
}
