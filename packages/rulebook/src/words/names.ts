/** What each name in the rules text stands for, and its anchor in the book. */
import type { Checked, Declared, Local, SourceFile, Span } from "@houserule/compiler";
import type { Anchor, Inline } from "../book.ts";
import { Slugs } from "../slugs.ts";

export type Anchored = Exclude<Declared, Local>;

export class Names {
  readonly #targets = new Map<SourceFile, Map<number, Declared>>();
  readonly #anchors = new Map<Anchored, Anchor>();
  readonly #slugs = new Slugs();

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
    let anchor = this.#anchors.get(declared);
    if (anchor === undefined) {
      anchor = this.anchor(declared.name, whatIs(declared), {
        aliases: declared.aliases,
        identity: identityOf(declared),
      });
      this.#anchors.set(declared, anchor);
    }
    return anchor;
  }

  anchor(name: string, what: string, known: Partial<Anchor> = {}): Anchor {
    const id = this.#slugs.of(`${what} ${name}`);
    return { id, name, what, aliases: [], identity: id, ...known };
  }

  link(declared: Anchored, text = declared.name): Inline {
    return { is: "link", text, to: this.anchorOf(declared).id, slanted: declared.is === "action" };
  }

  #note({ file, start }: Span, target: Declared): void {
    const targets = this.#targets.get(file) ?? new Map<number, Declared>();
    this.#targets.set(file, targets);
    if (!targets.has(start)) targets.set(start, target);
  }
}

function whatIs(declared: Anchored): string {
  if (declared.is === "entry") return declared.kind.name;
  if (declared.is === "lookup") return "table";
  return declared.is === "field" || declared.is === "function" ? "rule" : declared.is;
}

function identityOf(declared: Anchored): string {
  const firstName = (declared.formerNames[0] ?? declared.name).toLowerCase();
  return `${declared.is === "entry" ? identityOf(declared.kind) : declared.is}/${firstName}`;
}
