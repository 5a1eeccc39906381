/**
 * The names that layering uses up before the checker sees them: those after `change`, `remove`,
 * `rename`, `extend` and `like:`, and those that head entries, tables and columns.
 */
import { globalOf, nameColumnOf, nameKey, type Syntax } from "@houserule/compiler";
import {
  type EntrySymbol,
  isSortOf,
  KindSymbol,
  nameIn,
  type Symbols,
} from "@houserule/compiler/editing";
import type { Occurrence, Subject } from "./subject.ts";

type Name = Syntax.Name;

/** What a line does to the thing that it names. */
type Use = Pick<Occurrence, "declares" | "changes">;

const MENTION: Use = { declares: false };
const DECLARATION: Use = { declares: true };

/** `under` gives the symbols of the packs below, which still have what a layer removes. */
export function occurrencesInHeads(
  symbols: Symbols,
  declarations: readonly Syntax.Declaration[],
  under: () => Symbols[],
): Occurrence[] {
  const { found, hasMissedRemoval } = new Heads(symbols, declarations);
  if (symbols.layered.removed.length === 0 && !hasMissedRemoval) return found;

  const known = new Set(found.map(({ span }) => span));
  for (const each of under().flatMap((lower) => new Heads(lower, declarations).found))
    if (known.size < known.add(each.span).size) found.push(each);
  return found;
}

class Heads {
  readonly found: Occurrence[] = [];
  hasMissedRemoval = false;
  readonly #symbols: Symbols;

  constructor(symbols: Symbols, declarations: readonly Syntax.Declaration[]) {
    this.#symbols = symbols;
    for (const declaration of declarations) this.#read(declaration, DECLARATION);
  }

