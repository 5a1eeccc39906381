/** Runs the game, where it can be run, to say what a thing comes to. */
import { type Compilation, parseFile, type Span } from "@houserule/compiler";
import { EntrySymbol, type NamedSymbol } from "@houserule/compiler/editing";
import { type Described, Fault, Refusal, showAs, Table } from "@houserule/engine/internal";
import { describeFields, proseFor } from "@houserule/engine/reference";
import type { NameIndex } from "./names/name-index.ts";
import type { Subject } from "./names/subject.ts";

export interface Valued {
  readonly name: string;
  /** In the game's words, with units and ranks. */
  readonly shown: string;
}

const mostHolders = 6;

export class Valuer {
  readonly #compilation: Compilation;
  readonly #names: NameIndex;

  constructor(compilation: Compilation, names: NameIndex) {
    this.#compilation = compilation;
    this.#names = names;
  }

  /** Its prose with the formulas in it worked out, if it has any and they can be. */
  prose(subject: NamedSymbol & Subject): string | undefined {
    const quotes = subject.syntax.prose.some(({ parts }) =>
      parts.some((p) => typeof p !== "string"),
    );
    if (!quotes) return undefined;
    return this.#tolerating((table) => {
      const described = describedAs(table, subject);
      return (described && proseFor(table, described)) || undefined;
    });
  }

  /** `mention` says where it is asked about: inside an entry, a field's value there comes first. */
  valuesOf(subject: Subject, mention: Span): Valued[] {
    if (subject.is === "entry") return this.#fieldsOf(subject) ?? writtenValues(subject);
    if (subject.is === "option" || (subject.is === "function" && subject.parameters.length === 0)) {
      const { name } = subject;
      const value = this.#tolerating((table) => {
        const { query } = this.#compilation.formula(`[${name}]`);
        return query && { name, shown: showAs(table, table.run(query), query.type) };
      });
      return value ? [value] : [];
    }
    if (subject.is !== "field" || subject.parameters.length > 0) return [];
    const { entries } = subject.owner;
    const named = this.#entryAround(mention);
    const around = entries.find((entry) => entry === named);
    return (around ? [around] : entries.slice(0, mostHolders)).flatMap((entry) => {
      const field = this.#fieldsOf(entry)?.find(({ name }) => name === subject.name);
      return field ? { name: entry.name, shown: field.shown } : [];
    });
  }

  #entryAround({ file, start }: Span): Subject | undefined {
    const line = parseFile(file).declarations.findLast(({ span }) => span.start <= start);
    const entry = line?.is === "change" ? line.changed : line;
    if (entry?.is !== "entry") return undefined;
    return this.#names.at(file.path, entry.name.span.start)[0]?.subject;
  }

  #fieldsOf(entry: Subject & { is: "entry" }): Valued[] | undefined {
    return this.#tolerating((table) => {
      const info = entryInfo(table, entry);
      if (info === undefined) return [];
      const subject = table.attempt(() => table.subject(info));
      return describeFields(table, subject).map(({ name, shown }) => ({ name, shown }));
    });
  }

  /** On a new table each time, since a ready-made sheet that stayed on it could act on the next. */
  #tolerating<Result>(work: (table: Table) => Result): Result | undefined {
    if (!this.#compilation.runnable) return undefined;
    try {
      return work(new Table(this.#compilation.game()));
    } catch (thrown) {
      if (thrown instanceof Fault || thrown instanceof Refusal) return undefined;
      throw thrown;
    }
  }
}

/** What an entry states, for while the rules cannot be run. */
function writtenValues(entry: Subject): Valued[] {
  const members = entry instanceof EntrySymbol ? entry.syntax.members : [];
  return members.flatMap((line) =>
    line.is === "value" ? { name: line.name.text, shown: line.value.text } : [],
  );
}

function entryInfo({ catalogue }: Table, { kind, name }: Subject & { is: "entry" }) {
  return catalogue.kind(kind.name).entries.find(name);
}

function describedAs(table: Table, subject: Subject): Described | undefined {
  const { catalogue } = table;
  switch (subject.is) {
    case "entry":
      return entryInfo(table, subject);
    case "kind":
    case "sheet":
      return catalogue.kinds.find(subject.name);
    case "option":
      return catalogue.options.find(subject.name);
    case "field":
    case "action": {
      const owner = catalogue.kinds.find(subject.owner.name);
      const members = subject.is === "field" ? owner?.fields : owner?.actions;
      return members?.find(({ name }) => name === subject.name);
    }
    case "function":
    case "unit":
    case "word":
    case "local":
    case "lookup":
    case "column":
      return undefined;
  }
}
