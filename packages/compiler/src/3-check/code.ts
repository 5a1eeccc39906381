/**
 * Checked formulas and statements. The language's conveniences are spelt out by now: every
 * rounding, unit and conversion is an expression of its own.
 */
import type { Dice } from "@houserule/dice";
import type { Span } from "../source.ts";
import type {
  Action,
  Encounter,
  Entry,
  Field,
  Func,
  Kind,
  Lookup,
  Option,
  Type,
} from "./program.ts";

/** A parameter, a `let`, a loop's item or an `it`. Identity tells two of one name apart. */
export interface Local {
  readonly is: "local";
  readonly name: string;
  readonly type: Type;
  readonly span: Span;
}

interface Typed<Is extends string> {
  readonly is: Is;
  readonly type: Type;
  readonly span: Span;
  /** Where it stands for `as before`: the earlier formula, which an explanation shows as a step. */
  readonly earlier?: Span | undefined;
}

export interface TextExpression extends Typed<"text"> {
  readonly parts: readonly (string | Expression)[];
}

/** A formula over each item of a list. */
export interface Lambda {
  readonly item: Local;
  readonly body: Expression;
}

export interface FieldRead extends Typed<"field"> {
  /** An entry or a sheet, never optional. */
  readonly owner: Expression;
  readonly field: Field;
  readonly arguments: readonly Expression[];
  /** Inside `unmodified(…)`. */
  readonly unmodified?: boolean;
}

/** `base {attribute}`: the case for the entry that `selector` gives. Without one, it fails in play. */
export interface Selection extends Typed<"select"> {
  readonly selector: Expression;
  readonly cases: readonly { readonly entry: Entry; readonly value: Expression }[];
}

export interface Invocation {
  readonly actor: Expression;
  readonly action: Action;
  readonly arguments: readonly Expression[];
}

export type Builtin =
  /** On numbers and fractions, in any mix. `min` and `max` take two or more. */
  | "min"
  | "max"
  | "abs"
  | "remainder"
  /** (dice) → fraction */
  | "average"
  /** (dice) → number */
  | "maximum"
  | "minimum"
  /** (dice) → the same without their flat bonus */
  | "dice only"
  /** (list or ranks); `first`, `last` and `item` (list, place from 1) refuse where there is none. */
  | "count"
  | "first"
  | "last"
  | "item"
  /** (list or ranks, item) */
  | "has"
  | "rank in"
  /** (list, list): the items of both, and the first less one copy of each in the second. */
  | "concat"
  | "without"
  /** (from, to) → list of number */
  | "numbers"
  /** (list, text) → text */
  | "join"
  /** (entry, number) → that entry at that rank, as an item of ranks. */
  | "ranked"
  /** (entry): these fail in play for a bare entry. `giver` and `time left`, which a sheet has too, are optional. */
  | "rank"
  | "giver"
  | "time left"
  /** (entry or sheet) */
  | "name"
  | "problems"
  /** (optional): stands wherever a test has shown that a value is there. */
  | "present"
  /** (): `present`, the sheets of its type that are on the table. */
  | "everyone"
  /** (): these and the next group are 0 or empty outside a fight. `sides` is a list of lists. */
  | "round"
  | "standing"
  | "fallen"
  | "sides"
  /** (fighter); `side` counts from 1. */
  | "foes"
  | "allies"
  | "side";

export type Expression =
  /** Reduced; the denominator is 1 unless the type is `fraction`. */
  | (Typed<"number"> & { readonly numerator: number; readonly denominator: number })
  | (Typed<"dice"> & { readonly dice: Dice })
  | (Typed<"truth"> & { readonly value: boolean })
  /** A name of a `one of`, spelt as declared. */
  | (Typed<"word"> & { readonly value: string })
  | TextExpression
  | Typed<"none">
  /** An entry, or the table's copy of a ready-made sheet. */
  | (Typed<"entry"> & { readonly entry: Entry })
  | (Typed<"new"> & {
      readonly of: Kind | Expression;
      readonly name?: TextExpression | undefined;
      readonly rounds?: Expression | undefined;
    })
  | (Typed<"all"> & { readonly kind: Kind })
  /** A list, or ranks whose items are `ranked`. */
  | (Typed<"list"> & { readonly items: readonly Expression[] })
  | (Typed<"local"> & { readonly local: Local })
  /** In a sheet's own fields and actions, both are that sheet. */
  | Typed<"me" | "this">
  /** The sheet with the running encounter's own fields. */
  | (Typed<"encounter"> & { readonly encounter: Encounter })
  | (Typed<"option"> & { readonly option: Option })
  | FieldRead
  | Selection
  | (Typed<"call"> & { readonly function: Func; readonly arguments: readonly Expression[] })
  /** `roll on` a random table is a lookup whose key is a `roll`. */
  | (Typed<"lookup"> & {
      readonly lookup: Lookup;
      readonly key: Expression;
      readonly column: number;
      /** Some cell of the column rolls. */
      readonly rolls: boolean;
    })
  /**
   * Exact. Operands are numbers, fractions or dice in any mix, and the type is the widest of them.
   * `per` always has dice on its left and a number on its right; on numbers it has become `*`.
   */
  | (Typed<"arithmetic"> & {
      readonly operator: "+" | "-" | "*" | "/" | "per";
      readonly left: Expression;
      readonly right: Expression;
    })
  /** From a fraction to a number, or from dice to dice. */
  | (Typed<"round"> & { readonly mode: "down" | "up" | "nearest"; readonly operand: Expression })
  /** From a whole number to the fraction or dice that its type says. */
  | (Typed<"widen"> & { readonly operand: Expression })
  /** `is` takes any two comparable types, optionals too; the others take numbers and fractions. */
  | (Typed<"compare"> & {
      readonly operator: "is" | "is not" | "<" | "<=" | ">" | ">=";
      readonly left: Expression;
      readonly right: Expression;
    })
  | (Typed<"and" | "or"> & { readonly left: Expression; readonly right: Expression })
  | (Typed<"not"> & { readonly operand: Expression })
  /** Both branches have been widened to its type, or are `none`. */
  | (Typed<"if"> & {
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    })
  /** `roll a + b` has become `(roll a) + b`, so the operand is dice with no arithmetic but `per`. */
  | (Typed<"roll" | "roll each"> & { readonly dice: Expression })
  /** One number, from rolls that exact odds take `atOnce` and play makes `oneByOne`. */
  | (Typed<"rolls"> & { readonly oneByOne: Expression; readonly atOnce: Expression })
  /** Notation, with whole numbers and dice to be written into it. */
  | (Typed<"built dice"> & { readonly parts: readonly (string | Expression)[] })
  /** An item of a list or counts, which a `draw` also takes out of it. */
  | (Typed<"roll on"> & { readonly from: Expression })
  | (Typed<"draw"> & { readonly from: Extract<Place, { is: "local" | "field" }> })
  /** `highest` and `lowest` give the greatest or least value of the formula, or `none`. */
  | (Typed<"where" | "sum" | "highest" | "lowest" | "collect"> & {
      readonly list: Expression;
      readonly each: Lambda;
    })
  | (Typed<"sorted"> & {
      readonly list: Expression;
      readonly keys: readonly (Lambda & { readonly order: "highest" | "lowest" })[];
    })
  | (Typed<"builtin"> & { readonly name: Builtin; readonly arguments: readonly Expression[] })
  | (Typed<"allowed"> & Invocation)
  /** Already reported. */
  | Typed<"unknown">;

