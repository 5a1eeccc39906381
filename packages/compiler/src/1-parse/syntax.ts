/**
 * The tree of one file, as written. Building it needs no knowledge of which names are declared.
 * Broken text gives `broken` nodes, which have been reported already and cause no further errors.
 */
import type { Dice } from "@houserule/dice";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { SourceFile, Span } from "../source.ts";

export interface Node<Is extends string> {
  readonly is: Is;
  /** For a node with lines under it, its first line only. */
  readonly span: Span;
}

export interface Name {
  /** As typed, without brackets, with single spaces and plain apostrophes. */
  readonly text: string;
  /** `nameKey(text)`: what names are compared by. */
  readonly key: string;
  readonly span: Span;
  /** Present when the name has a hole, as `base {attribute}` has. */
  readonly pattern?: NamePattern;
  /** It is a name in the finished game, so the age of the text at its place says nothing. */
  readonly isFinal?: boolean;
}

/** `before` and `after` are the words around the hole, trimmed; either may be empty. */
export interface NamePattern {
  readonly before: string;
  readonly hole: Formula;
  readonly after: string;
}

/** A cell, or what follows `field:` or a default's `=`. Only the field's type says how to read it. */
export interface Value {
  /** Trimmed, with typography made plain; as long as its span, so offsets carry over. */
  readonly text: string;
  readonly span: Span;
  /** Present when the text is a formula because it starts with `=`. */
  readonly formula?: Formula;
}

/** Quoted text or prose: plain pieces and `{formulas}`. */
export interface Text extends Node<"text"> {
  readonly parts: readonly (string | Formula)[];
}

// Types

export type TypeSyntax =
  /** `number`, `fraction`, `dice`, `text`, a unit, a kind or a sheet. */
  | (Node<"named"> & { readonly name: Name })
  | Node<"truth">
  | (Node<"one of"> & { readonly options: readonly Name[] })
  | (Node<"list" | "ranks" | "counts" | "loose" | "optional" | "own" | "dice of"> & {
      readonly of: TypeSyntax;
    });

export interface Parameter {
  readonly name: Name;
  readonly type: TypeSyntax;
}

// Formulas

export type BinaryOperator =
  "or" | "and" | "is" | "is not" | "<" | "<=" | ">" | ">=" | "has" | "+" | "-" | "*" | "/" | "per";

export type UnaryOperator = "not" | "-" | "half of" | "twice" | "roll" | "roll each";

export interface SortKey {
  readonly order: "highest" | "lowest";
  readonly key: Formula;
}

/** `level`, `my level`, `its level`, `[Spell: Charm]`, `modifier(12)`. */
export interface Reference extends Node<"name"> {
  readonly name: Name;
  readonly prefix?: "my" | "its";
  readonly kind?: Name;
  /** Absent without brackets; empty for `()`. */
  readonly arguments?: readonly Formula[];
}

/** `x's y` and `x's y(z)`. */
export interface Possessive extends Node<"possessive"> {
  readonly owner: Formula;
  readonly name: Name;
  readonly arguments?: readonly Formula[];
}

