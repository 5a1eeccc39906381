export function withArticle(noun: string): string {
  return `${/^(?!uni|use|eu)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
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

export function counted(count: number, noun: string): string {
  return `${count === 0 ? "no" : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
