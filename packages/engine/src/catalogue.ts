import { fail, NOWHERE } from "./faults.ts";
import {
  type ActionInfo,
  call,
  callable,
  type Described,
  type EntryInfo,
  type FieldInfo,
  GAME_FORMAT,
  type Game,
  type KindInfo,
  type OptionInfo,
  type Storage,
  type UnitInfo,
} from "./game.ts";
import { foldName } from "./names.ts";
import type { Table } from "./play/table.ts";
import { Entry } from "./values/entry.ts";
import type { Sheet } from "./values/sheet.ts";
import { required, type Value, type ValueType } from "./values/value.ts";

export type StoredField = FieldInfo & { readonly key: string; readonly storage: Storage };

/** Finds things by present name first, then by alias, then by former name. */
export class NameIndex<T extends Described> {
  readonly all: readonly T[];
  private readonly exact = new Map<string, T>();
  private folded: Map<string, T> | undefined;
  private redirected: Map<string, T | undefined> | undefined;

  constructor(all: readonly T[]) {
    this.all = all;
    for (const item of all) this.exact.set(item.name, item);
  }

  find(name: string): T | undefined {
    const { redirected } = this;
    return redirected?.has(foldName(name)) ? redirected.get(foldName(name)) : this.own(name);
  }

  /** What these rules themselves mean by a name, although it may have been redirected. */
  own(name: string): T | undefined {
    return this.exact.get(name) ?? (this.folded ??= this.fold()).get(foldName(name));
  }

  /** Makes a name from another version of the rules mean this item or none, whatever else has it now. */
  redirect(name: string, item: T | undefined): void {
    (this.redirected ??= new Map()).set(foldName(name), item);
  }

  private fold(): Map<string, T> {
    const folded = new Map<string, T>();
    for (const item of this.all)
      for (const name of item.formerNames ?? []) folded.set(foldName(name), item);
    for (const item of this.all)
      for (const name of item.aliases ?? []) folded.set(foldName(name), item);
    for (const item of this.all) folded.set(foldName(item.name), item);
    return folded;
  }
}

const PLAIN = new Set(["number", "text", "truth", "one of"]);

function holdsSheets(type: ValueType): boolean {
  return "of" in type ? holdsSheets(type.of) : type.is === "sheet";
}

function listsEntries(type: ValueType): boolean {
  return type.is === "ranks" || (type.is === "list" && type.of.is === "entry");
}

/** A kind together with what it has from its parents. */
export interface KindView {
  readonly info: KindInfo;
  /** Itself first, then its parents. */
  readonly lineage: readonly KindInfo[];
  readonly fields: NameIndex<FieldInfo>;
  readonly actions: NameIndex<ActionInfo>;
  /** Those of its sorts too. */
  readonly entries: NameIndex<EntryInfo>;
  /** A sheet's stored fields, in starting order. */
  readonly stored: readonly StoredField[];
  /** Those of them that hold entries in a list or ranks, and so can hold timed ones. Some may be none. */
  readonly lists: readonly StoredField[];
  /** Those of them that can hold sheets. */
  readonly holdingSheets: readonly StoredField[];
  /** The fields without parameters whose values are objects, and so are not plain data as they are. */
  readonly composite: readonly FieldInfo[];
}

/** Looks up a game's kinds, fields, actions and entries by name. */
export class Catalogue {
  readonly game: Game;
  readonly kinds: NameIndex<KindInfo>;
  readonly options: NameIndex<OptionInfo>;
  /** A plural counts as an alias. */
  readonly units: NameIndex<UnitInfo>;
  private readonly views = new Map<KindInfo, KindView>();
  private readonly ids = new Map<EntryInfo, number>();
  private readonly entriesByKind = new Map<KindInfo, EntryInfo[]>();
  private readonly kindsWithEntries = new Set<string>();

  constructor(game: Game) {
    if (game.format !== GAME_FORMAT)
      fail(game.format < GAME_FORMAT ? "old-game" : "new-game", NOWHERE);
    this.game = game;
    this.kinds = new NameIndex(game.kinds);
    this.options = new NameIndex(game.options);
    this.units = new NameIndex(
      game.units.map((unit) => ({ ...unit, aliases: [unit.plural, ...(unit.aliases ?? [])] })),
    );
    for (const kind of game.kinds) this.entriesByKind.set(kind, []);
    game.entries.forEach((entry, id) => {
      this.ids.set(entry, id);
      this.kindsWithEntries.add(entry.kind);
      for (let kind = this.kinds.find(entry.kind); kind; kind = this.parentOf(kind)) {
        this.entriesByKind.get(kind)?.push(entry);
      }
    });
  }

