import type {
  Action,
  Entry,
  Field,
  Func,
  Kind,
  Lookup,
  Option,
  Program,
  Unit,
} from "../../3-check/program.ts";
import { rootOf } from "../../3-check/types.ts";
import { groupBy } from "../../collections.ts";
import {
  camelCase,
  Namespace,
  pascalCase,
  RESERVED_PROPERTIES,
  RESERVED_VARIABLES,
} from "./identifiers.ts";

type Global = Func | Lookup | Option | Unit;
type Member = Field | Action | Entry;

/**
 * The identifier of everything declared. They follow from the names alone, so a formula compiled
 * today finds its way about a package built earlier.
 */
export class Naming {
  private readonly sorts: ReadonlyMap<Kind, readonly Kind[]>;
  private readonly classes = new Namespace((identifier) => RESERVED_VARIABLES.has(identifier));
  private readonly keys = new Map<Kind | Global | Member, string>();
  private readonly identifiers = new Map<Global | Member, string>();
  private readonly families = new Map<Kind, Namespace>();

  constructor(program: Program) {
    this.sorts = groupBy(program.kinds, rootOf);
    for (const kind of program.kinds)
      this.keys.set(kind, this.classes.claim(pascalCase(kind.name)));
    for (const { state, sheet } of program.encounters) {
      this.keys.set(state, this.classes.claim(`${this.kind(sheet)}Encounter`));
    }
    for (const globals of [program.functions, program.lookups, program.options, program.units]) {
      const namespace = new Namespace((identifier) => RESERVED_PROPERTIES.has(identifier));
      for (const global of globals) this.keys.set(global, namespace.claim(camelCase(global.name)));
    }
  }

  /** A sheet's class, or the interface of a kind's constant fields. */
  kind(kind: Kind): string {
    return this.keys.get(kind) ?? "";
  }

  /** A type that goes with a kind, such as the union of its entries' names. */
  companion(kind: Kind, suffix: string): string {
    return this.classes.claim(this.kind(kind) + suffix);
  }

  isFreeForLocal(identifier: string): boolean {
    return !RESERVED_VARIABLES.has(identifier) && !this.classes.has(identifier);
  }

  /** The property that holds it. */
  key(named: Global | Member): string {
    const known = this.keys.get(named);
    if (known !== undefined) return known;
    const member = named as Member;
    const namespace = this.family(rootOf(member.is === "entry" ? member.kind : member.owner));
    if (member.is === "entry") {
      for (const entry of rootOf(member.kind).entries)
        this.keys.set(entry, namespace.claim(pascalCase(entry.name)));
    }
    // An encounter's hoisted values are the only members that the family does not list.
    if (!this.keys.has(member)) this.keys.set(member, namespace.claim(camelCase(member.name)));
    return this.keys.get(member) ?? "";
  }

  /** The function or constant that stands for it: `Fighter_attackBonus`, `Weapon_LongSword`. */
  of(named: Global | Member, part?: string): string {
    let whole = this.identifiers.get(named);
    if (whole === undefined) {
      whole = `${this.prefix(named)}_${this.key(named)}`;
      this.identifiers.set(named, whole);
    }
    return part ? `${whole}_${part}` : whole;
  }

  private prefix(named: Global | Member): string {
    if (named.is === "entry") return this.kind(named.kind);
    if (named.is === "field" || named.is === "action") return this.kind(named.owner);
    return named.is === "function" ? "fn" : named.is;
  }

  private family(root: Kind): Namespace {
    const known = this.families.get(root);
    if (known) return known;
    const namespace = new Namespace((identifier) => RESERVED_PROPERTIES.has(identifier));
    this.families.set(root, namespace);
    const sorts = this.sorts.get(root) ?? [root];
    for (const member of sorts.flatMap(({ fields, actions }) => [...fields, ...actions])) {
      this.keys.set(member, namespace.claim(camelCase(member.name)));
      if (member.is === "field" && member.pool) {
        this.keys.set(member.pool.top, namespace.claim(`${camelCase(member.name)}Top`));
      }
    }
    return namespace;
  }
}

/** For code that nobody reads or joins. Entries' names would be half of a large game's. */
export class TerseNaming extends Naming {
  override of(named: Global | Member, part?: string): string {
    return named.is === "entry" && !part ? `_${named.id}` : super.of(named, part);
  }
}
