/** One side of a comparison between two games, in the words of the book. */
import type { LayeredMember, Span, Syntax } from "@houserule/compiler";
import type { Change, Quote } from "@houserule/project/diff";
import type { Block, Line } from "../book.ts";
import { effectsOf } from "../words/effects.ts";
import { sentences } from "../words/rich.ts";
import { resultOf, stepsOf } from "../words/steps.ts";
import { Entries } from "./entries.ts";
import { lookupCard } from "./lookups.ts";
import type { Source } from "./source.ts";
import { readingsOf, readingWords } from "./values.ts";

export class Edition {
  readonly source: Source;
  readonly #lines = new Map<Span, LayeredMember>();

  constructor(source: Source) {
    this.source = source;
    const note = (line: LayeredMember): void => {
      this.#lines.set(line.span, line);
      if (line.is === "worked") this.#lines.set(line.formula.span, line);
      if (line.is === "value") this.#lines.set(line.value.span, line);
      if ("members" in line) line.members.forEach(note);
    };
    const { kinds, entries, encounters, functions } = source.compilation.layered;
    for (const { members } of [...kinds, ...entries, ...encounters]) members.forEach(note);
    functions.forEach(note);
  }

  /** A whole new entry or table. */
  blocksOf(change: Change): Block[] {
    const { source } = this;
    const entry = this.#entryOf(change);
    if (entry) return [new Entries(source).card(entry)];
    const lookup =
      change.kind === "lookup" && source.program.lookups.find(({ name }) => name === change.name);
    return lookup ? [lookupCard(source, lookup)] : [];
  }

  linesOf(change: Change, quote: Quote | undefined): Line[] {
    if (quote === undefined) return [];
    const line = change.change === "renamed" ? undefined : this.#lines.get(quote.span);
    const worded = this.#valueOf(change) ?? (line && this.#wordsOf(line));
    const typed = quote.text
      .replace(/^\| | \|$/g, "")
      .replaceAll(" | ", change.kind === "lookup" ? " · " : " | ");
    return worded?.length
      ? worded
      : typed.split("\n").flatMap((text) => (text ? { text: [text] } : []));
  }

  #entryOf({ isEntry, kind, name }: Change) {
    const { table, program } = this.source;
    const { catalogue } = table;
    const info = isEntry && catalogue.kinds.find(kind) && catalogue.kind(kind).entries.find(name);
    return info ? program.entries[catalogue.idOf(info)] : undefined;
  }

  /** What an entry's field comes to, which says more than the formula that gives it. */
  #valueOf(change: Change): Line[] | undefined {
    const entry = change.isLine || change.change !== "changed" ? undefined : this.#entryOf(change);
    const reading =
      entry && readingsOf(this.source, entry).find(({ field }) => field.name === change.field);
    return reading?.value === undefined
      ? undefined
      : [{ text: readingWords(this.source, reading) }];
  }

  #wordsOf(line: Syntax.Member): Line[] {
    const { wording } = this.source;
    switch (line.is) {
      case "worked":
        return [{ text: resultOf(wording, line.formula) }];
      case "pool":
        return [
          {
            text: [
              ...(line.floor ? ["from ", ...wording.operand(line.floor), " "] : []),
              "up to ",
              ...wording.phrase(line.top),
            ],
          },
        ];
      case "stored":
        return [
          {
            text: line.initial
              ? [...wording.value(line.initial), " at first"]
              : ["recorded on the sheet"],
          },
        ];
      case "value":
        return [{ text: wording.value(line.value) }];
      case "action":
        return sentences(stepsOf(wording, line.body));
      case "layout":
      case "effects from":
      case "applies when":
      case "out when":
      case "new":
      case "broken":
      case "modifier":
      case "hook":
      case "when":
      case "gate":
      case "family":
      case "require":
      case "prose":
      case "remove":
        return sentences(effectsOf(wording, [line]));
    }
  }
}