  #read(line: Syntax.Declaration, use: Use): void {
    const { typeNames, encounters } = this.#symbols;
    switch (line.is) {
      case "change": {
        const { changed } = line;
        const lines = "members" in changed && changed.members.length > 0 ? changed.members : [line];
        this.#read(changed, { declares: false, changes: lines.map(({ span }) => span) });
        break;
      }
      case "extend":
        this.#members(line.extension.members, this.#kind(line.extension.name), DECLARATION);
        break;
      case "remove":
      case "rename": {
        const subject = this.#subject(line.subject, { declares: false, changes: [line.span] });
        if (line.is === "rename") this.#note(line.to, subject, DECLARATION);
        break;
      }
      case "unit":
        for (const name of line.names) this.#note(name, typeNames.get(name), use);
        break;
      case "option":
        this.#note(line.name, globalOf(this.#symbols, line), use);
        break;
      case "worked":
        this.#parameters(line, this.#note(line.name, globalOf(this.#symbols, line), use));
        break;
      case "lookup":
        this.#lookup(line, use);
        break;
      case "kind":
      case "sheet":
        if (line.parent) this.#kind(line.parent);
        this.#members(line.members, this.#kind(line.name, use), use);
        break;
      case "entry": {
        const kind = this.#kind(line.kind);
        this.#members(line.members, this.#entry(kind, line.name, use)?.kind ?? kind, MENTION);
        break;
      }
      case "table":
      case "spreadsheet":
        this.#table(line, line.is === "table" ? use : MENTION);
        break;
      case "encounter": {
        const sheet = line.sheet && this.#kind(line.sheet);
        const encounter = encounters.find((each) => !sheet || each.sheet === sheet);
        this.#members(line.members, encounter?.state, use);
        break;
      }
      case "change every":
        this.#members(line.members, this.#kind(line.kind), MENTION);
        break;
      case "change section":
      case "label":
      case "reword":
      case "broken":
      case "prose":
      case "heading":
      case "uses":
      case "example":
        break;
    }
  }

  #note<Found extends Subject | undefined>({ span }: Name, subject: Found, use = MENTION): Found {
    if (subject) this.found.push({ span, subject, ...use });
    return subject;
  }

  #kind(name: Name, use = MENTION): KindSymbol | undefined {
    const found = this.#symbols.typeNames.get(name);
    return found instanceof KindSymbol ? this.#note(name, found, use) : undefined;
  }

  #entry(kind: KindSymbol | undefined, name: Name, use = MENTION): EntrySymbol | undefined {
    const { entryNames } = this.#symbols;
    for (const broader of kind?.lineage ?? []) {
      const [entry] = entryNames.all(name, (each) => isSortOf(each.kind, broader));
      if (entry) return this.#note(name, entry, use);
    }
    return undefined;
  }

  #member(owner: KindSymbol | undefined, name: Name, use = MENTION): Subject | undefined {
    return this.#note(name, owner?.field(name) ?? owner?.action(name), use);
  }

  #subject(subject: Syntax.Subject, use: Use): Subject | undefined {
    if (subject.is === "entry") return this.#entry(this.#kind(subject.kind), subject.name, use);
    if (subject.is !== "member")
      return this.#note(subject.name, globalOf(this.#symbols, subject), use);
    const member = this.#member(this.#kind(subject.owner), subject.name, use);
    this.hasMissedRemoval ||= member === undefined;
    return member;
  }

  #members(members: readonly Syntax.Member[], owner: KindSymbol | undefined, block: Use): void {
    for (const line of members) {
      const member = "member" in line && line.member ? line.member : line;
      const changes = block.changes && [line.span];
      const declares = block.declares || (changes !== undefined && line.is === "new");
      if ("members" in member) this.#members(member.members, owner, { declares, changes });
      switch (member.is) {
        case "value":
          if (!this.#member(owner, member.name) && member.name.key === "like")
            this.#entry(owner, nameIn(member.value));
          break;
        case "stored":
        case "pool":
        case "worked":
        case "action": {
          const { name } = member;
          const found = member.is === "action" ? owner?.action(name) : owner?.field(name);
          this.#note(name, found, { declares: declares && found?.owner === owner, changes });
          if ("parameters" in member) this.#parameters(member, found);
          break;
        }
        case "remove":
          if (member.name && !this.#member(owner, member.name, { declares, changes }))
            this.hasMissedRemoval = true;
          break;
        case "effects from":
          for (const name of member.fields) this.#member(owner, name);
          break;
        case "family": {
          const kind = this.#kind(member.kind);
          for (const name of member.except) this.#entry(kind, name);
          break;
        }
        case "layout":
        case "applies when":
        case "out when":
        case "new":
        case "broken":
        case "modifier":
        case "hook":
        case "when":
        case "gate":
        case "require":
        case "prose":
          break;
      }
    }
  }

  /** A line that states the parameters again may call them something else. */
  #parameters(line: Syntax.WorkedField | Syntax.ActionMember, subject: Subject | undefined): void {
    const declared = subject && "parameters" in subject ? subject.parameters : [];
    for (const [place, { name }] of (line.parameters ?? []).entries()) {
      const local = declared[place];
      this.#note(name, local, { declares: nameKey(local?.name ?? "") !== name.key });
    }
  }

  #table(
    table: Syntax.TableDeclaration | Syntax.SpreadsheetDeclaration,
    { declares, changes }: Use,
  ): void {
    const kind = this.#kind(table.kind);
    const { header, rows } = table;
    const nameColumn = nameColumnOf(header, table) ?? 0;
    const fields = header.map((name, column) => column !== nameColumn && this.#member(kind, name));
    const likeColumn = header.findIndex(({ key }, column) => key === "like" && !fields[column]);
    if (table.is === "spreadsheet")
      for (const { field } of table.columns)
        if (typeof field !== "string") this.#member(kind, field);
    for (const { span, cells } of rows) {
      const [named, like] = [cells[cells.length === 1 ? 0 : nameColumn], cells[likeColumn]];
      if (named) this.#entry(kind, nameIn(named), { declares, changes: changes && [span] });
      if (like) this.#entry(kind, nameIn(like));
    }
  }

  #lookup({ name, header }: Syntax.LookupDeclaration, use: Use): void {
    const lookup = this.#note(name, this.#symbols.callableNames.get(name), use);
    if (lookup?.is !== "lookup") return;
    const [key, ...headings] = header;
    if (key && !lookup.dice) this.#note(key, lookup.key, { declares: use.declares });
    for (const heading of headings) {
      const column = lookup.columns.find((each) => nameKey(each.name) === heading.key);
      this.#note(heading, column && { is: "column", name: column.name, lookup }, {
        declares: use.declares,
      });
    }
  }
}
