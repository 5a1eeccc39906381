const LONGEST = 48;

/** Names that Windows keeps for devices, whatever their extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Hands out names that are safe in addresses and on any disk, each of them once. */
export class Slugs {
  readonly #uses = new Map<string, number>();

  of(text: string): string {
    const words = text
      .normalize()
      .toLowerCase()
      .replace(/'/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu);
    const joined = [...(words?.join("-") ?? "untitled")].slice(0, LONGEST).join("");
    const slug = DEVICE.test(joined) ? `${joined}_` : joined;
    const uses = (this.#uses.get(slug) ?? 0) + 1;
    this.#uses.set(slug, uses);
    // No slug has an underscore before a number, so these cannot clash with one.
    return uses === 1 ? slug : `${slug}_${uses}`;
  }
}
