import type {
  ActionMember,
  FieldValue,
  Name,
  PoolField,
  StoredField,
  TypeSyntax,
  WorkedField,
} from "../1-parse/syntax.ts";
import { NONE } from "../collections.ts";
import type { Context } from "./context.ts";
import { outranks, viewOf, type Write } from "./history.ts";
import type { Layer, LayeredMember } from "./layered.ts";
import { Register } from "./register.ts";
import type { Named, Thing } from "./thing.ts";

/** A field or an action, whatever it is called. */
export interface Field {
  readonly id: string;
  readonly owner: Fields;
  readonly thing: Thing<Named>;
}

export type NamedLine = LayeredMember &
  (StoredField | PoolField | WorkedField | ActionMember | FieldValue);

/** Whether a line declares a field or action, or gives one a value. */
export function isNamed(member: LayeredMember): member is NamedLine {
  switch (member.is) {
    case "stored":
    case "pool":
    case "worked":
    case "action":
    case "value":
      return true;
    case "broken":
    case "layout":
    case "effects from":
    case "applies when":
    case "out when":
    case "new":
    case "modifier":
    case "hook":
    case "when":
    case "gate":
    case "family":
    case "require":
    case "prose":
    case "remove":
      return false;
  }
}

/** The name of that field or action, or the one that a broken line seems to speak of. */
export function fieldNameOf(member: LayeredMember): Name | undefined {
  if (member.is === "broken") return member.declares;
  return isNamed(member) ? member.name : undefined;
}

export function isList({ is }: TypeSyntax): boolean {
  return is === "list" || is === "ranks" || is === "counts" || is === "loose";
}

/** The fields and actions of one kind, sheet or encounter. */
export class Fields {
  readonly register: Register<Named>;
  readonly parent: Fields | undefined;
  /** The final line of each, by id. */
  readonly lines = new Map<string, LayeredMember>();
  readonly removals = new Map<string, Write<unknown>>();
  readonly #context: Context;
  readonly #byThing = new Map<Thing<Named>, Field>();
  readonly #byName = new Map<Name, Field | undefined>();
  readonly #vacated = new Map<Name, Thing<Named>>();
  #isRenamed = false;

  constructor(context: Context, owner: Name, parent?: Fields) {
    this.#context = context;
    this.parent = parent;
    this.register = new Register(context, (_, name) => `${owner.text}'s ${name}`);
  }

  /** Frees the name that a `remove` line speaks of. Until a `rename` wants it, the line alone does the work. */
  vacate(name: Name, layer: Layer): void {
    if (this.#vacated.has(name)) return;
    for (const thing of this.register.find({ name }, layer)) {
      if (thing.original.layer === layer) continue;
      thing.remove(layer, name.span);
      this.#vacated.set(name, thing);
    }
  }

  /** Gives each field its id, once every layer's declarations and renames are filed. */
  identify(): void {
    const byId = new Map<string, Field>();
    const things = [...this.register.standing(), ...this.#vacated.values()];
    // Two layers may declare one field, and either may be the one that is renamed.
    for (const thing of things.toSorted((a, b) => b.renames.length - a.renames.length)) {
      const id = this.#idOf(thing);
      const field = byId.get(id) ?? { id, owner: this, thing };
      byId.set(id, field);
      this.#byThing.set(thing, field);
    }
    for (const [name, thing] of this.#vacated) this.#byName.set(name, this.#byThing.get(thing));
    if (things.some(({ renames }) => renames.length > 0))
      this.#refuseClashingRenames(
        [...byId.values()].flatMap(({ thing }) => (thing.removal() ? [] : thing)),
      );
    for (const thing of things) {
      const { name, formerNames = [] } = thing.names();
      const others = formerNames.map((former) => former.name).concat(thing.original.value.aliases);
      if (others.length > 0) this.#context.spellings.tie(name, ...others);
      this.#isRenamed ||= formerNames.length > 0;
    }
  }

  #refuseClashingRenames(things: readonly Thing<Named>[]): void {
    const kept = new Set(this.register.distinct(things.toReversed()));
    for (const thing of things) if (!kept.has(thing)) thing.renames = NONE;
  }

  /** A name taken again after a `rename` is another field; otherwise one name is one field. */
  #idOf(thing: Thing<Named>): string {
    const { layer, value } = thing.original;
    const isGivenUp = ({ original, renames }: Thing<Named>) =>
      original.value.name.key === value.name.key &&
      (original.layer !== layer || original.span === value.span) &&
      renames.some((rename) => outranks(viewOf(layer), rename) || original.span === value.span);
    const bearers = this.register.bearersOf(value.name);
    if (bearers.length === 1) return value.name.key;
    const retakes = bearers.slice(0, bearers.indexOf(thing)).filter(isGivenUp).length;
    return value.name.key + "'".repeat(retakes);
  }

