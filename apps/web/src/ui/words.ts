export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** Never rounds a chance that is merely small to 0%, or one that is merely great to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance < 1 - 1e-12 && chance > 0.9995) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}

export function decimal(number: number): string {
  return number.toLocaleString("en", { maximumFractionDigits: 2 });
}

export function signed(difference: number, digits = 1): string {
  return `${difference < 0 ? "−" : "+"}${Math.abs(difference).toFixed(digits)}`;
}

/** Whether every word of a search is somewhere in the text, whatever its case and accents. */
export function matches(text: string, search: string): boolean {
  const plain = (words: string): string =>
    words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const searched = plain(text);
  return plain(search)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
