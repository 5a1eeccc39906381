export function decimal(number: number): string {
  return number.toLocaleString("en", { maximumFractionDigits: 2 });
}

export function signed(difference: number, digits = 1): string {
  return `${difference < 0 ? "−" : "+"}${Math.abs(difference).toFixed(digits)}`;
}

/** Whether every word of a search is somewhere in the text, whatever its case and accents. */
export function matches(text: string, search: string): boolean {
  const folded = (words: string): string =>
    words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searched = folded(text);
  return folded(search)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

/** Prose without its emphasis and the targets of its links. */
export function plain(prose: string): string {
  return prose.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/[*`]/g, "");
}