  /** With those of broader kinds. */
  get size(): number {
    return this.register.things.size + (this.parent?.size ?? 0);
  }

  knownTo(layer: Layer, name: Name): Field | undefined {
    const [thing] = this.register.find({ name }, layer);
    return thing ? this.#byThing.get(thing) : this.parent?.knownTo(layer, name);
  }

  /** The field that a name means where it is written. Families use the names of the finished game. */
  find(name: Name, isGenerated = false): Field | undefined {
    if (!this.#byName.has(name)) {
      const { top } = this.#context;
      const layer = isGenerated ? top : this.#context.layerOf(name.span);
      this.#byName.set(name, this.knownTo(layer, name) ?? this.knownTo(top, name));
    }
    return this.#byName.get(name);
  }

  idOf(name: Name, isGenerated = false): string {
    return this.find(name, isGenerated)?.id ?? name.key;
  }

  /** The names of all, those of broader kinds too. */
  names(): Name[] {
    const own = [...this.register.things].map(({ name }) => name);
    return [...own, ...(this.parent?.names() ?? [])];
  }

  /** The same, with their other names and former ones. */
  spellings(): Name[] {
    const own = [...this.register.things].flatMap(({ original: { value }, renames, pastNames }) => [
      value.name,
      ...value.aliases,
      ...renames.map((rename) => rename.value),
      ...pastNames.map((past) => past.name),
    ]);
    return [...own, ...(this.parent?.spellings() ?? [])];
  }

  lineOf(id: string): LayeredMember | undefined {
    return this.lines.get(id) ?? this.parent?.lineOf(id);
  }

  removalOf(id: string): Write<unknown> | undefined {
    return this.removals.get(id) ?? this.parent?.removalOf(id);
  }

  /** Whether a line speaks of a field that a layer over it has removed, and so goes with it. */
  isMoot(member: LayeredMember): boolean {
    const name = fieldNameOf(member);
    const removal = name && this.removalOf(this.idOf(name, member.binding !== undefined));
    const layer = this.#context.layerOf(member.span);
    return removal !== undefined && outranks(removal, { layer, stage: 0 });
  }

  get #isUntouched(): boolean {
    if (this.#isRenamed || this.removals.size > 0) return false;
    return this.parent === undefined || this.parent.#isUntouched;
  }

  /** Lines under their fields' present names, without those of removed fields. */
  updated(members: readonly LayeredMember[], declaring: boolean): readonly LayeredMember[] {
    if (this.#isUntouched) return members;
    return members
      .filter((member) => !this.isMoot(member))
      .map((member) => {
        const name = member.is === "broken" ? undefined : fieldNameOf(member);
        const field = name && this.find(name, member.binding !== undefined);
        if (name === undefined || field === undefined) return member;
        if (declaring && field.owner === this) return { ...member, ...field.thing.names() };
        return { ...member, name: field.thing.nameAt(name.span) };
      });
  }
}
