/**
 * Which part of the layered game each declaration brings into the book. A thing stands where it was
 * first declared, however later layers have changed or renamed it, and stands there only.
 */
import {
  type Entry,
  groupBy,
  type Kind,
  type LayeredMember,
  type Named,
  nameKey,
  type SourceFile,
  type Span,
  type Syntax,
} from "@houserule/compiler";
import type { Source } from "./source.ts";

/** A declaration and the lines under it. */
export interface Stretch extends Span {
  /** The title of its section, and all the prose of that, in small letters. */
  readonly section: string;
  readonly prose: string;
}

/** Those that once had a name come before the one that has it. */
function byName(things: readonly Named[]): Map<string, { name: string; thing: Named }[]> {
  const former = things.flatMap((thing) => thing.formerNames.map((name) => ({ name, thing })));
  const present = things.map((thing) => ({ name: thing.name, thing }));
  return groupBy([...former, ...present], ({ name }) => nameKey(name));
}

export class Placing {
  readonly #source: Source;
  readonly #placed = new Set<unknown>();
  /** By the start of their declarations. */
  readonly #entries = new Map<SourceFile, Map<number, Entry>>();
  readonly #indexes = new WeakMap<readonly Named[], ReturnType<typeof byName>>();

  constructor(source: Source) {
    this.#source = source;
    for (const entry of source.program.entries) {
      const { file, start } = source.syntaxOf(entry).span;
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
    const own = this.find(program.kinds, kind);
    const imported = compilation.layered.imports
      .filter((each) => each.path === path && each.file.pack === span.file.pack)
      .flatMap(({ file }) => [...(this.#entries.get(file) ?? [])].sort(([a], [b]) => a - b))
      .flatMap(([, entry]) => (entry.kind === own && this.claim(entry) ? entry : []));
    return [...imported, ...this.entriesAt(rows.map((row) => row.span))];
  }

  unplacedEntries(): Entry[] {
    return this.#source.program.entries.filter((entry) => this.claim(entry));
  }

  /** What goes by that name now, or went by it. One that is not yet placed comes first. */
  find<Thing extends Named>(things: readonly Thing[], { key }: Syntax.Name): Thing | undefined {
    const index = this.#indexes.get(things) ?? byName(things);
    this.#indexes.set(things, index);
    const found = (index.get(key) ?? []).map(({ thing }) => thing as Thing);
    return found.find((thing) => !this.#placed.has(thing)) ?? found.at(-1);
  }

  /** The kind's lines that were written in that stretch, or that replace one which was. */
  membersOf(kind: Kind, written: Syntax.KindDeclaration, stretch: Stretch): LayeredMember[] {
    const keys = new Set(
      written.members.flatMap((line) => ("name" in line && line.name ? line.name.key : [])),
    );
    const isHere = ({ file, start }: Span): boolean =>
      file === stretch.file && start >= stretch.start && start < stretch.end;
    return this.#source.syntaxOf(kind).members.filter((line) => {
      const names =
        "name" in line && line.name
          ? [line.name, ...(line.formerNames ?? []).map(({ name }) => name)]
          : [];
      return (isHere(line.span) || names.some(({ key }) => keys.has(key))) && this.claim(line);
    });
  }
}