export type Formula =
  /** `1.5` is 15 over 10; `digits` counts those after the point. */
  | (Node<"number"> & {
      readonly numerator: number;
      readonly denominator: number;
      readonly digits: number;
    })
  | (Node<"dice"> & { readonly dice: Dice })
  | Text
  | Node<"yes" | "no" | "none" | "me" | "it" | "this">
  | Reference
  | Possessive
  | (Node<"brackets"> & { readonly inner: Formula })
  | (Node<"unit"> & { readonly amount: Formula; readonly unit: Name })
  | (Node<"unary"> & { readonly operator: UnaryOperator; readonly operand: Formula })
  | (Node<"binary"> & {
      readonly operator: BinaryOperator;
      readonly left: Formula;
      readonly right: Formula;
    })
  /** `30% of x`, `(bonus)% of x`, or a bare `30%`. */
  | (Node<"percent"> & { readonly rate: Formula; readonly of?: Formula })
  | (Node<"if"> & {
      readonly condition: Formula;
      readonly whenTrue: Formula;
      readonly whenFalse: Formula;
    })
  | (Node<"where"> & { readonly list: Formula; readonly condition: Formula })
  | (Node<"sorted"> & { readonly list: Formula; readonly keys: readonly SortKey[] })
  | (Node<"all" | "new"> & { readonly name: Name })
  /** `words` is `draw from deck` read as one name, which it is in a game that declares it. */
  | (Node<"pick"> & {
      readonly verb: "roll on" | "draw from";
      readonly from: Formula;
      readonly words?: Name;
    })
  /** Notation with formulas in it, as in `1d(2 + twice step)!` and `{trait die, 1d6!}kh1`. */
  | (Node<"built dice"> & { readonly parts: readonly (string | Formula)[] })
  /** `new Wolf named "Fang" for 3 rounds`, with either part or both; `sheet` is all before them. */
  | (Node<"made"> & {
      readonly sheet: Formula;
      readonly called?: Text;
      readonly duration?: Formula;
    })
  /** Layering fills in `earlier`. */
  | (Node<"as before"> & { readonly earlier?: Formula | Value })
  /** `chance of (…)` and `average of (…)`, only at the start of an `expect`. */
  | (Node<"chance of" | "average of"> & { readonly of: Formula })
  | Node<"broken">;

// Statements

/** What follows `do`: an action, or `as before`, whose `earlier` layering fills in. */
export type Call =
  Reference | Possessive | (Node<"body before"> & { readonly earlier?: readonly Statement[] });

export type Statement =
  | (Node<"let"> & { readonly name: Name; readonly value: Formula })
  /** `into` is the name in `let x = do …`. */
  | (Node<"do"> & { readonly call: Call; readonly into?: Name })
  | (Node<"set" | "increase" | "decrease"> & { readonly target: Formula; readonly value: Formula })
  /** `else if` is an `if` alone in `otherwise`. */
  | (Node<"if"> & {
      readonly condition: Formula;
      readonly body: readonly Statement[];
      readonly otherwise: readonly Statement[];
    })
  | (Node<"for each"> & {
      readonly name: Name;
      readonly list: Formula;
      readonly body: readonly Statement[];
    })
  | (Node<"repeat"> & { readonly times: Formula; readonly body: readonly Statement[] })
  | (Node<"repeat while"> & { readonly condition: Formula; readonly body: readonly Statement[] })
  | (Node<"result"> & { readonly value: Formula })
  | Node<"stop">
  | (Node<"reroll"> & { readonly name: Name })
  | (Node<"give"> & {
      readonly entry: Formula;
      readonly rank?: Formula;
      readonly to: Formula;
      readonly giver?: Formula;
      readonly duration?: Formula;
    })
  | (Node<"take"> & { readonly entry: Formula; readonly from: Formula })
  /** `ally` is a fighter, or a side's number. */
  | (Node<"join"> & { readonly fighter: Formula; readonly ally: Formula })
  | (Node<"dismiss"> & { readonly sheet: Formula })
  /** With a `count`, as in `choose 2 cards from hand`, the name stands for a list. */
  | (Node<"choose"> & {
      readonly name: Name;
      readonly list: Formula;
      readonly count?: Formula;
      readonly by?: Formula;
    })
  | Requirement
  | (Node<"say" | "referee"> & { readonly text: Text })
  | (Node<"pass"> & { readonly duration: Formula })
  | ExampleStatement
  /** `declares` is the local that the line seems to name, so that its uses stay quiet. */
  | (Node<"broken"> & { readonly declares?: Name });

export interface Requirement extends Node<"require"> {
  readonly condition: Formula;
  readonly message: Text;
}