/** What a statement can change. */
export type Place =
  | (Typed<"local"> & { readonly local: Local })
  | FieldRead
  /** Each case is a `FieldRead`. */
  | Selection
  /** `rank in(skills, Sword)`; at 0 or less the entry is taken away. */
  | (Typed<"rank of"> & { readonly ranks: FieldRead; readonly entry: Expression });

interface Step<Is extends string> {
  readonly is: Is;
  readonly span: Span;
}

export type Instruction =
  | (Step<"let"> & { readonly local: Local; readonly value: Expression })
  | (Step<"do"> & Invocation & { readonly into?: Local | undefined })
  /** `do as before` in an action: `stop` and `result` end only this body. Elsewhere it is spliced in. */
  | (Step<"do earlier"> & {
      readonly body: readonly Instruction[];
      readonly into?: Local | undefined;
    })
  /** `value` has the place's type. `increase` and `decrease` take numbers and fractions. */
  | (Step<"set" | "increase" | "decrease"> & { readonly place: Place; readonly value: Expression })
  | (Step<"if"> & {
      readonly condition: Expression;
      readonly body: readonly Instruction[];
      readonly otherwise: readonly Instruction[];
    })
  | (Step<"for each"> & {
      readonly item: Local;
      readonly list: Expression;
      readonly body: readonly Instruction[];
    })
  | (Step<"repeat"> & { readonly times: Expression; readonly body: readonly Instruction[] })
  | (Step<"repeat while"> & {
      readonly condition: Expression;
      readonly body: readonly Instruction[];
    })
  | (Step<"result"> & { readonly value: Expression })
  | Step<"stop">
  /** `to` is a stored list or ranks. Only entries take a rank (in counts, how many), giver or rounds. */
  | (Step<"give"> & {
      readonly item: Expression;
      readonly to: FieldRead;
      readonly rank?: Expression | undefined;
      readonly giver?: Expression | undefined;
      readonly duration?: Expression | undefined;
    })
  | (Step<"take"> & {
      readonly item: Expression;
      readonly from: FieldRead;
      /** Only from counts, which must have that many. */
      readonly amount?: Expression | undefined;
    })
  /** `side` counts from 1; at 0 nothing happens. */
  | (Step<"join"> & { readonly fighter: Expression; readonly side: Expression })
  | (Step<"dismiss"> & { readonly sheet: Expression })
  | (Step<"choose"> & {
      readonly local: Local;
      readonly list: Expression;
      readonly by?: Expression | undefined;
    })
  | (Step<"require"> & { readonly condition: Expression; readonly message: TextExpression })
  | (Step<"say" | "referee"> & { readonly text: TextExpression })
  | (Step<"pass"> & { readonly rounds: Expression })
  /** `about` is the value in an `is about`, which the condition holds only as part of a difference. */
  | (Step<"expect"> & { readonly condition: Expression; readonly about?: Expression })
  | (Step<"expect refusal"> & Invocation)
  /** `expected` is a constant; `digits` is present for `is about`. */
  | (Step<"expect chance" | "expect average"> & {
      readonly of: Expression;
      readonly operator: "is" | "is not" | "<" | "<=" | ">" | ">=";
      readonly expected: Expression;
      readonly digits?: number | undefined;
    })
  | (Step<"fight"> & {
      readonly encounter: Encounter;
      readonly sides: readonly (readonly Expression[])[];
      readonly rounds?: Expression | undefined;
      /** `start fight`, which leaves it under way. */
      readonly opens: boolean;
    });
