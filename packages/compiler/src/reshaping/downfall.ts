/** What goes when something does: each piece that needs it, and so on. */

import type { Declaration } from "../1-parse/syntax.ts";
import type { Reference } from "../3-check/scope.ts";
import { append, groupBy } from "../collections.ts";
import { firstIndex } from "../search.ts";
import { type SourceFile, type Span, textOf } from "../source.ts";
import { holds, type Piece } from "./pieces.ts";

/** A `remove` line, and how far it reaches. */
export interface Removal {
  readonly line: Declaration & { readonly is: "remove" };
  /** The packs that were written knowing of it. What they need of it is their own error. */
  readonly knowing: ReadonlySet<string>;
}

export interface Fall {
  readonly piece: Piece;
  readonly removal: Removal;
  /** Absent for what the line itself names. */
  readonly cause: Fall | undefined;
  readonly how: "needs" | "is part of" | "is nothing without";
}

export class Downfall {
  readonly falls = new Map<Piece, Fall>();
  readonly #dependents = new Map<object, Piece[]>();
  readonly #gone = new Set<object>();
  readonly #waiting: Fall[] = [];
  /** An entry goes with a value only once it is certain that the value's field stays. */
  readonly #doubtful: Fall[] = [];

  constructor(pieces: readonly Piece[], references: readonly Reference[]) {
    const index = new ReferenceIndex(references);
    for (const piece of pieces) {
      const named = piece.text
        .flatMap((span) => index.within(span))
        .filter(
          ({ span, isLoose }) => !isLoose && !isOfFamily(span, piece) && !isInChild(piece, span),
        );
      for (const need of new Set([...piece.needs, ...named.map(needOf)]))
        append(this.#dependents, need, piece);
    }
  }

  /** Takes pieces that a removal names, or that turned out not to work without them. */
  take(pieces: readonly Piece[], removal: Removal, cause?: Fall): void {
    for (const piece of pieces) this.#fell({ piece, removal, cause, how: "needs" });
    for (let fall = this.#next(); fall; fall = this.#next()) this.#follow(fall);
  }

  /** Those that have to be taken out. The rest go with their entry, field or block. */
  outermost(): Fall[] {
    return [...this.falls.values()].filter(({ piece: { sort, parent, needs } }) => {
      if (parent && this.falls.has(parent)) return false;
      return (sort !== "rule" && sort !== "field") || !needs.some((need) => this.#gone.has(need));
    });
  }

  #next(): Fall | undefined {
    while (this.#waiting.length === 0 && this.#doubtful.length > 0) {
      for (const cause of this.#doubtful.splice(0)) {
        const { parent, isEssential } = cause.piece;
        if (!parent || (isEssential?.unless && this.#gone.has(isEssential.unless))) continue;
        this.#fell({ piece: parent, removal: cause.removal, cause, how: "is nothing without" });
      }
    }
    return this.#waiting.shift();
  }

  #fell(fall: Fall): void {
    const { piece, removal, cause, how } = fall;
    const isSpared = cause && how !== "is part of" && removal.knowing.has(piece.span.file.pack);
    if (this.falls.has(piece) || isSpared) return;
    this.falls.set(piece, fall);
    for (const declared of piece.declares) this.#gone.add(declared);
    this.#waiting.push(fall);
  }

  #follow(cause: Fall): void {
    const { piece, removal } = cause;
    const fell = (next: Piece, how: Fall["how"]) =>
      this.#fell({ piece: next, removal, cause, how });
    for (const child of piece.children) fell(child, "is part of");
    if (!removal.line.withDependents) return;
    for (const declared of piece.declares) {
      for (const dependent of this.#dependents.get(declared) ?? []) fell(dependent, "needs");
    }
    if (piece.isEssential) this.#doubtful.push(cause);
    if (piece.sort === "paragraph") return;
    for (let frame = piece.parent; frame?.isFrame || frame?.leaves; frame = frame.parent) {
      if (frame.isFrame && this.#isHollow(frame)) fell(frame, "is nothing without");
    }
  }

  #isHollow(frame: Piece): boolean {
    const stands = (piece: Piece) => !this.falls.has(piece);
    const acts = (piece: Piece, counts: (each: Piece) => boolean): boolean =>
      counts(piece) && (piece.acts === true || piece.children.some((child) => acts(child, counts)));
    const remains = (piece: Piece): boolean =>
      piece.leaves ? piece.children.some(stands) : piece.sort !== "paragraph" && stands(piece);
    if (!frame.children.some(remains)) return true;
    return acts(frame, () => true) && !acts(frame, stands);
  }
}

export function needOf({ target }: Reference): object {
  if (target.is === "local") return target.span;
  return target.is === "column" ? target.lookup : target;
}

function isInChild({ children }: Piece, span: Span): boolean {
  return children.some(
    (child) => holds(child.span, span) || (child.leaves && isInChild(child, span)),
  );
}

/** A name with a hole stands for whichever fields there are, and a family's own for one entry. */
function isOfFamily(span: Span, { binding }: Piece): boolean {
  const text = textOf(span);
  return text.includes("{") || text.toLowerCase() === binding?.text.toLowerCase();
}

class ReferenceIndex {
  readonly #byFile: Map<SourceFile, Reference[]>;

  constructor(references: readonly Reference[]) {
    this.#byFile = groupBy(references, ({ span }) => span.file);
    for (const inFile of this.#byFile.values()) inFile.sort((a, b) => a.span.start - b.span.start);
  }

  within({ file, start, end }: Span): Reference[] {
    const inFile = this.#byFile.get(file) ?? [];
    const firstFrom = (offset: number): number =>
      firstIndex(inFile.length, (index) => (inFile[index]?.span.start ?? offset) >= offset);
    return inFile.slice(firstFrom(start), firstFrom(end));
  }
}
