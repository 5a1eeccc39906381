/** A checked game: every name resolved and every rule typed. The emitter reads nothing else. */
import type { Answer } from "@houserule/engine/internal";
import type { ModifierVerb } from "../1-parse/syntax.ts";
import type { Span } from "../source.ts";
import type { Expression, Instruction, Local, TextExpression } from "./code.ts";

export interface Named {
  /** As its declaration spells it now. */
  readonly name: string;
  /** Its `also called` names. */
  readonly aliases: readonly string[];
  /** Its names before each `rename`. */
  readonly formerNames: readonly string[];
  /** For what has been renamed, the pack that declares it. */
  readonly origin?: string | undefined;
  /** The name in its declaration. */
  readonly span: Span;
  /** One item for each `>` line. */
  readonly prose: readonly TextExpression[];
}

/**
 * A quantity's value is always in its measure's base unit; `unit` is the one it was declared in.
 * `fraction` is the type of every exact result, until a `round` expression makes it a `number`.
 */
export type Type =
  | { readonly is: "number" | "fraction" | "dice"; readonly unit?: Unit | undefined }
  | { readonly is: "text" | "truth" }
  | { readonly is: "one of"; readonly options: readonly string[] }
  | { readonly is: "entry" | "sheet"; readonly kind: Kind }
  /** `counted` for `counts of`, whose ranks add up. */
  | ({ readonly is: "ranks"; readonly kind: Kind; readonly counted?: boolean } & Looseness)
  | ({ readonly is: "list" | "optional"; readonly of: Type } & Looseness)
  /** The type of `none`, and of the items of `list()`. */
  | { readonly is: "nothing" }
  /** Already reported. A program that is emitted has none. */
  | { readonly is: "unknown" };

/** A `loose` list that is written out does without the entries that house rules remove. */
export interface Looseness {
  readonly loose?: boolean;
}

export interface Unit extends Named {
  readonly is: "unit";
  readonly plural: string;
  /** Units with one base measure the same thing. A base unit is its own. */
  readonly base: Unit;
  /** How many base units it is: a whole number, which may read options. */
  readonly size: Expression;
}

export interface Option extends Named {
  readonly is: "option";
  readonly type: Type;
  /** May read other options, and no sheet. */
  readonly value: Expression;
}

export interface Func extends Named {
  readonly is: "function";
  readonly parameters: readonly Local[];
  readonly type: Type;
  readonly formula: Expression;
}

export interface LookupRow {
  readonly span: Span;
  /** A range of whole numbers or fractions (open ends are infinite), or an entry or a `one of` name. */
  readonly key: { readonly from: number; readonly to: number } | Expression;
  /** One for each column; a formula among them may read `Lookup.key`. */
  readonly cells: readonly Expression[];
}

export interface Lookup extends Named {
  readonly is: "lookup";
  /** Named after the first header. In a random table it is the number rolled. */
  readonly key: Local;
  /** A random table's dice. */
  readonly dice?: Expression | undefined;
  readonly columns: readonly { readonly name: string; readonly type: Type }[];
  /** Ranges are in rising order. */
  readonly rows: readonly LookupRow[];
}

/** A kind or a sheet. Only kinds have parents. */
export interface Kind extends Named {
  readonly is: "kind" | "sheet";
  readonly parent?: Kind | undefined;
  /** Its own, not its parent's, in the order written. A pool's top is not listed. */
  readonly fields: readonly Field[];
  readonly actions: readonly Action[];
  /** Those of its sorts too, in name order. */
  readonly entries: readonly Entry[];
  /** A sheet's `effects from`. */
  readonly sources: readonly Field[];
  /**
   * For a sheet, every effect that can reach it, checked with it as the holder.
   * For a kind, only the `require` lines, its entries' too, that need no holder.
   */
  readonly effects: readonly Effect[];
  /** Absent where no line lays it out. */
  readonly layout: Layout | undefined;
}

/** What a sheet's `show` and `hide` lines come to. A field that is in neither list is laid out by default. */
export interface Layout {
  /** None is empty. The card has one for each line, after one of the pools that are there by default. */
  readonly groups: readonly LayoutGroup[];
  readonly hidden: readonly Field[];
}

export interface LayoutGroup {
  readonly place: "top" | "section" | "card";
  /** Empty but for a section. */
  readonly title: string;
  readonly items: readonly Shown[];
}

export interface Shown {
  readonly label: string;
  readonly span: Span;
  /** The field that it is or, with a formula, the one that this asks, as in `damage(weapon)`. */
  readonly field: Field | undefined;
  readonly formula: Expression | undefined;
}

/** An entry of a kind, or a ready-made sheet. */
export interface Entry extends Named {
  readonly is: "entry";
  readonly kind: Kind;
  /** Its place in `Program.entries`. */
  readonly id: number;
}

/** A formula or body, and whose it is. An entry's beats its kind's, which beats a parent kind's. */
export interface Definition<Body> {
  readonly owner: Kind | Entry;
  /** The sheet that `me` stands for, if it reads its holder: then there is one for each such sheet. */
  readonly holder?: Kind | undefined;
  /** The whole line, or the cell. */
  readonly span: Span;
  readonly body: Body;
}

