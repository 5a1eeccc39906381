import { nameKey } from "../../1-parse/index.ts";
import type {
  ActionMember,
  FieldValue,
  Formula,
  Name,
  PoolField,
  StoredField,
  WorkedField,
} from "../../1-parse/syntax.ts";
import type { FamilyBinding, LayeredEntry, LayeredKind } from "../../2-layer/layered.ts";
import { compact, NONE } from "../../collections.ts";
import type { Expression, Instruction, Local, TextExpression } from "../code.ts";
import { Demand } from "../demand.ts";
import { removedFrom } from "../effects/removed.ts";
import { localValue } from "../formulas/build.ts";
import type { Action, Definition, Effect, Entry, Field, Kind, Layout, Type } from "../program.ts";
import { actionDefinitions } from "../rules/actions.ts";
import { fieldDefinitions, type Inference, inferField, poolFloor } from "../rules/fields.ts";
import { checkLayout } from "../rules/layout.ts";
import { assumedType, ownsItsLike } from "../rules/nesting.ts";
import { checkProse } from "../rules/prose.ts";
import { itemOf, numberType, numeric, startsEmpty, unitOf, unknownType } from "../types.ts";
import { Namespace } from "./namespace.ts";
import { NamedSymbol, type NamedSyntax } from "./symbol.ts";

export type Owner = KindSymbol | EntrySymbol;

/** A line that declares a field or action, or that states it again for a sort or an entry. */
export interface Stated<Member> {
  readonly owner: Owner;
  readonly member: Member & { readonly binding?: FamilyBinding };
}

export type FieldMember = StoredField | PoolField | WorkedField | FieldValue;

export class KindSymbol extends NamedSymbol<LayeredKind> implements Kind {
  readonly is = this.syntax.is;
  /** The type of one of its entries. */
  readonly entryType: Type = { is: this.is === "sheet" ? "sheet" : "entry", kind: this };
  parent: KindSymbol | undefined;
  /** Its parent was refused, so a member that it lacks may have been meant to come from there. */
  isOrphan = false;
  /** A name in its `effects from` was refused, so any kind may have been meant. */
  hasBrokenSources = false;
  /** A line of it was refused, so a default that it lacks may have been on that line. */
  hasBrokenLines = false;
  readonly sorts: KindSymbol[] = [];
  fields: readonly FieldSymbol[] = NONE;
  readonly actions: ActionSymbol[] = [];
  readonly entries: EntrySymbol[] = [];
  readonly sources: FieldSymbol[] = [];
  readonly fieldNames = new Namespace<FieldSymbol>(this.game.sees);
  readonly actionNames = new Namespace<ActionSymbol>(this.game.sees);

  #lists: readonly FieldSymbol[] | undefined;
  #layout: Layout | undefined;

  get kind(): KindSymbol {
    return this;
  }

  get effects(): readonly Effect[] {
    return this.game.effects.get(this) ?? [];
  }

  get layout(): Layout | undefined {
    this.#layout ??= checkLayout(this);
    return this.#layout;
  }

  /** The sheets that `me` may stand for in its lines. A sheet is its own. */
  get holders(): readonly KindSymbol[] {
    return this.is === "sheet" ? [this] : this.game.holders.holding(this);
  }

  /** The stored lists and ranks, which `give` and `take` act on. */
  get lists(): readonly FieldSymbol[] {
    this.#lists ??= this.fields.filter((field) => field.storage === "stored" && itemOf(field.type));
    return this.#lists;
  }

  get ownsItsLike(): boolean {
    return ownsItsLike(this);
  }

  /** Itself, then its parent, and so on. */
  get lineage(): KindSymbol[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  field(name: Pick<Name, "key" | "span">): FieldSymbol | undefined {
    return this.fieldNames.get(name) ?? this.parent?.field(name);
  }

  action(name: Name): ActionSymbol | undefined {
    return this.actionNames.get(name) ?? this.parent?.action(name);
  }
}

export class EntrySymbol extends NamedSymbol<LayeredEntry> implements Entry {
  readonly is = "entry";
  readonly kind: KindSymbol;
  readonly id: number;
  /** A line of it was refused, so a value that it lacks may have been on that line. */
  hasBrokenLines = false;

  constructor(syntax: LayeredEntry, kind: KindSymbol, id: number) {
    super(kind.game, syntax);
    this.kind = kind;
    this.id = id;
  }

