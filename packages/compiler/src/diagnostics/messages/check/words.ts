export { capitalised, counted } from "@houserule/text";

export function withArticle(noun: string): string {
  return `${/^(?!uni|use|eu)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function quoted(words: string): string {
  return words.startsWith('"') ? words : `"${words}"`;
}

/** "a, b or c" */
export function series(items: readonly string[], last: "and" | "or"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** On one short line. */
export function shortened(text: string, longest = 48): string {
  const words = text.replace(/\s+/g, " ");
  return words.length > longest ? `${words.slice(0, longest - 1)}…` : words;
}
