/** What each name in the rules text stands for, and its anchor in the book. */

import type { Checked, Declared, Local, SourceFile, Span, Syntax } from "@houserule/compiler";
import { remembered } from "@houserule/text";
import type { Anchor, Inline } from "../book.ts";
import { Slugs } from "../slugs.ts";

export type Anchored = Exclude<Declared, Local>;

export class Names {
  /** The keys of the labels whose bonuses add up. */
  readonly stacking = new Set<string>();
  readonly #targets = new Map<SourceFile, Map<number, Declared>>();
  readonly #anchors = new Map<Anchored, Anchor>();
  readonly #slugs = new Slugs();
  readonly #reword: (name: string, pack: string) => string;

  constructor(reword: (name: string, pack: string) => string) {
    this.#reword = reword;
  }

  /** As the book calls it. */
  of({ is, name, span }: Declared): string {
    return is === "entry" ? name : this.#reword(name, span.file.pack);
  }

  /** A name that stands for nothing declared, such as a column's. */
  spell({ text, span }: Pick<Syntax.Name, "text" | "span">): string {
    return this.#reword(text, span.file.pack);
  }

  learn(references: Checked["references"]): void {
    for (const { span, target } of references) {
      if (target.is === "column" || target.is === "word") continue;
      this.#note(span, target);
      if (target.is === "local") this.#note(target.span, target);
    }
  }

  /** What the name that starts there stands for. */
  at({ file, start }: Span): Declared | undefined {
    return this.#targets.get(file)?.get(start);
  }

  /** What the names inside a stretch of text stand for. */
  within({ file, start, end }: Span): Declared[] {
    const targets = this.#targets.get(file);
    return Array.from({ length: end - start }, (_, at) => targets?.get(start + at) ?? []).flat();
  }

  anchorOf(declared: Anchored): Anchor {
    return remembered(this.#anchors, declared, () => {
      const what = declared.is === "entry" ? this.of(declared.kind) : whatIs(declared);
      const { aliases } = declared;
      return this.anchor(this.of(declared), what, { aliases, identity: identityOf(declared) });
    });
  }

  anchor(name: string, what: string, known: Partial<Anchor> = {}): Anchor {
    const id = this.#slugs.of(`${what} ${name}`);
    return { id, name, what, aliases: [], identity: id, ...known };
  }

  /** `#hit-and-run`, as Markdown links to a heading. The heading may be yet to come. */
  anchorFor(fragment: string): string {
    return new Slugs().of(`section ${fragment}`);
  }

  link(declared: Anchored, text = this.of(declared)): Inline {
    return { is: "link", text, to: this.anchorOf(declared).id, slanted: declared.is === "action" };
  }

  #note({ file, start }: Span, target: Declared): void {
    const targets = remembered(this.#targets, file, () => new Map());
    if (!targets.has(start)) targets.set(start, target);
  }
}

function whatIs(declared: Anchored): string {
  if (declared.is === "lookup") return "table";
  return declared.is === "field" || declared.is === "function" ? "rule" : declared.is;
}

function identityOf(declared: Anchored): string {
  const firstName = (declared.formerNames[0] ?? declared.name).toLowerCase();
  return `${declared.is === "entry" ? identityOf(declared.kind) : declared.is}/${firstName}`;
}