  override get prose(): TextExpression[] {
    return this.syntax.prose.map((text) => checkProse(this.game, text, this));
  }
}

export class FieldSymbol extends NamedSymbol implements Field {
  readonly is = "field";
  readonly owner: KindSymbol;
  readonly storage: Field["storage"];
  parameters: readonly Local[] = NONE;
  owned = false;
  statedType: Type | undefined;
  top: FieldSymbol | undefined;
  topOf: FieldSymbol | undefined;
  /** Its declaration first. */
  lines: readonly Stated<FieldMember>[] = NONE;
  #inference: Demand<Inference | undefined> | undefined;
  #inferredType: Type | undefined;
  #guess: Demand<Type | undefined> | undefined;
  #definitions: readonly Definition<Expression>[] | undefined;
  #pool: Field["pool"];

  constructor(syntax: NamedSyntax, owner: KindSymbol, storage: Field["storage"]) {
    super(owner.game, syntax);
    this.owner = owner;
    this.storage = storage;
  }

  get type(): Type {
    if (this.statedType !== undefined) return this.statedType;
    // A pool's top may read the pool, so the pool cannot insist on knowing the top's unit.
    if (this.top !== undefined) return numeric("number", unitOf(this.top.guess ?? numberType));
    return this.#inferredType ?? this.inference?.body.type ?? unknownType;
  }

  /** A stored field with no default, which is not one that starts empty. */
  get mustBeGiven(): boolean {
    const declaration = this.lines[0]?.member;
    if (declaration?.is !== "stored" || declaration.initial !== undefined) return false;
    return !startsEmpty(this.type) && this.type.is !== "unknown";
  }

  get inference(): Inference | undefined {
    this.#inference ??= new Demand(this.game.agenda, this, undefined, () => inferField(this));
    return this.#inference.get();
  }

  get assumedType(): Type {
    return assumedType(this);
  }

  /** Its type, unless that depends on whoever is asking. */
  get guess(): Type | undefined {
    if (this.statedType || this.#inferredType || this.#inference?.done) return this.type;
    this.#guess ??= new Demand(this.game.agenda, this, undefined, () => this.type, true);
    return this.#guess.get();
  }

  get definitions(): readonly Definition<Expression>[] {
    if (this.#definitions !== undefined) return this.#definitions;
    this.#definitions = compact(fieldDefinitions(this));
    // The inference holds its whole scope, which nothing needs any more.
    this.#inferredType = this.#inference?.done ? this.inference?.body.type : undefined;
    if (this.#inferredType) this.#inference = undefined;
    return this.#definitions;
  }

  get removedEffects(): Field["removedEffects"] {
    return removedFrom(this);
  }

  get pool(): Field["pool"] {
    if (this.top !== undefined) this.#pool ??= { top: this.top, floor: poolFloor(this) };
    return this.#pool;
  }
}

export class ActionSymbol extends NamedSymbol implements Action {
  readonly is = "action";
  readonly owner: KindSymbol;
  parameters: readonly Local[] = NONE;
  result: Type | undefined;
  /** Its declaration first. */
  lines: readonly Stated<ActionMember>[] = NONE;
  #definitions: readonly Definition<readonly Instruction[]>[] | undefined;

  constructor(syntax: NamedSyntax, owner: KindSymbol) {
    super(owner.game, syntax);
    this.owner = owner;
  }

  get hidden(): boolean {
    return this.lines[0]?.member.hidden ?? false;
  }

  get definitions(): readonly Definition<readonly Instruction[]>[] {
    this.#definitions ??= actionDefinitions(this);
    return this.#definitions;
  }
}

/** The hidden action behind a named roll. It takes all that the `let` could see, for a `reroll`. */
export class Relay extends ActionSymbol {
  readonly formula: Formula;
  readonly roll: Name;

  constructor(action: ActionSymbol, roll: Name, formula: Formula) {
    const text = `rolling ${roll.text} in ${action.name}`;
    const name = { text, key: nameKey(text), span: roll.span };
    super({ name, aliases: [], prose: [] }, action.owner);
    this.roll = roll;
    this.formula = formula;
  }

  override get hidden(): boolean {
    return true;
  }

  override get definitions(): readonly Definition<readonly Instruction[]>[] {
    const { owner, span, parameters } = this;
    const body = parameters
      .slice(-1)
      .map((local): Instruction => ({ is: "result", span, value: localValue(local, span) }));
    return [{ owner, span, body }];
  }
}