export interface Field extends Named {
  readonly is: "field";
  readonly owner: Kind;
  /** A kind's `stored` field is one that its entries give. A `top` is worked out too. */
  readonly storage: "stored" | "pool" | "worked" | "top";
  readonly parameters: readonly Local[];
  readonly type: Type;
  /** An `own X` field or a list of them, which copies the sheets that it starts with. */
  readonly owned: boolean;
  readonly removedEffects: readonly RemovedEffect[];
  /**
   * A sheet's stored field starts from these. None applies where a list or ranks starts empty, an
   * optional as `none` or a pool full, nor where a sheet's field must be given on making one.
   */
  readonly definitions: readonly Definition<Expression>[];
  readonly pool?: { readonly top: Field; readonly floor?: Expression | undefined } | undefined;
  /** The pool whose top it is. */
  readonly topOf?: Field | undefined;
}

export interface Action extends Named {
  readonly is: "action";
  readonly owner: Kind;
  readonly parameters: readonly Local[];
  readonly result?: Type | undefined;
  /** Menus leave it out. */
  readonly hidden: boolean;
  /** Where none applies, the action does nothing. The checker allows that only without a result. */
  readonly definitions: readonly Definition<readonly Instruction[]>[];
}

export interface Guard {
  readonly condition: Expression;
  /** The `when`, gate or `applies when` line; for `replaced`, the gate that replaces this one. */
  readonly span: Span;
  /** `argument` comes of the line's target, such as `resistance(Fire)` or `ally's nerve`. */
  readonly cause: "when" | "gate" | "replaced" | "argument";
}

/** `local` is the hook's copy of whichever of `sources` the action set last. */
export interface KeptLet {
  readonly local: Local;
  readonly sources: readonly Local[];
}

export type Rule =
  /** `amount` is rounded already, but for a multiplier. It and the guards read `field.parameters`. */
  | {
      readonly is: "modifier";
      readonly verb: ModifierVerb;
      readonly field: Field;
      readonly amount?: Expression | undefined;
      readonly label?: string | undefined;
    }
  /** The body and the guards read `action.parameters`. */
  | {
      readonly is: "before" | "after";
      readonly action: Action;
      readonly outcome?: Local | undefined;
      /** The action's own names that an `after` reads. */
      readonly lets?: readonly KeptLet[];
      readonly body: readonly Instruction[];
    }
  /** `each` follows the table's clock and `every` the time since the giving; both in rounds. */
  | {
      readonly is: "each" | "every";
      readonly period: Expression;
      readonly body: readonly Instruction[];
    }
  | { readonly is: "end"; readonly body: readonly Instruction[] }
  | { readonly is: "require"; readonly condition: Expression; readonly message: TextExpression };

/** How a line comes to act on another sheet than its holder. */
export interface Reach {
  /** The sheet of `me`. Each one that is present is asked, and the guards say whom it reaches. */
  readonly bearer: Kind;
  /** These all stand for the sheet that is acted on. */
  readonly receiver: readonly Local[];
}

export interface Effect {
  /** Where it is written: in one entry, or in a kind or sheet for all of its entries. */
  readonly owner: Kind | Entry;
  /** True where a sheet or ready-made sheet acts on itself, so that `this` is `me`. */
  readonly innate: boolean;
  /** The held sheets that lack its target, and so pass it on to their own holders. */
  readonly through: readonly Kind[];
  readonly reach?: Reach | undefined;
  /** Outermost first. */
  readonly guards: readonly Guard[];
  readonly rule: Rule;
  readonly span: Span;
}

/** A modifier that a layer has removed, without its guards and amount. Only explanations show it. */
export interface RemovedEffect extends Effect {
  readonly removal: Span;
}

export interface Encounter {
  readonly sheet: Kind;
  readonly span: Span;
  /** A nameless sheet with the encounter's own fields; it is not in `Program.kinds`. */
  readonly state: Kind;
  readonly rules: EncounterRules;
}

export interface EncounterRules {
  /** Reads the fighter as `me`. */
  readonly out: Expression;
  readonly start: readonly Instruction[];
  readonly round: readonly Instruction[];
  readonly end: readonly Instruction[];
}

export interface Program {
  /** `round` first. */
  readonly units: readonly Unit[];
  /** Each comes after those that it reads. */
  readonly options: readonly Option[];
  readonly functions: readonly Func[];
  readonly lookups: readonly Lookup[];
  /** Parents come before their sorts. */
  readonly kinds: readonly Kind[];
  /** In name order, so that comparing ids compares names. */
  readonly entries: readonly Entry[];
  readonly encounters: readonly Encounter[];
}

/** A sheet that an example declares. It holds data only. */
export interface ExampleSheet {
  readonly local: Local;
  readonly kind: Kind;
  readonly span: Span;
  /** The ready-made sheet that it is `like`. */
  readonly like?: Entry | undefined;
  readonly values: readonly { readonly field: Field; readonly value: Expression }[];
}

export interface Example {
  readonly options: readonly { readonly option: Option; readonly value: Expression }[];
  readonly sheets: readonly ExampleSheet[];
  /** All of its `dice` lines, joined. */
  readonly dice: readonly number[] | "all";
  /** Absent without a `choices` line. */
  readonly choices?: readonly Answer[] | undefined;
  readonly body: readonly Instruction[];
}

export type Declared = Unit | Option | Func | Lookup | Kind | Entry | Field | Action | Local;
