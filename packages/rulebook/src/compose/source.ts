/** A compiled game, with what it takes to quote it: values, links and wording. */
import type {
  Compilation,
  Entry,
  Expression,
  Kind,
  Layer,
  LayeredGame,
  Program,
  Span,
} from "@houserule/compiler";
import { reworder } from "@houserule/compiler";
import {
  type EntryInfo,
  showAs,
  Table,
  type TableSettings,
  type Value,
  type ValueType,
} from "@houserule/engine/internal";
import { tolerating } from "@houserule/engine/reference";
import { Wording } from "../words/formulas.ts";
import { Names } from "../words/names.ts";
import { Highlights } from "./highlights.ts";
import { Mentions } from "./mentions.ts";
import { proseLine } from "./prose.ts";
import { baseOf, titleOf } from "./titles.ts";

export interface Settings {
  /** The options in force, where they are not the rules' own. */
  readonly options?: TableSettings["options"];
  /** In place of the one that the first heading or the pack's name gives. */
  readonly title?: string | undefined;
  /** The bytes of a picture, by its path in a pack's prose. Without this, its description is printed. */
  readonly images?: ((pack: string, path: string) => Uint8Array | undefined) | undefined;
  /** Adds an appendix with every rule, step by step. */
  readonly procedures?: boolean | undefined;
}

export interface Worked {
  readonly value: Value;
  readonly type: ValueType;
  readonly shown: string;
}

export class Source {
  readonly compilation: Compilation;
  readonly program: Program;
  readonly options: NonNullable<TableSettings["options"]>;
  readonly table: Table;
  readonly names: Names;
  readonly wording: Wording;
  readonly mentions: Mentions;
  readonly highlights = new Highlights(this);
  readonly missingImages = new Set<string>();
  /** The entries that were printed without some of their steps. */
  readonly abridged = new Set<Entry>();
  /** The game that the reader knows. The packs over it are house rules. */
  readonly base: Layer;
  readonly #images: Settings["images"];

  constructor(compilation: Compilation, settings: Settings = {}) {
    this.#images = settings.images;
    this.compilation = compilation;
    this.program = compilation.checked.program;
    this.names = new Names(vocabularyOf(compilation.layered));
    this.wording = this.wordingAs("this");
    this.base = baseOf(compilation.layered);
    this.options = [...(settings.options ?? [])];
    this.table = new Table(compilation.game(), { options: this.options });
    for (const { name, stacks } of compilation.layered.labelRules)
      if (stacks) this.names.stacking.add(name.key);
    this.names.learn(compilation.checked.allReferences());
    this.mentions = new Mentions(this.names, this.program.entries);
  }

  /** Both names may be former ones. */
  entryCalled(kind: string, name: string): Entry | undefined {
    const { catalogue } = this.table;
    const info = catalogue.kinds.find(kind) && catalogue.kind(kind).entries.find(name);
    return info && this.program.entries[catalogue.idOf(info)];
  }

  infoOf(entry: Entry): EntryInfo {
    return this.table.catalogue.entry(entry.id);
  }

  wordingIn(owner: Entry | Kind): Wording {
    return owner.is === "entry"
      ? this.wordingAs(owner.name, owner)
      : this.wordingAs(`this ${owner.name.toLowerCase()}`);
  }

  /** `self` is what `this` is called, and `entry` is what prose may quote the fields of. */
  wordingAs(self: string, entry?: Entry): Wording {
    return new Wording(this.names, [self], (line) => proseLine(this, [line], entry));
  }

  /** Undefined where it cannot be worked out away from play. */
  work(expression: Expression, entry?: Entry): Worked | undefined {
    const query = this.compilation.expression(expression, entry?.kind);
    if (query === undefined) return undefined;
    const run = (): Worked => {
      const self = entry ? [this.table.subject(this.infoOf(entry))] : [];
      const value = this.table.run(query, ...self);
      return { value, type: query.type, shown: showAs(this.table, value, query.type) };
    };
    return this.table.apart(() => this.tolerating(run));
  }

  tolerating<Result>(work: () => Result): Result | undefined {
    return tolerating<Result | undefined>(this.table, work, () => undefined);
  }

  /** As a `data:` address, so that each page is whole by itself. */
  image(pack: string, path: string): string | undefined {
    const bytes = this.#images?.(pack, path);
    if (this.#images && !bytes) this.missingImages.add(path);
    const type = path
      .replace(/.*\./, "")
      .toLowerCase()
      .replace("jpg", "jpeg")
      .replace("svg", "svg+xml");
    return (
      bytes &&
      `data:image/${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`
    );
  }

  isHouseRule({ file }: Span): boolean {
    return !this.base.sees.has(file.pack);
  }

  /** The titles of the house rules over the pack that declared a thing which have written some of its lines. */
  changersOf(declared: Span, lines: readonly Span[]): string[] {
    const home = declared.file.pack;
    const writers = new Set(
      lines.filter((line) => this.isHouseRule(line)).map(({ file }) => file.pack),
    );
    return this.compilation.layered.layers
      .filter(({ pack, sees }) => pack.name !== home && sees.has(home) && writers.has(pack.name))
      .map(titleOf);
  }
}

/** A renamed word is renamed inside the longer names of rules too, as in "mana cost". */
function vocabularyOf(game: LayeredGame): (name: string, pack: string) => string {
  const reworders = new Map(
    game.layers.map(({ pack: { name } }) => [name, reworder(game, game.rewordings, name)]),
  );
  return (name, pack) => reworders.get(pack)?.(name) ?? name;
}

/** A kind's fields, with those of its parents first. */
export function fieldsOf(kind: Kind): Kind["fields"] {
  const fields = [...(kind.parent ? fieldsOf(kind.parent) : []), ...kind.fields];
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}
