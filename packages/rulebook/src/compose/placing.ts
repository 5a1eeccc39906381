/**
 * Which part of the layered game each declaration brings into the book. A thing stands where it was
 * first declared, however later layers have changed or renamed it, and stands there only.
 */
import {
  type Entry,
  globalOf,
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
  /** By the start of their declarations. */
  readonly #entries = new Map<SourceFile, Map<number, Entry>>();

  constructor(source: Source) {
    this.#source = source;
    for (const entry of source.program.entries) {
      const { file, start } = syntaxOf(entry).span;
      this.#entries.set(file, (this.#entries.get(file) ?? new Map()).set(start, entry));
    }
  }

  /** True the first time only. */
  claim(thing: unknown): boolean {
    return this.#placed.size < this.#placed.add(thing).size;
  }

  entriesAt(spans: readonly Span[]): Entry[] {
    return spans
      .flatMap(({ file, start }) => this.#entries.get(file)?.get(start) ?? [])
      .filter((entry) => this.claim(entry));
  }

  importedBy({ path, kind, rows, span }: Syntax.SpreadsheetDeclaration): Entry[] {
    const { program, compilation } = this.#source;
    const own = globalOf(program, { is: "kind", name: kind });
    const imported = compilation.layered.imports
      .filter((each) => each.path === path && each.file.pack === span.file.pack)
      .flatMap(({ file }) => [...(this.#entries.get(file) ?? [])].sort(([a], [b]) => a - b))
      .flatMap(([, entry]) => (entry.kind === own && this.claim(entry) ? entry : []));
    return [...imported, ...this.entriesAt(rows.map((row) => row.span))];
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