/** Parsed wherever a statement may stand; the checker refuses them outside examples. */
export type ExampleStatement =
  /** `about` marks `… is about 7.5`, whose formula is the same comparison without the word. */
  | (Node<"expect"> & { readonly condition: Formula; readonly about: boolean })
  | (Node<"expect refusal"> & { readonly call: Call })
  | (Node<"fight"> & {
      readonly sides: readonly (readonly Formula[])[];
      readonly duration?: Formula;
      /** `start fight` */
      readonly opens?: boolean;
    })
  | (Node<"dice"> & { readonly faces: readonly number[] })
  | Node<"all dice">
  /** Brackets and quotes are removed from each answer; `[Spell: Charm]` gives a `kind`. */
  | (Node<"choices"> & { readonly answers: readonly { name: Name; kind?: Name }[] })
  | (Node<"with option"> & { readonly name: Name; readonly value: Value })
  | EntryDeclaration;

// The lines inside a kind, sheet, entry or encounter

/** What describes a declaration or member. */
export interface Described {
  /** The prose lines directly inside or, for a one-line member, indented under it. */
  readonly prose: readonly Text[];
  /** Its `also called:` names. */
  readonly aliases: readonly Name[];
}

/** `damage: dice` and `price: gold = 0 gold`, in a kind, sheet or encounter. */
export interface StoredField extends Node<"stored">, Described {
  readonly name: Name;
  readonly type: TypeSyntax;
  readonly initial?: Value;
}

export interface PoolField extends Node<"pool">, Described {
  readonly name: Name;
  readonly floor?: Formula;
  readonly top: Formula;
}

/** `resale = half of price`, `bonus(arm: Weapon) = …`, and `f(n: number): number = …`. */
export interface WorkedField extends Node<"worked">, Described {
  readonly name: Name;
  readonly parameters: readonly Parameter[];
  readonly type?: TypeSyntax;
  readonly formula: Formula;
}

/** `damage: 1d6`, in an entry; `like: Club` too. */
export interface FieldValue extends Node<"value"> {
  readonly name: Name;
  readonly value: Value;
}

export interface ActionMember extends Node<"action">, Described {
  readonly name: Name;
  /** `hidden action`: a part of other actions, which menus leave out. */
  readonly hidden?: boolean | undefined;
  /** Absent without brackets, as when an entry fills the action in. */
  readonly parameters?: readonly Parameter[];
  readonly result?: TypeSyntax;
  readonly body: readonly Statement[];
}

export type ModifierVerb = "add" | "subtract" | "multiply" | "raise" | "lower" | "allow" | "forbid";

export interface Modifier extends Node<"modifier"> {
  readonly verb: ModifierVerb;
  /** With arguments, as in `resistance(Fire)`, it changes the field for those alone. */
  readonly target: Reference;
  /** The `ally` of `ally's nerve`. */
  readonly owner?: Formula;
  readonly amount?: Formula;
  readonly label?: Name;
}

export type Trigger =
  | {
      readonly on: "before" | "after";
      readonly action: Name;
      readonly owner?: Formula;
      /** `after rolling face in aim`. */
      readonly roll?: Name;
    }
  /** `each round`, `each day`. */
  | { readonly on: "each"; readonly unit: Name }
  /** `every 10 minutes`. */
  | { readonly on: "every"; readonly period: Formula }
  /** `when it ends`, and an encounter's `at start` and `at end`. */
  | { readonly on: "end" | "start" | "finish" };

export interface Hook extends Node<"hook"> {
  readonly trigger: Trigger;
  readonly body: readonly Statement[];
}

/** With `each` it is `for each ally in LIST`, whose condition is to be in that list. */
export interface When extends Node<"when"> {
  readonly each?: Name;
  readonly condition: Formula;
  readonly members: readonly Member[];
}

/** `degree 4 replaces 1:`, with its lines after the colon, under it, or both. */
export interface Gate extends Node<"gate"> {
  readonly field: Reference;
  readonly threshold: number;
  readonly replaces: readonly number[];
  readonly members: readonly Member[];
}

/** `for each attribute in all Attribute except Psi`, over fields whose names have a hole. */
export interface FieldFamily extends Node<"family"> {
  readonly name: Name;
  readonly kind: Name;
  readonly except: readonly Name[];
  readonly members: readonly Member[];
}