  kind(kind: string | KindInfo): KindView {
    const info =
      typeof kind === "string"
        ? (this.kinds.own(kind) ?? fail("unknown-name", NOWHERE, "kind", kind))
        : kind;
    let view = this.views.get(info);
    if (view === undefined) {
      view = this.view(info);
      this.views.set(info, view);
    }
    return view;
  }

  kindOf(subject: Entry | Sheet): KindView {
    return this.kind(subject instanceof Entry ? this.entry(subject.id).kind : subject.kind);
  }

  field(kind: KindInfo, name: string): FieldInfo {
    return (
      this.kind(kind).fields.own(name) ??
      fail("unknown-name", NOWHERE, `field of ${kind.name}`, name)
    );
  }

  storedField(kind: KindInfo, name: string): StoredField {
    const field = this.field(kind, name);
    return field.storage ? (field as StoredField) : fail("not-stored", field.site, field.name);
  }

  entry(id: number): EntryInfo {
    return this.game.entries[id] ?? fail("unknown-name", NOWHERE, "entry", String(id));
  }

  idOf(entry: EntryInfo): number {
    return this.ids.get(entry) ?? fail("unknown-name", NOWHERE, "entry", entry.name);
  }

  /** The kind that an entry is listed under: the broadest of its kinds with entries of its own. */
  shelfOf(entry: EntryInfo): KindInfo {
    const { lineage, info } = this.kind(entry.kind);
    return lineage.findLast(({ name }) => this.kindsWithEntries.has(name)) ?? info;
  }

  /** An entry's kind, where its name alone could mean another in a value of this type. */
  kindToName({ id, name }: Entry, type: ValueType): string | undefined {
    const [info, wanted] = [this.entry(id), required(type)];
    const isClear = "kind" in wanted && this.kind(wanted.kind).entries.own(name) === info;
    return isClear ? undefined : info.kind;
  }

  private parentOf({ parent }: KindInfo): KindInfo | undefined {
    return parent === undefined ? undefined : this.kinds.own(parent);
  }

  private view(info: KindInfo): KindView {
    const parentInfo = this.parentOf(info);
    const parent = parentInfo && this.kind(parentInfo);
    const stored = (info.sheet?.startOrder ?? []).map((place) => info.fields[place] as StoredField);
    return {
      info,
      lineage: [info, ...(parent?.lineage ?? [])],
      fields: new NameIndex([...(parent?.fields.all ?? []), ...info.fields]),
      actions: new NameIndex([...(parent?.actions.all ?? []), ...info.actions]),
      entries: new NameIndex(this.entriesByKind.get(info) ?? []),
      stored,
      holdingSheets: stored.filter(({ type }) => holdsSheets(type)),
      composite: info.fields.filter(({ type, parameters }) => !parameters && !PLAIN.has(type.is)),
      lists: stored.filter(({ type }) => listsEntries(required(type))),
    };
  }
}

const catalogues = new WeakMap<Game, Catalogue>();

export function catalogueOf(game: Game): Catalogue {
  let catalogue = catalogues.get(game);
  if (catalogue === undefined) {
    catalogue = new Catalogue(game);
    catalogues.set(game, catalogue);
  }
  return catalogue;
}

export function readField(
  table: Table,
  subject: Entry | Sheet,
  field: FieldInfo,
  parameters: readonly Value[] = [],
): Value {
  if (field.read) return call(field.read, table, subject, ...parameters);
  const values = subject instanceof Entry ? subject.data : subject;
  return (values as Record<string, Value>)[field.key ?? ""] ?? null;
}

/** A sheet's stored fields, in starting order. Where none differs from `seen`, it gives that very list. */
export function storedIn(sheet: Sheet, seen: readonly Value[] = []): readonly Value[] {
  const stored = sheet.kind.sheet?.stored;
  return stored ? (callable(stored)(sheet, seen) as readonly Value[]) : seen;
}

/** The messages of the `require` lines that a sheet or entry fails. */
export function problemsOf(table: Table, subject: Entry | Sheet): readonly string[] {
  return table.catalogue
    .kindOf(subject)
    .lineage.flatMap(({ problems }) => (problems ? call(problems, table, subject) : []));
}

/** Prose with its quoted formulas worked out; a blank line separates paragraphs. */
export function proseOf(table: Table, described: Described | EntryInfo): string {
  const { prose = "" } = described;
  if (typeof prose === "string") return prose;
  const self = "kind" in described ? table.subject(described) : undefined;
  return table.evaluate(() => call(prose, table, self));
}
