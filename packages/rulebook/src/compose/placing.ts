/**
 * Which part of the layered game each declaration brings into the book. A thing stands where it was
 * first declared, however later layers have changed or renamed it, and stands there only.
 */
import {
  type Entry,
  globalOf,
  groupBy,
  type Kind,
  type LayeredMember,
  type SourceFile,
  type Span,
  type Syntax,
  syntaxOf,
} from "@houserule/compiler";
import type { Source } from "./source.ts";

/** A declaration and the lines under it. */
export interface Stretch extends Span {
  /** The title of its section, and all the prose of that, in small letters. */
  readonly section: string;
  readonly prose: string;
}

export class Placing {
  readonly #source: Source;
  readonly #placed = new Set<unknown>();
  /** By their declarations or rows. */
  readonly #entries: ReadonlyMap<Span, Entry>;
  readonly #spansByFile: ReadonlyMap<SourceFile, readonly Span[]>;

  constructor(source: Source) {
    this.#source = source;
    this.#entries = new Map(source.program.entries.map((entry) => [syntaxOf(entry).span, entry]));
    this.#spansByFile = groupBy([...this.#entries.keys()], ({ file }) => file);
  }

  /** True the first time only. */
  claim(thing: unknown): boolean {
    return this.#placed.size < this.#placed.add(thing).size;
  }

  entriesAt(spans: readonly Span[]): Entry[] {
    return spans
      .flatMap((span) => this.#entries.get(span) ?? [])
      .filter((entry) => this.claim(entry));
  }

  importedBy({ path, kind, rows, span }: Syntax.SpreadsheetDeclaration): Entry[] {
    const { program, compilation } = this.#source;
    const own = globalOf(program, { is: "kind", name: kind });
    const imported = compilation.layered.imports
      .filter((each) => each.path === path && each.file.pack === span.file.pack)
      .flatMap(
        ({ file }) => this.#spansByFile.get(file)?.toSorted((a, b) => a.start - b.start) ?? [],
      )
      .filter((row) => this.#entries.get(row)?.kind === own);
    return this.entriesAt([...imported, ...rows.map((row) => row.span)]);
  }

  unplacedEntries(): Entry[] {
    return this.#source.program.entries.filter((entry) => this.claim(entry));
  }

  /** The kind's lines that were written in that stretch, or that replace one which was. */
  membersOf(kind: Kind, written: Syntax.KindDeclaration, stretch: Stretch): LayeredMember[] {
    const keys = new Set(
      written.members.flatMap((line) => ("name" in line && line.name ? line.name.key : [])),
    );
    const isHere = ({ file, start }: Span): boolean =>
      file === stretch.file && start >= stretch.start && start < stretch.end;
    return syntaxOf(kind).members.filter((line) => {
      const names =
        "name" in line && line.name
          ? [line.name, ...(line.formerNames ?? []).map(({ name }) => name)]
          : [];
      return (isHere(line.span) || names.some(({ key }) => keys.has(key))) && this.claim(line);
    });
  }
}