export interface ShownItem {
  readonly formula: Formula;
  /** After `as`. */
  readonly label?: Text;
}

/** `show speed, damage(weapon) under "Combat"`, `… at the top` and `… on the card`. */
export interface Show extends Node<"layout"> {
  readonly verb: "show";
  readonly items: readonly ShownItem[];
  /** A title is that of a section. */
  readonly place: "top" | "card" | Text;
}

/** `hide tempo`, `hide mana from the card`, and `hide the rest`, which names nothing. */
export interface Hide extends Node<"layout"> {
  readonly verb: "hide";
  readonly names: readonly Name[];
  readonly onlyFromCard?: boolean;
  /** Once layered, for `hide the rest`: the keys of the fields that its pack knows of. */
  readonly known?: readonly string[];
}

export type Member =
  | StoredField
  | PoolField
  | WorkedField
  | FieldValue
  | ActionMember
  | Modifier
  | Hook
  | When
  | Gate
  | FieldFamily
  | Requirement
  | Show
  | Hide
  | (Node<"effects from"> & { readonly fields: readonly Name[] })
  | (Node<"applies when" | "out when"> & { readonly condition: Formula })
  /** Prose among the lines of a `when`, gate or family. */
  | Prose
  /** Only inside a `change`. What is removed may lack its body, value or formula: see `Removal`. */
  | (Node<"new"> & { readonly member: Member })
  | Removal
  /** `declares` is the field or action that the line seems to name, so that its uses stay quiet. */
  | (Node<"broken"> & { readonly declares?: Name });

/** `remove LINE`. A bare `remove luck` gives `name`; any other line gives `member`, without a body. */
export interface Removal extends Node<"remove"> {
  readonly member?: Member;
  readonly name?: Name;
  readonly withDependents?: boolean;
}

// Declarations

export interface Prose extends Node<"prose"> {
  /** One `>` line; an empty one ends a paragraph. */
  readonly text: Text;
}

export interface Heading extends Node<"heading"> {
  readonly level: number;
  readonly title: string;
}

export interface Uses extends Node<"uses"> {
  readonly specifier: string;
  /** `uses "a" over "b" over "c"`: each is applied as if it used the next. */
  readonly over: readonly string[];
}

export interface UnitDeclaration extends Node<"unit">, Described {
  /** Every spelling, the singular first. */
  readonly names: readonly Name[];
  readonly size?: Formula;
}

export interface OptionDeclaration extends Node<"option">, Described {
  readonly name: Name;
  /** Absent in `change option NAME = VALUE`. */
  readonly type?: TypeSyntax;
  readonly value: Value;
}

export interface KindDeclaration extends Node<"kind" | "sheet">, Described {
  readonly name: Name;
  /** `kind Weapon is an Item`. */
  readonly parent?: Name;
  readonly members: readonly Member[];
}

export interface EntryDeclaration extends Node<"entry">, Described {
  readonly kind: Name;
  readonly name: Name;
  readonly members: readonly Member[];
}

export interface Row {
  readonly span: Span;
  readonly cells: readonly Value[];
  /** In a `change`: `new | … |` and `remove | … |`. */
  readonly edit?: "new" | "remove";
}

/** Rows of dashes are dropped. */
export interface Grid {
  readonly header: readonly Name[];
  readonly rows: readonly Row[];
}

export interface TableDeclaration extends Node<"table">, Described, Grid {
  readonly kind: Name;
}

/** `table Weapon from "weapons.csv"`. Rows under it correct rows of the file. */
export interface SpreadsheetDeclaration extends Node<"spreadsheet">, Described, Grid {
  readonly kind: Name;
  readonly path: string;
  readonly columns: readonly ColumnLine[];
}

/** `column "Cost (gp)" is price`, `column 3 is left out` or `column "mode" tells names apart`. */
export interface ColumnLine {
  readonly span: Span;
  /** A header, or a position from 1. */
  readonly header: string | number;
  readonly field: Name | "left out" | "tells names apart";
}

