/** Names for rules, out of a table's title and headers. */
import { nameKey } from "@houserule/compiler";
import { capitalised } from "@houserule/text";

const LONGEST = 60;

/** Gives out each name once. */
export class Names {
  readonly #taken: Set<string>;

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set([...reserved].map(nameKey));
  }

  /** The first of these that is free, or else the last with a number. */
  take(...wanted: string[]): string {
    const options = wanted.filter(Boolean);
    let name = options.find((each) => !this.#taken.has(nameKey(each)));
    for (let number = 2; name === undefined; number++) {
      const numbered = `${options.at(-1)} ${number}`;
      if (!this.#taken.has(nameKey(numbered))) name = numbered;
    }
    this.#taken.add(nameKey(name));
    return name;
  }
}

/** Built-in types and units, the book's own units, and what a declaration's line may start with. */
export const typeNames = (units: readonly string[] = []): Names =>
  new Names([
    "number",
    "fraction",
    "dice",
    "text",
    "round",
    "rounds",
    "kind",
    "sheet",
    "table",
    "lookup",
    "unit",
    "option",
    "example",
    "encounter",
    "change",
    ...units,
  ]);

function wordsOf(text: string): string {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, "$1 $2")
      .match(/[\p{L}\p{M}\p{N}]+(?:['’-]\p{L}+)*/gu) ?? [];
  return words.join(" ").slice(0, LONGEST).trim().toLowerCase();
}

const withoutAsides = (text: string): string => text.replace(/\([^()]*\)/g, " ");

/** `Cost (gp)` is the field `cost`, or if there is one already, `cost gp`. */
export function fieldsFor(header: string): [short: string, full: string] {
  return [wordsOf(withoutAsides(header)), wordsOf(header)];
}

/** `Table 3-1: Wild Magic Table (d100)` is `wild magic`. */
export function titleWords(title: string): string {
  const bare = withoutAsides(title).replace(
    /^\s*(?:(?:table|chapter)\b)?[\s\d.:–—-]*(?<![\p{L}\d])(?:the )?|\b(?:table|chart)s?\s*$/giu,
    "",
  );
  return wordsOf(bare) || wordsOf(title);
}

/** `Simple weapons` is the kind `Simple weapon`. */
export function kindFor(title: string): string {
  const singular = titleWords(title)
    .replace(/(?<=[^aeiou])ies$/, "y")
    .replace(/(?<=ss|x|ch|sh)es$|(?<=\p{L}{2}[^sui])s$/u, "");
  return capitalised(singular);
}

export function slugOf(title: string): string {
  return wordsOf(title).replace(/[^\p{L}\p{M}\p{N}]+/gu, "-") || "rules";
}
