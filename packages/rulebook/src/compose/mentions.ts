/** Links the entries that prose mentions by name. */

import type { Entry } from "@houserule/compiler";
import { remembered } from "@houserule/text";
import type { Inline, Rich } from "../book.ts";
import type { Names } from "../words/names.ts";

const WORD = /[\p{L}\p{N}]+/gu;

interface Branch {
  readonly next: Map<string, Branch>;
  /** Those whose name has these words. */
  readonly entries: Entry[];
}

export class Mentions {
  readonly #names: Names;
  readonly #root: Branch = { next: new Map(), entries: [] };

  /** Only a name with a capital stands out from ordinary words. */
  constructor(names: Names, entries: readonly Entry[]) {
    this.#names = names;
    for (const entry of entries.filter(({ name }) => /^\p{Lu}/u.test(name))) {
      let branch = this.#root;
      for (const word of entry.name.match(WORD) ?? [])
        branch = remembered(branch.next, word, () => ({ next: new Map(), entries: [] }));
      branch.entries.push(entry);
    }
  }

  /** Each entry is linked once, and `linked` gathers them. */
  in(text: string, linked: Set<Entry>): Rich {
    const words = [...text.matchAll(WORD)];
    const pieces: Inline[] = [];
    let done = 0;
    for (const [at, { index: start }] of words.entries()) {
      if (start < done) continue;
      const [entry, rival] = this.#longestAt(words, at);
      if (!entry || rival || linked.has(entry) || !text.startsWith(entry.name, start)) continue;
      // Any word has a capital at the start of a sentence.
      const opensSentence = /(^|[.!?:] )\s*$/.test(text.slice(Math.max(0, start - 3), start));
      if (opensSentence && !entry.name.includes(" ")) continue;
      pieces.push(text.slice(done, start), this.#names.link(entry));
      linked.add(entry);
      done = start + entry.name.length;
    }
    return [...pieces, text.slice(done)].filter((piece) => piece !== "");
  }

  #longestAt(words: readonly RegExpExecArray[], first: number): readonly Entry[] {
    let found: readonly Entry[] = [];
    let branch: Branch | undefined = this.#root;
    for (let at = first; branch; at++) {
      if (branch.entries.length > 0) found = branch.entries;
      branch = branch.next.get(words[at]?.[0] ?? "");
    }
    return found;
  }
}
