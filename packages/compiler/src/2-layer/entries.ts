import type {
  Declaration,
  EntryDeclaration,
  Member,
  Name,
  TableDeclaration,
  Text,
} from "../1-parse/syntax.ts";
import { append, groupBy } from "../collections.ts";
import type { Context } from "./context.ts";
import { outranks } from "./history.ts";
import type { Kind, Kinds } from "./kinds.ts";
import { blockAt } from "./lost-lines.ts";
import { naming, Register, type Request, type Target } from "./register.ts";
import { readSpreadsheet } from "./spreadsheets.ts";
import { Columns, type TableRow } from "./tables.ts";
import type { Named, Thing } from "./thing.ts";
import { withHeader } from "./unheaded.ts";

/** An entry, a row of a table, or a change to either. */
export interface EntryText extends Named {
  readonly kind: Kind;
  readonly kindName: Name;
  /** A row can be read only once its kind's fields are known, and they may depend on entries. */
  readonly read: () => { readonly members: readonly Member[]; readonly prose: readonly Text[] };
}

export type Entry = Thing<EntryText>;

export class Entries {
  readonly register: Register<EntryText>;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.register = new Register(context, ({ kind }, name) => `${kind.name.text}: ${name}`);
  }

  /** The entry of a kind or of its sorts that a name means where it is written. */
  find(kind: Kind, name: Name): Entry | undefined {
    return this.register.meantBy(targetOf(kind, name));
  }

  /** The same, but reports one that is missing. */
  need(kind: Kind, name: Name, purpose = "leave out"): Entry | undefined {
    const entry = this.find(kind, name);
    if (!entry) this.register.reportMissing(targetOf(kind, name), purpose, this.#context.top);
    return entry;
  }
}

function targetOf(kind: Kind, name: Name): Target<EntryText> {
  const describe = (text: string) => `${kind.name.text}: ${text}`;
  return { name, describe, fits: (entry) => entry.kind.isA(kind) };
}

/** Files every entry and row, and each change, removal and rename of one. */
export function nameEntries(context: Context, kinds: Kinds): Entries {
  const entries = new Entries(context);
  const strays: EntryDeclaration[] = [];
  const tables = new Map<Kind, TableDeclaration[]>();

  function declare(declaration: EntryText): Request<EntryText> {
    context.sizes.count("entries", 1, declaration.span);
    return { verb: "declare", declaration };
  }

  function changeOf(change: EntryText, verb: "change" | "merge" = "change"): Request<EntryText> {
    if (verb === "merge") context.sizes.count("entries", 1, change.span);
    return { verb, target: targetOf(change.kind, change.name), span: change.span, change };
  }

  function editOf({ entry, row: { edit } }: TableRow): Request<EntryText> {
    if (edit === "new") return declare(entry);
    if (edit === undefined) return changeOf(entry);
    const { kind, kindName, name, span } = entry;
    return naming({ span, subject: { is: "entry", kind: kindName, name } }, targetOf(kind, name));
  }

  function requestsIn(line: Declaration): Request<EntryText>[] {
    if (line.is === "remove" || line.is === "rename") {
      if (line.subject.is !== "entry") return [];
      const kind = kinds.find(line.subject.kind);
      return kind ? [naming(line, targetOf(kind, line.subject.name))] : [];
    }
    const isChange = line.is === "change";
    const syntax = isChange ? line.changed : line;
    if (syntax.is !== "entry" && syntax.is !== "table" && syntax.is !== "spreadsheet") return [];
    const kind = kinds.find(syntax.kind);
    if (kind === undefined) {
      if (syntax.is === "entry") strays.push(syntax);
      else context.incomplete = true;
      return [];
    }
    if (syntax.is === "entry") {
      const { name, aliases, kind: kindName } = syntax;
      const entry = { name, aliases, span: line.span, kind, kindName, read: () => syntax };
      return [isChange ? changeOf(entry) : declare(entry)];
    }
    const earlier = isChange && syntax.is === "table" ? (tables.get(kind) ?? []) : [];
    const table = withHeader(context, syntax, earlier);
    if (table.is === "table" && !isChange) append(tables, kind, table);
    // The new rows of a file keep their corrections.
    const counts = ({ entry, row }: TableRow) =>
      !(isChange && line.onlyAdds) ||
      row.edit ||
      (syntax.is === "spreadsheet" && !entries.find(kind, entry.name));
    const rows = new Columns(context, kind, table).rowsOf(table.rows).filter(counts);
    if (syntax.is === "table") return rows.map(isChange ? editOf : ({ entry }) => declare(entry));
    const imported = readSpreadsheet(context, kind, syntax)
      .filter(counts)
      .map(({ entry }) =>
        isChange
          ? changeOf(entry, "merge")
          : declare(Object.assign(entry, { importedAt: line.span })),
      );
    return [...imported, ...rows.map(editOf)];
  }

  entries.register.applyAll(requestsIn);
  // Last, so that each of them is reported. A field that has lost its indent looks like one.
  for (const { name, span } of strays) {
    context.broken.add(name.key);
    context.excuseLines(blockAt(span));
  }
  return entries;
}

/** The entries of the finished game. A name is unique within the kind that lists it. */
export function standingEntries(kinds: Kinds, { register }: Entries): Entry[] {
  const standing = register.standing().filter(({ original }) => {
    const { kind, kindName } = original.value;
    const removal = kind.thing.removal();
    // A removed kind takes with it the entries that its remover knew of.
    if (removal && outranks(removal, original)) return false;
    return kinds.register.isStanding(kind.thing, kindName);
  });

  const populated = new Set(standing.map(({ original }) => original.value.kind));
  const listingOf = (kind: Kind) => [...kind.lineage()].findLast((each) => populated.has(each));
  const listings = new Map([...populated].map((kind) => [kind, listingOf(kind)]));
  const listed = groupBy(standing, ({ original }) => listings.get(original.value.kind));
  const unique = new Set([...listed.values()].flatMap((entries) => register.distinct(entries)));
  for (const entry of standing) if (!unique.has(entry)) register.things.delete(entry);
  return standing.filter((entry) => unique.has(entry));
}
