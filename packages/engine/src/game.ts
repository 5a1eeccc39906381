/** What a generated package hands to the engine. */
import type { Entry } from "./values/entry.ts";
import type { Sheet } from "./values/sheet.ts";
import type { Value, ValueType } from "./values/value.ts";

/** The version of this contract. A game compiled for another is refused. */
export const GAME_FORMAT = 2;

/** A line of rules text. Generated code refers to it by its place in `Game.sites`. */
export interface Site {
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

/** A generated function. Its real parameters are the game's own classes, which `call` vouches for. */
export type Compiled<Result> = (...parameters: never[]) => Result;

export function call<Result>(compiled: Compiled<Result>, ...parameters: unknown[]): Result {
  return (compiled as (...parameters: unknown[]) => Result)(...parameters);
}

/** For hot paths. A call made at its own site can be inlined, where one through `call` cannot. */
export function callable<Result>(compiled: Compiled<Result>): (...parameters: unknown[]) => Result {
  return compiled as (...parameters: unknown[]) => Result;
}

export interface Described {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly formerNames?: readonly string[];
  /** For what has been renamed, the pack that declares it. `site` is where its present name stands. */
  readonly origin?: string;
  readonly site: number;
  /** A function of (table, entry) where the prose quotes formulas. */
  readonly prose?: string | Compiled<string>;
}

export interface ParameterInfo {
  readonly name: string;
  readonly type: ValueType;
}

export interface UnitInfo extends Described {
  readonly plural: string;
  readonly base: string;
  /** (table) → its size in base units */
  readonly size: Compiled<number>;
}

export interface OptionInfo extends Described {
  readonly type: ValueType;
  /** Its property of `table.options`. */
  readonly key: string;
  /** (table) */
  readonly initial: Compiled<Value>;
}

/** How a sheet keeps a field. */
export interface Storage {
  /** (sheet, value): stores as it is, and forgets what was worked out from it. */
  readonly put: Compiled<void>;
  /** (table, sheet, value): stores by the rules, so pools stay in bounds and it can be undone. */
  readonly set: Compiled<void>;
  /** (table, sheet) → its starting value; absent or undefined where one must be given. */
  readonly start?: Compiled<Value | undefined>;
  /** When its starting value is worked out: constants, then formulas, then pools and their users. */
  readonly stage: 0 | 1 | 2;
  /** An `own X` field, or a list of them. */
  readonly owned?: boolean;
  /** A pool whose top depends on who else is there, so that a saved value may be above it at first. */
  readonly social?: boolean;
  /** In an explaining game, the line of each ready-made sheet that gives it, by id. */
  readonly origins?: Readonly<Record<number, number>>;
}

export interface FieldInfo extends Described {
  readonly type: ValueType;
  readonly parameters?: readonly ParameterInfo[];
  /** False for a stored field, and for one that a kind's entries give. */
  readonly worked: boolean;
  /** Its property of the sheet, or of an entry's `data`; absent where there is `read`. */
  readonly key?: string;
  /** (table, subject, ...arguments) */
  readonly read?: Compiled<Value>;
  /** The property of the sheet that remembers it, if it has no parameters. */
  readonly cache?: string;
  readonly storage?: Storage;
  /** A pool's top. */
  readonly top?: FieldInfo;
}

export interface ActionInfo extends Described {
  readonly parameters: readonly ParameterInfo[];
  readonly result?: ValueType;
  /** It is a part of other actions, so menus leave it out. */
  readonly hidden?: boolean;
  /** (table, actor, ...arguments) */
  readonly run: Compiled<Value | void>;
  /** The same parameters: whether its opening `require` lines pass. Absent where it has none. */
  readonly allowed?: Compiled<Verdict>;
}

/** Whether an opening's `require` lines pass. Undefined where they do, and nothing has happened by its end. */
export type Verdict = boolean | undefined;

/** An `each`, `every` or `when it ends` hook whose guards hold now. */
export interface Timer {
  readonly on: "each" | "every" | "end";
  /** In rounds. */
  readonly period: number;
  readonly self: Entry | Sheet;
  /** (table, holder, self) */
  readonly run: Compiled<void>;
}

export interface KindInfo extends Described {
  readonly parent?: string;
  /** Its own, not its parent's, in the order written. */
  readonly fields: readonly FieldInfo[];
  readonly actions: readonly ActionInfo[];
  /** (table, subject) → the messages of the `require` lines that fail */
  readonly problems?: Compiled<readonly string[]>;
  /** Present for a sheet. */
  readonly sheet?: SheetInfo;
}

export interface SheetInfo {
  readonly shape: new (...parameters: ConstructorParameters<typeof Sheet>) => Sheet;
  /** Places in `fields` of the stored ones, each after those that its starting value reads. */
  readonly startOrder: readonly number[];
  /** The properties that remember worked-out values. */
  readonly caches: readonly string[];
  /** Places in `fields` of the sheets in its `effects from`. */
  readonly carried?: readonly number[];
  /** (table, sheet) */
  readonly timers?: Compiled<readonly Timer[]>;
  /** (table, sheet) → each field that takes no parameters, by name */
  readonly values: Compiled<Record<string, unknown>>;
  /** Absent where no line lays the sheet out. */
  readonly layout?: LayoutInfo;
  /** (sheet, seen) → its stored fields, in starting order: `seen` itself, if they are the same */
  readonly stored: Compiled<readonly unknown[]>;
  /** (sheet, copy): puts back each stored field that differs from the copy's. */
  readonly rewind: Compiled<void>;
}

export interface LayoutInfo {
  readonly groups: readonly {
    readonly place: "top" | "section" | "card";
    readonly title: string;
    /** Each is one of the sheet's fields, by name, or a formula in the form of a field. */
    readonly items: readonly { readonly label: string; readonly field: string | FieldInfo }[];
  }[];
  /** The names of the fields that are internal. */
  readonly hidden: readonly string[];
}

export interface EntryInfo extends Described {
  readonly kind: string;
  /** Absent for a ready-made sheet, of which each table makes its own copy. */
  readonly entry?: Entry;
  /** It has an `every` hook, so it matters when it was given. */
  readonly periodic?: boolean;
}

/** A stretch of an encounter's `each round`: a `for each` that stands directly in it, or the lines between. */
export interface Phase {
  readonly site: number;
  /** It changes with its lines, so a saved fight can tell that they have moved. */
  readonly mark?: string;
  /** (table) → the list to go through, one turn for each item */
  readonly turns?: Compiled<readonly Value[]>;
  readonly item?: ValueType;
  /** (table, item) → true where `stop` ends the round early */
  readonly run: Compiled<boolean | void>;
}

export interface EncounterInfo {
  readonly sheet: string;
  readonly site: number;
  /** The sheet of the encounter's own fields, where it has any. */
  readonly state?: KindInfo;
  /** (table, fighter) */
  readonly out: Compiled<boolean>;
  /** (table) */
  readonly start?: Compiled<unknown>;
  readonly phases: readonly Phase[];
  /** (table): its `at end` */
  readonly end?: Compiled<unknown>;
}

/** What depends on who is present, and on which side. */
export interface CompanyInfo {
  /** The sheets that matter just by being there, though nothing names them. */
  readonly sheets: readonly string[];
  /** The counters of the remembered values that depend on it. */
  readonly epochs: readonly number[];
  /** (table): drops each pool to a top that depends on it. */
  readonly dropPools?: Compiled<void>;
}

export interface Game<Names = unknown> {
  readonly format: number;
  /** Each comes after those that it uses, so the game's own is last. */
  readonly packs: readonly { readonly name: string; readonly version?: string }[];
  readonly sites: readonly Site[];
  readonly units: readonly UnitInfo[];
  readonly options: readonly OptionInfo[];
  readonly kinds: readonly KindInfo[];
  /** By id, which is in name order. */
  readonly entries: readonly EntryInfo[];
  readonly encounters: readonly EncounterInfo[];
  /** How many worked-out fields are remembered although they read other sheets. */
  readonly epochs: number;
  /** Absent where no rule asks who is present, and no remembered value who is in the fight. */
  readonly company?: CompanyInfo;
  /** Whether its sheets tell the fight of every change that may put a fighter out, or bring one back. */
  readonly seesOuts?: boolean;
  /** Where a rule reads `time left`, time cannot pass in leaps. */
  readonly readsTimeLeft: boolean;
  /** In a game that watches its lines: by site, 1 for each that has run. */
  readonly ran?: Uint8Array;
  /** What a statement begins with, so that a typed line can be told from one without a compiler. */
  readonly statementWords: readonly string[];
  /** The generated functions and constants, for formulas that are compiled later. */
  readonly scope: Readonly<Record<string, unknown>>;
  /** Never set: it carries the game's names to the type checker. */
  readonly names?: Names;
}

/** A formula, some statements or an example, compiled against a game. */
export interface Query {
  /** Its own lines. Its code refers to them as -1, -2 and so on. */
  readonly sites: readonly Site[];
  readonly type: ValueType;
  /** (table, ...the sheets that it was compiled to know by name) */
  readonly run: Compiled<Value | void>;
}