export interface LookupDeclaration extends Node<"lookup">, Described, Grid {
  readonly name: Name;
  /** By column, where the header states one, as `| bonus: dice |` does. Its name is then `bonus`. */
  readonly columnTypes?: readonly (TypeSyntax | undefined)[];
  /** With `from "weather.csv"`. Rows under it then correct rows of the file. */
  readonly path?: string;
  readonly columns?: readonly ColumnLine[];
  /** Once layered: it was written as one column, and its keys are the rows' numbers. */
  readonly isList?: boolean;
}

export interface EncounterDeclaration extends Node<"encounter">, Described {
  /** May be absent in `change encounter`. */
  readonly sheet?: Name;
  readonly members: readonly Member[];
}

export interface ExampleDeclaration extends Node<"example">, Described {
  readonly title: string;
  readonly body: readonly Statement[];
  /** Syntax errors inside it, kept apart from the file's so that it fails alone. */
  readonly diagnostics: readonly Diagnostic[];
}

export type Changeable =
  | UnitDeclaration
  | OptionDeclaration
  | WorkedField
  | KindDeclaration
  | EntryDeclaration
  | TableDeclaration
  | SpreadsheetDeclaration
  | LookupDeclaration
  | EncounterDeclaration;

/** `change every Weapon where hands is 2`. */
export interface Sweep extends Node<"change every">, Described {
  readonly kind: Name;
  readonly condition?: Formula;
  readonly members: readonly Member[];
  /** The keys of the entries that fit `condition`, once a game has been run to find them. */
  readonly fitting?: ReadonlySet<string>;
}

/** `section "Casting" in "Magic"`. The names are titles. */
export interface SectionName {
  readonly is: "chapter" | "section";
  readonly name: Name;
  readonly within?: Name;
}

export interface SectionChange extends Node<"change section"> {
  readonly subject: SectionName;
  /** Its `title:` line. */
  readonly title?: Name;
  /** In place of the section's own. */
  readonly prose: readonly Prose[];
  /** Its `new >` lines, which go at the section's end. */
  readonly added: readonly Prose[];
}

/** `label morale stacks`, and `label morale does not stack`. */
export interface LabelRule extends Node<"label"> {
  readonly name: Name;
  readonly stacks: boolean;
}

/** What `remove` and `rename` act on. */
export type Subject =
  | SectionName
  | { readonly is: "entry"; readonly kind: Name; readonly name: Name }
  /** `Fighter's speed`: a field or an action. */
  | { readonly is: "member"; readonly owner: Name; readonly name: Name }
  | {
      readonly is: "kind" | "sheet" | "option" | "lookup" | "unit" | "function";
      readonly name: Name;
    };

export type Declaration =
  | Heading
  | Prose
  | Uses
  | Changeable
  | ExampleDeclaration
  /** With `onlyAdds` a table leaves earlier entries as they were, for a `where` to read. */
  | (Node<"change"> & { readonly changed: Changeable; readonly onlyAdds?: boolean })
  /** `extend sheet Character`: more lines for a declaration of the same pack. */
  | (Node<"extend"> & { readonly extension: KindDeclaration })
  | Sweep
  | SectionChange
  | LabelRule
  /** `withDependents` marks `… with all that needs it`. */
  | (Node<"remove"> & { readonly subject: Subject; readonly withDependents?: boolean })
  /** `rename word "mana" to "energy"`, for prose and messages alone. */
  | (Node<"reword"> & { readonly word: Name; readonly to: Name })
  | (Node<"rename"> & { readonly subject: Subject; readonly to: Name })
  /** `declares` is what the line seems to name, so that its uses stay quiet. */
  | (Node<"broken"> & { readonly declares?: Name });

export interface ParsedFile {
  readonly file: SourceFile;
  /** Its size, as the limit counts it. */
  readonly words: number;
  readonly declarations: readonly Declaration[];
  readonly diagnostics: readonly Diagnostic[];
}
