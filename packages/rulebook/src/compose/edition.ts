/** What was changed between two games, in the words of the book. */
import {
  type Compilation,
  type LayeredMember,
  type Span,
  type Syntax,
  withInnerLines,
} from "@houserule/compiler";
import { type Change, diff, type Quote } from "@houserule/project/diff";
import type { Line } from "../book.ts";
import { effectsOf } from "../words/effects.ts";
import { rich, sentences } from "../words/rich.ts";
import { resultOf, stepsOf } from "../words/steps.ts";
import { Source } from "./source.ts";
import { readingWords } from "./values.ts";

export interface Difference {
  readonly change: Change;
  words(): { readonly was: Line[]; readonly now: Line[] };
}

export function differencesFrom(old: Compilation, source: Source): Difference[] {
  const [before, after] = [new Edition(new Source(old)), new Edition(source)];
  return diff(old, source.compilation).changes.map((change) => ({
    change,
    words: () => ({
      was: before.linesOf(change, change.before),
      now: after.linesOf(change, change.after),
    }),
  }));
}

/** One side of the comparison. */
class Edition {
  readonly source: Source;
  readonly #lines = new Map<Span, LayeredMember>();

  constructor(source: Source) {
    this.source = source;
    const { kinds, entries, encounters, functions } = source.compilation.layered;
    const members = [...kinds, ...entries, ...encounters].flatMap((owner) => owner.members);
    for (const line of withInnerLines([...members, ...functions])) {
      this.#lines.set(line.span, line);
      if (line.is === "worked") this.#lines.set(line.formula.span, line);
      if (line.is === "value") this.#lines.set(line.value.span, line);
    }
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

  /** What an entry's field comes to, which says more than the formula that gives it. */
  #valueOf({ change, kind, name, field, isEntry, isLine }: Change): Line[] | undefined {
    const { source } = this;
    const entry = isEntry && !isLine && change === "changed" && source.entryCalled(kind, name);
    const readings = entry ? source.highlights.readingsOf(entry) : [];
    const reading = readings.find((each) => each.field.name === field);
    return reading?.value === undefined ? undefined : [{ text: readingWords(source, reading) }];
  }

  #wordsOf(line: Syntax.Member): Line[] {
    const { wording } = this.source;
    switch (line.is) {
      case "worked":
        return [{ text: resultOf(wording, line.formula) }];
      case "pool": {
        const floor = line.floor ? rich`from ${wording.operand(line.floor)} ` : [];
        return [{ text: rich`${floor}up to ${wording.phrase(line.top)}` }];
      }
      case "stored": {
        const first = line.initial && rich`${wording.value(line.initial)} at first`;
        return [{ text: first ?? ["a recorded value"] }];
      }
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
